// Estimates which skills a student knows, from a few attempts and the prerequisite graph.
import type { Course } from "../course/course.ts";
import { isSlip } from "../course/error-types.ts";
import type { PastAttempt } from "./attempt-log.ts";

/** The latest unaided attempts that are read. Older ones describe an earlier level. */
const MAX_ATTEMPTS = 60;
/** How sharply the chance of knowing a skill falls with each level of depth beyond the student's. */
const DEPTH_SLOPE = 0.9;
const LEVEL_STEP = 0.5;
const CORRECT_IF_KNOWN = 0.88;
const CORRECT_IF_UNKNOWN = 0.12;
/** The likelihood ratio that an outcome gives to the prerequisites of its skill, or to the skills that depend on it. */
const GRAPH_EVIDENCE = 8;

interface SkillNode {
  /** The length of the longest chain of prerequisites. */
  depth: number;
  /** Every direct or indirect prerequisite. */
  ancestors: ReadonlySet<string>;
}

const graphCache = new WeakMap<Course, Map<string, SkillNode>>();

function getSkillNode(course: Course, skill: string): SkillNode {
  return graphCache
    .getOrInsertComputed(course, () => new Map())
    .getOrInsertComputed(skill, () => {
      const prerequisites = course.findSkillGuide(skill)?.prerequisites ?? [];
      const nodes = prerequisites.map((id) => getSkillNode(course, id));
      return {
        depth: Math.max(-1, ...nodes.map(({ depth }) => depth)) + 1,
        ancestors: new Set([...prerequisites, ...nodes.flatMap(({ ancestors }) => [...ancestors])]),
      };
    });
}

/** The prerequisite graph of a list of skills. */
interface SkillList {
  depths: number[];
  /** Maps a skill to the listed skills that depend on it, directly or indirectly. */
  dependents: Map<string, string[]>;
}

const listCache = new WeakMap<readonly string[], SkillList>();

const getSkillList = (course: Course, skills: readonly string[]): SkillList =>
  listCache.getOrInsertComputed(skills, () => {
    const dependents = new Map<string, string[]>();
    for (const skill of skills)
      for (const ancestor of getSkillNode(course, skill).ancestors) dependents.getOrInsert(ancestor, []).push(skill);
    return { depths: skills.map((skill) => getSkillNode(course, skill).depth), dependents };
  });

const computeKnownProbability = (level: number, depth: number): number =>
  1 / (1 + Math.exp(DEPTH_SLOPE * (depth - level)));

/**
 * Returns the probability that the student knows each of `skills`. Their level is a depth in the graph, with a uniform
 * prior. A success is also evidence for its skill's prerequisites, and a failure against the skills that depend on it.
 */
export function estimateKnownSkills(
  course: Course,
  skills: readonly string[],
  attempts: readonly PastAttempt[],
): Map<string, number> {
  const outcomes = attempts
    .slice(-MAX_ATTEMPTS)
    .flatMap(({ item: { skills: [skill] = [] }, correct, aided, errorType }) =>
      skill && !(correct && aided) && !isSlip(errorType) ? { skill, correct, ...getSkillNode(course, skill) } : [],
    );
  const { depths, dependents } = getSkillList(course, skills);
  const maxDepth = Math.max(0, ...depths);
  const levels = Array.from({ length: (maxDepth + 4) / LEVEL_STEP + 1 }, (_, index) => index * LEVEL_STEP - 2);
  const likelihoods = levels.map((level) =>
    outcomes.reduce((product, { depth, correct }) => {
      const pCorrect =
        CORRECT_IF_UNKNOWN + (CORRECT_IF_KNOWN - CORRECT_IF_UNKNOWN) * computeKnownProbability(level, depth);
      return product * (correct ? pCorrect : 1 - pCorrect);
    }, 1),
  );
  const total = likelihoods.reduce((sum, likelihood) => sum + likelihood, 0);
  const priors = Array.from(
    { length: maxDepth + 1 },
    (_, depth) =>
      levels.reduce(
        (sum, level, index) => sum + (likelihoods[index] as number) * computeKnownProbability(level, depth),
        0,
      ) / total,
  );

  const netSuccessCounts = new Map<string, number>();
  for (const { skill, correct, ancestors } of outcomes)
    for (const id of [skill, ...(correct ? ancestors : (dependents.get(skill) ?? []))])
      netSuccessCounts.set(id, (netSuccessCounts.get(id) ?? 0) + (correct ? 1 : -1));

  const knownProbabilities = new Map<string, number>();
  for (const [index, skill] of skills.entries()) {
    const prior = priors[depths[index] as number] as number;
    const odds = (prior / (1 - prior)) * GRAPH_EVIDENCE ** (netSuccessCounts.get(skill) ?? 0);
    knownProbabilities.set(skill, odds / (1 + odds));
  }
  return knownProbabilities;
}
