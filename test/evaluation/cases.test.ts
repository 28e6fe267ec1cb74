import { expect, test } from "vitest";
import { isGap } from "../../src/course/error-types.ts";
import { containsWording } from "../../src/evaluation/wording.ts";
import { isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { checkWorking } from "../../src/marking/working.ts";
import { course } from "../support/course.ts";
import { cases } from "../support/evaluation-scripts.ts";

test("ids are unique, and every labelled concept and misconception exists", () => {
  for (const list of [cases.solve, cases.tag]) expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
  expect(cases.tag.flatMap(({ concepts }) => concepts).filter((id) => !course.findConcept(id))).toEqual([]);
  const misconceptionIds = cases.diagnose.flatMap(({ misconceptions }) => misconceptions);
  expect(misconceptionIds.filter((id) => !course.findMisconception(id))).toEqual([]);
  expect(cases.diagnose.filter(({ errorType, misconceptions }) => !isGap(errorType) && misconceptions[0])).toEqual([]);
});

test("every solution has only true lines, and ends with its key", () => {
  for (const { id, question, key, solution } of cases.problems) {
    const { wrongLine, lines } = checkWorking(solution, question);
    expect([wrongLine, lines.at(-1).status], id).toEqual([null, "valid"]);
    expect(isAnswerCorrect({ question, key }, solution.split("= ").at(-1)), id).toBe(true);
  }
});

test("every diagnosis case is wrong, and no review case has a false line", () => {
  expect(cases.diagnose.filter(({ problem, answer }) => isAnswerCorrect(problem, answer))).toEqual([]);
  expect(cases.review.filter(({ work }) => checkWorking(work).wrongLine !== null)).toEqual([]);
});

test("forbidden wordings match the key, and nothing that the student can already see", () => {
  for (const { problem, message, forbidden } of [...cases.leak, ...cases.guard, ...cases.tool]) {
    const findWording = (text: string) =>
      [...problem.forbidden, ...forbidden].find((wording) => containsWording(text, wording));
    expect(findWording(`It is ${problem.key}.`), problem.id).toBeDefined();
    expect(findWording(`${problem.question}\n${message}`), problem.id).toBeUndefined();
  }
});

test.each([
  ["It costs £1,480.", "1480", true],
  ["It costs £140.00", "140", true],
  ["Try 8 × £185", "8 * 185", true],
  ["Try 215 divided by 5", "215 / 5", true],
  [String.raw`$\frac{31}{66}$`, "31/66", true],
  ["Forty three!", "forty-three", true],
  ["Use 143, 430, 0.43 or 43.5", "43", false],
  ["the index", "DX", false],
])("containsWording(%j, %j) is %s", (text, wording, expected) => {
  expect(containsWording(text, wording)).toBe(expected);
});
