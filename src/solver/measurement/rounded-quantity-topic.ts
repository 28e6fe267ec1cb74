import { areUnitsEqual } from "../../math/units/unit.ts";
import { ROUNDING_TOPIC } from "../number/place-value-topics.ts";
import { isSingleNumber } from "../number/values.ts";
import type { Topic } from "../types.ts";
import { findConversion, QUANTITY_READING } from "./quantities.ts";

/** Rounds an amount in its own unit. The framework applies the rounding, and records that step. */
export const ROUNDED_QUANTITY_TOPIC: Topic = {
  id: "quantity-rounding",
  ...QUANTITY_READING,
  patterns: ["{source:quantity}"],
  phrases: ROUNDING_TOPIC.phrases,
  modifiers: ["unit"],
  solve({ slots: { source }, modifiers: { rounding, unit } }) {
    if (source?.kind !== "quantity" || !rounding || !isSingleNumber(source.operand)) return undefined;
    const conversion = unit ? findConversion(source.unit, unit) : undefined;
    return !unit || (conversion && areUnitsEqual(conversion.from, conversion.to))
      ? { answer: source, steps: [] }
      : undefined;
  },
  verify: ({ slots }, answer) => answer === slots.source,
};
