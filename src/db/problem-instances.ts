import { type Insertable, sql } from "kysely";
import type { ConceptId, MisconceptionId, TopicId } from "../course/ids.ts";
import type { Problem } from "../course/problem.ts";
import type { HeadsUp } from "../tracing/heads-up.ts";
import { JsonColumn } from "./json-column.ts";
import { getInsertedId, precompileQuery } from "./precompile-query.ts";
import type { NewProblem, StoredProblem } from "./problems.ts";
import { addProblem, PROBLEM_COLUMNS, parseTruncatedProblemRow } from "./problems.ts";
import type { StudentKey } from "./students.ts";
import { convertToFlag, type Db, type ProblemInstanceKind, type ProblemInstanceState, type Tables } from "./tables.ts";

/** An answer not yet recorded as an attempt: it failed to parse, or is a photo transcript that awaits confirmation. */
export interface AnswerDraft {
  answer: string;
  work: string;
  /** The reason for rejecting the answer. Null for a photo transcript. */
  refusal: string | null;
}

/** The mutable fields of a problem instance. */
export interface ProblemInstanceProgress {
  state: ProblemInstanceState;
  hints: number;
  tries: number;
  warmedUp: boolean;
  solutionSeen: boolean;
  draft: AnswerDraft | null;
}

/** A problem served to one student. */
export interface ProblemInstance extends StudentKey, ProblemInstanceProgress {
  id: number;
  kind: ProblemInstanceKind;
  at: number;
  problem: StoredProblem;
  /** The topic that the student requested. For a warm-up, the concept that is credited when the student passes. */
  topic: TopicId | null;
  /** For a warm-up, the id of the problem instance that it prepares for. */
  parentId: number | null;
  assignmentId: number | null;
  /** The 1-based position in its round, warm-up or assignment. */
  place: number;
  /** The forecast computed before the student answered. */
  forecast: { pWrong: number; pGap: number; missing: ConceptId[]; traps?: MisconceptionId[] } | null;
  headsUp: HeadsUp | null;
  /** A warm-up's worked example. */
  example: Problem | null;
}

export type NewProblemInstance = StudentKey &
  Pick<ProblemInstance, "kind" | "at"> &
  Partial<Omit<ProblemInstance, "id" | "problem">> & { problem: NewProblem };

const INSTANCE_DEFAULTS = {
  state: "open",
  topic: null,
  parentId: null,
  assignmentId: null,
  place: 1,
  hints: 0,
  tries: 0,
  warmedUp: false,
  solutionSeen: false,
  forecast: null,
  headsUp: null,
  example: null,
  draft: null,
} as const;

const FORECAST_COLUMN = new JsonColumn<NonNullable<ProblemInstance["forecast"]>>("tasks.forecast");
const HEADS_UP_COLUMN = new JsonColumn<HeadsUp>("tasks.headsUp");
const EXAMPLE_COLUMN = new JsonColumn<Problem>("tasks.example");
const DRAFT_COLUMN = new JsonColumn<AnswerDraft>("tasks.draft");

const serializeProgress = ({ state, hints, tries, warmedUp, solutionSeen, draft }: ProblemInstanceProgress) => ({
  state,
  hints,
  tries,
  warmedUp: convertToFlag(warmedUp),
  solutionSeen: convertToFlag(solutionSeen),
  draft: DRAFT_COLUMN.serializeNullable(draft),
});

const insertInstance = precompileQuery((db, row: Insertable<Tables["tasks"]>) =>
  db.insertInto("tasks").values(row).returning("id"),
);

export async function addProblemInstance(db: Db, newInstance: NewProblemInstance): Promise<ProblemInstance> {
  const { problem: newProblem, ...instance } = { ...INSTANCE_DEFAULTS, ...newInstance };
  const problem = await addProblem(db, instance.classId, newProblem);
  const insertedRows = await insertInstance(db, {
    ...instance,
    ...serializeProgress(instance),
    problemId: problem.id,
    forecast: FORECAST_COLUMN.serializeNullable(instance.forecast),
    headsUp: HEADS_UP_COLUMN.serializeNullable(instance.headsUp),
    example: EXAMPLE_COLUMN.serializeNullable(instance.example),
  });
  return { ...instance, id: getInsertedId(insertedRows), problem };
}

const setProgress = precompileQuery((db, { id, ...progress }: { id: number } & ReturnType<typeof serializeProgress>) =>
  db.updateTable("tasks").set(progress).where("id", "=", id),
);

export async function updateProblemInstance(
  db: Db,
  instance: ProblemInstance,
  changes: Partial<ProblemInstanceProgress>,
): Promise<ProblemInstance> {
  const updated = { ...instance, ...changes };
  await setProgress(db, { id: instance.id, ...serializeProgress(updated) });
  return updated;
}

const selectInstances = (db: Db, { classId, studentId }: StudentKey) =>
  db.selectFrom("tasks").where("tasks.classId", "=", classId).where("tasks.studentId", "=", studentId);

const selectInstancesWithProblems = (db: Db, studentKey: StudentKey) =>
  selectInstances(db, studentKey)
    .innerJoin("problems", "problems.id", "tasks.problemId")
    .selectAll("tasks")
    .select(PROBLEM_COLUMNS);

const selectInstance = precompileQuery((db, { id, ...studentKey }: StudentKey & { id: number }) =>
  selectInstancesWithProblems(db, studentKey).where("tasks.id", "=", id),
);

/** Returns undefined if problem instance `id` does not exist or belongs to another student. */
export async function findProblemInstance(
  db: Db,
  { classId, studentId }: StudentKey,
  id: number,
): Promise<ProblemInstance | undefined> {
  const [row] = await selectInstance(db, { classId, studentId, id });
  return row && parseInstanceRow(row);
}

function parseInstanceRow(row: Awaited<ReturnType<typeof selectInstance>>[number]): ProblemInstance {
  const { problemId, item, template, question, key, concepts, difficulty, taggedBy, details, helped, ...instance } =
    row;
  return {
    ...instance,
    problem: parseTruncatedProblemRow(row),
    warmedUp: row.warmedUp === 1,
    solutionSeen: row.solutionSeen === 1,
    forecast: FORECAST_COLUMN.parseNullable(row.forecast),
    headsUp: HEADS_UP_COLUMN.parseNullable(row.headsUp),
    example: EXAMPLE_COLUMN.parseNullable(row.example),
    draft: DRAFT_COLUMN.parseNullable(row.draft),
  };
}

export type ProblemInstanceSummary = Pick<
  ProblemInstance,
  "id" | "kind" | "state" | "at" | "topic" | "parentId" | "place"
> & {
  problemId: number;
};

const selectSummaries = (db: Db, studentKey: StudentKey) =>
  selectInstances(db, studentKey)
    .select(["id", "kind", "state", "at", "topic", "parentId", "place", "problemId"])
    .orderBy("id", "desc");

const selectRecentSummaries = precompileQuery((db, { count, ...studentKey }: StudentKey & { count: number }) =>
  selectSummaries(db, studentKey).limit(count),
);

/** Returns the student's latest `count` problem instances, newest first, without their problems. */
export function listRecentInstanceSummaries(
  db: Db,
  { classId, studentId }: StudentKey,
  count: number,
): Promise<ProblemInstanceSummary[]> {
  return selectRecentSummaries(db, { classId, studentId, count });
}

export const ROUND_KINDS: ProblemInstanceKind[] = ["practice", "review"];

const selectLastRoundInstance = precompileQuery((db, studentKey: StudentKey) =>
  selectSummaries(db, studentKey).where("kind", "in", ROUND_KINDS).limit(1),
);

export async function findLastRoundInstance(
  db: Db,
  { classId, studentId }: StudentKey,
): Promise<ProblemInstanceSummary | undefined> {
  return (await selectLastRoundInstance(db, { classId, studentId }))[0];
}

const UNANSWERED_STATES: ProblemInstanceState[] = ["heads-up", "warming-up", "open"];
/** Older unanswered instances are treated as abandoned and are not listed. Their buttons still work. */
const MAX_UNANSWERED_INSTANCES = 50;

export const isUnanswered = (instance: { state: ProblemInstanceState }): boolean =>
  UNANSWERED_STATES.includes(instance.state);

/** The states are SQL literals, because the planner cannot match bound parameters to the partial index tasksUnanswered. */
const UNANSWERED_STATE_LITERALS = UNANSWERED_STATES.map((state) => sql.lit(state));

const selectUnansweredSummaries = precompileQuery((db, studentKey: StudentKey) =>
  selectSummaries(db, studentKey).where("state", "in", UNANSWERED_STATE_LITERALS).limit(MAX_UNANSWERED_INSTANCES),
);

const selectUnansweredInstances = precompileQuery((db, studentKey: StudentKey) =>
  selectInstancesWithProblems(db, studentKey)
    .where("state", "in", UNANSWERED_STATE_LITERALS)
    .orderBy("tasks.id", "desc")
    .limit(MAX_UNANSWERED_INSTANCES),
);

/** Returns the student's unanswered problem instances, newest first, without their problems. */
export function listUnansweredSummaries(db: Db, { classId, studentId }: StudentKey): Promise<ProblemInstanceSummary[]> {
  return selectUnansweredSummaries(db, { classId, studentId });
}

export async function listUnansweredInstances(db: Db, { classId, studentId }: StudentKey): Promise<ProblemInstance[]> {
  return (await selectUnansweredInstances(db, { classId, studentId })).map(parseInstanceRow);
}

export type InstanceForecast = Pick<ProblemInstance, "forecast" | "headsUp" | "warmedUp">;

/** Maps the id of each of `attemptIds` that answers a problem instance to that instance's forecast. */
export async function loadInstanceForecasts(db: Db, attemptIds: number[]): Promise<Map<number, InstanceForecast>> {
  const rows = await db
    .selectFrom("attempts")
    .innerJoin("tasks", "tasks.id", "attempts.taskId")
    .select(["attempts.id", "tasks.forecast", "tasks.headsUp", "tasks.warmedUp"])
    .where("attempts.id", "in", attemptIds)
    .execute();
  return new Map(
    rows.map(({ id, forecast, headsUp, warmedUp }) => [
      id,
      {
        forecast: FORECAST_COLUMN.parseNullable(forecast),
        headsUp: HEADS_UP_COLUMN.parseNullable(headsUp),
        warmedUp: warmedUp === 1,
      },
    ]),
  );
}
