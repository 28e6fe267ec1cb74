import { UNREADABLE_MARKER } from "../../../llm/transcribe.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card, Form } from "../../../ui/card.ts";
import { filterTruthy, renderMathQuote } from "../../../ui/text.ts";
import type { PhotoDraft } from "../photo-draft-queries.ts";
import { MAX_QUESTION_LENGTH, MAX_WORK_LENGTH } from "./answer-forms.ts";

const PROBLEM_LAYOUT = {
  title: "Is this your problem?",
  instruction: "Check every number. If the photo has several problems, press Edit and keep one.",
  confirmLabel: "Yes, use it",
  fieldLabel: "Your problem",
  maxLength: MAX_QUESTION_LENGTH,
};
const STEP_LAYOUT: typeof PROBLEM_LAYOUT = {
  title: "Is this what you wrote?",
  instruction: "I haven't checked it yet.",
  confirmLabel: "Yes, check it",
  fieldLabel: "Your working",
  maxLength: MAX_WORK_LENGTH,
};

const getLayout = ({ purpose }: PhotoDraft) => (purpose === "step" ? STEP_LAYOUT : PROBLEM_LAYOUT);
/** The confirmation button and the edit form share one action. */
const createConfirmationId = ({ purpose, id }: PhotoDraft) => createActionId(`photo-${purpose}`, id);

/** `refusal` is the reason why `draft` has only the typed text. */
export function renderPhotoDraftCard(draft: PhotoDraft, refusal?: string): Card {
  const { title, instruction, confirmLabel } = getLayout(draft);
  return {
    title: refusal ? "Use what you typed?" : title,
    body: filterTruthy<Block>([
      refusal,
      renderMathQuote(draft.text),
      draft.text.includes(UNREADABLE_MARKER) &&
        `${UNREADABLE_MARKER} is what I couldn't read. Press Edit to fill it in.`,
      !refusal && { aside: instruction },
    ]),
    buttons: [
      { id: createConfirmationId(draft), label: confirmLabel, style: "primary" },
      { id: createActionId("photo-edit", draft.id), label: "Edit" },
    ],
  };
}

export function renderPhotoDraftForm(draft: PhotoDraft): Form {
  const { fieldLabel: label, maxLength } = getLayout(draft);
  return {
    id: createConfirmationId(draft),
    title: "Edit the text",
    fields: [{ name: "text", label, kind: "paragraph", required: true, value: draft.text, maxLength }],
  };
}
