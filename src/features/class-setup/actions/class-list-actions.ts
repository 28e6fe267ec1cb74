import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply, Upload } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { listAccessibleStudents, requireClassTeacher, resolveGroup } from "../../../app/teacher-scope.ts";
import { hashImportedId } from "../../../db/links.ts";
import type { Student } from "../../../db/students.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../../../shared/batches.ts";
import { formatCount } from "../../../shared/text.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { Card } from "../../../ui/card.ts";
import { renderClassListCard } from "../cards/class-list-card.ts";
import { addStudentsFromFile, addStudentsFromRole } from "../class-list.ts";
import { removeListedStudents } from "../class-list-queries.ts";

async function loadClassListCard(request: RequestContext, page: number, statusLines?: string[]): Promise<Card> {
  requireClassTeacher(request);
  return renderClassListCard(await listAccessibleStudents(request), page, statusLines);
}

export async function runClassListCommand(
  request: RequestContext,
  { file, role, group }: { file?: Upload; role?: string; group?: string },
): Promise<Reply> {
  requireClassTeacher(request);
  if (group && !file) throw new UserError("The group says whose names a file holds, so add the file too.");
  const statusLines = [
    ...(file ? await addStudentsFromFile(request, file, group ? resolveGroup(request, group) : undefined) : []),
    ...(role ? [await addStudentsFromRole(request, role)] : []),
  ];
  return { card: await loadClassListCard(request, 0, statusLines) };
}

async function removeFromList(
  request: RequestContext,
  page: number,
  isSelected: (student: Student) => boolean,
): Promise<Reply> {
  requireClassTeacher(request);
  const students = (await listAccessibleStudents(request)).filter(
    (student) => student.listed && !student.noticed && isSelected(student),
  );
  for (const ids of splitIntoBatches(
    students.map(({ id }) => id),
    TEXT_BATCH_SIZE,
  ))
    await request.app.store.write(request, (db) => removeListedStudents(db, request.classId, ids));
  return {
    replace: await loadClassListCard(request, page, [`Took ${formatCount(students.length, "student")} off the list.`]),
  };
}

export const classListActions: ActionHandlers = {
  "list-page": async (request, { args: [page] }) => ({ replace: await loadClassListCard(request, page) }),
  "list-remove": (request, { args: [page], values }) =>
    removeFromList(request, page, ({ id }) => values.includes(hashImportedId(id))),
  "list-clear": (request) => removeFromList(request, 0, () => true),
};
