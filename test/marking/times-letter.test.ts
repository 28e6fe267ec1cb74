import { expect, test } from "vitest";
import { isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { checkWorking } from "../../src/marking/working.ts";

test.for([
  ["Simplify √72", "√72=√36x√2", "valid"],
  ["Simplify √48", "√48=√16x√2", "false"],
  ["Find the circumference", "12xπ=37.7", "valid"],
  ["Find the circumference", "12xpi=36.7", "false"],
  ["Expand 3(a + 2)", "3xa=3a", "valid"],
  ["Find x", "2x√3=12", "unchecked"],
  ["Find the width", "x = width\n2x√3=12", "unchecked"],
  ["Find the width", "3x(x+1)=18", "unchecked"],
])("in %j, the last line of %j is %s", ([question, work, expectedStatus]) => {
  expect(checkWorking(work, question).lines.at(-1).status).toBe(expectedStatus);
});

test("reads the x before π in an answer as a multiplication sign, unless x is a variable", () => {
  expect(isAnswerCorrect({ question: "Find the circumference", key: "12π" }, "12xπ")).toBe(true);
  expect(isAnswerCorrect({ question: "Find the area in terms of x", key: "12π" }, "12xπ")).toBe(false);
});
