import type { Course } from "../course/course.ts";

const MIN_TEMPLATES_PER_SKILL = 3;
/** The least difference in difficulty between a skill's first meeting and its exam level. */
const MIN_DIFFICULTY_RANGE = 0.15;

function hasPrerequisiteCycle(course: Course, skill: string): boolean {
  const reached = new Set(course.findSkillGuide(skill)?.prerequisites);
  for (const id of reached) for (const next of course.findSkillGuide(id)?.prerequisites ?? []) reached.add(next);
  return reached.has(skill);
}

/** Returns one message for each thing that `skill` lacks. Empty if it is complete. */
export function listSkillIssues(course: Course, skill: string): string[] {
  const guide = course.findSkillGuide(skill);
  if (!guide) return ["has no guide"];
  const difficulties = course.templates
    .filter(({ skills }) => skills?.[0] === skill)
    .map(({ difficulty }) => difficulty);
  const hasEnoughTemplates = difficulties.length >= MIN_TEMPLATES_PER_SKILL;
  return [
    !hasEnoughTemplates &&
      `is the first skill of ${difficulties.length} templates, and needs ${MIN_TEMPLATES_PER_SKILL}`,
    hasEnoughTemplates &&
      Math.max(...difficulties) - Math.min(...difficulties) < MIN_DIFFICULTY_RANGE - 1e-9 &&
      `has templates whose difficulties span less than ${MIN_DIFFICULTY_RANGE}`,
    !course.misconceptions.some((entry) => entry.skill === skill) && "has no misconception",
    hasPrerequisiteCycle(course, skill) && "is its own prerequisite",
    ...guide.curricula.map((id) => !course.findCurriculum(id) && `names the unknown curriculum ${id}`),
    ...guide.standards.map(
      (code) => !course.standards.some((standard) => standard.code === code) && `names the unknown standard ${code}`,
    ),
  ].filter((issue) => issue !== false);
}
