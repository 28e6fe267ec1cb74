import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { loadCourse } from "../../src/course/course.ts";
import type { ConceptId } from "../../src/course/ids.ts";
import type { Tags } from "../../src/course/problem.ts";
import { findSkill } from "../../src/course/skills.ts";
import { readAllRecords } from "../../src/importers/read.ts";
import { packageRoot } from "../../src/shared/package-paths.ts";
import { extractFeatures, type QuestionFeatures } from "../../src/tagging/features.ts";
import { isNumberToken, isWordToken, tokenizeQuestion } from "../../src/tagging/tokens.ts";

const course = loadCourse();

export const EXAMPLE_SOURCES = ["mathedu", "tagged", "training", "templates", "names"] as const;

interface LabeledProblem extends Tags {
  question: string;
  skills?: string[];
  template?: string;
  student?: string;
  correct?: boolean;
}

export interface TrainingExample extends LabeledProblem {
  source: (typeof EXAMPLE_SOURCES)[number];
  /** The concepts' output indices in the concept model: `number` - 1. */
  labels: number[];
  tokens: string[];
  features: QuestionFeatures;
  /** Deduplication key: equal for questions that differ only in their numbers, and for draws of one template. */
  wording: string;
}

const DRAWS_PER_TEMPLATE = 2;
/** Neutral difficulty for an example that is only a topic name, such as "Pythagoras". */
const TOPIC_DIFFICULTY = 0.15;
const MIN_WORD_COUNT = 6;
const TRAINING_LINE_PATTERN = /^(\d+) (?:\+([\d,]+) )?(?:@([a-z-]+) )?(.+)$/;

function getConceptIdByNumber(number: string): ConceptId {
  const concept = course.concepts.find((candidate) => candidate.number === Number(number));
  if (!concept) throw new Error(`getConceptIdByNumber: unknown concept number ${number}.`);
  return concept.id;
}

/** Reads one file of training/, whose format docs/architecture.md describes. */
function readTrainingFile(path: string): LabeledProblem[] {
  const problems: LabeledProblem[] = [];
  let primaryConcepts: string[] = [];
  for (const line of readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean)) {
    if (line.startsWith("# ")) {
      primaryConcepts = line === "# None" ? [] : [course.resolveConceptId(line.slice(2))];
      continue;
    }
    const [, percent, numbers, skill, question] = TRAINING_LINE_PATTERN.exec(line) ?? [];
    if (!question) throw new Error(`${path}: expected a line that starts with a difficulty, got "${line}".`);
    if (skill && !findSkill(skill)) throw new Error(`${path}: "${skill}" is not in data/skills.json.`);
    const secondaryConcepts = numbers?.split(",").map(getConceptIdByNumber) ?? [];
    problems.push({
      question,
      concepts: [...primaryConcepts, ...secondaryConcepts],
      skills: skill ? [skill] : [],
      difficulty: Number(percent) / 100,
    });
  }
  return problems;
}

export const TRAINING_DIRECTORY = join(packageRoot, "training");

/** Reads the training files that are directly in `directory`. */
export const readTrainingDirectory = (directory: string): LabeledProblem[] =>
  readdirSync(directory)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .flatMap((name) => readTrainingFile(join(directory, name)));

function createTrainingExample(problem: LabeledProblem, source: TrainingExample["source"]): TrainingExample {
  const labels = problem.concepts.map((id) => (course.findConcept(id)?.number ?? 0) - 1);
  if (labels.includes(-1))
    throw new Error(`createTrainingExample: expected only built-in concepts, got ${problem.concepts.join(", ")}.`);
  const tokens = tokenizeQuestion(problem.question);
  const words = tokens.filter((token) => isWordToken(token) && token.length > 1);
  // With fewer than MIN_WORD_COUNT words, use all non-numeric tokens, including notation.
  const wordingTokens = words.length >= MIN_WORD_COUNT ? words : tokens.filter((token) => !isNumberToken(token));
  const wording = problem.template ?? wordingTokens.join(" ");
  return { ...problem, source, labels, tokens, features: extractFeatures(tokens), wording };
}

/** Reads all training examples. The test split is never read. */
export async function readTrainingExamples(dataDirectory: string): Promise<TrainingExample[]> {
  const readDatasetFile = async (name: string): Promise<LabeledProblem[]> => {
    const records = await readAllRecords(course, join(dataDirectory, name), ["question", "difficulty"]);
    return records.map((record) => ({ ...record, concepts: record.concepts ?? [] }));
  };
  const problemsBySource = {
    mathedu: await readDatasetFile("mathedu-history.jsonl"),
    tagged: await readDatasetFile("tagged-problems.jsonl"),
    training: readTrainingDirectory(TRAINING_DIRECTORY),
    templates: course.templates.flatMap((template) =>
      Array.from({ length: DRAWS_PER_TEMPLATE }, (_, seed) => generateProblem(template, seed)),
    ),
    names: course.concepts.flatMap(({ id, name, everyday, aliases }) =>
      [name, everyday, ...aliases].map((question) => ({ question, concepts: [id], difficulty: TOPIC_DIFFICULTY })),
    ),
  };
  return EXAMPLE_SOURCES.flatMap((source) =>
    problemsBySource[source].map((problem) => createTrainingExample(problem, source)),
  );
}
