// Rule-based replies to a line that contains no math.

import { getLocalCourse } from "../../../app/request-context.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { getRefresherText } from "../../practice/index.ts";
import { listCurrentSteps, type ThreadSession } from "../session.ts";
import { explainCurrentStep } from "../solver-guidance.ts";

export const FINAL_ANSWER_INSTRUCTION = "When you have your final answer, start the line with “answer:”.";

const THANKS_PATTERN = /\b(?:thanks?|thx|ty|cheers)\b/i;
const GREETING_PATTERN = /^(?:hi+|hey+|hello+|hiya|yo|are you there)\W*$/i;
const DONE_PATTERN = /^(?:ok,? )?(?:i['’]?m |i am |all )?(?:done|finished)\W*$/i;
const CHECK_REQUEST_PATTERN = /\b(?:is (?:that|this|it|my \w+)|am i) (?:right|correct|ok|okay|wrong)\W*$/i;
const ANSWER_REQUEST_PATTERN = /\b(?:answer|solution|solve it)\b/i;
const DISCOURAGEMENT_PATTERN =
  /\bi(?:['’]?m| am) (?:\w+ )?(?:stupid|dumb|thick|useless|rubbish|bad at)\b|\btoo hard\b|\bi hate\b/i;
const WHY_PATTERN = /\b(?:why|how come|explain|wrong|mistake)\b/i;
const QUESTION_PATTERN = /\?|\b(?:why|how|what['’]?s?|explain|understand)\b/i;

function describeLastStep(session: ThreadSession): string {
  switch (listCurrentSteps(session).at(-1)?.kind) {
    case undefined:
      return "Send me a line of maths first, and I'll check it.";
    case "valid":
      return `Your last line holds. ${FINAL_ANSWER_INSTRUCTION}`;
    case "false":
    case "misconception":
    case "answer":
      return "Not yet. Have another go at your last line, or take a hint.";
    default:
      return `I can't tell from that line alone. Write it as a sum with an equals sign. ${FINAL_ANSWER_INSTRUCTION}`;
  }
}

function buildExplanation(session: ThreadSession, line: string): string {
  const stepExplanation = WHY_PATTERN.test(line) && explainCurrentStep(session);
  if (stepExplanation) return renderMathAsUnicode(stepExplanation);
  const refresher = getRefresherText(getLocalCourse(session.request), session.instance.problem);
  const disclaimer = "I can check lines of maths, but I can't discuss that one.";
  return refresher
    ? `${disclaimer} Here is the idea behind this kind of problem:\n${renderMathAsUnicode(refresher)}`
    : disclaimer;
}

export function buildChatReply(session: ThreadSession, line: string): string {
  if (session.thread.state === "finished") return "This problem is finished. Would you like another?";
  if (GREETING_PATTERN.test(line)) return "Hello! Send a line of maths when you're ready, or take a hint.";
  if (DONE_PATTERN.test(line)) return `${FINAL_ANSWER_INSTRUCTION} End stops here and keeps your steps.`;
  if (CHECK_REQUEST_PATTERN.test(line)) return describeLastStep(session);
  if (ANSWER_REQUEST_PATTERN.test(line) && !WHY_PATTERN.test(line))
    return "You'll remember it better if you get there yourself. Hint takes you a step closer, and Give up ends the problem.";
  if (DISCOURAGEMENT_PATTERN.test(line))
    return "Getting stuck is part of learning maths, and it happens to everyone. Take a hint, and we'll go one small step at a time.";
  if (QUESTION_PATTERN.test(line)) return buildExplanation(session, line);
  return `${THANKS_PATTERN.test(line) ? "You're welcome. " : ""}Send your next line of maths when you're ready, or take a hint.`;
}
