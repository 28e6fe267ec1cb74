import type { ProblemInstance } from "../../../db/problem-instances.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Field, Form } from "../../../ui/card.ts";
import { getChoiceLetter } from "../../../ui/problem-blocks.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { ProblemView } from "../problem-view.ts";

export const MAX_QUESTION_LENGTH = 2000;
export const MAX_ANSWER_LENGTH = 300;
export const MAX_WORK_LENGTH = 4000;

export function formatQuestionText({ problem: { question, choices = [] } }: ProblemInstance): string {
  return renderMathAsUnicode(
    [question, ...choices.map((choice, index) => `${getChoiceLetter(index)}: ${choice}`)].join("\n"),
  );
}

/** Prefills the fields from the saved draft, or the working from the previous attempt. */
export function renderAnswerForm({ instance, attempt, assignmentPolicy }: ProblemView, acceptsPhoto: boolean): Form {
  return {
    id: createActionId("hand-in", instance.id),
    title: "Your answer",
    intro: formatQuestionText(instance),
    fields: filterTruthy<Field>([
      {
        name: "answer",
        label: "Final answer",
        kind: "line",
        required: !acceptsPhoto,
        placeholder: "Such as 12, 3/4, 2.5 km or x = 4",
        value: instance.draft?.answer,
        maxLength: MAX_ANSWER_LENGTH,
      },
      {
        name: "work",
        label: assignmentPolicy?.needsWorking ? "Working" : "Working (optional)",
        required: assignmentPolicy?.needsWorking && !acceptsPhoto,
        kind: "paragraph",
        placeholder: "One step a line. It lets me find where things went wrong.",
        value: instance.draft?.work ?? attempt?.work,
        maxLength: MAX_WORK_LENGTH,
      },
      acceptsPhoto && { name: "photo", label: "Or a photo of your working", kind: "file" },
    ]),
  };
}

export function renderStuckForm(instance: ProblemInstance): Form {
  return {
    id: createActionId("give-up", instance.id),
    title: "I'm stuck",
    intro: formatQuestionText(instance),
    fields: [{ name: "note", label: "Where are you stuck? (optional)", kind: "paragraph", maxLength: 1000 }],
  };
}
