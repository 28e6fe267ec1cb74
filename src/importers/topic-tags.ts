// Maps a topic's name in a teacher's file to the course's concepts and skills.
import { normalizeName } from "../course/concepts.ts";
import type { Course } from "../course/course.ts";
import { listSkillConcepts } from "../course/skills.ts";
import type { WorkRecord } from "./record.ts";

/** A heading that matches more skills than this is a broad topic, such as "Decimals". */
const MAX_HEADING_SKILLS = 2;

/** Returns the concept and the skills that `name` names. A skill's or a unit's name overrides a concept's alias. */
export function findTopicTags(course: Course, name: string): Pick<WorkRecord, "concepts" | "skills"> {
  // An approximate match would also tag headings such as "Written" or "Reading".
  const normalizedName = normalizeName(name);
  const includesName = (names: readonly string[]) => names.some((other) => normalizeName(other) === normalizedName);
  const topics = course.topics.filter(({ names, aliases }) => includesName([...names, ...aliases]));
  const concept = course.findConceptByName(name);
  if (concept && includesName([concept.name, concept.everyday])) return { concepts: [concept.id] };
  const otherTopics = topics.filter(({ kind }) => kind !== "concept");
  const conceptIds = [
    ...new Set(otherTopics.flatMap(({ concepts, skills }) => [...concepts, ...listSkillConcepts(skills)])),
  ];
  if (conceptIds.length !== 1) return { concepts: concept && [concept.id] };
  const skills = [...new Set(otherTopics.flatMap(({ skills }) => skills))];
  return {
    concepts: conceptIds,
    skills: skills.length > 0 && skills.length <= MAX_HEADING_SKILLS ? skills : undefined,
  };
}
