import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { computeDecimalExponent, roundToDecimalPlaces } from "../../math/numbers/decimals.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { computeFloorRoot } from "../../math/numbers/integers.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createCollection, createDecimal, createLogic, createNumber, createPower } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { FIND } from "../reader/match-topic.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { SlotReader, Topic } from "../types.ts";
import { SORT_RULE } from "./place-value-topics.ts";
import { readCalculation } from "./spoken-calculation.ts";
import { evaluateItems, isSingleNumber } from "./values.ts";

export const COMPARE_RULE = describeRule(
  "compare-values",
  "order-numbers",
  "Numbers in the same notation can be compared digit by digit.",
  "Write the numbers in the same form, and compare them.",
);
const NEIGHBOURING_POWERS_RULE = describeRule(
  "bound-root-by-powers",
  "evaluate-roots",
  "A larger number has a larger root.",
  "Find the perfect powers on each side of the number under the root.",
);
const TRUNCATE_RULE = describeRule(
  "truncate-digits",
  "round-to-decimal-places",
  "Truncating drops the later digits and never rounds up.",
  "Keep the digits that you need, and drop the rest.",
);

const GREATER = "<greater:bigger|biggest|larger|largest|greater|greatest|higher|highest>";
const LESSER = "<lesser:smaller|smallest|less|least|lower|lowest>";
const KIND = "(number|numbers|fraction|fractions|decimal|decimals|value|values)";

/** Reads two or more single numbers, the last of which may follow "or". */
const readCandidates: SlotReader = (tokens, index) =>
  (SLOT_READERS.list as SlotReader)(tokens, index).flatMap(({ node, end }) => {
    const last = tokens[end]?.word === "or" ? tokens[end + 1]?.node : undefined;
    const items = [...getChildren(node), ...(last ? [last] : [])].flatMap((item) =>
      item.kind === "logic" ? item.items : [item],
    );
    return items.length > 1 && items.every(isSingleNumber)
      ? [{ node: createCollection("list", items), end: last ? end + 2 : end }]
      : [];
  });

export const EXTREME_VALUE_TOPIC: Topic = {
  id: "extreme-value",
  patterns: [
    `(which|what) [of] [${KIND}] (is|has) (${GREATER}|${LESSER}) [${KIND}]`,
    `${FIND} (${GREATER}|${LESSER}) [of] [${KIND}]`,
  ],
  phrases: ["[of|out of] {data:candidates}"],
  slotReaders: { candidates: readCandidates },
  solve({ slots: { data }, words }) {
    const values = data && evaluateItems(data);
    if (!data || !values || (words.greater && words.lesser)) return undefined;
    const [best, next] = values.toSorted((a, b) => (words.greater ? b.compare(a) : a.compare(b))) as [
      Rational,
      Rational,
    ];
    if (best.equals(next)) return undefined;
    const answer = getChildren(data)[values.indexOf(best)] as MathNode;
    const decimals = createCollection(
      "list",
      values.map((value) => createDecimal(value)),
    );
    return { answer, steps: [createStep(COMPARE_RULE, decimals), createStep(SORT_RULE, answer)] };
  },
  verify: ({ slots, words }, answer) =>
    evaluateReal(answer) ===
    Math[words.greater ? "max" : "min"](...getChildren(slots.data as MathNode).map((item) => evaluateReal(item))),
};

const INTEGERS = "[two] [consecutive] (whole numbers|integers)";

export const ROOT_BOUNDS_TOPIC: Topic = {
  id: "root-bounds",
  patterns: [
    `between (which|what) ${INTEGERS} (does {root:calculation} (lie|fall)|is {root:calculation})`,
    `(which|what) ${INTEGERS} (does {root:calculation} (lie|fall)|is {root:calculation}) between`,
    `{root:calculation} (lies|is|falls) between (which|what) ${INTEGERS}`,
    `estimate {root:calculation} between ${INTEGERS}`,
  ],
  slotReaders: { calculation: readCalculation },
  solve({ slots: { root } }) {
    const radicand = root?.kind === "root" ? evaluateExact(root.radicand) : undefined;
    const order = root?.kind === "root" && root.index ? evaluateReal(root.index) : 2;
    if (!root || !radicand || radicand.sign <= 0 || (order !== 2 && order !== 3) || evaluateExact(root))
      return undefined;
    const floor = computeFloorRoot(radicand.floor(), order);
    const bounds = [createNumber(floor), createNumber(floor + 1n)];
    const [lower, upper] = bounds.map((bound) => createPower(bound, order)) as [MathNode, MathNode];
    const chain: MathNode = { kind: "relation", items: [lower, createDecimal(radicand), upper], operators: ["<", "<"] };
    return { answer: createLogic("and", bounds), steps: [createStep(NEIGHBOURING_POWERS_RULE, chain)] };
  },
  verify: ({ slots }, answer) =>
    getChildren(answer).every(
      (bound, offset) => evaluateReal(bound) === Math.floor(evaluateReal(slots.root as MathNode)) + offset,
    ),
};

const TRUNCATION =
  "to ({count:integer} (<places:decimal place|decimal places|dp|d p>|significant (figure|figures)|sf|s f)|<whole:integer|whole number>)";

export const TRUNCATION_TOPIC: Topic = {
  id: "truncation",
  patterns: [
    `truncate [number] ({source:number} ${TRUNCATION}|${TRUNCATION} {source:number})`,
    `[${FIND}] {source:number} [when] truncated ${TRUNCATION} [is]`,
  ],
  solve({ slots: { source, count }, words, modifiers }) {
    const digitCount = count ? evaluateReal(count) : 0;
    if (
      source?.kind !== "number" ||
      source.value.isZero() ||
      modifiers.rounding ||
      !(digitCount >= (count ? 1 : 0) && digitCount <= 10)
    )
      return undefined;
    const placeCount = words.places || words.whole ? digitCount : digitCount - 1 - computeDecimalExponent(source.value);
    const answer = createDecimal(roundToDecimalPlaces(source.value, placeCount, "truncate"), Math.max(0, placeCount));
    return { answer, steps: [createStep(TRUNCATE_RULE, answer)] };
  },
  verify({ slots: { source, count }, words }, answer) {
    const [value, digitCount] = [evaluateReal(source as MathNode), count ? evaluateReal(count) : 0];
    const step = 10 ** (words.places || words.whole ? -digitCount : Math.floor(Math.log10(value)) + 1 - digitCount);
    return areValuesClose(evaluateReal(answer) / step, Math.floor(value / step + 1e-9));
  },
};
