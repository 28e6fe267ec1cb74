import * as fc from "fast-check";

import { describe, expect, it } from "vitest";
import { extendDueDate, parseDueDate } from "../../../src/features/assignments/due-date.ts";
import { UserError } from "../../../src/shared/user-error.ts";

const zone = "America/New_York";
/** Tuesday evening in `zone`, and Wednesday in UTC. Daylight saving time starts on 14 March. */
const NOW = Temporal.PlainDateTime.from("2027-03-02T21:00").toZonedDateTime(zone).epochMilliseconds;
const formatLocalTime = (time: number) =>
  new Date(time).toLocaleString("sv-SE", { timeZone: zone, dateStyle: "short", timeStyle: "short" });

describe("a due date", () => {
  it.each([
    ["friday", "2027-03-05 23:59"],
    ["by Fri midnight", "2027-03-05 23:59"],
    ["tomorrow 4pm", "2027-03-03 16:00"],
    ["tonight", "2027-03-02 23:59"],
    ["12 March", "2027-03-12 23:59"],
    ["March 15th at 9am", "2027-03-15 09:00"],
    ["next monday", "2027-03-08 23:59"],
    ["friday next week", "2027-03-12 23:59"],
    ["13/3", "2027-03-13 23:59"],
    ["3/13", "2027-03-13 23:59"],
    ["2027-04-03 16:30", "2027-04-03 16:30"],
    ["in 2 weeks", "2027-03-16 23:59"],
    ["1 august", "2027-08-01 23:59"],
  ])("parses %s in the class time zone", (input, expected) =>
    expect(formatLocalTime(parseDueDate(input, zone, NOW))).toBe(expected),
  );

  it.each([
    ["3/4", "either way round"],
    ["next friday", "Friday 5 March or Friday 12 March"],
    ["tuesday", "Tuesday 2 March or Tuesday 9 March"],
    ["tomorrow at 4", "am or pm"],
    ["friday 12am", "start or the end"],
    ["tomorrow morning", "give a time"],
    ["next week", "which day"],
    ["friday 13 march", "Saturday 13 March"],
    ["1 March", "has passed"],
    ["today 9am", "has passed"],
    ["friday 4pm PST", "time zone"],
    ["friday 4pm +02:00", "time zone"],
    ["monday or tuesday", "Try friday"],
    ["31 april", "Try friday"],
  ])("rejects %s", (input, expectedMessage) => expect(() => parseDueDate(input, zone, NOW)).toThrow(expectedMessage));

  it("is in the future or throws UserError, for any input", async () => {
    const wordArbitrary = fc.constantFrom(
      ..."next last friday 4pm 12 march at in days 3/13 2027 noon ago -".split(" "),
    );
    await fc.assert(
      fc.property(fc.array(wordArbitrary, { maxLength: 4 }), (words) => {
        try {
          return parseDueDate(words.join(" "), zone, NOW) > NOW;
        } catch (error) {
          return error instanceof UserError;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("keeps its time of day when extended across a daylight saving transition or after it has passed", () => {
    const due = parseDueDate("12 March 4pm", zone, NOW);
    expect(formatLocalTime(extendDueDate(due, 7, zone, NOW))).toBe("2027-03-19 16:00");
    expect(formatLocalTime(extendDueDate(due, 1, zone, Date.parse("2027-03-20T12:00Z")))).toBe("2027-03-21 16:00");
  });
});
