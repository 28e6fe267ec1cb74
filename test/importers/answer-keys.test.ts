import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import {
  createPdf,
  createWordFile,
  createWordParagraph,
  createWordRun,
  drawBoldPdfText,
  drawPdfText,
} from "../support/documents.ts";

const readFile = (name: string, data: string | Uint8Array) => readProblems(course, { name, bytes: Buffer.from(data) });
const readKeys = async (name: string, data: string | Uint8Array) =>
  (await readFile(name, data)).problems.map(({ key }) => key);
const readPairs = async (name: string, data: string | Uint8Array) =>
  (await readFile(name, data)).problems.map(({ question, key }) => [question, key]);

const SHEET = "1. Find 10% of 70.\n2. Work out 4 - 9.\n3. What is 600 × 2?\n\n";
const SHEET_WITH_PARTS = "1. Find 10% of 70.\n2. Work out:\na) 4 - 9\nb) 2 × 3\n3. What is 6 × 9?\n\nAnswers\n";

describe("an answer section", () => {
  test.each([
    "Answers\n1 - 7\n2 - -5\n3 - 1,200",
    "Answers\n1 = 7\n2 = -5\n3 = 1,200",
    "Answers\n1 7\n2 -5\n3 1,200",
    "Answers\n7\n-5\n1,200",
    "Answers: 7, -5, 1,200",
    "Answers 1. 7 2. -5 3. 1,200",
    "Check your answers below\n1. 7\n2. -5\n3. 1,200",
    "Answers\n1. 7\n2. -5\n3. 1,200\nIf you got fewer than 2 right, see me.",
    "Answers (in order): 7; -5; 1,200",
    "Answers\n\n| 1 | 2 | 3 |\n|---|---|---|\n| 7 | -5 | 1,200 |",
    "Mark scheme\n1. 7 B1\n2. -5 M1 A1 oe\n3. 1,200 (B2 for 12 × 100)",
  ])("%j", async (answers) => {
    expect(await readKeys("sheet.md", SHEET + answers)).toEqual(["7", "-5", "1,200"]);
  });

  test.each([
    "1) 7  2a) -5  b) 6  3) 54",
    "1) 7 2a) -5 2b) 6 3) 54",
    "1. 7\n2(a) -5, (b) 6\n3. 54",
    "1. 7\n2. a. -5  b. 6\n3. 54",
    "1 - 7\n2a - -5\n2b - 6\n3 - 54",
    "\n| Q | Answer |\n|---|---|\n| 1 | 7 |\n| 2a | -5 |\n| 2b | 6 |\n| 3 | 54 |",
  ])("with parts: %j", async (answers) => {
    expect(await readKeys("sheet.md", SHEET_WITH_PARTS + answers)).toEqual(["7", "-5", "6", "54"]);
  });

  test.each([[["1 1/2", "2 1/4", "3 3/4"]], [["1 cm", "2 kg", "3 m"]]])("has no labels in %j", async (keys) => {
    expect(await readKeys("sheet.txt", `${SHEET}Answers\n${keys.join("\n")}`)).toEqual(keys);
  });

  test.each(["Answers (in random order)", "Answer bank", "Solutions"])(
    "is not paired in order after %s",
    async (title) => {
      const keys = await readKeys("sheet.txt", `${SHEET}${title}: -5, 1200, 7`);
      expect(keys).toEqual([undefined, undefined, undefined]);
    },
  );

  test("may have a line for each section", async () => {
    const text =
      "Bronze\n1. 4 - 9\n2. 1 - 3\nGold\n1. (-2)³\n2. -3 × -4\n\nAnswers\nBronze: 1. -5  2. -2\nGold: 1. -8  2. 12";
    expect(await readPairs("sheet.txt", text)).toEqual([
      ["4 - 9", "-5"],
      ["1 - 3", "-2"],
      ["(-2)³", "-8"],
      ["-3 × -4", "12"],
    ]);
  });

  test("may have its sections in another order", async () => {
    const text =
      "Section A: Sums\n1. Find 6 + 7\nSection B\n1. Solve 2x = 6\n\nAnswers\nSection B\n1. 3\nSection A\n1. 13";
    expect(await readKeys("sheet.txt", text)).toEqual(["13", "3"]);
  });

  test.each([
    "Solve:\na) x + 3 = 9\nb) 2x = 14\n\nAnswers: a) 6 b) 7",
    "1. What is 2 × 3? (a) 6 (b) 5 (c) 8\n2. What is 3 + 4? (a) 1 (b) 12 (c) 7\n\nAnswers: 1a 2c",
  ])("may be one line of letters: %j", async (text) => {
    expect(await readKeys("sheet.txt", text)).toEqual(["6", "7"]);
  });

  test("may answer an unnumbered extension", async () => {
    const text = `${SHEET}Extension: Find 5% of 40.\n\nAnswers\n1. 7\n2. -5\n3. 1200\nExtension: 2`;
    expect(await readKeys("sheet.txt", text)).toEqual(["7", "-5", "1200", "2"]);
  });
});

test("an arrow introduces a key, and the marks after an answer line are removed", async () => {
  expect(await readPairs("sheet.txt", "1. Simplify 20:100. → 1:5\n2. Solve 4x = 20\nx = ........ (2)")).toEqual([
    ["Simplify 20:100.", "1:5"],
    ["Solve 4x = 20", undefined],
  ]);
});

test.each([
  ["Q: What is 8 + 5?\nA: 13\n\nQ: Solve 5x = 45\nA: x = 9", ["13", "x = 9"]],
  ["What is 8 + 5?\t13\nSolve 5x = 45\tx = 9", ["13", "x = 9"]],
  ["What is 8 + 5?\t2 marks\nSolve 5x = 45\t3 marks", [undefined, undefined]],
])("pasted pairs: %j", async (text, keys) => {
  expect(await readKeys("sheet.txt", text)).toEqual(keys);
});

describe("Word", () => {
  const createFile = (...paragraphs: string[]) => createWordFile(paragraphs.map((text) => createWordParagraph(text)));

  test.each([
    ['<w:u w:val="single"/>', "9"],
    ['<w:shd w:fill="FFFF00"/>', "9"],
    ['<w:shd w:fill="F7F7F8"/>', undefined],
  ])("an option formatted with %s gives the key %s", async (properties, key) => {
    const file = createFile("1. Which is a square?", "A. 8", createWordRun("B. 9", properties), "C. 10");
    expect(await readKeys("sheet.docx", file)).toEqual([key]);
  });

  test("raised text is an exponent", async () => {
    const file = createFile(
      createWordRun("1. Find 3") + createWordRun("2", '<w:position w:val="8"/><w:sz w:val="19"/>'),
    );
    expect(await readPairs("sheet.docx", file)).toEqual([["Find 3^2", undefined]]);
  });

  test("an emphasized digit is no key, and has a warning", async () => {
    const file = createFile(createWordRun("1. Give the value of the bold digit in 3.") + createWordRun("4", "<w:b/>"));
    expect((await readFile("sheet.docx", file)).problems).toMatchObject([
      { question: expect.stringMatching(/3\.4$/), key: undefined, warnings: [expect.stringContaining("formatting")] },
    ]);
  });
});

describe("PDF", () => {
  const drawOptions = (isLabelBold: (index: number) => boolean, isTextBold: (index: number) => boolean) =>
    ["27", "42", "142"].flatMap((text, index) => [
      (isLabelBold(index) ? drawBoldPdfText : drawPdfText)(`${"ABC"[index]}.`, 70, 680 - 16 * index),
      (isTextBold(index) ? drawBoldPdfText : drawPdfText)(text, 92, 680 - 16 * index),
    ]);
  const [isSecond, always, never] = [(index: number) => index === 1, () => true, () => false];

  test.each([
    ["one option's text", never, isSecond, "42"],
    ["one option's label", isSecond, never, "42"],
    ["every label and one option's text", always, isSecond, "42"],
    ["every label", always, never, undefined],
    ["every option", always, always, undefined],
  ])("with %s in bold", async (_, isLabelBold, isTextBold, key) => {
    const page = [drawPdfText("1. Which is a multiple of 7?", 50, 700), ...drawOptions(isLabelBold, isTextBold)];
    expect(await readKeys("sheet.pdf", createPdf([page]))).toEqual([key]);
  });

  test("a filled answer line holds the key", async () => {
    const page = [
      drawPdfText("1. Expand 2(x + 5)", 50, 700),
      drawPdfText("1.", 400, 670),
      drawPdfText("2x + 10", 430, 670),
      "414 668 m 490 668 l S",
    ];
    expect(await readPairs("sheet.pdf", createPdf([page]))).toEqual([["Expand 2(x + 5)", "2x + 10"]]);
  });

  test("the rule under a table's header is no fraction bar", async () => {
    const page = [
      drawPdfText("1. How many pets are in the table?", 50, 700),
      ...["Pet", "Cat", "Dog"].map((text, column) => drawPdfText(text, 100 + 50 * column, 680)),
      "100 675 m 222 675 l S",
      ...["Count", "7", "9"].map((text, column) => drawPdfText(text, 100 + 50 * column, 663)),
    ];
    const [[question]] = await readPairs("sheet.pdf", createPdf([page]));
    expect(question).toContain("Pet | Cat | Dog\nCount | 7 | 9");
  });
});

describe("a sheet", () => {
  test("with lettered keys reads a numeric key as an option's text", async () => {
    const text = "Question,A,B,C,Correct\nWhat is 1 + 1?,1,3,2,C\nWhat is 9 - 7?,4,3,2,2";
    expect(await readKeys("bank.csv", text)).toEqual(["2", "2"]);
  });

  test("has its row of totals left out", async () => {
    expect(await readKeys("bank.csv", "Question,Answer,Marks\nFind 20% of 45,9,1\nTotal,,1")).toEqual(["9"]);
  });
});
