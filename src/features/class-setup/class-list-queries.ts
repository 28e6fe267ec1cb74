import type { Student } from "../../db/students.ts";
import { findStudent, removeUnusedStudent, saveStudent } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";

/** Adds `students` to the class list. A member who is already on the roster keeps their own name and roles. */
export async function addListedStudents(db: Db, classId: string, students: Student[]): Promise<void> {
  for (const student of students) {
    const storedStudent = await findStudent(db, { classId, studentId: student.id });
    if (!storedStudent?.noticed)
      await saveStudent(db, classId, {
        ...student,
        roles: [...new Set([...(storedStudent?.roles ?? []), ...student.roles])],
      });
    await db
      .updateTable("students")
      .set({ listed: 1 })
      .where((row) => row.and({ classId, id: student.id }))
      .execute();
  }
}

/** Takes `ids` off the class list. A student who has never used the tutor and has no work also leaves the roster. */
export async function removeListedStudents(db: Db, classId: string, ids: string[]): Promise<void> {
  for (const id of ids) {
    await db
      .updateTable("students")
      .set({ listed: 0 })
      .where((row) => row.and({ classId, id }))
      .execute();
    await removeUnusedStudent(db, classId, id);
  }
}
