// Posts scheduled assignments.
import type { AppContext } from "../../app/app-context.ts";
import type { ClassContext } from "../../app/class-context.ts";
import type { Messenger } from "../../app/protocol.ts";
import { ChannelUnavailableError } from "../../app/protocol.ts";
import type { Assignment } from "../../db/assignments.ts";
import { findAssignment } from "../../db/assignments.ts";
import { UserError } from "../../shared/user-error.ts";
import { renderAnnouncementCard } from "./cards/student-cards.ts";
import { finishScheduledPost, listAssignmentsToPost, openScheduledDraft } from "./queries.ts";

/** Opens `assignment`, and announces it. `postAt` remains until the announcement succeeds or cannot succeed. */
async function postAssignment(
  app: AppContext,
  messenger: Messenger,
  classContext: ClassContext,
  assignment: Assignment,
): Promise<void> {
  const scope = classContext.createWriteScope();
  const { id, postChannelId } = assignment;
  await classContext.solutionPolicy.updateAssignments(scope, (db) => openScheduledDraft(db, id, app.now()));
  const openAssignment = await findAssignment(app.store.db, classContext.id, id);
  if (!openAssignment || openAssignment.state === "draft" || openAssignment.postAt === null) return;
  try {
    if (openAssignment.state === "open")
      await messenger.postCard(postChannelId ?? "", renderAnnouncementCard(openAssignment));
    await app.store.write(scope, (db) => finishScheduledPost(db, id, null));
  } catch (error) {
    if (error instanceof ChannelUnavailableError)
      await app.store.write(scope, (db) => finishScheduledPost(db, id, postChannelId));
    // Any other UserError is a transient failure, which the next run retries.
    else if (!(error instanceof UserError)) throw error;
  }
}

export async function postScheduledAssignments(
  app: AppContext,
  messenger: Messenger,
  servesClass: (classId: string) => boolean,
): Promise<void> {
  for (const { id, classId } of await listAssignmentsToPost(app.store.db, app.now())) {
    const classContext = servesClass(classId) && (await app.classRegistry.findClassContext(classId));
    const assignment = classContext && (await findAssignment(app.store.db, classId, id));
    if (classContext && assignment) await postAssignment(app, messenger, classContext, assignment);
  }
}
