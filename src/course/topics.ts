import { truncateText } from "../shared/text.ts";
import type { Category, Concept, Theme } from "./concepts.ts";
import { formatLabel } from "./concepts.ts";
import type { Standard } from "./curricula.ts";
import type { ConceptId, TopicId } from "./ids.ts";
import { getCustomName } from "./ids.ts";
import type { SkillGuide } from "./skill-guides.ts";
import type { Skill } from "./skills.ts";
import { getSkillName, SKILLS } from "./skills.ts";

/** Something to practise or to assign. A selection is several others, found by one search. */
export interface Topic {
  readonly id: TopicId;
  readonly name: string;
  readonly kind: "concept" | "category" | "theme" | "unit" | "skill" | "standard" | "selection";
  /** Empty unless the topic is made of whole concepts. */
  readonly concepts: readonly ConceptId[];
  readonly skills: readonly string[];
  /** `name` with its informal name, for display in lists. */
  readonly label: string;
  /** What the topic is called. A match on one of these wins over a match on `aliases`. */
  readonly names: readonly string[];
  readonly aliases: readonly string[];
}

/** A heading that schemes of work use for several skills, such as "Linear relationships". */
export interface SyllabusUnit {
  readonly id: TopicId;
  readonly names: readonly [string, ...string[]];
  readonly skills: readonly string[];
}

export const getSkillTopicId = (skill: string): TopicId => `skill:${skill}`;

const listSkillIds = (isIncluded: (skill: Skill) => boolean): string[] =>
  Object.values(SKILLS)
    .filter(isIncluded)
    .map(({ id }) => id);

function createTopic(
  kind: Topic["kind"],
  { id, name, everyday, aliases = [] }: { id: TopicId; name: string; everyday?: string; aliases?: readonly string[] },
  concepts: ConceptId[],
  skills: string[] = listSkillIds(({ concept }) => concepts.includes(concept)),
): Topic {
  return {
    id,
    name,
    kind,
    concepts,
    skills,
    label: formatLabel(name, everyday),
    names: everyday ? [name, everyday] : [name],
    aliases,
  };
}

/** Returns the themes, the categories and the concepts, in that order. */
export function createBroadTopics({
  themes,
  categories,
  concepts,
}: {
  themes: readonly Theme[];
  categories: readonly Category[];
  concepts: readonly Concept[];
}): Topic[] {
  return [
    ...themes.map((theme) =>
      createTopic(
        "theme",
        theme,
        [],
        listSkillIds((skill) => skill.theme === theme.id),
      ),
    ),
    ...categories.map((category) =>
      createTopic(
        "category",
        category,
        concepts.filter((concept) => concept.category === category.id).map(({ id }) => id),
      ),
    ),
    ...concepts.map((concept) => createTopic("concept", concept, [concept.id])),
  ];
}

/** Returns a topic for each skill that has a guide, then for each standard that a skill covers. */
export function createSkillTopics(guides: readonly SkillGuide[], standards: readonly Standard[]): Topic[] {
  const skillTopics = guides.map(({ skill, americanName, aliases }): Topic => {
    const topic = createTopic("skill", { id: getSkillTopicId(skill), name: getSkillName(skill), aliases }, [], [skill]);
    return americanName ? { ...topic, names: [topic.name, americanName] } : topic;
  });
  const standardTopics = standards.flatMap(({ code, summary }) => {
    const skills = guides.filter((guide) => guide.standards.includes(code)).map(({ skill }) => skill);
    const topic = createTopic("standard", { id: `standard:${code}`, name: code, aliases: [summary] }, [], skills);
    return skills.length > 0 ? { ...topic, names: [], label: truncateText(`${code}: ${summary}`, 100) } : [];
  });
  return [...skillTopics, ...standardTopics];
}

export const createUnitTopic = ({ id, names, skills }: SyllabusUnit): Topic => ({
  ...createTopic("unit", { id, name: names[0] }, [], [...skills]),
  names,
});

export const createCustomTopic = (id: ConceptId): Topic =>
  createTopic("concept", { id, name: getCustomName(id) }, [id]);

/** Whether a problem with these tags is on `topic`. */
export function matchesTopic(
  { concepts, skills = [] }: { concepts: readonly ConceptId[]; skills?: readonly string[] },
  themes: readonly TopicId[],
  topic: Topic,
): boolean {
  if (topic.skills.includes(skills[0] ?? "")) return true;
  if (topic.kind === "theme") return themes.includes(topic.id);
  return topic.kind === "concept" ? concepts.includes(topic.id) : topic.concepts.includes(concepts[0] ?? "");
}
