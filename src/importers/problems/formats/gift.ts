// Moodle's GIFT format. Unescaped braces and equals signs in TeX are accepted, because hand-written files have them.

import type { AnswerFields } from "../answer-keys.ts";
import {
  BLANK,
  combineAcceptedAnswers,
  combineBlanks,
  createChoiceAnswer,
  createMatchingProblem,
  createPatternAnswer,
  createTrueFalseAnswer,
  flagMissingKey,
  parseNumericAnswer,
} from "../answer-keys.ts";
import type { ImportedProblem, ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import type { HtmlContext } from "../markup/html.ts";
import { convertHtml, embedPicture } from "../markup/html.ts";

import { convertMarkdownLines } from "../markup/markdown-inline.ts";
import { splitAnswers } from "./gift-answers.ts";
import { hasClozeField, parseCloze } from "./moodle-cloze.ts";

const FORMAT_TAG = /^\s*\[(html|moodle|plain|markdown)\]/;
const FORMULA = /\$\$[^$]+\$\$|\\\((?:(?!\\\().)*?\\\)|\\\[(?:(?!\\\[).)*?\\\]|\$(?![\s\d][^$\n]*~)[^$\n]+\$(?!\d)/gs;
const SYNTAX_CHARACTERS = "~=#{}:>";
/** Private-use characters stand for literal syntax characters until the question is split. */
const FIRST_MASK_CODE = 0xe100;

const maskSyntax = (text: string) =>
  text.replace(/[~=#{}:>]/g, (character) =>
    String.fromCharCode(FIRST_MASK_CODE + SYNTAX_CHARACTERS.indexOf(character)),
  );

const unmaskSyntax = (text: string) =>
  text.replace(/[\ue100-\ue106]/g, (character) => SYNTAX_CHARACTERS.charAt(character.charCodeAt(0) - FIRST_MASK_CODE));

const maskLiterals = (source: string) =>
  source
    .replace(/\\{4}|\\([~=#{}:\\])/g, (sequence, character: string | undefined, offset: number) => {
      if (!character) return "\\\\";
      if (character !== "\\") return maskSyntax(character);
      // "\\" before a letter or bracket is an escaped backslash. Elsewhere it is TeX's row separator.
      return /[a-zA-Z()[\]\\]/.test(source.charAt(offset + 2)) ? "\\" : sequence;
    })
    .replace(FORMULA, maskSyntax);

function convertText(masked: string, context: HtmlContext): string {
  const text = unmaskSyntax(masked)
    .replace(FORMAT_TAG, "")
    .replace(/\\n(?!(?:eq?|ot|otin|u|abla|leq|geq|mid)\b)/g, "\n")
    .trim();
  const format = FORMAT_TAG.exec(masked)?.[1];
  if (format === "plain") return text;
  if (format === "markdown") return convertMarkdownLines(text, context);
  if (/<\/?[a-z][^<>]*>|&#?\w+;/i.test(text)) return convertHtml(text, context);
  return text.replace(/!\[[^[\]]*\]\(([^()\s]+)(?:\s[^()]*)?\)/g, (_, source) => embedPicture(source, context));
}

/** Returns the start and end offsets of each top-level brace group that is an answer block, not a TeX argument. */
function findAnswerBlocks(masked: string): [number, number][] {
  const groups: [number, number][] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of masked.matchAll(/[{}]/g)) {
    if (brace === "{" && depth++ === 0) start = index;
    else if (brace === "}" && depth > 0 && --depth === 0) groups.push([start, index + 1]);
  }
  const blocks = groups.filter((group) => /^\{\s*(?:[=~#}]|(?:T|F|TRUE|FALSE)\s*[#}])/i.test(masked.slice(...group)));
  return blocks.length > 0 ? blocks : groups.slice(-1).filter(([, end]) => /^\W*$/.test(masked.slice(end)));
}

function parseAnswerBlock(block: string, context: HtmlContext): AnswerFields {
  const truthValue = /^(T|F)(?:RUE|ALSE)?\s*(?:#|$)/i.exec(block)?.[1];
  if (truthValue) return createTrueFalseAnswer(truthValue.toUpperCase() === "T");
  const answers = splitAnswers(block.replace(/^#/, "")).map((answer) => ({
    ...answer,
    text: convertText(answer.text, context),
  }));
  const maxWeight = Math.max(...answers.map(({ weight }) => weight));
  const bestTexts = answers.filter(({ weight }) => weight > 0 && weight === maxWeight).map(({ text }) => text);
  if (block.startsWith("#")) return combineAcceptedAnswers(bestTexts.map(parseNumericAnswer));
  if (answers.length < 2 || !answers.some(({ sign }) => sign === "~")) return createPatternAnswer(bestTexts);
  return flagMissingKey(
    createChoiceAnswer(
      answers.map(({ text, weight }) => ({ text, isCorrect: maxWeight < 100 ? weight > 0 : weight === maxWeight })),
    ),
  );
}

/** Returns no problem if `masked` has no answer block, and several if it has Moodle's embedded answers. */
function parseQuestion(masked: string, context: HtmlContext): Omit<ImportedProblem, "label">[] {
  const [titleSource = "", title = ""] = /^\s*::(.*?)::/s.exec(masked) ?? [];
  const body = masked.slice(titleSource.length);
  if (hasClozeField(body)) return parseCloze(body, (text) => convertText(text, context));
  const ranges = findAnswerBlocks(body);
  if (ranges.length === 0) return [];
  const blocks = ranges.map(([start, end]) =>
    body
      .slice(start + 1, end - 1)
      .split("####")
      .map((part) => part.trim()),
  );
  const texts = [...ranges, [body.length]].map(([start], index) => body.slice(ranges[index - 1]?.[1] ?? 0, start));
  if (/^[\s.;"]*(?:<\/\w+>\s*)*$/.test(texts.at(-1) ?? "") && ranges.length === 1) texts.pop();
  const stem = convertText(texts.join(BLANK), context) || convertText(title, context);
  const [block = "", feedback = ""] = blocks[0] ?? [];
  const solution = convertText(feedback, context);
  const answers = splitAnswers(block);
  if (answers.length > 1 && answers.every(({ sign, text }) => sign === "=" && text.includes("->"))) {
    const pairs = answers.map(({ text }) => {
      const [prompt = "", match = ""] = text.split(/->(.*)/s).map((side) => convertText(side, context));
      return { prompt, match };
    });
    return [{ ...createMatchingProblem(stem, pairs), solution }];
  }
  const blanks = blocks.map(([source = ""]) => parseAnswerBlock(source, context));
  return [{ ...combineBlanks(stem, blanks), solution }];
}

/** Matches a blank line, and the line breaks at which a hand-written file omits one. */
const QUESTION_BOUNDARY = new RegExp(
  [
    /\n\s*\n/,
    /\n(?= *::[^\n]+::)/,
    // After an answer block's closing line, before a sentence that ends with the next block.
    /\n(?<=\n\} *\n)(?=[\p{Lu}\d¿][^\n{}]*\n?\{)/u,
    // Between one-line questions.
    /\n(?<=\{ ?[=~#TF][^{}]*\} *\n)(?=[\p{Lu}\d¿][^\n{}]*\{[^{}]*\} *$)/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "mu",
);

/** Splits at each `QUESTION_BOUNDARY` outside an answer block. */
function splitQuestions(masked: string): string[] {
  const questions: string[] = [];
  for (const paragraph of masked.split(QUESTION_BOUNDARY)) {
    const previous = questions.at(-1) ?? "";
    const isOpen =
      previous.split("{").length > previous.split("}").length || (/^\s*::/.test(previous) && !previous.includes("{"));
    if (questions.length > 0 && ((isOpen && !/^\s*::/.test(paragraph)) || /^\s*\{[^}]*\}\s*$/.test(paragraph)))
      questions.push(`${questions.pop()}\n${paragraph}`);
    else if (paragraph.trim()) questions.push(paragraph);
  }
  return questions;
}

export function readGift({ text, annotations }: ReaderInput): ParsedProblems {
  const result: ParsedProblems = { problems: [], leftOut: [], warnings: [] };
  const source = text.replace(/^[^\S\n]*(?:\/\/|\$CATEGORY:).*\n?|(?<=\})[^\S\n]*\/\/.*/gm, "");
  for (const question of splitQuestions(
    source
      .split(/(?<=\n)(?=[^\S\n]*\n)/)
      .map(maskLiterals)
      .join(""),
  )) {
    const problems = parseQuestion(question, { annotations });
    for (const problem of problems) result.problems.push({ label: String(result.problems.length + 1), ...problem });
    if (problems.length === 0)
      result.leftOut.push(describeOmission(unmaskSyntax(question), "it has no complete answer block in braces"));
  }
  return result;
}
