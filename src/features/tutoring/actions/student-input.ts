import type { Upload } from "../../../app/protocol.ts";
import type { Card } from "../../../ui/card.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import { createPhotoDraft } from "../../practice/index.ts";
import { NOTICES, renderNoticeCard } from "../cards/message-notices.ts";
import type { PendingReply } from "../model-reply.ts";
import { type ThreadSession, updateSessionThread } from "../session.ts";
import { handleStudentText } from "./thread-replies.ts";

/**
 * Returns the reply card for a message or form. With a photo, the card asks to confirm `text` and the transcription, and
 * nothing is checked. If the photo is refused, `text` is checked alone.
 */
export async function handleStudentInput(
  session: ThreadSession,
  { text, uploads: [photo, ...otherUploads] }: { text: string; uploads: Upload[] },
  pendingReply: PendingReply,
): Promise<Card> {
  if (!photo) return handleStudentText(session, text, pendingReply);
  pendingReply.showIndicator();
  const result = await createPhotoDraft(session.request, photo, { purpose: "step", taskId: session.instance.id, text });
  if ("card" in result) {
    // Postpones the idle timeout.
    await updateSessionThread(session, {});
    return prependStatusBlock(otherUploads.length > 0 && { aside: NOTICES.firstPhotoOnly }, result.card);
  }
  if (!text) return renderNoticeCard(session, result.refusal);
  const aside = `${result.refusal} ${NOTICES.typedTextOnly}`;
  return prependStatusBlock({ aside }, await handleStudentText(session, text, pendingReply));
}
