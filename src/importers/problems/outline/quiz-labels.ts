// Rewrites the options and keys of home-made quiz formats in the forms that the outline reads.
import type { Marker } from "./markers.ts";
import { isSingleValue } from "./stated-answer.ts";

interface QuizLine {
  text: string;
  marker?: Marker;
  role?: string;
  /** True if the source line started with "Q:", which `text` no longer has. */
  hasQuestionLabel?: boolean;
}

/** Rewrites "A: 5" as an option if it is in a run of lines from "A:" to at least "C:", or as a key if it follows a question. */
function normalizeColonLabels<Line extends QuizLine>(lines: Line[]): Line[] {
  const letters = lines.map(({ text }) => /^[A-H](?=: \S)/.exec(text)?.[0] ?? " ").join("");
  return lines.map((line, index) => {
    if (letters[index] === " ") return line;
    const runStart = index - "ABCDEFGH".indexOf(letters[index] ?? "");
    if (runStart >= 0 && letters.startsWith("ABC", runStart)) return { ...line, text: line.text.replace(":", ")") };
    const followsQuestion = lines[index - 1]?.text.endsWith("?") || lines[index - 1]?.hasQuestionLabel;
    const isKey = letters[index] === "A" && letters[index + 1] !== "B" && followsQuestion;
    return isKey ? { ...line, text: line.text.slice("A: ".length), role: "key" } : line;
  });
}

/** Rewrites the options "A1:" to "A8:" with letters, and likewise a key such as "Correct: A2" that names one. */
function normalizeIndexedOptions<Line extends QuizLine>(lines: Line[]): Line[] {
  const keyPattern = /(?<=^(?:correct|answer): )A([1-8])$/i;
  if (!lines.some(({ text }) => keyPattern.test(text))) return lines;
  const getLetter = (index: string) => "ABCDEFGH".charAt(Number(index) - 1);
  return lines.map((line) => {
    const [, index, option = ""] = /^A([1-8]): (.*)/.exec(line.text) ?? [];
    return index
      ? { ...line, text: option, marker: { kind: "choice", label: getLetter(index) } }
      : { ...line, text: line.text.replace(keyPattern, (_, keyIndex) => getLetter(keyIndex)) };
  });
}

/** Rewrites "A3." as a key if the last numbered line before it is "Q3.", and so on from "Q1.". */
function normalizeNumberedKeys<Line extends QuizLine>(lines: Line[]): Line[] {
  let questionNumber: string | undefined;
  let followsFirstAnswer = false;
  return lines.map((line) => {
    const [label = "", letter, number] = /^([QA])(\d{1,3})[.):]\s*/.exec(line.text) ?? [];
    if (letter === "Q") questionNumber = number;
    if (letter !== "A") return line;
    const isKey = number === questionNumber && (number === "1" || followsFirstAnswer);
    [questionNumber, followsFirstAnswer] = [undefined, isKey];
    return isKey ? { ...line, text: `Answer: ${line.text.slice(label.length)}` } : line;
  });
}

/** Marks the unlabelled lines after each question: its options and the correct one's letter, or its only value. */
function markUnlabelledAnswers<Line extends QuizLine>(lines: Line[]): Line[] {
  const result = [...lines];
  const questionIndexes = lines.flatMap(({ text }, index) => (text.endsWith("?") ? index : []));
  const bodies = questionIndexes.map((index, position) =>
    lines
      .slice(index + 1, questionIndexes[position + 1])
      .flatMap((line, offset) => (line.text ? { line, index: index + 1 + offset } : [])),
  );
  const isPlain = ({ marker, role, text }: QuizLine) => !marker && !role && !/^\W?\w[.):] /.test(text);
  const hasValueKeys =
    bodies.length > 1 &&
    bodies.every(([first, second]) => first && !second && isPlain(first.line) && isSingleValue(first.line.text));
  for (const body of bodies) {
    const hasOptions =
      body.length > 3 &&
      body.length < 7 &&
      /^[A-E]$/.test(body.at(-1)?.line.text ?? "") &&
      body.every(({ line }, position) => isPlain(line) && (position === body.length - 1 || !/^[A-E]$/.test(line.text)));
    if (!hasOptions && !hasValueKeys) continue;
    for (const [position, { line, index }] of body.entries())
      result[index] =
        position === body.length - 1 ? { ...line, role: "key" } : { ...line, marker: { kind: "choice", label: "" } };
  }
  return result;
}

export const normalizeQuizLabels = <Line extends QuizLine>(lines: Line[]): Line[] =>
  markUnlabelledAnswers(normalizeNumberedKeys(normalizeIndexedOptions(normalizeColonLabels(lines))));
