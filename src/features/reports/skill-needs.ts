// Derives the skills to reteach from ClassStatistics.
import type { Student } from "../../db/students.ts";
import type { ClassStatistics, MisconceptionStatistics } from "./statistics.ts";

export interface SkillNeed {
  skill: string;
  /** Students who erred on the skill in the period, and who are still weak on it or hold one of its misconceptions. */
  students: Student[];
  /** The skill's misconception that most of them still hold. */
  misconception?: MisconceptionStatistics;
}

/** Returns the skills that any student needs, in descending order of the number of students. */
export function computeSkillNeeds({ scope, students, misconceptions }: ClassStatistics): SkillNeed[] {
  const needs = new Map<string, SkillNeed>();
  const getNeed = (skill: string) => needs.getOrInsert(skill, { skill, students: [] });
  for (const { student, neededSkills } of students)
    for (const skill of neededSkills) getNeed(skill).students.push(student);
  for (const misconception of misconceptions.toSorted((a, b) => b.openStudents.length - a.openStudents.length)) {
    const need = needs.get(scope.app.course.findMisconception(misconception.id)?.skill ?? "");
    if (need && misconception.openStudents.length > 0) need.misconception ??= misconception;
  }
  const countHolders = ({ misconception }: SkillNeed) => misconception?.attemptIds.length ?? 0;
  return [...needs.values()].sort((a, b) => b.students.length - a.students.length || countHolders(b) - countHolders(a));
}
