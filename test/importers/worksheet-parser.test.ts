import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readWorksheet } from "../../src/features/worksheets/read-worksheet.ts";
import { splitDocument } from "../../src/importers/problems/outline/split-document.ts";
import { UserError } from "../../src/shared/user-error.ts";
import { course } from "../support/course.ts";

const parseWorksheetText = (text: string) => splitDocument([{ text }]);
const parseLabeledQuestions = (text: string) =>
  parseWorksheetText(text).problems.map(({ label, question }) => `${label}| ${question}`);
const parseQuestions = (text: string) => parseWorksheetText(text).problems.map(({ question }) => question);
const parseFile = (name: string, text: string) => readWorksheet(course, { name, bytes: Buffer.from(text) });

const SAMPLE_QUESTIONS = [
  "A rectangle is 8 cm by 5 cm. Find its area.",
  "12 pens cost £3.60. How much do 5 pens cost?",
  "Solve 3x + 2 = 11",
];

describe("a worksheet's text", () => {
  const numberingStyles = [
    "#. ",
    "#) ",
    "(#) ",
    "Q# ",
    "Q#. ",
    "Q#: ",
    "Question #: ",
    "Problem #\n",
    "#\t",
    "#.\t",
    "#: ",
    "**#.** ",
    "• ",
    "",
  ];
  it.each(numberingStyles)("is split where its problems start with %j", (style) => {
    for (const separator of ["\n", "\n\n", "\r\n"]) {
      const body = SAMPLE_QUESTIONS.map((text, index) => style.replace("#", String(index + 1)) + text).join(separator);
      const sheet = `Year 8 Mixed Practice\nName: ________  Date: ____\nAnswer all questions. Show your working.\n\n${body}\n`;
      expect(parseQuestions(sheet)).toEqual(SAMPLE_QUESTIONS);
    }
  });

  it("preserves numeric and alphabetic labels", () => {
    expect(parseLabeledQuestions("a) What is 3 × 4?\nb) What is 5 × 6?")).toEqual([
      "a| What is 3 × 4?",
      "b| What is 5 × 6?",
    ]);
    expect(parseLabeledQuestions("7. What is 3 × 4?\n12. What is 5 × 6?")).toEqual([
      "7| What is 3 × 4?",
      "12| What is 5 × 6?",
    ]);
    expect(parseLabeledQuestions("1 Find 10% of 40.\n2 A box holds 6 eggs. How many are in 4?")).toHaveLength(2);
    expect(parseLabeledQuestions("1.1 Find 10% of 40.\n1.2 Find 5% of 60.")).toEqual([
      "1.1| Find 10% of 40.",
      "1.2| Find 5% of 60.",
    ]);
  });

  it("does not parse math as numbering", () => {
    const expressions = ["1.5 + 2.25", "(3 + 4) × 2", "3:4 = 6:x", "-3 + 8", "2 - 7", "12 ÷ 4"];
    expect(parseQuestions(expressions.join("\n"))).toEqual(expressions);
    expect(parseQuestions("1. -3 + 8\n2. 2.5 × 4")).toEqual(["-3 + 8", "2.5 × 4"]);
    expect(parseQuestions("1. If f(a) = 3 and g(b) = 4, find f(a) + g(b).")).toHaveLength(1);
  });

  it("prepends the stem to each sub-part", () => {
    const expected = [
      "1a| A box is 2 m by 3 m by 4 m. Find its volume.",
      "1b| A box is 2 m by 3 m by 4 m. Find its surface area.",
    ];
    expect(
      parseLabeledQuestions(
        "1. A box is 2 m by 3 m by 4 m.\n  (a) Find its volume. [2 marks]\n  (b) Find its surface area.",
      ),
    ).toEqual(expected);
    expect(
      parseLabeledQuestions("1. A box is 2 m by 3 m by 4 m. a) Find its volume. b) Find its surface area."),
    ).toEqual(expected);
    expect(parseLabeledQuestions("2a) Find 10% of 50.\n2b) Find 5% of 50.")).toEqual([
      "2a| Find 10% of 50.",
      "2b| Find 5% of 50.",
    ]);
    expect(parseLabeledQuestions("3. (a) Solve:\n(i) 2x = 8\n(ii) 3x = 9\n(b) Expand 2(x + 1)")).toEqual([
      "3a(i)| Solve: 2x = 8",
      "3a(ii)| Solve: 3x = 9",
      "3b| Expand 2(x + 1)",
    ]);
  });

  it("keeps multiple choices with their question", async () => {
    const { problems } = await parseFile(
      "sheet.txt",
      "1. What is 15% of 80?\nA) 8\nB) 12\nC) 15\n2. Which is prime?\n(a) 9 (b) 11 (c) 15",
    );
    expect(problems.map(({ question }) => question)).toEqual([
      "What is 15% of 80? (A) 8 (B) 12 (C) 15",
      "Which is prime? (A) 9 (B) 11 (C) 15",
    ]);
  });

  it("prepends an instruction to the bare expressions that follow it, up to the next section", () => {
    const sheet =
      "Section A\nFind the HCF of each pair:\n1. 12 and 18\n2. 20 and 35\n\nSection B\n3. 4 × 12\n4. What is 9 squared?";
    expect(parseQuestions(sheet)).toEqual([
      "Find the HCF of each pair: 12 and 18",
      "Find the HCF of each pair: 20 and 35",
      "4 × 12",
      "What is 9 squared?",
    ]);
    expect(parseQuestions("Solve these equations.\n2x = 8\nx + 1 = 4")).toEqual([
      "Solve these equations. 2x = 8",
      "Solve these equations. x + 1 = 4",
    ]);
  });

  it("prepends shared context to the problems that it references, and parses lettered sections as titles", () => {
    const sharedContext = "Questions 2 and 3 are about a bag of 3 red and 5 blue balls.";
    expect(
      parseLabeledQuestions(
        `A. Number\n1. 2/3 - 1/6\nB. Chance\n${sharedContext}\n2. How many are there?\n3. Find P(red).\n4. 7 × 8`,
      ),
    ).toEqual([
      "1| 2/3 - 1/6",
      `2| ${sharedContext} How many are there?`,
      `3| ${sharedContext} Find P(red).`,
      "4| 7 × 8",
    ]);
  });

  it("joins the lines of one problem", () => {
    const multilineQuestion =
      "A train leaves at 09:00 and travels\nat 80 km/h for 3 hours.\nHow far does it go?\nGive your answer in km.";
    const joined = multilineQuestion.replaceAll("\n", " ");
    expect(parseQuestions(`1. ${multilineQuestion}\n2. What is 7 × 8?`)).toEqual([joined, "What is 7 × 8?"]);
    expect(parseQuestions(`${multilineQuestion}\n\nWhat is 7 × 8?`)).toEqual([joined, "What is 7 × 8?"]);
  });

  it("parses columns, and multiple problems on one line", () => {
    expect(parseQuestions("1) 3 + 4      2) 5 × 6\n3) 8 - 2\t4) 9 ÷ 3")).toEqual(["3 + 4", "5 × 6", "8 - 2", "9 ÷ 3"]);
    expect(parseQuestions("1. What is 3 × 4? 2. What is 5 × 6?")).toHaveLength(2);
  });

  it("stops at the answers section, and reports the omitted lines", () => {
    const sheet = parseWorksheetText("Fractions\n1. What is 1/2 + 1/4?\nPage 1 of 2\n\nAnswers\n1. 3/4");
    expect(sheet.problems).toMatchObject([{ key: "3/4" }]);
    expect(sheet.leftOut).toEqual(["Fractions (a title or note)", "Answers and all under it (read as keys)"]);
  });

  it("is rejected when it has no problems or more than 100", async () => {
    await expect(parseFile("sheet.txt", "Year 8 homework\n\n")).rejects.toThrow(/no problems/);
    await expect(parseFile("sheet.txt", "What is 2 + 2?\n".repeat(101))).rejects.toThrow(/more than 100/);
  });

  it("yields non-empty questions or throws UserError, for any input", async () => {
    const tokenArbitrary = fc.constantFrom(
      "1.",
      "2)",
      "(a)",
      "b)",
      "(ii)",
      "\n",
      "\n\n",
      " ",
      "\t",
      "Find 3 + 4",
      "?",
      ":",
      "•",
      "Section",
    );
    await fc.assert(
      fc.property(fc.array(fc.oneof(tokenArbitrary, fc.string())), (tokens) => {
        try {
          expect(parseQuestions(tokens.join(""))).not.toContain("");
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("a worksheet's file", () => {
  it("may be a table, whose concepts and labels are preserved", async () => {
    const { problems } = await parseFile("sheet.csv", "Tuesday\nProblem;Question;Concepts\n4b;What is 3 × 4?;area\n");
    expect(problems).toEqual([{ label: "4b", question: "What is 3 × 4?", concepts: ["area-calculation"] }]);
    expect((await parseFile("sheet.jsonl", '{"question":"What is 3 × 4?"}\n')).problems[0]?.label).toBe("1");
  });

  it("may be text", async () => {
    expect(
      (await parseFile("sheet.txt", `\ufeff1. ${SAMPLE_QUESTIONS[0]}\r\n2. ${SAMPLE_QUESTIONS[1]}`)).problems,
    ).toHaveLength(2);
  });

  it("is rejected when it is a damaged PDF", async () => {
    await expect(parseFile("sheet.pdf", "%PDF")).rejects.toThrow(/damaged/);
  });
});
