import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPng } from "../support/documents.ts";

const readLines = (lines) => readProblems(course, { name: "sheet.md", bytes: Buffer.from(lines.join("\n")) });
const summarizeLines = async (lines) =>
  (await readLines(lines)).problems.map(({ label, question, choices, key }) =>
    [label, question, choices?.join("; "), key].filter(Boolean).join(" | "),
  );

describe("containers", () => {
  test.each([
    [
      "callouts",
      ["> [!question]", "> Halve 18.", "> > [!success]- Answer", "> > 9", "", "> [!info]", "> Halving undoes 2 × n."],
      ["1 | Halve 18. | 9"],
    ],
    [
      "tabs as parts",
      [
        "::::{exercise}",
        "---",
        "level: 1",
        "---",
        "Halve:",
        ":::{tab-item} a",
        "18",
        ":::",
        ":::{tab-item} b",
        "30",
        ":::",
        "::::",
      ],
      ["1a | Halve: 18", "1b | Halve: 30"],
    ],
    ["a directive", ["1. Halve 18.", "```{solution}", "18 ÷ 2 = 9", "```"], ["1 | Halve 18. | 9"]],
    [
      "fenced divs",
      ["::: {.exercise}", "Halve 18.", ":::", "", "Take a break.", "", "::: {.exercise}", "Double 7.", ":::"],
      ["1 | Halve 18.", "2 | Double 7."],
    ],
    [
      "a folded hint",
      ["1. Halve 18.", "<details>", "<summary>Hint</summary>", "", "1. Find 10 ÷ 2.", "</details>", "", "2. Double 7."],
      ["1 | Halve 18.", "2 | Double 7."],
    ],
    [
      "a question in a summary",
      ["<details><summary>What is 6 × 7?</summary>42</details>"],
      ["1 | What is 6 × 7? | 42"],
    ],
  ])("reads %s", async (_, lines, expected) => {
    expect(await summarizeLines(lines)).toEqual(expected);
  });
});

describe("headings", () => {
  test.each([
    [
      "a heading for each question, over numbered checkboxes",
      ["## Half of 18", "1. [x] 9", "2. [ ] 8", "## Pick the odd number", "- [ ] 4", "- [x] 5"],
      ["1 | Half of 18 | 9; 8 | 9", "2 | Pick the odd number | 4; 5 | 5"],
    ],
    [
      "titled problems of several paragraphs",
      [
        "## Pens",
        "Pens cost 3p.",
        "",
        "Find the cost of 4.",
        "",
        "Answer: 12p",
        "## Cups",
        "What is 2 × 9?",
        "Ans: 18",
      ],
      ["1 | Pens cost 3p. Find the cost of 4. | 12p", "2 | What is 2 × 9? | 18"],
    ],
    [
      "subheadings as parts",
      ["## Problem 1", "A cube has side 2.", "### Part a", "Find its volume.", "### Part b", "Find its area."],
      ["1a | A cube has side 2. Find its volume.", "1b | A cube has side 2. Find its area."],
    ],
    [
      "an instruction over subheadings",
      ["## Expand each product", "### Easy", "1. 2(x + 1)", "### Hard", "2. x(x + 4)"],
      ["1 | Expand each product 2(x + 1)", "2 | Expand each product x(x + 4)"],
    ],
    [
      "a lesson with numbered topics",
      ["## 1. Halving", "To halve is to divide by 2.", "## 2. Practice", "**Q1.** Halve 18."],
      ["1 | Halve 18."],
    ],
    [
      "parts that repeat their problem's number",
      [
        "## Question 1",
        "A cube has side 2.",
        "### Question 1a",
        "Find its volume.",
        "### Question 1b",
        "Find its area.",
      ],
      ["1a | A cube has side 2. Find its volume.", "1b | A cube has side 2. Find its area."],
    ],
    [
      "checkboxes under answer headings",
      [
        "## Question 1",
        "Halve 18.",
        "### Answer",
        "- [x] 9",
        "- [ ] 8",
        "## Question 2",
        "Double 7.",
        "### Answer",
        "14",
      ],
      ["1 | Halve 18. | 9; 8 | 9", "2 | Double 7. | 14"],
    ],
    [
      "a rule inside a problem",
      ["## Problem 1", "A bag has 3 balls.", "", "---", "", "How many are in 5 bags?"],
      ["1 | A bag has 3 balls. How many are in 5 bags?"],
    ],
    [
      "a problem written in subheadings",
      ["## Exercise 1", "#### A pen costs 3p.", "#### How much do 4 cost?"],
      ["1 | A pen costs 3p. How much do 4 cost?"],
    ],
    ["a topic as the only instruction", ["## Prime factors", "1. 90"], ["1 | Prime factors: 90"]],
    ["a footer after a rule", ["### Problem 1", "Halve 18.", "", "---", "", "Made for class 7B."], ["1 | Halve 18."]],
  ])("reads %s", async (_, lines, expected) => {
    expect(await summarizeLines(lines)).toEqual(expected);
  });
});

test("warns of a numbered problem with no text", async () => {
  expect((await readLines(["1.", "2. Halve 18.", "3."])).warnings).toEqual(["I found no text for problem 1."]);
});

describe("keys", () => {
  const PROBLEMS = ["1. Halve 18.", "2. Double 7.", ""];

  test.each([
    [
      "bold results",
      ["## Answers", "1. Split it into two equal shares of **9**.", "2. Add it to itself to get **14**."],
    ],
    ["a horizontal table", ["## Answers", "| Question | 1 | 2 |", "|-|-|-|", "| Answer | 9 | 14 |"]],
    [
      "a table with explanations",
      ["## Answers", "# | Answer | Explanation", "-|-|-", "1 | 9 | 18 ÷ 2", "2 | 14 | 7 + 7"],
    ],
    ["one line", ["Answers: 1) 9 2) 14"]],
    ["entries labelled with A", ["## Answers", "**A1.** 9", "", "**A2.** 14"]],
    ["a list before numbered notes", ["## Answers", "1. 9", "2. 14", "### Notes", "1. Allow counters."]],
    ["items that are all numbered 1", ["## Answers", "1. 9", "1. 14"]],
    ["another language", ["## Lösungen", "1. 9", "2. 14"]],
    ["values before prose", ["## Answers", "1. 9 - half of each digit pair", "2. 14. Twice means two lots."]],
  ])("pairs an answer section of %s", async (_, lines) => {
    expect(await summarizeLines([...PROBLEMS, ...lines])).toEqual(["1 | Halve 18. | 9", "2 | Double 7. | 14"]);
  });

  test.each([
    ["on the problem's line", ["1. Halve 18. (Answer: 9)"], ["1 | Halve 18. | 9"]],
    ["in bold after an equals sign", ["1. 6 × 7 = **42**"], ["1 | 6 × 7 = | 42"]],
    ["as a bold option", ["1. Which is odd?", "A) 4", "**B) 5**", "C) 6"], ["1 | Which is odd? | 4; 5; 6 | 5"]],
    ["labelled like its question", ["Q1. Halve 18.", "A1. 9"], ["1 | Halve 18. | 9"]],
    [
      "as a letter under unlabelled options",
      ["What is 18 ÷ 2?", "8", "9", "6", "B", "What is 2 × 7?", "14", "9", "5", "A"],
      ["1 | What is 18 ÷ 2? | 8; 9; 6 | 9", "2 | What is 2 × 7? | 14; 9; 5 | 14"],
    ],
    [
      "as a roman numeral",
      ["1. Which is odd?", "(i) 4 (ii) 5 (iii) 6", "Answer: (ii)"],
      ["1 | Which is odd? | 4; 5; 6 | 5"],
    ],
    [
      "in a solution that follows a hint",
      [
        "## Problem 1",
        "Which is odd?",
        "A. 4",
        "B. 5",
        "",
        "**Hint**",
        "",
        "Try 2 × n.",
        "",
        "**Solution**",
        "The correct choice is B.",
      ],
      ["1 | Which is odd? | 4; 5 | 5"],
    ],
    ["after unlabelled working", ["1. How much is 3 × 8?", "n = 3 × 8 = 24"], ["1 | How much is 3 × 8? | 24"]],
    ["at the end of a formula", ["1. Halve 8.", "Solution: $h = 8 ÷ 2 = 4$"], ["1 | Halve 8. | 4"]],
    ["as working", ["1. 3(x + 2)", "= 3x + 3(2)", "= 3x + 6"], ["1 | 3(x + 2) | 3x + 6"]],
    [
      "for each part, after all parts",
      ["1. Halve:", "a) 18", "b) 30", "", "Answer:", "a) 9", "b) 15"],
      ["1a | Halve: 18 | 9", "1b | Halve: 30 | 15"],
    ],
  ])("reads a key %s", async (_, lines, expected) => {
    expect(await summarizeLines(lines)).toEqual(expected);
  });

  test("pairs unnumbered answers in order, with a warning", async () => {
    expect(await readLines([...PROBLEMS, "## Answers", "- 9", "- 14"])).toMatchObject({
      problems: [{ key: "9" }, { key: "14" }],
      warnings: [expect.stringContaining("in order")],
    });
  });

  test.each(["The square roots of nine are **3** and also **-3**.", "The square roots of nine are **3** and also -3."])(
    "takes no key from the solution %j",
    async (solution) => {
      expect(await summarizeLines(["1. Solve x² = 9.", "", `Solution: ${solution}`])).toEqual(["1 | Solve x² = 9."]);
    },
  );
});

describe("lists and tables", () => {
  test.each([
    [
      "bullets that are data",
      ["1. A box has these sizes:", "- length = 5 cm", "- width = 2 cm", "", "Find its base area."],
      ["1 | A box has these sizes: length = 5 cm width = 2 cm Find its base area."],
    ],
    [
      "bullets that are a system",
      ["1. Solve the system:", "- x + y = 9", "- x - y = 1"],
      ["1 | Solve the system: x + y = 9, x - y = 1"],
    ],
    [
      "data before the list",
      ["A jar has 3 red and 5 blue beads.", "", "1. Find P(red).", "2. What is 7 × 80?"],
      ["1 | A jar has 3 red and 5 blue beads. Find P(red).", "2 | What is 7 × 80?"],
    ],
    ["rules that name problems", ["Attempt two of questions 1-3.", "", "1. Halve 18."], ["1 | Halve 18."]],
    [
      "the steps of a worked example",
      ["Worked example", "Solve 2x = 6.", "1. Divide by 2.", "", "Practice", "Problem 1 (2 points). Halve 18."],
      ["1 | Halve 18."],
    ],
    [
      "a table of data with numbered rows",
      ["1. Find the mean.", "", "| No. | Score |", "|-|-|", "| 1 | 3/5 |", "| 2 | 4/5 |"],
      ["1 | Find the mean.\nNo. | Score\n1 | 3/5\n2 | 4/5"],
    ],
    ["a checklist", ["1. Halve 18.", "## Before you finish", "- [ ] I wrote my name"], ["1 | Halve 18."]],
    [
      "two problems in each row",
      ["| # | Sum | Answer | # | Sum | Answer |", "|-|-|-|-|-|-|", "| 1 | 2 + 3 | | 2 | 4 + 4 | |"],
      ["1 | 2 + 3", "2 | 4 + 4"],
    ],
    [
      "French labels",
      ["### Exercice n°1 :", "Calculer :", "- $2 + 3$", "- $4 + 4$"],
      ["1(1) | Calculer : $2 + 3$", "1(2) | Calculer : $4 + 4$"],
    ],
  ])("reads %s", async (_, lines, expected) => {
    expect(await summarizeLines(lines)).toEqual(expected);
  });
});

describe("pictures", () => {
  test.each([
    ["a wiki link", ["![[angle.png]]"]],
    ["a diagram's code", ["```mermaid", "graph TD", "```"]],
    ["a text drawing", ["```", "|\\", "| \\", "|__\\", "```"]],
  ])("flags %s", async (_, lines) => {
    expect((await readLines(["1. Find x.", ...lines])).problems).toMatchObject([
      { question: "Find x.", defect: expect.stringContaining("could not be kept") },
    ]);
  });

  test("keeps a picture that a reference embeds", async () => {
    const definition = `[image1]: <data:image/png;base64,${(await createPng()).toString("base64")}>`;
    expect((await readLines(["1\\. Find x. ![][image1]", "", definition])).problems).toMatchObject([
      { question: "Find x.", picture: expect.any(Uint8Array) },
    ]);
  });
});
