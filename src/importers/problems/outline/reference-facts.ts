// Recognizes a conversion, a constant or a formula that a worksheet prints beside a problem as a hint.

const MAX_FACT_LENGTH = 200;
const QUANTITY = String.raw`[£$€]?(\d[\d.,]*(?: \d{3})*) ?(?:\p{L}+[²³]?|[°%])?(?: \p{L}+)?`;
/** The groups are the two numbers of "1 km = 1000 m" or "There are 60 minutes in 1 hour". */
const CONVERSION = new RegExp(
  `^(?:there are )?${QUANTITY} ?(?:[=≈]|\\b(?:is|are|equals|in|makes?)\\b) ?${QUANTITY}$`,
  "iu",
);
const CONSTANT_OR_ANGLE_SUM =
  /^(?:(?:π|pi) ?[=≈] ?(?:3[.,]14|22\/7)|g ?= ?9[.,]8)|^(?:\p{L}+ )+(?:add|sum)s?(?: up)? to (?:90|180|360)\b/iu;
const FORMULA_TASK =
  /\b(?:formula|equation|expression|subject|rule|term|terms of|rearrange|function|inverse|differentiate|integrate|derivative|identity|theorem)\b/i;
/** Matches a number with an optional root or π and a unit, which makes an equation a result. */
const QUANTITY_RESULT = /^[-−£$€√]*\d[\d.,/ √π]*(?:[°%]|(?!π)\p{L}[\p{L} /]*[²³]?)?$/u;

const listNumbers = (text: string): string[] => text.match(/\d+(?:[.,]\d+)*/g) ?? [];
const listLetters = (text: string): string[] =>
  text.replace(/sin|cos|tan|log|ln|sqrt|pi|π| x /g, " ").match(/\p{L}/gu) ?? [];

function isConversionFact(question: string, text: string): boolean {
  const [conversion, ...numbers] = CONVERSION.exec(text.replace(/\b(?:an?|one) /gi, "1 ")) ?? [];
  if (!conversion || !/^[£$€]|^[\d., ]*\p{L}/u.test(conversion)) return false;
  const questionNumbers = listNumbers(question);
  // "3 km = 3000 m" answers a question about 3 km, and "1 km = 1000 m" one that has no other number.
  return numbers.includes("1")
    ? questionNumbers.some((number) => !numbers.includes(number))
    : questionNumbers.length > 0 &&
        !/^\d+[a-z] ?=/.test(conversion) &&
        !numbers.some((number) => questionNumbers.includes(number));
}

function isGeneralFormula(question: string, text: string): boolean {
  const sides = text.split(/[=≈]/).map((side) => side.trim());
  const result = sides.at(-1) ?? "";
  const isSymbolic = !/\d/.test(result.replace(/1\/[23]|0\.5|\^\W?\d|(?<![\d.])[2-4](?![\d.])/g, ""));
  const isQuantity = QUANTITY_RESULT.test(result) && !/π ?r\b|\d ?[bl][hw]$/.test(result);
  const isProse = /[.:?](?: |$)/.test(text);
  if (sides.length !== 2 || isProse || !isSymbolic || isQuantity || !/\d/.test(question)) return false;
  // A letter alone, or beside a digit or an operator, is one of the question's variables.
  const variables = new Set(
    listLetters(
      question
        .replace(/\p{L}{3,}|\b(?:a|an|of|to|is|in|by|at|cm|mm|km)\b(?= [\p{L}\d]|[.?,])/giu, " ")
        .replaceAll(" x ", "x"),
    ),
  );
  const unknownLetters = new Set(listLetters(result)).difference(variables);
  return unknownLetters.size > (FORMULA_TASK.test(question) ? 2 : 0) || /^y ?= ?mx ?\+ ?[bc]$/.test(text);
}

/** True if `input` holds whatever the numbers of `question` are, so that it is not the answer. */
export function isReferenceFact(question: string, input: string): boolean {
  if (input.length > MAX_FACT_LENGTH) return false;
  const text = input
    .replace(/\\[td]?frac\{(\d)\}\{(\d)\}/g, "$1/$2")
    .replace(/\\pi/g, "π")
    .replace(/\\approx/g, "≈")
    .replace(/\\(?:[a-z]+|[()])|[{}]/g, "")
    .trim()
    .replace(/^[([](.*)[)\]]$/s, "$1")
    .replace(/^\p{L}+: |\.$/gu, "");
  return text
    .split(/[,;] | and |\n/)
    .every(
      (fact) =>
        CONSTANT_OR_ANGLE_SUM.test(fact) || isConversionFact(question, fact) || isGeneralFormula(question, fact),
    );
}

/** Removes a reference fact that is the first of the two lines of `solution`, or is in brackets in its only line. */
export function removeReferenceFacts(question: string, solution: string): string {
  const [firstLine = "", secondLine, thirdLine] = solution.split("\n");
  if (secondLine) return !thirdLine && isReferenceFact(question, firstLine) ? secondLine : solution;
  const removeFact = (remark: string) => (isReferenceFact(question, remark) ? "" : remark);
  return solution.replace(/(?<!\\)\([^()]*\)/g, removeFact).trim() || solution;
}
