import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { removeUnits } from "../../../../math/syntax/traversal.ts";
import { parseUnit } from "../../../../math/units/parse-unit.ts";
import { evaluateInUnit, getUnitName } from "../../../measurement/quantities.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { createQuestionBugs } from "../formula-bugs.ts";

/** Binds two amounts as x and y, their values in the answer's unit as X and Y, and the digits of y after "0." as Z. */
function classifyTwoUnits({ slots, words: { operator } }: QuestionMatch): Classification | undefined {
  const [first, second] = (operator ? [slots.left, slots.right] : [slots.major, slots.minor]) as [MathNode, MathNode];
  const unit = getUnitName(operator ? first : slots.target);
  const [x, y] = [first, second].map((node) => evaluateExact(removeUnits(node)));
  const [X, Y] = [first, second].map((node) => evaluateInUnit(node, unit));
  if (!x || !y || !X || !Y || getUnitName(first) === getUnitName(second)) return undefined;
  const isTime = parseUnit(unit ?? "").some(({ dimension }) => dimension === "time");
  const digitCount = `${y}`.length;
  return {
    cases: operator
      ? ["sum", !isTime && "metric sum"]
      : ["compound", `${isTime ? "time" : "metric"} to ${X.equals(x) ? "major" : "minor"}`],
    values: { x, y, X, Y, Z: y.scaleByPowerOfTen(-digitCount), P: 10n ** BigInt(digitCount) },
    isSubtraction: operator !== undefined && operator !== "+",
  };
}

export const TWO_UNIT_BUGS: readonly BuggyRule[] = createQuestionBugs(
  ["compound-unit-conversion", "quantity-arithmetic"],
  classifyTwoUnits,
  [
    {
      misconception: "mismatched-units",
      frequency: "common",
      example: ["Work out 3 kg + 450 g", "453"],
      formulas: { sum: "x ± y", compound: "x + y" },
    },
    {
      misconception: "joins-digits-of-two-units",
      frequency: "common",
      example: ["Convert 3 m 5 cm to cm", "35"],
      formulas: { "metric to minor": "x*P + y", "metric to major": "x + Z", "metric sum": "x ± Z" },
    },
    {
      misconception: "hundred-minute-hour",
      frequency: "common",
      example: ["Convert 2 hours 15 minutes to minutes", "215"],
      formulas: { "time to minor": "x*100 + y" },
    },
    {
      misconception: "decimal-time-as-minutes",
      frequency: "common",
      example: ["Convert 2 hours 15 minutes to hours", "2.15"],
      formulas: { "time to major": "x + Z" },
    },
    {
      misconception: "drops-smaller-unit",
      frequency: "occasional",
      example: ["Convert 2 hours 15 minutes to minutes", "120"],
      formulas: { compound: "X" },
    },
  ],
);
