import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPdf, drawPdfText } from "../support/documents.ts";

const tex = String.raw;
const readPdf = (...pages: string[][]) => readProblems(course, { name: "sheet.pdf", bytes: createPdf(pages) });
const readQuestions = async (...pages: string[][]) =>
  (await readPdf(...pages)).problems.map(({ question }) => question);
const drawLine = (x0: number, y0: number, x1: number, y1: number) => `${x0} ${y0} m ${x1} ${y1} l S`;
/** Draws `text` stretched vertically to a height of 30 points. */
const drawTallText = (text: string, x: number, y: number) => `q 1 0 0 2.5 ${x} ${y} cm ${drawPdfText(text, 0, 0)} Q`;

describe("stacked maths", () => {
  test("reads a system in a brace", async () => {
    const page = [
      drawPdfText("1. Solve", 50, 700),
      drawTallText("{", 100, 694),
      drawPdfText("x + y = 9", 106, 707),
      drawPdfText("x - y = 1", 106, 693),
    ];
    expect(await readQuestions(page)).toEqual([tex`Solve \begin{cases} x + y = 9 \\ x - y = 1 \end{cases}`]);
  });

  test("reads a matrix", async () => {
    const cells = ["5", "2", "7", "3"].map((cell, index) =>
      drawPdfText(cell, 106 + 20 * (index % 2), index < 2 ? 707 : 693),
    );
    const page = [
      drawPdfText("1. Invert", 50, 700),
      drawTallText("[", 100, 694),
      ...cells,
      drawTallText("]", 135, 694),
    ];
    expect(await readQuestions(page)).toEqual([tex`Invert \begin{bmatrix} 5 & 2 \\ 7 & 3 \end{bmatrix}`]);
  });

  test("reads the text under lim", async () => {
    const page = [
      drawPdfText("1. Find", 50, 700),
      drawPdfText("lim", 100, 700),
      drawPdfText("x=3", 101, 692, 8),
      drawPdfText("2x", 120, 700),
    ];
    expect(await readQuestions(page)).toEqual([tex`Find \lim_{x=3} 2x`]);
  });

  test("reads a column sum", async () => {
    const page = [
      drawPdfText("1.", 50, 700),
      drawPdfText("61", 90, 700),
      drawPdfText("+ 27", 80, 686),
      drawLine(78, 682, 105, 682),
    ];
    expect(await readQuestions(page)).toEqual(["61 + 27 ="]);
  });
});

describe("rules", () => {
  test("keeps the empty cell of a table", async () => {
    const page = [
      drawPdfText("1. Complete the table.", 50, 700),
      ...["x", "1", "2"].map((cell, index) => drawPdfText(cell, 70 + 40 * index, 670)),
      drawPdfText("y", 70, 650),
      drawPdfText("8", 150, 650),
      ...[60, 100, 140, 180].map((x) => drawLine(x, 685, x, 645)),
    ];
    expect(await readQuestions(page)).toEqual(["Complete the table.\nx | 1 | 2\ny | | 8"]);
  });

  test("reads a blank and an answer box", async () => {
    const page = [
      drawPdfText("1. Half of", 50, 700),
      drawLine(102, 699, 140, 699),
      drawPdfText("is 9.", 144, 700),
      drawPdfText("2. 4 +", 50, 650),
      "86 646 16 16 re S",
      drawPdfText("= 11", 106, 650),
    ];
    expect(await readQuestions(page)).toEqual(["Half of ___ is 9.", "4 + □ = 11"]);
  });

  test("keeps a shaded bar as a picture", async () => {
    const page = [
      drawPdfText("1. What fraction is shaded?", 50, 700),
      "60 660 30 16 re f",
      "60 660 90 16 re S",
      drawLine(120, 660, 120, 676),
    ];
    expect((await readPdf(page)).problems[0]?.picture).toBeInstanceOf(Uint8Array);
  });
});

describe("pages", () => {
  test("reads columns in the order in which they are drawn", async () => {
    const page = [
      drawPdfText("Problem 1. Halve 18.", 50, 700),
      drawPdfText("Problem 2. A tank holds 40 litres and", 50, 640),
      drawPdfText("loses 15. How much is left?", 320, 700),
      drawPdfText("Problem 3. Double 7.", 320, 660),
    ];
    expect(await readQuestions(page)).toEqual([
      "Halve 18.",
      "A tank holds 40 litres and loses 15. How much is left?",
      "Double 7.",
    ]);
  });

  test("removes a footer beside the page number", async () => {
    const page = [drawPdfText("1. Halve 18.", 50, 700), drawPdfText("1", 294, 120), drawPdfText("Unit 6.2", 480, 120)];
    expect(await readQuestions(page)).toEqual(["Halve 18."]);
  });

  test("reads a red number after a problem as its key, with a warning", async () => {
    const { problems } = await readPdf([drawPdfText("1. Halve 18.", 50, 700), "1 0 0 rg", drawPdfText("9", 125, 700)]);
    expect(problems).toMatchObject([
      { question: "Halve 18.", key: "9", warnings: ["I read its coloured text as its answer."] },
    ]);
  });
});

describe("a marked option", () => {
  const question = ["1. What is 6 x 9?", "A. 45", "B. 54", "C. 63"].map((text, index) =>
    drawPdfText(text, 50, 700 - 20 * index),
  );

  test.each([
    ["underlined", drawLine(65, 658, 78, 658)],
    ["highlighted", "q 1 1 0 rg 50 657 28 14 re f Q"],
  ])("is the key if it is %s", async (_, mark) => {
    const { problems } = await readPdf([mark, ...question]);
    expect(problems).toMatchObject([{ choices: ["45", "54", "63"], key: "54" }]);
  });

  test("is not one above a rule across the page", async () => {
    const { problems, warnings } = await readPdf([drawLine(50, 638, 500, 638), ...question]);
    expect(problems).toMatchObject([{ key: undefined }]);
    expect(warnings).toContainEqual(expect.stringContaining("no key for 1 multiple-choice problem"));
  });
});

describe("a ruled table of questions", () => {
  /** Draws `rows` of three cells, each of which has up to two lines. */
  const drawTable = (rows: string[][]) => [
    ...[50, 90, 400, 500].map((x) => drawLine(x, 700, x, 700 - 40 * rows.length)),
    ...[...rows, []].map((_, index) => drawLine(50, 700 - 40 * index, 500, 700 - 40 * index)),
    ...rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) =>
        cell.split("\n").map((text, line) => drawPdfText(text, [54, 94, 404][column], 685 - 40 * row - 14 * line)),
      ),
    ),
  ];
  const header = ["No.", "Question", "Answer"];
  const firstRow = ["1", "A box holds 12 pens.\nHow many are in 3 boxes?", "36"];

  test.each([
    ["on one page", [[header, firstRow, ["2", "Halve 18,\nthen add 1.", "10"]]]],
    [
      "with a repeated header",
      [
        [header, firstRow],
        [header, ["2", "Halve 18, then add 1.", "10"]],
      ],
    ],
    [
      "with a row split by a page break",
      [
        [header, firstRow, ["2", "Halve 18,", "10"]],
        [
          ["", "then add 1.", ""],
          ["3", "What is 6 x 7?", "42"],
        ],
      ],
    ],
  ])("is read %s", async (_, pages) => {
    expect((await readPdf(...pages.map(drawTable))).problems.slice(0, 2)).toMatchObject([
      { question: "A box holds 12 pens. How many are in 3 boxes?", key: "36" },
      { question: "Halve 18, then add 1.", key: "10" },
    ]);
  });

  test("is read if its text nearly touches a rule", async () => {
    const cells = [drawPdfText("10", 75, 645), drawPdfText("Halve 18.", 92, 645), drawPdfText("9", 404, 645)];
    const { problems } = await readPdf([...drawTable([header, []]), ...cells]);
    expect(problems).toMatchObject([{ label: "10", question: "Halve 18.", key: "9" }]);
  });

  test("gives its keys to the problems, as a mark scheme", async () => {
    const { problems } = await readPdf(
      [drawPdfText("1. Work out 6 x 7", 50, 700), drawPdfText("2. Halve 18.", 50, 680)],
      [
        drawPdfText("Mark scheme", 50, 720),
        ...drawTable([
          ["Q", "Working", "Answer"],
          ["1", "6 x 7", "42"],
          ["2", "", "9"],
        ]),
      ],
    );
    expect(problems.map(({ key }) => key)).toEqual(["42", "9"]);
  });
});

test.each([
  ["is the key after a sentence", "1. Name a six-sided shape.", { key: "hexagon" }],
  [
    "has a warning in a sentence",
    "1. The six-sided shape is a",
    { warnings: [expect.stringContaining("has coloured text")] },
  ],
])("a red word %s", async (_, text, expected) => {
  const { problems } = await readPdf([drawPdfText(text, 50, 700), "1 0 0 rg", drawPdfText("hexagon", 195, 700)]);
  expect(problems).toMatchObject([expected]);
});

test("a cell's border that is as wide as its text is no fraction bar", async () => {
  const rules = ["49 694 m 108 694 l S", "49 676 m 49 712 l S", "108 676 m 108 712 l S"];
  const { problems } = await readPdf([drawPdfText("Bronze", 60, 700), drawPdfText("1. Halve 18", 49.5, 682), ...rules]);
  expect(problems).toMatchObject([{ question: "Halve 18" }]);
});
