import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { runProgram } from "../../support/program.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";
import { formatJsonLines, parseJsonLines } from "../../support/test-data.ts";

const tempDirectory = createTempDirectory(afterAll);

function runSolveCommand(records, ...flags) {
  writeFileSync(join(tempDirectory, "questions.jsonl"), formatJsonLines(records));
  return runProgram(["solve", "questions.jsonl", ...flags], { DATA_DIR: tempDirectory });
}

const RECORDS = [{ question: "Solve 2x + 3 = 11" }, { question: "Who is correct, Tom or Katie?" }];

it("prints one JSON line per record, with a null key where the solver abstains", async () => {
  const { stdout } = await runSolveCommand(RECORDS, "--json");
  expect(parseJsonLines(stdout)).toMatchObject([
    {
      key: "x = 4",
      steps: [
        { text: "2x = 8", skill: "solve-by-adding-or-subtracting" },
        { text: "x = 4", skill: "solve-by-multiplying-or-dividing" },
      ],
    },
    { key: null, steps: [] },
  ]);
});

it("prints numbered steps for a person", async () => {
  const { stdout } = await runSolveCommand(RECORDS);
  expect(stdout).toMatch(/1\. 2x = 8 .*\n.*2\. x = 4 .*\n.*Answer: x = 4\n.*Not solved/s);
});
