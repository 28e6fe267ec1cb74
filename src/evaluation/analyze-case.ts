import type { Course } from "../course/course.ts";
import { computeItemId } from "../tracing/item.ts";
import { analyzeProblem, tagQuestionAndSkills } from "../tracing/problem-analysis.ts";
import type { CaseProblem } from "./cases.ts";

/** Adds the built-in tags, skills and traps that a stored problem has. */
export const analyzeCaseProblem = (course: Course, { question, key, solution }: CaseProblem) =>
  analyzeProblem(course, {
    question,
    key,
    solution,
    item: computeItemId({ question }),
    taggedBy: "built-in" as const,
    ...tagQuestionAndSkills(course, question),
  });
