import { discloseExample } from "../../app/disclosure.ts";
import type { StudentContext } from "../../app/request-context.ts";
import type { Course } from "../../course/course.ts";
import type { Misconception } from "../../course/misconceptions.ts";
import type { Problem } from "../../course/problem.ts";
import { resolveTopic } from "../../course/resolve-topic.ts";
import type { Topic } from "../../course/topics.ts";
import { getSkillTopicId } from "../../course/topics.ts";
import { listUnansweredInstances } from "../../db/problem-instances.ts";
import type { Disclosed } from "../../ui/problem-blocks.ts";
import { listTemplateSources } from "./source-lists.ts";
import { listTopicSources } from "./topic-sources.ts";
import { generateWorkedExample } from "./worked-example.ts";

export interface Refresher {
  topic: Topic;
  /** The topics to choose from, if `topic` has no lesson of its own. */
  parts: Topic[];
  paragraphs: readonly string[];
  misconceptions: Misconception[];
  example?: Disclosed<Problem>;
}

const MAX_LISTED_MISCONCEPTIONS = 4;

/** Lists the concepts of a category, or else the skills of `topic`. */
function listParts(course: Course, topic: Topic): Topic[] {
  const ids = topic.kind === "category" ? topic.concepts : topic.skills.map(getSkillTopicId);
  return ids.flatMap((id) => course.findTopic(id) ?? []);
}

/** Returns the lesson and an easy worked example for `topicInput`, or its parts if it is too broad for one lesson. */
export async function loadRefresher(context: StudentContext, topicInput: string): Promise<Refresher> {
  const { course } = context.app;
  const topic = resolveTopic(topicInput, context.classContext.topics);
  const lesson = course.findLesson(
    topic.concepts.length === 1 && topic.kind !== "selection" ? topic.concepts[0] : topic.id,
  );
  const parts = listParts(course, topic);
  if (!lesson && parts.length > 1) return { topic, parts, paragraphs: [], misconceptions: [] };

  // Exclude the items of the student's unanswered problems from the example.
  const openItemIds = new Set(
    (await listUnansweredInstances(context.app.store.db, context)).map((instance) => instance.problem.item),
  );
  const sources = (await listTopicSources(context, await listTemplateSources(context.classContext), topic))
    .filter((source) => !openItemIds.has(source.item.id))
    .sort(
      (a, b) => a.item.concepts.length - b.item.concepts.length || (a.item.difficulty ?? 0) - (b.item.difficulty ?? 0),
    );
  const example = await discloseExample(context, await generateWorkedExample(context, sources));
  if (lesson)
    return {
      topic,
      parts,
      paragraphs: lesson.refresher,
      misconceptions: course.listLessonMisconceptions(lesson),
      example,
    };
  const [skill] = topic.skills;
  const misconceptions = course.misconceptions
    .filter((entry) => entry.skill === skill)
    .slice(0, MAX_LISTED_MISCONCEPTIONS);
  return { topic, parts: [], paragraphs: course.findSkillGuide(skill)?.lesson ?? [], misconceptions, example };
}
