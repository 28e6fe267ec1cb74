import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createCall,
  createDecimal,
  createFraction,
  createLiteral,
  createMultiplication,
  createNegation,
  createNumber,
  createPower,
  createRoot,
  createSubtraction,
  createUnary,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { replaceNumberWords } from "../../math/units/number-words.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import type { QuestionToken, SlotReader } from "../types.ts";
import { readNumberList } from "./number-list.ts";
import {
  createDivision,
  createTimes,
  hasTruncatedLiteral,
  isNaturalLiteral,
  isSingleNumber,
  readWrittenValue,
} from "./values.ts";

type Reading = ReturnType<SlotReader>[number];
type Combine = (first: MathNode, second: MathNode) => MathNode;

const MAX_NUMBER_WORD_COUNT = 14;

const PREFIXES: Readonly<Record<string, (operand: MathNode) => MathNode>> = {
  "square root of": createRoot,
  "positive square root of": createRoot,
  "cube root of": (operand) => createRoot(operand, 3),
  "fourth root of": (operand) => createRoot(operand, 4),
  "fifth root of": (operand) => createRoot(operand, 5),
  square: (operand) => createPower(operand, 2),
  cube: (operand) => createPower(operand, 3),
  "additive inverse of": createNegation,
  "opposite of number": createNegation,
  "square of": (operand) => createPower(operand, 2),
  "cube of": (operand) => createPower(operand, 3),
  "absolute value of": (operand) => createUnary("abs", operand),
  "opposite of": createNegation,
  negative: createNegation,
  minus: createNegation,
  double: (operand) => createTimes(createNumber(2), operand),
  twice: (operand) => createTimes(createNumber(2), operand),
  triple: (operand) => createTimes(createNumber(3), operand),
  halve: (operand) => createDivision(operand, createNumber(2)),
  "half of": (operand) => createDivision(operand, createNumber(2)),
};

const SUFFIXES: typeof PREFIXES = {
  squared: (operand) => createPower(operand, 2),
  cubed: (operand) => createPower(operand, 3),
  factorial: (operand) => createUnary("factorial", operand),
  percent: (operand) => createUnary("percent", operand),
  "per cent": (operand) => createUnary("percent", operand),
};

const subtractFrom: Combine = (first, second) => createSubtraction(second, first);
const addTo: Combine = (first, second) => createAddition(second, first);
const divideInto: Combine = (first, second) => createDivision(second, first);

/** The words before the first operand, the words between the operands, and the operation. */
const BINARY_FORMS: readonly (readonly [string, string, Combine])[] = [
  ["", "plus|add|added to", createAddition],
  ["", "increased by", createAddition],
  ["", "minus|subtract|take away|takeaway", createSubtraction],
  ["", "decreased by", createSubtraction],
  ["", "times|multiplied by|lots of", createTimes],
  ["", "divided by|shared by|shared between|shared equally between", createDivision],
  ["", "over", createFraction],
  ["", "of", (first, second) => createMultiplication(first, second, "of")],
  ["", "to power of|to power|raised to power of|raised to power", createPower],
  [
    "number halfway between|halfway between|half way between|number is halfway between|number is half way between|number is exactly halfway between|number lies halfway between|number is midway between",
    "and",
    (first, second) => createDivision(createAddition(first, second), createNumber(2)),
  ],
  ["how many", "are in|are there in|make|go into|fit into", divideInto],
  ["how many lots of", "are in|are there in|make|go into|fit into", divideInto],
  ["", "times bigger than|times larger than|times greater than|times as big as|times as large as", createTimes],
  ["", "times smaller than", divideInto],
  ["how many times bigger is|how many times larger is|how many times greater is", "than", createDivision],
  ["how much bigger is|how much larger is|how much greater is|how much more is", "than", createSubtraction],
  ["how much smaller is|how much less is", "than", subtractFrom],
  [
    "what do you need to add to|what do you add to|what must be added to|what should be added to|what number must be added to|what needs to be added to|what number do you add to",
    "to make|to get|to give",
    subtractFrom,
  ],
  [
    "what do you multiply|what must you multiply|what do you need to multiply",
    "by to make|by to get|by to give",
    divideInto,
  ],
  ["", "choose", (first, second) => createCall("nCr", first, second)],
  ["", "more than|greater than", addTo],
  ["", "less than|fewer than|subtracted from", subtractFrom],
  ["add|sum of|total of|add together", "and", createAddition],
  ["add", "to", addTo],
  ["subtract|take|take away", "from|away from", subtractFrom],
  ["multiply|product of", "by|and", createTimes],
  ["divide", "by", createDivision],
  ["quotient of", "and", createDivision],
  [
    "difference between",
    "and",
    (first, second) =>
      evaluateReal(first) < evaluateReal(second) ? subtractFrom(first, second) : createSubtraction(first, second),
  ],
  ["how many times does", "go into|fit into", divideInto],
  ["result when|answer when", "is divided by", createDivision],
  ["result when|answer when", "is multiplied by", createTimes],
  ["result when|answer when", "is added to", addTo],
  ["result when|answer when", "is subtracted from|is taken away from", subtractFrom],
  ["remainder when", "is divided by", (first, second) => createCall("mod", first, second)],
];

const LIST_FORMS: readonly (readonly [string, Combine])[] = [
  ["add|add up|sum of|total of", createAddition],
  ["product of", createTimes],
];

const splitPhrases = new Map<string, string[][]>();

/** Lists the token indices at which one of the `|`-separated `phrases` ends, if it starts at `index`. */
function skipPhrase(tokens: readonly QuestionToken[], index: number, phrases: string): number[] {
  const splitWords = () => phrases.split("|").map((phrase) => (phrase ? phrase.split(" ") : []));
  return splitPhrases.getOrInsertComputed(phrases, splitWords).flatMap((words) => {
    let position = index;
    for (const word of words) {
      if (tokens[position]?.word === "the") position++;
      if (tokens[position++]?.word !== word) return [];
    }
    return [position];
  });
}

/** The nodes that were read from number words. */
export const spokenNumbers = new WeakSet<MathNode>();

/** Reads a constant formula, or a number in words such as "two hundred and six" or "three quarters". */
export const readSpokenNumber: SlotReader = (tokens, index) => {
  const [{ node: digits } = {}, { word: scale = "" } = {}] = tokens.slice(index, index + 2);
  if (digits?.kind === "number" && /^(?:thousand|million|billion)$/.test(scale))
    return [
      {
        node: createDecimal(digits.value.multiply(Rational.of(BigInt(replaceNumberWords(`one ${scale}`))))),
        end: index + 2,
      },
    ];
  // With more digits, "recurring" leaves it open which of them recur.
  if (
    digits?.kind === "number" &&
    scale === "recurring" &&
    digits.literal.fraction.length === 1 &&
    !digits.literal.recurring
  )
    return [
      { node: createLiteral({ ...digits.literal, fraction: "", recurring: digits.literal.fraction }), end: index + 2 },
    ];
  const [partSize] = digits && isNaturalLiteral(digits) ? readUnitFraction(tokens, index + 1) : [];
  if (digits && partSize?.node.kind === "divide")
    return [{ node: createFraction(digits, partSize.node.right), end: index + 2 }];
  if (digits && /^wholes?$/.test(scale)) return [{ node: digits, end: index + 2 }];
  if (tokens[index]?.node)
    return (SLOT_READERS.number as SlotReader)(tokens, index).filter(({ node }) => !hasTruncatedLiteral(node));
  const readings: Reading[] = [];
  const words: string[] = [];
  for (const { word } of tokens.slice(index, index + MAX_NUMBER_WORD_COUNT)) {
    if (!word || !/^[a-z]+$/.test(word)) break;
    // "Plus" and "minus" between numbers are operations.
    if (words.length > 0 && /^(?:plus|minus)$/.test(word)) break;
    words.push(word);
    const digits = replaceNumberWords(words.join(" "));
    if (!/\d/.test(digits)) break;
    const node = /^[\d./ ]+$/.test(digits) ? parseLikeliest(digits) : undefined;
    if (node && (node.kind === "mixed" || readWrittenValue(node)))
      readings.unshift({ node, end: index + words.length });
  }
  for (const { node } of readings) spokenNumbers.add(node);
  return readings.slice(0, 1);
};

/** Reads a number with at most one unary operation in words, since two would leave their order open. */
const readOperand: SlotReader = (tokens, index) => [
  ...readSpokenNumber(tokens, index).flatMap((reading) => [
    reading,
    ...Object.entries(isSingleNumber(reading.node) ? SUFFIXES : {}).flatMap(([phrase, createNode]) =>
      skipPhrase(tokens, reading.end, phrase).map((end) => ({ node: createNode(reading.node), end })),
    ),
  ]),
  ...Object.entries(PREFIXES).flatMap(([phrase, createNode]) =>
    skipPhrase(tokens, index, phrase)
      .flatMap((start) => readSpokenNumber(tokens, start))
      .filter(({ node }) => isSingleNumber(node))
      .map(({ node, end }) => ({ node: createNode(node), end })),
  ),
];

/** Reads the plural of a unit fraction, as in "how many thirds". */
const readUnitFraction: SlotReader = (tokens, index) => {
  const word = tokens[index]?.word ?? "";
  const digits = word.endsWith("s") ? replaceNumberWords(`one ${word === "halves" ? "half" : word.slice(0, -1)}`) : "";
  const node = /^1\/\d+$/.test(digits) ? parseLikeliest(digits) : undefined;
  return node ? [{ node, end: index + 1 }] : [];
};

const readingsByTokens = new WeakMap<readonly QuestionToken[], Map<number, Reading[]>>();

/** Reads a formula, or one binary operation in words: "subtract 3 from 10", "5 squared plus 2". */
export const readCalculation: SlotReader = (tokens, index) => {
  if (!tokens[index]) return [];
  return readingsByTokens
    .getOrInsertComputed(tokens, () => new Map())
    .getOrInsertComputed(index, () => {
      const leading = readOperand(tokens, index);
      const readings = [...leading];
      for (const [opening, combine] of LIST_FORMS) {
        for (const { node, end } of skipPhrase(tokens, index, opening).flatMap((start) =>
          readNumberList(tokens, start),
        ))
          readings.push({ node: getChildren(node).reduce((first, second) => combine(first, second)), end });
      }
      for (const [opening, connective, combine] of BINARY_FORMS) {
        const firsts = opening
          ? skipPhrase(tokens, index, opening).flatMap((start) => [
              ...readOperand(tokens, start),
              ...(opening === "how many" ? readUnitFraction(tokens, start) : []),
            ])
          : leading;
        for (const first of firsts) {
          if (connective === "of" && (first.node.kind === "number" || !isSingleNumber(first.node))) continue;
          for (const { node, end } of skipPhrase(tokens, first.end, connective).flatMap((start) =>
            readOperand(tokens, start),
          )) {
            // "A third less than 60" can mean a third of 60 less.
            const change = connective.includes("than") ? first.node : connective.includes("creased") ? node : undefined;
            if (change?.kind === "divide") continue;
            if (opening || !(isSum(first.node) || isSum(node))) readings.push({ node: combine(first.node, node), end });
          }
        }
      }
      return readings;
    });
};
