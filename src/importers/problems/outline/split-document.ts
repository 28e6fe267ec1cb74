// Finds the problems in a document's lines, and pairs them with its answer section.

import { formatCount } from "../../../shared/text.ts";
import type { ImportedProblem, ParsedProblems } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import { applyAnswerSection } from "./answer-section.ts";
import { type ExerciseSet, splitExerciseSets } from "./exercise-sets.ts";
import { flattenEntry } from "./flatten.ts";
import { resolveHeadings } from "./headings.ts";
import { isExtraProblem } from "./introductions.ts";
import type { DocumentLine } from "./lines.ts";
import { parseSheetLines } from "./lines.ts";
import { markHints, removeNotes } from "./notes.ts";
import { OutlineBuilder } from "./outline.ts";
import type { OutlineEntry } from "./outline-entry.ts";
import { moveLeadingPictures } from "./pictures.ts";
import { flagSuspectProblems, listCoverageWarnings } from "./reading-checks.ts";
import { removeWorkedExamples } from "./worked-examples.ts";

const SHUFFLED_ANSWERS_TITLE =
  /\b(?:bank|jumbled|scrambled|shuffled|mixed up|(?:random|any|no particular|not in) order)\b/i;

function flattenOutline(entries: OutlineEntry[]): ImportedProblem[] {
  const isNumbered = entries.some(({ kind }) => kind === "number");
  return entries.flatMap((entry, index) => flattenEntry(entry, entry.label || (isNumbered ? "" : String(index + 1))));
}

function listNumberingWarnings(entries: OutlineEntry[]): string[] {
  const numbers = entries.filter(({ kind }) => kind === "number").map(({ label }) => Number(label));
  if (numbers.length === 0)
    return entries.length > 1 ? ["The problems are not numbered, so check where each one starts."] : [];
  const present = new Set(numbers);
  const firstNumber = numbers.reduce((a, b) => Math.min(a, b));
  const missing = numbers
    .filter((number) => Number.isInteger(number) && number > firstNumber && !present.has(number - 1))
    .map((number) => number - 1);
  const unnumberedCount = entries.filter(({ kind, text }) => kind !== "number" && !isExtraProblem(text)).length;
  const restartsInSection = entries.some(
    ({ kind, label, section }, index) =>
      kind === "number" &&
      label === "1" &&
      entries[index - 1]?.kind === kind &&
      entries[index - 1]?.section.title === section.title,
  );
  // A list often ends with an item that its author left blank.
  const emptyLabels = entries
    .slice(0, -1)
    .filter(({ label, text, parts, tokens, key }) => label && !(text || tokens || key) && parts.length === 0)
    .map(({ label }) => label);
  return [
    ...(emptyLabels.length > 0 ? [`I found no text for problem ${emptyLabels.slice(0, 5).join(", ")}.`] : []),
    ...(restartsInSection
      ? ["The numbering restarts with no heading, so some problems may be parts or steps of another."]
      : []),
    ...(missing.length > 0
      ? [`The numbering skips ${missing.slice(0, 5).join(", ")}, so a problem may be missing or joined to another.`]
      : []),
    ...(unnumberedCount > 0 ? [`I read ${formatCount(unnumberedCount, "unnumbered paragraph")} as a problem.`] : []),
  ];
}

/** Keeps one copy of a sheet that is printed several times, with any keys of its later copies. */
function mergeRepeatedCopies(result: ParsedProblems): void {
  const { problems } = result;
  const questions = problems.map(({ question, choices }) => [question, choices].join());
  const period = questions.indexOf(questions[0] ?? "", 1);
  if (period < 2 || questions.length % period > 0) return;
  if (questions.some((question, index) => question !== questions[index % period])) return;
  result.problems = problems.slice(0, period).map((problem, index) => ({
    ...(problems.find(({ key }, copyIndex) => key && copyIndex % period === index) ?? problem),
    label: problem.label,
  }));
  result.leftOut.push(describeOmission(formatCount(problems.length - period, "problem"), "copies of earlier ones"));
}

function parseExerciseSet({ problemLines, answerLines: [answersTitle, ...answerLines] }: ExerciseSet): ParsedProblems {
  const leftOut: string[] = [];
  const outline = new OutlineBuilder(
    moveLeadingPictures(markHints(resolveHeadings(removeWorkedExamples(problemLines, leftOut)))),
  );
  leftOut.push(...outline.leftOut);
  const entries = removeNotes(outline.entries, leftOut);
  const result = { problems: flattenOutline(entries), leftOut, warnings: listNumberingWarnings(entries) };
  mergeRepeatedCopies(result);
  if (answersTitle && SHUFFLED_ANSWERS_TITLE.test(answersTitle.text))
    leftOut.push(describeOmission(`${answersTitle.text} and all under it`, "not in the problems' order"));
  else if (answersTitle) {
    leftOut.push(describeOmission(`${answersTitle.text} and all under it`, "read as keys"));
    applyAnswerSection(result, answerLines);
  }
  return {
    leftOut,
    problems: flagSuspectProblems(result.problems),
    warnings: [...result.warnings, ...listCoverageWarnings(result.problems, outline.excludedTexts)],
  };
}

export function splitDocument(documentLines: DocumentLine[]): ParsedProblems {
  const results = splitExerciseSets(parseSheetLines(documentLines)).map(parseExerciseSet);
  return {
    problems: results.flatMap(({ problems }) => problems),
    leftOut: results.flatMap(({ leftOut }) => leftOut),
    warnings: results.flatMap(({ warnings }) => warnings),
  };
}
