// The record of the help that each student has been shown, by problem text.

import { type Insertable, sql } from "kysely";
import { computeNumberMask } from "../tagging/identity/same-problem.ts";
import { precompileQuery } from "./precompile-query.ts";
import type { StudentKey } from "./students.ts";
import type { Db, DisclosureKind, Tables } from "./tables.ts";

export interface Disclosure {
  kind: DisclosureKind;
  /** The result of `getProblemText`. */
  question: string;
  /** The problem instance on which it was shown, if any. */
  taskId: number | null;
}

const insertDisclosure = precompileQuery((db, row: Insertable<Tables["disclosures"]>) =>
  db.insertInto("disclosures").values(row),
);

export async function addDisclosure(
  db: Db,
  { classId, studentId }: StudentKey,
  disclosure: Disclosure & { at: number },
): Promise<void> {
  await insertDisclosure(db, { classId, studentId, ...disclosure, numberMask: computeNumberMask(disclosure.question) });
}

const selectByMask = precompileQuery((db, { classId, studentId, mask }: StudentKey & { mask: number }) =>
  db
    .selectFrom("disclosures")
    .select(["kind", "question", "taskId"])
    .where("classId", "=", classId)
    .where("studentId", "=", studentId)
    .where(sql<boolean>`("numberMask" & ${mask}) in ("numberMask", ${mask})`),
);

/** Returns a superset of the student's disclosures that are on the same problem as `question`. */
export const listCandidateDisclosures = (
  db: Db,
  { classId, studentId }: StudentKey,
  question: string,
): Promise<Disclosure[]> => selectByMask(db, { classId, studentId, mask: computeNumberMask(question) });
