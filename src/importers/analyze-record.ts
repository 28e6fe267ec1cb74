import type { Course } from "../course/course.ts";
import { fillMissingKey } from "../marking/solver-key.ts";
import { createItem } from "../tracing/item.ts";
import { analyzeProblem } from "../tracing/problem-analysis.ts";
import type { WorkRecord } from "./record.ts";

/** Returns the item of `record`, and the problem to mark its answer against. */
export function analyzeRecord(course: Course, record: WorkRecord) {
  const { question = "", key, solution, choices, skills } = record;
  const item = createItem(course, record);
  const problem = analyzeProblem(
    course,
    fillMissingKey({
      question,
      key,
      solution,
      choices,
      skills,
      concepts: [...item.concepts],
      difficulty: item.difficulty ?? undefined,
    }),
  );
  return {
    problem,
    item: { ...item, concepts: record.concepts ?? problem.concepts, skills: problem.skills, traps: problem.traps },
  };
}
