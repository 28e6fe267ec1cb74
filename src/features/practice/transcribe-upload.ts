import { findMeteredModel } from "../../app/model-budget.ts";
import { parseUpload } from "../../app/parse-upload.ts";
import type { Upload } from "../../app/protocol.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { MAX_PHOTO_BYTES } from "../../importers/photo.ts";
import type { Model } from "../../llm/model.ts";
import { UserError } from "../../shared/user-error.ts";
import { ENCODE_PHOTO_TASK } from "./encode-photo-task.ts";

export interface PhotoReader<Transcription> {
  /** What the student can type instead of the photo, such as "the problem". */
  subject: string;
  transcribe(model: Model, imageUrl: string): Promise<Transcription | undefined>;
}

/** Returns the vision model's transcription of `photo`, or a `refusal` that tells the student why there is none. */
export async function transcribeUpload<Transcription>(
  context: StudentContext,
  photo: Upload,
  { subject, transcribe }: PhotoReader<Transcription>,
): Promise<{ transcription: Transcription } | { refusal: string }> {
  const model = await findMeteredModel(context, "vision");
  if (!model) return { refusal: `I can't read photos just now. Please type ${subject}.` };
  try {
    const bytes = await photo.readBytes(MAX_PHOTO_BYTES);
    const transcription = await transcribe(model, await parseUpload(context, "that photo", ENCODE_PHOTO_TASK, bytes));
    return transcription
      ? { transcription }
      : { refusal: `I couldn't read that photo. Try a sharper one, or type ${subject}.` };
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.message };
    throw error;
  }
}
