import type { VariableSource } from "../course/template.ts";
import { pickRandom, type Random } from "../shared/random.ts";
import { addDecimals } from "./expressions/functions.ts";
import type { Expression } from "./expressions/scope.ts";
import { removeFloatError, type Value } from "./expressions/value.ts";

const FIRST_NAMES =
  `Aisha Amara Ben Carlos Chloe Dev Elena Ethan Farah Finn Hana Hugo Imani Isaac Jamal Jin Kofi Layla Leo Lucia
  Maya Mei Nadia Noah Omar Oscar Priya Rafael Ravi Rosa Sam Sofia Tariq Theo Uma Victor Wei Yara Yusuf Zoe`.split(
    /\s+/,
  );

/**
 * Creates a sampler for each variable in a template's `draw`. `resetUsedNames` makes all of `FIRST_NAMES` available
 * again.
 */
export function createVariableSamplers(draw: Record<string, VariableSource>, random: Random) {
  let unusedNames = FIRST_NAMES;

  function sampleValue(source: VariableSource): Value {
    if (Array.isArray(source)) return pickRandom(source, random);
    if (source === "person") {
      const person = pickRandom(unusedNames.length > 0 ? unusedNames : FIRST_NAMES, random);
      unusedNames = unusedNames.filter((other) => other !== person);
      return person;
    }
    const { from, to, step = 1, count } = source;
    const optionCount = Math.floor(removeFloatError(addDecimals(to, -from) / step)) + 1;
    const sampleNumber = () => addDecimals(from, step * Math.floor(random() * optionCount));
    return count ? Array.from({ length: count }, sampleNumber) : sampleNumber();
  }

  const samplers = Object.entries(draw).map(([name, source]): [string, Expression] => [
    name,
    () => sampleValue(source),
  ]);
  const resetUsedNames = () => {
    unusedNames = FIRST_NAMES;
  };
  return { samplers, resetUsedNames };
}
