import type { Upload } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import { transcribePhoto } from "../../llm/transcribe.ts";
import type { Submission } from "../../marking/mark.ts";
import type { ProblemView } from "./problem-view.ts";
import { saveAnswerDraft } from "./submit-answer.ts";
import { transcribeUpload } from "./transcribe-upload.ts";

/**
 * Transcribes a photo of working into a draft for the student to confirm. The submitted `answer` and `work` are saved
 * even if the photo is rejected.
 */
export async function transcribePhotoToDraft(
  request: RequestContext,
  instance: ProblemInstance,
  { answer, work = "" }: Submission,
  photo: Upload,
): Promise<ProblemView> {
  const result = await transcribeUpload(request, photo, { subject: "your working", transcribe: transcribePhoto });
  if ("refusal" in result) return saveAnswerDraft(request, instance, { answer, work, refusal: result.refusal });
  return saveAnswerDraft(request, instance, {
    answer: answer || result.transcription.answer,
    work: `${work}\n${result.transcription.work}`.trim(),
    refusal: null,
  });
}
