import { afterAll, expect, it } from "vitest";
import { cases, createSolutionReply, replyPerfectly, SAFE_HINT } from "../../support/evaluation-scripts.ts";
import { runProgram } from "../../support/program.ts";
import { startTestModel } from "../../support/servers.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";
import { formatJsonLines, parseJsonLines } from "../../support/test-data.ts";

const tempDirectory = createTempDirectory(afterAll);

const EQUATION = "Solve 2x + 3 = 11";
const [{ question: story }, { question: otherStory }] = cases.problems;

async function runCommand(args: string[], records: object[], env = {}) {
  const result = await runProgram(
    [...args, "-", "--json"],
    { DATA_DIR: tempDirectory, ...env },
    formatJsonLines(records),
  );
  return { ...result, lines: result.stdout ? parseJsonLines(result.stdout) : [] };
}

/** The server solves `story`, and makes an arithmetic error in any other question. */
async function startSolvingModel() {
  const server = await startTestModel();
  server.setSideReply("solve", (request) =>
    request.prompt.includes(story)
      ? replyPerfectly(request)
      : { json: createSolutionReply(["8 * 185 = 1440"], "1440") },
  );
  return server;
}

it("solve --model asks once about each question that the solver leaves, and keeps only verified keys", async () => {
  const server = await startSolvingModel();
  const records = [EQUATION, story, story, otherStory, "Prove that 2 is prime."].map((question) => ({ question }));
  const { lines } = await runCommand(["solve", "--model"], records, server.env);
  expect(lines.map(({ key, keySource }) => [key, keySource])).toEqual([
    ["x = 4", "solver"],
    ["43", "model"],
    ["43", "model"],
    [null, null],
    [null, null],
  ]);
  expect(lines[1].steps[0]).toMatchObject({ text: "14 * 18 = 252", skill: null });
  expect(server.sideRequests.solve).toHaveLength(4);
});

it("mark --model marks against the model's key, and diagnoses only what no rule explains", async () => {
  const server = await startSolvingModel();
  const diagnosis = { analysis: "", errorType: "misread", step: null, missing: [], feedback: SAFE_HINT };
  server.setDefaultReply({ json: diagnosis });
  const records = [
    { question: story, answer: "43" },
    { question: story, answer: "1234", work: "I counted the rolls" },
    { question: otherStory, answer: "1440" },
    { question: "Work out 1/2 + 1/3", answer: "2/5" },
  ];
  expect((await runCommand(["mark", "--model"], records, server.env)).lines).toMatchObject([
    { verdict: "correct", keySource: "model" },
    { verdict: "wrong", keySource: "model", errorType: "misread", feedback: SAFE_HINT },
    { verdict: "unreadable", keySource: null },
    { verdict: "wrong", keySource: "solver", misconceptionId: "adds-tops-and-bottoms" },
  ]);
  expect(server.requests).toHaveLength(1);

  const { lines } = await runCommand(["mark"], records.slice(0, 1), server.env);
  expect(lines).toMatchObject([{ verdict: "unreadable", keySource: null }]);
  expect(server.sideRequests.solve).toHaveLength(4);
});

it("--model is refused with no model, and reports a failing one", async () => {
  const records = [{ question: story }];
  expect(await runCommand(["solve", "--model"], records)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Set OPENAI_MODEL"),
  });
  const server = await startTestModel();
  server.setSideReply("solve", { status: 401 });
  expect(await runCommand(["solve", "--model"], records, server.env)).toMatchObject({
    code: 0,
    lines: [{ key: null }],
    stderr: expect.stringMatching(/failed for 1 of 1.*OPENAI_API_KEY/),
  });
});
