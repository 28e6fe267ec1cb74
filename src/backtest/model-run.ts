import pLimit from "p-limit";
import type { Course } from "../course/course.ts";
import type { ModelFailure } from "../llm/failure.ts";
import type { Model } from "../llm/model.ts";
import {
  definePredictionChain,
  type PredictionRequest,
  type PredictionVariant,
  predictWithModel,
} from "../llm/predict.ts";
import { tagWithModel } from "../llm/tag.ts";
import { UserError } from "../shared/user-error.ts";
import type { Prediction } from "../tracing/blend.ts";
import type { HistorySelection } from "../tracing/history-selection.ts";
import { convertTrialToPastAttempt, createTrials, type Experiment, replayExperiment, type Trial } from "./replay.ts";
import type { ReplyCache } from "./reply-cache.ts";

export interface ModelRunUsage {
  total: number;
  asked: number;
  cached: number;
  failed: number;
  tokens: number;
}

export interface ModelRun {
  model: Model;
  cache: ReplyCache;
  /** Called after each reply or failure. */
  onProgress(usage: ModelRunUsage): void;
  /** Returns the most recent model failure, if any. */
  getLastFailure(): ModelFailure | undefined;
}

/** One model call. `request` is the cache key of its reply. A reply is written to the cache file, so it holds concept names. */
interface ModelCall<Reply> {
  request: unknown;
  fetchReply(model: Model): Promise<Reply | undefined>;
}

/**
 * Returns a reply for each of `inputs`, or undefined where the call failed. Throws `UserError` if every call failed, or
 * if any failed and the model is down.
 */
async function fetchReplies<Input, Reply>(
  run: ModelRun,
  inputs: Input[],
  createCall: (input: Input) => ModelCall<Reply>,
) {
  const usage: ModelRunUsage = { total: inputs.length, asked: 0, cached: 0, failed: 0, tokens: 0 };
  const model = run.model.addTokenListener((tokens) => {
    usage.tokens += tokens;
  });
  const replies = await pLimit(model.concurrency).map(inputs, async (input) => {
    const { request, fetchReply } = createCall(input);
    const { reply, cached } = await run.cache.getOrFetch(request, () => fetchReply(model));
    if (cached) usage.cached++;
    else if (reply) usage.asked++;
    else usage.failed++;
    run.onProgress(usage);
    return reply;
  });

  const answeredCount = usage.asked + usage.cached;
  if (usage.failed > 0 && (answeredCount === 0 || !model.isUp())) {
    throw new UserError(
      `The model answered ${answeredCount} of ${usage.total}. ${run.getLastFailure()?.message ?? ""}\n` +
        "Its answers are saved: run the same command again to go on from there.",
    );
  }
  return replies;
}

const mapPredictionConcepts = (prediction: Prediction, convertConcept: (concept: string) => string): Prediction => ({
  ...prediction,
  missing: prediction.missing.map(convertConcept),
  gaps: Object.fromEntries(Object.entries(prediction.gaps).map(([concept, pGap]) => [convertConcept(concept), pGap])),
});

/**
 * Applies the ConceptKT paper's method to each test record. Histories are selected first, sequentially, so that the
 * model calls can run in any order.
 */
export async function predictTestRecords(
  run: ModelRun,
  experiment: Experiment,
  selection: HistorySelection,
  variant: PredictionVariant,
) {
  const { course } = experiment;
  const pastAttempts = [...experiment.history, ...experiment.test].map(convertTrialToPastAttempt);
  const selections = replayExperiment(experiment, (tracer, student, item, index) => ({
    question: experiment.test[index]?.record.question ?? "",
    ownConcepts: item.concepts.filter((concept) => !course.findConcept(concept)),
    attempts: tracer.listRelevantAttemptIds(student, item, selection),
  }));
  const chain = definePredictionChain(course);
  const replies = await fetchReplies(run, selections, ({ question, ownConcepts, attempts }) => {
    const request: PredictionRequest = {
      question,
      ownConcepts,
      variant,
      history: attempts.flatMap((id) => pastAttempts[id] ?? []),
    };
    return {
      request: [chain.systemTemplate, chain.getVariables(request)],
      async fetchReply(model) {
        const prediction = await predictWithModel(course, model, request);
        return prediction && mapPredictionConcepts(prediction, (id) => course.getName(id));
      },
    };
  });
  return replies.map((reply) => reply && mapPredictionConcepts(reply, (name) => course.resolveConceptId(name)));
}

/** Fills in missing `concepts` and `difficulty` with the model's tags, as the bot does when a model is configured. */
export async function tagTrials(course: Course, run: ModelRun, trials: readonly Trial[]): Promise<Trial[]> {
  const records = trials.map(({ record }) => record);
  const untaggedRecords = records.filter(({ concepts, difficulty }) => !concepts || difficulty === undefined);
  const questions = [...new Set(untaggedRecords.flatMap(({ question }) => question ?? []))];
  const replies = await fetchReplies(run, questions, (question) => ({
    request: { tag: question },
    async fetchReply(model) {
      const tags = await tagWithModel(course, model, question);
      return tags && { ...tags, concepts: course.getNames(tags.concepts) };
    },
  }));
  const tags = replies.map(
    (reply) => reply && { ...reply, concepts: reply.concepts.map((name) => course.resolveConceptId(name)) },
  );
  const tagsByQuestion = new Map(questions.map((question, i) => [question, tags[i]]));
  return createTrials(
    course,
    records.map((record) => ({ ...tagsByQuestion.get(record.question ?? ""), ...record })),
  );
}
