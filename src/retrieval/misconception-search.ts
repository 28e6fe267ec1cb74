// Finds the catalogue misconceptions that a model should choose among.
import type { Course } from "../course/course.ts";
import type { Misconception } from "../course/misconceptions.ts";
import type { Problem } from "../course/problem.ts";
import { getSkillName } from "../course/skills.ts";
import { iterateWithYield } from "../shared/time-slices.ts";
import { embedQuestion } from "../tagging/embedder.ts";
import { builtInEmbedder } from "./embedder.ts";
import { VectorIndex } from "./vector-index.ts";

/** The limit for the problem's own skills and traps, then for each of their prerequisites and the whole catalogue. */
const MAX_OWN_COUNT = 20;
const MAX_OTHER_COUNT = 8;

const indexes = new WeakMap<Course, Promise<VectorIndex>>();

/** Uses the built-in embedder, so that the index costs no tokens. */
async function buildIndex(course: Course): Promise<VectorIndex> {
  const index = await VectorIndex.open(undefined, builtInEmbedder.id);
  for await (const { id, skill, name, counterexample } of iterateWithYield(course.misconceptions))
    index.add(id, embedQuestion(`${getSkillName(skill)}. ${name}. ${counterexample}`));
  return index;
}

/** Returns the misconceptions nearest to `problem` and `work`, those of its own skills and traps first. */
export async function retrieveMisconceptions(
  course: Course,
  { question, skills = [], traps = [] }: Pick<Problem, "question" | "skills" | "traps">,
  work: string,
): Promise<Misconception[]> {
  const index = await indexes.getOrInsertComputed(course, buildIndex);
  const query = embedQuestion(`${question}\n${work}`);
  const listSkillMisconceptions = (ids: readonly string[]) =>
    course.misconceptions.flatMap(({ id, skill }) => (ids.includes(skill) ? id : []));
  const authoredIds = course.templates.flatMap(({ skills: [skill = ""] = [], wrong }) =>
    skills.includes(skill) ? wrong.flatMap(({ misconception }) => misconception ?? []) : [],
  );
  const prerequisites = skills.flatMap((skill) => course.findSkillGuide(skill)?.prerequisites ?? []);
  const neighbors = [
    ...index.findNearest(query, MAX_OWN_COUNT, new Set([...traps, ...authoredIds, ...listSkillMisconceptions(skills)])),
    ...index.findNearest(query, MAX_OTHER_COUNT, new Set(listSkillMisconceptions(prerequisites))),
    ...index.findNearest(query, MAX_OTHER_COUNT),
  ];
  return [...new Set(neighbors.map(({ id }) => id))].flatMap((id) => course.findMisconception(id) ?? []);
}
