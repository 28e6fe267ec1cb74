import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { runProgramOrThrow } from "../../support/program.ts";
import { startTestModel } from "../../support/servers.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";
import { parseJsonLines } from "../../support/test-data.ts";

const tempDirectory = createTempDirectory(afterAll);

const HCF_QUESTION = "Find the highest common factor of 18 and 24.";
const PRIME_QUESTION = "Is 91 prime?";

function runTagCommand(questions: string[], flags: string[], env = {}) {
  writeFileSync(join(tempDirectory, "questions.csv"), ["Question", ...questions].join("\n"));
  return runProgramOrThrow(["tag", "questions.csv", ...flags], { DATA_DIR: tempDirectory, ...env });
}

it("prints tags as text when no model is configured", async () => {
  expect((await runTagCommand([HCF_QUESTION], [])).stdout).toMatch(
    /24\.\n {2}Highest common factor.*Greatest Common Divisor.*% get it wrong/,
  );
});

it("sends one model request per distinct question, preserves order, falls back, and sends no traces", async () => {
  const [server, tracingServer] = [await startTestModel(), await startTestModel()];
  const validReply = { json: { method: "", concepts: ["Prime"], percentWrong: 20 }, delayMs: 100 };
  server.setDefaultReply(({ prompt }) => (prompt.includes(PRIME_QUESTION) ? validReply : { text: "Pardon?" }));

  const env = {
    ...server.env,
    LANGSMITH_TRACING: "true",
    LANGSMITH_ENDPOINT: tracingServer.url,
    LANGCHAIN_VERBOSE: "true",
  };
  const { stdout, stderr } = await runTagCommand([PRIME_QUESTION, HCF_QUESTION, PRIME_QUESTION], ["--json"], env);

  const expectedModelTags = { concepts: ["Prime"], difficulty: 0.2, by: "model" };
  expect(parseJsonLines(stdout)).toMatchObject([expectedModelTags, { by: "built-in" }, expectedModelTags]);
  expect(stderr).toContain("The built-in tagger answered 1 of 2");
  expect([server.requests.length, tracingServer.requests.length]).toEqual([2, 0]);
});
