import { createHash } from "node:crypto";
import type { Course } from "../../course/course.ts";
import type { ConceptId } from "../../course/ids.ts";
import { UserError } from "../../shared/user-error.ts";

/**
 * Hashes the `id` of a student, group, concept or problem to 10 characters, because it may not fit in an action id.
 */
export const computeReportKey = (id: string): string =>
  createHash("sha256").update(id).digest("base64url").slice(0, 10);

export const createReportNotFoundError = () =>
  new UserError("That is not in your reports, or no longer. /report class shows what is there now.");

/**
 * Searches only `candidates`, which the teacher may currently see, so a stale or foreign `key` grants no access. Throws
 * if none matches.
 */
export function requireByReportKey<T>(candidates: Iterable<T>, getId: (candidate: T) => string, key: string): T {
  for (const candidate of candidates) if (computeReportKey(getId(candidate)) === key) return candidate;
  throw createReportNotFoundError();
}

/** True if `key` is the hash of `id` or, as in components posted before the course had ids, the hash of `name`. */
export const matchesReportKey = (key: string, id: string, name: string): boolean =>
  [id, name].some((text) => computeReportKey(text) === key);

/** The counterpart of `requireByReportKey` for candidates that are identified by a concept. */
export function requireByConceptKey<T>(
  course: Course,
  candidates: Iterable<T>,
  getConcept: (candidate: T) => ConceptId,
  key: string,
): T {
  for (const candidate of candidates) {
    const concept = getConcept(candidate);
    if (matchesReportKey(key, concept, course.getName(concept))) return candidate;
  }
  throw createReportNotFoundError();
}
