import { isGap, isSlip } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import type { Candidate } from "../course/problem.ts";
import type { ErrorCause, IssuedForecast, Item } from "./evidence.ts";
import { allocateRow, type GrowableFloat64Array, readCell } from "./growable-array.ts";

export interface Outcome extends ErrorCause {
  correct: boolean;
  aided: boolean;
  candidates: readonly Candidate[];
  /** The misconceptions that the student had shown by then, and that were traps in the problem. */
  heldTraps: readonly MisconceptionId[];
}

export interface PastAttempt extends Outcome {
  attempt: number;
  item: Item;
  at: number | null;
}

/** The interned items and outcomes of a class: each is stored once, and attempts refer to it by index. */
export interface AttemptCatalog {
  items: Item[];
  /** Parallel to `items`, as is `conceptMasks`. Both let a long log be searched without string comparisons. */
  itemRows: number[];
  conceptMasks: number[];
  outcomes: Outcome[];
  outcomeIndexByKey: Map<string, number>;
  forecastDetails: Omit<IssuedForecast, "pWrong">[];
  forecastIndexByKey: Map<string, number>;
}

const COLUMN = { attempt: 0, at: 1, item: 2, outcome: 3, residual: 4, issuedPWrong: 5, forecastDetails: 6 };
const ROW_WIDTH = 7;
const NO_FORECAST_INDEX = -1;
/** Number of most recent attempts that a search scans, which bounds its cost. */
const MAX_SEARCH_DEPTH = 3000;

/** An aided correct answer is not evidence of mastery. */
export const isAidedSuccess = (outcome: Outcome): boolean => outcome.correct && outcome.aided;

export const isUnclear = (outcome: Outcome): boolean =>
  !outcome.correct && !isGap(outcome.errorType) && !isSlip(outcome.errorType);

/**
 * Returns the concepts in which `outcome` shows a gap. If `outcome.missing` is empty, the gap is attributed to
 * `item.concepts[0]`.
 */
export function getGapConcepts(item: Item, outcome: Outcome): readonly ConceptId[] {
  if (outcome.correct || !isGap(outcome.errorType)) return [];
  return outcome.missing.length > 0 ? outcome.missing : item.concepts.slice(0, 1);
}

/** Hashes each of `concepts` to one of 30 bits. Items that share a concept share a bit; most other pairs do not. */
export function computeConceptMask(concepts: readonly ConceptId[]): number {
  let mask = 0;
  for (const concept of concepts) {
    let hash = 0;
    for (let i = 0; i < concept.length; i++) hash = (hash * 31 + concept.charCodeAt(i)) % 1_000_003;
    mask |= 1 << (hash % 30);
  }
  return mask;
}

/** A view of one student's attempts, indexed by position, oldest first. */
export class AttemptLog {
  private readonly buffer: GrowableFloat64Array;
  private readonly catalog: AttemptCatalog;

  constructor(buffer: GrowableFloat64Array, catalog: AttemptCatalog) {
    this.buffer = buffer;
    this.catalog = catalog;
  }

  get length(): number {
    return (this.buffer.usedLength / ROW_WIDTH) | 0;
  }

  /** The position of the oldest attempt within `MAX_SEARCH_DEPTH`. */
  get minSearchPosition(): number {
    return Math.max(0, this.length - MAX_SEARCH_DEPTH);
  }

  getAttemptId(position: number): number {
    return readCell(this.buffer, position * ROW_WIDTH + COLUMN.attempt);
  }

  getItem(position: number): Item {
    return getCatalogEntry(this.catalog.items, this.getItemIndex(position));
  }

  getOutcome(position: number): Outcome {
    return getCatalogEntry(this.catalog.outcomes, readCell(this.buffer, position * ROW_WIDTH + COLUMN.outcome));
  }

  /** Returns the outcome (1 if wrong) minus the forecast `pWrong`, from -1 to 1. Returns 0 if `position` < 0. */
  getResidual(position: number): number {
    return position < 0 ? 0 : readCell(this.buffer, position * ROW_WIDTH + COLUMN.residual);
  }

  findPosition(attemptId: number): number | undefined {
    for (let position = this.length - 1; position >= 0; position--) {
      if (this.getAttemptId(position) === attemptId) return position;
    }
    return undefined;
  }

  /** Returns the positions of the attempts on the item at `itemRow`, newest first. */
  listPositionsByItem(itemRow: number): number[] {
    const { itemRows } = this.catalog;
    const { minSearchPosition } = this;
    const positions: number[] = [];
    for (let position = this.length - 1; position >= minSearchPosition; position--) {
      if (itemRows[this.getItemIndex(position)] === itemRow) positions.push(position);
    }
    return positions;
  }

  /** Returns the positions of the attempts whose item has any of `concepts`, newest first. */
  listPositionsByConcepts(concepts: readonly ConceptId[]): number[] {
    const { conceptMasks } = this.catalog;
    const mask = computeConceptMask(concepts);
    const { minSearchPosition } = this;
    const positions: number[] = [];
    for (let position = this.length - 1; position >= minSearchPosition; position--) {
      if (((conceptMasks[this.getItemIndex(position)] ?? 0) & mask) === 0) continue;
      if (this.getItem(position).concepts.some((concept) => concepts.includes(concept))) positions.push(position);
    }
    return positions;
  }

  getAttempt(position: number): PastAttempt {
    const { correct, aided, errorType, missing, candidates, heldTraps } = this.getOutcome(position);
    const timestamp = readCell(this.buffer, position * ROW_WIDTH + COLUMN.at);
    const at = Number.isNaN(timestamp) ? null : timestamp;
    return {
      attempt: this.getAttemptId(position),
      item: this.getItem(position),
      at,
      correct,
      aided,
      errorType,
      missing,
      candidates,
      heldTraps,
    };
  }

  getIssuedForecast(position: number): IssuedForecast | undefined {
    const index = readCell(this.buffer, position * ROW_WIDTH + COLUMN.forecastDetails);
    if (index === NO_FORECAST_INDEX) return undefined;
    const { traps, headsUpConcept, warmedUp } = getCatalogEntry(this.catalog.forecastDetails, index);
    return {
      pWrong: readCell(this.buffer, position * ROW_WIDTH + COLUMN.issuedPWrong),
      traps,
      headsUpConcept,
      warmedUp,
    };
  }

  listAttempts(): PastAttempt[] {
    const attempts: PastAttempt[] = [];
    for (let position = 0; position < this.length; position++) attempts.push(this.getAttempt(position));
    return attempts;
  }

  appendAttempt(
    attempt: Omit<PastAttempt, "item"> & { forecast?: IssuedForecast },
    itemIndex: number,
    residual: number,
  ): void {
    const row = allocateRow(this.buffer, ROW_WIDTH);
    const { values } = this.buffer;
    values[row + COLUMN.attempt] = attempt.attempt;
    values[row + COLUMN.at] = attempt.at ?? Number.NaN;
    values[row + COLUMN.item] = itemIndex;
    values[row + COLUMN.residual] = residual;
    values[row + COLUMN.issuedPWrong] = attempt.forecast?.pWrong ?? 0;
    values[row + COLUMN.forecastDetails] = attempt.forecast ? this.internForecast(attempt.forecast) : NO_FORECAST_INDEX;
    this.setOutcome(row / ROW_WIDTH, attempt);
  }

  private internForecast({ traps = [], headsUpConcept, warmedUp }: IssuedForecast): number {
    const { forecastDetails, forecastIndexByKey } = this.catalog;
    return forecastIndexByKey.getOrInsertComputed(
      JSON.stringify([traps, headsUpConcept, warmedUp]),
      () => forecastDetails.push({ traps, headsUpConcept, warmedUp }) - 1,
    );
  }

  setOutcome(position: number, { correct, aided, errorType, missing, candidates, heldTraps }: Outcome): void {
    const { outcomes, outcomeIndexByKey } = this.catalog;
    const key = JSON.stringify([correct, aided, errorType, missing, candidates, heldTraps]);
    let outcomeIndex = outcomeIndexByKey.get(key);
    if (outcomeIndex === undefined) {
      outcomeIndex = outcomes.push({ correct, aided, errorType, missing: [...missing], candidates, heldTraps }) - 1;
      outcomeIndexByKey.set(key, outcomeIndex);
    }
    this.buffer.values[position * ROW_WIDTH + COLUMN.outcome] = outcomeIndex;
  }

  /** Returns the index in `catalog.items` of the item attempted at `position`. */
  getItemIndex(position: number): number {
    return readCell(this.buffer, position * ROW_WIDTH + COLUMN.item) | 0;
  }
}

function getCatalogEntry<T>(list: readonly T[], index: number): T {
  const entry = list[index];
  if (entry === undefined) throw new Error(`getCatalogEntry: index ${index} from the attempt log is out of range.`);
  return entry;
}
