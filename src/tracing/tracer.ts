import { Deserializer, Serializer } from "node:v8";
import { crc32 } from "node:zlib";
import type { Course } from "../course/course.ts";
import type { MisconceptionId } from "../course/ids.ts";
import { MAX_CLOCK_SKEW_MS } from "../shared/time.ts";
import { isUnclear, type PastAttempt } from "./attempt-log.ts";
import type { WeightedPrediction } from "./blend.ts";
import {
  allocateConceptRows,
  type ClassState,
  createClassState,
  getAttemptLog,
  getItemRow,
  getOrCreateStudentState,
  getStudentState,
  registerItem,
} from "./class-state.ts";
import { predictWrongProbability, updateCorrectnessModel } from "./correctness-model.ts";
import type { Evidence, IssuedForecast, Item } from "./evidence.ts";
import { computeForecast, type Forecast } from "./forecast.ts";
import { updateGapCounts, updateGapModel } from "./gap-model.ts";
import type { HeadsUp } from "./heads-up.ts";
import {
  DEFAULT_SELECTION,
  findSimilarAttempts,
  type HistorySelection,
  rankBySimilarity,
  selectHistory,
} from "./history-selection.ts";
import type { MisconceptionState } from "./misconception-state.ts";
import type { PredictionContext } from "./prediction-context.ts";
import { BUILT_IN_PRIORS, type Priors } from "./priors.ts";
import { getHeadsUpSubject, selectHeadsUp } from "./select-heads-up.ts";
import { computeNeighborFeatures, EMPTY_NEIGHBOR_FEATURES, type EmbeddingLookup } from "./similarity.ts";
import { listHeldTraps, loadMisconceptionStates, trackCandidates } from "./traps.ts";

/** Increment when the state layout or the update rules change. The checksum already covers changes to the priors. */
const FORMAT_VERSION = 11;
const MAX_RECENT_HEADS_UPS = 8;
const CHECKSUM_BYTES = 4;
const NO_ITEM: Item = { id: "", concepts: [], difficulty: null, rated: false };

/**
 * CRC-32 of `body`, seeded with `FORMAT_VERSION` and the priors, so that one comparison detects both a corrupt and an
 * outdated checkpoint.
 */
const computeChecksum = (body: Uint8Array): number =>
  crc32(body, crc32(JSON.stringify([FORMAT_VERSION, BUILT_IN_PRIORS])));

/**
 * Knowledge-tracing state of one class: a deterministic fold over its evidence, shared by the bot and the backtests.
 */
export class Tracer {
  private readonly course: Course;
  private readonly findVector: EmbeddingLookup;
  private state: ClassState;

  constructor(course: Course, findVector: EmbeddingLookup, priors: Priors = BUILT_IN_PRIORS) {
    this.course = course;
    this.findVector = findVector;
    this.state = createClassState(priors);
  }

  applyEvidence(evidence: Evidence): void {
    const student = getOrCreateStudentState(this.state, evidence.student);
    const attemptCount = getAttemptLog(this.state, student).length;
    switch (evidence.kind) {
      case "attempt":
        this.applyAttempt(evidence);
        break;
      case "diagnosis":
        this.applyDiagnosis(evidence);
        break;
      case "heads-up":
        student.lastHeadsUpPosition.set(evidence.concept, attemptCount);
        student.recentHeadsUps = [
          ...student.recentHeadsUps,
          { subject: getHeadsUpSubject(evidence), problemCount: student.problemCount, at: evidence.at },
        ].slice(-MAX_RECENT_HEADS_UPS);
        if (evidence.quoted !== null) student.quotedAttemptIds.add(evidence.quoted);
        break;
      case "warm-up-passed":
        student.lastWarmUpPosition.set(evidence.concept, attemptCount);
        break;
    }
  }

  /**
   * Does not mutate state. The language model's `opinion`, if given, is blended in before the missing concepts are
   * selected.
   */
  computeForecast(student: string, item: Item, opinion?: WeightedPrediction): Forecast {
    return computeForecast(this.createRetrievalContext(student, item), opinion);
  }

  /** A faster approximation of `pWrong` that skips retrieval, for ranking many problems. */
  estimateErrorProbability(student: string, item: Item): number {
    return predictWrongProbability(this.createPredictionContext(student, item));
  }

  /**
   * Returns the heads-up to show for `item`, or null. After showing it, apply "heads-up" evidence so that it is not
   * repeated.
   */
  findHeadsUp(student: string, item: Item, forecast: Forecast, now = 0): HeadsUp | null {
    const predictionContext = this.createPredictionContext(student, item);
    const findMostSimilarPosition = (positions: number[]) =>
      rankBySimilarity(predictionContext.log, positions, item, this.findVector)[0]?.position;
    return selectHeadsUp(predictionContext, forecast, findMostSimilarPosition, now);
  }

  /** Returns every misconception that `student` has shown, closed ones included. */
  getMisconceptionStates(student: string): Map<MisconceptionId, MisconceptionState> {
    return loadMisconceptionStates(this.createPredictionContext(student, NO_ITEM));
  }

  /** Lists the ids of the attempts by `student` that are relevant to `item`, most relevant first. */
  listRelevantAttemptIds(student: string, item: Item, selection: Partial<HistorySelection> = {}): number[] {
    const { log } = this.createPredictionContext(student, item);
    const positions = selectHistory(log, item, this.findVector, { ...DEFAULT_SELECTION, ...selection });
    return positions.map((position) => log.getAttemptId(position));
  }

  /** Oldest first. */
  listAttempts(student: string, now = Infinity): readonly PastAttempt[] {
    const attempts = getAttemptLog(this.state, getStudentState(this.state, student)).listAttempts();
    // An attempt dated after `now` by a wrong clock is treated as undated, so that its review is not postponed.
    for (const attempt of attempts) if (attempt.at !== null && attempt.at > now + MAX_CLOCK_SKEW_MS) attempt.at = null;
    return attempts;
  }

  /** Lists the attempts by `student` that had a forecast, oldest first. */
  listForecastAttempts(student: string): { attempt: PastAttempt; forecast: IssuedForecast }[] {
    const log = getAttemptLog(this.state, getStudentState(this.state, student));
    const entries = [];
    for (let position = 0; position < log.length; position++) {
      const forecast = log.getIssuedForecast(position);
      if (forecast) entries.push({ attempt: log.getAttempt(position), forecast });
    }
    return entries;
  }

  /**
   * Deletes the attempts and state of the students that satisfy `isRemoved`, and returns true if there were any. The
   * class-level weights still reflect their evidence, so the tracer then differs from a replay without them.
   */
  removeStudents(isRemoved: (student: string) => boolean): boolean {
    const students = [...this.state.students.keys().filter(isRemoved)];
    for (const student of students) this.state.students.delete(student);
    return students.length > 0;
  }

  /** Returns the class-level weights, from which the built-in priors are generated. */
  getLearnedWeights(): ClassState["weights"] {
    return this.state.weights;
  }

  serializeState(): Uint8Array {
    // With `v8.serialize`, the deserialized typed arrays would be views that retain the whole file buffer after they
    // are reallocated.
    const serializer = new Serializer();
    serializer.writeHeader();
    serializer.writeValue(this.state);
    const body = serializer.releaseBuffer();
    const header = Buffer.alloc(CHECKSUM_BYTES);
    header.writeUInt32LE(computeChecksum(body));
    return Buffer.concat([header, body]);
  }

  /** Returns undefined if `bytes` is corrupt or has another format version. The caller then replays the log. */
  static deserializeState(course: Course, bytes: Uint8Array, findVector: EmbeddingLookup): Tracer | undefined {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const body = buffer.subarray(CHECKSUM_BYTES);
    if (body.length === 0 || buffer.readUInt32LE() !== computeChecksum(body)) return undefined;
    const tracer = new Tracer(course, findVector);
    try {
      const deserializer = new Deserializer(body);
      deserializer.readHeader();
      tracer.state = deserializer.readValue();
    } catch {
      return undefined; // Serialized by a newer Node.js version.
    }
    return tracer;
  }

  private applyAttempt(attempt: Extract<Evidence, { kind: "attempt" }>): void {
    const { item } = attempt;
    const itemNumber = registerItem(this.state, item);
    const predictionContext = this.createRetrievalContext(attempt.student, item);
    allocateConceptRows(this.course, this.state, predictionContext.student, [...item.concepts, ...attempt.missing]);
    const residual = updateCorrectnessModel(predictionContext, attempt.correct, attempt.aided);
    const { student, log } = predictionContext;
    const candidates = attempt.correct ? [] : (attempt.candidates ?? []);
    trackCandidates(predictionContext, { missing: attempt.missing, errorType: attempt.errorType, candidates });
    const outcome = { ...attempt, candidates, heldTraps: listHeldTraps(predictionContext) };
    updateGapModel(predictionContext, outcome);
    updateGapCounts(predictionContext, outcome, 1);
    if (candidates.length > 0 || outcome.heldTraps.length > 0) student.trapPositions.push(log.length);
    student.problemCount += attempt.aided ? 0.5 : 1;
    log.appendAttempt(outcome, itemNumber, residual);
  }

  private applyDiagnosis({
    student,
    attempt,
    errorType,
    missing,
    candidates = [],
  }: Extract<Evidence, { kind: "diagnosis" }>): void {
    const log = getAttemptLog(this.state, getStudentState(this.state, student));
    const position = log.findPosition(attempt);
    if (position === undefined) return;
    const previousOutcome = log.getOutcome(position);
    if (previousOutcome.correct) return;
    const updatedOutcome = { ...previousOutcome, errorType, missing, candidates };
    const predictionContext = this.createPredictionContext(student, log.getItem(position));
    allocateConceptRows(this.course, this.state, predictionContext.student, missing);
    updateGapCounts(predictionContext, previousOutcome, -1);
    // Class weights are updated from an attempt's cause only once. The student's gap counts always use the latest
    // diagnosis.
    if (isUnclear(previousOutcome)) updateGapModel(predictionContext, updatedOutcome);
    updateGapCounts(predictionContext, updatedOutcome, 1);
    log.setOutcome(position, updatedOutcome);
    trackCandidates(predictionContext, updatedOutcome);
    const { trapPositions } = predictionContext.student;
    if (candidates.length > 0 && !trapPositions.includes(position))
      trapPositions.splice(trapPositions.findLastIndex((other) => other < position) + 1, 0, position);
  }

  private createPredictionContext(id: string, item: Item): PredictionContext {
    const { state } = this;
    const student = getStudentState(state, id);
    return {
      course: this.course,
      state,
      student,
      log: getAttemptLog(state, student),
      item,
      repeatPositions: [],
      similarAttempts: [],
      neighborFeatures: EMPTY_NEIGHBOR_FEATURES,
    };
  }

  private createRetrievalContext(student: string, item: Item): PredictionContext {
    const predictionContext = this.createPredictionContext(student, item);
    predictionContext.neighborFeatures = computeNeighborFeatures(this.state, item, this.findVector);
    predictionContext.repeatPositions = predictionContext.log.listPositionsByItem(getItemRow(this.state, item.id));
    if (this.findVector(item.id))
      predictionContext.similarAttempts = findSimilarAttempts(predictionContext.log, item, this.findVector);
    return predictionContext;
  }
}
