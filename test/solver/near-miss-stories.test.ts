// Model-written questions.
import { expect, test } from "vitest";
import { solveQuestion } from "../../src/solver/solve-question.ts";

test.for([
  [
    "A TV costs £360 after 20% tax. How much was it before tax?",
    "£300",
    "A wage is £400 after 20% tax. How much was it before tax?",
  ],
  ["A TV costs £400 before tax at 20%. Find the total", "£480", "A salary is £400 before tax at 20%. Find the total"],
  ["We spend £3. How much change do we get from £10?", "£7", "We each spend £3. How much change do we get from £10?"],
  [
    "We buy 2 pens at £1 each. How much change do we get from £10?",
    "£8",
    "We each buy 2 pens at £1 each. How much change do we get from £10?",
  ],
  ["The angles of a triangle are 50, 12 and θ. Find θ", "118°", "The angles of a triangle are 0.5, 1.2 and θ. Find θ"],
  ["Angles on a straight line are x and 40°. Find x", "140°", "Angles on a straight line are x and 40° each. Find x"],
])("solves %j as %s, but abstains on %j", ([question, expectedKey, nearMiss]) => {
  expect(solveQuestion(question)?.key).toBe(expectedKey);
  expect(solveQuestion(nearMiss)).toBeUndefined();
});
