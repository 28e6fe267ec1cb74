import type { StudentContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import type { Course } from "../../../course/course.ts";
import type { Misconception } from "../../../course/misconceptions.ts";
import type { Problem } from "../../../course/problem.ts";
import { findSkill } from "../../../course/skills.ts";
import type { AnswerDraft, ProblemInstance } from "../../../db/problem-instances.ts";
import type { NewProblem } from "../../../db/problems.ts";
import { revealsAnswer } from "../../../marking/reveals.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { lowerCaseInitial } from "../../../shared/text.ts";
import { ROUND_LENGTH } from "../../../tracing/heads-up.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Menu } from "../../../ui/card.ts";
import { limitButtons, renderActionMenus } from "../../../ui/overflow.ts";
import { renderProblemPicture } from "../../../ui/pictures.ts";
import type { Disclosed } from "../../../ui/problem-blocks.ts";
import {
  getChoiceLetter,
  renderMarkingNote,
  renderQuestionBlocks,
  renderWorkedExampleBlocks,
} from "../../../ui/problem-blocks.ts";
import { filterTruthy, formatList, renderMathQuote } from "../../../ui/text.ts";
import type { AssignmentPolicy } from "../assignment-policy.ts";
import type { ProblemView } from "../problem-view.ts";
import { renderDueDateLine } from "./assignment-blocks.ts";
import { formatUnitName } from "./names.ts";

const MAX_MENU_CHOICES = 25;

export function formatProblemTitle(
  course: Course,
  { kind, place, problem }: ProblemInstance,
  policy?: AssignmentPolicy,
): string {
  if (kind === "assignment") return policy ? `${policy.title}: ${place} of ${policy.problemCount}` : "Assigned problem";
  if (kind === "warm-up") {
    const skill =
      course.findMisconception(problem.testedMisconception)?.skill ?? (problem.keySource && problem.skills?.[0]);
    return `Warm-up: ${skill ? lowerCaseInitial(course.getSkillName(skill)) : course.getEverydayName(problem.concepts[0] ?? "")}`;
  }
  if (kind === "ask") return "Your problem";
  if (kind === "tutor") return "Tutoring";
  return `${kind === "review" ? "Review" : "Problem"} ${place} of ${ROUND_LENGTH}`;
}

/** Renders why a misconception is wrong, omitting any sentence that would give away the answer to `problem`. */
function renderRefutationBlocks(
  { name, why, counterexample, remedy }: Misconception,
  { question, key = "", choices }: NewProblem,
): Block[] {
  const sentences = filterTruthy([counterexample, why, remedy]).filter(
    (text) => !revealsAnswer(text, { question, key, choices }),
  );
  return [["The trap: ", { bold: lowerCaseInitial(name) }, "."], ...sentences.map((text) => renderMathAsUnicode(text))];
}

export function renderWarmUpIntro(
  course: Course,
  { kind, place, problem, topic }: ProblemInstance,
  example: Disclosed<Problem> | undefined,
): Block[] {
  const misconception =
    (example || (kind === "warm-up" && place <= 1)) && course.findMisconception(problem.testedMisconception);
  if (misconception)
    return [
      ...renderRefutationBlocks(misconception, problem),
      ...(example ? renderWorkedExampleBlocks(example) : []),
      { heading: "Your turn" },
    ];
  if (!example) return [];
  if (problem.keySource) return [...renderWorkedExampleBlocks(example), { heading: "Your turn" }];
  const [concept = ""] = problem.concepts;
  return filterTruthy<Block>([
    topic !== concept && `${course.getEverydayName(topic ?? "")} builds on this, so it is the place to start.`,
    course.findSkillGuide(problem.skills?.[0])?.lesson[0] ?? course.findLesson(concept)?.refresher[0],
    ...renderWorkedExampleBlocks(example),
    { heading: "Your turn" },
  ]);
}

function renderFootnote(
  context: StudentContext,
  { kind, problem: { concepts, skills = [], key } }: ProblemInstance,
): Block | undefined {
  if (kind === "ask" && concepts.length === 0 && !key) {
    return {
      aside:
        "I can't place this in the course, but I can record your work and check its arithmetic. For help with a topic, use /learn.",
    };
  }
  // Concepts are omitted for a review, because identifying the concept is part of the exercise.
  if (kind !== "ask" && kind !== "practice") return undefined;
  const formatNames = (units: string[]) => formatList(units.map((unit) => formatUnitName(context, unit)));
  const [topicText, skillText] = [formatNames(concepts), formatNames(skills.slice(0, 1))];
  // A theme's concept misleads: percentages roll up to "Ratios and shares".
  const hasTheme = findSkill(skills[0])?.theme !== undefined;
  return {
    aside: filterTruthy([
      topicText && !hasTheme && `Topic: ${topicText}`,
      skillText && skillText !== topicText && `Skill: ${skillText}`,
    ]).join(" · "),
  };
}

function renderDraftBlocks({ answer, work, refusal }: AnswerDraft): Block[] {
  if (refusal === null) {
    return filterTruthy<Block>([
      { heading: "Is this what you wrote?" },
      work && renderMathQuote(work),
      ["Final answer: ", { bold: renderMathAsUnicode(answer) || "none found" }],
    ]);
  }
  return filterTruthy<Block>([
    answer && ["You typed ", { code: answer }],
    [{ bold: "Not counted. " }, refusal],
    work && "Your working is kept: press Answer to carry on.",
  ]);
}

function renderAnswerButtons({ id, draft }: ProblemInstance): Button[] {
  if (draft?.refusal === null) {
    return [
      { id: createActionId("confirm", id), label: "Hand it in", style: "primary" },
      { id: createActionId("answer", id), label: "Edit" },
    ];
  }
  return [{ id: createActionId("answer", id), label: "Answer", style: "primary" }];
}

function renderChoiceMenus({ id, problem: { choices = [] }, draft }: ProblemInstance): Menu[] {
  if (draft?.refusal === null || choices.length > MAX_MENU_CHOICES) return [];
  const buttons = choices.map((_, index) => ({
    id: createActionId("choose", id, getChoiceLetter(index)),
    label: getChoiceLetter(index),
  }));
  return renderActionMenus("choice", "Choose your answer", buttons);
}

/** Renders a problem instance that is awaiting an answer. */
export async function renderProblemCard(
  context: StudentContext,
  { instance, example, hints, hasMoreHints, assignmentPolicy }: ProblemView,
): Promise<Card> {
  const course = getLocalCourse(context);
  const isFirstTry = instance.tries === 0;
  return {
    title: formatProblemTitle(course, instance, assignmentPolicy),
    body: filterTruthy<Block>([
      ...renderWarmUpIntro(course, instance, example),
      ...renderQuestionBlocks(instance.problem),
      ...hints.map((hint, index): Block => [{ bold: `Hint ${index + 1}: ` }, renderMathAsUnicode(hint)]),
      ...(instance.draft ? renderDraftBlocks(instance.draft) : []),
      renderFootnote(context, instance),
      renderMarkingNote(instance.problem),
      assignmentPolicy && {
        aside: [...renderDueDateLine(assignmentPolicy), assignmentPolicy.needsWorking ? " · Working is required" : ""],
      },
    ]),
    picture: await renderProblemPicture(context, instance.problem),
    ...limitButtons(
      filterTruthy<Button>([
        ...renderAnswerButtons(instance),
        isFirstTry && hasMoreHints && { id: createActionId("hint", instance.id, instance.hints + 1), label: "Hint" },
        isFirstTry && { id: createActionId("stuck", instance.id), label: "I'm stuck" },
        isFirstTry
          ? { id: createActionId("skip", instance.id), label: "Skip" }
          : { id: createActionId("next", instance.id), label: "Next" },
      ]),
      renderChoiceMenus(instance),
    ),
  };
}
