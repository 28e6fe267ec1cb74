import { expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import {
  createPng,
  createWordFile,
  createWordParagraph,
  createWordPicture,
  createWordRun,
} from "../support/documents.ts";

const convertBlock = (block) => (/^<w:(?:p|tbl)>/.test(block) ? block : createWordParagraph(block));
const readBlocks = (blocks, pictures = []) =>
  readProblems(course, { name: "sheet.docx", bytes: createWordFile(blocks.map(convertBlock), pictures) });
const createTable = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${convertBlock(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;
const createTextBox = (text) =>
  `<w:r><w:drawing><w:txbxContent>${createWordParagraph(text)}</w:txbxContent></w:drawing></w:r>`;

test.each([
  ["a typed number beside an automatic one", [createWordParagraph("3 + 4\t2. 5 + 6", 0)], ["1 | 3 + 4", "2 | 5 + 6"]],
  ["unnumbered columns", ["3 + 4 = ___\t5 + 6 = ___"], ["1 | 3 + 4 =", "2 | 5 + 6 ="]],
  ["options in columns", ["1. Which is odd?", "A. 2\tC. 6", "B. 5\tD. 8"], ["1 | Which is odd? | 2; 5; 6; 8"]],
  [
    "a test generator's layout",
    [
      "____\t1.\tWhich is odd?",
      createTable(["a.", "2", "c.", "6"], ["b.", "5", "d.", "8"]),
      "Answer Section",
      "1.\tANS:\tB\tPTS:\t1",
    ],
    ["1 | Which is odd? | 2; 5; 6; 8 | 5"],
  ],
  [
    "a column of marks",
    [createTable(["1.", "Halve 18.", "[1]"], ["2.", "Double 7.", "(2)"]), "END OF TEST"],
    ["1 | Halve 18.", "2 | Double 7."],
  ],
  ["short text boxes", [createTextBox("1. 3 + 4") + createTextBox("2. 5 + 6")], ["1 | 3 + 4", "2 | 5 + 6"]],
  [
    "a key in colour",
    [createWordRun("1. Halve 18. ") + createWordRun("9", '<w:color w:val="C00000"/>')],
    ["1 | Halve 18. | 9"],
  ],
  [
    "a blank of underlined spaces",
    [createWordRun("1. 4 +") + createWordRun("    ", '<w:u w:val="single"/>') + createWordRun("= 9")],
    ["1 | 4 + ___ = 9"],
  ],
  [
    "working in red",
    ["1. Find the area of a square of side 6 cm.", createWordRun("6 × 6 = 36 cm²", '<w:color w:val="FF0000"/>')],
    ["1 | Find the area of a square of side 6 cm. | 36 cm²"],
  ],
  [
    "a grid of unnumbered expressions",
    ["Expand:", createTable(["2(x + 1)", "3(x + 4)", "5(x + 2)"])],
    ["1 | Expand: 2(x + 1)", "2 | Expand: 3(x + 4)", "3 | Expand: 5(x + 2)"],
  ],
  ["an unnumbered instruction and expression", ["Find the product.", "14 × 3"], ["1 | Find the product. 14 × 3"]],
  ["an answer blank with a variable", ["1. Solve 2x = 8", "x = ......", "- 2 -"], ["1 | Solve 2x = 8"]],
  ["checkboxes", ["1. Which is odd?", "☐ 4", "☒ 5"], ["1 | Which is odd? | 4; 5 | 5"]],
  [
    "a bonus problem",
    ["1. Halve 18.", "Bonus: What is 2 to the power 9?"],
    ["1 | Halve 18.", "– | Bonus: What is 2 to the power 9?"],
  ],
])("reads %s", async (_, blocks, expected) => {
  const { problems } = await readBlocks(blocks);
  expect(
    problems.map(({ label, question, choices, key }) =>
      [label, question, choices?.join("; "), key].filter(Boolean).join(" | "),
    ),
  ).toEqual(expected);
});

test.each([
  [
    "under its label in a table",
    ["Find each angle.", createTable(["1.", "2."], [createWordPicture(0), createWordPicture(0)])],
  ],
  [
    "above the problem that refers to it",
    [createWordRun("1. Find x.") + createWordPicture(0), createWordPicture(0), "2. Find y in the diagram."],
  ],
])("keeps a picture %s", async (_, blocks) => {
  const { problems } = await readBlocks(blocks, [await createPng()]);
  expect(problems.map(({ label, picture }) => [label, picture !== undefined])).toEqual([
    ["1", true],
    ["2", true],
  ]);
});
