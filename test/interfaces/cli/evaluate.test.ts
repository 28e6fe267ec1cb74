import { readdirSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { replyPerfectly, setReplyForAllJobs } from "../../support/evaluation-scripts.ts";
import { runProgram } from "../../support/program.ts";
import { startTestModel } from "../../support/servers.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";
import { parseJsonLines } from "../../support/test-data.ts";

const tempDirectory = createTempDirectory(afterAll);

const runEvaluateCommand = (flags: string[], env = {}) =>
  runProgram(["evaluate", ...flags], { DATA_DIR: tempDirectory, ...env });

it("prints one JSON line per job, states the cost on stderr, and creates no store", async () => {
  const server = await startTestModel();
  setReplyForAllJobs(server, replyPerfectly);
  const { code, stdout, stderr } = await runEvaluateCommand(["--json", "--jobs", "tool,photo"], server.env);
  expect(code).toBe(0);
  expect(parseJsonLines(stdout)).toMatchObject([
    { job: "tool", caseCount: 1, accuracy: 1, builtIn: null, latencyMs: { p50: expect.any(Number) } },
    { job: "photo", skipped: "OPENAI_VISION_MODEL is not set." },
  ]);
  expect(stderr).toMatch(/^Evaluating scripted. 1 case will cost about [\d,]+ tokens.*Skipping the photo job/s);
  expect(readdirSync(tempDirectory)).toEqual([]);
});

it("prints the built-in figure beside the model's, and sends the photo to the vision model", async () => {
  const server = await startTestModel();
  setReplyForAllJobs(server, replyPerfectly);
  const env = { ...server.env, OPENAI_VISION_MODEL: "vision" };
  const { stdout } = await runEvaluateCommand(["--yes", "--jobs", "tag", "photo"], env);
  expect(stdout).toMatch(/tag: .* 40\/40 100% +\d+\/40 \d+% .*photo: .* 1\/1 100%/s);
  expect(stdout).toMatch(/model-labelled.*Tokens per student-week: [\d,]+, assuming.*MODEL_TIMEOUT_MS=\d+/s);
  expect(server.requests.at(-1).body.model).toBe("vision");
});

it("refuses with the cause if there is no model, an unknown job or no server", async () => {
  const server = await startTestModel();
  await server.close();
  const results = await Promise.all([
    runEvaluateCommand([]),
    runEvaluateCommand(["--jobs", "tags"], server.env),
    runEvaluateCommand([], server.env),
  ]);
  expect(results).toMatchObject(
    ["Set OPENAI_MODEL", 'not "tags"', "could not be reached"].map((cause) => ({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(cause),
    })),
  );
});
