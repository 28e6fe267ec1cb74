import { runComputation } from "../../app/computation.ts";
import { VARIANTS_COMPUTATION } from "../../app/problem-computations.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { generateProblem, generateSampleQuestion } from "../../authoring/generate-problem.ts";
import { localizeProblem, localizeSolverText } from "../../authoring/localize-problem.ts";
import type { Course } from "../../course/course.ts";
import type { TopicId } from "../../course/ids.ts";
import type { Template, VariableSource } from "../../course/template.ts";
import type { CustomProblem } from "../../db/custom-problems.ts";
import { convertProblemToItem } from "../../db/problem-item.ts";
import type { NewProblem } from "../../db/problems.ts";
import { generateSeed } from "../../shared/random.ts";
import type { Item } from "../../tracing/evidence.ts";
import { computeItemId, createItem } from "../../tracing/item.ts";

/** A template or fixed problem that can generate a problem. */
export interface ProblemSource {
  item: Item;
  themes: readonly TopicId[];
  /** True if `generateProblem` returns the same problem for every seed, apart from names. */
  isFixed?: boolean;
  /** Spares a search from generating a whole problem. */
  getSampleQuestion?(): string;
  /** True for a custom problem that is not open to practice. */
  isAssignmentOnly?: boolean;
  /** True for the course's own text, which is converted to the student's locale. */
  isBuiltIn?: boolean;
  generateProblem(seed: number): NewProblem;
}

function isConstantVariable(source: VariableSource): boolean {
  if (source === "person") return true;
  return Array.isArray(source) ? source.length === 1 : source.from === source.to;
}

export function createTemplateSource(course: Course, template: Template): ProblemSource {
  const item = createItem(course, {
    template: template.id,
    concepts: template.concepts,
    skills: template.skills,
    difficulty: template.difficulty,
  });
  return {
    item,
    themes: template.topics,
    isFixed: Object.values(template.draw).every(isConstantVariable),
    getSampleQuestion: () => generateSampleQuestion(template),
    generateProblem: (seed) => ({ ...generateProblem(template, seed), item: item.id, taggedBy: "template" }),
  };
}

export function createCustomSource(course: Course, { item, content }: CustomProblem): ProblemSource {
  const { template, question, key, keySource, solution, choices, concepts, difficulty, taggedBy } = content;
  if (template)
    return { ...createTemplateSource(course, { ...template, concepts }), getSampleQuestion: () => question };
  const { answerSpec, pictureId } = content;
  const problem = {
    item,
    answerSpec,
    pictureId,
    question,
    key,
    keySource,
    solution,
    choices,
    concepts,
    difficulty,
    taggedBy,
  };
  return { item: convertProblemToItem(problem), themes: [], isFixed: true, generateProblem: () => problem };
}

/** Returns a source that cycles through a few variants of `problem` with other numbers, if the solver can generate any. */
export async function findVariantSource(
  context: StudentContext,
  problem: NewProblem,
): Promise<ProblemSource | undefined> {
  if (problem.template || problem.pictureId) return undefined;
  const variants = await runComputation(context, VARIANTS_COMPUTATION, {
    question: problem.question,
    seed: generateSeed(context.app.random),
  });
  if (variants.length === 0) return undefined;
  const { concepts, difficulty, taggedBy } = problem;
  let drawCount = 0;
  return {
    item: convertProblemToItem(problem),
    themes: [],
    generateProblem() {
      const variant = variants[drawCount++ % variants.length] as (typeof variants)[number];
      return { ...variant, item: computeItemId(variant), concepts, difficulty, taggedBy };
    },
  };
}

/** Generates a problem from `source` in the student's locale, with a fresh seed. */
export function generateLocalProblem({ app, curriculum }: StudentContext, source: ProblemSource): NewProblem {
  const problem = source.generateProblem(generateSeed(app.random));
  return (source.isBuiltIn ? localizeProblem : localizeSolverText)(problem, curriculum?.locale);
}
