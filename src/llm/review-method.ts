// Judges a method, which the checker cannot: each line of a wrong method may be true.

import { z } from "zod";
import type { MisconceptionId } from "../course/ids.ts";
import type { Misconception } from "../course/misconceptions.ts";
import type { Problem } from "../course/problem.ts";
import { findReplyViolation } from "../marking/guard/reply-guard.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import {
  createMisconceptionField,
  formatMisconceptions,
  NUMBER_INSTRUCTION,
  UNTRUSTED_DATA_INSTRUCTION,
  wrapSections,
} from "./prompting.ts";

const SYSTEM_PROMPT = `You are a maths teacher, looking over the work that a student has written so far on one problem.
A program has checked the arithmetic. You judge the method alone: does this work lead to a right answer to this problem?
- sound: it is a valid method, or the start of one. It need not be the model solution's, nor the shortest.
- wrong-method: a step does not follow from the problem, applies a rule where it does not hold, or answers another question.
  In a proof, that includes checking examples, assuming the result, or covering only some cases.
- unsure: there is too little to tell. Choose this rather than guess.
Then write to the student, in the language that they write in, in at most three short sentences with at most one question.
If the method is wrong, say so, and ask a question that shows why. If it is sound, say so, and leave the next step to them.
Never give the final answer, a corrected line, or a calculation that gives either. ${NUMBER_INSTRUCTION}
${UNTRUSTED_DATA_INSTRUCTION}`;

export interface MethodReviewInput {
  problem: Pick<Problem, "question"> & Partial<Problem>;
  /** The student's lines, oldest first. */
  work: string;
  /** The final answer, if the student has given one. */
  answer?: string;
  /** The catalogue entries to choose among, from `retrieveMisconceptions`. */
  misconceptions?: readonly Misconception[];
}

/** A model's opinion, which is never a mark. */
export interface MethodReview {
  verdict: "sound" | "wrong-method" | "unsure";
  /** Null unless `verdict` is "wrong-method". */
  misconception: MisconceptionId | null;
  /** Null if the model's feedback does not pass the guard. */
  feedback: string | null;
}

export const METHOD_REVIEW_CHAIN: ChainDefinition<MethodReviewInput, MethodReview> = {
  name: "review-method",
  systemTemplate: SYSTEM_PROMPT,
  humanTemplate: "{attempt}",
  getVariables: ({ problem, work, answer, misconceptions = [] }) => ({
    attempt: wrapSections({
      problem: [problem.question, ...(problem.choices ?? [])].join("\n"),
      "model solution, which the student has not seen": problem.solution ?? problem.key,
      misconceptions: formatMisconceptions(misconceptions),
      "student's working": work,
      "student's final answer": answer,
    }),
  }),
  getSchema: ({ problem, work, answer = "", misconceptions = [] }) =>
    z
      .object({
        analysis: z.string().describe("What the student's method is, and where it leads, in three sentences at most."),
        verdict: z.enum(["sound", "wrong-method", "unsure"]),
        misconception: createMisconceptionField(misconceptions),
        feedback: z.string().trim().describe("Your reply to the student."),
      })
      .transform(({ verdict, misconception, feedback }) => ({
        verdict,
        misconception: (verdict === "wrong-method" && misconception?.id) || null,
        feedback: findReplyViolation(feedback, { problem, visibleText: `${work}\n${answer}` }) ? null : feedback,
      })),
};
