import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createAddition, createSubtraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren, removeUnits } from "../../math/syntax/traversal.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { createDivision, createTimes, isNaturalLiteral } from "../number/values.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch } from "../types.ts";
import { createAmount, evaluateMagnitude } from "./quantities.ts";
import { BETWEEN_NAMES, describeSharing, IN_RATIO, RATIO_READING } from "./ratio-topics.ts";

const RECEIVE = "(get|receive|have)";
const ITEMS = "[money|{items:noun}]";
const HOW_MUCH = "how (much|many)";
const RECIPIENT_RECEIVES = `(does|do|will|did) {recipient:noun} ${RECEIVE}`;

/** Returns the parts that the known amount stands for, and the parts that the question asks for. */
function readParts({ slots, words }: QuestionMatch): { known: MathNode; asked: MathNode } | undefined {
  const [parts, names] = [getChildren(slots.ratio as MathNode), getChildren(slots.names as MathNode)];
  if (parts.length !== names.length || !parts.every(isNaturalLiteral) || parts.some(({ value }) => value.isZero()))
    return undefined;
  if (!slots.total === !slots.share) return undefined;
  if (slots.items && (slots.total ?? slots.share)?.kind === "quantity") return undefined;
  const findIndex = (name: MathNode | undefined) => names.findIndex((other) => name && areNodesEqual(other, name));
  const total = (parts as readonly MathNode[]).reduce(createAddition);
  const [ownerParts, lesserParts] = [parts[findIndex(slots.owner)], parts[findIndex(slots.lesser)]];
  const excess = ownerParts && lesserParts && createSubtraction(ownerParts, lesserParts);
  const known = slots.lesser ? excess : slots.share ? ownerParts : total;
  const ownIndex = findIndex(slots.recipient);
  // Between two people, "how many more" needs no "than".
  const [own, other] = [
    parts[ownIndex],
    parts[slots.other || names.length > 2 ? findIndex(slots.other) : 1 - ownIndex],
  ];
  const difference =
    own && other && (words.comparison === "more" ? createSubtraction(own, other) : createSubtraction(other, own));
  const asked = words.total ? total : words.comparison ? difference : own;
  return known && asked && evaluateReal(known) > 0 && evaluateReal(asked) > 0 ? { known, asked } : undefined;
}

const getAmount = ({ slots }: QuestionMatch): MathNode => (slots.total ?? slots.share) as MathNode;

/** Named people share an amount, of which the total, one share or the difference of two is known. */
export const NAMED_SHARE_TOPIC = defineCalculationTopic({
  id: "named-share",
  ...RATIO_READING,
  patterns: [
    `({names:names} (share|shared|split|divide) ({total:shared}|some|money) ${ITEMS} [between them] ${IN_RATIO}
    |${describeSharing("total")} (${BETWEEN_NAMES} ${IN_RATIO}|${IN_RATIO} ${BETWEEN_NAMES}))
    [[if] {owner:noun} (gets|got|receives|has) {share:quantity} (${ITEMS}|more ${ITEMS} than {lesser:noun})]
    ((${HOW_MUCH} ${ITEMS}|what) ${RECIPIENT_RECEIVES}|${HOW_MUCH} ${ITEMS} for {recipient:noun}
    |${HOW_MUCH} <comparison:more|fewer|less> ${ITEMS} ${RECIPIENT_RECEIVES} [than {other:noun}]
    |${HOW_MUCH} ${ITEMS} [(do|did) they (share|have)|(is|are|was|were) (there|shared)] <total:in total|altogether>)`,
  ],
  rule: describeRule(
    "scale-one-part",
    "solve-ratio-problems",
    "All the parts of a ratio are the same size.",
    "Find the size of one part, then multiply by the number of parts that you need.",
  ),
  createCalculation(match) {
    const parts = readParts(match);
    return parts && createTimes(createDivision(removeUnits(getAmount(match)), parts.known), parts.asked);
  },
  decorateAnswer: (match, result) => createAmount(evaluateExact(result) as Rational, getAmount(match)),
  isAnswerValid(match, value) {
    const { known, asked } = readParts(match) as { known: MathNode; asked: MathNode };
    if (match.slots.items && !Number.isInteger(value)) return false;
    return areValuesClose(value / evaluateReal(asked), evaluateMagnitude(getAmount(match)) / evaluateReal(known));
  },
});
