import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { createTerminal } from "../../../src/interfaces/terminal/terminal.ts";
import { createStubRouter } from "../../support/discord-stub-router.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";

const filesDir = createTempDirectory(afterAll);

const member = { classId: "class", id: "1", name: "Ana", roles: [], managesServer: false };
const createCardWithButtons = (...labels) => ({
  body: ["A card"],
  buttons: labels.map((label) => ({ id: label, label })),
});
const problem = createCardWithButtons("Answer", "Hint", "I'm stuck", "Skip");
const fields = [
  { name: "answer", label: "Final answer", kind: "line", required: true, maxLength: 20 },
  { name: "work", label: "Working", kind: "paragraph" },
];
const handlePracticeInput = (input) =>
  input.id === "Answer" ? { form: { id: "submit", title: "Your answer", fields } } : { card: { body: ["Done"] } };

async function runSession(lines, welcomeCard = problem, handleInput = handlePracticeInput) {
  const { router, inputs } = createStubRouter((input, origin) => handleInput(input, origin, terminal.messenger));
  const output = new PassThrough();
  const chunks = [];
  output.on("data", (chunk) => chunks.push(chunk));
  const terminal = createTerminal({ input: new PassThrough().end(lines), output, member, outputDirectory: filesDir });
  await terminal.run(router, welcomeCard);
  await new Promise(setImmediate);
  return { inputs, lastInput: inputs.at(-1), text: chunks.join("") };
}

describe("commands", () => {
  it.each([
    ["/practice", "practice", {}],
    ["/practice area", "practice", { topic: "area" }],
    ["/PRACTICE topic: area of a circle\r", "practice", { topic: "area of a circle" }],
    ["/ask some text", "ask", { problem: "some text" }],
    ["Practise area", "practice", { topic: "area" }],
    ["ask what is 3 + 4", "ask", { problem: "what is 3 + 4" }],
    ['/ask problem:"a ratio of 2:3"', "ask", { problem: "a ratio of 2:3" }],
    ["/ask Solve this problem: 2x = 4", "ask", { problem: "Solve this problem: 2x = 4" }],
    ["/report class Week page:2 anonymous:no", "report class", { period: "week", page: 2, anonymous: false }],
    ["/report student @3 topic:area", "report student", { student: "3", topic: "area" }],
    ["help", "help", {}],
  ])("%j is parsed", async (line, name, options) => {
    expect((await runSession(line)).inputs).toEqual([{ kind: "command", name, options }]);
  });

  it.each([
    ["/practise2", "The commands are /practice, /ask, /report"],
    ["/report", "/report class [period:…]"],
    ["/ask", "/ask problem:…"],
    ["/report class year", "one of: week, term"],
    ["/report class page:two", "whole number"],
    ["/import no-such.csv", "no file at no-such.csv"],
    [`/ask ${"x".repeat(201)}`, "200 characters"],
  ])("%j prints an error, and is not dispatched", async (line, expectedMessage) => {
    expect(await runSession(line)).toMatchObject({ inputs: [], text: expect.stringContaining(expectedMessage) });
  });

  it("accept a path for a file option", async () => {
    writeFileSync(join(filesDir, "my work.csv"), "a,b");
    const { file } = (await runSession(`/import '${join(filesDir, "my work.csv")}'`)).lastInput.options;
    expect([file.name, String(await file.readBytes(10))]).toEqual(["my work.csv", "a,b"]);
    await expect(file.readBytes(2)).rejects.toThrow("too large");
  });

  it("stop at /quit, and continue after an internal error", async () => {
    const { inputs, text } = await runSession("/help\n/help\n/quit\n/help\n", problem, () =>
      Promise.reject(new Error("x")),
    );
    expect(inputs).toHaveLength(2);
    expect(text).toContain("Sorry");
  });
});

describe("buttons", () => {
  it.each(["I'M STUCK", "im stuck", "stuck", "[I’m stuck]", "#3"])("%j presses I'm stuck", async (line) => {
    expect((await runSession(line)).inputs).toEqual([{ kind: "press", id: "I'm stuck", values: [] }]);
  });

  it.each(["2", "h", "s", "-1", "[2, 3]", "x = 2 or 3"])("%j at a problem is an answer", async (answer) => {
    expect((await runSession(answer)).lastInput).toMatchObject({ kind: "form", fields: { answer, work: "" } });
  });

  it("are never pressed by a bare number, unless it is their label", async () => {
    const headsUp = createCardWithButtons("Warm up (2 min)", "Go to problem");
    expect(await runSession("2", headsUp)).toMatchObject({
      inputs: [],
      text: expect.stringContaining("#2 Go to problem"),
    });
    expect((await runSession("warm up\ngo", headsUp)).inputs.map(({ id }) => id)).toEqual([
      "Warm up (2 min)",
      "Go to problem",
    ]);
    expect((await runSession("1", createCardWithButtons("2", "1"))).lastInput.id).toBe("1");
  });

  it("with the danger style require their full label", async () => {
    const card = { body: [], buttons: [{ id: "erase", label: "Delete everything", style: "danger" }] };
    expect((await runSession("d\ndelete\ndelete everything", card)).inputs).toHaveLength(1);
  });

  it("of a replaced card are not submitted as an answer", async () => {
    const { inputs, text } = await runSession("skip\nhint", problem, () => ({
      replace: createCardWithButtons("Try again"),
    }));
    expect(inputs).toHaveLength(1);
    expect(text).toContain("#1 Try again");
  });

  it("of an earlier problem are not pressed once another problem is shown", async () => {
    const { inputs, text } = await runSession("stuck\nhint", problem, () => ({ card: createCardWithButtons("Next") }));
    expect(inputs).toHaveLength(1);
    expect(text).toContain("#1 Next");
  });

  it("of an earlier card are pressed by a word of their label", async () => {
    const welcomeCard = createCardWithButtons("More", "Try the sample class");
    const { lastInput } = await runSession("more\nsample", welcomeCard, () => ({
      card: createCardWithButtons("Less"),
    }));
    expect(lastInput.id).toBe("Try the sample class");
  });

  it("of an earlier card work until it is replaced", async () => {
    const lines = "hint\nskip";
    expect((await runSession(lines, problem, () => ({ card: createCardWithButtons("More") }))).inputs).toHaveLength(2);
    expect((await runSession(lines, problem, () => ({ replace: createCardWithButtons("More") }))).inputs).toHaveLength(
      1,
    );
  });
});

describe("menus", () => {
  const choices = ["Area", "Ratio", "Mean, median"].map((label, n) => ({ label, value: `c${n}` }));
  const menus = [
    { id: "topics", label: "Topics", options: choices, maxSelections: 2 },
    { id: "role", label: "Teachers", options: "roles" },
  ];
  it.each([
    ["ratio", ["c1"]],
    ["mean, median", ["c2"]],
    ["#1 #3", ["c0", "c2"]],
    ["topics: area, ratio", ["c0", "c1"]],
    ["teachers: @staff", ["staff"]],
    ["#1, #2, #3", undefined],
  ])("%j chooses %j", async (line, values) => {
    expect((await runSession(line, { body: [], menus })).lastInput?.values).toEqual(values);
  });
});

describe("forms", () => {
  it("are filled field by field, a paragraph ending at an empty line", async () => {
    const { inputs } = await runSession(`answer\n\n${"9".repeat(21)}\n42\n6*7\n/2\n\n/help`);
    expect(inputs[1].fields).toEqual({ answer: "42", work: "6*7\n/2" });
    expect(inputs[2].name).toBe("help");
  });

  it("are submitted when input ends after the required fields, and not before or on /cancel", async () => {
    expect((await runSession("answer\n42\n6*7")).lastInput.fields).toEqual({ answer: "42", work: "6*7" });
    for (const lines of ["answer", "answer\n42\n6*7\n/cancel", "answer\n42\n/quit"])
      expect((await runSession(lines)).lastInput.kind).toBe("press");
  });

  it("keep prefilled values unless cleared", async () => {
    const form = { id: "f", title: "Again", fields: fields.map((field) => ({ ...field, value: "old" })) };
    const handleInput = (input) => (input.kind === "press" ? { form } : { card: problem });
    expect((await runSession("answer\n5\n\n", problem, handleInput)).lastInput.fields).toEqual({
      answer: "5",
      work: "old",
    });
    expect((await runSession("answer\n\n/clear", problem, handleInput)).lastInput.fields).toEqual({
      answer: "old",
      work: "",
    });
  });
});

describe("output", () => {
  it("saves pictures and files inside filesDir, without overwriting", async () => {
    const files = ["one", "two"].map((text) => ({ name: "../marks.csv", data: Buffer.from(text) }));
    const { text } = await runSession("", {
      body: [],
      files,
      picture: { png: Buffer.from("png"), description: "A heatmap" },
    });
    const paths = [...text.matchAll(/(?:Picture|File): (.*)/g)].map((match) => match[1]);
    expect(paths).toEqual(["picture.png", "marks.csv", "marks-2.csv"].map((name) => join(filesDir, name)));
    expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(["png", "one", "two"]);
  });

  it("prints a background edit after the reply, and prints a post", async () => {
    const { text } = await runSession("/help", problem, async (_, origin, messenger) => {
      void messenger.editReply(origin.replyHandle, { body: ["Diagnosed"] });
      await messenger.postCard("homework", { body: ["Assigned"] });
      return { card: { body: ["Marked"] } };
    });
    expect(text).toMatch(/#homework.*Assigned.*Marked.*Updated.*Diagnosed/s);
  });

  it("prints no control character and has no internal error, for any input or card text", async () => {
    const text = fc.string({
      unit: fc.constantFrom(..."\x1b\x07\x9b\r\n\u202e/#:,[1a ", "/ask ", "answer", "problem:"),
      size: "+1",
    });
    const assertOutputSanitized = async (inputText, cardText) => {
      const card = {
        ...createCardWithButtons("Answer", `L${cardText}`),
        title: cardText,
        body: [{ quote: cardText }, { list: [{ code: cardText }] }],
      };
      expect((await runSession(inputText, card)).text).not.toMatch(/[^\P{Cc}\n]|\u202e|Sorry/u);
    };
    await fc.assert(fc.asyncProperty(text, text, assertOutputSanitized), { seed: 1, numRuns: 200 });
  });
});
