import type { Kysely } from "kysely";
import { Migrator } from "kysely/migration";
import { practice } from "./migrations/001-practice.ts";
import { threads } from "./migrations/002-threads.ts";
import { reports } from "./migrations/003-reports.ts";
import { assignments } from "./migrations/004-assignments.ts";
import { ownProblems } from "./migrations/005-own-problems.ts";
import { erasures } from "./migrations/006-erasures.ts";
import { unanswered } from "./migrations/007-unanswered.ts";
import { replaceNamesWithIds } from "./migrations/008-stable-ids.ts";
import { addErasureGenerations } from "./migrations/009-erasure-generations.ts";
import { disclosures } from "./migrations/010-disclosures.ts";
import { addCandidates } from "./migrations/011-candidates.ts";
import { addImports } from "./migrations/012-imports.ts";
import { addNoticesAndSchedules } from "./migrations/013-notices.ts";
import { addCurricula } from "./migrations/014-curricula.ts";
import { addPictures } from "./migrations/015-pictures.ts";
import { addQuizzes } from "./migrations/016-quizzes.ts";
import { addLoggedForecasts } from "./migrations/017-logged-forecasts.ts";
import { addPhotoDrafts } from "./migrations/018-photo-drafts.ts";
import { indexLogByStudent } from "./migrations/019-log-by-student.ts";
import type { DatabaseEngine, MigrationFunction } from "./migrations/columns.ts";
import type { Db } from "./tables.ts";

/** In application order. Never edit a released migration: add a new one. */
const MIGRATIONS: Record<string, MigrationFunction> = {
  "001-practice": practice,
  "002-threads": threads,
  "003-reports": reports,
  "004-assignments": assignments,
  "005-own-problems": ownProblems,
  "006-erasures": erasures,
  "007-unanswered": unanswered,
  "008-stable-ids": replaceNamesWithIds,
  "009-erasure-generations": addErasureGenerations,
  "010-disclosures": disclosures,
  "011-candidates": addCandidates,
  "012-imports": addImports,
  "013-notices": addNoticesAndSchedules,
  "014-curricula": addCurricula,
  "015-pictures": addPictures,
  "016-quizzes": addQuizzes,
  "017-logged-forecasts": addLoggedForecasts,
  "018-photo-drafts": addPhotoDrafts,
  "019-log-by-student": indexLogByStudent,
};

export const MIGRATION_NAMES = Object.keys(MIGRATIONS);

/** Atomically applies the pending migrations among the first `count`. Concurrent processes are serialized. */
export async function applyMigrations(db: Db, engine: DatabaseEngine, count = MIGRATION_NAMES.length): Promise<void> {
  const migrations = Object.entries(MIGRATIONS)
    .slice(0, count)
    .map(([name, up]) => [name, { up: (db: Kysely<unknown>) => up(db, engine) }]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest();
  if (error) throw error;
}
