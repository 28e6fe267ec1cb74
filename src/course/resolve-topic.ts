// The one resolver of topic names, for every command.

import { truncateText } from "../shared/text.ts";
import { UserError } from "../shared/user-error.ts";
import { normalizeName } from "./concepts.ts";
import type { Course } from "./course.ts";
import type { ConceptId } from "./ids.ts";
import { createCustomId } from "./ids.ts";
import { listSkillConcepts } from "./skills.ts";
import { TopicIndex } from "./topic-index.ts";
import { normalizeStandardCode, splitWords } from "./topic-terms.ts";
import type { Topic } from "./topics.ts";

/** The share of a query that a topic must account for. */
const MIN_COVERAGE = 0.72;
const MIN_SCORE = 0.62;
/** Topics that score within this of the best are as much what was meant. */
const SCORE_MARGIN = 0.06;

const MAX_SUGGESTIONS = 4;
const MAX_QUERY_LENGTH = 300;
/** Leaves room for the rest of a button's id. */
const MAX_QUERY_ID_LENGTH = 84;
const QUERY_ID_PREFIX = "search:";

const indexCache = new WeakMap<readonly Topic[], TopicIndex>();
const getIndex = (topics: readonly Topic[]): TopicIndex =>
  indexCache.getOrInsertComputed(topics, () => new TopicIndex(topics));

/** Returns one topic that stands for all of `matches`. Its id resolves to it again. */
function mergeTopics(input: string, matches: readonly Topic[]): Topic | undefined {
  const [first, second] = new Set(matches);
  if (!first || !second) return first;
  const name = input.trim();
  const id = QUERY_ID_PREFIX + name;
  if (id.length > MAX_QUERY_ID_LENGTH) return first;
  const skills = [...new Set(matches.flatMap((topic) => topic.skills))];
  const concepts = [...new Set(matches.flatMap((topic) => topic.concepts))];
  return { id, name, label: name, kind: "selection", skills, concepts, names: [], aliases: [] };
}

/** Matches a standard's code, or the code of a domain or a cluster: 7.NS, or 8.EE.A. */
function matchStandard(input: string, topics: readonly Topic[]): Topic[] {
  const code = normalizeStandardCode(input.split(/:|\s[-–]\s/)[0] ?? "");
  const standards = code.includes(".") ? topics.filter(({ kind }) => kind === "standard") : [];
  const exact = standards.filter(({ name }) => normalizeStandardCode(name) === code);
  return exact.length > 0
    ? exact
    : standards.filter(({ name }) => name.replace(/^HS/, "").replace("-", ".").startsWith(`${code}.`));
}

const normalizeToSingular = (name: string): string => normalizeName(name).replace(/s$/, "");

/**
 * Returns a predicate that keeps those of `matches` that are worded as `input`, or all of them if none is. One term
 * cannot separate "factors" from "factorising", nor "quadratics" from "quadratic word problems". A single word also
 * keeps the other skills of a kept skill's concept.
 */
function createWordingFilter(input: string, matches: readonly Topic[]): (topic: Topic) => boolean {
  const listWordedTopics = (normalize: (name: string) => string) =>
    matches.filter(({ names, aliases }) => [...names, ...aliases].map(normalize).includes(normalize(input)));
  // "Times" is not the plural of "time".
  const wordedTopics =
    [normalizeName, normalizeToSingular].map(listWordedTopics).find(({ length }) => length > 0) ?? [];
  const listOwnConcepts = ({ kind, skills }: Topic) => (kind === "skill" ? listSkillConcepts(skills) : []);
  const concepts = splitWords(input).length === 1 ? wordedTopics.flatMap(listOwnConcepts) : [];
  return (topic) =>
    wordedTopics.length === 0 ||
    wordedTopics.includes(topic) ||
    listOwnConcepts(topic).some((concept) => concepts.includes(concept));
}

function matchExactly(index: TopicIndex, terms: readonly string[], input: string): Topic[] {
  let [named, aliased] = [index.listExactMatches(terms, "names"), index.listExactMatches(terms, "aliases")];
  if (terms.length === 1) {
    const isKept = createWordingFilter(input, [...named, ...aliased]);
    [named, aliased] = [named.filter(isKept), aliased.filter(isKept)];
  }
  const broadTopic = named.find(({ kind }) => kind !== "skill");
  const isOutsideBroadTopic = ({ kind, skills }: Topic) =>
    kind === "skill" && !broadTopic?.skills.includes(skills[0] ?? "");
  if (broadTopic) return [broadTopic, ...named.filter(isOutsideBroadTopic)];
  const skills = [...named, ...aliased].filter(({ kind }) => kind === "skill");
  // A concept that has the alias, and no skill but those that match, stands for them.
  const concept = aliased.find(
    (topic) =>
      topic.kind !== "skill" &&
      (skills.length === 0 || topic.skills.every((id) => skills.some((skill) => skill.skills[0] === id))),
  );
  return concept ? [concept] : skills;
}

function matchApproximately(index: TopicIndex, terms: readonly string[]): Topic[] {
  const matches = index.rankTopics(terms).filter(({ coverage }) => coverage >= MIN_COVERAGE);
  const [best] = matches;
  if (!best || best.score < MIN_SCORE) return [];
  const closest = matches.filter(({ score }) => score >= best.score - SCORE_MARGIN).map(({ topic }) => topic);
  // A concept's or a standard's wording covers more than the query asked for, so skills are preferred.
  return closest.some(({ kind }) => kind === "skill") ? closest.filter(({ kind }) => kind === "skill") : closest;
}

function matchName(index: TopicIndex, input: string, match: typeof matchExactly): Topic[] {
  const terms = index.parseQuery(input);
  return terms.length > 0 ? match(index, terms, input) : [];
}

/** Matches "area and perimeter" or "Algebra: expanding brackets", if each part that matters is a topic. */
function matchParts(index: TopicIndex, input: string, matchInexactly?: typeof matchExactly): Topic[] {
  const matchPart = (part: string) => {
    const exact = matchName(index, part, matchExactly);
    return exact.length > 0 || !matchInexactly ? exact : matchName(index, part, matchInexactly);
  };
  const subheading = input.split(/:|\s[-–—]\s/).at(-1) ?? "";
  const subheadingMatches = subheading === input ? [] : matchPart(subheading);
  if (subheadingMatches.length > 0) return subheadingMatches;
  const parts = subheading.split(/[,;&/()]|\b(?:and|or)\b/i).filter((part) => index.parseQuery(part).length > 0);
  // In "collecting and interpreting data", the first verb has no object of its own.
  const isBareVerb = (part: string) => /^\s*\w+ing\s*$/.test(part) && matchName(index, part, matchExactly).length === 0;
  const matches = parts.filter((part) => !isBareVerb(part)).map(matchPart);
  return parts.length > 1 && matches.every((match) => match.length > 0) ? matches.flat() : [];
}

/** Returns the topics that complete the partial `input`, best match first. */
export function searchTopics(input: string, topics: readonly Topic[]): Topic[] {
  const query = input.slice(0, MAX_QUERY_LENGTH);
  const named = splitWords(query).length > 0 ? getIndex(topics).listCompletions(query) : topics;
  return [...matchStandard(query, topics), ...named.filter(({ kind }) => kind !== "standard")];
}

/** Returns the topic that `input` names, or undefined if the course has none. */
export function findTopicByName(input: string, topics: readonly Topic[]): Topic | undefined {
  const listed = topics.find(({ id, name, label }) => id === input || name === input || label === input);
  if (listed) return listed;
  const query = (input.startsWith(QUERY_ID_PREFIX) ? input.slice(QUERY_ID_PREFIX.length) : input).slice(
    0,
    MAX_QUERY_LENGTH,
  );
  const custom = topics.find(
    ({ id, name }) => id === createCustomId(name) && normalizeName(name) === normalizeName(query),
  );
  if (custom) return custom;
  const index = getIndex(topics);
  const matchers = [
    () => matchStandard(query, topics),
    () => matchName(index, query, matchExactly),
    () => matchParts(index, query),
    () => matchName(index, query, matchApproximately),
    () => matchParts(index, query, matchApproximately),
  ];
  return mergeTopics(
    query,
    matchers
      .values()
      .map((match) => match())
      .find((matches) => matches.length > 0) ?? [],
  );
}

/**
 * Resolves `input`: an id, a name or an alias in either spelling and with a typo, a syllabus heading, or a standard's
 * code. Throws a `UserError` that offers the nearest topics if the course has no such topic.
 */
export function resolveTopic(input: string, topics: readonly Topic[]): Topic {
  const topic = findTopicByName(input, topics);
  if (topic) return topic;
  const index = getIndex(topics);
  const nearest = index
    .rankTopics(index.parseQuery(input.slice(0, MAX_QUERY_LENGTH)))
    .filter(({ topic: { kind } }) => kind !== "standard");
  const names = [
    ...new Set([...searchTopics(input, topics), ...nearest.map((match) => match.topic)].map(({ label }) => label)),
  ].slice(0, MAX_SUGGESTIONS);
  const advice = names.length > 0 ? `The nearest: ${names.join("; ")}.` : "Try a name such as area, fractions or HCF.";
  throw new UserError(`The course has no topic “${truncateText(input, 100)}”. ${advice}`);
}

/** Whether all of `input` is one topic's id or name, even though it may contain a comma. */
export const isTopicName = (input: string, topics: readonly Topic[]): boolean =>
  topics.some(
    ({ id, names, aliases }) =>
      id === input ||
      [...names, ...aliases].some((name) => name.includes(",") && normalizeName(name) === normalizeName(input)),
  );

/** Returns the concept that `topic` is, or is part of. Throws a `UserError` if it covers several. */
export function requireSingleConcept(course: Course, topic: Topic): ConceptId {
  const concepts = [...new Set([...topic.concepts, ...listSkillConcepts(topic.skills)])];
  if (concepts.length === 1) return concepts[0] as ConceptId;
  throw new UserError(`${topic.name} covers several concepts. Choose one: ${course.getNames(concepts).join("; ")}.`);
}
