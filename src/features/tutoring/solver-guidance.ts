// Hints and explanations that follow the student's own working, on a problem that the solver can solve.

import { revealsAnswer } from "../../marking/reveals.ts";
import { findConsistentSolution, listStepHints } from "../../marking/solver-key.ts";
import { STEP_ERROR_DESCRIPTIONS } from "../../marking/steps/step-result.ts";
import { findNextStep } from "../../solver/next-step.ts";
import type { NextStep } from "../../solver/types.ts";
import { filterTruthy } from "../../ui/text.ts";
import { listAcceptedLines } from "./classify-lines.ts";
import type { ThreadSession } from "./session.ts";
import { listCurrentSteps } from "./session.ts";

/** How many of the latest accepted lines are tried, in case the last ones are side calculations. */
const MAX_CANDIDATE_LINES = 3;

/** Returns the step after the student's latest accepted line, or undefined if the solver cannot solve the problem. */
function findFollowingStep(session: ThreadSession): NextStep | undefined {
  const solution = findConsistentSolution(session.instance.problem);
  if (!solution) return undefined;
  const latestLines = listCurrentSteps(session)
    .flatMap((step) => (step.isIntermediate && step.result ? [step.result] : listAcceptedLines([step])))
    .slice(-MAX_CANDIDATE_LINES)
    .reverse();
  return (
    latestLines
      .values()
      // A label such as "one part =" may not parse.
      .map(
        (line) =>
          findNextStep(solution, line) ??
          (solution.strategy ? undefined : findNextStep(solution, line.replace(/^.*=(?=.)/, ""))),
      )
      .find(Boolean) ?? findNextStep(solution)
  );
}

/** Returns the hints for the following step, or undefined for a template that has hints of its own. */
export function listFollowingStepHints(session: ThreadSession): string[] | undefined {
  const { question, key, template } = session.instance.problem;
  const hasOwnHints = template && session.request.app.course.findTemplate(template)?.hints !== undefined;
  const nextStep = hasOwnHints || template?.startsWith("own:") ? undefined : findFollowingStep(session);
  if (!nextStep || !key) return undefined;
  return nextStep.kind === "step"
    ? listStepHints({ question, key }, nextStep.step)
    : ["There is nothing left to work out. Give that as your answer."];
}

/** Returns why the student's latest line is incorrect, or undefined if it is not. */
function describeLatestError(session: ThreadSession): string | undefined {
  const { reason, known } = listCurrentSteps(session).at(-1) ?? {};
  return reason ? STEP_ERROR_DESCRIPTIONS[reason] : known?.feedback;
}

/** Answers "why?" with the fault in the latest line and the reason for the following step, where either is known. */
export function explainCurrentStep(session: ThreadSession): string | undefined {
  const { question, key } = session.instance.problem;
  const nextStep = findFollowingStep(session);
  const stepTexts = nextStep?.kind === "step" && key ? [nextStep.step.hint, nextStep.step.reason] : [];
  const safeStepText = stepTexts.filter((text) => !revealsAnswer(text, { question, key: key ?? "" })).join(" ");
  return filterTruthy([describeLatestError(session), safeStepText]).join("\n") || undefined;
}
