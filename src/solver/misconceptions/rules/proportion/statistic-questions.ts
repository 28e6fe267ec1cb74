import { Rational } from "../../../../math/numbers/rational.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { evaluateItems } from "../../../number/values.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { Classification } from "../formula-bugs.ts";

const sumValues = (values: readonly Rational[]): Rational =>
  values.reduce((sum, value) => sum.add(value), Rational.ZERO);
const sortValues = (values: readonly Rational[]): Rational[] => values.toSorted((a, b) => a.compare(b));

/** Returns the mean of the one or two middle items, in the given order. */
const computeMiddle = (values: readonly Rational[]): Rational =>
  sumValues(values.slice((values.length - 1) >> 1, (values.length >> 1) + 1)).divide(
    Rational.of(2 - (values.length % 2)),
  );

/** Classifies by the statistic that the question asks for. */
export function classifyStatistic({ slots, words: { statistic = "" } }: QuestionMatch): Classification | undefined {
  const values = evaluateItems(slots.data as MathNode);
  if (!values) return undefined;
  const sorted = sortValues(values);
  const groups = [...Map.groupBy(sorted, String).values()];
  const distinct = groups.map(([value]) => value as Rational);
  const [modeGroup = [], nextGroup = []] = groups.toSorted((a, b) => b.length - a.length);
  const hasRepeats = modeGroup.length > 1;
  const magnitudes = values.some(({ sign }) => sign < 0) ? sortValues(values.map((value) => value.abs())) : undefined;
  const [count, middleIndex] = [values.length, values.length >> 1];
  const name = /mean|average/.test(statistic) ? "mean" : statistic;
  return {
    cases: [
      name,
      `${count % 2 ? "odd" : "even"} ${name}`,
      magnitudes && `signed ${name}`,
      hasRepeats && `repeated ${name}`,
      hasRepeats && nextGroup.length === modeGroup.length && `tied ${name}`,
    ],
    values: {
      // The total, the count, the count of nonzero values, and the last value.
      t: sumValues(values),
      n: count,
      k: values.filter((value) => !value.isZero()).length,
      z: values.at(-1),
      // The least, greatest and first values, the three values around the middle, and the least that is not negative.
      l: sorted[0],
      h: sorted.at(-1),
      a: values[0],
      p: sorted[middleIndex - 1],
      q: sorted[middleIndex],
      r: sorted[middleIndex + 1],
      L: sorted.find(({ sign }) => sign >= 0),
      // The median, the middle of the unsorted list, two modes, and the frequency of a mode.
      M: computeMiddle(sorted),
      U: computeMiddle(values),
      O: hasRepeats && modeGroup[0],
      P: nextGroup[0],
      F: modeGroup.length,
      // The total, count and median of the distinct values.
      T: sumValues(distinct),
      N: distinct.length,
      D: computeMiddle(distinct),
      // The total and the median of the magnitudes.
      S: magnitudes && sumValues(magnitudes),
      G: magnitudes && computeMiddle(magnitudes),
    },
  };
}
