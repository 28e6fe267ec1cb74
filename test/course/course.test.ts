import { describe, expect, test } from "vitest";
import { sampleProblems } from "../../src/authoring/sample.ts";
import { validateTemplate } from "../../src/authoring/validate-template.ts";
import { PAPER_CONCEPT_COUNT } from "../../src/course/concepts.ts";
import { CONCEPT_IDS, course } from "../support/course.ts";
import { IS_EXHAUSTIVE } from "../support/exhaustive.ts";

const DRAWS_PER_TEMPLATE = IS_EXHAUSTIVE ? 100 : 4;

const templates = course.templates;

describe.each(CONCEPT_IDS)("%s", (concept) => {
  const conceptTemplates = templates.filter(({ concepts }) => concepts[0] === concept);

  test.runIf(course.findConcept(concept).number <= PAPER_CONCEPT_COUNT)(
    "has a lesson, and five single-concept templates from warm-up to exam difficulty",
    () => {
      expect(course.findLesson(concept)?.misconceptions.length).toBeGreaterThanOrEqual(3);
      const difficulties = conceptTemplates
        .filter(({ concepts }) => concepts.length === 1)
        .map(({ difficulty }) => difficulty);
      expect(difficulties.length).toBeGreaterThanOrEqual(5);
      expect(Math.min(...difficulties)).toBeLessThanOrEqual(0.2);
      expect(Math.max(...difficulties)).toBeGreaterThanOrEqual(0.6);
    },
  );

  test(`has no validation errors in ${DRAWS_PER_TEMPLATE} draws of each template`, () => {
    expect(
      conceptTemplates.flatMap((template) =>
        validateTemplate(template, DRAWS_PER_TEMPLATE).map((error) => `${template.id}: ${error}`),
      ),
    ).toEqual([]);
  });
});

describe("the course", () => {
  test("has at least 60 templates that combine concepts", () => {
    expect(templates.filter(({ concepts }) => concepts.length > 1).length).toBeGreaterThanOrEqual(60);
  });

  test.each(course.themes)("has templates on $name", (theme) => {
    expect(templates.filter(({ topics }) => topics.includes(theme.id)).length).toBeGreaterThanOrEqual(3);
  });

  test("gives each template a unique id, and only course concepts", () => {
    expect(new Set(templates.map(({ id }) => id)).size).toBe(templates.length);
    expect(templates.flatMap(({ concepts }) => concepts).filter((id) => !CONCEPT_IDS.includes(id))).toEqual([]);
  });

  test("gives each topic and misconception a unique id, and refers only to ids that exist", () => {
    for (const entries of [course.topics, course.misconceptions])
      expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    const references = [
      ...course.concepts.flatMap(({ category, prerequisites }) => [category, ...prerequisites]),
      ...course.lessons.map(({ topic }) => topic),
    ];
    expect(course.topics.map(({ id }) => id)).toEqual(expect.arrayContaining(references));
  });

  test("names a misconception in every template that has its own key, and only those in the catalogue", () => {
    const unexplained = templates.flatMap(({ id, key, wrong }) => {
      const gaps = wrong.filter(({ misconception }) => misconception);
      if (key && gaps.length === 0) return `${id} names none`;
      return gaps.flatMap(({ misconception }) =>
        course.findMisconception(misconception) ? [] : `${id}: ${misconception}`,
      );
    });
    expect(unexplained).toEqual([]);
  });

  test("has a topological order of prerequisites", () => {
    const learned = new Set<string>();
    for (const _ of CONCEPT_IDS) {
      const learnableConcepts = CONCEPT_IDS.filter((id) =>
        course.getPrerequisites(id).every((prerequisite) => learned.has(prerequisite)),
      );
      for (const id of learnableConcepts) learned.add(id);
    }
    expect(CONCEPT_IDS.filter((id) => !learned.has(id))).toEqual([]);
  });

  test("gives at least 85% distinct questions in 2,500 draws, spread evenly over the templates", () => {
    const problems = [...sampleProblems(templates, 2500, 1)];
    expect(new Set(problems.map(({ question }) => question)).size).toBeGreaterThanOrEqual(0.85 * 2500);
    const drawCounts = templates.map(({ id }) => problems.filter(({ template }) => template === id).length);
    expect(Math.max(...drawCounts) - Math.min(...drawCounts)).toBeLessThanOrEqual(1);
  });
});
