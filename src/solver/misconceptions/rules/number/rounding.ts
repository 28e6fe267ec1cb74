import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import {
  computeDecimalExponent,
  roundToDecimalPlaces,
  roundToMultiple,
  roundToSignificantFigures,
} from "../../../../math/numbers/decimals.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createDecimal } from "../../../../math/syntax/builders.ts";
import { removeUnits } from "../../../../math/syntax/traversal.ts";
import type { Rounding } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { QuestionAnswer } from "./operands.ts";

/** The magnitude that a question rounds. */
interface RoundingTask {
  readonly value: Rational;
  readonly rounding: Rounding;
  /** The gap between neighbouring rounded values. */
  readonly step: Rational;
  readonly rounded: Rational;
}

const TEN = Rational.of(10);

function computeStep(value: Rational, rounding: Rounding): Rational {
  if (rounding.kind === "multiple") return rounding.multiple;
  const firstColumn = rounding.kind === "decimal-places" ? 0 : computeDecimalExponent(value) + 1;
  return Rational.ONE.scaleByPowerOfTen(firstColumn - rounding.digitCount);
}

/** Defines wrong roundings of the exact answer to any question that asks for a rounded number. */
const defineRoundingError = (
  compute: (task: RoundingTask) => Rational | false | readonly Rational[],
): QuestionAnswer => ({
  topics: "all",
  answer(_, { exactAnswer, answer, requirements: { rounding } }) {
    if (!rounding || answer.kind === "percent") return undefined;
    const real = evaluateReal(removeUnits(exactAnswer));
    if (!(Math.abs(real) > 0 && Math.abs(real) < 1e12)) return undefined;
    const value = Rational.fromNumber(Math.abs(Number(real.toPrecision(15))));
    const step = computeStep(value, rounding);
    const results = compute({ value, rounding, step, rounded: roundToMultiple(value, step) });
    return results && [results].flat().map((result) => createDecimal(real < 0 ? result.negate() : result));
  },
});

const truncateValue = ({ value, step }: RoundingTask): Rational => roundToMultiple(value, step, "truncate");

const getDigitAt = (value: Rational, column: Rational): bigint => value.divide(column).floor() % 10n;

/** Rounds `value` one column at a time, from three columns below `step`. */
const roundInStages = ({ value, step }: RoundingTask): Rational =>
  [-3, -2, -1, 0].reduce((partial, exponent) => roundToMultiple(partial, step.scaleByPowerOfTen(exponent)), value);

/** Adds 1 to every digit that is kept and is followed by a digit of 5 or more. */
function roundEveryDigit(task: RoundingTask): Rational {
  let result = truncateValue(task);
  for (let column = task.step; column.compare(task.value) <= 0; column = column.multiply(TEN))
    if (getDigitAt(task.value, column.divide(TEN)) >= 5n) result = result.add(column);
  return result;
}

export const ROUNDING_BUGS: readonly BuggyRule[] = [
  {
    misconception: "truncates-instead-of-rounding",
    frequency: "common",
    example: ["Round 4.678 to 2 decimal places", "4.67"],
    ...defineRoundingError(truncateValue),
  },
  {
    misconception: "rounds-down-by-lowering-digit",
    frequency: "occasional",
    example: ["Round 342 to the nearest 10", "330"],
    ...defineRoundingError(({ value, rounded, step }) => rounded.compare(value) < 0 && rounded.subtract(step)),
  },
  {
    misconception: "rounds-in-stages",
    frequency: "common",
    example: ["Round 2.447 to 1 decimal place", "2.5"],
    ...defineRoundingError(roundInStages),
  },
  {
    misconception: "rounds-up-regardless",
    frequency: "common",
    example: ["Round 342 to the nearest 10", "350"],
    ...defineRoundingError((task) => !task.value.equals(task.rounded) && truncateValue(task).add(task.step)),
  },
  {
    misconception: "swaps-places-and-figures",
    frequency: "common",
    example: ["Round 12.348 to 2 significant figures", "12.35"],
    ...defineRoundingError(({ value, rounding }) => {
      if (rounding.kind === "multiple" || rounding.digitCount === 0) return false;
      return (rounding.kind === "decimal-places" ? roundToSignificantFigures : roundToDecimalPlaces)(
        value,
        rounding.digitCount,
      );
    }),
  },
  {
    misconception: "leading-zeros-as-significant",
    frequency: "common",
    example: ["Round 0.04736 to 3 significant figures", "0.05"],
    ...defineRoundingError(
      ({ value, rounding }) =>
        rounding.kind === "significant-figures" &&
        value.floor() === 0n &&
        roundToDecimalPlaces(value, rounding.digitCount - 1),
    ),
  },
  {
    misconception: "inner-zeros-not-significant",
    frequency: "common",
    example: ["Round 40736 to 2 significant figures", "40700"],
    ...defineRoundingError(({ value, rounding, step }) => {
      const zeroCount = String(value.divide(step).floor()).split("0").length - 1;
      return rounding.kind === "significant-figures" && roundToMultiple(value, step.scaleByPowerOfTen(-zeroCount));
    }),
  },
  {
    misconception: "drops-placeholders-when-rounding",
    frequency: "common",
    example: ["Round 4736 to 2 significant figures", "47"],
    ...defineRoundingError(({ rounded, step }) => step.compare(TEN) >= 0 && rounded.divide(step)),
  },
  {
    misconception: "keeps-digits-after-rounding",
    frequency: "occasional",
    example: ["Round 4763 to the nearest 100", "4863"],
    ...defineRoundingError((task) =>
      task.rounded.compare(task.value) > 0
        ? task.value.add(task.step)
        : task.value.subtract(roundToMultiple(task.value.subtract(task.rounded), task.step.divide(TEN), "truncate")),
    ),
  },
  {
    misconception: "rounds-nine-without-carrying",
    frequency: "occasional",
    example: ["Round 3.97 to 1 decimal place", "3.10"],
    ...defineRoundingError((task) => {
      const { value, rounded, step } = task;
      if (rounded.compare(value) <= 0 || getDigitAt(value, step) !== 9n) return false;
      const withoutCarry = rounded.subtract(step.multiply(TEN));
      return step.isInteger() ? withoutCarry : [withoutCarry, withoutCarry.add(step)];
    }),
  },
  {
    misconception: "rounds-several-digits",
    frequency: "occasional",
    example: ["Round 3.768 to 2 decimal places", "4.87"],
    ...defineRoundingError(roundEveryDigit),
  },
  {
    misconception: "rounds-several-digits",
    frequency: "occasional",
    example: ["Round 3.268 to 2 decimal places", "3.37"],
    ...defineRoundingError(
      (task) =>
        !task.step.isInteger() &&
        task.value.floor() > 0n &&
        roundEveryDigit({ ...task, value: task.value.subtract(Rational.of(task.value.floor())) }).add(
          Rational.of(task.value.floor()),
        ),
    ),
  },
  {
    misconception: "drops-required-final-zero",
    frequency: "common",
    example: ["Round 4.597 to 2 decimal places", "4.6"],
    isFormError: true,
    ...defineRoundingError(({ rounded }) => rounded),
  },
  {
    misconception: "rounds-to-coarser-accuracy",
    frequency: "common",
    example: ["Round 3467 to the nearest 10", "3500"],
    ...defineRoundingError(({ value, step }) =>
      [1, 2]
        .map((exponent) => roundToMultiple(value, step.scaleByPowerOfTen(exponent)))
        .filter((result) => !result.isZero()),
    ),
  },
  {
    misconception: "rounds-to-finer-accuracy",
    frequency: "common",
    example: ["Round 3467 to the nearest 100", "3470"],
    ...defineRoundingError(({ value, step }) =>
      [-1, -2].map((exponent) => roundToMultiple(value, step.scaleByPowerOfTen(exponent))),
    ),
  },
  {
    misconception: "rounds-nine-without-carrying",
    frequency: "occasional",
    example: ["Round 9640 to 1 significant figure", "1000"],
    ...defineRoundingError(
      ({ value, rounded, step }) =>
        step.isInteger() && computeDecimalExponent(rounded) > computeDecimalExponent(value) && rounded.divide(TEN),
    ),
  },
];
