import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPdf, drawPdfText } from "../support/documents.ts";

const readFile = (name, data) => readProblems(course, { name, bytes: Buffer.from(data) });
const summarizeFile = async (name, data) =>
  (await readFile(name, data)).problems.map(({ label, question, choices, key }) =>
    [label, question, choices?.join("; "), key].filter(Boolean).join(" | "),
  );
const tex = String.raw;

describe("LaTeX", () => {
  test.each([
    [
      "text after a list of parts, which every part needs",
      tex`\begin{questions}\question Evaluate \begin{parts}\part $2n$ \part $n^2$\end{parts} when $n=7$.\end{questions}`,
      [tex`1a | Evaluate when \(n=7\). \(2n\)`, tex`1b | Evaluate when \(n=7\). \(n^2\)`],
    ],
    [
      "text between lists of parts, which only the later parts need",
      tex`\begin{enumerate}\item A square has side 3. \begin{enumerate}\item Find its area.\end{enumerate}
        The side is doubled. \begin{enumerate}[start=2]\item Find the new area.\end{enumerate}\end{enumerate}`,
      ["1a | A square has side 3. Find its area.", "1b | A square has side 3. The side is doubled. Find the new area."],
    ],
    [
      "a problem after the list",
      tex`\begin{enumerate}\item Halve 18.\end{enumerate} Find 10\% of 70.`,
      ["1 | Halve 18.", "– | Find 10% of 70."],
    ],
    [
      "parts outside any list",
      tex`\question{Expand.}{\part{$2(x+1)$} \part{$3(x+4)$}}`,
      [tex`1a | Expand. \(2(x+1)\)`, tex`1b | Expand. \(3(x+4)\)`],
    ],
    [
      "a problem in each row of an alignment",
      tex`\begin{align*} 8+5 &= \\[1in] 9+6 &= \end{align*}`,
      [tex`1 | \(8+5 =\)`, tex`2 | \(9+6 =\)`],
    ],
    [
      "keys inside formulas, in the second of two copies",
      tex`\begin{enumerate}\item $6+\answer{}=8$ \item $7+2=$\end{enumerate}
        \section*{Teacher's copy}\begin{enumerate}\item $6+\answer{2}=8$ \item $7+2=\answer{9}$\end{enumerate}`,
      [tex`1 | \(6+\square =8\) | \(2\)`, tex`2 | \(7+2=\) | \(9\)`],
    ],
    [
      "the options and lengths of an unknown environment",
      tex`\begin{enumerate}\item \begin{panel}[line width=2pt]{0pt}{2em}Halve 18.\end{panel}\end{enumerate}`,
      ["1 | Halve 18."],
    ],
  ])("reads %s", async (_, source, expected) => {
    expect(await summarizeFile("sheet.tex", source)).toEqual(expected);
  });

  test("warns of a paragraph in colour, which may be a solution", async () => {
    const source = `${tex`\begin{enumerate}\item Halve \textcolor{red}{18}. \item Double 7.`}\n\n${tex`\textcolor{red}{It is 14.}\end{enumerate}`}`;
    const { problems } = await readFile("sheet.tex", source);
    expect(problems.map(({ warnings }) => warnings)).toEqual([undefined, [expect.stringContaining("colour")]]);
  });

  test("flags a problem that an undefined macro generates", async () => {
    const { problems, warnings } = await readFile(
      "sheet.tex",
      tex`\banner{Term 2}{Week 3} \begin{enumerate}\item Solve \equationof{2}{9} \item Halve \SI{8}{cm}.\end{enumerate}`,
    );
    expect(problems.map(({ defect }) => defect)).toEqual([expect.stringContaining("\\equationof"), undefined]);
    expect(warnings).toEqual([expect.stringContaining("\\banner")]);
  });
});

describe("Markdown and plain text", () => {
  test.each([
    [
      "a lesson's title",
      "1. Halve 18.\n\n## Lesson 4-2: Solve Equations\n\n1. Double 7.",
      ["1 | Halve 18.", "1 | Double 7."],
    ],
    [
      "labelled fields",
      "### Question 1\n- **Problem:** Which is odd?\n- **Choices:**\n  - A) 4\n  - B) 7\n- **Answer:** B",
      ["1 | Which is odd? | 4; 7 | 7"],
    ],
    ["options labelled with colons", "Which is odd?\nA: 4\nB: 7\nC: 8\nAnswer: B", ["1 | Which is odd? | 4; 7; 8 | 7"]],
    ["question and answer pairs", "Q: What is 6 + 7?\nA: 13", ["1 | What is 6 + 7? | 13"]],
    [
      "unspaced options under unnumbered problems",
      "3 + 9\nA)12 B)11 C)6\n8 + 8\nA)0 B)16 C)64",
      ["1 | 3 + 9 | 12; 11; 6", "2 | 8 + 8 | 0; 16; 64"],
    ],
    [
      "a solution's numbered steps",
      '1. Solve 2x + 1 = 9.\n\n??? note "Solution"\n1. Subtract 1.\n2. Divide by 2.\n\n2. Halve 18.',
      ["1 | Solve 2x + 1 = 9.", "2 | Halve 18."],
    ],
    [
      "an answer section after each set of problems",
      "# Halving\n1. Halve 18.\n<details><summary>Answers</summary>\n\n1. 9\n</details>\n\n# Doubling\n1. Double 7.\n# Answers\n1. 14",
      ["1 | Halve 18. | 9", "1 | Double 7. | 14"],
    ],
    ["problems on one line", "1) Halve 18. 4) Double 7.", ["1 | Halve 18.", "4 | Double 7."]],
    ["a system on two lines", "1. Solve\na + b = 9\na - b = 1", ["1 | Solve a + b = 9, a - b = 1"]],
    ["a calculation as the answer", "1. Find 2³ + 1.\nAnswer: 2³ + 1 = 8 + 1 = 9", ["1 | Find 2³ + 1. | 9"]],
    [
      "answers with explanations",
      "1. Evaluate 5²\n2. Double 7.\n\n## Answers\n\n1. 5² = 5 × 5 = 25\n- Check that 25 ÷ 5 = 5.\n2. 14",
      ["1 | Evaluate 5² | 25", "2 | Double 7. | 14"],
    ],
    [
      "a table of answers with no borders",
      "1. Halve 18.\n2. Double 7.\n\nAnswer key\nQuestion Answer\n1 9\n2 14",
      ["1 | Halve 18. | 9", "2 | Double 7. | 14"],
    ],
  ])("reads %s", async (_, source, expected) => {
    expect(await summarizeFile("sheet.md", source)).toEqual(expected);
  });

  test("warns if the numbering restarts with no heading", async () => {
    const { warnings } = await readFile("sheet.txt", "1. Expand these.\n1. 2(x + 1)\n2. 3(x + 4)\n2. Halve 18.");
    expect(warnings).toEqual([expect.stringContaining("restarts")]);
  });
});

describe("PDF", () => {
  test("separates sections of two columns, and drops headings and a high page number", async () => {
    const drawSection = (title, y, texts) => [
      drawPdfText(title, 50, y, 16),
      drawPdfText(`1. ${texts[0]}`, 50, y - 24),
      drawPdfText(`2. ${texts[1]}`, 50, y - 44),
      drawPdfText(`3. ${texts[2]}`, 310, y - 24),
    ];
    const file = createPdf([
      [
        ...drawSection("Sums", 700, ["1 + 2", "3 + 4", "5 + 6"]),
        ...drawSection("Products", 630, ["2 * 7", "3 * 8", "4 * 9"]),
        drawPdfText("1 of 1", 283, 140),
      ],
    ]);
    expect(await summarizeFile("sheet.pdf", file)).toEqual([
      "1 | 1 + 2",
      "2 | 3 + 4",
      "3 | 5 + 6",
      "1 | 2 * 7",
      "2 | 3 * 8",
      "3 | 4 * 9",
    ]);
  });
});

describe("tables", () => {
  test.each([
    ["a plural key heading", "No,Question,Answers\n1,Halve 18.,9", "1 | Halve 18. | 9"],
    ["named difficulty levels", "Question,Answer,Difficulty\nHalve 18.,9,Easy", "1 | Halve 18. | 9"],
    [
      "a question with no Latin letter or digit",
      "Вопрос,Ответ\nСколько углов у квадрата?,4",
      "1 | Сколько углов у квадрата? | 4",
    ],
  ])("reads %s", async (_, source, expected) => {
    expect(await summarizeFile("bank.csv", source)).toEqual([expected]);
  });

  test("names a column that it does not read", async () => {
    const { leftOut } = await readFile("bank.csv", 'question,decoys,key\nHalve 18.,"8, 36",9');
    expect(leftOut).toEqual([expect.stringContaining("Column decoys")]);
  });

  test("does not read a column of marks as keys", async () => {
    expect(await summarizeFile("marks.csv", "name,question,correct\nAna,Halve 18.,yes")).toEqual(["1 | Halve 18."]);
  });

  test("warns of a key that is none of the choices", async () => {
    const { problems } = await readFile("bank.jsonl", '{"question":"Halve 18.","choices":["9","36"],"key":"90"}');
    expect(problems[0].warnings).toEqual(["Its key, 90, is not one of its choices."]);
  });
});

test("a space before a number's dot is a marker, and a bare link is no problem", async () => {
  const text = "Write each as a decimal.\n\n4 . 35%\n\n5 . 8%\n\n## More\n\n* https://example.org/a?level=2\n";
  expect(await summarizeFile("sheet.md", text)).toEqual([
    "4 | Write each as a decimal. 35%",
    "5 | Write each as a decimal. 8%",
  ]);
});
