// Uploads at and past the limits of docs/formats.md.

import { stringify } from "csv-stringify/sync";
import { strToU8, unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import writeWorkbook from "write-excel-file/node";
import { BYTES_PER_MB } from "../../src/shared/bytes.ts";
import { generateOrdinaryText, HOSTILE_TEXTS } from "./texts.ts";

const textGenerators = Object.values(HOSTILE_TEXTS);
const generateHostileText = (index: number, length: number) => textGenerators[index % textGenerators.length]?.(length);

const createCsv = (name: string, rowCount: number, createRow: (index: number) => object) => ({
  name: `${name}.csv`,
  data: stringify(
    Array.from({ length: rowCount }, (_, index) => createRow(index)),
    { header: true },
  ),
});

const workbookParts = unzipSync(await writeWorkbook([["question"], ["What is 2 + 2?"]]).toBuffer());
function createWorkbook(name: string, extraRows: string) {
  const sheetPath = "xl/worksheets/sheet1.xml";
  const sheet = Buffer.from(workbookParts[sheetPath] ?? [])
    .toString()
    .replace("</sheetData>", `${extraRows}</sheetData>`);
  return { name: `${name}.xlsx`, data: zipSync({ ...workbookParts, [sheetPath]: strToU8(sheet) }) };
}

/** Every command that takes a file gets these. */
export const MALFORMED_FILES = [
  createWorkbook(
    "formatted-empty-rows",
    Array.from({ length: 150_000 }, (_, n) => `<row r="${n + 3}" s="1"/>`).join(""),
  ),
  createWorkbook("distant-cell", '<row r="1048576"><c r="I1048576"><v>1</v></c></row>'),
  createWorkbook(
    "34-MB-unpacked",
    Array.from({ length: 900_000 }, (_, n) => `<row r="${n + 3}"><c r="A${n + 3}"/></row>`).join(""),
  ),
  createWorkbook("120-MB-unpacked", " ".repeat(120 * BYTES_PER_MB)),
  createCsv("huge-cells", 2, (n) => ({ student: "s", question: `${n}+`.repeat(200_000), key: 1, correct: 0 })),
  { name: "empty-lines.csv", data: `student,question${"\n".repeat(BYTES_PER_MB - 20)}` },
  { name: "nested.jsonl", data: '{"a":'.repeat(190_000) },
  { name: "nested.yaml", data: "[".repeat(BYTES_PER_MB - 1) },
  { name: "26-MB.csv", data: "a".repeat(26 * BYTES_PER_MB) },
];

export const createWorksheet = () =>
  createCsv("100-problems", 100, (n) => ({ question: generateHostileText(n, 2000) }));

export const createProblemFile = (name: string, rowCount: number) =>
  createCsv(name, rowCount, (n) => ({
    question: `${name} ${n}: ${generateHostileText(n, 1400)}`,
    key: n,
    solution: generateOrdinaryText(500),
    concepts: "Area Calculation",
  }));

/** Each template meets `require` about once in 1,500 draws, which is near the limit on work per draw. */
export const createTemplateFile = (name: string, templateCount: number) => ({
  name: `${name}.yaml`,
  data: JSON.stringify(
    Array.from({ length: templateCount }, (_, n) => ({
      id: `${name}-${n}`,
      concepts: ["Basic Math Operations"],
      difficulty: 0.1,
      draw: { a: { from: 1001, to: 901_000 }, b: { from: 11, to: 40 } },
      require: ["mod(a, 1500) == 7"],
      question: `Box ${n}: what is {a} + {b}?`,
      key: "{a + b}",
      solution: ["{a} + {b} = {a + b}"],
      hints: ["Start with the tens.", "Add place by place.", "Now add the units."],
    })),
  ),
});

export const createAttemptFile = (name: string, rowCount: number) =>
  createCsv(name, rowCount, (n) => ({
    student: `${name}${n % 1000}`,
    question: `Find ${n % 90}% of ${(n % 50) * 20 + 20}, and show how you did it.`,
    correct: n % 3 ? 1 : 0,
  }));

/** Every field is at its length limit. */
export const createLongAttemptFile = (studentId: string, rowCount: number) =>
  createCsv("longest-fields", rowCount, (n) => ({
    student: studentId,
    question: `${n} ${generateHostileText(n, 9990)}`,
    concepts: "Area Calculation",
    key: generateHostileText(n, 1000),
    answer: generateHostileText(n + 1, 1000),
    solution: generateHostileText(n, 10_000),
    work: generateHostileText(n, 10_000),
    correct: 0,
  }));

const noise = { type: "gaussian", mean: 128, sigma: 30 } as const;
const noisyImage = sharp({ create: { width: 4000, height: 3000, channels: 3, background: "white", noise } });
export const PHOTO = {
  name: "10-MB.jpg",
  data: Buffer.concat([await noisyImage.jpeg({ quality: 90 }).toBuffer()], 10 * BYTES_PER_MB),
};
