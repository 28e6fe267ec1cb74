// The class list: the students whom a teacher expects, whether or not they have used the tutor.

import { parseUpload } from "../../app/parse-upload.ts";
import type { Upload } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { Group } from "../../db/classes.ts";
import { loadErasureTimes } from "../../db/erasure-counts.ts";
import { listKnownImportedIds, loadStudentLinks } from "../../db/links.ts";
import type { Student } from "../../db/students.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../../shared/batches.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { formatCount } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { addListedStudents } from "./class-list-queries.ts";
import { READ_CLASS_LIST_TASK } from "./read-class-list-task.ts";

const MAX_FILE_BYTES = 5 * BYTES_PER_MB;

/** Returns a sentence for the teacher. A student whose data was erased is not added again. */
async function saveListedStudents(request: RequestContext, students: Student[]): Promise<string> {
  const { app, classId } = request;
  let addedCount = 0;
  for (const batch of splitIntoBatches(students, TEXT_BATCH_SIZE)) {
    addedCount += await app.store.write(request, async (db) => {
      const erasureTimes = await loadErasureTimes(
        db,
        classId,
        batch.map(({ id }) => id),
      );
      await addListedStudents(
        db,
        classId,
        batch.filter(({ id }) => !erasureTimes.has(id)),
      );
      return batch.length - erasureTimes.size;
    });
  }
  const erasedText =
    addedCount < students.length ? ` Left out, since their data was erased: ${students.length - addedCount}.` : "";
  return `Put ${formatCount(addedCount, "student")} on the list.${erasedText}`;
}

export async function addStudentsFromRole(request: RequestContext, role: string): Promise<string> {
  const { app, classId, classContext } = request;
  if (!app.listRoleMembers) throw new UserError("There are no roles here. Upload a file of names instead.");
  const members = (await app.listRoleMembers(classId, role)).filter((member) => !classContext.isTeacher(member));
  if (members.length === 0) throw new UserError("No student has that role.");
  return saveListedStudents(
    request,
    members.map(({ id, name, roles }) => ({ id, name, roles, teacher: false, noticed: false })),
  );
}

/** A name is stored as an imported id, so /class link connects it to a member. */
export async function addStudentsFromFile(
  request: RequestContext,
  file: Upload,
  group: Group | undefined,
): Promise<string[]> {
  const { db } = request.app.store;
  const { entries, notes } = await parseUpload(request, file.name, READ_CLASS_LIST_TASK, {
    file: { name: file.name, bytes: await file.readBytes(MAX_FILE_BYTES) },
    knownNames: await listKnownImportedIds(db, request.classId),
  });
  const links = await loadStudentLinks(db, request.classId);
  const students = entries.map(({ name, memberId }) => ({
    id: memberId ?? links.get(name) ?? name,
    name,
    roles: group ? [group.role] : [],
    teacher: false,
    noticed: false,
  }));
  return [await saveListedStudents(request, students), ...notes];
}
