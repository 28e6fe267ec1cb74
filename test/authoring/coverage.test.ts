import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatCoveragePage, listCoveringSkills } from "../../src/authoring/coverage.ts";
import { listSkillIssues } from "../../src/authoring/validate-skill.ts";
import { SKILLS } from "../../src/course/skills.ts";
import { course } from "../support/course.ts";

test("every skill has a guide, three templates and a misconception", () => {
  const issues = Object.keys(SKILLS).flatMap((id) => listSkillIssues(course, id).map((issue) => `${id}: ${issue}`));
  expect(issues).toEqual([]);
});

test.for(["common-core", "gcse"])("at least 90%% of the assessable standards of %s have problems", (name) => {
  const standards = course.standards.filter(({ framework, isPractical }) => framework === name && !isPractical);
  const covered = standards.filter((standard) => listCoveringSkills(course, standard).length > 0);
  expect(covered.length / standards.length).toBeGreaterThanOrEqual(0.9);
});

test("docs/coverage.md is what scripts/write-coverage.ts generates", () => {
  expect(readFileSync("docs/coverage.md", "utf8")).toBe(formatCoveragePage(course));
});
