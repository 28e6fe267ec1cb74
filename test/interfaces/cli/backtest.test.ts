import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { runProgramOrThrow } from "../../support/program.ts";
import { startTestModel } from "../../support/servers.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";
import { AREA, formatJsonLines, generateArray, parseJsonLines } from "../../support/test-data.ts";

const tempDirectory = createTempDirectory(afterAll);

const runCli = (command: string, env = {}) =>
  runProgramOrThrow(command.split(" "), { DATA_DIR: tempDirectory, ...env });

const writeTempFile = (name: string, text: string) => writeFileSync(join(tempDirectory, name), text);
const writeRecords = (name: string, records: object[]) => writeTempFile(name, formatJsonLines(records));

const createProblemRecord = (i: number) => ({
  student: "ab"[i % 2],
  question: `Find the area of a square of side ${i} cm.`,
  concepts: [AREA],
});
const createAttemptRecord = (i: number) => ({
  ...createProblemRecord(i),
  work: `${i} × 4`,
  correct: i % 2 === 0,
  missing: i % 2 ? [AREA] : [],
});
writeRecords("history.jsonl", generateArray(10, createAttemptRecord));
writeRecords("test.jsonl", [10, 11, 12, 13].map(createAttemptRecord));
writeRecords("ahead.jsonl", [10, 11].map(createProblemRecord));
const BACKTEST_COMMAND = "backtest --history history.jsonl --test";

describe("backtest", () => {
  it("prints one forecast per record, and needs no outcomes with --frozen", async () => {
    const [strongStudentForecast, weakStudentForecast] = parseJsonLines(
      (await runCli(`${BACKTEST_COMMAND} ahead.jsonl --frozen --json`)).stdout,
    );
    expect(strongStudentForecast).toMatchObject({ pWrong: expect.any(Number), pGap: expect.any(Number), missing: [] });
    expect(weakStudentForecast.missing).toEqual([AREA]);
    await expect(runCli(`${BACKTEST_COMMAND} ahead.jsonl`)).rejects.toThrow("line 1: it has no correct");
  });

  it("prints a text report with confidence intervals and baselines", async () => {
    const { stdout } = await runCli(`${BACKTEST_COMMAND} test.jsonl`);
    expect(stdout).toMatch(/built-in +1\.000 \(1\.00-1\.00\) +1\.000/);
    expect(stdout).toMatch(/always correct +0\.500.*warn on every concept.*BKT.*PFA.*Mean of 55 concepts/s);
  });

  it("sends model requests concurrently, and on a second run only for cache misses", async () => {
    const server = await startTestModel();
    const json = { required: [AREA], mastery: "Shaky.", verdict: "wrong", confidence: 70, missing: [AREA] };
    const listSources = (stdout: string) => parseJsonLines(stdout).map((line) => line.source);

    server.setDefaultReply(({ prompt }) => (prompt.includes("side 12") ? { text: "Pardon?" } : { json, delayMs: 300 }));
    const firstRun = await runCli(`${BACKTEST_COMMAND} test.jsonl --frozen --json --method model`, server.env);
    expect(listSources(firstRun.stdout)).toEqual(["model", "model", "built-in", "model"]);
    expect(parseJsonLines(firstRun.stdout)[0]).toMatchObject({ pWrong: 0.7, pGap: 0.7, missing: [AREA] });
    expect(server.getMaxConcurrency()).toBeGreaterThan(1);
    expect(server.requests.filter(({ prompt }) => /1\d × 4/.test(prompt))).toEqual([]);

    appendFileSync(join(tempDirectory, "backtest-cache.jsonl"), '\n{"key":"cut off by a kill');
    server.setDefaultReply({ json });
    const secondRun = await runCli(`${BACKTEST_COMMAND} test.jsonl --frozen --json --method blend`, server.env);
    expect(listSources(secondRun.stdout)).toEqual(generateArray(4, () => "blend"));
    expect(secondRun.stderr).toMatch(/1 asked, 3 from .* 100 tokens/);
  });

  it("--prompt diagnosed sends the history's diagnoses, and the output has each gap's probability", async () => {
    const server = await startTestModel();
    const gaps = [{ concept: AREA, percent: 50 }];
    server.setDefaultReply({
      json: { required: [], mastery: "", verdict: "wrong", confidence: 80, missing: [AREA], gaps },
    });
    const command = `${BACKTEST_COMMAND} test.jsonl --frozen --json --method model --cache variants.jsonl`;
    const countDiagnosedPrompts = () => server.requests.filter(({ prompt }) => prompt.includes('"errorType":')).length;
    await runCli(command, server.env);
    expect(countDiagnosedPrompts()).toBe(0);
    const { stdout } = await runCli(`${command} --prompt diagnosed`, server.env);
    expect(countDiagnosedPrompts()).toBeGreaterThan(0);
    expect(parseJsonLines(stdout)[0]).toMatchObject({ pWrong: 0.8, pGap: 0.4, gaps: { [AREA]: 0.4 } });
  });

  it("requests model tags once per distinct problem", async () => {
    const server = await startTestModel();
    server.setDefaultReply({ json: { method: "", concepts: [AREA], percentWrong: 90 } });
    writeTempFile("empty.csv", "student,correct\n");
    writeRecords("twice.jsonl", [createProblemRecord(1), createProblemRecord(1)]);
    const { stdout } = await runCli(
      "backtest --history empty.csv --test twice.jsonl --frozen --json --model-tags",
      server.env,
    );
    expect(parseJsonLines(stdout)[0].pWrong).toBeGreaterThan(0.7);
    expect(server.requests).toHaveLength(1);
  });

  it("fails with the cause when every model request fails", async () => {
    const server = await startTestModel();
    server.setDefaultReply({ status: 401 });
    await expect(runCli(`${BACKTEST_COMMAND} test.jsonl --method model`, server.env)).rejects.toThrow(
      /0 of 4.*OPENAI_API_KEY/,
    );
  });
});

describe("convert", () => {
  const options = ["a ) 1,200 , b ) 2 , 3 , c ) none", "['a ) 7', 'b ) 8']"];
  const createMathQaEntry = (i: number) => ({
    Problem: `NaN or ${i}?`,
    Rationale: "so",
    options: options[i % 2],
    correct: "b",
  });
  writeTempFile("train.json", JSON.stringify(generateArray(6, createMathQaEntry)));
  writeTempFile("dev.json", JSON.stringify([6, 7].map(createMathQaEntry)));
  writeTempFile("test.json", JSON.stringify([8, 9].map(createMathQaEntry)));
  const error = [{ error_type: "Lack of necessary mathematical concepts", teacher_advice_en: "Square it." }];
  const createMathEduEntry = (id: number) => ({
    id,
    student_id: 1,
    student_answer: "?",
    correct_or_not: "wrong",
    teacher_review: { error },
  });
  writeTempFile("edu.json", JSON.stringify(generateArray(10, createMathEduEntry)).replace('"?"', "NaN"));
  const createLabelEntry = (i: number) => ({
    id: 9 - i,
    student_id: 1,
    associated_concepts: [AREA, 7],
    missing_concepts: null,
  });
  writeTempFile("kt.json", JSON.stringify(generateArray(10, createLabelEntry)));
  const CONVERT_COMMAND = "convert --mathqa . --conceptkt kt.json --out paper --mathedu";

  it("joins the public files in ConceptKT's order, splits them 90/10, and overwrites nothing", async () => {
    await expect(runCli(`${CONVERT_COMMAND} kt.json`)).rejects.toThrow("kt.json, entry 1: correct_or_not");
    await runCli(`${CONVERT_COMMAND} edu.json`);
    const readOutputRecords = (name: string) =>
      parseJsonLines(readFileSync(join(tempDirectory, "paper", name), "utf8"));
    expect(readOutputRecords("history.jsonl")).toHaveLength(9);
    expect(readOutputRecords("history.jsonl")[0]).toMatchObject({ question: "NaN or 9?", key: "8" });
    expect(readOutputRecords("test.jsonl")).toMatchObject([
      { student: "1", key: "2 , 3", answer: "", concepts: [AREA, "Prime"], errors: [{ type: "missing-concept" }] },
    ]);
    await expect(runCli(`${CONVERT_COMMAND} edu.json`)).rejects.toThrow("there already");
  });
});
