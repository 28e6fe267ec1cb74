// Compares the rows of a file with the attempts of earlier imports.

import type { ImportedRow } from "../../../db/imported-rows.ts";
import type { Db } from "../../../db/tables.ts";
import { listImportedAttempts } from "./import-queries.ts";

type EarlierAttempt = Awaited<ReturnType<typeof listImportedAttempts>>[number];

interface StudentHistory {
  byOrigin: Map<string, EarlierAttempt>;
  /** Keyed by `computeOccasionKey`. */
  byOccasion: Map<string, EarlierAttempt[]>;
}

/** A staged row that differs from the earlier attempt of the same student, problem and time. */
export interface RowConflict {
  stagedId: number;
  attemptId: number;
}

const computeOccasionKey = (item: string, at: number | null) => `${at} ${item}`;

/** A row that was added although it repeats an earlier one has its import's id after the four parts of its origin. */
const getContentOrigin = (origin: string) => origin.split(":", 4).join(":");

export class RowMatcher {
  readonly #histories = new Map<string, StudentHistory>();
  readonly #matchedAttemptIds = new Set<number>();
  readonly #candidates: { stagedId: number; earlierAttempts: EarlierAttempt[] }[] = [];

  /** Loads the earlier attempts of the students in `rows`. `links` maps an imported id to a member's. */
  async loadHistories(db: Db, classId: string, rows: ImportedRow[], links: ReadonlyMap<string, string>): Promise<void> {
    for (const { studentId: importedId } of rows) {
      if (this.#histories.has(importedId)) continue;
      const attempts = await listImportedAttempts(
        db,
        { classId, studentId: links.get(importedId) ?? importedId },
        importedId,
      );
      this.#histories.set(importedId, {
        byOrigin: new Map(attempts.map((attempt) => [getContentOrigin(attempt.origin), attempt])),
        byOccasion: Map.groupBy(attempts, ({ item, at }) => computeOccasionKey(item, at)),
      });
    }
  }

  /** Returns the earlier attempt that `row` repeats. An origin omits the key, so a corrected key is compared here. */
  findDuplicate({ studentId, origin, problem }: ImportedRow): EarlierAttempt | undefined {
    const attempt = this.#histories.get(studentId)?.byOrigin.get(origin);
    const hasNewKey = problem.key !== undefined && !problem.keySource && problem.key !== attempt?.key;
    return hasNewKey ? undefined : attempt;
  }

  recordStagedRow(row: ImportedRow, stagedId: number): void {
    const history = this.#histories.get(row.studentId);
    const duplicate = this.findDuplicate(row);
    const sameOriginAttempt = history?.byOrigin.get(row.origin);
    const earlierAttempts = sameOriginAttempt
      ? [sameOriginAttempt]
      : history?.byOccasion.get(computeOccasionKey(row.problem.item, row.at));
    if (duplicate) this.#matchedAttemptIds.add(duplicate.id);
    else if (earlierAttempts) this.#candidates.push({ stagedId, earlierAttempts });
  }

  /** Call after the last row. Pairs each differing row with the latest earlier attempt that no other row matches. */
  listConflicts(): RowConflict[] {
    return this.#candidates.flatMap(({ stagedId, earlierAttempts }) => {
      const attempt = earlierAttempts.findLast(({ id }) => !this.#matchedAttemptIds.has(id));
      if (!attempt) return [];
      this.#matchedAttemptIds.add(attempt.id);
      return { stagedId, attemptId: attempt.id };
    });
  }
}
