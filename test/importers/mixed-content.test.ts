import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPdf, createWordFile, createWordParagraph, drawPdfText } from "../support/documents.ts";

const readFile = (name, data) => readProblems(course, { name, bytes: Buffer.from(data) });
const summarizeFile = async (name, data) =>
  (await readFile(name, data)).problems.map(({ label, question, choices, key }) =>
    [label, question, choices?.join("; "), key].filter(Boolean).join(" | "),
  );
const PRACTICE = "## Practice\n\n1. Solve 4x = 20.\n2. Find 10% of 90.\n";
const PRACTICE_SUMMARIES = ["1 | Solve 4x = 20.", "2 | Find 10% of 90."];

describe("text around a practice set is left out", () => {
  test.each([
    ["a derivation", `## Method\n\nHalve both sides:\n\n$$2y = 14$$\n\nDivide by 2:\n\n$$y = 7$$\n\n${PRACTICE}`],
    [
      "objectives",
      `## Start\n\nYou will be able to:\n\n1. Solve simple equations.\n2. Find a percentage.\n\n${PRACTICE}`,
    ],
    ["named facts", `## Laws\n\n1. **Product law**: 2² × 2³ = 2⁵\n2. **Zero index**: 7^0 = 1\n\n${PRACTICE}`],
    ["self-checks", `${PRACTICE}\n## Last look\n\n- Did you include units?\n- Have you checked each sign?\n`],
    ["score bands", `${PRACTICE}\n## Scoring\n\n- 1-2 right: move on\n`],
    ["advice for parents", `${PRACTICE}\n## For parents\n\n1. Sit nearby.\n2. Stop after 15 minutes.\n`],
    ["a credit", `${PRACTICE}Adapted from a 1998 textbook.\n`],
  ])("%s", async (_, text) => {
    expect(await summarizeFile("sheet.md", text)).toEqual(PRACTICE_SUMMARIES);
  });

  test.each([
    "## Shapes\n\n1. Name a quadrilateral.\n2. Name a prism.",
    "## Warm-up\n\n- 2x = 12\n- 3x = 12",
    "## Sums\n\n- 14 + 9\n- 31 + 8",
  ])("but earlier problems are kept: %j", async (text) => {
    expect(await summarizeFile("sheet.md", `${text}\n\n${PRACTICE}`)).toHaveLength(4);
  });
});

test.each([
  [
    "a task after a displayed formula",
    "1. Ravi claims that\n\n$$2+3=6$$\n\nExplain the error.\n\n2. Mei wrote\n\n$$4-1=2$$\n\nCorrect it.",
    ["1 | Ravi claims that $$2+3=6$$ Explain the error.", "2 | Mei wrote $$4-1=2$$ Correct it."],
  ],
  [
    "a new instruction before word problems",
    "Solve each equation.\n\n1. 2x = 6\n\nWrite an equation and solve it.\n\n2. Twice a number is 18.",
    ["1 | Solve each equation. 2x = 6", "2 | Write an equation and solve it. Twice a number is 18."],
  ],
  [
    "capitals under a question heading",
    "**Question 1**\n\nA. Round each number:\n\ni) 4.6\n\nii) 7.2\n\nB. Find 3 + 9.",
    ["1A(i) | Round each number: 4.6", "1A(ii) | Round each number: 7.2", "1B | Find 3 + 9."],
  ],
  [
    "true-or-false statements",
    "1. True or false:\na) 4 > 9\nb) 6 < 8",
    ["1a | True or false: 4 > 9", "1b | True or false: 6 < 8"],
  ],
  [
    "bulleted tasks",
    "1. A pen costs 40p.\n- Write a formula for the cost.\n- What do 6 pens cost?",
    ["1(1) | A pen costs 40p. Write a formula for the cost.", "1(2) | A pen costs 40p. What do 6 pens cost?"],
  ],
  ["an unlabelled solved value", "1. Solve 6x = 18\n   > x = 3", ["1 | Solve 6x = 18 | x = 3"]],
  [
    "keys before their reasons",
    "1. Halve 18.\n2. Find the midpoint of (0, 0) and (4, 2).\n\n## Answers\n\n1. **9** — 18/2.\n2. **(2, 1)** — halve 4 and 2.",
    ["1 | Halve 18. | 9", "2 | Find the midpoint of (0, 0) and (4, 2). | (2, 1)"],
  ],
  [
    "lettered rows of answers",
    "1. Halve 18.\n2. Halve 8.\n3. Halve 6.\n\n## Answers\n\nA: 1) 9, 2) 4\nB: 3) 3",
    ["1 | Halve 18. | 9", "2 | Halve 8. | 4", "3 | Halve 6. | 3"],
  ],
])("reads %s", async (_, text, expected) => {
  expect(await summarizeFile("sheet.md", text)).toEqual(expected);
});

test("a labelled bonus problem has no warning", async () => {
  const { problems, warnings } = await readFile("sheet.md", `${PRACTICE}\nBonus: What is 11 × 12?`);
  expect([problems.length, warnings]).toEqual([3, []]);
});

test("Aiken may have mixed-case answer lines", async () => {
  const text = "Double 6\nA. 12\nB. 8\nAnswer: A\nHalve 6\nA) 2\nB) 3\nanswer: b\n";
  expect(await summarizeFile("quiz.txt", text)).toEqual(["1 | Double 6 | 12; 8 | 12", "2 | Halve 6 | 2; 3 | 3"]);
});

test("a LaTeX picture above a list goes to the problems that lack data", async () => {
  const source = String.raw`\includegraphics{shape.png}
    \begin{enumerate}\item Find angle $PQR$. \item What is $5+8$?\end{enumerate}`;
  const { problems } = await readFile("sheet.tex", source);
  expect(problems.map(({ defect }) => defect)).toEqual([expect.stringContaining("shape.png"), undefined]);
});

test("reads the environments of LaTeX's moodle package", async () => {
  const source = String.raw`\begin{quiz}{Week 2}
    \begin{multi}[points=2]{Odd}Which is odd? \item 4 \item* 7\end{multi}
    \begin{numerical}{Third}Find a third of 21. \item[fraction=0] 63 \item 7\end{numerical}
    \begin{truefalse}{Prime}Is 15 prime? \item \item*\end{truefalse}
    \begin{cloze}{Square}A square has side 3. \begin{numerical}Find its area. \item 9\end{numerical}\end{cloze}
    \end{quiz}`;
  expect(await summarizeFile("quiz.tex", source)).toEqual([
    "1 | Which is odd? | 4; 7 | 7",
    "2 | Find a third of 21. | 7",
    "3 | Is 15 prime? | True; False | False",
    "4a | A square has side 3. Find its area. | 9",
  ]);
});

test("a thin shape in a Word file ends the last problem", async () => {
  const rule = '<w:p><w:r><w:drawing><wp:inline><wp:extent cx="635" cy="19050"/></wp:inline></w:drawing></w:r></w:p>';
  const blocks = [createWordParagraph("1. Find 6 × 7."), rule, createWordParagraph("Bring a ruler on Monday.")];
  expect(await summarizeFile("sheet.docx", createWordFile(blocks))).toEqual(["1 | Find 6 × 7."]);
});

test("text left of a PDF's numbers introduces the next problem", async () => {
  const rows = [
    [80, "1. Find 6 + 7."],
    [60, "A jar holds 4 green and 9 white beads."],
    [80, "2. How many beads are there?"],
  ];
  const pdf = createPdf([rows.map(([x, text], index) => drawPdfText(text, x, 700 - 16 * index))]);
  expect(await summarizeFile("sheet.pdf", pdf)).toEqual([
    "1 | Find 6 + 7.",
    "2 | A jar holds 4 green and 9 white beads. How many beads are there?",
  ]);
});

test("typed options may follow an automatic first label", async () => {
  const source = String.raw`\begin{enumerate}\item Which is even?
    \begin{enumerate}\item 3 b) 5 c) 8\end{enumerate}\end{enumerate}`;
  expect(await summarizeFile("sheet.tex", source)).toEqual(["1 | Which is even? | 3; 5; 8"]);
});
