// Plain text in which each line is a question, a separator and its key, as pasted columns and flash cards are.
import { isSolverKey } from "../filled-answers.ts";
import { isBareExpression, isQuestion } from "../outline/classify-line.ts";
import { startsWithMarker } from "../outline/markers.ts";

type Pair = [question: string, key: string];

/** The groups of each pattern are a question and its key. A separator inside quotes or brackets is text. */
const SEPARATORS = [
  { name: "tab", character: "\t", pattern: /^([^\t]*)\t([^\t]*)$/ },
  { name: "semicolon", character: ";", pattern: /^(.+);( ?"[^"]+"|[^;"]+)$/ },
  {
    name: "comma",
    character: ",",
    pattern: /^(.+[?"](?=,)|.+?(?=,(?:"[^"]+"| ?\([^()]+\))$)|.+),("[^"]+"|(?:[^()"]|\([^()]*\))+)$/,
  },
];
/** The share of the rows that must fit `isKeyedRow`. The others are read in the same way. */
const MIN_KEYED_SHARE = 0.75;
const ISO_DATE = /\d{4}-\d\d-\d\d/;
const MAX_LINE_LENGTH = 1000;
const MAX_SAMPLE_COUNT = 20;

/** An expression is a key only after a task that has words and numbers of its own, as in "Expand 3(x - 2)". */
const isKeyedRow = ([question, key]: Pair) =>
  /^[^_[]{1,40}$/.test(key) &&
  (!isQuestion(key.replace(/^[a-z] ?= ?|(?<=\d)\/(?=\d)/gi, "")) ||
    (isBareExpression(key) && !key.includes("=") && /^\p{L}{3}.*\d.*[^:]$/u.test(question))) &&
  !startsWithMarker(key) &&
  !/\b(?:marks?|points?|pts)\b/i.test(key);

const unquote = (text: string) => /^"(.*)"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
const cleanPair = ([question, key]: Pair): Pair => [unquote(question.trim()), unquote(key.trim())];

function parsePair(line: string, pattern: RegExp): Pair | undefined {
  const [, question, key] = (line.length <= MAX_LINE_LENGTH && pattern.exec(line)) || [];
  return question && key ? [question, key] : undefined;
}

/** True if the `character` between a pair is no punctuation of the question, as it is in "Find the HCF of 12, 18". */
function isEvidentPair([question, key]: Pair, character: string): boolean {
  if (/[?="]$/.test(question) || (/\p{L}{3}$/u.test(question) && /^\p{L}{3}[^=]*$/u.test(key))) return true;
  // The last term of "2, 4, 6, 8" is also the next term of the others.
  const continuesList = question
    .split(character)
    .slice(1)
    .some((item) => item.startsWith(" ") === key.startsWith(" "));
  return !continuesList && isSolverKey(...cleanPair([question, key]));
}

/** Returns `text` with each key on an "Answer:" line, or unchanged with a warning if the separator may be punctuation. */
export function labelKeyPairs(text: string): { text: string; warning?: string } {
  const textLines = text.split(/[\r\n]+/).flatMap((line) => (/[\p{L}\p{N}]/u.test(line) ? line.trim() : []));
  // Flash cards may also be exported on one line, with a semicolon after each.
  const lines = textLines.length === 1 ? text.split(";").flatMap((line) => line.trim() || []) : textLines;
  for (const { name, character, pattern } of SEPARATORS) {
    const entries = lines.map((text) => {
      const line = text.endsWith(character) ? text.slice(0, -1) : text;
      return { line, pair: parsePair(line, pattern) };
    });
    const titleCount = entries.findIndex(({ line, pair }) => pair || isQuestion(line.replace(ISO_DATE, "")));
    const body = entries.slice(titleCount);
    const pairs = body.flatMap(({ pair }) => (pair ? [pair] : []));
    const rows = pairs.map(cleanPair);
    const isKeyed =
      rows.length > 1 &&
      (character !== "\t" || rows.length === body.length) &&
      rows.filter(isKeyedRow).length >= MIN_KEYED_SHARE * body.length &&
      rows.some(([question]) => /[\p{L}+×÷-]/u.test(question));
    if (!isKeyed) continue;
    const sample = pairs.slice(0, MAX_SAMPLE_COUNT);
    const isEvident =
      character === "\t"
        ? rows.filter(([question]) => isQuestion(question)).length * 2 >= rows.length
        : sample.filter((pair) => isEvidentPair(pair, character)).length * 2 >= sample.length;
    if (isEvident) {
      const labelledLines = body.map(({ line, pair }, index) => {
        const [question, key] = pair ? cleanPair(pair) : [line];
        const needsNumber = !startsWithMarker(question) && (key || isQuestion(question));
        return `${needsNumber ? `${index + 1}. ` : ""}${question}${key ? `\nAnswer: ${key}` : ""}`;
      });
      const separator = character === "\t" ? "each tab" : `each question's ${name}`;
      return {
        text: [...entries.slice(0, titleCount).map(({ line }) => line), ...labelledLines].join("\n\n"),
        warning: `I read the text after ${separator} as a key.`,
      };
    }
    if (character === ";" || (character === "," && pairs.every(([, key]) => !key.startsWith(" "))))
      return {
        text,
        warning: `Each line has a ${name}, and I read what follows it as part of the question. If that is the answer, add the first line Question${character}Answer.`,
      };
  }
  return { text };
}
