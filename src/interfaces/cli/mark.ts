import type { Course } from "../../course/course.ts";
import { loadCourse } from "../../course/course.ts";
import { readAllRecords } from "../../importers/read.ts";
import type { RecordWith } from "../../importers/record.ts";
import type { Mark } from "../../marking/mark.ts";
import { markAttempt } from "../../marking/mark-attempt.ts";
import { fillMissingKey } from "../../marking/solver-key.ts";
import { tagQuestionAndSkills } from "../../tracing/problem-analysis.ts";
import type { ModelFallback } from "./model-fallback.ts";
import { printResults } from "./output.ts";

const OPTIONAL_FIELDS = [
  "question",
  "key",
  "solution",
  "choices",
  "concepts",
  "difficulty",
  "work",
  "note",
  "student",
] as const;

const MISSING_KEY_FEEDBACK =
  "This record has no key that can be read, and the solver has none, so only its working was checked.";

type AnswerRecord = RecordWith<"answer">;
type MarkResult = Mark & { keySource: string | null };

const convertToProblem = (record: AnswerRecord) => fillMissingKey({ ...record, question: record.question ?? "" });

/** Returns the mark of `record` against `problem`, and `problem` with any tags that the diagnosis used. */
function markRecord(course: Course, record: AnswerRecord, problem = convertToProblem(record)) {
  const keySource = problem.key ? (problem.keySource ?? "teacher") : null;
  let taggedProblem = problem;
  let mark = markAttempt(course, problem, record);
  // Only diagnosis needs tags, so the tagger runs only for wrong answers.
  if (mark.verdict === "wrong" && problem.question && (!record.concepts || record.difficulty === undefined)) {
    taggedProblem = { ...tagQuestionAndSkills(course, problem.question), ...problem };
    mark = markAttempt(course, taggedProblem, record);
  }
  const result: MarkResult = {
    ...mark,
    ...(mark.verdict === "unchecked" && { verdict: "unreadable", feedback: MISSING_KEY_FEEDBACK }),
    keySource,
  };
  return { problem: taggedProblem, submission: record, mark: result };
}

/** Asks the model for each missing key, and then about each wrong answer that matches no misconception. */
async function markWithFallback(course: Course, fallback: ModelFallback, records: AnswerRecord[]) {
  const { selectDiagnosisFields } = await import("../../llm/diagnose.ts");
  const problems = records.map(convertToProblem);
  const derivedKeys = await fallback.deriveKeys(problems.map((problem) => (problem.key ? undefined : problem)));
  const attempts = records.map((record, index) => {
    const modelKey = derivedKeys[index]?.modelKey;
    const problem = problems[index];
    return markRecord(course, record, problem && modelKey ? { ...problem, ...modelKey } : problem);
  });
  const diagnoses = await fallback.diagnoseAttempts(
    attempts.map((attempt) =>
      attempt.problem.question && attempt.mark.verdict === "wrong" && !attempt.mark.misconception ? attempt : undefined,
    ),
  );
  return attempts.map(({ mark }, index): MarkResult => {
    const diagnosis = diagnoses[index];
    return { ...mark, ...(diagnosis && selectDiagnosisFields(diagnosis, { isMarked: true, feedback: mark.feedback })) };
  });
}

function formatMark(record: AnswerRecord | undefined, mark: MarkResult): string {
  const studentSuffix = record?.student ? ` (${record.student})` : "";
  const details = [
    mark.readAs && `read as ${mark.readAs}`,
    mark.keySource === "solver" && "key from the solver",
    mark.keySource === "model" && "key from a model",
    mark.errorType,
    mark.misconception,
    mark.wrongLine && `line ${mark.wrongLine} of the working is false`,
    mark.missing.length > 0 && `missing ${mark.missing.join(", ")}`,
  ];
  const heading = [`Line ${record?.line}${studentSuffix}: ${mark.verdict}`, ...details].filter(Boolean).join(" · ");
  return mark.feedback ? `${heading}\n  ${mark.feedback}` : heading;
}

export async function runMarkCommand(
  file: string,
  { json, model }: { json?: boolean; model?: boolean },
): Promise<void> {
  const course = loadCourse();
  const fallback = model && (await import("./model-fallback.ts")).connectModelFallback(course);
  const records = await readAllRecords(course, file, ["answer"], { optionalFields: OPTIONAL_FIELDS });
  const results = fallback
    ? await markWithFallback(course, fallback, records)
    : records.values().map((record) => markRecord(course, record).mark);
  const verdictCounts = { correct: 0, wrong: 0, unreadable: 0, unchecked: 0 };
  let missingKeyCount = 0;
  function* generateMarks() {
    for (const result of results) {
      verdictCounts[result.verdict]++;
      if (!result.keySource) missingKeyCount++;
      const { missing, misconception } = result;
      yield {
        ...result,
        missing: course.getNames(missing),
        misconception: misconception && course.getMisconceptionName(misconception),
        misconceptionId: misconception,
      };
    }
  }
  await printResults(generateMarks(), { json, formatResult: (result, index) => formatMark(records[index], result) });
  if (!json)
    console.log(
      `\n${verdictCounts.correct} correct, ${verdictCounts.wrong} wrong, ${verdictCounts.unreadable} unreadable.`,
    );

  if (missingKeyCount > 0)
    console.error(
      `${missingKeyCount} of ${records.length} records have no key and were not solved, so their answers were not marked.`,
    );
}
