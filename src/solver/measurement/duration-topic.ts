// Durations in two units, such as 2 hours 15 minutes: conversion to that form, and one operation on them.

import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createAddition, createNumber, createSubtraction } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { createDecimalOrFraction, createDivision, createResultStep, createTimes } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, SlotReader, Topic } from "../types.ts";
import {
  attachUnit,
  estimateQuotient,
  evaluateInUnit,
  evaluateMagnitude,
  findConversion,
  getUnitName,
  QUANTITY_READING,
  readQuantity,
} from "./quantities.ts";

/** In descending order of size. */
const TIME_UNITS = ["weeks", "days", "hours", "minutes", "seconds"];
const OPERATIONS = { add: createAddition, subtract: createSubtraction, multiply: createTimes, divide: createDivision };

const SINGLE_UNIT_RULE = describeRule(
  "write-duration-in-one-unit",
  "calculate-with-time",
  "Time is not counted in tens, so its units cannot be treated as decimals.",
  "Work in the smaller unit of time.",
);
const REGROUP_RULE = describeRule(
  "regroup-duration",
  "calculate-with-time",
  "Each complete group of the smaller unit makes one of the larger.",
  "Count the whole larger units, and keep what is left over.",
);

/** Returns the index in `TIME_UNITS` of the unit of `node`, or -1. */
const findUnitIndex = (node: MathNode | undefined): number =>
  TIME_UNITS.findIndex((name) => {
    const conversion = findConversion(getUnitName(node) ?? "", name);
    return conversion?.from.size.equals(conversion.to.size);
  });

/** Reads "2 hours [and] 15 minutes" as one quantity in the smaller unit. */
export const readDuration: SlotReader = (tokens, index) =>
  readQuantity(tokens, index).flatMap(({ node: major, end }) => {
    const majorIndex = findUnitIndex(major);
    const unit = majorIndex < 0 ? undefined : TIME_UNITS[majorIndex + 1];
    const majorValue = unit && evaluateInUnit(major, unit);
    if (!unit || !majorValue || majorValue.sign < 0) return [];
    return readQuantity(tokens, tokens[end]?.word === "and" ? end + 1 : end).flatMap((minor) => {
      const minorValue = findUnitIndex(minor.node) === majorIndex + 1 ? evaluateInUnit(minor.node, unit) : undefined;
      return minorValue && minorValue.sign >= 0
        ? { node: attachUnit(createDecimalOrFraction(majorValue.add(minorValue)), unit), end: minor.end }
        : [];
    });
  });

const readAnyDuration: SlotReader = (tokens, index) => [
  ...readDuration(tokens, index),
  ...readQuantity(tokens, index).filter(
    ({ node }) => findUnitIndex(node) >= 0 && !/^\w$/.test(getUnitName(node) ?? ""),
  ),
];

/** Returns the answer's two units: those that the question names, or else the smallest given one and the next larger. */
function findAnswerUnits({ slots }: QuestionMatch): [major: string, minor: string] | undefined {
  const minorIndex = slots.minor
    ? findUnitIndex(slots.minor)
    : Math.max(findUnitIndex(slots.left), findUnitIndex(slots.right));
  const [major, minor] = [TIME_UNITS[minorIndex - 1], TIME_UNITS[minorIndex]];
  return major && minor && (!slots.major || findUnitIndex(slots.major) === minorIndex - 1) ? [major, minor] : undefined;
}

function findOperation({ words }: QuestionMatch): keyof typeof OPERATIONS | undefined {
  return (["add", "subtract", "multiply", "divide"] as const).find((name) => words[name]);
}

const formatPart = (count: Rational, unit: string): string =>
  `${formatText(createDecimalOrFraction(count))} ${count.isOne() ? unit.slice(0, -1) : unit}`;

const UNITS = "{major:unit} and {minor:unit}";
const TIMES = "<multiply:×|x|*|times>";

export const DURATION_TOPIC: Topic = {
  id: "duration",
  ...QUANTITY_READING,
  slotReaders: { ...QUANTITY_READING.slotReaders, duration: readAnyDuration },
  patterns: [
    `[convert|change|write|express|what is] {left:duration} (to|into|in|as) ${UNITS}`,
    `how many ${UNITS} (is|are|are there) [in] {left:duration}`,
    `([${FIND}] ({left:duration} ((<add:+|plus>|<subtract:-|−|minus>) {right:duration}|(${TIMES}|<divide:÷>) {factor:number})
    |{factor:number} ${TIMES} {left:duration})
    |<add:add> {left:duration} (and|to) {right:duration}
    |<subtract:subtract|take> {right:duration} from {left:duration}) [in ${UNITS}]`,
  ],
  solve(match) {
    const { left, right, factor } = match.slots;
    const [major, minor] = findAnswerUnits(match) ?? [];
    if (!major || !minor) return undefined;
    const operation = findOperation(match);
    const first = evaluateInUnit(left as MathNode, minor);
    const second = factor ? evaluateExact(factor) : right && evaluateInUnit(right, minor);
    if (!first || (operation && !second)) return undefined;
    const calculation =
      operation && second
        ? OPERATIONS[operation](createDecimalOrFraction(first), createDecimalOrFraction(second))
        : createDecimalOrFraction(first);
    const total = evaluateExact(calculation);
    if (!total?.isInteger() || total.sign <= 0) return undefined;
    const groupSize = (evaluateInUnit(attachUnit(createNumber(1), major), minor) as Rational).numerator;
    const parts = [
      { count: Rational.of(total.numerator / groupSize), unit: major },
      { count: Rational.of(total.numerator % groupSize), unit: minor },
    ].filter(({ count }) => !count.isZero());
    const answer = parts.map(({ count, unit }) => attachUnit(createNumber(count), unit)).reduce(createAddition);
    const key = parts.map(({ count, unit }) => formatPart(count, unit)).join(" ");
    const totalNode = attachUnit(createNumber(total), minor);
    const isInMinorUnit = !operation && getUnitName(left) === minor;
    const totalSteps = isInMinorUnit
      ? []
      : [createResultStep(SINGLE_UNIT_RULE, operation ? calculation : (left as MathNode), totalNode)];
    return { answer, key, steps: [...totalSteps, createStep(REGROUP_RULE, answer, key)] };
  },
  verify(match, answer) {
    const { left, right, factor } = match.slots;
    const parts = answer.kind === "add" ? getChildren(answer) : [answer];
    const quotient = parts.reduce((sum, part) => sum + estimateQuotient(part, left as MathNode), 0);
    const operand = right ? estimateQuotient(right, left as MathNode) : evaluateMagnitude(factor);
    const expected = { add: 1 + operand, subtract: 1 - operand, multiply: operand, divide: 1 / operand, convert: 1 };
    return areValuesClose(quotient, expected[findOperation(match) ?? "convert"]);
  },
};
