// Database row types. Arrays and objects are JSON text, booleans are 0 or 1, and times are Unix epoch milliseconds, so
// that SQLite and PostgreSQL store identical values.

import type { Generated, Kysely } from "kysely";
import type { ErrorType } from "../course/error-types.ts";

export type BooleanFlag = 0 | 1;
export const convertToFlag = (value: boolean): BooleanFlag => (value ? 1 : 0);

export type ProblemInstanceKind = "practice" | "review" | "ask" | "tutor" | "warm-up" | "assignment";
export type ProblemInstanceState = "heads-up" | "warming-up" | "open" | "done" | "skipped";
export type ThreadState = "open" | "idle" | "ended" | "finished";
export type AssignmentState = "draft" | "open" | "closed";
export type CustomProblemState = "draft" | "live" | "retired";
/**
 * "example" is a worked example, "model" is text from a language model, "verdict" says whether an answer or step is right,
 * "feedback" explains a wrong answer, and "ask" is a question sent to /ask.
 */
export type DisclosureKind = "solution" | "example" | "model" | "hint" | "verdict" | "tutoring" | "feedback" | "ask";
export type TaggedBy = "template" | "built-in" | "model" | "file" | "teacher";
export type MarkedBy = "checker" | "model" | "student" | "file" | "teacher";

export interface Tables {
  classes: {
    id: string;
    settings: string;
    /** Changes whenever the log is rewritten, which invalidates the class's model cache. */
    revision: string;
    /** The `erasures.generation` of the class's latest erasure, or the highest one when the class was created. */
    erasureGeneration: number;
  };
  students: {
    classId: string;
    id: string;
    name: string;
    roles: string;
    teacher: BooleanFlag;
    /** 1 if the member has seen the privacy notice. */
    noticed: BooleanFlag;
    /** 1 if a teacher put the student on the class list. */
    listed: Generated<BooleanFlag>;
    /** 1 if the member has asked for reminders by direct message. */
    allowsDirectMessages: Generated<BooleanFlag>;
    curriculum: string | null;
  };
  /** A problem exactly as it was shown. */
  problems: {
    id: Generated<number>;
    classId: string;
    item: string;
    template: string | null;
    question: string;
    key: string | null;
    concepts: string;
    difficulty: number | null;
    taggedBy: TaggedBy;
    details: string;
  };
  /** Problem instances: a problem served to one student, with their progress. Button ids reference these rows. */
  tasks: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    problemId: number;
    kind: ProblemInstanceKind;
    state: ProblemInstanceState;
    at: number;
    topic: string | null;
    parentId: number | null;
    assignmentId: number | null;
    place: number;
    hints: number;
    tries: number;
    warmedUp: BooleanFlag;
    /** Unused: migration 010 copied it to `disclosures`. Backups of release 0.1.0 contain it. */
    helped: Generated<BooleanFlag>;
    solutionSeen: BooleanFlag;
    forecast: string | null;
    headsUp: string | null;
    example: string | null;
    draft: string | null;
  };
  attempts: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    problemId: number;
    taskId: number | null;
    /** The source interaction or imported row. Unique per class, so that neither is recorded twice. */
    origin: string;
    at: number | null;
    try: number;
    aided: BooleanFlag;
    /** Denormalized from `problems.concepts`, so that reports need no join. */
    concepts: string;
    answer: string;
    work: string;
    note: string;
    readAs: string | null;
    /** Null if the problem has no key. */
    correct: BooleanFlag | null;
    errorType: ErrorType | null;
    wrongLine: number | null;
    step: string | null;
    missing: string;
    /** Null until the background diagnosis has read an attempt that an earlier release stored. */
    candidates: string | null;
    misconception: string | null;
    feedback: string | null;
    markedBy: MarkedBy;
    voided: Generated<BooleanFlag>;
    /** The import that last wrote the row. Null for work done with the tutor, and for an import of release 0.1.0. */
    importId: number | null;
  };
  /** Files of past attempts. One is "pending" from its preview until a teacher confirms it. */
  imports: {
    id: Generated<number>;
    classId: string;
    teacherId: string;
    name: string;
    at: number;
    state: "pending" | "confirmed";
    rowCount: Generated<number>;
    /** The number of rows that were already stored. */
    duplicateCount: Generated<number>;
  };
  /** The rows of an import that are not yet attempts. */
  stagedAttempts: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    importId: number;
    isDuplicate: BooleanFlag;
    /** The earlier attempt with the same student, problem and time, if its content differs. */
    attemptId: number | null;
    content: string;
  };
  /** The earlier versions of attempts that an import replaced. `importId` is the import that wrote the version. */
  replacedAttempts: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    attemptId: number;
    importId: number | null;
    content: string;
  };
  /** A teacher's private message to a student: a comment on `attemptId`, or a reminder of `assignmentId`. */
  notices: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    teacherId: string;
    at: number;
    attemptId: number | null;
    assignmentId: number | null;
    text: string;
    seen: Generated<BooleanFlag>;
  };
  /** The help that a student has been shown, by problem text. */
  disclosures: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    taskId: number | null;
    at: number;
    kind: DisclosureKind;
    question: string;
    /** The result of `computeNumberMask` for `question`. */
    numberMask: number;
  };
  /** Evidence in arrival order. Forecasts and mastery are computed by a fold over it. */
  log: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    attemptId: number | null;
    evidence: string;
  };
  disputes: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    attemptId: number;
    at: number;
    settledAt: number | null;
  };
  /** Pending language model jobs, persisted across restarts and outages. */
  jobs: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    kind: "tag" | "solve" | "diagnose";
    /** The attempt id if `kind` is "diagnose", or else the problem id. */
    target: number;
    replyHandle: string | null;
    failures: Generated<number>;
  };
  /** Tutoring conversations. */
  threads: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    channelId: string | null;
    taskId: number;
    warmUpId: number | null;
    state: ThreadState;
    activeAt: number;
    /** Unused. Backups of release 0.1.0 contain it. */
    toldToMention: Generated<BooleanFlag>;
  };
  /** Student input in a thread: one row per message or form submission. */
  turns: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    threadId: number;
    taskId: number;
    origin: string;
    text: string;
    findings: string;
    reply: string | null;
  };
  /** Claimed digest weeks, which prevent sending a digest twice. */
  digests: { classId: string; audience: string; week: string; failure: string | null };
  /** The only table whose rows remain after a class is erased, so it stores fingerprints instead of ids. */
  erasures: {
    fingerprint: string;
    times: number;
    /** Null for an erasure made before format 009. */
    erasedAt: number | null;
    /** Increases with each erasure in the store. */
    generation: Generated<number>;
    /** 0 until the SQLite file has been rewritten without the erased bytes. */
    scrubbed: Generated<BooleanFlag>;
  };
  spending: { classId: string; studentId: string; day: number; tokens: number };
  assignments: {
    id: Generated<number>;
    classId: string;
    title: string;
    state: AssignmentState;
    at: number;
    dueAt: number | null;
    groupRole: string | null;
    worksheetId: number | null;
    holdsSolutions: BooleanFlag;
    needsWorking: BooleanFlag;
    hasChosenStudents: Generated<BooleanFlag>;
    postAt: number | null;
    postChannelId: string | null;
    quiz: string | null;
    slots: string;
  };
  /** A student of a warm-up assignment, with their concepts, or a chosen student, with none. */
  assignees: { id: Generated<number>; classId: string; studentId: string; assignmentId: number; concepts: string };
  worksheets: { id: Generated<number>; classId: string; at: number; groupRole: string | null; sheet: string };
  /** Custom problems: those authored by the class's teachers. */
  ownProblems: {
    id: Generated<number>;
    classId: string;
    teacherId: string;
    item: string;
    state: CustomProblemState;
    uploadId: number | null;
    originUploadId: number | null;
    openToPractice: BooleanFlag;
    checkedAt: number;
    content: string;
  };
  /** Problem files whose preview awaits a teacher's confirmation. */
  uploads: {
    id: Generated<number>;
    classId: string;
    teacherId: string;
    name: string;
    notes: string;
    obsoleteIds: string | null;
  };
  pictures: { classId: string; pictureId: string; base64: string };
  /** Transcriptions of photos that await the student's confirmation. */
  photoDrafts: {
    id: Generated<number>;
    classId: string;
    studentId: string;
    /** Whether `text` is a problem for /ask, a problem for /tutor, or a step in a thread. */
    purpose: "ask" | "tutor" | "step";
    /** The problem instance of a step. */
    taskId: number | null;
    text: string;
  };
  /** The audit log of teachers' changes. */
  corrections: {
    id: Generated<number>;
    classId: string;
    /** Empty after that teacher's data is erased. */
    teacherId: string;
    /** Null if the change does not concern a single student. */
    studentId: string | null;
    attemptId: number | null;
    at: number;
    question: string;
    change: string;
  };
  /** The log id of each voided attempt, so that unvoiding restores the attempt's position in the log. */
  voidings: { id: Generated<number>; classId: string; studentId: string; attemptId: number; logId: number };
  /** Maps the student ids of imported files to member ids. */
  links: { classId: string; importedId: string; studentId: string };
  /** Guilds that have removed the bot, with the time at which that was first observed. */
  removals: { classId: string; at: number };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
