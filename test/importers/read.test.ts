import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { type ReadOptions, readAllRecords } from "../../src/importers/read.ts";
import type { RecordField } from "../../src/importers/record.ts";
import { UserError } from "../../src/shared/user-error.ts";
import { course } from "../support/course.ts";

const parseRecords = (content: string | Uint8Array, requiredFields: RecordField[] = [], options?: ReadOptions) =>
  readAllRecords(course, { name: "marks", bytes: Buffer.from(content) }, requiredFields, options);

const createWorkbook = (rows: (string | number | boolean | Date | null)[][]) =>
  writeWorkbook(rows, { dateFormat: "d-mmm" }).toBuffer();

describe("a records file", () => {
  const record = {
    student: "7",
    concepts: ["greatest-common-divisor", "custom:Bearings"],
    difficulty: 0.35,
    correct: true,
  };

  it.each([
    ["JSON Lines", '\n{"student":7,"concepts":["HCF","Bearings"],"difficulty":0.35,"correct":1,"room":"B"}', 2],
    ["plain CSV", "student,concepts,difficulty,correct\n7,HCF|Bearings,0.35,true\n", 2],
    [
      "a European export",
      "\uFEFFsep=;\r\nStudent ID; Concepts ;DIFFICULTY;Correct\r\n7;hcf | Bearings;0,35;TRUE\r\n",
      3,
    ],
    [
      "tabs under a title",
      "Year 9, set 2\n\nstudent\tnote\tconcepts\tdifficulty\tcorrect\n\t\t\n7\t\tHCF|Bearings\t35%\tyes",
      5,
    ],
    ["a data frame's export", `,student,concepts,difficulty,correct\n0,7,"['HCF', 'Bearings']",.35,1.0`, 2],
  ])("parses to the same record from %s", async (_, content, line) => {
    expect(await parseRecords(content, ["student", "correct"])).toEqual([{ ...record, line }]);
  });

  it("parses to the same record from a workbook", async () => {
    const header = ["Student", "Concepts", "Difficulty", "Correct", "Date", "Key"];
    const day = new Date("2026-03-04");
    const bytes = await createWorkbook([["Marks"], [null], header, [7, "HCF|Bearings", 0.35, true, day, 0.1 + 0.2]]);
    expect(await parseRecords(bytes)).toEqual([{ ...record, at: day.getTime(), key: "0.3", line: 4 }]);
  });

  it("preserves a workbook's percentage format", async () => {
    const row = [
      { value: 0.35, format: "0%" },
      { value: 0.07, format: "0.0%" },
      { value: 0.5, format: "0.00" },
    ];
    const bytes = await writeWorkbook([["difficulty", "key", "answer"], row]).toBuffer();
    expect(await parseRecords(bytes)).toEqual([{ line: 2, difficulty: 0.35, key: "7%", answer: "0.5" }]);
  });

  it("parses a data frame's 7.0 as the id 7, and its NaN as blank", async () => {
    expect(await parseRecords("student,difficulty,at\n7.0,NaN,n/a")).toEqual([{ line: 2, student: "7" }]);
  });

  it("distinguishes empty from unspecified concepts, and accepts a note with no answer", async () => {
    const content = '{"concepts":[],"note":"lost","errors":[{"type":"Missing concept"}]}\n{"concepts":null,"answer":4}';
    expect(await parseRecords(content, ["answer"])).toEqual([
      { line: 1, concepts: [], answer: "", note: "lost", errors: [{ type: "missing-concept" }] },
      { line: 2, answer: "4" },
    ]);
  });

  it("round-trips any working with any delimiter", async () => {
    const work = fc.array(fc.constantFrom(..."x1 ,;|\t\n\"'é")).map((characters) => `2${characters.join("")}`);
    const roundTrip = fc.asyncProperty(
      fc.array(work),
      fc.constantFrom(",", ";", "\t"),
      async (workTexts, delimiter) => {
        const content = stringify([["student", "work"], ...workTexts.map((text) => ["a", text])], { delimiter });
        expect((await parseRecords(content)).map((row) => row.work)).toEqual(workTexts);
      },
    );
    await fc.assert(roundTrip, { seed: 1 });
  });

  it("parses or throws UserError for any content", async () => {
    const prefixArbitrary = fc.constantFrom("", "student,at,errors,concepts\n", '{"at":', "PK\x03\x04");
    const property = fc.asyncProperty(prefixArbitrary, fc.string(), async (prefix, suffix) => {
      expect(await parseRecords(prefix + suffix).catch((error) => error instanceof UserError && [])).toBeInstanceOf(
        Array,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("a date", () => {
  const parseDates = async (dates: string[], zone?: string) =>
    (await parseRecords(`student;at\n${dates.map((date) => `a;${date}`).join("\n")}`, ["at"], { zone })).map(
      ({ at }) => at,
    );

  it.each([
    "2026-03-14T15:30:00.000Z",
    "2026-03-14T21:00+05:30",
    "2026/3/14 15:30",
    "14.03.2026 15:30",
    "3/14/26 3:30 PM",
    "Sat, 14 Mar 2026 10:30:00 -0500",
    "March 14th, 2026 at 3:30pm",
    "1773502200",
    "1773502200000",
    "46095.6458333333",
  ])("is parsed from %s", async (date) => {
    expect(await parseDates([date])).toEqual([Date.UTC(2026, 2, 14, 15, 30)]);
  });

  it("uses the zone option when it has no offset", async () => {
    expect(await parseDates(["2026-07-01 09:00"], "Europe/London")).toEqual([Date.UTC(2026, 6, 1, 8)]);
  });

  it("infers day and month order from the file's other dates, or is rejected", async () => {
    expect((await parseDates(["01/02/2026", "25/02/2026"]))[0]).toBe(Date.UTC(2026, 1, 1));
    expect((await parseDates(["01/02/2026", "02/25/2026"]))[0]).toBe(Date.UTC(2026, 0, 2));
    await expect(parseDates(["01/02/2026"])).rejects.toThrow('line 2: at "01/02/2026" could have the day or the month');
    await expect(parseDates(["01/02/2026", "25/02/2026", "02/25/2026"])).rejects.toThrow("line 2");
    await expect(parseDates(["2026-02-30"])).rejects.toThrow("must be a date");
  });
});

describe("a validation error", () => {
  it("lists every invalid row by line number", async () => {
    const content = 'student,work,correct\na,"one\r\ntwo",1\nb,,maybe\n\n,,0\nc,1,5,1\n';
    await expect(parseRecords(content, ["student"])).rejects.toMatchObject({
      rows: [/^line 4: correct "maybe"/, /^line 6: it has no student/, /^line 7: .*more cells/].map((row) =>
        expect.stringMatching(row),
      ),
    });
  });

  it("is not caused by a field that the command does not use", async () => {
    expect(await parseRecords("question,at\nWhy?,soon", ["question"], { optionalFields: [] })).toEqual([
      { line: 2, question: "Why?" },
    ]);
  });

  it.each([
    ["who,mark\na,1", "no header row"],
    ["problem,correct\na,1", "no column for student"],
    ["student,Student\na,b", 'two columns are headed "student"'],
    ['student,work\na,1\nb,"open\nc,2', "line 3: a quote"],
    ['student,work\na,"open\nb,1\nc,"shut"', "line 2: a quote"],
    [`student,work\na,1\nb,${"1".repeat(2e6)}`, "line 3: a quote opens here and is not closed, or the row is far"],
    ['[\n{"student":"a"},\n]', "is not valid JSON"],
    [`student,key\n${"\n".repeat(21_000)}`, "nearly all empty lines"],
    [`student,key\n${",".repeat(2e6)}`, "far too long"],
    ["student,key\na,4-Mar", "turned into a date"],
    ["student,key\n1.23457E+17,4", "lost its last digits"],
    ['{"student":"a"}\n{"student":', "line 2: it is not a JSON object"],
    [`{"student":"${"a".repeat(2e6)}"}`, "longer than 1,000,000"],
    [Buffer.from("student\nZoë", "latin1"), "CSV UTF-8"],
  ])("names the cause for invalid file %#", async (content, expectedError) => {
    await expect(parseRecords(content, ["student"])).rejects.toThrow(expectedError);
  });

  it("is thrown for a workbook whose fraction was converted to a date", async () => {
    await expect(parseRecords(await createWorkbook([["key"], [new Date("2026-03-04")]]))).rejects.toThrow(
      "line 2: key was turned",
    );
  });

  it("is thrown for a zip bomb, and for a small workbook with an oversized cell range", async () => {
    const zipEntries = unzipSync(await createWorkbook([["student"], ["a"]]));
    const zipWithSheet = (sheet: Uint8Array) =>
      zipSync({ ...zipEntries, "xl/worksheets/sheet1.xml": sheet }, { level: 1 });
    const distantCellXml =
      '<worksheet><sheetData><row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData></worksheet>';
    await expect(parseRecords(zipWithSheet(strToU8(distantCellXml)))).rejects.toThrow("spans more than");
    const padding = zipSync({ "padding.xml": new Uint8Array(1024 * 1024) });
    await expect(parseRecords(Buffer.concat(Array(101).fill(padding)))).rejects.toThrow("unpacks to more than 100 MB");
  });
});
