import type { Course } from "../../course/course.ts";
import type { Tags } from "../../course/problem.ts";
import { tagWithModel } from "../../llm/tag.ts";
import { tagQuestionAndSkills } from "../../tracing/problem-analysis.ts";
import type { EvaluationCases } from "../cases.ts";
import { defineJob } from "../job.ts";

function scoreTags(expectedConcepts: string[], tags: Tags | undefined) {
  if (!tags) return { isCorrect: false };
  const [centralConcept] = tags.concepts;
  const isInCourse = expectedConcepts.length > 0;
  return {
    isCorrect: centralConcept ? expectedConcepts.includes(centralConcept) : !isInCourse,
    taggedOutsideCourse: !isInCourse && centralConcept !== undefined,
  };
}

export const createTaggingJob = (course: Course, cases: EvaluationCases["tag"]) =>
  defineJob({
    name: "tag",
    title: "right central concept",
    cases,
    counters: { taggedOutsideCourse: { label: "tagged, though outside the course" } },
    minAccuracy: 0.75,
    estimatedTokensPerCase: 950,
    weeklyCaseCount: 5,
    runBuiltIn: ({ question, concepts }) => scoreTags(concepts, tagQuestionAndSkills(course, question)),
    runModel: async (model, { question, concepts }) => scoreTags(concepts, await tagWithModel(course, model, question)),
  });
