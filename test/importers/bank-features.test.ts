import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";

const readFileProblems = async (name, text) =>
  (await readProblems(course, { name, bytes: Buffer.from(text) })).problems;
const createWarnings = (text) => [expect.stringContaining(text)];

describe("Moodle XML", () => {
  const createQuestion = (type, text, body = "", format = "html") =>
    `<question type="${type}"><questiontext format="${format}"><text><![CDATA[${text}]]></text></questiontext>${body}</question>`;
  const createAnswer = (text, fraction = 100) => `<answer fraction="${fraction}"><text>${text}</text></answer>`;
  const readQuiz = (...questions) => readFileProblems("bank.xml", `<quiz>${questions.join("")}</quiz>`);
  const UNITS = `<units><unit><multiplier>1000</multiplier><unit_name>g</unit_name></unit>
    <unit><multiplier>1</multiplier><unit_name>kg</unit_name></unit></units>`;

  test.each([
    ["numerical", "Halve 6 kg.", createAnswer(3) + UNITS, { key: "3", answerSpec: { unit: "kg" } }],
    [
      "numerical",
      "Give a square root of 4.",
      createAnswer(2) + createAnswer(-2),
      { answerSpec: { alternatives: ["-2"] } },
    ],
    ["shortanswer", "Halve 14.", createAnswer("*7*"), { key: "7", warnings: createWarnings("wildcard") }],
    ["shortanswer", "Double n.", createAnswer("2\\*n"), { key: "2*n", warnings: undefined }],
    ["truefalse", "7 is odd.", createAnswer("Tak") + createAnswer("Nie", 0), { key: "True" }],
    ["multichoice", "Halve 8.", createAnswer(4, 0) + createAnswer(2, 0), { warnings: createWarnings("none of its") }],
    ["ordering", "Sort, largest first.", createAnswer(9, 1) + createAnswer(4, 2), { key: "9, 4" }],
    ["essay", `<ol type="a"><li>5</li><li>6</li></ol>Is (b) even?`, "", { question: "(a) 5\n(b) 6\nIs (b) even?" }],
    [
      "essay",
      `<span lang="en" class="multilang">Halve 8.</span><span lang="de" class="multilang">Halbiere 8.</span>`,
      "",
      { question: "Halve 8." },
    ],
    ["cloze", "Halve 7: {1:NM:=3,5:0,1~%12,5%3}", "", { key: "3.5", answerSpec: { tolerance: { error: 0.1 } } }],
  ])("%s: %s", async (type, text, body, expected) => {
    expect(await readQuiz(createQuestion(type, text, body))).toMatchObject([expected]);
  });

  test.each([
    ["cos(deg2rad({a}))", "0.5"],
    ["round(-{a} / 7, 2)", "-8.57"],
    ["pow(2 - {a} / 10, 2) + max(1, 3)", "19"],
    ["{a} * 1e-9 * (2 + 3)", "3e-7"],
    ["bindec({a})", undefined],
  ])("the calculated answer %s is %s", async (formula, key) => {
    const dataset = "<dataset_definition><name><text>a</text></name><value>60</value></dataset_definition>";
    expect(await readQuiz(createQuestion("calculated", "Use {a}.", createAnswer(formula) + dataset))).toMatchObject([
      { key },
    ]);
  });

  test("Markdown text is converted", async () => {
    expect(await readQuiz(createQuestion("essay", "Find **twice** $a_1$.", "", "markdown"))).toMatchObject([
      { question: "Find twice $a_1$." },
    ]);
  });

  test("a description precedes only the questions that have no data", async () => {
    const problems = await readQuiz(
      createQuestion("description", "A cube has side 3."),
      createQuestion("essay", "Find its volume."),
      createQuestion("essay", "Halve 8."),
    );
    expect(problems.map(({ question }) => question)).toEqual(["A cube has side 3.\nFind its volume.", "Halve 8."]);
  });

  test("a cloze field has only its own task", async () => {
    const problems = await readQuiz(
      createQuestion("cloze", "Solve 5n=10.<br>n={1:NM:=2}<br>Solve 4n=12.<br>n={1:NM:=3}"),
    );
    expect(problems.map(({ question }) => question)).toEqual(["Solve 5n=10.\nn=___", "Solve 4n=12.\nn=___"]);
  });
});

test.each([
  ["Give a square root of 4. {#=2:0 =-2:0}", [{ key: "2", answerSpec: { alternatives: ["-2"] } }]],
  ["Halve 8. {=4 ~%12,5%2} // easy", [{ question: "Halve 8.", choices: ["4", "2"] }]],
  ["[markdown]Find **half** of 8. {=4}", [{ question: "Find half of 8." }]],
  ["Halve 8. {=4 ~2}\nHalve 6. {=3 ~2}", [{ key: "4" }, { key: "3" }]],
  ["Halve 8. {~4 ~2}", [{ warnings: createWarnings("none of its") }]],
])("GIFT: %s", async (source, expected) => {
  expect(await readFileProblems("bank.gift", source)).toMatchObject(expected);
});

test("Aiken keeps a wrapped option and the feedback", async () => {
  const source =
    "What is 9?\nA. an even\nnumber\nB. a square\nANSWER: B\nFEEDBACK: 3 × 3\n\nHalve 8.\nA. 4\nB. 2\nANSWER: A";
  expect(await readFileProblems("bank.txt", source)).toMatchObject([
    { choices: ["an even number", "a square"], solution: "3 × 3" },
    { question: "Halve 8." },
  ]);
});

describe("QTI 1.2", () => {
  const createMaterial = (text) => `<material><mattext>${text}</mattext></material>`;
  const createSelection = (id, prompt, texts, cardinality = "Single") =>
    `<response_lid ident="${id}" rcardinality="${cardinality}">${createMaterial(prompt)}<render_choice>${texts
      .map((text) => `<response_label ident="${text}">${createMaterial(text)}</response_label>`)
      .join("")}</render_choice></response_lid>`;
  const createTest = (id, value) => `<varequal respident="${id}">${value}</varequal>`;
  const FIELD = `<response_str ident="r"><render_fib><response_label ident="f"/></render_fib></response_str>`;

  test.each([
    [
      "blanks in the order of the text",
      createMaterial("[q] is odd and [p] is even.") +
        createSelection("p", "p", [2, 3]) +
        createSelection("q", "q", [5, 6]),
      createTest("p", 2) + createTest("q", 5),
      { key: "5, 2" },
    ],
    [
      "an ordering",
      createMaterial("Sort.") + createSelection("r", "", [8, 2], "Ordered"),
      createTest("r", 2) + createTest("r", 8),
      { key: "2, 8", defect: undefined },
    ],
    [
      "a field inside the text",
      createMaterial("6 +") + FIELD + createMaterial("= 8"),
      createTest("r", 2),
      { question: "6 + ___ = 8", key: "2" },
    ],
    [
      "an unbounded range",
      createMaterial("Exceed 6.") + FIELD,
      "<vargt>6</vargt>",
      { defect: expect.stringContaining("above 6") },
    ],
    [
      "a hotspot",
      `${createMaterial("Click the origin.")}<response_xy/>`,
      "",
      { defect: expect.stringContaining("position") },
    ],
  ])("%s", async (_, presentation, tests, expected) => {
    const item = `<questestinterop><item><presentation>${presentation}</presentation><respcondition><conditionvar>${tests}</conditionvar><setvar>1</setvar></respcondition></item></questestinterop>`;
    expect(await readFileProblems("item.xml", item)).toMatchObject([expected]);
  });
});

test.each([
  [
    "named entities",
    "Find&nbsp;<math><mn>2</mn><mo>&times;</mo><mi>n</mi></math>",
    { question: "Find \\(2 \\times n\\)" },
  ],
  [
    "the candidate's rubric",
    `<rubricBlock view="candidate">Let n = 4. </rubricBlock><rubricBlock view="scorer">8</rubricBlock>Double n.`,
    { question: "Let n = 4. Double n." },
  ],
  [
    "Content MathML",
    "<math><apply><plus/><cn>2</cn><cn>3</cn></apply></math>",
    { defect: expect.stringContaining("Content MathML") },
  ],
  ["several required values", "Factor 6.", { key: "2, 3", answerSpec: { isOrdered: false } }],
])("QTI 2: %s", async (_, body, expected) => {
  const item = `<assessmentItem><responseDeclaration identifier="R" cardinality="multiple"><correctResponse><value>2</value><value>3</value></correctResponse></responseDeclaration><itemBody>${body}<extendedTextInteraction responseIdentifier="R"/></itemBody></assessmentItem>`;
  expect(await readFileProblems("item.xml", item)).toMatchObject([expected]);
});
