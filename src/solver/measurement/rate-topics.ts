// Speed and density: a rate is an amount divided by a base, and any two of the three give the third.

import { areValuesClose } from "../../math/numbers/floats.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import { parseUnit } from "../../math/units/parse-unit.ts";
import { areUnitsEqual } from "../../math/units/unit.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { createDecimalOrFraction, createDivision, createResultStep, createTimes } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch, RuleDescription, Topic } from "../types.ts";
import { readDuration } from "./duration-topic.ts";
import {
  attachUnit,
  CONVERT_UNIT_RULE,
  estimateQuotient,
  evaluateInUnit,
  findConversion,
  getUnitName,
  QUANTITY_READING,
  readQuantity,
} from "./quantities.ts";

const ROLES = ["amount", "base", "rate"] as const;
type Role = (typeof ROLES)[number];

interface RateQuestion {
  readonly id: string;
  /** A word that is recorded under the name of a role marks the unknown. Slots with the other two names are given. */
  readonly patterns: readonly string[];
  readonly phrases: readonly string[];
  readonly rule: RuleDescription;
  /** The sets of units that need no conversion. */
  readonly unitSystems: readonly Readonly<Record<Role, string>>[];
}

function hasUnit(node: MathNode | undefined, unitName: string): boolean {
  const conversion = findConversion(getUnitName(node) ?? "", unitName);
  return conversion !== undefined && areUnitsEqual(conversion.from, conversion.to);
}

function defineRateTopic({ unitSystems, ...question }: RateQuestion): Topic {
  /**
   * Returns undefined unless one role is asked for, the other two are given, and all units are of one system. A time
   * may be in another unit, if the question states the unit of the rate.
   */
  const readUnknown = ({ slots, words }: QuestionMatch): { role: Role; units: Record<Role, string> } | undefined => {
    const [role, otherRole] = ROLES.filter((name) => words[name]);
    if (!role || otherRole || slots[role]) return undefined;
    const isConvertibleTime = (name: Role, unitName: string) =>
      name === "base" &&
      (role === "amount" || slots.unit !== undefined) &&
      parseUnit(getUnitName(slots.base) ?? "")[0]?.dimension === "time" &&
      evaluateInUnit(slots.base as MathNode, unitName) !== undefined;
    const units = unitSystems.find((system) =>
      ROLES.every((name) =>
        name === role
          ? !slots.unit || hasUnit(slots.unit, system[name])
          : hasUnit(slots[name], system[name]) || isConvertibleTime(name, system[name]),
      ),
    );
    return units && { role, units };
  };
  /** Returns the given base in the unit of the rate, or undefined if it needs no conversion. */
  const convertBase = (match: QuestionMatch): MathNode | undefined => {
    const [{ base }, unitName] = [match.slots, readUnknown(match)?.units.base];
    const value = base && unitName && !hasUnit(base, unitName) ? evaluateInUnit(base, unitName) : undefined;
    return value && attachUnit(createDecimalOrFraction(value), unitName as string);
  };
  const topic = defineCalculationTopic({
    ...question,
    ...QUANTITY_READING,
    slotReaders: {
      ...QUANTITY_READING.slotReaders,
      quantity: (tokens, index) => [...readDuration(tokens, index), ...readQuantity(tokens, index)],
    },
    isStory: true,
    createCalculation(match) {
      const role = readUnknown(match)?.role;
      if (!role) return undefined;
      const getOperand = (name: Role) =>
        removeUnits((name === "base" && convertBase(match)) || (match.slots[name] as MathNode));
      return role === "amount"
        ? createTimes(getOperand("rate"), getOperand("base"))
        : createDivision(getOperand("amount"), getOperand(role === "rate" ? "base" : "rate"));
    },
    decorateAnswer: (match, result) => {
      const { role, units } = readUnknown(match) as NonNullable<ReturnType<typeof readUnknown>>;
      return attachUnit(result, units[role]);
    },
    isAnswerValid(match, value) {
      const { slots } = match;
      const values = ROLES.map((name) =>
        slots[name]
          ? estimateQuotient(slots[name], attachUnit(createNumber(1), readUnknown(match)?.units[name] ?? ""))
          : value,
      );
      const [amount = 0, base = 0, rate = 0] = values;
      return values.every((magnitude) => magnitude > 0) && areValuesClose(rate * base, amount);
    },
  });
  return {
    ...topic,
    solve(match) {
      const [derivation, base] = [topic.solve(match), convertBase(match)];
      if (!derivation || !base) return derivation;
      const conversionStep = createResultStep(CONVERT_UNIT_RULE, match.slots.base as MathNode, base);
      return { ...derivation, steps: [conversionStep, ...derivation.steps] };
    },
  };
}

const TRAVEL = "(travel|go|run|walk|cycle|ride|drive|fly)";
const TRAVELLER = "(it|he|she|they|i|you|{vehicle:noun})";
const IS = "[is|of|=|:]";
const IN_UNIT = "[in {unit:unit}]";

const SPEED_TOPIC = defineRateTopic({
  id: "average-speed",
  patterns: [
    `[${FIND}] [its|his|her|their|my] [average|avg] <rate:speed> [of {vehicle:noun}] ${IN_UNIT}`,
    `how <rate:fast> [(is|was) ${TRAVELLER} [going]] ${IN_UNIT}`,
    `([${FIND}] <amount:distance> [travelled]|how <amount:far> [(do|does|did|will|can) ${TRAVELLER} ${TRAVEL}]) ${IN_UNIT}`,
    `([${FIND}] <base:time> [taken]|how <base:long> [(does|did|will) (it|journey) take]) [to ${TRAVEL}] ${IN_UNIT}`,
  ],
  phrases: [
    `[if] ${TRAVELLER} (${TRAVEL}|travels|travelled|goes|went|runs|ran|walks|walked|cycles|cycled|rides|rode|drives|drove|flies|flew|covers)`,
    `[if|for|when] [distance ${IS}] {amount:quantity}`,
    `[and|if] (in|for|takes|time ${IS}) {base:quantity}`,
    `[and|if] (at|[at] [average|constant] speed ${IS}) {rate:quantity}`,
    "{rate:quantity} for {base:quantity}",
  ],
  rule: describeRule(
    "apply-speed-formula",
    "use-speed-formula",
    "Speed is the distance that is covered in one unit of time.",
    "Speed is distance divided by time. Which of the three is unknown?",
  ),
  unitSystems: [
    { amount: "miles", base: "hours", rate: "mph" },
    { amount: "km", base: "hours", rate: "km/h" },
    { amount: "m", base: "seconds", rate: "m/s" },
  ],
});

const DENSITY_TOPIC = defineRateTopic({
  id: "density",
  patterns: [`[${FIND}] [its] (<rate:density>|<amount:mass>|<base:volume>) ${IN_UNIT}`],
  phrases: [
    `[if|when|with|and|{object:noun} has] (mass ${IS} {amount:quantity}|(volume|vol) ${IS} {base:quantity}|density ${IS} {rate:quantity})`,
  ],
  rule: describeRule(
    "apply-density-formula",
    "density-and-pressure",
    "Density is the mass of one unit of volume.",
    "Density is mass divided by volume. Which of the three is unknown?",
  ),
  unitSystems: [
    { amount: "g", base: "cm³", rate: "g/cm³" },
    { amount: "kg", base: "m³", rate: "kg/m³" },
  ],
});

export const RATE_TOPICS: readonly Topic[] = [SPEED_TOPIC, DENSITY_TOPIC];
