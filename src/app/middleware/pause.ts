import { createHash } from "node:crypto";
import type { ClassContext } from "../class-context.ts";

/**
 * A pause is stored under this hash instead of `studentId`, so that erasure leaves no id and does not lift the pause.
 */
export const computePauseFingerprint = (classContext: ClassContext, studentId: string) =>
  createHash("sha256").update(`${classContext.id} ${studentId}`).digest("base64url").slice(0, 16);

export function isPaused(classContext: ClassContext, studentId: string): boolean {
  const { paused } = classContext.settings;
  return paused.length > 0 && paused.includes(computePauseFingerprint(classContext, studentId));
}

export const PAUSED_MESSAGE =
  "A teacher has paused your use of the tutor. Please talk to them. /privacy and /help still work.";
