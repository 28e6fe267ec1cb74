// Aiken: a question, lettered options, and a line "ANSWER: B".

import type { Annotations } from "../annotations.ts";
import { createChoiceAnswer } from "../answer-keys.ts";
import type { ImportedProblem, ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import { isLikelyTitle } from "../outline/classify-line.ts";
import { splitParts } from "../outline/markers.ts";
import { convertCellMarkup } from "./sheet-cells.ts";
import { findOptionByText, parseOptionReferences } from "./sheet-keys.ts";

const OPTION_LINE = /^\(?([A-ZАВСЕ])[.)]\s*(.+)/i;
const FEEDBACK_LINE = /^(?:feedback|explanation|solution|rationale|reason|why) ?:\s*(.*)/i;
const METADATA_LINE = /^(?:points?|marks?|type|topic|category|difficulty|level|tags?|hint|source) ?:/i;
const ANSWER_LINE = /^(?:(?:correct )?answer|ans) ?:\s*(.*)/i;
const MAX_FEEDBACK_LINE_COUNT = 20;
const QUESTION_LABEL = /^(?:(?:Q(?:uestion)? ?)?\d{1,3}[.):]|Q(?:uestion)?:)\s+/i;

/** Cyrillic keyboards have letters that look like A, B, C and E. */
const convertToLatin = (text: string) => text.replace(/[АВСЕ]/g, (letter) => "ABCE".charAt("АВСЕ".indexOf(letter)));

interface Draft {
  stemLines: string[];
  options: string[];
  /** The lines that `options` were read from. */
  optionLines: string[];
}

const createDraft = (): Draft => ({ stemLines: [], options: [], optionLines: [] });

/** `answer` is one or more letters, a letter followed by its option, or an option's text. */
function listCorrectIndexes(answer: string, options: string[]): number[] {
  const key = convertToLatin(answer);
  const letters = /^\(?[A-Z](?:[.)]| -) /i.exec(key)?.[0].replace("-", "") ?? key;
  const references = /\d/.test(letters) ? undefined : parseOptionReferences({ key: letters, options }, 1);
  const laterIndex = /^[I-Z]$/.test(key) ? key.charCodeAt(0) - "A".charCodeAt(0) : undefined;
  return references ?? [laterIndex ?? findOptionByText({ key: answer, options })];
}

function createProblem(
  { stemLines, options }: Draft,
  answer: string,
  annotations: Annotations,
): Omit<ImportedProblem, "label"> {
  const question = convertCellMarkup(stemLines.join("\n").replace(QUESTION_LABEL, ""), annotations);
  if (options.length === 0) return { question, key: answer };
  const indexes = listCorrectIndexes(answer, options);
  const fields = createChoiceAnswer(
    options.map((option, index) => ({
      text: convertCellMarkup(option, annotations),
      isCorrect: indexes.includes(index),
    })),
  );
  return {
    question,
    ...fields,
    warnings: fields.key ? undefined : ["It has no ANSWER line that names one of its options."],
  };
}

/** True if the paragraph ends within `MAX_FEEDBACK_LINE_COUNT` lines of `index`, and has no more options or answers. */
function endsWithoutQuestion(lines: string[], index: number): boolean {
  const nextLines = [
    ...lines.slice(index, index + MAX_FEEDBACK_LINE_COUNT),
    ...(lines.length < index + MAX_FEEDBACK_LINE_COUNT ? [""] : []),
  ];
  return nextLines.find((line) => !line || OPTION_LINE.test(line) || ANSWER_LINE.test(line)) === "";
}

export function readAiken({ text, annotations }: ReaderInput): ParsedProblems {
  const result: ParsedProblems = { problems: [], leftOut: [], warnings: [] };
  let draft = createDraft();
  function flushProblem(answer = "") {
    const stem = draft.stemLines.join("\n");
    if (draft.options.length > 0 || (stem && answer && !/^\p{L}$/u.test(answer)))
      result.problems.push({ label: String(result.problems.length + 1), ...createProblem(draft, answer, annotations) });
    else if (stem) result.leftOut.push(describeOmission(stem, "it has no lettered options"));
    draft = createDraft();
  }
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .flatMap((line) => (/^\(?A[.)]/i.test(line) ? splitParts(line) : line));
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const { stemLines, options, optionLines } = draft;
    const [followsBlankLine, nextLine = "", lastProblem] = [
      !lines[index - 1],
      lines[index + 1],
      result.problems.at(-1),
    ];
    const [, letter = "", option = ""] = OPTION_LINE.exec(line) ?? [];
    const [answer, feedback] = [ANSWER_LINE.exec(line)?.[1], FEEDBACK_LINE.exec(line)?.[1]];
    const isAfterAnswer = lastProblem && stemLines.length === 0;
    if (answer !== undefined) flushProblem(answer);
    else if (
      stemLines.length > 0 &&
      convertToLatin(letter.toUpperCase()) === String.fromCharCode(65 + options.length)
    ) {
      options.push(option);
      optionLines.push(line);
    } else if (isAfterAnswer && feedback !== undefined) lastProblem.solution = feedback;
    else if (isAfterAnswer && METADATA_LINE.test(line)) continue;
    else if (
      isAfterAnswer &&
      lastProblem.solution !== undefined &&
      !followsBlankLine &&
      endsWithoutQuestion(lines, index)
    )
      lastProblem.solution += `\n${line}`;
    else if (options.length === 0) {
      if (
        followsBlankLine &&
        !lastProblem &&
        isLikelyTitle(stemLines.join(" ")) &&
        !QUESTION_LABEL.test(stemLines[0] ?? "")
      )
        flushProblem();
      draft.stemLines.push(line);
    } else if (!followsBlankLine && (ANSWER_LINE.test(nextLine) || /^[B-Z][.)]/.test(nextLine)) && !letter)
      options.push(`${options.pop()} ${line}`);
    else if (!followsBlankLine && !QUESTION_LABEL.test(line) && !/[?？]$/.test(stemLines.at(-1) ?? "")) {
      // The lettered lines were statements that the question refers to.
      stemLines.push(...optionLines);
      draft = letter ? { stemLines, options: [option], optionLines: [line] } : { ...createDraft(), stemLines };
      if (!letter) stemLines.push(line);
    } else {
      flushProblem();
      draft.stemLines.push(line);
    }
  }
  flushProblem();
  return result;
}
