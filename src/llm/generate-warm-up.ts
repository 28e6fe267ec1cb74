import { z } from "zod";
import { normalizeName } from "../course/concepts.ts";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import type { Problem } from "../course/problem.ts";
import { isAnswerCorrect } from "../marking/answers/compare-answer.ts";
import { extractNumericValues } from "../marking/prose/numeric-mentions.ts";
import { revealsAnswer } from "../marking/reveals.ts";
import { checkWorking } from "../marking/working.ts";
import { evaluateArithmetic } from "../math/algebra/calculate.ts";
import { areValuesClose } from "../math/numbers/floats.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import type { ChainRunner } from "./model.ts";
import { UNTRUSTED_DATA_INSTRUCTION, wrapUntrustedText } from "./prompting.ts";

const WARM_UP_DIFFICULTY = 0.15;

const GENERATION_PROMPT = `You are a maths teacher. A student is about to try a problem, and is shaky on one concept that it needs.
Write a two-minute warm-up on that concept alone: a worked example, then an exercise solved in the same way.
Both are easier than the student's problem, have other numbers than it and than each other, and do not solve it.
Each stands alone, needs no picture, names the unit that it wants, and has one exact number as its answer.
Write maths in plain text.
${UNTRUSTED_DATA_INSTRUCTION}`;

const VERIFICATION_PROMPT = `Solve the maths problem with care. If it is ambiguous or lacks information, leave the answer empty.
${UNTRUSTED_DATA_INSTRUCTION}`;

const createDraftSchema = () =>
  z.object({
    question: z.string().min(1).max(600),
    steps: z.array(z.string().max(200)).min(1).max(6).describe("The solution, in short steps that end in the answer."),
    calculation: z
      .string()
      .describe("One sum that gives the answer from the question's numbers, such as (12 + 8) * 3."),
    key: z.string().max(40).describe("The answer: a whole number, decimal or fraction, with no unit."),
    hint: z.string().max(300).describe("A nudge that does not give the answer away."),
  });

type WarmUpDraft = z.infer<ReturnType<typeof createDraftSchema>>;

const GENERATION_CHAIN: ChainDefinition<
  { conceptName: string; question: string },
  { example: WarmUpDraft; exercise: WarmUpDraft }
> = {
  name: "write-warm-up",
  systemTemplate: GENERATION_PROMPT,
  humanTemplate: "{concept}\n{problem}",
  getVariables: ({ conceptName, question }) => ({
    concept: wrapUntrustedText("concept", conceptName),
    problem: wrapUntrustedText("student's problem", question),
  }),
  getSchema: () => z.object({ example: createDraftSchema(), exercise: createDraftSchema() }),
};

const VERIFICATION_CHAIN: ChainDefinition<string, { answer: string }> = {
  name: "solve-blind",
  systemTemplate: VERIFICATION_PROMPT,
  humanTemplate: "{problem}",
  getVariables: (question) => ({ problem: wrapUntrustedText("problem", question) }),
  getSchema: () =>
    z.object({
      working: z.string().describe("Your working, step by step."),
      answer: z.string().describe("The exact final answer alone."),
    }),
};

/**
 * Generates a warm-up for a concept with no template. Returns undefined unless arithmetic evaluation and an independent
 * solution confirm both keys.
 */
export async function generateWarmUpWithModel(
  course: Course,
  model: ChainRunner,
  concept: ConceptId,
  targetQuestion: string,
): Promise<{ example: Problem; exercise: Problem } | undefined> {
  const reply = await model.runChain(GENERATION_CHAIN, {
    conceptName: course.getName(concept),
    question: targetQuestion,
  });
  if (!reply) return undefined;

  const drafts = [reply.example, reply.exercise];
  const questions = [targetQuestion, ...drafts.map((draft) => draft.question)];
  if (new Set(questions.map(normalizeName)).size < questions.length || !drafts.every(isDraftConsistent))
    return undefined;
  const verificationResults = await Promise.all(drafts.map((draft) => verifyKeyIndependently(model, draft)));
  if (!verificationResults.every(Boolean)) return undefined;
  return { example: convertToProblem(reply.example, concept), exercise: convertToProblem(reply.exercise, concept) };
}

/** Whether `calculation` evaluates to `key`, and `steps` contain the key and no false line. */
function isDraftConsistent({ question, steps, calculation, key }: WarmUpDraft): boolean {
  const [calculatedValue, keyValue] = [evaluateArithmetic(calculation), evaluateArithmetic(key)];
  if (calculatedValue === undefined || keyValue === undefined || !areValuesClose(calculatedValue, keyValue))
    return false;

  // A `calculation` that equals `key` verbatim, or uses no value from `question`, verifies nothing.
  const questionValues = extractNumericValues(question);
  if (
    calculation.trim() === key.trim() ||
    !extractNumericValues(calculation).some((value) => questionValues.includes(value))
  )
    return false;

  const solution = steps.join("\n");
  const solutionValues = extractNumericValues(solution);
  return (
    checkWorking(solution, question).wrongLine === null &&
    extractNumericValues(key).every((value) => solutionValues.includes(value))
  );
}

/** Whether the model's answer matches `key` in a new conversation that contains only `question`. */
async function verifyKeyIndependently(model: ChainRunner, { question, key }: WarmUpDraft): Promise<boolean> {
  const reply = await model.runChain(VERIFICATION_CHAIN, question);
  return reply !== undefined && isAnswerCorrect({ question, key }, reply.answer);
}

function convertToProblem({ question, steps, key, hint }: WarmUpDraft, concept: ConceptId): Problem {
  const hints = hint.trim() === "" || revealsAnswer(hint, { question, key }) ? [] : [hint];
  return { question, key, solution: steps.join("\n"), hints, concepts: [concept], difficulty: WARM_UP_DIFFICULTY };
}
