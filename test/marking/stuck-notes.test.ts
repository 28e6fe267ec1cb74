import { expect, test } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { course } from "../support/course.ts";

const concepts = ["ratio-calculation", "simple-interest", "factorial", "local-value", "prime"];

test.for([
  ["this is confusing", "ratio-calculation"],
  ["what is n", "ratio-calculation"],
  ["what does SI mean?", "simple-interest"],
  ["forgot Simple-Interest", "simple-interest"],
  ["what is n!", "factorial"],
  ["i dont get factorials", "factorial"],
  ["i dont get place value", "local-value"],
  ["whats a prime", "prime"],
])("the note %j names the missing concept %s", ([note, expectedConcept]) => {
  const mark = markAttempt(course, { question: "Find it", key: "4", concepts }, { answer: "", note });
  expect(mark.missing).toEqual([expectedConcept]);
});
