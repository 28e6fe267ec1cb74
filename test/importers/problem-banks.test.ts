import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";
import { createPng, createZip } from "../support/documents.ts";

const readFile = (name, data) => readProblems(course, { name, bytes: Buffer.from(data) });
const readFileProblems = async (name, data) => (await readFile(name, data)).problems;
const createTolerance = (error, kind = "absolute") => ({ tolerance: { kind, error } });

test.each([
  ["::T:: What is 7 x 8? {~54 =56#Good ~63}", { question: "What is 7 x 8?", choices: ["54", "56", "63"], key: "56" }],
  ["Solve 2x = 8 {=x = 4 ~x = 2}", { choices: ["x = 4", "x = 2"], key: "x = 4" }],
  [
    String.raw`Find $\frac{1}{2}$ of 6. {#3:0.5####Halve it}`,
    {
      question: String.raw`Find $\frac{1}{2}$ of 6.`,
      key: "3",
      answerSpec: createTolerance(0.5),
      solution: "Halve it",
    },
  ],
  [
    String.raw`[html]<p>Find \\(2^\{3\}\\)</p>{#7..9}`,
    { question: String.raw`Find \(2^{3}\)`, key: "8", answerSpec: createTolerance(1) },
  ],
  [
    "Two plus {=two =2} is four.",
    { question: "Two plus ___ is four.", key: "two", answerSpec: { alternatives: ["2"] } },
  ],
  ["Add $3 and $5. {=$8 ~$7}", { choices: ["$8", "$7"], key: "$8" }],
  ["// note\n$CATEGORY: a\n9 is prime.{F}", { question: "9 is prime.", key: "False" }],
  ["Match. {=2+2 -> 4 =3+3 -> 6}", { key: "4, 6", answerSpec: { isOrdered: true } }],
  ["Pick the primes. {~%50%2 ~%50%3 ~%-100%4}", { defect: expect.stringContaining("2 of its choices") }],
])("GIFT: %s", async (source, expected) => {
  expect(await readFileProblems("bank.gift", source)).toMatchObject([expected]);
});

test("Aiken is detected in a .txt file, and its key is the option's text", async () => {
  const source =
    "Quiz 1\r\n\r\nWhat is 7 x 8?\r\nA) 54\r\nB) 56\r\nANSWER: B\r\nWhat is 3 + 1?\r\nA. 4\r\nB. 5\r\nANSWER: A";
  expect(await readFile("bank.txt", source)).toMatchObject({
    format: "Aiken",
    problems: [{ question: "What is 7 x 8?", key: "56" }, { key: "4" }],
  });
});

describe("Moodle XML", () => {
  const createBank = (type, html, rest = "", file = "") =>
    `<quiz><question type="category"/><question type="${type}"><questiontext><text><![CDATA[${html}]]></text>${file}</questiontext>${rest}</question></quiz>`;
  const createAnswer = (text, fraction = 100, rest = "") =>
    `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;
  const dataset =
    "<dataset_definition><name><text>a</text></name><dataset_item><value>3</value></dataset_item></dataset_definition>";

  test.each([
    [
      "multichoice",
      "<p>Find 3<sup>2</sup></p>",
      createAnswer(6, 0) + createAnswer(9),
      [{ question: "Find 3^2", choices: ["6", "9"], key: "9" }],
    ],
    [
      "numerical",
      "Find pi.",
      createAnswer(3.14, 100, "<tolerance>0.01</tolerance>"),
      [{ key: "3.14", answerSpec: createTolerance(0.01) }],
    ],
    [
      "cloze",
      "Add.<br>1 + 2 = {1:NM:=3:0}<br>2 + 2 = {1:MC:5~=4}",
      "",
      [
        { question: "Add.\n1 + 2 = ___", key: "3" },
        { choices: ["5", "4"], key: "4" },
      ],
    ],
    [
      "calculated",
      "Square {a}.",
      createAnswer("pow({a},2)", 100, "<tolerance>0.01</tolerance>") + dataset,
      [{ question: "Square 3.", key: "9", answerSpec: createTolerance(0.01, "relative") }],
    ],
    ["stack", "Expand {@p@} [[input:ans1]]", "", [{ defect: expect.stringContaining("STACK") }]],
    ["ddmarker", "Drag the point.", "", [{ defect: expect.stringContaining("ddmarker") }]],
  ])("reads a %s question", async (type, html, rest, expected) => {
    expect(await readFileProblems("bank.xml", createBank(type, html, rest))).toMatchObject(expected);
  });

  test("keeps an embedded picture, and flags a linked one", async () => {
    const file = `<file name="a b.png">${(await createPng()).toBase64()}</file>`;
    const readWithImage = (source) =>
      readFileProblems("bank.xml", createBank("essay", `Find x. <img src="${source}">`, "", file));
    expect(await readWithImage("@@PLUGINFILE@@/a%20b.png")).toMatchObject([
      { picture: expect.any(Uint8Array), defect: undefined },
    ]);
    expect(await readWithImage("pictures/other.png")).toMatchObject([{ defect: expect.stringContaining("other.png") }]);
  });

  test("never resolves an entity", async () => {
    const bank = `<!DOCTYPE quiz [<!ENTITY e SYSTEM "package.json">]><quiz><question type="essay"><questiontext><text>Find &e;</text></questiontext></question></quiz>`;
    expect((await readFileProblems("bank.xml", bank))[0].question).toBe("Find &e;");
  });
});

describe("QTI", () => {
  const createMaterial = (text) => `<material><mattext>${text}</mattext></material>`;
  const createItem = (text, response, test) =>
    `<item><presentation>${createMaterial(text)}${response}</presentation><resprocessing><respcondition><conditionvar>${test}</conditionvar><setvar>100</setvar></respcondition></resprocessing></item>`;
  const createItem2 = (value, body) =>
    `<assessmentItem><responseDeclaration identifier="R"><correctResponse><value>${value}</value></correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`;

  test("1.2 gives choices and ranges, and leaves out an item with no response", async () => {
    const labels = [54, 56]
      .map((value) => `<response_label ident="id${value}">${createMaterial(value)}</response_label>`)
      .join("");
    const items = [
      createItem(
        "What is 7 x 8?",
        `<response_lid><render_choice>${labels}</render_choice></response_lid>`,
        "<varequal>id56</varequal>",
      ),
      createItem("Estimate 99 ÷ 10.", "<response_str/>", "<vargte>9</vargte><varlte>11</varlte>"),
      createItem("Good luck", "", ""),
    ];
    expect(await readFile("quiz.xml", `<questestinterop>${items.join("")}</questestinterop>`)).toMatchObject({
      problems: [
        { choices: ["54", "56"], key: "56" },
        { key: "10", answerSpec: createTolerance(1) },
      ],
      leftOut: [expect.stringContaining("Good luck")],
    });
  });

  test("a zipped 2.x package keeps the manifest's order, MathML and pictures", async () => {
    const file = createZip({
      "items/a.xml": createItem2(
        "B",
        '<img src="../media/p.png"/><choiceInteraction responseIdentifier="R"><prompt>Find x.</prompt><simpleChoice identifier="A">1</simpleChoice><simpleChoice identifier="B">2</simpleChoice></choiceInteraction>',
      ),
      "items/b.xml": createItem2(
        "0.5",
        '<p><m:math><m:mfrac><m:mn>1</m:mn><m:mn>2</m:mn></m:mfrac></m:math> = <textEntryInteraction responseIdentifier="R"/></p>',
      ),
      "media/p.png": await createPng(),
      "imsmanifest.xml": '<manifest><resource href="items/b.xml"/><resource href="items/a.xml"/></manifest>',
    });
    expect(await readFileProblems("quiz.zip", file)).toMatchObject([
      { question: String.raw`\(\frac{1}{2}\) = ___`, key: "0.5" },
      { question: "Find x.", key: "2", picture: expect.any(Uint8Array) },
    ]);
  });
});

describe("a sheet with its options in columns", () => {
  test.each([
    [
      "Kahoot",
      ",Quiz template\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n1,What is 3 - 2?,2,1,20,2",
    ],
    [
      "Quizizz",
      "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\nText of the question (required),Type,Text,Text,Number,Time\nWhat is 3 - 2?,Multiple Choice,2,1,2,30",
    ],
    [
      "Blooket",
      'Question #,Question Text,Answer 1,"Answer 2\n(Optional)","Time Limit (sec)","Correct Answer(s)\n(Only include Answer #)"\n1,What is 3 - 2?,2,1,20,2\n2,,,,,',
    ],
    ["letters", "Question;A;B;Answer\nWhat is 3 - 2?;2;1;b"],
    ["reordered columns", "Answer,Option 2,Option 1,Question\n2,1,2,What is 3 - 2?\n2,1,2,Total"],
    ["Gimkit", "Question,Correct Answer,Incorrect Answer 1\nWhat is 3 - 2?,1,2"],
  ])("%s gives the option's text as the key", async (_, source) => {
    const problems = await readFileProblems("quiz.csv", source);
    expect(problems).toMatchObject([{ question: "What is 3 - 2?", key: "1" }]);
    expect(problems[0].choices.toSorted()).toEqual(["1", "2"]);
  });

  test("has keys that are texts if more of them match a text, and otherwise warns of the ambiguity", async () => {
    const source = "question,option_1,option_2,answer\nWhat is 3 - 2?,2,1,1";
    expect(await readFileProblems("quiz.csv", `${source}\nWhat is 3 + 4?,7,1,7`)).toMatchObject([
      { key: "1" },
      { key: "7" },
    ]);
    expect((await readFileProblems("quiz.csv", source))[0].warnings[0]).toContain("both an option's number and");
  });

  test("is read from every sheet of a workbook", async () => {
    const createSheet = (sheet, question) => ({
      sheet,
      data: [
        ["Question", "A", "B", "Answer"],
        [question, 4, 6, "B"],
      ],
    });
    const workbook = await writeWorkbook([createSheet("One", "3 + 3"), createSheet("Two", "2 × 3")]).toBuffer();
    expect(await readFileProblems("quiz.xlsx", workbook)).toMatchObject([
      { question: "3 + 3", key: "6" },
      { question: "2 × 3", key: "6" },
    ]);
  });
});
