// Replaces the display names of concepts, categories, themes and misconceptions with their ids. 008-stable-ids.json
// holds the names that format 007 stored, and must not follow later changes to the course. Item ids are unchanged.
import { randomUUID } from "node:crypto";
import IDS_BY_NAME from "./008-stable-ids.json" with { type: "json" };
import type { MigrationFunction } from "./columns.ts";
import { type ColumnConverter, rewriteRows, type SourceRow, type TableRewrite } from "./rewrite-rows.ts";

type NameConverter = (name: string) => string;

/** Locates the names in a JSON value. It applies to each element of an array, and skips absent properties. */
type NameLocations = NameConverter | { [property: string]: NameLocations };

const createCustomId: NameConverter = (name) => name && `custom:${name}`;

function createNameConverter(idsByName: Record<string, string>): NameConverter {
  const ids = new Map(Object.entries(idsByName));
  return (name) => ids.get(name) ?? createCustomId(name);
}

const convertConcept = createNameConverter(IDS_BY_NAME.concepts);
const convertTheme = createNameConverter(IDS_BY_NAME.themes);
const convertMisconception = createNameConverter(IDS_BY_NAME.misconceptions);
// A later entry takes precedence: "Permutations and Combinations", typed as a topic, resolved to the category.
const convertTopic = createNameConverter({ ...IDS_BY_NAME.concepts, ...IDS_BY_NAME.categories, ...IDS_BY_NAME.themes });

function convertNames(value: unknown, locations: NameLocations): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((element) => convertNames(element, locations));
  if (typeof locations === "function") return locations(value as string);
  const object = value as Record<string, unknown>;
  for (const [property, nestedLocations] of Object.entries(locations)) {
    if (property in object) object[property] = convertNames(object[property], nestedLocations);
  }
  return object;
}

const createJsonConverter =
  (locations: NameLocations): ColumnConverter =>
  (text) =>
    JSON.stringify(convertNames(JSON.parse(text), locations));

const convertConceptList = createJsonConverter(convertConcept);
const WRONG_ANSWER_NAMES = { missing: convertConcept, misconception: convertMisconception };
const PROBLEM_NAMES = { concepts: convertConcept, wrongAnswers: WRONG_ANSWER_NAMES };
const TEMPLATE_NAMES = { concepts: convertConcept, topics: convertTheme, wrong: WRONG_ANSWER_NAMES };
const SETTINGS_NAMES = { syllabus: convertConcept, ownConcepts: convertConcept, groups: { syllabus: convertConcept } };
const EVIDENCE_NAMES = { item: { concepts: convertConcept }, missing: convertConcept, concept: convertConcept };

/** The `tasks.kind` values whose `topic` is one that the student requested. For the others, it is a concept. */
const REQUESTED_TOPIC_KINDS: unknown[] = ["practice", "tutor"];

/** Returns the rewrites in execution order: `tasks` depends on what `classes` collects. */
function listRewrites(): TableRewrite[] {
  // A class's custom concept took precedence over a category or theme of the same name, such as "fractions".
  const shadowedTopicsByClass = new Map<unknown, string[]>();

  function convertSettings(text: string, { id }: SourceRow): string {
    const settings: { ownConcepts?: string[] } = JSON.parse(text);
    const shadowedTopics = settings.ownConcepts?.filter((name) => convertTopic(name) !== convertConcept(name));
    if (shadowedTopics?.length) shadowedTopicsByClass.set(id, shadowedTopics);
    return JSON.stringify(convertNames(settings, SETTINGS_NAMES));
  }

  function convertTaskTopic(name: string, { classId, kind }: SourceRow): string {
    const isConcept = !REQUESTED_TOPIC_KINDS.includes(kind) || shadowedTopicsByClass.get(classId)?.includes(name);
    return isConcept ? convertConcept(name) : convertTopic(name);
  }

  return [
    // A new revision invalidates the class's checkpoints, which are keyed by name.
    { table: "classes", idType: "text", converters: { settings: convertSettings, revision: () => randomUUID() } },
    {
      table: "tasks",
      contextColumns: ["classId", "kind"],
      converters: {
        topic: convertTaskTopic,
        forecast: createJsonConverter({ missing: convertConcept }),
        headsUp: createJsonConverter({ concept: convertConcept }),
        example: createJsonConverter(PROBLEM_NAMES),
      },
    },
    { table: "problems", converters: { concepts: convertConceptList, details: createJsonConverter(PROBLEM_NAMES) } },
    {
      table: "attempts",
      converters: { concepts: convertConceptList, missing: convertConceptList, misconception: convertMisconception },
    },
    { table: "log", converters: { evidence: createJsonConverter(EVIDENCE_NAMES) } },
    { table: "turns", converters: { findings: createJsonConverter({ known: WRONG_ANSWER_NAMES }) } },
    { table: "assignments", converters: { slots: createJsonConverter({ concept: convertConcept }) } },
    { table: "assignees", converters: { concepts: convertConceptList } },
    { table: "worksheets", converters: { sheet: createJsonConverter({ problems: PROBLEM_NAMES }) } },
    {
      table: "ownProblems",
      converters: { content: createJsonConverter({ concepts: convertConcept, template: TEMPLATE_NAMES }) },
    },
  ];
}

export const replaceNamesWithIds: MigrationFunction = async (db) => {
  for (const rewrite of listRewrites()) await rewriteRows(db, rewrite);
};
