// Selects the problems of an assignment.

import type { ClassContext } from "../../app/class-context.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { localizeProblem } from "../../authoring/localize-problem.ts";
import { normalizeName } from "../../course/concepts.ts";
import type { Curriculum, Locale } from "../../course/curricula.ts";
import type { ConceptId } from "../../course/ids.ts";
import { isTopicName, resolveTopic, searchTopics } from "../../course/resolve-topic.ts";
import type { Topic } from "../../course/topics.ts";
import type { AssignmentSlot } from "../../db/assignments.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";
import { UserError } from "../../shared/user-error.ts";
import { createWordMatcher } from "../../shared/word-matcher.ts";
import type { ProblemSource } from "../practice/index.ts";
import { filterByCurriculum, isOnTopic, listAllSources, listTopicSources } from "../practice/index.ts";

export const MAX_ASSIGNMENT_PROBLEMS = 25;
const MAX_SAMPLE_QUESTION_LENGTH = 300;

const sampleQuestionCache = new WeakMap<ProblemSource, string>();

function getSampleQuestion(source: ProblemSource): string {
  const question =
    sampleQuestionCache.get(source) ??
    (source.getSampleQuestion?.() ?? source.generateProblem(0).question).slice(0, MAX_SAMPLE_QUESTION_LENGTH);
  sampleQuestionCache.set(source, question);
  return question;
}

/** The slot's sample question is in `locale`, as students will see it. */
export function createSlot(source: ProblemSource, locale: Locale | undefined): AssignmentSlot {
  const { id, concepts } = source.item;
  const sample = { question: getSampleQuestion(source), concepts: [...concepts] };
  const { question } = source.isBuiltIn ? localizeProblem(sample, locale) : sample;
  return { item: id, concept: concepts[0] ?? "", question };
}

/**
 * Parses `input` as topics separated by semicolons or commas, unless all of it is one topic name, which may contain a
 * comma.
 */
export function parseTopicList(input: string, { topics }: ClassContext): Topic[] {
  const names = isTopicName(input, topics)
    ? [input]
    : input.split(input.includes(";") ? ";" : ",").filter(normalizeName);
  return [...new Set(names.map((name) => resolveTopic(name.trim(), topics)))];
}

/**
 * Selects up to `count` slots round-robin across `topics`, sorted by ascending difficulty. Prefers sources within
 * `syllabus` whose primary concept is the topic. A template may repeat with different values; a fixed problem may not.
 */
export async function selectSlotsForTopics(
  context: StudentContext,
  topics: Topic[],
  count: number,
  syllabus: readonly ConceptId[],
  curriculum: Curriculum | undefined,
) {
  const sources = await listAllSources(context.classContext);
  const sourcesByTopic = new Map<Topic, readonly ProblemSource[]>();
  for (const topic of topics) sourcesByTopic.set(topic, await listTopicSources(context, sources, topic));
  const queues = [...sourcesByTopic].map(([topic, topicSources]) => {
    const isAllowedConcept = (concept: ConceptId) =>
      !syllabus.length || [...syllabus, ...topic.concepts].includes(concept);
    const computePenalty = ({ item: { concepts } }: ProblemSource) =>
      2 * Number(!concepts.every(isAllowedConcept)) + Number(topic.kind === "concept" && concepts[0] !== topic.id);
    const levelSources = filterByCurriculum(context.app.course, topicSources, curriculum);
    // A topic from another curriculum was asked for by name, so only the difficulty limit applies to it.
    const easierSources = topicSources.filter(({ item }) => (item.difficulty ?? 0) <= (curriculum?.maxDifficulty ?? 1));
    const queue = ([levelSources, easierSources].find(({ length }) => length > 0) ?? topicSources).map((source) => ({
      source,
      rank: computePenalty(source) + context.app.random(),
    }));
    if (queue.length > 0) return queue;
    throw new UserError(`There are no problems on ${topic.name} yet. /problems add takes your own.`);
  });

  const selectedSources: ProblemSource[] = [];
  const countUses = (source: ProblemSource) => selectedSources.filter((selected) => selected === source).length;
  for (let iteration = 0; selectedSources.length < count && iteration < count * queues.length; iteration++) {
    const [best] = (queues[iteration % queues.length] ?? [])
      .filter(({ source }) => !source.isFixed || countUses(source) === 0)
      .sort((a, b) => a.rank + countUses(a.source) - (b.rank + countUses(b.source)));
    if (best) selectedSources.push(best.source);
  }
  return selectedSources
    .sort((a, b) => (a.item.difficulty ?? 0) - (b.item.difficulty ?? 0))
    .map((source) => createSlot(source, curriculum?.locale));
}

/**
 * Returns up to `limit` sources that contain every word of `input` or are on the topic that it names, custom problems
 * first.
 */
export async function searchProblemSources(
  classContext: ClassContext,
  input: string,
  limit = Infinity,
): Promise<ProblemSource[]> {
  const matchesWords = createWordMatcher(input);
  const [topic] = input.trim() ? searchTopics(input, classContext.topics) : [];
  const sources = await listAllSources(classContext);
  const isCustom = (source: ProblemSource) => !/^template:(?!own:)/.test(source.item.id);
  const matches: ProblemSource[] = [];
  for await (const source of iterateWithYield([
    ...sources.filter(isCustom),
    ...sources.filter((source) => !isCustom(source)),
  ])) {
    if (
      matchesWords([getSampleQuestion(source), ...classContext.course.getNames(source.item.concepts)].join(" ")) ||
      (topic && isOnTopic(source, topic))
    )
      matches.push(source);
    if (matches.length === limit) break;
  }
  return matches;
}

export const searchSlots = async (
  { classContext, curriculum }: StudentContext,
  input: string,
): Promise<AssignmentSlot[]> =>
  (await searchProblemSources(classContext, input, MAX_ASSIGNMENT_PROBLEMS)).map((source) =>
    createSlot(source, curriculum?.locale),
  );

/** Resolves `input`, an item id from autocomplete or a search query with exactly one match, to a slot. */
export async function resolveSlot(context: StudentContext, input: string): Promise<AssignmentSlot> {
  const selectedSource = (await listAllSources(context.classContext)).find(({ item }) => item.id === input);
  const [slot, secondSlot] = selectedSource
    ? [createSlot(selectedSource, context.curriculum?.locale)]
    : await searchSlots(context, input);
  if (slot && !secondSlot) return slot;
  const errorPrefix = slot ? "More than one problem matches" : "No problem matches";
  throw new UserError(`${errorPrefix} “${input}”. Type a few of its words, and pick it from the list.`);
}
