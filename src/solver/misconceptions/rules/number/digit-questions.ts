// Truncating, counting significant figures, and the whole numbers that round to a value.
import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { createNumberList } from "../../../number/factor-topics.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import type { Numeral, QuestionAnswer } from "./operands.ts";
import { readNumeral, shiftDigits } from "./operands.ts";

/** Defines wrong answers to a question of `topic` about one numeral, from it and the numeral of the key. */
const defineNumeralError = (
  topic: string,
  compute: (source: Numeral, key: Numeral) => WrongResults,
): QuestionAnswer => ({
  topics: [topic],
  answer({ slots }, { answer }) {
    const [source, key] = [slots.source ?? slots.rounded, answer].map((node) => readNumeral(node, 15));
    return source && key && compute(source, key);
  },
});

const roundToPlaces = (value: number, decimalPlaces: number): number =>
  shiftDigits(Math.round(shiftDigits(value, decimalPlaces)), -decimalPlaces);

/** Defines wrong integer bounds. `compute` receives the distance from the rounded value to the halfway point. */
const defineExtremeError = (compute: (halfStep: number) => readonly number[]): QuestionAnswer =>
  defineNumeralError("rounding-extreme", ({ value: rounded }, { value: key }) =>
    compute(key > rounded ? key + 1 - rounded : key - rounded).map((offset) => rounded + offset),
  );

export const DIGIT_QUESTION_BUGS: readonly BuggyRule[] = [
  {
    misconception: "rounds-instead-of-truncating",
    frequency: "common",
    example: ["Truncate 5.378 to 2 decimal places", "5.38"],
    ...defineNumeralError("truncation", ({ value }, key) => roundToPlaces(value, key.decimalPlaces)),
  },
  {
    misconception: "rounds-to-coarser-accuracy",
    frequency: "occasional",
    example: ["Truncate 5.378 to 2 decimal places", "5.3"],
    ...defineNumeralError("truncation", (_, key) => shiftDigits(Math.floor(key.unscaled / 10), 1 - key.decimalPlaces)),
  },
  {
    misconception: "leading-zeros-as-significant",
    frequency: "common",
    example: ["How many significant figures does 0.0072 have?", "5"],
    ...defineNumeralError(
      "significant-figure-count",
      ({ value, decimalPlaces }) => value < 1 && [decimalPlaces, decimalPlaces + 1],
    ),
  },
  {
    misconception: "inner-zeros-not-significant",
    frequency: "common",
    example: ["How many significant figures does 4.007 have?", "2"],
    ...defineNumeralError("significant-figure-count", ({ unscaled }) => String(unscaled).replaceAll("0", "").length),
  },
  {
    misconception: "swaps-places-and-figures",
    frequency: "common",
    example: ["How many significant figures does 41.725 have?", "3"],
    ...defineNumeralError("significant-figure-count", ({ value, decimalPlaces }) => value > 1 && decimalPlaces),
  },
  {
    misconception: "range-endpoints",
    frequency: "common",
    example: ["What is the largest integer that rounds to 700 to the nearest 100?", "750"],
    ...defineExtremeError((halfStep) => (halfStep > 0 ? [halfStep] : [halfStep + 1, halfStep - 1])),
  },
  {
    misconception: "whole-unit-bound",
    frequency: "common",
    example: ["What is the largest integer that rounds to 700 to the nearest 100?", "799"],
    ...defineExtremeError((halfStep) => [2 * halfStep, 2 * halfStep - Math.sign(halfStep)]),
  },
  {
    misconception: "bound-from-wrong-accuracy",
    frequency: "common",
    example: ["What is the largest integer that rounds to 700 to the nearest 100?", "704"],
    ...defineExtremeError((halfStep) => [halfStep / 10, halfStep * 10].map((offset) => offset - Number(offset > 0))),
  },
  {
    misconception: "root-as-division",
    frequency: "common",
    example: ["Between which two integers is √41?", "20 and 21"],
    topics: ["root-bounds"],
    answer({ slots: { root } }) {
      const half = root?.kind === "root" && Math.floor(evaluateReal(root.radicand) / 2);
      return half && createNumberList([half, half + 1]);
    },
  },
];
