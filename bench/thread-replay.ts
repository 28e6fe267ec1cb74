// Replays MathEDU's solutions in a thread, line by line. Usage: node bench/thread-replay.ts DATA_DIRECTORY
import { join } from "node:path";
import { hasDistressLanguage } from "../src/app/middleware/distress-phrases.ts";
import { classifyLines, isIncorrectLine } from "../src/features/tutoring/classify-lines.ts";
import type { LineCheckResult } from "../src/features/tutoring/queries.ts";
import { readAllRecords } from "../src/importers/read.ts";
import type { RecordWith } from "../src/importers/record.ts";
import { isAnswerCorrect } from "../src/marking/answers/compare-answer.ts";
import { course } from "../test/support/course.ts";
import { formatMatchRate, splitWorkingRows } from "./solutions.ts";

type Solution = RecordWith<"question" | "correct">;

/** Returns whether the tutor would first interrupt `solution` or close the problem as solved. */
function findFirstEvent(solution: Solution): "interrupted" | "solved" | "none" {
  const { question, key } = solution;
  const previousResults: LineCheckResult[] = [];
  for (const row of splitWorkingRows(solution)) {
    const lineResults = classifyLines({ question, key }, previousResults, row);
    if (lineResults.some(isIncorrectLine)) return "interrupted";
    if (
      lineResults.some(
        ({ kind, result = "" }) => kind === "answer" && key && isAnswerCorrect({ question, key }, result),
      )
    )
      return "solved";
    previousResults.push(...lineResults);
  }
  return "none";
}

for (const file of ["mathedu-history.jsonl", "mathedu-test.jsonl"]) {
  const records = await readAllRecords(course, join(process.argv[2] ?? ".", file), ["question", "correct"]);
  const replayed = records.filter(({ work }) => work).map((record) => ({ ...record, event: findFirstEvent(record) }));
  const groups = {
    "A calculation error": replayed.filter(({ errors }) => errors?.some(({ type }) => type === "calculation")),
    "A wrong answer of any cause": replayed.filter(({ correct }) => !correct),
    "A right answer": replayed.filter(({ correct }) => correct),
  };
  console.log(file);
  for (const [name, group] of Object.entries(groups)) {
    const formatEventRate = (expectedEvent: string) => formatMatchRate(group, ({ event }) => event === expectedEvent);
    console.log(
      `  ${name}: interrupted ${formatEventRate("interrupted")}, closed as solved ${formatEventRate("solved")}`,
    );
  }
  const isFlaggedAsDistress = ({ question, work }: Solution) => hasDistressLanguage(`${question}\n${work}`);
  console.log(`  Taken for distress: ${formatMatchRate(records, isFlaggedAsDistress)}`);
}
