// Manages class and group syllabuses, and custom concepts.

import type { ClassContext } from "../../app/class-context.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { requireClassTeacher } from "../../app/teacher-scope.ts";
import { normalizeName } from "../../course/concepts.ts";
import type { Course } from "../../course/course.ts";
import type { Curriculum } from "../../course/curricula.ts";
import type { ConceptId } from "../../course/ids.ts";
import { createCustomId } from "../../course/ids.ts";
import { isTopicName, resolveTopic } from "../../course/resolve-topic.ts";
import type { Topic } from "../../course/topics.ts";
import type { Group } from "../../db/classes.ts";
import { UserError } from "../../shared/user-error.ts";
import { isOnTopic, listAvailableSources } from "../practice/index.ts";
import { updateGroup } from "./staff.ts";

const MAX_CUSTOM_CONCEPTS = 60;
const MAX_CONCEPT_NAME_LENGTH = 60;

export const listClassConcepts = ({ course, settings }: ClassContext): ConceptId[] => [
  ...course.concepts.map(({ id }) => id),
  ...settings.ownConcepts,
];

const splitListInput = (input: string) =>
  input
    .split(/[\n;]/)
    .map((line) => line.replace(/^\s*[-•*]\s|\s+/g, " ").trim())
    .filter(Boolean);

/** Empty `concepts` removes the restriction: a class then uses all concepts, and a `group` uses the class syllabus. */
export async function setSyllabus(
  request: RequestContext,
  group: Group | undefined,
  concepts: ConceptId[],
): Promise<void> {
  const syllabus = listClassConcepts(request.classContext).filter((concept) => concepts.includes(concept));
  if (group) return updateGroup(request, group.role, { syllabus });
  requireClassTeacher(request);
  await request.classContext.updateSettings(request, { syllabus });
}

/** An undefined `curriculum` lets a group follow the class, and the students of a class choose their own. */
export async function setCurriculum(
  request: RequestContext,
  group: Group | undefined,
  curriculum: Curriculum | undefined,
): Promise<void> {
  if (group) return updateGroup(request, group.role, { curriculum: curriculum?.id });
  requireClassTeacher(request);
  await request.classContext.updateSettings(request, { curriculum: curriculum?.id });
}

/** Parses one topic per line of `input`. Unrecognized topics are reported in `errors`; the rest are still returned. */
export async function parseSyllabus(classContext: ClassContext, input: string) {
  const sources = await listAvailableSources(classContext);
  const listTopicConcepts = (topic: Topic) =>
    topic.concepts.length === 0 || topic.kind === "selection"
      ? sources.filter((source) => isOnTopic(source, topic)).flatMap(({ item }) => item.concepts.slice(0, 1))
      : topic.concepts;
  const concepts: ConceptId[] = [];
  const errors: string[] = [];
  for (const line of splitListInput(input)) {
    const namedConcept = listClassConcepts(classContext).find((id) => classContext.course.getName(id) === line);
    const isSingleTopic = isTopicName(line, classContext.topics);

    for (const name of isSingleTopic ? [line] : line.split(",").filter(normalizeName)) {
      try {
        concepts.push(
          ...(namedConcept ? [namedConcept] : listTopicConcepts(resolveTopic(name.trim(), classContext.topics))),
        );
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        errors.push(error.message);
      }
    }
  }
  return { concepts, errors };
}

function findConceptNameError(course: Course, name: string, acceptedNames: string[]): string | undefined {
  const builtInTopic = course.topics.find(
    (topic) =>
      (topic.kind === "skill" || topic.kind === "concept") &&
      topic.names.some((other) => normalizeName(other) === normalizeName(name)),
  );
  if (builtInTopic) return `“${name}” is in the course already, as ${builtInTopic.name}.`;
  if (!normalizeName(name)) return `“${name}” is not a name.`;
  if (name.length > MAX_CONCEPT_NAME_LENGTH) return `“${name}” is longer than ${MAX_CONCEPT_NAME_LENGTH} characters.`;
  if (acceptedNames.length >= MAX_CUSTOM_CONCEPTS)
    return `“${name}” is past the limit of ${MAX_CUSTOM_CONCEPTS} concepts.`;
  return undefined;
}

/**
 * Saves one custom concept per line of `input`, and returns an error message for each rejected name. Past attempts
 * retain their tags.
 */
export async function setCustomConcepts(request: RequestContext, input: string): Promise<string[]> {
  requireClassTeacher(request);
  const { course, settings } = request.classContext;
  const customNames: string[] = [];
  const errors: string[] = [];
  for (const name of splitListInput(input)) {
    const isSameName = (other: string) => normalizeName(other) === normalizeName(name);
    // A name that the class already uses stays its own, even if the course has gained it since.
    const isKept = course.getNames(settings.ownConcepts).some(isSameName);
    const nameError = isKept ? undefined : findConceptNameError(course, name, customNames);
    if (nameError) errors.push(nameError);
    // Reuse the existing spelling, which is part of the id that problems and attempts refer to.
    else if (!customNames.some(isSameName))
      customNames.push(course.getNames(settings.ownConcepts).find(isSameName) ?? name);
  }
  const customConcepts = customNames.map(createCustomId);
  const filterDefinedConcepts = (syllabus: ConceptId[]) =>
    syllabus.filter((id) => course.findConcept(id) || customConcepts.includes(id));
  await request.classContext.updateSettings(request, {
    ownConcepts: customConcepts,
    syllabus: filterDefinedConcepts(settings.syllabus),
    groups: settings.groups.map((group) => ({ ...group, syllabus: filterDefinedConcepts(group.syllabus) })),
  });
  return errors;
}
