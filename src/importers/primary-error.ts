import { isGap } from "../course/error-types.ts";
import type { RecordedError, WorkRecord } from "./record.ts";

/**
 * Returns the first gap in `errors`. With none, returns `errors[0]`, as a "wrong-concept" gap if `missing` is not
 * empty.
 */
export function findPrimaryError({ errors = [], missing = [] }: WorkRecord): RecordedError | undefined {
  const gap = errors.find(({ type }) => isGap(type));
  return gap ?? (missing.length > 0 ? { ...errors[0], type: "wrong-concept" } : errors[0]);
}
