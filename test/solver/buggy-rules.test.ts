import { describe, expect, test } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { explainTypedAnswer } from "../../src/marking/diagnosis/explain-attempt.ts";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { findSolverKey } from "../../src/marking/solver-key.ts";
import { BUGGY_RULES, createRuleIndex } from "../../src/solver/misconceptions/rule-index.ts";

const course = loadCourse();

describe("every buggy rule", () => {
  test.each(BUGGY_RULES.map((rule) => [rule.misconception, rule.example[0], rule]))(
    "%s explains its example, %s",
    (id, question, rule) => {
      const [, wrongAnswer, key = findSolverKey({ question })?.key] = rule.example;
      expect(course.findMisconception(id), "catalogue entry").toBeDefined();
      expect(key, "the solver's key").toBeDefined();
      expect(markAttempt(course, { question, key }, { answer: wrongAnswer }).verdict).toBe("wrong");
      const listCandidates = (index) =>
        explainTypedAnswer({ question, key }, wrongAnswer, index).map(({ misconceptions }) =>
          misconceptions.join(" + "),
        );
      expect(listCandidates(createRuleIndex([rule])), "alone").toEqual([id]);
      expect(listCandidates(), "among all rules").toContain(id);
    },
  );
});
