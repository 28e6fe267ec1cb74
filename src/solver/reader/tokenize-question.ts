import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import type { ProseSegment } from "../../math/syntax/prose.ts";
import { splitProse } from "../../math/syntax/prose.ts";
import { listFactorNodes } from "../../math/syntax/terms.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { containsVariable, isBlank } from "../../math/syntax/variables.ts";
import type { QuestionToken } from "../types.ts";
import { correctSpelling } from "./spelling.ts";

export const MAX_QUESTION_LENGTH = 800;
export const MAX_TOKEN_COUNT = 100;

/** Question numbers, part labels, abbreviations and mark allocations. They are blanked before the maths is located. */
export const LABELS = new RegExp(
  [
    String.raw`^\s*(?:q|question|problem|exercise|ex|no)\.?\s*#?\d{1,3}[a-z]?\b(?:[.):](?!\d)|(?=\s+[a-z]{3}))`,
    String.raw`^\s*(?:#?\d{1,3}[a-z]?[.)]|\(\d{1,3}\))(?=\s+[a-z]{3})`,
    String.raw`^\s*\d{1,3}[a-z]?\)(?=\s+[\w£$€\\])`,
    String.raw`^\s*\(?[a-h]\)(?=\s+[\w$\\])`,
    String.raw`(?<=^[a-z\s.,:]+[a-z]{3}[.:]?\s)\(?[a-h]\)(?=\s+(?:[a-z]{3}|\$|\\[([]))`,
    String.raw`[[(]\s*(?:total:?\s*)?\d{1,2}\s*(?:marks?|points?|pts?)\s*[\])]`,
    String.raw`(?<=(?:factor|divisor|multiple|denominator)\s)\((?:hcf|gcf|gcd|lcm|lcd)\)`,
  ].join("|"),
  "gi",
);
/** Abbreviations of precision, which the maths scanner would take for variables. */
const PRECISION_ABBREVIATIONS = /(?<=\b(?:to|at)\s+\d\d?\s?|\d\s*(?:\$|\\\))\s*)(?:d\.? ?p|s\.? ?f)\b/gi;
/** In "as a percent", the article is not a variable with a per cent sign. */
const ARTICLE_BEFORE_PERCENT = /(?<=\b(?:as|to|into) )a(?= percent\b)/gi;
/** In 4 x a x b, the x may be a multiplication sign. */
const SPACED_X = /[\da-z] x [\da-z](?![a-z])/i;
/** A question mark as a term of a ratio is not punctuation. */
const RATIO_BLANK = /(?<=\d ?: ?)\?|\?(?= ?: ?\d)/g;
/** In "solve for x 2x + 1 = 5" and "find x 2x + 1 = 5", the first x is not a factor. */
const SPACE_AFTER_UNKNOWN = /(?<=\bsolve for [a-z]) (?=-?[\w(])|(?<=\bfind [a-z]) (?=\d[^=]*=)/gi;
/** In "if a=4 b=5" and "2x=8 x=?", the space separates two equations. */
const SPACE_BETWEEN_EQUATIONS = /(?<==-?[\d.]+) (?=[a-z]=)|(?<== ?-?[\d.]+) (?=[a-z] ?= ?\?)/gi;
/** In "multiply 3x by 2x + 1", by is not a product. */
const OPERATION_BY = /(?<=\b(?:multipl(?:y|ied)|divided?)\b[^.?!]*\s)by(?=\s)/gi;
/** Whole numbers that only spaces separate, after the name of a statistic: "the mean of 10 20 and 30". */
const SPACED_LIST =
  /(?<=\b(?:mean|median|mode|range|average|avg|hcf|lcm|gcf|factor|multiple)\b[a-z\s:]*\s)-?[\d.]+(?: -?[\d.]+)+(?![\d.]*[/%])/gi;
/** Three or more terms of a sequence that only spaces separate: "the next term of 3 7 11". */
const SPACED_TERMS =
  /(?<=(?:^|\b(?:terms?|sequence|next)\b[a-z\s:]*\s))-?[\d.]+(?: -?[\d.]+){2,}(?=\s+[a-z]{3}|\s*[?\n]|\s*$)/gi;
const SEQUENCE_WORD = /\b(?:terms?|sequence|next)\b/i;
const STARTS_WITH_BLANK = /^\s*(?:\\color\s*\{\w+\}\s*)?\\(?:bigstar|star|square|triangle|bigcirc|Box)\b/;
const ENDS_WITH_BLANK = /\\(?:bigstar|star|square|triangle|bigcirc|Box)\s*$/;
export const DELIMITERS = /^(?:\$\$?|\\[([])|(?:\$\$?|\\[)\]])$/g;
/** A word, or any other character but sentence punctuation. An unknown character matches no pattern. */
const WORD = /\p{L}+(?:['’]\p{L}+)?|[^\s.,:;?!"“”'‘’()*`-]/gu;
const ENDS_WITH_OPERATOR = /(?:[-+=×÷<>≤≥]|\\(?:times|div|cdot|[lg]eq?))\s*$/;
const STARTS_WITH_OPERATOR = /^\s*(?:[+=×÷<>≤≥]|-\s*$|\\(?:times|div|cdot|[lg]eq?)\b)/;
const ENDS_WITH_PROPORTION = /(?:%|\\frac\s*\{\d+\}\s*\{\d+\}|\d\/\d+)\s*$/;

export const replaceWithSpaces = (text: string): string => " ".repeat(text.length);

/** In v = u + at, the word after the operator is a product. */
function splitTrailingProduct(segment: ProseSegment, index: number, segments: readonly ProseSegment[]): ProseSegment[] {
  const previous = segments[index - 1];
  const followsOperator = segment.kind === "words" && previous && !previous.isDelimited && /[-+]$/.test(previous.text);
  const [product] = (followsOperator && /^ ?[a-z]{2}\b/i.exec(segment.text)) || [];
  if (!product) return [segment];
  const end = segment.start + product.length;
  return [
    { ...segment, kind: "math", text: product, end },
    { ...segment, text: segment.text.slice(product.length), start: end },
  ];
}

/** Joins formulas that delimiters cut apart, as in \(3 +\) \(4\) or \(20\%\) of \(50\). Offsets are preserved. */
function joinFormulas(segments: readonly ProseSegment[]): ProseSegment[] {
  const joined: ProseSegment[] = [];
  for (const segment of segments) {
    const text = segment.isDelimited ? segment.text.replace(DELIMITERS, replaceWithSpaces) : segment.text;
    const separator = joined.at(-1)?.kind === "words" ? (joined.at(-1)?.text ?? "") : "";
    const previous = joined.at(separator ? -2 : -1);
    const isContinuation =
      segment.kind === "math" &&
      previous?.kind === "math" &&
      (separator.trim() === ""
        ? ENDS_WITH_OPERATOR.test(previous.text) ||
          STARTS_WITH_OPERATOR.test(text) ||
          (!separator.includes("\n") && (ENDS_WITH_BLANK.test(previous.text) || STARTS_WITH_BLANK.test(text)))
        : /^\s[*+]\s$/.test(separator) || (separator.trim() === "of" && ENDS_WITH_PROPORTION.test(previous.text)));
    if (!isContinuation) {
      joined.push({ ...segment, text });
      continue;
    }
    joined.length -= separator ? 2 : 1;
    const isDelimited = previous.isDelimited || segment.isDelimited;
    joined.push({ ...previous, end: segment.end, text: previous.text + separator + text, isDelimited });
  }
  return joined;
}

/** Removes the prompt from "3 + 4 =" and "3 + 4 = ?". */
function removePrompt(node: MathNode, isWholeQuestion: boolean): MathNode {
  if (node.kind !== "relation" || node.operators.length !== 1 || !"=≡".includes(node.operators[0] ?? "")) return node;
  const [left, right] = node.items as [MathNode, MathNode];
  const isPrompt =
    right.kind === "variable"
      ? right.name === "?" || (isWholeQuestion && isBlank(right))
      : right.kind === "constant" && right.name === "ellipsis";
  return isPrompt && !containsNode(left, isBlank) ? left : node;
}

/** x2 is usually a pasted x² that lost its superscript, and 2^3x is usually 2^(3x). */
function isLikelyMistyped(node: MathNode): boolean {
  if (node.kind !== "multiply" || node.notation !== "implicit") return false;
  const left = listFactorNodes(node.left).at(-1);
  if (node.right.kind === "number") return left?.kind === "variable";
  return (
    node.right.kind === "variable" &&
    left?.kind === "power" &&
    ["number", "constant"].includes(left.base.kind) &&
    left.exponent.kind === "number"
  );
}

/** Splits `question` into words and parsed formulas. Returns undefined if it is too long or a formula does not parse. */
export function tokenizeQuestion(question: string): QuestionToken[] | undefined {
  if (question.length > MAX_QUESTION_LENGTH) return undefined;
  // The space before three digits may be a thousands separator.
  const spacedList = SEQUENCE_WORD.test(question) ? SPACED_TERMS : SPACED_LIST;
  if (question.match(spacedList)?.some((list) => / \d{3}\b/.test(list))) return undefined;
  const tokens: QuestionToken[] = [];
  const keywords: QuestionToken[] = [];
  const maskKeyword = (word: string, text: string, start: number): string => {
    keywords.push({ word, text, start, end: start + text.length });
    return "\n".repeat(text.length);
  };
  const masked = question
    .replace(LABELS, replaceWithSpaces)
    .replace(ARTICLE_BEFORE_PERCENT, " ")
    .replace(RATIO_BLANK, "□")
    .replace(SPACE_AFTER_UNKNOWN, "\n")
    .replace(SPACE_BETWEEN_EQUATIONS, "\n")
    .replace(PRECISION_ABBREVIATIONS, (text, start) => maskKeyword(/^d/i.test(text) ? "dp" : "sf", text, start))
    .replace(OPERATION_BY, (text, start) => maskKeyword("by", text, start))
    .replace(spacedList, (list) => list.replaceAll(" ", "\n"));
  const segments = joinFormulas(splitProse(masked).flatMap(splitTrailingProduct));
  for (const { kind, text, start, end, isDelimited } of segments) {
    if (kind === "math") {
      const node = parseLikeliest(text, { allowMissingSide: true });
      if (!node || (!isDelimited && containsNode(node, isLikelyMistyped))) return undefined;
      if (!isDelimited && SPACED_X.test(text) && containsVariable(node, "x")) return undefined;
      const formula = removePrompt(node, segments.length === 1);
      // Undelimited letters such as "ac" or "LCD" are a product or a word, as the pattern requires.
      const word = !isDelimited && /^[a-z]{2,}$/i.test(text) ? text.toLowerCase() : undefined;
      tokens.push({ node: formula, word, text, start, end, isDelimited, hasPrompt: formula !== node });
      continue;
    }
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const span = { start: start + index, end: start + index + word.length };
      tokens.push({ word: correctSpelling(word.toLowerCase().replace("’", "'")), text: word, ...span });
    }
  }
  if (tokens.length === 0 || tokens.length > MAX_TOKEN_COUNT) return undefined;
  return [...tokens, ...keywords].sort((a, b) => a.start - b.start);
}
