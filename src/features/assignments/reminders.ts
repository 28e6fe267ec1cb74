// Private reminders, and the delivery of notices with a student's next private card.

import type { Reply } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { Assignment } from "../../db/assignments.ts";
import { findAssignment } from "../../db/assignments.ts";
import type { Notice } from "../../db/notices.ts";
import {
  addNotices,
  listComments,
  listRemindedStudentIds,
  listUnseenNotices,
  markNoticesSeen,
} from "../../db/notices.ts";
import { formatCount, formatNumber } from "../../shared/text.ts";
import { HOUR_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Block, Card, Inline } from "../../ui/card.ts";
import { renderCommentBlocks } from "../../ui/comment-blocks.ts";
import { filterTruthy } from "../../ui/text.ts";
import { renderDueDateLine } from "../practice/index.ts";
import { loadVisibleResults } from "./manage.ts";
import { findStudentResult } from "./progress.ts";

const MIN_REMINDER_INTERVAL_MS = 12 * HOUR_MS;
/** Keeps the notices and the card that carries them within a message's length limit. */
const MAX_NOTICES_PER_REPLY = 2;

const renderReminderLine = (assignment: Assignment): Inline[] => [
  { bold: "A reminder from your teacher: " },
  `${assignment.title} is not finished. `,
  ...renderDueDateLine(assignment),
];

/** Reminds this teacher's students who have not finished `assignment`. Returns a summary for the teacher. */
export async function remindUnfinishedStudents(request: RequestContext, assignment: Assignment): Promise<string> {
  const { app, classId, member } = request;
  if (assignment.state !== "open") throw new UserError("That assignment is not open, so nobody was reminded.");
  const at = app.now();
  const { students } = await loadVisibleResults(request, assignment);
  const unfinishedStudents = students.flatMap(({ student, counts }) => (counts["not-done"] > 0 ? student : []));
  if (unfinishedStudents.length === 0) return "Everyone has finished.";
  const remindedIds = await listRemindedStudentIds(app.store.db, classId, assignment.id, at - MIN_REMINDER_INTERVAL_MS);
  const recipients = unfinishedStudents.filter(({ id, unlinked }) => !unlinked && !remindedIds.has(id));
  const notices = recipients.map(({ id }) => ({
    classId,
    studentId: id,
    teacherId: member.id,
    at,
    assignmentId: assignment.id,
    text: "",
  }));
  await app.store.write(request, (db) => addNotices(db, notices));

  const directCard: Card = {
    body: [
      renderReminderLine(assignment),
      { aside: "You asked for these reminders. /assignments, in your class's server, stops them." },
    ],
  };
  let sentCount = 0;
  // Discord's developer policy forbids unsolicited direct messages.
  for (const { id } of recipients.filter(({ allowsDirectMessages }) => allowsDirectMessages)) {
    if (await app.sendDirectMessage?.(id, directCard)) sentCount++;
  }
  const unlinkedCount = unfinishedStudents.filter(({ unlinked }) => unlinked).length;
  const repeatedCount = unfinishedStudents.length - recipients.length - unlinkedCount;
  return filterTruthy([
    recipients.length > 0 &&
      `Reminded ${formatCount(recipients.length, "student")} in private. Each sees it when they next use the tutor, and ${formatNumber(sentCount)} who asked for direct messages got one.`,
    repeatedCount > 0 && `Reminded already in the last 12 hours: ${formatNumber(repeatedCount)}.`,
    unlinkedCount > 0 && `Not reached, since their names are linked to no member: ${formatNumber(unlinkedCount)}.`,
  ]).join(" ");
}

/** Returns no blocks for a reminder of work that has since been finished, closed or deleted. */
async function loadNoticeBlocks(request: RequestContext, { attemptId, assignmentId }: Notice): Promise<Block[]> {
  const { db } = request.app.store;
  if (attemptId !== null) return (await listComments(db, request, 1, attemptId)).flatMap(renderCommentBlocks);
  const assignment = await findAssignment(db, request.classId, assignmentId ?? 0);
  const result = assignment?.state === "open" ? await findStudentResult(request, assignment) : undefined;
  return assignment && result?.counts["not-done"] ? [renderReminderLine(assignment)] : [];
}

/** Prepends the student's unseen notices to a new private card, and marks them as seen. */
export async function prependUnseenNotices(request: RequestContext, reply: Reply): Promise<Reply> {
  if (!("card" in reply) || reply.shared) return reply;
  const notices = await listUnseenNotices(request.app.store.db, request);
  // Repeated reminders of one assignment are shown once.
  const groups = Map.groupBy(notices, ({ id, assignmentId }) => assignmentId ?? -id)
    .values()
    .take(MAX_NOTICES_PER_REPLY)
    .toArray();
  if (groups.length === 0) return reply;
  const blocks: Block[] = [];
  for (const [notice] of groups) if (notice) blocks.push(...(await loadNoticeBlocks(request, notice)));
  await request.app.store.write(request, (db) =>
    markNoticesSeen(
      db,
      groups.flat().map(({ id }) => id),
    ),
  );
  return { card: { ...reply.card, body: [...blocks, ...reply.card.body] } };
}
