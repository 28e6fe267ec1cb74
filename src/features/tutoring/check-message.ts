import { defineComputation } from "../../app/computation.ts";
import type { Course } from "../../course/course.ts";
import type { NewProblem } from "../../db/problems.ts";
import { classifyLines } from "./classify-lines.ts";
import { explainPrimaryLine } from "./explain-line.ts";
import type { LineCheckResult } from "./queries.ts";

interface ThreadMessage {
  problem: NewProblem;
  previousResults: LineCheckResult[];
  text: string;
}

/** Classifies each line of `text`, and explains the error in the line that gets the reply. */
export function checkMessage({ problem, previousResults, text }: ThreadMessage, course: Course): LineCheckResult[] {
  return explainPrimaryLine(course, problem, previousResults, classifyLines(problem, previousResults, text));
}

export const CHECK_MESSAGE_COMPUTATION = defineComputation(import.meta.url, checkMessage);
