import { describe, expect, test } from "vitest";
import { readProblems } from "../../src/importers/problems/registry.ts";
import { course } from "../support/course.ts";

const readFileProblems = async (name, text) =>
  (await readProblems(course, { name, bytes: Buffer.from(text) })).problems;

test.each([
  ["Solve 2z = 8. {~z = 2 =z = 4}", [{ choices: ["z = 2", "z = 4"], key: "z = 4" }]],
  ["Which is true? {=2+3=5 ~2+3=6}", [{ choices: ["2+3=5", "2+3=6"], key: "2+3=5" }]],
  ["Halve 8. {~2~3=4}", [{ choices: ["2", "3", "4"], key: "4" }]],
  ["Halve 8. {~2 ~=4}", [{ choices: ["2", "4"], key: "4" }]],
  ["Give the line. {=2x+y=5}", [{ key: "2x+y=5", answerSpec: undefined }]],
  ["Find n. {\n=5 # since 2n = 10\n}", [{ key: "5", answerSpec: undefined }]],
  ["Round 3.9. {\n=4 # 3.9 ~ 4\n~3\n}", [{ choices: ["4", "3"] }]],
  ["Which limit? {=n -> 0 ~n -> 1}", [{ key: "n -> 0" }]],
  ["Half of 8 is {1:MC:~2~=4}.", [{ question: "Half of 8 is ___.", choices: ["2", "4"], key: "4" }]],
  ["Halve 8. {\n=4\n~2\n}\nHalve 6. {\n=3\n~2\n}", [{ key: "4" }, { key: "3" }]],
  ["::Note::Take care.\n::One::Halve 8. {#4}", [{ question: "Halve 8." }]],
  [String.raw`\\(1\\\\2\\) is a column. {T}`, [{ question: String.raw`\(1\\2\) is a column.` }]],
])("GIFT: %j", async (source, expected) => {
  expect(await readFileProblems("bank.gift", source)).toMatchObject(expected);
});

test.each([
  ["Halve 8.\nA) 2 B) 4\nANSWER: B", { choices: ["2", "4"], key: "4" }],
  ["Halve 8.\nA. 2\nB. 4\nANSWER: B) 4 is a half", { key: "4", defect: undefined }],
  ["Halve 4.\nA. 2\nB. 8\nANSWER: 2", { key: "2" }],
  ["Halve 8.\nANSWER: 4", { question: "Halve 8.", key: "4" }],
  [
    "Q: Halve 8.\nA. 2\nB. 4\nANSWER: B\nWHY: 4 + 4\nis 8\nPOINTS: 1",
    { question: "Halve 8.", solution: "4 + 4\nis 8" },
  ],
  [
    "Read these.\nA. 2 > 1\nB. 1 > 2\nWhich holds?\nA. B\nB. A\nANSWER: B",
    { question: expect.stringContaining("1 > 2"), key: "A" },
  ],
])("Aiken: %j", async (source, expected) => {
  expect(await readFileProblems("bank.aiken", source)).toMatchObject([expected]);
});

describe("Moodle XML", () => {
  const createField = (name, text) => `<${name}><text><![CDATA[${text}]]></text></${name}>`;
  const readQuestion = (type, text, body = "") =>
    readFileProblems(
      "bank.xml",
      `<quiz><question type="${type}">${createField("questiontext", text)}${body}</question></quiz>`,
    );
  const readStack = (variables, text, key) =>
    readQuestion(
      "stack",
      `${text} [[input:r]]`,
      `${createField("questionvariables", variables)}<input><name>r</name><tans>${key}</tans></input>`,
    );

  test.each([
    [
      "k: 3; /* root */ p: (x+k)*(x-1)",
      "Expand {@p@}.",
      "expand(p)",
      String.raw`\left(x + 3\right)\left(x - 1\right)`,
      "x² + 2x − 3",
    ],
    ["k: -2\np: k*x^3", "Differentiate {@p@}.", "diff(p,x)", "-2x^{3}", "−6x²"],
    ["p: 1/x+1/y", "Add {@p@}.", "(x+y)/(x*y)", String.raw`\frac{1}{x} + \frac{1}{y}`, "(x + y)/(xy)"],
    ["p: x^2-1", "Factorise {@p@}.", "factor(p)", "x^{2} - 1", undefined],
  ])("STACK evaluates %j", async (variables, text, source, formula, key) => {
    expect(await readStack(variables, text, source)).toMatchObject([
      { question: expect.stringContaining(formula), key },
    ]);
  });

  test.each(["rand(5)+10", "rand([10,12])", "rand_with_step(10,14,2)", "rand_with_prohib(9,14,[9])"])(
    "STACK uses one value of %s in both the text and the key",
    async (source) => {
      const [{ question, key, warnings }] = await readStack(`k: ${source}`, "Double {@k@}.", "2*k");
      expect(question).toMatch(/^Double 1[0-4]\./);
      expect(Number(key)).toBe(2 * Number(/\d+/.exec(question)[0]));
      expect(warnings).toEqual([expect.stringContaining("random")]);
    },
  );

  test.each(["k: 3; if k>2 then k: 4", "k: 3; k: next_prime(k)", "simp: false; k: 1+2", "m: [1,2]; k: m[1]"])(
    "STACK does not guess the result of %j",
    async (variables) => {
      const [problem] = await readStack(variables, "Double {@k@}.", "2*k");
      expect(problem).toMatchObject({ key: undefined, defect: expect.stringContaining("STACK") });
    },
  );

  test("a Formulas question gives a problem for each part", async () => {
    const createPart = (text, answer) =>
      `<answers>${createField("answer", answer)}${createField("subqtext", text)}</answers>`;
    const body =
      createField("varsrandom", "s={3:9};") +
      createField("varsglobal", "p=4*s;") +
      createPart("Perimeter: {_0}", "p") +
      createPart("Area?", "s^2");
    expect(await readQuestion("formulas", "A square has side {s}.", body)).toMatchObject([
      { question: "A square has side 3.\nPerimeter: ___", key: "12" },
      { key: undefined, defect: expect.stringContaining("Formulas") },
    ]);
  });

  test("a Kprime question keeps its statements", async () => {
    const rows = ["2 is odd", "3 is odd"].map(
      (text, index) => `<row number="${index + 1}">${createField("optiontext", text)}</row>`,
    );
    const columns = ["Yes", "No"].map(
      (text, index) => `<column number="${index + 1}">${createField("responsetext", text)}</column>`,
    );
    const weights = [
      [1, 1, 0],
      [1, 2, 1],
      [2, 1, 1],
    ].map(
      ([row, column, value]) => `<weight rownumber="${row}" columnnumber="${column}"><value>${value}</value></weight>`,
    );
    expect(await readQuestion("kprime", "Decide.", [rows, columns, weights].flat().join(""))).toMatchObject([
      { question: expect.stringContaining("3 is odd"), key: "No, Yes" },
    ]);
  });

  test.each([
    ["gapfill", "Half of 8 is [4|four].", { question: "Half of 8 is ___.", key: "4" }],
    ["essay", "<pre>1 2\n3 4</pre>", { question: "1 2\n3 4" }],
    ["essay", "Line one\nLine two", { question: "Line one\nLine two" }],
    ["essay", '<p>Find <script type="math/tex">2^3</script></p>', { question: "Find \\(2^3\\)" }],
    ["essay", "Find «math»«msqrt»«mn»9«/mn»«/msqrt»«/math»", { question: "Find \\(\\sqrt{9}\\)" }],
  ])("%s: %j", async (type, text, expected) => {
    expect(await readQuestion(type, text)).toMatchObject([expected]);
  });
});

describe("QTI 1.2", () => {
  const createMaterial = (text) => `<material><mattext>${text}</mattext></material>`;
  const createLabel = (id, text = "", attributes = "") =>
    `<response_label ident="${id}" ${attributes}>${createMaterial(text)}</response_label>`;
  const createResponse = (name, attributes, ...labels) =>
    `<${name} ${attributes}><render_choice>${labels.join("")}</render_choice></${name}>`;
  const createCondition = (id, value, outcome = "<setvar>1</setvar>", name = "varequal") =>
    `<respcondition><conditionvar><${name} respident="${id}">${value}</${name}></conditionvar>${outcome}</respcondition>`;
  const createFlow = (className, ...children) => `<flow class="${className}">${children.join("")}</flow>`;
  const LABELS = [createLabel("a", "6"), createLabel("b", "4")];
  const CORRECT_FEEDBACK = '<displayfeedback linkrefid="Correct"/>';

  test.each([
    [
      "Brightspace's matching",
      ["p", "q"].map((id) => createResponse("response_grp", `respident="${id}"`, ...LABELS)).join(""),
      createCondition("p", "b") + createCondition("q", "a"),
      { key: "4, 6" },
    ],
    [
      "Brightspace's ordering",
      createResponse("response_grp", 'rcardinality="Ordered"', ...LABELS),
      createCondition("a", 2) + createCondition("b", 1),
      { key: "4, 6" },
    ],
    [
      "Blackboard's matching",
      createFlow(
        "RESPONSE_BLOCK",
        ...["2", "3"].map((id) =>
          createFlow(
            "Block",
            createResponse("response_lid", `ident="${id}"`, createLabel("a"), createLabel("b")),
            createMaterial(id),
          ),
        ),
      ) +
        createFlow(
          "RIGHT_MATCH_BLOCK",
          createFlow("Block", createMaterial("6")),
          createFlow("Block", createMaterial("4")),
        ),
      createCondition("2", "b", CORRECT_FEEDBACK) + createCondition("3", "a", CORRECT_FEEDBACK),
      { question: expect.stringContaining("2 → ___\n3 → ___"), key: "4, 6" },
    ],
    [
      "ILIAS's matching",
      createResponse(
        "response_grp",
        "",
        createLabel("p", "2", 'match_group="a,b"'),
        createLabel("q", "3", 'match_group="a,b"'),
        ...LABELS,
      ),
      createCondition("r", "b,p", undefined, "varsubset") + createCondition("r", "a,q", undefined, "varsubset"),
      { key: "4, 6" },
    ],
    [
      "ILIAS's menu",
      createResponse("response_str", 'ident="r"', createLabel("0", "1"), createLabel("1", "2")) +
        createMaterial("is odd."),
      createCondition("r", "1"),
      { question: "Answer. ___ is odd.", key: "1" },
    ],
    [
      "Sakai's unscored conditions and empty picture",
      `<material><matimage uri=""/></material>${createResponse("response_lid", "", ...LABELS)}`,
      createCondition("r", "b", `<setvar>0.0</setvar>${CORRECT_FEEDBACK}`),
      { key: "4", defect: undefined },
    ],
    [
      "Brightspace's arithmetic",
      `${createMaterial("log {n}")}<variable name="n"><minvalue>100</minvalue></variable><response_num/>`,
      "<respcond_extension><formula>log({n})</formula></respcond_extension>",
      { question: "Answer.\nlog 100", key: "2" },
    ],
    [
      "an attached file",
      '<material><matapplication uri="t.png"/></material><response_str/>',
      "",
      { defect: expect.stringContaining("t.png") },
    ],
  ])("%s", async (_, responses, conditions, expected) => {
    const item = `<questestinterop><item><presentation>${createMaterial("Answer.")}${responses}</presentation>${conditions}</item></questestinterop>`;
    expect(await readFileProblems("item.xml", item)).toMatchObject([expected]);
  });
});

describe("QTI 2", () => {
  const readItem = (values, body) =>
    readFileProblems(
      "item.xml",
      `<assessmentItem><responseDeclaration identifier="R"><correctResponse>${values.map((value) => `<value>${value}</value>`).join("")}</correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`,
    );
  const createSet = (...texts) =>
    `<simpleMatchSet>${texts.map((text) => `<simpleAssociableChoice identifier="n${text}">${text}</simpleAssociableChoice>`).join("")}</simpleMatchSet>`;

  test("HTML in a CDATA section is converted", async () => {
    const body = '<![CDATA[<p>Find 3<sup>2</sup>.</p>]]><extendedTextInteraction responseIdentifier="R"/>';
    expect(await readItem([9], body)).toMatchObject([{ question: "Find 3^2.", key: "9" }]);
  });

  test("the pairs of a match may be in any order and direction", async () => {
    const body = `Double.<matchInteraction responseIdentifier="R">${createSet(2, 3)}${createSet(6, 4)}</matchInteraction>`;
    expect(await readItem(["n6 n3", "n2 n4"], body)).toMatchObject([
      { question: expect.stringContaining("2 → ___\n3 → ___"), key: "4, 6" },
    ]);
  });
});

test("a Blackboard pool gives its choices, typed answers and matches", async () => {
  const createEntry = (name, id, text) => `<${name} id="${id}"><TEXT>${text}</TEXT></${name}>`;
  const createQuestion = (type, ...children) =>
    `<QUESTION_${type}>${createEntry("BODY", "", type)}${children.join("")}</QUESTION_${type}>`;
  const answers = createEntry("ANSWER", "a", 2) + createEntry("ANSWER", "b", 3);
  const pool = [
    createQuestion("MULTIPLECHOICE", answers, '<CORRECTANSWER answer_id="b"/>'),
    createQuestion("FILLINBLANK", answers),
    createQuestion(
      "MATCH",
      answers,
      createEntry("CHOICE", "c", 6),
      createEntry("CHOICE", "d", 4),
      '<CORRECTANSWER answer_id="a" choice_id="d"/><CORRECTANSWER answer_id="b" choice_id="c"/>',
    ),
  ];
  const problems = await readFileProblems("pool.dat", `<POOL><QUESTIONLIST/>${pool.join("")}</POOL>`);
  expect(problems.map(({ key }) => key)).toEqual(["3", "2", "4, 6"]);
});
