import type { StudentContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { findSkill } from "../../../course/skills.ts";
import { lowerCaseInitial } from "../../../shared/text.ts";
import type { Gap } from "../../../tracing/review.ts";

/** Returns the student's name for a skill or a concept. */
export function formatUnitName(context: StudentContext, unit: string): string {
  const course = getLocalCourse(context);
  return findSkill(unit) ? course.getSkillName(unit) : course.getEverydayName(unit);
}

/** Separates the names with semicolons, because many contain "and" or a comma. */
export function formatUnitList(context: StudentContext, units: readonly string[], maxCount: number): string {
  const names = units.slice(0, maxCount).map((unit) => formatUnitName(context, unit));
  return [...names, ...(units.length > maxCount ? [`and ${units.length - maxCount} more`] : [])].join("; ");
}

/** Names a gap by its misconception and that misconception's skill, or else by its concept. */
export function formatGapName(context: StudentContext, { concept, misconception }: Gap): string {
  const course = getLocalCourse(context);
  const unitName = formatUnitName(context, course.findMisconception(misconception)?.skill ?? concept);
  return misconception ? `${unitName} (${lowerCaseInitial(course.getMisconceptionName(misconception))})` : unitName;
}
