import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import {
  createPdf,
  createPng,
  createWordFile,
  createWordParagraph,
  createWordPicture,
  createWordRun,
  createZip,
  drawPdfText,
} from "../support/documents.ts";

const readFile = (name, data) => readProblems(course, { name, bytes: Buffer.from(data) });
const summarizeFile = async (name, data) =>
  (await readFile(name, data)).problems.map(({ label, question, choices, key }) =>
    [label, question, choices?.join("; "), key].filter(Boolean).join(" | "),
  );

describe("Word", () => {
  const createMathRun = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  const createTable = (rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${createWordParagraph(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;

  test("keeps automatic numbering, equations, scripts and data tables, and skips deleted text", async () => {
    const fraction = `<m:oMath><m:f><m:num>${createMathRun("1")}</m:num><m:den><m:rad><m:deg/><m:e>${createMathRun("2")}</m:e></m:rad></m:den></m:f></m:oMath>`;
    const file = createWordFile([
      createWordParagraph("Simplify", 0),
      createWordParagraph(fraction, 1),
      createWordParagraph(
        `${createWordRun("x")}${createWordRun("12", '<w:vertAlign w:val="superscript"/>')}<w:del>${createWordRun("9")}</w:del>${createWordRun(" ÷ x")}`,
        1,
      ),
      createWordParagraph("Find the mean score.", 0),
      createTable([
        ["Score", "1", "2"],
        ["Frequency", "4", "5"],
      ]),
    ]);
    expect(await summarizeFile("sheet.docx", file)).toEqual([
      String.raw`1a | Simplify \(\frac{1}{\sqrt{2}}\)`,
      "1b | Simplify x^12 ÷ x",
      "2 | Find the mean score.\nScore | 1 | 2\nFrequency | 4 | 5",
    ]);
  });

  test.each([
    [[["1) 3 + 4", "2) 5 × 6"]], ["1 | 3 + 4", "2 | 5 × 6"]],
    [
      [
        ["1", "Find 10% of 50."],
        ["2", "Find 5% of 60."],
      ],
      ["1 | Find 10% of 50.", "2 | Find 5% of 60."],
    ],
    [
      [
        ["Question", "Answer"],
        ["3 + 4", "7"],
      ],
      ["1 | 3 + 4 | 7"],
    ],
  ])("reads problems laid out in the table %j", async (rows, expected) => {
    expect(await summarizeFile("sheet.docx", createWordFile([createTable(rows)]))).toEqual(expected);
  });

  test("gives a stem's picture to every part, and flags shapes, vector images and MathType", async () => {
    const question = createWordRun("Find x.");
    const blocks = [
      createWordParagraph(createWordRun("Here is a triangle.") + createWordPicture(0), 0),
      createWordParagraph("Find its area.", 1),
      createWordParagraph("Find its perimeter.", 1),
      createWordParagraph(`${question}<w:r><w:drawing><wps:wsp/></w:drawing></w:r>`, 0),
      createWordParagraph(question + createWordPicture(1), 0),
      createWordParagraph(`${question}<w:r><w:object><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>`, 0),
    ];
    const { problems } = await readFile(
      "sheet.docx",
      createWordFile(blocks, [await createPng(), Buffer.from("<svg/>")]),
    );
    expect(
      problems.map(({ picture, defect }) => defect?.match(/shapes|not a PNG|MathType/)?.[0] ?? picture.length > 0),
    ).toEqual([true, true, "shapes", "not a PNG", "MathType"]);
  });
});

describe("PDF", () => {
  test("rebuilds exponents and fractions, and drops running headers", async () => {
    const createPage = (operators) => [drawPdfText("Year 9 homework", 50, 810), ...operators];
    const file = createPdf([
      createPage([
        drawPdfText("1. Expand 3x", 50, 700),
        drawPdfText("2", 120, 705, 8),
        drawPdfText("(x + 1)", 125, 700),
      ]),
      createPage([
        drawPdfText("2. Simplify", 50, 700),
        drawPdfText("6", 115, 707),
        "114 703 m 123 703 l S",
        drawPdfText("8", 115, 692),
      ]),
    ]);
    expect(await summarizeFile("sheet.pdf", file)).toEqual([
      "1 | Expand 3x^2(x + 1)",
      String.raw`2 | Simplify \frac{6}{8}`,
    ]);
  });

  test.each([
    ["across", (index) => [index % 2, Math.floor(index / 2)]],
    ["down", (index) => [Math.floor(index / 2), index % 2]],
  ])("reads two columns that are numbered %s", async (_, getCell) => {
    const operators = [0, 1, 2, 3].flatMap((index) => {
      const [column, row] = getCell(index);
      const [x, y] = [50 + 260 * column, 700 - 80 * row];
      return [
        drawPdfText(`${index + 1}. A pen costs ${index + 5}p. Find the`, x, y),
        drawPdfText(`cost of ${index + 2} pens.`, x + 14, y - 14),
      ];
    });
    expect(await summarizeFile("sheet.pdf", createPdf([operators]))).toEqual(
      [0, 1, 2, 3].map((index) => `${index + 1} | A pen costs ${index + 5}p. Find the cost of ${index + 2} pens.`),
    );
  });

  test("keeps a drawn figure, with its label, as the picture of its problem", async () => {
    const figure = ["70 600 m 170 600 l 70 670 l h S", drawPdfText("4 cm", 105, 587)];
    const { problems } = await readFile(
      "sheet.pdf",
      createPdf([[drawPdfText("1. Find the area.", 50, 700), ...figure, drawPdfText("2. What is 3 + 4?", 50, 540)]]),
    );
    expect(problems).toMatchObject([
      { question: "Find the area.", picture: expect.any(Uint8Array) },
      { picture: undefined },
    ]);
  });
});

describe("LaTeX", () => {
  test("reads the exam class with its macros, choices, keys and solutions, and not its rules", async () => {
    const source = String.raw`\documentclass{exam}\newcommand{\half}[1]{\frac{#1}{2}}
\begin{document}
\begin{enumerate}\item Do not open the exam. \item Calculators are not allowed.\end{enumerate}
\begin{questions}
\question[2] Solve $\half{x} = 4$. % a comment
\begin{solution}[1in] $x = 8$ \end{solution}
\question Pick the prime. \begin{oneparchoices}\choice 4 \CorrectChoice 7\end{oneparchoices}
\question A hat costs \$20. \begin{parts}\part Find 10\% of it. \answerline[\$2] \part Double it. \vspace{2cm}\end{parts}
\end{questions}\end{document}`;
    expect(await summarizeFile("exam.tex", source)).toEqual([
      String.raw`1 | Solve \(\frac{x}{2} = 4\). | \(x = 8\)`,
      "2 | Pick the prime. | 4; 7 | 7",
      "3a | A hat costs $20. Find 10% of it. | $2",
      "3b | A hat costs $20. Double it.",
    ]);
  });

  test("reads problems that the document's own environment and counter number", async () => {
    const source = String.raw`\newcounter{n}\newenvironment{task}[1]{\par\stepcounter{n}\textbf{\arabic{n}.} #1}{\par}
\begin{document}\begin{task}{Find} 10\% of 50.\end{task}\begin{task}{Round} 4.56.\end{task}\end{document}`;
    expect(await summarizeFile("sheet.tex", source)).toEqual(["1 | Find 10% of 50.", "2 | Round 4.56."]);
  });

  test("flags an include and a TikZ picture, and resolves neither", async () => {
    const { problems, warnings } = await readFile(
      "list.tex",
      String.raw`\begin{enumerate}\item Solve \input{package.json} \item Find x. \begin{tikzpicture}\draw (0,0);\end{tikzpicture}\end{enumerate}`,
    );
    expect(problems).toMatchObject([
      { question: "Solve", defect: expect.stringContaining("package.json") },
      { question: "Find x.", defect: expect.stringContaining("drawn in LaTeX") },
    ]);
    expect(warnings[0]).toContain("\\input was not followed");
  });

  test("rejects a macro that expands without bound", async () => {
    await expect(readFile("loop.tex", `\\def\\a{${"\\a text ".repeat(60)}}\\a`)).rejects.toThrow(/macros expand/);
  });
});

test.each([
  [
    "an answer section",
    "## Tips\n1. Write neatly.\n## Problems\n1. 3 * 4 * 5 = \\_\\_\\_\n2. Which is prime?\n   - A) 4\n   - B) 7\n## Answer key\n1. **60** (12 × 5)\n2. B",
    ["1 | 3 * 4 * 5 = | 60", "2 | Which is prime? | 4; 7 | 7"],
  ],
  [
    "task lists",
    "### What is $a_1 + a_2$ if both are 2?\n- [ ] 2\n- [x] 4",
    ["1 | What is $a_1 + a_2$ if both are 2? | 2; 4 | 4"],
  ],
  ["numbered options", "#### 1. What is 15% of 60?\n\n1. 15\n2. 4\n3. 9", ["1 | What is 15% of 60? | 15; 4; 9"]],
  [
    "inline answers",
    "**Q1.** What is 2 + 2?\n\nA. 3\nB. 4\n\n**Correct answer: B**\n\n**Q2.** Is 2<x true for x = 3?\n\nAnswer: yes",
    ["1 | What is 2 + 2? | 3; 4 | 4", "2 | Is 2<x true for x = 3? | yes"],
  ],
  [
    "answer headings",
    "# Sum\nWhat is 1 + 2?\n## Answer\n* 3 {0.5}\n# Product\nWhat is 2 × 3?\n## Answer\n1. 5\n2. 6 #*",
    ["1 | What is 1 + 2? | 3", "2 | What is 2 × 3? | 5; 6 | 6"],
  ],
])("Markdown with %s is read", async (_, source, expected) => {
  expect(await summarizeFile("sheet.md", source)).toEqual(expected);
});

test("plain text gives each instruction to its own problems, joins a wrapped number, and pairs run-on answers", async () => {
  const source =
    "Simplify\n1. 3a + 5a\nWhat is the gradient of each line?\n2. y = 2x\n3. Tom has 3 pens and buys\n9. How many has he?\n4. Find 2 + 2\nAnswers\n1) 8a 2) 2 3) 3 + 9 = 12 4) 4";
  expect(await summarizeFile("sheet.txt", source)).toEqual([
    "1 | Simplify 3a + 5a | 8a",
    "2 | What is the gradient of each line? y = 2x | 2",
    "3 | Tom has 3 pens and buys 9. How many has he? | 12",
    "4 | Find 2 + 2 | 4",
  ]);
});

test("numbered options are nested in a list that has other punctuation", async () => {
  const source = "1. Which is prime?\n(1) 4\t(3) 7\n(2) 6\t(4) 9\n2. Which is odd?\n(1) 2\n(2) 3";
  expect(await summarizeFile("sheet.txt", source)).toEqual([
    "1 | Which is prime? | 4; 6; 7; 9",
    "2 | Which is odd? | 2; 3",
  ]);
});

test("a table that precedes the problems goes to those that refer to it", async () => {
  const source = "| x | 1 | 2 |\n| y | 3 | 5 |\n\n1. Find the gradient from the table.\n2. What is 2 + 2?";
  expect(await summarizeFile("sheet.md", source)).toEqual([
    "1 | x | 1 | 2\ny | 3 | 5\nFind the gradient from the table.",
    "2 | What is 2 + 2?",
  ]);
});

test("a gap in the numbering is reported", async () => {
  expect((await readFile("sheet.txt", "1. 2 + 2\n3. 3 + 3")).warnings).toEqual([expect.stringContaining("skips 2")]);
});

test.each([
  ["sheet.rtf", String.raw`{\rtf1 1. What is 2 + 2?}`, /is a \.rtf file/],
  ["sheet.txt", "<!DOCTYPE html><html><p>1. What is 2 + 2?</p></html>", /is a web page/],
  ["bank.xml", "<bank><q>1. What is 2 + 2?</q></bank>", /root element <bank>/],
  ["sheet.pg", "1. What is 2 + 2?", /is a \.pg file/],
  ["sheet.docx", "1. What is 2 + 2?", /is damaged/],
  ["sheets.zip", createZip({ "a.txt": "1. What is 2 + 2?" }), /zip archive with no QTI/],
  ["long.pdf", createPdf(Array(61).fill([])), /61 pages, and the limit is 60/],
])("%s is refused with its cause", async (name, data, expectedError) => {
  await expect(readFile(name, data)).rejects.toThrow(expectedError);
});
