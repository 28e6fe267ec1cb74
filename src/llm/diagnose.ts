import { z } from "zod";
import type { Course } from "../course/course.ts";
import { ERROR_TYPES, type ErrorType, isGap } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import type { Misconception } from "../course/misconceptions.ts";
import type { Problem } from "../course/problem.ts";
import { listSkillConcepts } from "../course/skills.ts";
import { findReplyViolation } from "../marking/guard/reply-guard.ts";
import type { Mark, Submission } from "../marking/mark.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import {
  createConceptEnum,
  createMisconceptionField,
  findQuotedSpan,
  formatMisconceptions,
  UNTRUSTED_DATA_INSTRUCTION,
  wrapSections,
} from "./prompting.ts";

/** The cause of a wrong attempt. It has no verdict, which only the key determines. */
export interface ModelDiagnosis {
  errorType: ErrorType;
  /** The wrong step, as a substring of the student's working. */
  step: string | null;
  /** Empty unless the error is a gap. */
  missing: ConceptId[];
  misconception: MisconceptionId | null;

  /** Null if the model's feedback does not pass the guard. */
  feedback: string | null;
}

export interface DiagnosisInput {
  problem: Pick<Problem, "question"> & Partial<Problem>;
  submission: Submission;
  /** The checker's mark: wrong, or unchecked with a false line. */
  mark: Pick<Mark, "wrongLine" | "misconception" | "errorType">;
  /** The catalogue entries to choose among, from `retrieveMisconceptions`. */
  misconceptions?: readonly Misconception[];
}

const MAX_MISSING_CONCEPTS = 3;

const SYSTEM_PROMPT = `You are a maths teacher. A student's attempt has been marked wrong, and that mark is final.
Find the first place where it goes wrong, and choose the type of error:
- wrong-concept: they used a method, rule or formula that does not apply, or misunderstand it.
- missing-concept: they did not know what was needed, so could not start or go on.
- calculation: the method is right, but some arithmetic or algebra slipped.
- incomplete: the work is right so far, but stops before what was asked.
- careless: they miscopied a number, sign or unit.
- misread: they solved a different problem from the one that was set.
- unclear: what they wrote does not show the cause. Choose this rather than guess.
Only the first two types have missing concepts. Name a listed misconception only if it would produce this very work.
The student will try again, so your feedback must not state the right answer, or a sum that gives it.
${UNTRUSTED_DATA_INSTRUCTION}`;

function formatDiagnosisInput(
  course: Course,
  { problem, submission: { answer, work, note }, mark, misconceptions = [] }: DiagnosisInput,
): string {
  const findings = [
    mark.wrongLine && `Line ${mark.wrongLine} of the working is the first that is false.`,
    mark.misconception &&
      `The answer matches a known misconception: ${course.getMisconceptionName(mark.misconception)}.`,
    mark.errorType && `A rule-based guess at the type of error: ${mark.errorType}.`,
  ];
  return wrapSections({
    problem: problem.question,
    choices: problem.choices?.join("\n"),
    "concepts needed": course.getNames(problem.concepts ?? []).join("\n"),
    key: problem.key,
    "model solution": problem.solution,
    "checker's findings": findings.filter(Boolean).join("\n"),
    misconceptions: formatMisconceptions(misconceptions),
    "student's working": work,
    "student's answer": answer || "(none)",
    "student's note on being stuck": note,
  });
}

export const defineDiagnosisChain = (course: Course): ChainDefinition<DiagnosisInput, ModelDiagnosis> => ({
  name: "diagnose",
  systemTemplate: SYSTEM_PROMPT,
  humanTemplate: "{attempt}",
  getVariables: (input) => ({ attempt: formatDiagnosisInput(course, input) }),
  getSchema({ problem, submission: { answer, work = "" }, misconceptions = [] }) {
    const conceptEnum = createConceptEnum(course, problem.concepts ?? []);
    return z
      .object({
        analysis: z
          .string()
          .describe("What the student did and where it first goes wrong, in three sentences at most."),
        errorType: z.enum(ERROR_TYPES),
        step: z.string().nullable().describe("The first wrong step, copied exactly from the working. Null if none."),
        misconception: createMisconceptionField(misconceptions),
        missing: conceptEnum.schema.describe(
          `Up to ${MAX_MISSING_CONCEPTS} concepts that the student lacks. Empty for a slip.`,
        ),
        feedback: z
          .string()
          .describe("Two kind, plain sentences to the student, in their language: what went wrong and what to try."),
      })
      .transform((reply) => {
        const misconception = isGap(reply.errorType) ? reply.misconception : undefined;
        const concepts = misconception
          ? listSkillConcepts([misconception.skill])
          : conceptEnum.resolveIds(reply.missing);
        const missing = isGap(reply.errorType) ? concepts.slice(0, MAX_MISSING_CONCEPTS) : [];
        const feedback = reply.feedback.trim();
        return {
          // A gap with no known concept cannot be assigned a warm-up, so it is reported as "unclear".
          errorType: isGap(reply.errorType) && missing.length === 0 ? "unclear" : reply.errorType,
          step: findQuotedSpan(work, reply.step ?? ""),
          missing,
          misconception: misconception?.id ?? null,
          feedback: findReplyViolation(feedback, { problem, visibleText: `${work}\n${answer}` }) ? null : feedback,
        };
      });
  },
});

/**
 * Returns the fields of `diagnosis` that replace the checker's. The checker's cause is retained if the attempt is
 * unmarked (no key) or the model's `errorType` is "unclear".
 */
export function selectDiagnosisFields(
  { step, feedback, ...cause }: ModelDiagnosis,
  checked: { isMarked: boolean; feedback: string | null },
) {
  const hasCause = checked.isMarked && cause.errorType !== "unclear";
  return { ...(hasCause && cause), step, feedback: feedback ?? checked.feedback };
}
