import { describe, expect, test } from "vitest";
import { fitSkillModel } from "../../scripts/text-models/fit-skills.ts";
import { findSkill } from "../../src/course/skills.ts";
import { predictSkill, tagSkills } from "../../src/tagging/skill-tagger.ts";
import { tagQuestionAndSkills } from "../../src/tracing/problem-analysis.ts";
import { course } from "../support/course.ts";

describe("tagQuestionAndSkills", () => {
  test.each([
    ["One hose fills a pond in 5 hours and another in 7. How long do they take together?", "combine-work-rates"],
    [
      "A canoe goes 18 km downstream in 2 hours. The current is 3 km/h. Find its speed in still water.",
      "speed-with-current",
    ],
    ["How much simple interest does £740 earn in 6 years at 3% a year?", "calculate-simple-interest"],
    ["The mean of six numbers is 9. Five are 4, 7, 8, 11 and 12. Find the sixth.", "reverse-mean"],
    ["Find each interior angle of a regular polygon with 15 sides.", "angles-in-polygons"],
    ["Find the median of 8, 3, 11, 6, 2", "find-median"],
    ["Rotate the flag a quarter turn anticlockwise about the origin.", "rotate-shapes"],
    ["On a pie chart of 72 pupils, what angle shows the 18 who cycle?", "read-pie-charts"],
    ["Use the cosine rule to find the length of PQ.", "use-cosine-rule"],
    ["Describe the correlation on the scatter graph.", "read-scatter-graphs"],
  ])("tags %s", (question, expectedSkill) => {
    const { skills, concepts } = tagQuestionAndSkills(course, question);
    expect(skills[0]).toBe(expectedSkill);
    expect(concepts).toContain(findSkill(expectedSkill).concept);
  });

  test.each([
    ["Expand 3(x + 4)", "square-of-the-sum"],
    ["What is the third term of the sequence n^2 - 1?", "difference-of-squares"],
    ["Factorise the quadratic x^2 - x - 20", "quadratic-equation"],
  ])("does not tag %s with the contradicted concept %s", (question, concept) => {
    const { skills, concepts } = tagQuestionAndSkills(course, question);
    expect(concepts).not.toContain(concept);
    expect(concepts[0]).toBe(findSkill(skills[0]).concept);
  });

  test.each([
    ["Expand (x + 3)^2", "square-of-the-sum"],
    ["Multiply out (2m + 7)(2m - 7).", "difference-of-squares"],
    ["Factorise 2x^2 - 18", "difference-of-squares"],
  ])("tags %s with the identity that it uses", (question, concept) => {
    expect(tagQuestionAndSkills(course, question).concepts).toContain(concept);
  });

  test.each([
    "",
    "what's up guys",
    "Name three causes of the Cold War",
    "How many protons are in oxygen-16?",
    "What is the order of the dihedral group D5?",
    "Find the eigenvalues of [[4, 1], [2, 3]]",
  ])("returns no skills or concepts for %j", (question) => {
    expect(tagQuestionAndSkills(course, question)).toMatchObject({ skills: [], concepts: [] });
  });
});

describe("tagSkills", () => {
  test("returns a skill of the given concepts", () => {
    const question = "A crate is a cuboid 3 m by 2 m by 5 m. Find its volume.";
    expect(tagSkills(question, ["volume-calculation", "face-value"])).toEqual(["find-volume"]);
  });

  test.each([
    ["no concept", "Name the capital of Peru.", []],
    ["a custom concept", "Find the mean of 2 and 4.", ["custom:Titration"]],
    ["an empty question", "", ["pigeonhole-principle"]],
    ["a question that fits no one skill", "Have a go at this.", ["plane-geometry"]],
  ])("returns nothing for %s", (_description, question, concepts) => {
    expect(tagSkills(question, concepts)).toEqual([]);
  });
});

test("fitSkillModel separates the skills of its examples", () => {
  const model = fitSkillModel([
    { question: "Find the radius", label: "relate-radius-diameter", weight: 1 },
    { question: "Give the bearing", label: "use-bearings", weight: 1 },
  ]);
  expect(predictSkill("Give the bearing of B", () => 1, 1, model).skill.id).toBe("use-bearings");
  expect(predictSkill("Find the radius of C", () => 1, 1, model).skill.id).toBe("relate-radius-diameter");
});
