import { stringify } from "csv-stringify/sync";
import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { openAttemptFile } from "../../src/features/corrections/import/read-file-task.ts";
import { readClassList } from "../../src/importers/results/class-list.ts";
import { course } from "../support/course.ts";

/** Rows whose cells are separated by "|". */
const parseRows = (text: string) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.split("|").map((cell) => cell.trim()));
const createCsv = (text: string, delimiter = ",") => stringify(parseRows(text), { delimiter });
const convertToCell = (text: string) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text || null);
const createWorkbook = (sheets: Record<string, string>) =>
  writeWorkbook(
    Object.entries(sheets).map(([sheet, text]) => ({
      sheet,
      data: parseRows(text).map((cells) => cells.map(convertToCell)),
    })),
  ).toBuffer();

async function readResults(content: string | Uint8Array, options = {}) {
  const file = await openAttemptFile(course, { name: "results", bytes: Buffer.from(content) }, options);
  const entries = await Array.fromAsync(file.readMarkedRecords());
  const marksByStudent = Object.groupBy(entries, ({ record }) => record.student);
  const formatMark = ({ row }) => ({ true: "1", false: "0", null: "?" })[row.correct];
  const summary = file.summarize();
  return {
    ...summary,
    records: entries.map(({ record }) => record),
    marks: Object.entries(marksByStudent)
      .map(([student, marks]) => `${student} ${marks.map(formatMark).join("")}`)
      .join(", "),
    notes: [...summary.warnings, ...summary.omissions].join("\n"),
  };
}

const GOOGLE_QUIZ = `
  Timestamp|Total score|Full name|Full name [Score]|Full name [Feedback]|1. What is 6 × 9?|1. What is 6 × 9? [Score]|1. What is 6 × 9? [Feedback]|Find the mean|Find the mean [Score]|Find the mean [Feedback]|Any thoughts?|Any thoughts? [Score]|Any thoughts? [Feedback]
  2026/03/14 9:05:00 AM GMT+1|3.00 / 3|Ana Ruiz|-- / 0||54|1.00 / 1||7|2.00 / 2||no|-- / 0|
  2026/03/14 9:06:00 AM GMT+1|1.00 / 3|Ben Li|-- / 0||45|0.00 / 1|Check|6|1.00 / 2|||-- / 0|`;
const KAHOOT_RAW = `
  Question Number|Question|Answer 1|Answer 2|Answer 3|Answer 4|Correct Answers|Time Allotted to Answer (seconds)|Player|Answer|Correct / Incorrect|Correct|Incorrect|Score (points)
  1 Quiz|What is&nbsp;<b>3</b><sup>2</sup>?|6|9|-|-|9|20|Ana Ruiz|9|Correct|1|0|950
  1 Quiz|What is&nbsp;<b>3</b><sup>2</sup>?|6|9|-|-|9|20|Ben Li||Incorrect|0|1|0
  2 Poll|Ready?|Yes|No|||  |20|Ana Ruiz|Yes|Incorrect|0|1|0
  3 Quiz|Which is even?|2|3|4|5|2, 4|20|Ana Ruiz|4|Correct|1|0|0
  3 Quiz|Which is even?|2|3|4|5|2, 4|20|Ben Li|3|Incorrect|0|1|0`;
const KAHOOT_SUMMARY = `
  Squares
  Rank|Player|Total Score (points)|Q1|What is 3 × 3?|Q2|Which is even?
  1|Ana Ruiz|1850|950|9|900|4
  2|Ben Li|0|0|6|0|3`;

/** Each holds Ana Ruiz's two right answers, and Ben Li's two wrong ones. */
const FILES = [
  ["Google Forms export", "a quiz's download", GOOGLE_QUIZ],
  [
    "Google Forms export",
    "a download with columns moved",
    "Name|Area|HCF|Area [Score]|HCF [Score]\nAna Ruiz|7|3|1 / 1|1 / 1\nBen Li|6|9|0 / 1|0 / 1",
  ],
  [
    "Google Forms export",
    "a Spanish download",
    `
    Marca temporal|Puntuación total|Nombre y apellidos|¿6 × 9?|¿6 × 9? [Puntuación]|¿6 × 9? [Comentarios]|Área|Área [Puntuación]|Área [Comentarios]
    2026/03/14 9:05:00 a. m. GMT-5|2,00 / 2|Ana Ruiz|54|1,00 / 1||7|1,00 / 1|
    2026/03/14 9:06:00 a. m. GMT-5|0,00 / 2|Ben Li|45|0,00 / 1||6|0,00 / 1|`,
  ],
  [
    "Google Forms export",
    "a response sheet that the solver marks",
    `
    Timestamp|Email Address|First name|Last name|Class period|What is 6 × 9?|Solve 2x + 1 = 7
    3/14/2026 9:05:00|a@example.com|Ana|Ruiz|2|54|3
    3/14/2026 9:06:00|b@example.com|Ben|Li|2|45|4`,
  ],
  [
    "Google Forms export",
    "a response sheet whose totals give the keys",
    `
    Timestamp|Score|Name|Which shape is shown?|Q2
    3/14/2026 9:05:00|2 / 2|Ana Ruiz|Kite|B
    3/14/2026 9:06:00|0 / 2|Ben Li|Rhombus|C`,
  ],
  [
    "Microsoft Forms export",
    "an anonymous quiz that asks for the name",
    `
    ID|Start time|Completion time|Email|Name|Total points|Quiz feedback|Your name|Points - Your name|Feedback - Your name|6 × 9 =|Points - 6 × 9 =|Feedback - 6 × 9 =|Find the mean|Points - Find the mean|Feedback - Find the mean
    1|3/14/26 9:00:00|3/14/26 9:05:00|anonymous||2||Ana Ruiz|||54|1||7|1|
    2|3/14/26 9:00:00|3/14/26 9:06:00|anonymous||0||Ben Li|||45|0||6|0|`,
  ],
  [
    "Microsoft Forms export",
    "a German quiz",
    `
    ID|Startzeit|Fertigstellungszeit|E-Mail|Name|Gesamtpunktzahl|Quizfeedback|6 · 9|Punkte – 6 · 9|Feedback – 6 · 9|Fläche|Punkte – Fläche|Feedback – Fläche
    1|14.03.26 09:00|14.03.26 09:05|a@example.com|Ana Ruiz|15||54|5||7|10|
    2|14.03.26 09:00|14.03.26 09:06|b@example.com|Ben Li|0||45|0||6|0|`,
  ],
  [
    "Moodle quiz report",
    "French grades",
    `
    Nom de famille|Prénom|Adresse de courriel|État|Commencé le|Terminé|Temps utilisé|Note/10,00|Q. 1 /3,33|Q. 2 /6,67
    Ruiz|Ana|a@example.com|Terminée|14 février 2026 09:00|14 février 2026 09:05|5 min|10,00|3,33|6,67
    Li|Ben|b@example.com|Terminée|14 février 2026 09:00|14 février 2026 09:06|6 min|3,33|0,00|3,33
    Roy|Cam|c@example.com|En cours|14 février 2026 09:00|-|-|-|-|-
    Moyenne globale|||||||6,67|1,67|5,00`,
  ],
  [
    "Moodle quiz report",
    "responses",
    `
    Last name|First name|State|Completed|Grade/2.00|Question 1|Response 1|Right answer 1|Question 2|Response 2|Right answer 2
    Ruiz|Ana|Finished|14 March 2026 9:05 AM|2.00|Name the shape : Kite ; Square|Kite|Kite|Expand it|Seed: 4; ans1: 2*x [score]; prt1: # = 1|
    Li|Ben|Finished|14 March 2026 9:06 AM|0.00|Name the shape : Kite ; Square|Square|Kite|Expand it|Seed: 5; ans1: x [score]; prt1: # = 0|`,
  ],
  [
    "Canvas student analysis",
    "a classic quiz",
    `
    name|id|sis_id|section|submitted|attempt|70: Read this first|0.0|71: What is 6 × 9?|1.0|72: Pick the primes|2.0|n correct|n incorrect|score
    Ana Ruiz|1||9B|2026-03-14 09:05:00 UTC|1||0.0|54|1.0|2,3|2.0|2|0|3.0
    Ben Li|2||9B|2026-03-14 09:06:00 UTC|1||0.0||0.0|2|1.0|0|2|1.0`,
  ],
  [
    "Canvas student analysis",
    "a new quiz",
    `
    Name|ID|SISID|Submitted|Attempt|ItemID|ItemType|What is 6 × 9?|EarnedPoints|Status|ItemID|ItemType|Name it|EarnedPoints|Status|NumberOfCorrect|OverallScore
    Ana Ruiz|1||2026-03-14 09:05:00 UTC|1|71|numeric|54|1.0|Graded|72|choice|Kite|1.0|Graded|2|2.0
    Ben Li|2||2026-03-14 09:06:00 UTC|1|71|numeric|45|0.0|Graded|72|choice|Square|0.0|Graded|0|0.0`,
  ],
  ["Kahoot report", "the raw data", KAHOOT_RAW],
  ["Kahoot summary", "the summary sheet", KAHOOT_SUMMARY],
  [
    "list of scores, with a row per student and question",
    "scores and maxima",
    `
    id|user_name|item_id|score|max_score
    1|Ana Ruiz|a|2|2
    2|Ana Ruiz|b|1|1
    3|Ben Li|a|1|2
    4|Ben Li|b|0|1`,
  ],
  [
    "markbook",
    "maxima, topics, units and totals",
    `
    Year 9 test
    Teacher|Ms Roy
    |||Area|HCF
    Surname|Forename|Class|Q1|Q2|Total|%
    Max marks|||3|2|5|
    Units|||cm|kg||
    Ruiz|Ana|9B|3|2|5|100%
    Li|Ben|9B|2|0|2|40%
    Roy|Cam|9B|abs|abs||
    Class average|||2.5|1|3.5|70%`,
  ],
  ["markbook", "an unlabelled row of maxima", "Pupil|1a|1b\n|/4|/2\nAna Ruiz|4|2\nBen Li|3|1"],
  ["markbook", "maxima in the headings", "Student|Q1 (2 marks)|Q2 /3|Sum\nAna Ruiz|2|3|5\nBen Li|1|0|1"],
  ["markbook", "ticks under a blank corner", "|Q1|Q2\nAna Ruiz|✓|✓\nBen Li|x|✗"],
  ["markbook", "numbers in the row above", "|1|2|3\nName|2|3|1\nAna Ruiz|2|3|\nBen Li|0|1|"],
  ["markbook", "a key row", "Name|Q1|Q2|Score\nAnswer key|B|3|\nAna Ruiz|b|3|2\nBen Li|C|1|0"],
  ["markbook", "a scanner's columns", "FirstName|LastName|Stu1|PriKey1|Stu2|PriKey2\nAna|Ruiz|A|A|D|D\nBen|Li|B|A|C|D"],
  [
    "Blackboard results download",
    "automatic and manual scores",
    `
    Last Name|First Name|Question ID 1|Question 1|Answer 1|Possible Points 1|Auto Score 1|Manual Score 1|Question ID 2|Question 2|Answer 2|Possible Points 2|Auto Score 2|Manual Score 2
    Ruiz|Ana|Question ID 1|<p>Halve 8.</p>|4|2|2||Question ID 2|Why?|It is even|5|0|5
    Li|Ben|Question ID 1|<p>Halve 8.</p>|2|2|0||Question ID 2|Why?|<Unanswered>|5|0|`,
  ],
  [
    "Google Forms export",
    "an unknown language, with several points a question",
    "Stampa ama|Scór|Name|Cén cruth?|Cén dath?\n14/03/2026 9:05:00|10 / 10|Ana Ruiz|A|B\n14/03/2026 9:06:00|0 / 10|Ben Li|B|C",
  ],
  [
    "list of scores, with a row per student and question",
    "Spanish headings",
    "alumno|pregunta|correcta\nAna Ruiz|a|sí\nAna Ruiz|b|sí\nBen Li|a|no\nBen Li|b|no",
  ],
  [
    "markbook with a column per student",
    "maxima and totals",
    "Question|Max|Ana Ruiz|Ben Li\nQ1|2|2|1\nQ2|1|1|0\nTotal|3|3|1",
  ],
  [
    "markbook with a column per student",
    "Quizizz's overview",
    "#|Question|Question Accuracy|Correct|Ana Ruiz|Ben Li\n1|What is 6 × 9?|50%|1|54|45\n2|What is 2 + 5?|50%|1|7|8",
  ],
  [
    "markbook",
    "Gradescope's columns",
    "Name|Submission ID|Uploads|Views|Edits|1 (2.0 pts)|2 (1.0 pts)\nAna Ruiz|71|1|2|0|2|1\nBen Li|72|1|0|1|1|0",
  ],
  [
    "markbook",
    "a verdict after each answer",
    "Name|Why?|Why? (correct)|How?|How? (correct)\nAna Ruiz|a|True|b|True\nBen Li|c|False|d|False",
  ],
  [
    "markbook",
    "each student's own questions",
    "Name|Task 1|Answer 1|Task 2|Answer 2\nAna Ruiz|What is 6 × 9?|54|What is 2 + 5?|7\nBen Li|What is 5 × 9?|54|What is 2 + 6?|7",
  ],
  ["markbook", "times beside marks", "Name|q1|q1_time|q2|q2_time\nAna Ruiz|1|9|1|4\nBen Li|0|7|0|5"],
  ["markbook", "answers beside scores", "Name|Q1|Q1 score|Q2|Q2 score\nAna Ruiz|54|1|7|1\nBen Li|45|0|6|0"],
];

describe.each(FILES)("a %s: %s", (formatName, _, text) => {
  it("reads the same from commas, semicolons and a workbook", async () => {
    for (const content of [createCsv(text), `\ufeff${createCsv(text, ";")}`, await createWorkbook({ Sheet1: text })]) {
      const result = await readResults(content);
      expect(result).toMatchObject({ formatName, marks: "Ana Ruiz 11, Ben Li 00" });
      expect(result.notes).not.toContain("undated");
    }
  });
});

it("keeps a response's question, answer and time, and says what it left out", async () => {
  const { records, notes } = await readResults(createCsv(GOOGLE_QUIZ));
  expect(records[2]).toMatchObject({
    student: "Ben Li",
    question: "What is 6 × 9?",
    answer: "45",
    at: Date.UTC(2026, 2, 14, 8, 6),
  });
  expect(notes).toBe("Part marks count as wrong: Find the mean\nQuestions that carry no points: Any thoughts?");
});

it("reads a Kahoot workbook's raw data once, with the date of its overview", async () => {
  const sheets = {
    Overview: "Squares\nPlayed on|14 Mar 2026",
    "Kahoot! Summary": KAHOOT_SUMMARY,
    "RawReportData Data": KAHOOT_RAW,
  };
  const { records, marks, notes } = await readResults(await createWorkbook(sheets));
  expect(marks).toBe("Ana Ruiz 11, Ben Li 00");
  expect(records[0]).toMatchObject({
    question: "What is 3^(2)?",
    key: "9",
    choices: ["6", "9"],
    at: Date.UTC(2026, 2, 14),
  });
  expect(notes).toMatch(/no right answer: Ready\?.*Other sheets: Overview; Kahoot! Summary/s);
});

it.each([
  ["records", [{ student: "Ana", question: "What is 6 × 9?", answer: 54 }], "Ana 1"],
  [
    "students with nested answers",
    [
      {
        name: "Ana",
        score: 1,
        answers: [
          { question: "Q1", correct: true },
          { question: "Q2", correct: false },
        ],
      },
    ],
    "Ana 10",
  ],
  ["a markbook's rows", [{ Name: "Ana", Q1: 1, Q2: 0 }], "Ana 10"],
  [
    "Moodle's download",
    [[{ surname: "Li", firstname: "Ben", state: "Finished", q1100: "1.00", q2200: "1.00" }]],
    "Ben Li 10",
  ],
])("reads a JSON array of %s", async (_, items, expectedMarks) => {
  expect((await readResults(JSON.stringify(items, null, 2))).marks).toBe(expectedMarks);
});

it.each([
  ["Name|Q1|Q2\nAna|3|1\nBen|2|1", "Ana 11, Ben 01", "highest mark is taken as full marks: Q1 (3); Q2 (1)"],
  ["Name|Q1|Q2\nAna|A|B", "Ana ??", "stay unmarked, in: Q1; Q2"],
  ["Name|Q1|Q2\nAna|1|1\nBen|1|1\nCam|0|1\nDev|?!|0", "Ana 11, Ben 11, Cam 01, Dev 0", "not marks: row 5 (?!)"],
  ["Student|Quiz (901)|Current Score\nPoints Possible|10|(read only)\nAna|10|100", "Ana 1", "may be a whole test"],
  ["Name|Q1\nAna|1\nBen|0\nCam|about 1", "Ana 1, Ben 0", "not marks: row 4 (about 1)"],
  ["Name|Q1\nAna|1\nAna|0", "Ana 10", "several rows"],
  ["name|attempt|Edited|1.0|72: Sum?|1.0\nAna|1|5|0|6|1", "Ana 1", "not a question and its points: Edited"],
  ["Name|Test 1|Test 2\nAna|1|0", "Ana 10", "may be a whole test"],
  ["Q1|Q2\n1|0", "Anonymous 1 (", "one anonymous student"],
  [
    "Name|Email|Q1\nSam|a@example.com|1\nSam|b@example.com|0",
    "Sam (a@example.com) 1, Sam (b@example.com) 0",
    "share a name",
  ],
  ["Name|Q1\nAna Ruiz|1\nana  ruiz|0", "Ana Ruiz 10", "case or spacing are one student: Ana Ruiz"],
  ["Name|Date|Q1\nAna|01/02/2026|1", "Ana 1", "day or the month first"],
  ["Name|Q1|Q2\nKey|3/4|2\nAna|4-Mar|2", "Ana 1", "turned into dates, in: Q1"],
  ["Name|Q1|Q2\nAna|1|1\nMax|1|0\nBen|1|1", "Ana 11, Max 10, Ben 11", ""],
])("states its doubt about %j", async (text, expectedMarks, expectedNote) => {
  const { marks, notes } = await readResults(createCsv(text));
  expect(marks).toContain(expectedMarks);
  expect(notes).toContain(expectedNote);
});

it("reads an ambiguous date in the given order", async () => {
  const { records } = await readResults(createCsv("Name|Date|Q1\nAna|01/02/2026|1"), { dateOrder: "day-first" });
  expect(records[0].at).toBe(Date.UTC(2026, 1, 1));
});

it.each([
  ["%PDF-1.7\n", "is a PDF"],
  ["<!DOCTYPE html><table>", "is a web page"],
  ["Some notes\nabout the test", "not a results file that I know"],
  [createCsv("Question - max 120|Answer 1|Answer 2|Correct\nWhat is 6 × 9?|54|45|1"), "not a results file that I know"],
  [createCsv("Rank|Player|Total Score (points)|Correct Answers\n1|Ana|950|1"), "not a results file that I know"],
  [createCsv("Question|Option A|Option B|Marks\nWhat is 1 × 1?|1|0|1"), "not a results file that I know"],
  [createCsv(GOOGLE_QUIZ.trim().split("\n")[0]), "has the headings of a Google Forms export, but no answers or marks"],
  ['Name,Q1\nAna,"1\nBen,0', "row 2: a quote opens here"],
])("names and refuses %j", async (content, expectedError) => {
  await expect(readResults(content)).rejects.toThrow(expectedError);
});

it.each(["Q1|Q2\nB|3", "Question|Answer\n1|B\n2|3"])("takes the keys from a sheet named Key: %j", async (keyText) => {
  const workbook = await createWorkbook({ Responses: "Name|Q1|Q2\nAna|B|3\nBen|C|4", Key: keyText });
  expect((await readResults(workbook)).marks).toBe("Ana 11, Ben 00");
});

describe("Brightspace", () => {
  it("reads only the chosen option of each question", async () => {
    const { records, marks } = await readResults(
      createCsv(`
        FirstName|LastName|Q #|Q Text|Answer|Answer Match|Score|Out Of
        Ben|Li|1|What is 6 × 9?|54|UnChecked|0|1
        Ben|Li|1|What is 6 × 9?|45|Checked|0|1`),
    );
    expect(marks).toBe("Ben Li 0");
    expect(records).toMatchObject([{ question: "What is 6 × 9?", answer: "45" }]);
  });

  it("takes the maximum from a grade item's heading", async () => {
    const { marks } = await readResults(
      createCsv(`
        First Name|Last Name|Q1 Points Grade <Numeric MaxPoints:4 Weight:10>|Q2 Points Grade <Numeric MaxPoints:2>
        Ben|Li|3|2`),
    );
    expect(marks).toBe("Ben Li 01");
  });
});

it("a Canvas formula question has each student's values, apart from their answer", async () => {
  const { records } = await readResults(
    createCsv(`
      name|id|7: Find [a] times [b].|1.0|score
      Ana Ruiz|1|a=>3,b=>4,12|1.0|1`),
  );
  expect(records).toMatchObject([{ question: "Find 3 times 4.", answer: "12" }]);
});

it("keeps the answers of a Canvas quiz that has no points", async () => {
  const { marks } = await readResults(createCsv("name|id|7: What is 6 × 9?|0.0|score\nAna Ruiz|1|54|0.0|0"));
  expect(marks).toBe("Ana Ruiz 1");
});

it("keeps an answer whose heading is not a record's", async () => {
  const { records } = await readResults(createCsv("student|problem|selected_option|correct\nAna|p1|B|no"));
  expect(records).toMatchObject([{ answer: "B", correct: false }]);
});

it("tags a markbook's question by a topic's exact name", async () => {
  const { records } = await readResults("Name,Q1 fractions,Q2 Reading\nAna,1,0");
  expect(records.map(({ concepts }) => concepts && course.getNames(concepts))).toEqual([
    ["Basic Math Operations"],
    undefined,
  ]);
});

it("reads a column with a maximum as marks, although one cell is a letter", async () => {
  const { marks } = await readResults("Name,Q1 /1,Q2 /2\nAna,1,2\nBen,0,2\nCara,1,A");
  expect(marks).toBe("Ana 11, Ben 01, Cara 1");
});

it("reads a numbered class list without its title and total", async () => {
  const bytes = Buffer.from("Year 9 Set 2\n\n1. Ana Ruiz\n2. Li, Cara\nTotal: 2 students");
  const { entries } = await readClassList({ file: { name: "list.txt", bytes }, knownNames: [] });
  expect(entries.map(({ name }) => name)).toEqual(["Ana Ruiz", "Li Cara"]);
});

it.each([
  [
    "Expanding brackets",
    "expression-and-operations-with-symbols",
    ["expand-single-bracket", "expand-several-brackets"],
  ],
  ["Surface area", "solid-geometry", ["find-surface-area"]],
  ["Surds", "powers-and-roots", undefined],
  ["Square of the Sum", "square-of-the-sum", undefined],
])("tags the markbook heading %s by its skills before a concept's alias", async (heading, concept, skills) => {
  const { records } = await readResults(`Name,Q1 ${heading},Q2\nAna,1,0`);
  expect([records[0].concepts, records[0].skills]).toEqual([[concept], skills]);
});

it("reads a topic's column with a maximum, although one cell is a letter", async () => {
  const { marks } = await readResults("Name,Area (3),Ratio (4)\nAna,3,4\nBen,2,A\nCara,3,1");
  expect(marks).toBe("Ana 11, Ben 0, Cara 10");
});

it.each([
  "Name,Fractions,Area,Ratio\nAna,G,A,R\nBen,g,A,G",
  "Name,Q1,Q2,What is 6 × 9?\nAna,Green,Amber,Red\nBen,Green,Amber,Green",
  "Question,Ana,Ben\nQ1,🟢,🟢\nQ2,🟠,🟠\nQ3,🔴,🟢",
])("reads red, amber and green as marks: %j", async (text) => {
  const { marks, notes } = await readResults(text);
  expect(marks).toBe("Ana 100, Ben 101");
  expect(notes).toMatch(/Green is read as right.*\nPart marks count as wrong/s);
});

it.each(["Name,Q1,Q2\nKey,A,B\nAna,A,B\nBen,A,A", "Name,Q1,Q2\nKey,red,green\nAna,red,green\nBen,red,red"])(
  "reads letters and colours under a key as answers: %j",
  async (text) => {
    expect((await readResults(text)).marks).toBe("Ana 11, Ben 10");
  },
);

it("leaves out a total whose heading has its range", async () => {
  const { marks } = await readResults("Name,Total Score (0 - 2),What is 7 x 8?,Solve 2x = 10\nAna,1,56,4");
  expect(marks).toBe("Ana 10");
});

describe("a question-level analysis", () => {
  const MARKS = "Amy Cole|2|3\nRaj Shah|0|3";

  it.each([
    [
      "rows of statistics",
      `Name|Q1|Q2\n${MARKS}\nBoys|0|3\nPP average|1|3\n% full marks|50%|100%\nNumber of zeros|1|0`,
    ],
    ["zeros for an absent student", `Name|Q1|Q2|Notes\n${MARKS}\nTia Wu|0|0|Absent`],
    ["crosses for an absent student", `Name|Q1|Q2\n${MARKS}\nTia Wu|x|x`],
    ["a Number of marks row", `Name|Q1|Q2\nNumber of marks|2|3\n${MARKS}`],
    ["parts under a merged number", `Name|Q1|\n|a|b\n${MARKS}`],
    ["a numbered subtotal", "Name|Q1|Q2|P1 Total\nAmy Cole|2|3|5\nRaj Shah|0|3|3"],
    ["topics that are statistics", "Name|Mean|Percentage change|Total\nAmy Cole|2|3|5\nRaj Shah|0|3|3"],
    [
      "columns with no maximum",
      "Name|Ratio|Area|Baseline|Effort|Tasks\nOut of|2|3\nAmy Cole|2|3|110|4|9\nRaj Shah|0|3|98|2|7",
    ],
    ["rows for groups", `Name|Q1|Q2\n${MARKS}\nSet 1|1|3\nNational|1.1|2.4`],
    ["sums above the students", `Name|Q1|Q2\nTotal|2|6\n${MARKS}`],
    ["a percentage after each mark", "Name|Q1|Q1 %|Q2|Q2 %\nAmy Cole|2|100%|3|100%\nRaj Shah|0|0%|3|100%"],
    ["subtotals by topic", "Name|Q1|Q2|Total|Algebra\nOut of|2|3|5|2\nAmy Cole|2|3|5|2\nRaj Shah|0|3|3|0"],
    ["Wingdings ticks", "Name|Q1|Q2\nAmy Cole|ü|ü\nRaj Shah|û|ü"],
    ["rows that name topics", "Question|Amy Cole|Raj Shah\nQ1 Find the average|1|0\nQ2 Angles|1|1"],
    ["a row per question", "Question|AO|Marks|Amy Cole|Raj Shah\n1|1|2|2|0\n2|2|3|3|3\nGrade|||7|4"],
  ])("is read with %s", async (_, text) => {
    expect((await readResults(await createWorkbook({ Marks: text }))).marks).toBe("Amy Cole 11, Raj Shah 01");
  });

  it("prefers the marks available to the highest marks", async () => {
    const { marks } = await readResults(createCsv(`Name|Q1|Q2\n${MARKS}\nMax score|2|3\nMarks available|2|4`));
    expect(marks).toBe("Amy Cole 10, Raj Shah 00");
  });

  it("takes the maxima from a Total row above the students", async () => {
    expect((await readResults(createCsv(`Name|Q1|Q2\nTotal|2|4\n${MARKS}`))).marks).toBe("Amy Cole 10, Raj Shah 00");
  });

  it("tells equal names apart by their classes", async () => {
    const { marks } = await readResults(createCsv("Name|Class|Q1|Q2\nSam|9A|1|1\nSam|9B|0|0\nAmy|9B|1|0"));
    expect(marks).toBe("Sam (9A) 11, Sam (9B) 00, Amy 10");
  });

  it("leaves out a sheet with a row per class", async () => {
    const workbook = await createWorkbook({ Marks: `Name|Q1|Q2\n${MARKS}`, Summary: "Class|Q1|Q2\n9A|1|3\n9B|2|2" });
    expect((await readResults(workbook)).marks).toBe("Amy Cole 11, Raj Shah 01");
  });

  it("has separate maxima for a second test below the first", async () => {
    const { marks } = await readResults(
      createCsv(`Name|Q1|Q2\nOut of|2|3\n${MARKS}\nName|Q1|Q2\nOut of|2|5\n${MARKS}`),
    );
    expect(marks).toBe("Amy Cole 1110, Raj Shah 0100");
  });

  it("has a warning for a row of zeros", async () => {
    const { marks, notes } = await readResults(createCsv("Name|Q1|Q2|Q3|Q4|Q5\nAmy|1|1|0|1|1\nRaj|0|0|0|0|0"));
    expect(marks).toBe("Amy 11011, Raj 00000");
    expect(notes).toContain("Clear the row if the student was absent: Raj");
  });

  it("is refused if it has only fill colours", async () => {
    const cells = ["#00B050", "#FF0000"].map((backgroundColor) => ({ backgroundColor }));
    const bytes = await writeWorkbook([
      ["Name", "Q1", "Q2"],
      ["Amy Cole", ...cells],
    ]).toBuffer();
    await expect(readResults(bytes)).rejects.toThrow("fill colour");
  });
});

it("a Quizizz report's response times are no answers", async () => {
  const header = "#|Question|Question Accuracy|Amy Cole (Amy Cole)|Raj Shah";
  const workbook = await createWorkbook({
    Overview: `${header}\n1|What is 6 x 7?|50%|42|48`,
    "Time Data": `${header}\n1|What is 6 x 7?|50%|00:08|00:12`,
  });
  expect((await readResults(workbook)).marks).toBe("Amy Cole 1, Raj Shah 0");
});

it("a Microsoft Forms question with no points for anyone is marked only by the solver", async () => {
  const { marks } = await readResults(
    createCsv(`Name|Work out 6 x 7|Points - Work out 6 x 7|Work out 2 + 2|Points - Work out 2 + 2|Was it fun?|Points - Was it fun?
      Amy|42|1|4|0|Yes|0
      Raj|48|0|5|0|No|0`),
  );
  expect(marks).toBe("Amy 11?, Raj 00?");
});

it.each([
  ["Class 9X\nLegal Surname|Preferred Forename\nCole|Amy\nMales: 0|Females: 1", "Amy Cole"],
  ["Surname Forename|Year\nCole Amy|9", "Cole Amy"],
])("reads a school system's class list: %j", async (text, name) => {
  const file = { name: "class.csv", bytes: Buffer.from(createCsv(text)) };
  expect((await readClassList({ file, knownNames: [] })).entries).toEqual([{ name }]);
});

describe("a name on several sheets", () => {
  const createSheet = (names) => ["Name|Q1|Q2", ...names.map((name) => `${name}|1|0`)].join("\n");
  const readSheets = async (sheets) =>
    readResults(
      await createWorkbook(
        Object.fromEntries(Object.entries(sheets).map(([name, names]) => [name, createSheet(names)])),
      ),
    );

  it("is two students if the sheets are different classes", async () => {
    const { marks, notes } = await readSheets({
      "9A": ["Ana", "Ben", "Sam"],
      "9B": ["Cy", "Di", "Sam"],
      "9A resit": ["Ben", "Sam"],
    });
    expect(marks).toBe("Ana 10, Ben 1010, Sam (9A) 1010, Cy 10, Di 10, Sam (9B) 10");
    expect(notes).toContain("a name on both is two students: Sam");
  });

  it("is one student if the sheets are tests of one class", async () => {
    const { marks, notes } = await readSheets({ Autumn: ["Ana", "Ben", "Sam"], Spring: ["Ana", "Di", "Sam"] });
    expect(marks).toBe("Ana 1010, Ben 10, Sam 1010, Di 10");
    expect(notes).toContain("read as one class: Autumn, Spring");
  });
});

describe("a name that is also a statistic", () => {
  const readRows = (rows) => readResults(createCsv(rows.replaceAll(";", "\n")));

  it.each([
    ["Ana|1|1;Min|0|0;Zoe|1|0", "Ana 11, Min 00, Zoe 10"],
    ["Ana|1|1;Max|1|1;Mean|0|1;Min|0|0;Zoe|1|0", "Ana 11, Max 11, Mean 01, Min 00, Zoe 10"],
    ["Ana|1|1;Ben|0|0;Min|1|0;Average|0.67|0.33", "Ana 11, Ben 00, Min 10"],
    ["Min|1|0;Ana|1|1;Ben|0|0", "Min 10, Ana 11, Ben 00"],
    ["Ana|✓|✓;Ben|✗|✓;Max|✓|✓", "Ana 11, Ben 01, Max 11"],
    ["Ana|3|2;Ben|1|2;Max|2|1", "Ana 11, Ben 01, Max 00"],
  ])("is a student in %j", async (rows, expected) => {
    expect((await readRows(`Name|Q1|Q2;${rows}`)).marks).toBe(expected);
  });

  it.each([
    "Ana|2|1;Ben|0|1;Min|0|1;Max|2|1;Mean|1|1",
    "Out of|2|1;Ana|2|1;Ben|0|1;Max|2|1;Min|0|1",
    "Ana|2|1;Ben|0|1;||;Min|1|1",
    "Mean|1|1;Ana|2|1;Ben|0|1",
    "Ana|2|1;Ben|0|1;Mean|50%|100%",
    "Ana|2|1;Ben|0|1;Sum|2|2",
    "Ana|2|1;Ben|0|1;High|2|1;Low|0|1",
    "Ana|2|1;Ben|0|1;Highest mark|2|1;Lowest score|0|1",
  ])("is a summary in %j", async (rows) => {
    expect((await readRows(`Name|Q1|Q2;${rows}`)).marks).toBe("Ana 11, Ben 01");
  });

  it("is told apart in a column per student", async () => {
    const { marks } = await readRows("Question|Max|Ana|Min|Zoe|Mean;Q1|2|2|0|2|1.33;Q2|1|1|1|0|0.67");
    expect(marks).toBe("Ana 11, Min 01, Zoe 10");
  });

  it("is a student at the end of a list of scores", async () => {
    const { marks } = await readRows("Name|Question|Score;Ana|Q1|1;Ana|Q2|1;Min|Q1|1;Min|Q2|0");
    expect(marks).toBe("Ana 11, Min 10");
  });

  it("stays in a class list", async () => {
    const file = { name: "list.csv", bytes: Buffer.from("Name\nAna\nMin\nTotal") };
    const { entries } = await readClassList({ file, knownNames: [] });
    expect(entries.map(({ name }) => name)).toEqual(["Ana", "Min"]);
  });
});
