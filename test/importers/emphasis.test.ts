import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPdf, createWordFile, createWordParagraph, createWordRun, drawPdfText } from "../support/documents.ts";

const readFile = async (name, bytes) => (await readProblems(course, { name, bytes })).problems;
/** In `lines`, text between braces has `properties`. */
function readWord(lines, properties = '<w:color w:val="FF0000"/>') {
  const createRun = (text, index) => createWordRun(text, index % 2 ? properties : "");
  const paragraphs = lines.map((line) => createWordParagraph(line.split(/[{}]/).map(createRun).join("")));
  return readFile("sheet.docx", createWordFile(paragraphs));
}
/** In `lines`, text between braces is red. */
const drawLines = (lines) =>
  lines.map((line, index) =>
    drawPdfText(line, 50, 700 - 20 * index)
      .replaceAll("{", ") Tj 1 0 0 rg (")
      .replaceAll("}", ") Tj 0 g ("),
  );
const readPdf = (lines) => readFile("sheet.pdf", createPdf([drawLines(lines)]));

describe.each([
  ["Word", readWord],
  ["a PDF", readPdf],
])("red text in %s", (_, readLines) => {
  test.each([
    "Round 4.567 to {2 decimal places}",
    "Increase 80 by {15%}",
    "Solve 2x + 3 = {11}",
    "Solve {3x + 1 = 10}",
    "Simplify 3x + {2x}",
    "Draw the line y = {2x + 1}",
    "What is the value of the last digit in 45{6}",
    "Find the area of a circle of radius 5 cm. {Take pi = 3.14}",
    "Work out 22 / 7. {(2 d.p.)}",
    "Work out 2.5 x 3.1. {Give your answer to 1 decimal place.}",
    "Find 10% of 50. {Grade 4}",
    "Find 10% of 50. {Be careful!}",
    "What is 6 x 7? {Tricky}",
    "Find the mean of these numbers. {3, 5, 7, 9}",
  ])("stays in the question: %s", async (line) => {
    expect(await readLines([`1. ${line}`])).toMatchObject([{ question: line.replace(/[{}]/g, ""), key: undefined }]);
  });

  test.each(["Section 2", "Level 3", "Due 14 March", "Page 2 of 2", "Total: 20 marks"])(
    "is no key on the line %j",
    async (line) => {
      const problems = await readLines(["1. Work out 6 x 7.", `{${line}}`, "2. Work out 8 x 7."]);
      expect(problems.map(({ question, key }) => [question, key])).toEqual([
        ["Work out 6 x 7.", undefined],
        ["Work out 8 x 7.", undefined],
      ]);
    },
  );

  test("keeps every line of a problem that is all red", async () => {
    const problems = await readLines(["1. Work out 6 x 7.", "{2. What is 5 x 5?}", "{Then add 3 to it.}"]);
    expect(problems[1]).toMatchObject({ question: "What is 5 x 5? Then add 3 to it.", key: undefined });
  });

  test("marks no option by a stressed last word", async () => {
    const problems = await readLines(["1. Which statement is true?", "A) 4 is odd", "B) 7 is odd", "C) 9 is {even}"]);
    expect(problems).toMatchObject([{ choices: ["4 is odd", "7 is odd", "9 is even"], key: undefined }]);
  });

  test.each([
    ["Work out 6 x 7 =", "42"],
    ["Solve 2x + 3 = 11", "x = 4"],
    ["Solve (x - 2)(x - 3) = 0", "x = 2 or x = 3"],
    ["Find the mean of 3, 5 and 7", "5"],
    ["Simplify a + b - b.", "a"],
    ["Name a six-sided shape.", "hexagon"],
  ])("is the key after %j", async (question, key) => {
    expect(await readLines([`1. ${question} {${key}}`])).toMatchObject([{ question, key }]);
  });
});

test.each(["Solve 2x + 3 = {11}", "Work out 22 / 7. {2 dp}"])("bold text stays in the question: %s", async (line) => {
  const problems = await readWord([`1. ${line}`], "<w:b/>");
  expect(problems).toMatchObject([{ question: line.replace(/[{}]/g, ""), key: undefined }]);
});

describe("a PDF editor's annotation", () => {
  const page = drawLines(["1. Which statement is true?", "A) 4 is an odd number", "B) 7 is a prime", "C) 9 is even"]);

  test.each([
    ["Highlight", "64 657 132 671", "7 is a prime"],
    ["Underline", "50 657 132 671", "7 is a prime"],
    ["StrikeOut", "50 657 132 671", undefined],
    ["Highlight", "100 657 132 671", undefined],
    ["Highlight", "50 637 132 671", undefined],
  ])("%s at [%s] gives the key %s", async (subtype, rectangle, key) => {
    const [left, bottom, right, top] = rectangle.split(" ");
    const corners = [left, top, right, top, left, bottom, right, bottom].join(" ");
    const annotation = `<< /Type /Annot /Subtype /${subtype} /Rect [${rectangle}] /QuadPoints [${corners}] >>`;
    const pdf = createPdf([page]).toString().replace("/Contents", `/Annots [${annotation}] /Contents`);
    expect(await readFile("quiz.pdf", Buffer.from(pdf))).toMatchObject([{ key }]);
  });
});
