// Renders the tutor's reply to one line of student input.

import { getLocalCourse } from "../../../app/request-context.ts";
import type { Course } from "../../../course/course.ts";
import type { ConversationReply } from "../../../llm/conversation.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { lowerCaseInitial } from "../../../shared/text.ts";
import type { Block, Card } from "../../../ui/card.ts";
import { limitButtons } from "../../../ui/overflow.ts";
import { MODEL_WORDING_NOTE, renderKeySourceNote } from "../../../ui/problem-blocks.ts";
import { filterTruthy, renderMathQuote } from "../../../ui/text.ts";
import { renderCitationBlocks } from "../../practice/index.ts";
import { isGuess, isOperationNote } from "../filler-words.ts";
import type { TurnResult } from "../process-turn.ts";
import { listCurrentSteps } from "../session.ts";
import type { StepGap } from "../step-gap.ts";
import { buildChatReply, FINAL_ANSWER_INSTRUCTION } from "./chat-reply.ts";
import { renderThreadButtons } from "./thread-cards.ts";

const VALID_STEP_MESSAGES = ["That line holds.", "Yes, that's true. Carry on.", "That checks out. What next?"];

/** A step that is described and not yet done: "take 2x from both sides". */
const PLAN_PATTERN = /^[^=]*\b(?:add|take|subtract|minus|divide|times|multiply|expand|factorise|square)\b[^=]*$/i;

/** The rule-based check result, and fallback advice for when there is no model reply. */
interface RuleBasedReply {
  tone?: Card["tone"];
  resultBlocks: Block[];
  advice?: string;
}

function getCorrectionAdvice(line: string): string {
  if (!/[=<>≤≥]/.test(line)) return "It doesn't equal the line before it. Check each part of it, then send it again.";
  const hasVariable = /(?<![\p{L}\\])[a-wyz](?!\p{L})|(?<!\p{L})x(?!\p{L}|\s*\d)/iu.test(line);
  if (hasVariable)
    return "Did both sides, and every term, get the same treatment? Watch the signs, then send it again.";
  return "Work it out again, or check it by going backwards, then send it again.";
}

const isFirstValidStep = ({ session, turn }: TurnResult) =>
  listCurrentSteps(session).every((step) => step.kind !== "valid" || turn.findings.includes(step));

function buildRuleBasedReply(turnResult: TurnResult): RuleBasedReply {
  const { lineResult, mark, turn, session } = turnResult;
  const quoteBlock = renderMathQuote(lineResult.line, 500);
  const feedback = mark?.feedback ?? lineResult.known?.feedback;
  const feedbackBlocks = filterTruthy([
    feedback && renderMathAsUnicode(getLocalCourse(session.request).localizeText(feedback)),
  ]);
  if (mark?.verdict === "unreadable") return { resultBlocks: ["Not counted.", ...feedbackBlocks] };
  if (mark) {
    const wrongAnswerLine = [{ bold: mark.readAs ?? lineResult.result ?? "" }, " isn't right yet."];
    return {
      tone: "warning",
      resultBlocks: [wrongAnswerLine, ...feedbackBlocks],
      advice: "Try again, or take a hint.",
    };
  }
  if (lineResult.isChallenged && !lineResult.known)
    return {
      tone: "warning",
      resultBlocks: ["I doubt that this method answers the question:", quoteBlock],
      advice: "Read the problem again. Why does this step follow from it?",
    };
  // The line matches a known wrong answer but may be an intermediate step of another method, so it is not marked wrong.
  if (lineResult.known && (lineResult.kind === "valid" || lineResult.kind === "unchecked"))
    return {
      resultBlocks: [
        quoteBlock,
        "If that is a step on the way, carry on. If it is your answer, think again:",
        ...feedbackBlocks,
      ],
    };
  const valueText = { bold: renderMathAsUnicode(lineResult.result ?? "") };
  const wrongValueLine = [valueText, " isn't the right answer."];
  switch (lineResult.kind) {
    case "valid":
      return {
        tone: "good",
        resultBlocks: filterTruthy<Block>([
          `✓ ${VALID_STEP_MESSAGES[turn.id % VALID_STEP_MESSAGES.length]}`,
          lineResult.request && renderMathAsUnicode(lineResult.request),
          // Without a key, the "answer:" prefix is the only way to detect the final line.
          !session.instance.problem.key && isFirstValidStep(turnResult) && { aside: FINAL_ANSWER_INSTRUCTION },
        ]),
      };
    case "false":
      if (lineResult.precedingFalseLine)
        return {
          tone: "warning",
          resultBlocks: [
            "That follows from your earlier line, but the earlier line doesn't hold:",
            renderMathQuote(lineResult.precedingFalseLine, 500),
          ],
          advice: "Correct that one first, or take a hint.",
        };
      return {
        tone: "warning",
        resultBlocks: ["This line doesn't hold:", quoteBlock, ...feedbackBlocks],
        advice: feedback ? "Send the line again." : getCorrectionAdvice(lineResult.line),
      };
    case "misconception":
      return {
        tone: "warning",
        resultBlocks: isGuess(lineResult.line)
          ? [wrongValueLine, ...feedbackBlocks]
          : ["Look again at the idea behind this line:", quoteBlock, ...feedbackBlocks],
      };
    case "value":
      if (lineResult.isIntermediate)
        return {
          resultBlocks: [[valueText, " is a step on the way, but it isn't the final answer."]],
          advice: "What comes next?",
        };
      return session.instance.problem.key
        ? {
            tone: "warning",
            resultBlocks: [wrongValueLine, ...feedbackBlocks],
            advice: isGuess(lineResult.line)
              ? "Try again, or send your working and I'll check each line."
              : "If it's a step, show how you got it. Otherwise try again, or take a hint.",
          }
        : {
            resultBlocks: ["I can't check a value on its own."],
            advice: `Show how you got it. ${FINAL_ANSWER_INSTRUCTION}`,
          };
    case "chat":
      return { resultBlocks: [], advice: buildChatReply(session, lineResult.line) };
    default:
      return {
        resultBlocks: [],
        advice:
          lineResult.result && session.instance.problem.key
            ? "That calculation doesn't give the answer. If it's a step, send it with its result after an equals sign."
            : PLAN_PATTERN.test(lineResult.line) || isOperationNote(lineResult.line)
              ? "Try it, and send me the line that you get."
              : "Noted. I can't check that line by itself, so carry on to the next.",
      };
  }
}

function renderGapBlocks(
  course: Course,
  { concept, skill, citedAttempt, isRepeatedMisconception }: StepGap,
  isWarmUp: boolean,
): Block[] {
  const name = { bold: skill ? lowerCaseInitial(course.getSkillName(skill)) : course.getEverydayName(concept) };
  const citationSuffix = isRepeatedMisconception
    ? ", and the same thing happened before."
    : ", which has tripped you before.";
  return filterTruthy<Block>([
    ["This needs ", name, citedAttempt ? citationSuffix : "."],
    ...(citedAttempt ? renderCitationBlocks(course, citedAttempt) : []),
    !isWarmUp && "A two-minute warm-up may help.",
  ]);
}

const renderModelBlocks = (text: string, prefix = ""): Block[] => [
  prefix + renderMathAsUnicode(text),
  MODEL_WORDING_NOTE,
];

/** The model's reply replaces the built-in wording. The checker's verdict remains, as a symbol and the card's tone. */
function renderReplyBlocks(
  { lineResult }: TurnResult,
  { tone, resultBlocks, advice }: RuleBasedReply,
  modelReply: ConversationReply | undefined,
): Block[] {
  if (modelReply?.kind === "reply") {
    if (tone === "warning")
      return [renderMathQuote(`✗ ${lineResult.line}`, 500), ...renderModelBlocks(modelReply.text)];
    return renderModelBlocks(modelReply.text, tone === "good" ? "✓ " : "");
  }
  const isOffTopic = modelReply?.kind === "off-topic" && resultBlocks.length === 0;
  return filterTruthy([...resultBlocks, isOffTopic ? "I can only help with maths. What's your next step?" : advice]);
}

export function renderThreadReplyCard(turnResult: TurnResult, modelReply: ConversationReply | undefined): Card {
  const { session, gap, mark } = turnResult;
  const ruleBasedReply = buildRuleBasedReply(turnResult);
  const { problem } = session.instance;
  return {
    tone: ruleBasedReply.tone,
    body: filterTruthy<Block>([
      ...renderReplyBlocks(turnResult, ruleBasedReply, modelReply),
      mark && problem.keySource === "model" && renderKeySourceNote(problem),
      ...(gap ? renderGapBlocks(getLocalCourse(session.request), gap, session.thread.warmUpId !== null) : []),
    ]),
    ...limitButtons(renderThreadButtons(session, gap?.concept)),
  };
}

/** Renders the response to a final answer that closes the problem. */
export function renderFinalAnswerBlocks(
  { mark, lineResult, session }: TurnResult,
  modelReply: ConversationReply | undefined,
): Block[] {
  const answer = { bold: mark?.readAs ?? renderMathAsUnicode(lineResult.result ?? "") };
  const { problem } = session.instance;
  if (mark?.verdict === "correct")
    return filterTruthy<Block>([
      ["✅ ", answer, " is right."],
      problem.keySource === "model" && renderKeySourceNote(problem),
    ]);
  return [
    ["Recorded: ", answer, ". I have no key for your own problem, so I can't say whether it is right."],
    ...(modelReply?.kind === "reply" ? renderModelBlocks(modelReply.text) : []),
  ];
}
