import type { Candidate, WrongAnswer } from "../../course/problem.ts";
import { JsonColumn } from "../../db/json-column.ts";
import type { StudentKey } from "../../db/students.ts";
import type { Db, ThreadState } from "../../db/tables.ts";
import type { StepError } from "../../marking/steps/step-result.ts";
import { MAX_CLOCK_SKEW_MS } from "../../shared/time.ts";

/** One student's conversation with the tutor, about one problem at a time. */
export interface Thread extends StudentKey {
  id: number;
  /** Null if the conversation uses private cards and forms instead of a Discord thread. */
  channelId: string | null;
  taskId: number;
  /** The id of the warm-up problem instance in progress, if any. */
  warmUpId: number | null;
  state: ThreadState;
  activeAt: number;
}

/** The classification of one line of student input. */
export interface LineCheckResult {
  line: string;
  /**
   * "value" is a bare result that is not the answer. "answer" is a result that was submitted as final or is correct.
   */
  kind: "chat" | "valid" | "unchecked" | "false" | "misconception" | "value" | "answer";
  /** The value that `line` evaluates to. */
  result?: string;
  /** The known wrong answer that `result` matches. */
  known?: WrongAnswer;
  /** Set if buggy rules supplied `known`. */
  candidates?: Candidate[];
  /** Why a "false" line is false. Earlier releases did not store it. */
  reason?: StepError;
  /** Set if a model judged the line to be a wrong method. */
  isChallenged?: boolean;
  /** What remains to be done after a "valid" line that has the key's value in another form. */
  request?: string;
  /** Set if a "value" is the result of a step of the solution. */
  isIntermediate?: boolean;
  /** The earlier false line that this "false" line is a valid step from. */
  precedingFalseLine?: string;
}

/** One message or form submission from the student. */
export interface Turn {
  id: number;
  taskId: number;
  origin: string;
  text: string;
  findings: LineCheckResult[];
  /** The reply that the student got, for the model's message history. It is stored only while a model is enabled. */
  reply: string | null;
}

const FINDINGS_COLUMN = new JsonColumn<LineCheckResult[]>("turns.findings");

export async function addThread(db: Db, thread: StudentKey & Pick<Thread, "taskId" | "activeAt">): Promise<Thread> {
  const row = { ...thread, state: "open" } as const;
  return db.insertInto("threads").values(row).returningAll().executeTakeFirstOrThrow();
}

export async function updateThread(db: Db, thread: Thread, changes: Partial<Thread>): Promise<Thread> {
  const updated = { ...thread, ...changes };
  const { channelId, taskId, warmUpId, state, activeAt } = updated;
  await db
    .updateTable("threads")
    .set({ channelId, taskId, warmUpId, state, activeAt })
    .where("id", "=", thread.id)
    .execute();
  return updated;
}

/** Returns the newest thread that matches `filter`. */
export async function findThread(
  db: Db,
  filter: { classId: string; id?: number; studentId?: string; channelId?: string; taskId?: number; warmUpId?: number },
): Promise<Thread | undefined> {
  return db
    .selectFrom("threads")
    .selectAll()
    .where((builder) => builder.and(filter))
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
}

/** Returns the open threads of all classes that have been idle for `timeoutMs`, as `computeAgeMs` measures it. */
export async function listIdleThreads(db: Db, now: number, timeoutMs: number): Promise<Thread[]> {
  const query = db
    .selectFrom("threads")
    .selectAll()
    .where("state", "=", "open")
    .where((row) => row("activeAt", "<=", now - timeoutMs).or("activeAt", ">", now + MAX_CLOCK_SKEW_MS));
  return query.execute();
}

/** Returns the class's Discord threads with activeAt >= `cutoffTime`, most recently active first. */
export async function listActiveThreads(db: Db, classId: string, cutoffTime: number): Promise<Thread[]> {
  return db
    .selectFrom("threads")
    .selectAll()
    .where("classId", "=", classId)
    .where("channelId", "is not", null)
    .where("activeAt", ">=", cutoffTime)
    .orderBy("activeAt", "desc")
    .execute();
}

/** Inserts a turn, or updates the thread's turn that has the same `origin`. */
export async function saveTurn(db: Db, thread: Thread, turn: Omit<Turn, "id">): Promise<Turn> {
  const { classId, studentId, id: threadId } = thread;
  const content = { text: turn.text, findings: FINDINGS_COLUMN.serialize(turn.findings), reply: turn.reply };
  const { id } = await db
    .insertInto("turns")
    .values({ classId, studentId, threadId, taskId: turn.taskId, origin: turn.origin, ...content })
    .onConflict((conflict) => conflict.columns(["threadId", "origin"]).doUpdateSet(content))
    .returning("id")
    .executeTakeFirstOrThrow();
  return { ...turn, id };
}

/** Returns the turns of `thread`, oldest first. */
export async function listThreadTurns(db: Db, thread: Thread): Promise<Turn[]> {
  const rows = await db
    .selectFrom("turns")
    .select(["id", "taskId", "origin", "text", "findings", "reply"])
    .where("threadId", "=", thread.id)
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ ...row, findings: FINDINGS_COLUMN.parse(row.findings) }));
}

/**
 * Deletes the unmarked attempt with `origin`, which a later attempt continues. No log entry references an unmarked
 * attempt.
 */
export async function removeUnmarkedAttempt(db: Db, classId: string, origin: string): Promise<void> {
  await db
    .deleteFrom("attempts")
    .where("classId", "=", classId)
    .where("origin", "=", origin)
    .where("correct", "is", null)
    .execute();
}
