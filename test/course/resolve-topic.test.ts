import { describe, expect, test } from "vitest";
import { findTopicByName, resolveTopic } from "../../src/course/resolve-topic.ts";
import { listSkillConcepts, SKILLS } from "../../src/course/skills.ts";
import { course } from "../support/course.ts";

const listSkills = (name) => resolveTopic(name, course.topics).skills;

describe("a topic name", () => {
  test.for([
    ["sig figs", "round-to-significant-figures", "count-arrangements"],
    ["Scientific Notation", "convert-standard-form", "evaluate-roots"],
    ["factorizing quadratics", "factorise-trinomial", "list-factors"],
    ["circle theorms", "circle-theorems", "read-pie-charts"],
    ["Unit 3: Linear relationships", "gradient-from-points", "angles-on-lines"],
    ["Circles", "find-circle-area", "read-pie-charts"],
    ["rates", "find-unit-rates", "combine-work-rates"],
    ["work rates", "combine-work-rates", "find-unit-rates"],
    ["Indices and surds", "simplify-surds", "evaluate-logarithms"],
    ["Collecting, representing and interpreting data", "read-bar-charts", "collect-like-terms"],
    ["Solve real-world problems involving the four operations with rational numbers", "divide-fractions", "find-hcf"],
    ["CCSS.MATH.CONTENT.8.EE.C.7b", "solve-unknown-on-both-sides", "use-quadratic-formula"],
    ["factors", "list-factors", "factorise-trinomial"],
    ["factoring", "factorise-trinomial", "list-factors"],
    ["quadratics", "use-quadratic-formula", "find-hcf"],
    ["quadratic word problems", "form-quadratic-equations", "use-quadratic-formula"],
    ["interest", "calculate-compound-interest", "calculate-profit"],
    ["proportion", "inverse-proportion", "find-hcf"],
    ["combinations", "count-selections", "combine-work-rates"],
    ["powers", "evaluate-powers", "imaginary-unit"],
    ["using a calculator", "use-calculator", "add-subtract-whole-numbers"],
    ["rationalising", "divide-surds", "solve-rational-equations"],
    ["HCF", "solve-hcf-problems", "find-lcm"],
    ["time", "calculate-with-time", "combine-work-rates"],
    ["times", "multiply-whole-numbers", "calculate-with-time"],
    ["addition", "add-subtract-whole-numbers", "either-event-probability"],
    ["plus", "add-subtract-whole-numbers", "constant-of-integration"],
    ["solve for x", "solve-two-step-equations", "solve-equations-graphically"],
    ["recurring decimals", "convert-recurring-decimals", "simplify-surds"],
    ["N15", "round-to-decimal-places", "find-hcf"],
  ])("%s includes %s, and not %s", ([name, included, excluded]) => {
    expect(listSkills(name)).toContain(included);
    expect(listSkills(name)).not.toContain(excluded);
  });

  test.for(["eigenvalues", "group theory", "differential equations", "Taylor series", "the French revolution"])(
    "%s is refused",
    (name) => {
      expect(() => resolveTopic(name, course.topics)).toThrow(`The course has no topic “${name}”.`);
    },
  );

  test("that joins two topics has an id that resolves to both again", () => {
    const topic = resolveTopic("Probability and sampling", course.topics);
    expect(topic.skills).toEqual(expect.arrayContaining(["single-event-probability", "choose-samples"]));
    expect(resolveTopic(topic.id, course.topics).skills).toEqual(topic.skills);
  });
});

test("each skill's British and American name resolves to a topic that has the skill", () => {
  const unresolved = course.topics
    .filter(({ kind }) => kind === "skill")
    .flatMap(({ names, skills }) =>
      names.filter((name) => !findTopicByName(name.toLowerCase(), course.topics)?.skills.includes(skills[0])),
    );
  expect(unresolved).toEqual([]);
});

test("every unit lists known skills", () => {
  const skills = course.topics.filter(({ kind }) => kind === "unit").flatMap((unit) => unit.skills);
  expect(skills.filter((skill) => !Object.hasOwn(SKILLS, skill))).toEqual([]);
});

test.for(["expanding brackets", "perfect squares", "recurring decimals", "surds", "surface area", "value of a digit"])(
  "a record's concept %s is the concept of the skills that /practice serves for that name",
  (name) => {
    expect([...new Set(listSkillConcepts(listSkills(name)))]).toEqual([course.resolveConceptId(name)]);
  },
);
