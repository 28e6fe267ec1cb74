import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ERROR_TYPES } from "../../src/course/error-types.ts";
import { createActionId, parseActionId, ROUTED_ACTIONS, SETUP_STEPS } from "../../src/ui/action-ids.ts";

const segmentText = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !text.includes(":"));
const trailingText = fc.array(fc.oneof(segmentText, fc.constant("")), { minLength: 1 }).map((parts) => parts.join(":"));

/** The valid values of an argument, by label. The first match applies. */
const ARBITRARIES_BY_LABEL = [
  [/^(topic|search|address|memberId)$/, trailingText],
  [/^errorType$/, fc.constantFrom(...ERROR_TYPES)],
  [/^conflictMode$/, fc.constantFrom("replace", "add-all")],
  [/^step$/, fc.constantFrom(...SETUP_STEPS)],
  [/^expectedDueAt$/, fc.maxSafeNat()],
  [/^(is[A-Z]\w+|holdsSolutions|needsWorking|useModel|anonymous)$/, fc.boolean()],
  [/(Id|Index|Number|Count)$/, fc.nat(999_999_999)],
  [/./, fc.oneof(segmentText, fc.constant(""))],
];
const getArbitrary = ({ label }) => ARBITRARIES_BY_LABEL.find(([pattern]) => pattern.test(label))[1];

test("parseActionId returns the arguments of createActionId, with any number of optional ones omitted", async () => {
  for (const [name, codecs] of Object.entries(ROUTED_ACTIONS)) {
    const requiredCount = codecs.filter(({ isOptional }) => !isOptional).length;
    const argumentCounts = fc.integer({ min: requiredCount, max: codecs.length });
    const property = fc.property(fc.tuple(...codecs.map(getArbitrary)), argumentCounts, (values, argumentCount) => {
      const args = values.slice(0, argumentCount);
      expect(parseActionId(createActionId(name, ...args))).toEqual({
        name,
        args: codecs.map((_, index) => args[index]),
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  }
});

test.each([
  ["go", [0]],
  ["go:-1", [0]],
  ["go:1e3", [0]],
  ["go:1234567890", [0]],
  ["go:41:extra", [41]],
  ["choose:41", [41, ""]],
  ["why:87:unknown", [87, undefined]],
  ["case-mark:87:unknown", [87, false]],
  ["student-work:6b86b273ff34:", ["6b86b273ff34", null]],
  ["thread-warm-up:5", [5, Number.NaN]],
])("the malformed id %s parses to %j", (id, expectedArgs) => {
  expect(parseActionId(id).args).toEqual(expectedArgs);
});
