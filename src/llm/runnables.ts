// The chains as named runnables on a caller's chat model, without the bot's timeout, retries and token meter.
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type Runnable, RunnableLambda } from "@langchain/core/runnables";
import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import type { Problem } from "../course/problem.ts";
import { type ModelKey, verifyModelSolutions } from "../marking/model-key.ts";
import { DEFAULT_CAPABILITIES, type ReplyFormat } from "./capabilities.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import { createChain } from "./create-chain.ts";
import { defineDiagnosisChain } from "./diagnose.ts";
import { generateWarmUpWithModel } from "./generate-warm-up.ts";
import type { ChainRunner } from "./model.ts";
import { definePredictionChain } from "./predict.ts";
import { METHOD_REVIEW_CHAIN } from "./review-method.ts";
import { SOLVING_CHAIN, solveWithModel } from "./solve.ts";
import { defineTaggingChain } from "./tag.ts";
import { TRANSCRIPTION_CHAIN } from "./transcribe.ts";
import { PROBLEM_TRANSCRIPTION_CHAIN } from "./transcribe-problem.ts";
import { WORKSHEET_CHAIN } from "./transcribe-worksheet.ts";

export interface ChainOptions {
  /**
   * The default, "text", states the schema only in the prompt, so it suits any chat model. The other values also send
   * OpenAI's `response_format`.
   */
  format?: ReplyFormat;
}

const bindChain = <Input, Output>(
  definition: ChainDefinition<Input, Output>,
  chat: BaseChatModel,
  { format = "text" }: ChainOptions = {},
) => createChain(definition, chat, { ...DEFAULT_CAPABILITIES, format });

/** Returns a runnable for `runChains`, whose calls are child runs that inherit its callbacks and signal. */
const composeChains = <Input, Output>(
  runName: string,
  chat: BaseChatModel,
  options: ChainOptions | undefined,
  runChains: (runner: ChainRunner, input: Input) => Promise<Output>,
): Runnable<Input, Output> =>
  RunnableLambda.from<Input, Output>((input, config) =>
    runChains({ runChain: (definition, value) => bindChain(definition, chat, options).invoke(value, config) }, input),
  ).withConfig({ runName });

/** Names the concepts of a question, and estimates its difficulty. */
export const createTaggingChain = (course: Course, chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(defineTaggingChain(course), chat, options);

/** Finds the cause of a wrong attempt. */
export const createDiagnosisChain = (course: Course, chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(defineDiagnosisChain(course), chat, options);

/** Forecasts a student's result and gaps from their history, by the ConceptKT paper's method. */
export const createPredictionChain = (course: Course, chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(definePredictionChain(course), chat, options);

/** Judges whether a student's method is sound. */
export const createMethodReviewChain = (chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(METHOD_REVIEW_CHAIN, chat, options);

/** Solves a problem once, without verification. */
export const createSolvingChain = (chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(SOLVING_CHAIN, chat, options);

/** Solves a problem twice. The output is undefined unless the solutions agree and the maths engine confirms each. */
export const createVerifiedSolvingChain = (chat: BaseChatModel, options?: ChainOptions) =>
  composeChains<Pick<Problem, "question" | "choices">, ModelKey | undefined>(
    "solve-verified",
    chat,
    options,
    async (runner, problem) => verifyModelSolutions(problem, (await solveWithModel(runner, problem)) ?? []),
  );

/** Writes a worked example and an exercise. The output is undefined unless both keys are verified. */
export const createWarmUpChain = (course: Course, chat: BaseChatModel, options?: ChainOptions) =>
  composeChains("warm-up", chat, options, (runner, { concept, question }: { concept: ConceptId; question: string }) =>
    generateWarmUpWithModel(course, runner, concept, question),
  );

/** Transcribes a photo of working. */
export const createWorkTranscriptionChain = (chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(TRANSCRIPTION_CHAIN, chat, options);

/** Transcribes a photo of a problem, with its diagram in words. */
export const createProblemTranscriptionChain = (chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(PROBLEM_TRANSCRIPTION_CHAIN, chat, options);

/** Transcribes a scanned page of a worksheet. */
export const createWorksheetTranscriptionChain = (chat: BaseChatModel, options?: ChainOptions) =>
  bindChain(WORKSHEET_CHAIN, chat, options);
