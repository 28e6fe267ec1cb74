// Usage: node bench/solver.ts [--held-out] [--list] FILE...
// Marks each file's own key, and its wrong answers, as a student's answers to a question that has only the solver's
// key. Records whose 0-based line index is a multiple of 3 are held out of development; --held-out scores only those.
// --list prints each key that is not confirmed and each wrong answer that is accepted.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { loadCourse } from "../src/course/course.ts";
import { markAttempt } from "../src/marking/mark-attempt.ts";
import { fillMissingKey } from "../src/marking/solver-key.ts";

interface HomeworkRecord {
  question: string;
  key: string | number;
  kind?: string;
  distractors?: { answer: string }[];
}

const { values, positionals } = parseArgs({
  options: { "held-out": { type: "boolean", default: false }, list: { type: "boolean" } },
  allowPositionals: true,
});
const course = loadCourse();

function markRecord({ question, key, distractors = [] }: HomeworkRecord) {
  const problem = fillMissingKey({ question });
  const getVerdict = (answer: string) => markAttempt(course, problem, { answer }).verdict;
  const verdict = getVerdict(String(key));
  const acceptedAnswers = distractors.map(({ answer }) => answer).filter((answer) => getVerdict(answer) === "correct");
  if (values.list && (verdict !== "correct" || acceptedAnswers.length > 0))
    console.log(`${verdict}: ${question} => ${key} | ${problem.key} | ${acceptedAnswers}`.replace(/\s+/g, " "));
  return { verdict, distractorCount: distractors.length, acceptedCount: acceptedAnswers.length };
}

for (const file of positionals) {
  const records: HomeworkRecord[] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .filter((_, index) => (index % 3 === 0) === values["held-out"])
    .map((line) => JSON.parse(line));
  const uniqueRecords = new Map(records.map((record) => [record.question, record])).values();
  for (const [kind, group] of Map.groupBy(uniqueRecords, (record) => record.kind ?? "all")) {
    const results = group.map(markRecord);
    const countVerdicts = (verdict: string) => results.filter((result) => result.verdict === verdict).length;
    const sumField = (field: "acceptedCount" | "distractorCount") =>
      results.reduce((sum, result) => sum + result[field], 0);
    console.log(
      `${basename(file)}, ${kind}: ${group.length} keys, ${countVerdicts("correct")} confirmed, ${countVerdicts("wrong")} called wrong;`,
      `${sumField("acceptedCount")} of ${sumField("distractorCount")} wrong answers accepted`,
    );
  }
}
