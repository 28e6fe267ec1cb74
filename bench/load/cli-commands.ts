// Times each CLI command as a separate process. `setup` is interactive, so it is excluded.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runProgram } from "../../test/support/program.ts";

const STUDENT_COUNT = 30;

/** Converts the output of `sample --json` to one class's work records, of which a quarter are wrong. */
export function convertSamplesToRecords(sampleOutput: string) {
  return sampleOutput
    .trim()
    .split("\n")
    .map((line, index) => {
      const { question, key, solution } = JSON.parse(line);
      const correct = index % 4 > 0;
      return {
        student: String(index % STUDENT_COUNT),
        question,
        key,
        answer: correct ? key : "17",
        work: solution,
        correct,
      };
    });
}

/**
 * `recordCount` is the number of records per input file. If TEST_DATABASE_URL names an empty database, move-to-postgres
 * is timed too.
 */
export async function timeCliCommands(dataDir: string, recordCount: number) {
  const rows: Record<string, { seconds: number }> = {};
  async function timeCommand(label: string, args: string[], { input = "", env = {} } = {}): Promise<string> {
    const startTime = performance.now();
    const { code, stdout, stderr } = await runProgram(args, { DATA_DIR: dataDir, ...env }, input);
    // `doctor` runs all of its checks, then exits nonzero because there is no backup or token.
    if (code !== 0 && args[0] !== "doctor") throw new Error(`${label} failed: ${stderr}`);
    rows[label] = { seconds: Number(((performance.now() - startTime) / 1000).toFixed(1)) };
    return stdout;
  }
  const inputDirectory = join(dataDir, "inputs");
  mkdirSync(inputDirectory);
  function writeInputFile(name: string, text: string): string {
    writeFileSync(join(inputDirectory, name), text);
    return join(inputDirectory, name);
  }

  const sampleOutput = await timeCommand(`sample ${recordCount}`, ["sample", "--json", "--count", String(recordCount)]);
  const records = convertSamplesToRecords(sampleOutput);
  const file = writeInputFile("records.jsonl", records.map((record) => JSON.stringify(record)).join("\n"));
  await timeCommand(`tag ${recordCount}`, ["tag", "--json", file]);
  await timeCommand(`mark ${recordCount}`, ["mark", "--json", file]);
  await timeCommand(`backtest ${recordCount} + ${recordCount}`, ["backtest", "--history", file, "--test", file]);
  await timeCommand(`import attempts ${recordCount}`, ["import", "attempts", file]);

  const mathqa = records.map(({ question }) => ({
    Problem: question,
    Rationale: "",
    options: "a ) 1 , b ) 2",
    correct: "a",
  }));
  for (const split of ["train", "dev", "test"]) writeInputFile(`${split}.json`, JSON.stringify(mathqa));
  const mathedu = records.map(({ student, work }, id) => ({
    id,
    student_id: student,
    student_answer: "1",
    student_process: work,
    correct_or_not: "correct",
  }));
  await timeCommand(`convert ${recordCount}`, [
    "convert",
    "--mathedu",
    writeInputFile("edu.json", JSON.stringify(mathedu)),
    "--mathqa",
    inputDirectory,
    "--out",
    join(inputDirectory, "out"),
  ]);

  await timeCommand("start, to a first problem", ["start"], { input: "/practice\n" });
  await timeCommand("doctor", ["doctor"]);
  await timeCommand("backup", ["backup", join(inputDirectory, "backup.db")]);
  await timeCommand("restore", ["restore", join(inputDirectory, "backup.db")]);
  const { TEST_DATABASE_URL: DATABASE_URL } = process.env;
  if (DATABASE_URL) await timeCommand("move-to-postgres", ["move-to-postgres"], { env: { DATABASE_URL } });
  return rows;
}
