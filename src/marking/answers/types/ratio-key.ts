import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { evaluateExact } from "../../../math/algebra/evaluate-exact.ts";
import { computeIntegerGcd } from "../../../math/numbers/integers.ts";
import {
  createCollection,
  createFraction,
  createNumber,
  createTuple,
  createUnary,
} from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { createSum } from "../../../math/syntax/terms.ts";
import { removeUnits, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { computeConversionFactor } from "../../../math/units/unit.ts";
import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { convertEquivalence } from "../comparison.ts";
import { splitLabel } from "../labels.ts";
import { readQuantity } from "../quantity.ts";
import type { QuestionContext } from "../question/question-context.ts";

const MAX_TERM_COUNT = 8;
const UNIT_RATIO_FORM = /form (?:1 ?: ?([a-z])|([a-z]) ?: ?1)/;

/** The terms of a ratio, converted to the unit of the first. */
function listRatioTerms(root: MathNode): MathNode[] | undefined {
  const node = unwrapGroups(splitLabel(root).value);
  if (node.kind !== "ratio" || node.items.length > MAX_TERM_COUNT || node.items.some(({ kind }) => kind === "text"))
    return undefined;
  const quantities = node.items.map((item) => readQuantity(item, "radians"));
  const [baseUnit] = quantities[0]?.units ?? [];
  return node.items.map((item, index) => {
    const quantity = quantities[index];
    const factor = quantity?.units[0] && baseUnit && computeConversionFactor(quantity.units[0], baseUnit);
    return quantity && factor ? createNumber(quantity.value.multiply(factor)) : removeUnits(item);
  });
}

function isInLowestTerms(terms: MathNode[]): boolean {
  const values = terms.map((term) => evaluateExact(term));
  return (
    values.every((value) => value?.isInteger()) &&
    values.reduce((gcd, value) => computeIntegerGcd(gcd, value?.numerator ?? 0n), 0n) === 1n
  );
}

function findRatioRequest(typed: MathNode[], key: MathNode[], context: QuestionContext): string | undefined {
  if (typed.every((term, index) => compareExpressions(term, key[index] as MathNode) === "equivalent")) return undefined;
  if (context.matches(UNIT_RATIO_FORM)) return "Now write it in the form that the question asks for.";
  if (context.requiresForm("simplified", () => isInLowestTerms(key))) return "Now write it in its simplest form.";
  // When an amount is shared, the key has the shares themselves.
  return context.matches(/\b(?:share|divide|split)/) && !isInLowestTerms(key) ? "Now work out each share." : undefined;
}

/** Returns the index of the variable `name` in a requested form 1 : n or n : 1. */
function findUnknownTermIndex(name: string, context: QuestionContext): number | undefined {
  const [, second, first] = UNIT_RATIO_FORM.exec(context.wording) ?? [];
  return name === first ? 0 : name === second ? 1 : undefined;
}

export function createRatioKey(node: MathNode, context: QuestionContext): AnswerKey | undefined {
  const key = listRatioTerms(node);
  if (!key) return undefined;
  const divideByTotal = (terms: MathNode[]) => {
    const total = createSum(terms.map((term) => ({ sign: 1, node: createUnary("abs", term) })));
    return createTuple(terms.map((term) => createFraction(term, total)));
  };
  const compareNode = (typedNode: MathNode): ComparisonResult | undefined => {
    const { value, label } = splitLabel(typedNode);
    // "n = 2.5" answers a request for the form 1 : n.
    const unknownIndex = label?.kind === "variable" ? findUnknownTermIndex(label.name, context) : undefined;
    if (unknownIndex !== undefined && value.kind !== "ratio")
      return compareNode(createCollection("ratio", [createNumber(1), createNumber(1)].with(unknownIndex, value)));
    const isFraction = value.kind === "divide" && !context.matches(/in the form|as a ratio/);
    const typed = isFraction ? [value.left, value.right] : listRatioTerms(typedNode);
    if (!typed) return undefined;
    const shown = formatText(isFraction ? createCollection("ratio", typed) : value);
    const equivalence = compareExpressions(divideByTotal(key), divideByTotal(typed), { assumePositive: true });
    return convertEquivalence(equivalence, shown, () => findRatioRequest(typed, key, context));
  };
  return { type: "ratio", node, compareNode };
}
