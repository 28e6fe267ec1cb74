// A photo of a problem or of a step becomes a stored draft, which has no effect until the student confirms it.

import { hasDistressLanguage } from "../../app/middleware/distress-phrases.ts";
import { renderSupportCard } from "../../app/middleware/support-card.ts";
import type { Upload } from "../../app/protocol.ts";
import { getStudentKey, type StudentContext } from "../../app/request-context.ts";
import { transcribeSteps } from "../../llm/transcribe.ts";
import { transcribeProblem } from "../../llm/transcribe-problem.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Card } from "../../ui/card.ts";
import { MAX_WORK_LENGTH } from "./cards/answer-forms.ts";
import { renderPhotoDraftCard } from "./cards/photo-draft-card.ts";
import type { PhotoDraft } from "./photo-draft-queries.ts";
import { addPhotoDraft, findPhotoDraft, removePhotoDraft, updatePhotoDraftText } from "./photo-draft-queries.ts";
import { type PhotoReader, transcribeUpload } from "./transcribe-upload.ts";

const PROBLEM_READER: PhotoReader<string> = { subject: "the problem", transcribe: transcribeProblem };
const STEP_READER: PhotoReader<string> = { subject: "your step", transcribe: transcribeSteps };

type DraftFields = Pick<PhotoDraft, "purpose" | "taskId" | "text">;

const saveDraft = (context: StudentContext, fields: DraftFields) =>
  context.app.store.write(context, (db) => addPhotoDraft(db, { ...getStudentKey(context), ...fields }));

/**
 * Saves the typed `fields.text`, followed by the transcription of `photo`, and returns the `card` that asks for
 * confirmation. Saves nothing if it returns a `refusal`.
 */
export async function createPhotoDraft(
  context: StudentContext,
  photo: Upload,
  fields: DraftFields,
): Promise<{ card: Card } | { refusal: string }> {
  const result = await transcribeUpload(context, photo, fields.purpose === "step" ? STEP_READER : PROBLEM_READER);
  if ("refusal" in result) return result;
  // The router's distress check covers only typed text.
  if (hasDistressLanguage(result.transcription))
    return { card: renderSupportCard({ helpContact: context.classContext.settings.helpContact }) };
  const text = `${fields.text}\n${result.transcription}`.trim();
  if (text.length > MAX_WORK_LENGTH) return { refusal: "That photo has too much text. Crop it and send it again." };
  return { card: renderPhotoDraftCard(await saveDraft(context, { ...fields, text })) };
}

/**
 * Returns the card that asks to confirm the problem in `photo`. If the photo is refused, the draft is `typedText` alone;
 * without that, throws a UserError.
 */
export async function createProblemDraft(
  context: StudentContext,
  purpose: "ask" | "tutor",
  photo: Upload,
  typedText = "",
): Promise<Card> {
  const fields = { purpose, taskId: null, text: typedText.trim() };
  const result = await createPhotoDraft(context, photo, fields);
  if ("card" in result) return result.card;
  if (!fields.text) throw new UserError(result.refusal);
  return renderPhotoDraftCard(await saveDraft(context, fields), result.refusal);
}

/** Loads draft `id`. Throws a UserError unless it belongs to this student and is unconfirmed. */
export async function requirePhotoDraft(context: StudentContext, id: number): Promise<PhotoDraft> {
  const draft = await findPhotoDraft(context.app.store.db, context, id);
  if (!draft) throw new UserError("That text was already sent, is no longer kept, or is someone else's.");
  return draft;
}

/**
 * Passes draft `id`, with `editedText` if given, to `submitDraft`, then deletes it. If `submitDraft` throws, the draft
 * remains, with the edit.
 */
export async function confirmPhotoDraft<Result>(
  context: StudentContext,
  id: number,
  editedText: string | undefined,
  submitDraft: (draft: PhotoDraft) => Promise<Result>,
): Promise<Result> {
  const { store } = context.app;
  const draft = await requirePhotoDraft(context, id);
  const text = editedText?.trim() ?? draft.text;
  if (!text) throw new UserError("The form was empty. Press Edit to try again.");
  if (text !== draft.text) await store.write(context, (db) => updatePhotoDraftText(db, draft, text));
  const result = await submitDraft({ ...draft, text });
  await store.write(context, (db) => removePhotoDraft(db, draft));
  return result;
}
