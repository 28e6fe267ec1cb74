import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";

const readFile = (name, text) => readProblems(course, { name, bytes: Buffer.from(text) });
const EXPECTED_PROBLEM = { question: "Halve 18.", choices: ["36", "9", "16"], key: "9" };

describe("a sheet with no header row", () => {
  test.each([
    ["bank.csv", "Find half of 18.,36,9,16,B\nWhat is 3 + 4?,7,12,1,A"],
    ["bank.csv", "1,Find half of 18.,9,36,9,16\n2,What is 3 + 4?,7,7,12,11"],
    ["bank.txt", "Find half of 18.|36|9|16|2\nWhat is 3 + 4?|12|11|7|3"],
  ])("%s: %s", async (name, text) => {
    const { problems, warnings } = await readFile(name, text);
    expect(problems).toMatchObject([{ choices: ["36", "9", "16"], key: "9" }, { key: "7" }]);
    expect(warnings).toEqual([expect.stringContaining("no header row")]);
  });

  test("has a question with an unquoted comma rejoined", async () => {
    const text =
      "What is 3 + 4?,7,12,1,A\nIf n = 4, what is 2n?,6,8,2,B\nWhat is 3 + 5?,8,15,2,A\nWhat is 3 + 6?,9,18,3,A";
    expect((await readFile("bank.csv", text)).problems[1]).toMatchObject({
      question: "If n = 4, what is 2n?",
      key: "8",
    });
  });

  test("is refused if no column holds keys", async () => {
    await expect(readFile("bank.csv", "What is 3 + 4?,12,17,19")).rejects.toThrow("no header row");
  });

  test("is not inferred from absolute values", async () => {
    expect((await readFile("sheet.txt", "Solve |x| = 3\nSolve |x| = 5")).format).toBe("plain text");
  });
});

test.each([
  "36; 9; 16",
  "36, 9, 16",
  "A) 36 B) 9 C) 16",
  "A) 36,B) 9,C) 16",
  "A: 36|B: 9|C: 16",
  "a. 36\nb. 9\nc. 16",
  "[36, 9, 16]",
])("the choices in the cell %j are separated", async (cell) => {
  expect((await readFile("bank.csv", `Question,Options,Answer\nHalve 18.,"${cell}",B`)).problems).toMatchObject([
    EXPECTED_PROBLEM,
  ]);
});

test("the commas of coordinates separate no choices", async () => {
  const { problems } = await readFile("bank.csv", 'Question,Options,Answer\nWhich is the origin?,"(0, 1), (0, 0)",B');
  expect(problems).toMatchObject([{ choices: ["(0, 1)", "(0, 0)"], key: "(0, 0)" }]);
});

describe("JSON", () => {
  const options = ["36", "9", "16"];
  const readJson = (document) => readFile("bank.json", JSON.stringify(document, undefined, 1));

  test.each([
    ["lettered options", { options: { A: 36, B: 9, C: 16 }, correctAnswer: "B" }],
    ["marked options", { answers: options.map((text) => ({ text, isCorrect: text === "9" })) }],
    ["weighted options", { answers: options.map((text) => ({ text, fraction: text === "9" ? 100 : 0 })) }],
    ["a key as text", { choices: options, answer: "9" }],
  ])("a nested bank with %s", async (_, fields) => {
    const file = await readJson({ title: "Halves", questions: [{ question: "Halve 18.", ...fields }] });
    expect(file).toMatchObject({ problems: [EXPECTED_PROBLEM], warnings: [] });
  });

  test.each([
    [[1, 0], ["9", "36"], ["A key is 0, so I counted the options from 0."]],
    [[2, 3], ["9", "16"], []],
    [[1, 2], ["9", "16"], [expect.stringContaining("from 0 or from 1")]],
  ])("the indexes %j name %j", async (indexes, keys, warnings) => {
    const file = await readJson(indexes.map((answer) => ({ question: "Pick one.", options, answer })));
    expect(file).toMatchObject({ problems: keys.map((key) => ({ key })), warnings });
  });

  test("a property named as an index is never an option's text", async () => {
    const { problems } = await readJson([{ text: "Halve 4.", options: ["1", "2", "0"], correctIndex: 1 }]);
    expect(problems).toMatchObject([{ key: "2" }]);
  });
});

test("records keep their concepts, even if a key could be an index", async () => {
  const { problems } = await readFile("bank.csv", "question,choices,key,concepts\nHalve 18.,36|9|16,2,Fractions");
  expect(problems).toMatchObject([{ key: "2", concepts: [expect.any(String)] }]);
});

test("a long run of empty lines does not stall the detection of a format", async () => {
  const { problems } = await readFile("sheet.txt", `1. Halve 18.${"\n".repeat(500_000)}2. Halve 20.`);
  expect(problems.map(({ question }) => question)).toEqual(["Halve 18.", "Halve 20."]);
});
