import type { StudentKey } from "./students.ts";
import type { Db } from "./tables.ts";

/** Returns the tokens used on `day` by the student and by the whole class. */
export async function getTokenUsage(
  db: Db,
  studentKey: StudentKey,
  day: number,
): Promise<{ student: number; class: number }> {
  const rows = await db
    .selectFrom("spending")
    .select(["studentId", "tokens"])
    .where("classId", "=", studentKey.classId)
    .where("day", "=", day)
    .execute();
  return {
    student: rows.find((row) => row.studentId === studentKey.studentId)?.tokens ?? 0,
    class: rows.reduce((sum, row) => sum + row.tokens, 0),
  };
}

export async function addTokenUsage(
  db: Db,
  { classId, studentId }: StudentKey,
  day: number,
  tokens: number,
): Promise<void> {
  await db
    .insertInto("spending")
    .values({ classId, studentId, day, tokens })
    .onConflict((conflict) =>
      conflict
        .columns(["classId", "day", "studentId"])
        .doUpdateSet((expression) => ({ tokens: expression("spending.tokens", "+", tokens) })),
    )
    .execute();
}
