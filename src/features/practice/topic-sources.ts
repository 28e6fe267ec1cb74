// Selects the problem sources on a topic. A teacher's fixed problem is stored with concepts only, so its skills are computed here.
import { runComputation } from "../../app/computation.ts";
import { ANALYSIS_COMPUTATION } from "../../app/problem-computations.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { listSkillConcepts } from "../../course/skills.ts";
import { matchesTopic, type Topic } from "../../course/topics.ts";
import type { ProblemSource } from "./problem-sources.ts";
import { filterSources, type SourceList } from "./source-lists.ts";

const skillsBySource = new WeakMap<ProblemSource, readonly string[]>();

export const isOnTopic = ({ item, themes }: ProblemSource, topic: Topic): boolean => matchesTopic(item, themes, topic);

/** Lists those of `sources` that are on `topic`, in their original order. */
export async function listTopicSources(
  context: StudentContext,
  sources: SourceList,
  topic: Topic,
): Promise<SourceList> {
  const { course } = context.app;
  const skillConcepts = topic.concepts.length > 0 ? [] : listSkillConcepts(topic.skills);
  // A class may have thousands of problems, so those tagged only with other built-in concepts are not analyzed.
  const needsAnalysis = (source: ProblemSource) =>
    skillConcepts.length > 0 &&
    source.isFixed &&
    !source.isBuiltIn &&
    !source.item.skills?.length &&
    (source.item.concepts.some((id) => skillConcepts.includes(id)) ||
      !source.item.concepts.some((id) => course.findConcept(id))) &&
    !isOnTopic(source, topic);
  // A selection's id holds the member's query, which must not outlive an erasure.
  const topicKey = topic.kind === "selection" ? JSON.stringify([topic.concepts, topic.skills]) : topic.id;
  for (const source of filterSources(sources, `unanalyzed ${topicKey}`, needsAnalysis)) {
    if (skillsBySource.has(source)) continue;
    const { skills } = await runComputation(context, ANALYSIS_COMPUTATION, source.generateProblem(0));
    skillsBySource.set(source, skills);
  }
  return filterSources(
    sources,
    `topic ${topicKey}`,
    (source) =>
      isOnTopic(source, topic) ||
      (needsAnalysis(source) && matchesTopic({ concepts: [], skills: skillsBySource.get(source) }, [], topic)),
  );
}
