import skillTable from "../../data/skills.json" with { type: "json" };
import type { ConceptId, TopicId } from "./ids.ts";

/** The id of a skill in data/skills.json. Stored ids have the type `string`, since a skill may be removed. */
export type SkillId = keyof typeof skillTable;

/** One lesson's worth of method. */
export interface Skill {
  readonly id: string;
  readonly name: string;
  /** The concept that the skill rolls up to. */
  readonly concept: ConceptId;
  /** The theme whose lesson teaches the skill, where the concept's lesson does not. */
  readonly theme?: TopicId;
}

/** Every skill, by id. It is a constant so that the compiler checks the ids that the solver's rules name. */
export const SKILLS = Object.fromEntries(
  Object.entries(skillTable).map(([id, skill]): [string, Skill] => [id, Object.freeze({ id, ...skill })]),
) as Readonly<Record<SkillId, Skill>>;

/** A lookup by a string that is not interned is several times faster in a Map than in an object. */
const SKILLS_BY_ID = new Map<string | undefined, Skill>(Object.entries(SKILLS));

export const findSkill = (id: string | undefined): Skill | undefined => SKILLS_BY_ID.get(id);

/** Returns `id` itself for a skill that is no longer in the course. */
export const getSkillName = (id: string): string => findSkill(id)?.name ?? id;

export const listSkillConcepts = (skills: readonly string[]): ConceptId[] => [
  ...new Set(skills.flatMap((id) => findSkill(id)?.concept ?? [])),
];
