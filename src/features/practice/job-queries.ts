import type { Insertable, Selectable } from "kysely";
import type { Db, Tables } from "../../db/tables.ts";

export type Job = Selectable<Tables["jobs"]>;

export function addJob(db: Db, job: Insertable<Tables["jobs"]>): Promise<Job> {
  return db.insertInto("jobs").values(job).returningAll().executeTakeFirstOrThrow();
}

/** Returns the jobs of all classes, oldest first. */
export function listPendingJobs(db: Db): Promise<Job[]> {
  return db.selectFrom("jobs").selectAll().orderBy("id").execute();
}

export async function incrementJobFailures(db: Db, job: Job): Promise<void> {
  await db
    .updateTable("jobs")
    .set({ failures: job.failures + 1 })
    .where("id", "=", job.id)
    .execute();
}

export async function removeJob(db: Db, job: Job): Promise<void> {
  await db.deleteFrom("jobs").where("id", "=", job.id).execute();
}
