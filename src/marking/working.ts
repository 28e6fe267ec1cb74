import { WorkingChecker } from "./steps/checker.ts";
import type { ArithmeticEquality, StepError, StepStatus } from "./steps/step-result.ts";
import { isStepError, STEP_ERROR_DESCRIPTIONS } from "./steps/step-result.ts";

export interface CheckedLine {
  text: string;
  status: StepStatus;
  /** Why the line is false. */
  reason?: StepError;
}

export interface CheckedWorking {
  lines: CheckedLine[];
  /** The number of the first false line, counting every line from 1. */
  wrongLine: number | null;
  /** The equalities with no variables, in order. */
  sums: ArithmeticEquality[];
}

export interface WorkingOptions {
  /** The solution continues elsewhere, so a root that is omitted or not yet rejected is no error. */
  readonly isPartial?: boolean;
}

/** Twice what a Discord form can hold. Lines past this length are kept, but not checked. */
export const MAX_WORK_LENGTH = 8000;
const MAX_LINE_LENGTH = 2000;

function checkLines(work: string, checker: WorkingChecker, isPartial: boolean): CheckedWorking {
  let length = 0;
  const lines = work.split(/\r\n?|\n/).map((text): CheckedLine => {
    length += text.length + 1;
    const result = checker.checkLine(length <= MAX_WORK_LENGTH && text.length <= MAX_LINE_LENGTH ? text : "");
    return isStepError(result) ? { text, status: "false", reason: result } : { text, status: result };
  });
  const isComplete = !isPartial && length <= MAX_WORK_LENGTH && lines.every(({ status }) => status !== "false");
  const rootError = isComplete ? checker.findRootError() : undefined;
  if (rootError) Object.assign(lines[rootError.lineIndex] ?? {}, { status: "false", reason: rootError.reason });
  const wrongLine = lines.findIndex(({ status }) => status === "false") + 1 || null;
  return { lines, wrongLine, sums: checker.sums };
}

/** Checks each line of `work`. A line is `false` only if no plausible reading of it is true. */
export function checkWorking(work: string, question = "", { isPartial = false }: WorkingOptions = {}): CheckedWorking {
  const checked = checkLines(work, new WorkingChecker(question, isPartial), isPartial);
  const { wrongLine } = checked;
  if (isPartial || wrongLine === null || wrongLine === checked.lines.length) return checked;
  // In finished working, "3x = 15/3" is shorthand only if the next checked line completes the step, as "x = 5" does.
  const lenient = checkLines(work, new WorkingChecker(question, true), isPartial);
  const nextChecked = lenient.lines.slice(wrongLine - 1).find(({ status }) => status !== "unchecked");
  return nextChecked?.status === "valid" ? lenient : checked;
}

/** Returns why the first false line is false, in words for the student, or null if no line is. */
export function describeWrongLine({ lines }: CheckedWorking): string | null {
  const reason = lines.find(({ status }) => status === "false")?.reason;
  return reason ? STEP_ERROR_DESCRIPTIONS[reason] : null;
}
