import type { RequestContext } from "../../app/request-context.ts";
import { addNotices, removeComment } from "../../db/notices.ts";
import { UserError } from "../../shared/user-error.ts";
import type { AttemptReview } from "./correct-attempt.ts";

export const MAX_COMMENT_LENGTH = 500;

/** Replaces the teachers' comment on the attempt. An empty `text` removes it. Returns a sentence for the teacher. */
export async function saveComment(
  request: RequestContext,
  { attempt, student, comment }: AttemptReview,
  text: string,
): Promise<string> {
  const { app, classId, member } = request;
  if (text.length > MAX_COMMENT_LENGTH) throw new UserError(`A comment can have ${MAX_COMMENT_LENGTH} characters.`);
  if (text === (comment?.text ?? "")) return "The comment is unchanged.";
  const notice = {
    classId,
    studentId: attempt.studentId,
    teacherId: member.id,
    at: app.now(),
    attemptId: attempt.id,
    text,
  };
  await app.store.write(request, async (db) => {
    await removeComment(db, attempt, attempt.id);
    if (text) await addNotices(db, [notice]);
  });
  if (!text) return "The comment is removed.";
  if (student.unlinked) return "Saved. They will see it once their imported name is linked.";
  return "Saved. They will see it when they next use the tutor.";
}
