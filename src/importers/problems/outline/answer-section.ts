// Pairs the entries of an answer section with the problems.

import { formatCount } from "../../../shared/text.ts";
import { stripAnnotations } from "../annotations.ts";
import type { ImportedProblem, ParsedProblems } from "../imported-problem.ts";
import { parseNumberedAnswer } from "./answer-labels.ts";
import { listUnlabelledAnswers, markLabelledAnswers } from "./answer-lists.ts";
import { countWords, isNotesTitle } from "./classify-line.ts";
import { EXTRA_PROBLEM_LABEL } from "./introductions.ts";
import { splitLabelledList } from "./labelled-list.ts";
import { parseSheetLines, type SheetLine } from "./lines.ts";
import { OutlineBuilder } from "./outline.ts";
import type { OutlineEntry } from "./outline-entry.ts";
import { applyStatedAnswer, isSingleValue } from "./stated-answer.ts";

/** Matches the codes that end an entry of a mark scheme, such as "M1 A1 oe" or "(B1 for 2y = 11)". */
const MARK_CODES = /(?<=[^\s=+×÷,−-]) (?:[([]?(?:[MABP][1-4]|oe|cao|isw)\b[)\],]? ?){1,8}(?:(?<=\d )for .*)?$/;

/** Lists the label and the text of each leaf of an answer section. */
function listAnswers({ parts, text, key, solution, emphases }: OutlineEntry, label: string): StatedAnswer[] {
  const [onlyPart] = parts;
  // In "3. B) 56", the letter names a choice.
  const choiceLetter = parts.length === 1 ? onlyPart?.label : undefined;
  if (parts.length > 0) {
    const partAnswers = parts.flatMap((part, index) => listAnswers(part, `${label}(${part.label || index + 1})`));
    // The problem may not have been split where its answer is.
    const texts = partAnswers.map((answer) => answer.key ?? answer.solution);
    return [
      {
        label,
        choiceLetter: choiceLetter?.replace(/^[iv]+$/, "($&)"),
        solution: [text, ...texts].filter(Boolean).join("\n"),
      },
      ...partAnswers,
    ];
  }
  return [
    { label, key, emphases, solution: [text.replace(/^[\p{L} ]+\n/u, "").trim(), solution].filter(Boolean).join("\n") },
  ];
}

interface StatedAnswer {
  label: string;
  choiceLetter?: string;
  key?: string;
  solution?: string;
  emphases?: string[];
}

const normalizeLabel = (label: string) =>
  label
    .replace(/\((?=\d)/g, "/")
    .replace(/[()]/g, "")
    .toLowerCase();

/** An answer section may repeat the question, or its last part, before the answer. */
function removeRepeatedQuestion(solution: string, question: string): string {
  const wording = question.replace(/\s*_{3,}$/, "");
  const repeated = [...wording.matchAll(/(?<=^| )\S(?=.{4})/gs)]
    .map(({ index }) => wording.slice(index))
    .find((suffix) => solution.startsWith(suffix));
  return repeated ? solution.slice(repeated.length).replace(/^\s*(?:[=→]|answer:)?\s*/i, "") : solution;
}

/** Returns the last expression of a first line such as "2⁵ = 2 × 16 = 32", if its first expression is in `question`. */
function findEvaluatedKey(solution: string, question: string): string | undefined {
  const [firstLine = "", secondLine = ""] = solution.split("\n");
  const [expression = "", ...results] = firstLine.split(/ [=→] /);
  const isEvaluation = /\p{N}/u.test(expression) && question.includes(expression) && !/[=$]|\\\(/.test(question);
  const isComplete =
    !secondLine.startsWith("=") && results.every((result) => countWords(result) < 2 && !/\[\d\]/.test(result));
  return isEvaluation && isComplete ? results.at(-1) : undefined;
}

const isRemark = (text: string) => /^\p{Lu}\p{Ll}+ .*[.!]$/u.test(text) && !parseNumberedAnswer(text);

/** Removes the sections of notes, whose numbered lists would compete with the answers. */
function removeNoteSections(lines: SheetLine[]): SheetLine[] {
  let isInNotes = false;
  return lines.filter(({ role, marker, text }) => {
    if (role === "heading")
      isInNotes =
        !marker && /\b(?:notes|tips|mistakes|errors|rubric|grading|scoring|resources|next steps)\b/i.test(text);
    return !isInNotes || role === "heading";
  });
}

/** Splits a list such as "Q1: 72, Q2: 42" into a line for each entry. */
function splitAnswerList(line: SheetLine): SheetLine[] {
  const { marker, text, emphases } = line;
  if (marker && marker.kind !== "number") return [line];
  const [, prefix = "", punctuation = ""] = /^(q?)[\p{L}(]*(.*)/iu.exec(marker?.listId ?? "") ?? [];
  const entries = splitLabelledList(marker ? `${prefix}${marker.label}${punctuation} ${text}` : text);
  return entries.length > 0 ? parseSheetLines(entries.map((entry) => ({ text: entry, emphases }))) : [line];
}

/** Makes a heading of a title such as "Silver:" that precedes the next numbered answer, on its line or above it. */
function splitGroupTitles(lines: SheetLine[]): SheetLine[] {
  let nextNumber = 1;
  return lines.flatMap((line, index) => {
    if (line.marker?.kind === "number") nextNumber = Number(line.marker.label) + 1;
    const [, title, list = ""] =
      (!line.marker && !line.role && /^([\p{L} ]{1,30}:)(?: (\d+[.)] .+))?$/u.exec(line.text)) || [];
    const entries = list ? parseSheetLines([{ text: list }]) : [];
    const { kind, label } = (entries[0] ?? lines[index + 1])?.marker ?? {};
    if (!title || kind !== "number" || Number(label) !== nextNumber) return line;
    nextNumber += entries.filter(({ marker }) => marker?.kind === "number").length;
    return [{ ...line, text: title, role: "heading" as const }, ...entries];
  });
}

/**
 * Marks entries such as "Solution 3" and the rows of a "Question Answer" table as items, and the bullets under an
 * answer as its explanation.
 */
function normalizeAnswerLines(lines: SheetLine[]): SheetLine[] {
  const isTable = /^(?:question|problem|no\.?|#) answers?$/i.test(lines[0]?.text ?? "");
  let followsAnswer = false;
  return markLabelledAnswers(splitGroupTitles(lines.flatMap(splitAnswerList))).map((line, index, markedLines) => {
    // A sentence after a complete answer is a remark, and must not be joined to the key.
    const previous = markedLines[index - 1];
    if (previous?.marker && isSingleValue(previous.text) && !line.marker && !line.role && isRemark(line.text))
      return { ...line, role: "solution" };
    const extraAnswer =
      !line.marker && EXTRA_PROBLEM_LABEL.test(line.text) && line.text.replace(EXTRA_PROBLEM_LABEL, "");
    if (extraAnswer) return { ...line, text: extraAnswer.trim(), marker: { kind: "number", label: "–" } };
    const [, label, text = ""] = (isTable && !line.marker && /^(\d{1,3}) (.+)/.exec(line.text)) || [];
    if (label) return { ...line, text, marker: { kind: "number", label } };
    const numbered = line.marker?.label ? undefined : parseNumberedAnswer(line.text);
    if (numbered) {
      followsAnswer = true;
      return {
        ...line,
        role: undefined,
        text: numbered.text,
        marker: { kind: "number", label: numbered.label, level: -1 },
      };
    }
    if (!line.marker && line.emphases?.[0] === line.text && isNotesTitle(line.text)) followsAnswer = false;
    if (line.marker?.kind === "bullet") return followsAnswer ? { ...line, marker: undefined, role: "solution" } : line;
    if (line.marker || line.role === "heading") followsAnswer = line.role !== "heading" && line.text !== "";
    return line;
  });
}

const hasOwnAnswer = ({ key, solution }: ImportedProblem) => (key ?? solution) !== undefined;

/** A label that repeats, because each section restarts at 1, is paired in order if both lists have it equally often. */
function pairByLabel(problems: ImportedProblem[], answers: StatedAnswer[]): (StatedAnswer | undefined)[] {
  const answersByLabel = Map.groupBy(answers, ({ label }) => normalizeLabel(label));
  const problemsByLabel = Map.groupBy(problems, ({ label }) => normalizeLabel(label));
  return problems.map((problem) => {
    const label = normalizeLabel(problem.label);
    const [labelled = [], candidates = []] = [problemsByLabel.get(label), answersByLabel.get(label)];
    // Problems with answers of their own may have no entry.
    const namesakes =
      labelled.length === candidates.length ? labelled : labelled.filter((other) => !hasOwnAnswer(other));
    return namesakes.length === candidates.length ? candidates[namesakes.indexOf(problem)] : undefined;
  });
}

function applyAnswer(problem: ImportedProblem, answer: StatedAnswer | undefined): ImportedProblem {
  if (!answer) return problem;
  const removeSuffix = (text?: string) => text?.replace(MARK_CODES, "").replace(/[,;]$/, "");
  const solution = removeSuffix(
    answer.solution && removeRepeatedQuestion(answer.solution, stripAnnotations(problem.question)),
  );
  const impliedKey = problem.choices ? answer.choiceLetter : findEvaluatedKey(answer.solution ?? "", problem.question);
  return applyStatedAnswer(problem, removeSuffix(answer.key) ?? impliedKey, solution, answer.emphases);
}

/** Pairs the entries of `lines` with the problems by label, or else in order if there are equally many. */
export function applyAnswerSection(result: ParsedProblems, lines: SheetLine[]): void {
  const { problems } = result;
  const answerLines = normalizeAnswerLines(removeNoteSections(lines));
  const answers =
    listUnlabelledAnswers(answerLines, problems.length)?.map((solution) => ({ label: "", solution })) ??
    new OutlineBuilder(answerLines).entries.flatMap((entry) => listAnswers(entry, entry.label));
  const pairedAnswers = pairByLabel(problems, answers);
  const unmatchedCount = problems.filter((problem, index) => !pairedAnswers[index] && !hasOwnAnswer(problem)).length;
  if (unmatchedCount > problems.length / 2 && answers.length === problems.length) {
    result.problems = problems.map((problem, index) => applyAnswer(problem, answers[index]));
    result.warnings.push("The answers are not numbered like the problems, so I paired them in order.");
    return;
  }
  result.problems = problems.map((problem, index) => applyAnswer(problem, pairedAnswers[index]));
  const surplusCount = new Set(answers.map(({ label }) => normalizeLabel(label)))
    .keys()
    .filter(
      (label) =>
        /^\d+$/.test(label) && !result.problems.some((problem) => normalizeLabel(problem.label).startsWith(label)),
    )
    .toArray().length;
  if (surplusCount > 0)
    result.warnings.push(
      `The answer section has ${formatCount(surplusCount, "number")} with no problem. It may hold problems that I did not read.`,
    );
  if (unmatchedCount > 0)
    result.warnings.push(
      `I could not pair ${formatCount(unmatchedCount, "problem")} with an entry of the answer section.`,
    );
}
