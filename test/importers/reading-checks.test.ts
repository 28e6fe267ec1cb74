import { describe, expect, test } from "vitest";
import { mergeCompositeSymbols } from "../../src/importers/problems/pdf/composite-symbols.ts";
import { groupRows, joinSpans } from "../../src/importers/problems/pdf/rows.ts";
import { mergeStackedMath } from "../../src/importers/problems/pdf/stacked-math.ts";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPdf, drawPdfText } from "../support/documents.ts";

const readFile = (name, data) => readProblems(course, { name, bytes: Buffer.from(data) });
const summarizeFile = async (name, data) =>
  (await readFile(name, data)).problems.map(({ label, question, key }) =>
    [label, question, key].filter(Boolean).join(" | "),
  );
const SHEET = "1. Find 10% of 70.\n2. Solve 2x = 8.\n3. What is 6 × 9?\n";

describe("a likely misreading has a warning", () => {
  test.each([
    ["far longer", `4. Find 3 + 4. ${"The sum is needed again later on. ".repeat(20)}`],
    ["ask nothing", "4. A square has four equal sides."],
    ["own solution", "4. Solve 3x = 9.\nDivide by 3. Therefore x = 3."],
    ["did not separate", "4. Expand a)2(x+1) c)4(x+1) b)3(x+1)"],
    ["repeats an earlier part", "4. Expand.\na) 2(x+1)\nb) 3(x+1)\na) 2x+2\nb) 3x+3"],
  ])("%s", async (warning, text) => {
    const { problems } = await readFile("sheet.txt", SHEET + text);
    expect(problems.flatMap(({ warnings = [] }) => warnings)).toEqual([expect.stringContaining(warning)]);
  });

  test("most of the text is in no problem", async () => {
    const { warnings } = await readFile(
      "sheet.txt",
      "These notes are about percentages and more.\n\n".repeat(20) + SHEET,
    );
    expect(warnings).toEqual([expect.stringContaining("% of the text is in no problem")]);
  });
});

test.each([
  [
    "a worked example",
    "## Example\nSolve 3x = 9.\n1. Divide by 3.\n2. Therefore x = 3.\n## Practice\n1. Solve 2x = 8.",
    ["1 | Solve 2x = 8."],
  ],
  [
    "an example with no working",
    "## Examples\n1. Solve 3x = 9.\n## Practice\n2. Solve 2x = 8.",
    ["1 | Solve 3x = 9.", "2 | Solve 2x = 8."],
  ],
  [
    "a fold with a key and steps",
    "1. Solve 2x = 8.\n<details><summary>Answer</summary>\n\nx = 4.\n\n1. Divide by 2.\n</details>",
    ["1 | Solve 2x = 8. | x = 4"],
  ],
  [
    "one answer line for all parts",
    "1. Simplify.\na) 2n + n\nb) 5n - n\n\nAnswer: (a) 3n, (b) 4n",
    ["1a | Simplify. 2n + n | 3n", "1b | Simplify. 5n - n | 4n"],
  ],
  [
    "a first part on a bold number's line",
    "**1.** (a) Find 3 + 4.\n(b) Find 5 + 6.",
    ["1a | Find 3 + 4.", "1b | Find 5 + 6."],
  ],
  ["program code", "1. Find 3 + 4.\n```python\nprint(3 + 4)\n```", ["1 | Find 3 + 4."]],
])("Markdown with %s", async (_, text, expected) => {
  expect(await summarizeFile("sheet.md", text)).toEqual(expected);
});

describe("PDF indentation", () => {
  const createPage = (rows) => createPdf([rows.map(([x, text], index) => drawPdfText(text, x, 700 - 16 * index))]);

  test("nests an indented numbered list", async () => {
    const pdf = createPage([
      [60, "1. Expand each product."],
      [84, "1. 2(x + 1)"],
      [84, "2. 3(x + 4)"],
      [60, "2. Find 10% of 70."],
    ]);
    expect(await summarizeFile("sheet.pdf", pdf)).toEqual([
      "1(1) | Expand each product. 2(x + 1)",
      "1(2) | Expand each product. 3(x + 4)",
      "2 | Find 10% of 70.",
    ]);
  });

  test("gives outdented text to the later parts", async () => {
    const pdf = createPage([
      [60, "1. A square has side 3."],
      [80, "(a) Find its area."],
      [78, "The side is now 6."],
      [80, "(b) Find the new area."],
    ]);
    expect(await summarizeFile("sheet.pdf", pdf)).toEqual([
      "1a | A square has side 3. Find its area.",
      "1b | A square has side 3. The side is now 6. Find the new area.",
    ]);
  });
});

describe("PDF maths", () => {
  const createSpan = (text, left, right, baseline, fontSize = 10) => ({ text, left, right, baseline, fontSize });

  test("a bracket stays on its own row, above a close row", async () => {
    const pdf = createPdf([
      [
        drawPdfText("1. Expand 3", 60, 700),
        "BT /F1 11.9 Tf 130 700 Td (\\() Tj ET",
        drawPdfText("n + 4)", 134.1, 700),
        drawPdfText("2. Find a tenth of 70 and halve it.", 60, 686),
      ],
    ]);
    expect(await summarizeFile("sheet.pdf", pdf)).toEqual([
      "1 | Expand 3 (n + 4)",
      "2 | Find a tenth of 70 and halve it.",
    ]);
  });

  test("a run of text is split where a radical's bar ends", () => {
    const { spans } = mergeStackedMath({
      width: 600,
      height: 800,
      spans: [createSpan("√", 100, 108, 92), createSpan("144 = 3", 108, 141, 100)],
      graphics: [{ kind: "rule", left: 108, right: 123, top: 91.8, bottom: 92.2 }],
    });
    expect(joinSpans(groupRows(spans)[0].spans)).toBe("\\sqrt{144} = 3");
  });

  test("a bar over a decimal's digits is an overline", () => {
    const { spans } = mergeStackedMath({
      width: 600,
      height: 800,
      spans: [createSpan("0.", 92, 100, 100), createSpan("45 as a fraction", 100, 165, 100)],
      graphics: [{ kind: "rule", left: 100, right: 110, top: 92, bottom: 92.4 }],
    });
    expect(joinSpans(groupRows(spans)[0].spans)).toBe("0.\\overline{45} as a fraction");
  });

  test.each([
    ["≠ 3", [createSpan("\u0338", 100, 100, 100), createSpan("= 3", 100, 115, 100)]],
    ["≅", [createSpan("∼", 100, 108, 97), createSpan("=", 100, 108, 100)]],
    [
      "\\overrightarrow{MN}",
      [createSpan("−", 100, 108, 93), createSpan("→", 105, 115, 93), createSpan("MN", 100, 115, 100)],
    ],
  ])("overlapping glyphs are read as %s", (text, spans) => {
    expect(mergeCompositeSymbols(spans)).toMatchObject([{ text }]);
  });

  test("an exponent keeps its own exponent", () => {
    const spans = [
      createSpan("3", 100, 105, 100),
      createSpan("n", 105, 109, 96, 7),
      createSpan("2", 109, 112, 93.5, 5),
    ];
    expect(joinSpans(spans)).toBe("3^{n^2}");
  });

  test("an unpaired bracket has a warning", async () => {
    const { problems } = await readFile("sheet.pdf", createPdf([[drawPdfText("1. Expand 3(n + 4", 60, 700)]]));
    expect(problems[0].warnings).toEqual([expect.stringContaining("may be misread")]);
  });
});

test("a verb between a problem's givens and its bullets makes them parts", async () => {
  expect(await summarizeFile("sheet.md", "1. Let $g(t)=5t$\n\nFind:\n\n- $g(1)$\n- $g(4)$")).toEqual([
    "1(1) | Let $g(t)=5t$ Find: $g(1)$",
    "1(2) | Let $g(t)=5t$ Find: $g(4)$",
  ]);
});

test("LaTeX macros with a number are layout, or else flag their problem", async () => {
  const source = String.raw`\begin{enumerate}\item Halve 8. \answerlines{3} \item Solve \randomequation{2}\end{enumerate}`;
  expect((await readFile("sheet.tex", source)).problems).toMatchObject([
    { question: "Halve 8.", defect: undefined },
    { defect: expect.stringContaining("randomequation") },
  ]);
});
