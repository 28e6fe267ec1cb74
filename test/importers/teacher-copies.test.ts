import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createWordFile, createWordParagraph, createWordRun } from "../support/documents.ts";

const readFile = (text, name = "sheet.txt") => readProblems(course, { name, bytes: Buffer.from(text) });
const summarizeProblems = ({ problems }) => problems.map(({ question, key }) => `${question} | ${key ?? ""}`);
const numberLines = (lines) => lines.map((line, index) => `${index + 1}. ${line}\n`).join("");

describe("an answer in a question's text", () => {
  test.each([
    ["7 x 8 = 56", "7 x 8 | 56"],
    ["7 x 8 = 54", "7 x 8 | 54"],
    ["$7 \\times 8 = 56$", "$7 \\times 8$ | $56$"],
    ["Expand 3(x + 2) = 3x + 6", "Expand 3(x + 2) | 3x + 6"],
    ["Solve 2x + 3 = 11 (x = 4)", "Solve 2x + 3 = 11 | x = 4"],
    ["Solve 2x + 3 = 11   x = 4", "Solve 2x + 3 = 11 | x = 4"],
    ["What is 15% of 80? 12", "What is 15% of 80? | 12"],
    ["Work out 5 x 5 -> 25", "Work out 5 x 5 | 25"],
    ["Find 10% of 50: 5", "Find 10% of 50 | 5"],
    ["Simplify 2a + 3a\t5a", "Simplify 2a + 3a | 5a"],
    ["How many sides has a hexagon? 6", "How many sides has a hexagon? | 6"],
    ["7 x __8__ = 56", "7 x ___ = 56 | 8"],
  ])("becomes the key in a teacher's copy: %s", async (line, expected) => {
    const file = await readFile(numberLines([line, "6 + 9 = 15", "12 ÷ 3 = 4"]));
    expect(summarizeProblems(file)).toEqual([expected, "6 + 9 | 15", "12 ÷ 3 | 4"]);
    expect(file.problems[0].warnings).toContainEqual(expect.stringContaining("moved to its key"));
  });

  test("replaces the students' copy in the same file", async () => {
    const file = await readFile("Tables\n1. 7 x 8 =\n2. 6 x 9 =\n\nTeacher copy\n1. 7 x 8 = 56\n2. 6 x 9 = 54");
    expect(summarizeProblems(file)).toEqual(["7 x 8 | 56", "6 x 9 | 54"]);
  });

  test("has only a warning if the other problems have none", async () => {
    const { problems } = await readFile(numberLines(["7 x 8 = 56", "6 x 9 =", "3 x 4 ="]));
    expect(problems[0]).toMatchObject({ question: "7 x 8 = 56", warnings: [expect.stringContaining("would see")] });
  });

  test.each([
    "True or false?\n1. 7 x 8 = 56\n2. 6 x 9 = 54",
    "1. How many cm? 2 m\n2. How many ml? 3 litres",
    "1. 2x + 3 = 11\n2. 5x = 35",
    "1. Solve 2x + 3 = 11\n2. Solve x + 0 = 4",
    "1. Find 3a when a = 2\n2. Find 1 + b when b = 4",
    "1. 7 + ? = 10\n2. 3 + □ = 12",
    "1. What is the value of the digit 7?\na) 4,732\nb) 570",
    "1. What is 3 + 4? 2 marks\n2. What is 5 + 4? 1 mark",
  ])("is not found in %j", async (text) => {
    const { problems } = await readFile(text);
    expect(problems.filter(({ key, warnings }) => key || /Its text/.test(String(warnings)))).toEqual([]);
  });
});

test.each([
  "ANSWERS - Q1: 72, Q2: 42",
  "Answer key: Q1 = 72; Q2 = 42",
  "Answer: 1. 72, 2. 42",
  "Answers Q1 72 Q2 42",
  "Answers: 1: 72, 2: 42",
  "Key – 1 - 72 | 2 - 42",
  "Answers\nQ1: 72, Q2: 42",
  "Answers\n1 = 72, 2 = 42",
  "Answers\n1. 8 x 9 = 72\n2. 6 x 7 = 42",
])("pairs the answers of %j", async (answers) => {
  const file = await readFile(`Q1. Work out 8 x 9\nQ2. Work out 6 x 7\n\n${answers}`);
  expect(summarizeProblems(file)).toEqual(["Work out 8 x 9 | 72", "Work out 6 x 7 | 42"]);
});

test("pairs a line of option letters with the title Key", async () => {
  const file = await readFile("1. Double 2.\nA. 3\nB. 4\nC. 5\n2. Halve 10.\nA. 5\nB. 2\nC. 20\n\nKey: 1-B, 2-A");
  expect(summarizeProblems(file)).toEqual(["Double 2. | 4", "Halve 10. | 5"]);
});

test.each([
  "Question,Answer,Question,Answer\n7 x 8,56,9 x 9,81\n6 x 4,24,,",
  "Question 1,Answer 1,Question 2,Answer 2\n7 x 8,56,9 x 9,81\n6 x 4,24,,",
  "Tables;;;;;;\nNo.;Question;Answer;;No.;Question;Answer\n1;7 x 8;56;;3;9 x 9;81\n2;6 x 4;24;;;;",
])("reads groups of columns side by side: %j", async (text) => {
  const file = await readFile(text, "bank.csv");
  expect(summarizeProblems(file)).toEqual(["7 x 8 | 56", "6 x 4 | 24", "9 x 9 | 81"]);
  expect([...file.leftOut, ...file.warnings]).toEqual([]);
});

test.each([
  ["3x = 9, x = 3", "x = 3"],
  ["x = 2, x = 3", "x = 2, x = 3"],
  ["x = 2, y = 3", "x = 2, y = 3"],
])("the answer %s has the key %s", async (answer, key) => {
  const { problems } = await readFile(`1. Solve 3x + 1 = 10\n2. Halve 8.\n\nAnswers\n1. ${answer}\n2. 4`);
  expect(problems[0].key).toBe(key);
});

test("reads every sheet of a workbook of questions and answers", async () => {
  const sheets = [
    ["6 x 7", 42],
    ["9 + 8", 17],
  ].map((cells, index) => ({
    sheet: `Week ${index + 1}`,
    data: [["Question", "Answer"], cells].map((row) => row.map((value) => ({ value }))),
  }));
  const file = await readFile(await writeWorkbook(sheets).toBuffer(), "bank.xlsx");
  expect(summarizeProblems(file)).toEqual(["6 x 7 | 42", "9 + 8 | 17"]);
});

describe("a word in a question's text", () => {
  test.each([
    ["What is a six-sided polygon called? Hexagon", "What is a six-sided polygon called? | Hexagon"],
    ["Is 17 prime? Yes", "Is 17 prime? | Yes"],
    ["Is 0 even? Yes, because 2 divides it.", "Is 0 even? | Yes"],
    ["Describe the correlation. [positive]", "Describe the correlation. | positive"],
    ["True or false: 1 is prime. False", "True or false: 1 is prime. | False"],
    ["Name the longest chord of a circle. (diameter)", "Name the longest chord of a circle. | diameter"],
    ["What type of angle is 130°? → obtuse angle", "What type of angle is 130°? | obtuse angle"],
    ["Write 42 in words. forty-two", "Write 42 in words. | forty-two"],
    ["An angle of 30° is __acute__.", "An angle of 30° is ___. | acute"],
  ])("becomes the key in a teacher's copy: %s", async (line, expected) => {
    const file = await readFile(numberLines([line, "6 + 9 = 15", "12 ÷ 3 = 4"]));
    expect(summarizeProblems(file)[0]).toBe(expected);
  });

  test("has only a warning if the other problems have none", async () => {
    const { problems } = await readFile(numberLines(["Is 17 prime? Yes", "6 x 9 =", "3 x 4 ="]));
    expect(problems[0]).toMatchObject({
      question: "Is 17 prime? Yes",
      warnings: [expect.stringContaining("would see")],
    });
  });

  test.each([
    "Is 17 prime? Explain.",
    "Is 17 prime? Yes or no",
    "Which is larger, 0.3 or 0.25? Think carefully.",
    "Which is larger, 0.3 or 0.25? (no calculator)",
    "How far is 3 laps of 400 m? metres",
    "Name the shape: four equal sides",
    "The factors of 7 are ___ and ___",
  ])("is no answer in %j", async (line) => {
    const { problems } = await readFile(numberLines([line, "6 + 9 = 15", "12 ÷ 3 = 4"]));
    expect([problems[0].question, problems[0].key]).toEqual([line, undefined]);
  });
});

describe("a workbook with a sheet of answers", () => {
  const readWorkbook = async (sheets) =>
    readFile(
      await writeWorkbook(
        Object.entries(sheets).map(([sheet, rows]: [string, string]) => ({
          sheet,
          data: rows.split(";").map((row) => row.split("|").map((cell) => Number(cell) || cell || null)),
        })),
      ).toBuffer(),
      "quiz.xlsx",
    );

  test.each([
    ["No.|Question;1|6 x 7;2|9 + 8", "No.|Answer;2|17;1|42", "by their numbers"],
    ["Q|Question|Answer;Q1|6 x 7|;Q2|9 + 8|", "Question|Answer;1|42;2|17", "by their numbers"],
    ["Quiz;1|6 x 7;2|9 + 8", "Answers;1.|42;2.|17", "by their numbers"],
    ["Questions;1. 6 x 7;2. 9 + 8", "Answers;2. 17;1. 42", "by their numbers"],
    ["No|Question;1|6 x 7;2|9 + 8", "Q|A;1|42;2|17", "by their numbers"],
    ["Question;6 x 7;9 + 8", "Q1|Q2;42|17", "in row order"],
    ["Question|Marks;6 x 7|1;9 + 8|1", "Answer;42;17", "in row order"],
    ["Question;6 x 7;9 + 8", "1|42;2|17", "in row order"],
    ["Question;6 x 7;9 + 8", "Question|Answer;9 + 8|17;6 x 7|42", "by their wording"],
  ])("pairs %j with %j", async (Questions, Answers, basis) => {
    const file = await readWorkbook({ Questions, Answers });
    expect(summarizeProblems(file)).toEqual(["6 x 7 | 42", "9 + 8 | 17"]);
    expect(file.warnings).toEqual([expect.stringContaining(basis)]);
  });

  test("resolves an option's letter", async () => {
    const file = await readWorkbook({ Quiz: "No|Question|A|B|C;1|6 x 7|36|42|48", Key: "No|Answer;1|B" });
    expect(summarizeProblems(file)).toEqual(["6 x 7 | 42"]);
  });

  test("keeps the other columns of both sheets", async () => {
    const { problems, leftOut } = await readWorkbook({
      Questions:
        "No|Topic|Concept|Difficulty|Instruction|Question;1||HCF|0.3||What is the HCF of 12 and 18?;2|Adding fractions||||1/2 + 1/4;3||||Expand|3(x + 2)",
      Answers: "No|Working|Answer;1|12 = 2 x 6, 18 = 3 x 6|6;2||3/4;3||3x + 6",
    });
    expect(problems).toMatchObject([
      { key: "6", concepts: [course.findConceptByName("HCF").id], difficulty: 0.3, solution: "12 = 2 x 6, 18 = 3 x 6" },
      { key: "3/4", concepts: ["basic-math-operations"] },
      { key: "3x + 6", question: "Expand\n3(x + 2)" },
    ]);
    expect(leftOut).toEqual([]);
  });

  test("pairs several sheets by their names", async () => {
    const file = await readWorkbook({
      "Week 1": "Question;6 x 7",
      "Week 2": "Question;9 + 8",
      "Week 2 answers": "Answer;17",
      "Week 1 answers": "Answer;42",
    });
    expect(summarizeProblems(file)).toEqual(["6 x 7 | 42", "9 + 8 | 17"]);
  });

  test("takes no keys from an unrelated sheet", async () => {
    const file = await readWorkbook({
      Times: "Question|Answer;6 x 7|42",
      Sums: "Question;9 + 8",
      Lists: "Result;Pass",
    });
    expect(summarizeProblems(file)).toEqual(["6 x 7 | 42", "9 + 8 | "]);
  });

  test("keeps a bank from which another sheet selects questions", async () => {
    const file = await readWorkbook({ Quiz: "Question;6 x 7", Bank: "Question|Answer;6 x 7|42;9 + 8|17" });
    expect(summarizeProblems(file)).toEqual(["6 x 7 | 42", "9 + 8 | 17"]);
  });

  test.each(["Answer;42;17;5", "No|Answer;3|42;4|17"])("gives no keys from %j", async (Answers) => {
    const file = await readWorkbook({ Questions: "Question;6 x 7;9 + 8", Answers });
    expect(summarizeProblems(file)).toEqual(["6 x 7 | ", "9 + 8 | "]);
    expect(file.warnings).toEqual([expect.stringContaining("could not pair")]);
  });
});

describe("coloured text in Word", () => {
  const readProblem = async (text, redText, suffix = "", color = "FF0000") => {
    const runs = createWordRun(text) + createWordRun(redText, `<w:color w:val="${color}"/>`) + createWordRun(suffix);
    return (await readFile(createWordFile([createWordParagraph(runs, 0)]), "sheet.docx")).problems[0];
  };

  test.each([
    ["How many edges does a cube have? ", "12"],
    ["Name a six-sided shape. ", "hexagon"],
    ["Factorise 6x + 9 ", "3(2x + 3)"],
  ])("is the key after %j", async (text, key) => {
    expect(await readProblem(text, key)).toMatchObject({ question: text.trim(), key });
  });

  test.each([
    ["Convert 3 km to metres. ", "3 km = 3000 m", "3 km = 3000 m"],
    ["How many metres are in 1 km? ", "1 km = 1000 m", "1 km = 1000 m"],
    ["Find the area of a 6 cm by 4 cm rectangle. ", "Area = 24 cm²", "Area = 24 cm²"],
    ["Find the area of a circle of radius 3. ", "A = 9π", "A = 9π"],
    ["Make x the subject of y = 2x + a. ", "x = (y - a)/2", "x = (y - a)/2"],
    ["Find the equation of the line through (0, 3) and (1, 5). ", "y = 2x + 3", "y = 2x + 3"],
    ["Convert 2.5 m to cm. ", "(1 m = 100 cm) 250 cm", "250 cm"],
    ["Find the area of a 6 cm by 4 cm rectangle. ", "Area = length × width\n24 cm²", "24 cm²"],
    ["Is 51 a multiple of 3? ", "Yes, because 3 × 17 = 51", "Yes"],
    ["Is 15 prime? Explain your answer. ", "No, because it has other factors.", "No"],
    ["True or false: 1 is prime. ", "False, it has only one factor.", "False"],
  ])("answers %j with %j", async (text, answer, key) => {
    expect(await readProblem(text, answer)).toMatchObject({ question: text.trim(), key });
  });

  test.each([
    ["Convert 3.5 km to metres. ", "1 km = 1000 m"],
    ["How many minutes are in 3 hours? ", "(60 minutes = 1 hour)"],
    ["Convert 40 miles to km. ", "5 miles ≈ 8 km"],
    ["Change £40 to dollars. ", "£1 = $1.25"],
    ["Find the area of a 6 cm by 4 cm rectangle. ", "Area = length × width"],
    ["Find the area of a triangle of base 6 cm and height 4 cm. ", "A = 1/2 × b × h"],
    ["Find the circumference of a circle of radius 5 cm. ", "C = 2πr"],
    ["Find the area of a circle of radius 5 cm. ", "π = 3.14"],
    ["Find the hypotenuse if the other sides are 3 and 4. ", "a^2 + b^2 = c^2"],
    ["A triangle has angles of 50° and 60°. Find the third. ", "Angles add to 180°"],
  ])("is a hint in %j %j", async (text, hint) => {
    expect(await readProblem(text, hint)).toMatchObject({ question: text + hint, key: undefined });
  });

  test.each([
    ["00B050", "12"],
    ["548235", "12"],
    ["1F4E79", undefined],
  ])("in the colour %s gives the key %s", async (color, key) => {
    expect((await readProblem("How many edges does a cube have? ", "12", "", color)).key).toBe(key);
  });

  test("has a warning inside a sentence", async () => {
    const { warnings } = await readProblem("A half turn is ", "180", " degrees.");
    expect(warnings).toContainEqual(expect.stringContaining("has coloured text"));
  });

  test("stays if it is an instruction", async () => {
    expect(await readProblem("Halve 18. ", "Show your working.")).toMatchObject({
      question: "Halve 18. Show your working.",
      warnings: undefined,
    });
  });
});

test("a highlighted option with an exponent is the key", async () => {
  const highlight = '<w:highlight w:val="yellow"/>';
  const option =
    createWordRun("B) x", highlight) + createWordRun("5", `${highlight}<w:vertAlign w:val="superscript"/>`);
  const paragraphs = ["1. Which is a power?", "A) 5x", option, "C) x + 5"].map((text) => createWordParagraph(text));
  expect((await readFile(createWordFile(paragraphs), "quiz.docx")).problems[0].key).toBe("x^5");
});

test.each(["underline", "textbf", "fbox"])("a LaTeX option inside \\%s is the key", async (command) => {
  const options = String.raw`\begin{enumerate}\item 14 \item ${`\\${command}{49}`} \item 72\end{enumerate}`;
  const file = await readFile(
    String.raw`\begin{enumerate}\item What is 7 squared?${options}\end{enumerate}`,
    "quiz.tex",
  );
  expect(summarizeProblems(file)).toEqual(["What is 7 squared? | 49"]);
});

test("reads pasted columns under a title, whose keys are expressions", async () => {
  const file = await readFile("Revision cards\nExpand 3(x - 2)\t3x - 6\nSquare root of 144\t12");
  expect(summarizeProblems(file)).toEqual(["Expand 3(x - 2) | 3x - 6", "Square root of 144 | 12"]);
});

test.each([
  "Section A: Work out\na) 3 + 7   b) 4 - 9\nSection B: Work out\na) 3 x 7   b) 8 ÷ 4\n\nAnswers\nSection A: a) 10  b) -5\nSection B: a) 21  b) 2",
  "Exercise 4A\n1) 3 + 7\n2) 4 - 9\nExercise 4B\n1) 3 x 7\n2) 8 ÷ 4\n\nAnswers\nExercise 4A: 1) 10, 2) -5\nExercise 4B: 1) 21, 2) 2",
])("pairs the answers of sections that restart their labels: %j", async (text) => {
  const { problems } = await readFile(text);
  expect(problems.map(({ key }) => key)).toEqual(["10", "-5", "21", "2"]);
  expect(problems[1].question).toMatch(/4 - 9$/);
});

test.each([
  "Bronze: 1. 7  2. 18\nSilver: 3. 12  4. 70\nGold: 5. 72",
  "Bronze:\n1. 7\n2. 18\nSilver:\n3. 12\n4. 70\nGold:\n5. 72",
])("pairs the answers of titled groups that continue their labels: %j", async (answers) => {
  const questions = numberLines([14, 36, 24, 140, 144].map((number) => `Halve ${number}.`));
  const { problems } = await readFile(`${questions}\nAnswers\n${answers}`);
  expect(problems.map(({ key }) => key)).toEqual(["7", "18", "12", "70", "72"]);
});

test("leaves out the sign-off of an email", async () => {
  const file = await readFile("1. Halve 18.\n2. Find the next term of 5, 8, 11\n\nThanks,\nMr Okafor");
  expect(summarizeProblems(file)).toEqual(["Halve 18. | ", "Find the next term of 5, 8, 11 | "]);
});

describe("flash cards in a text file", () => {
  test.each([
    ["What is 7 x 8?,56\nHalf of 90,45", ["What is 7 x 8? | 56", "Half of 90 | 45"]],
    ["Cards\n7 x 8; 56\n6 x 9; 54", ["7 x 8 | 56", "6 x 9 | 54"]],
    ["Cards,\nExported: 2026-03-14\n7 x 8,56,\n6 x 9,54,", ["7 x 8 | 56", "6 x 9 | 54"]],
    ["7 x 8,56\nWhat is 3 x 3?,\n6 x 9,54\n2 x 4,8", ["7 x 8 | 56", "What is 3 x 3? | ", "6 x 9 | 54", "2 x 4 | 8"]],
    ["7 x 8,56;6 x 9,54", ["7 x 8 | 56", "6 x 9 | 54"]],
    ["Question,Answer\nDouble 4,8", ["Double 4 | 8"]],
    [
      '"Find the mean of 2, 4, 6",4\nWhat is 20 x 60?,1,200\nFind the midpoint of (0, 0) and (2, 4),(1, 2)',
      ["Find the mean of 2, 4, 6 | 4", "What is 20 x 60? | 1,200", "Find the midpoint of (0, 0) and (2, 4) | (1, 2)"],
    ],
  ])("are split: %j", async (text, expected) => {
    expect(summarizeProblems(await readFile(text))).toEqual(expected);
  });

  test.each([
    "Find the HCF of 12, 18\nFind the LCM of 4, 6",
    "Find the next term of 2, 4, 6, 8\nFind the next term of 5, 10, 15, 20",
    "Find the next term of 2,4,6,8\nFind the next term of 5,10,15,20",
    "Work out 3 x 1,000\nWork out 40 + 2,500",
    "Solve x + y = 3; x - y = 1\nSolve x + y = 5; x - y = 3",
  ])("are not found in %j", async (text) => {
    expect(summarizeProblems(await readFile(text))).toEqual(text.split("\n").map((line) => `${line} | `));
  });

  test("have a warning if the comma may be the question's", async () => {
    const { warnings } = await readFile("Find the HCF of 12,18\nFind the LCM of 4,6");
    expect(warnings).toContainEqual(expect.stringContaining("add the first line Question,Answer"));
  });

  test("have a warning among other problems", async () => {
    const { problems } = await readFile(numberLines(["What is 7 x 8?,56", "6 x 9 =", "3 x 4 ="]));
    expect(problems[0].warnings).toEqual([expect.stringContaining("would see")]);
  });
});
