// Custom problems, written by a class's teachers. Each student who is served one gets a copy in `problems`.
import type { Selectable } from "kysely";
import type { AnswerSpec } from "../course/answer-spec.ts";
import type { Tags } from "../course/problem.ts";
import type { Template } from "../course/template.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../shared/batches.ts";
import { iterateWithYield } from "../shared/time-slices.ts";
import { JsonColumn } from "./json-column.ts";
import type { CustomProblemState, Db, Tables, TaggedBy } from "./tables.ts";

export interface CustomProblemContent extends Tags {
  /** For a template, `question` and `key` are those of one generated instance. */
  question: string;
  key: string;
  /** Set if the teacher gave no key, and the solver supplied it. */
  keySource?: "solver";
  /** The solver's key, if it contradicts the teacher's. */
  conflictingKey?: string;
  solution?: string;
  choices?: string[];
  template?: Template;
  taggedBy: TaggedBy;
  /** The line number in the uploaded file. */
  line?: number;
  /** The validation error that prevents serving or marking the problem. Set only on a draft. */
  fault?: string;
  /** The tolerance and the alternative answers that the uploaded file declares. */
  answerSpec?: Partial<AnswerSpec>;
  pictureId?: string;
  /** The problem's label in the uploaded file, such as 3b. */
  label?: string;
  /** The normalized name of the uploaded file. */
  sourceName?: string;
  /** The importer's doubts about its reading. */
  warnings?: string[];
  /** What the importer could not keep. It is the draft's `fault` until the draft is reworded. */
  defect?: string;
  /** The state before upload `uploadId` corrected or retired the problem, which undoing that upload restores. */
  beforeImport?: {
    uploadId: number;
    wasLive: boolean;
    question: string;
    key: string;
    keySource?: "solver";
    solution?: string;
    answerSpec?: Partial<AnswerSpec>;
    template?: Template;
  };
}

export interface CustomProblem {
  id: number;
  classId: string;
  teacherId: string;
  /** Stable across edits, so that assignments and past attempts still reference the problem. */
  item: string;
  /** A "draft" is hidden from students. */
  state: CustomProblemState;
  /** The id of the pending upload that contains this draft. */
  uploadId: number | null;
  /** The id of the upload that added this problem. Unlike `uploadId`, it remains after publication. */
  originUploadId: number | null;
  /** If false, only an assignment serves the problem. */
  openToPractice: boolean;
  /** When a teacher last confirmed the key. Earlier answers are ignored when detecting a suspect key. */
  checkedAt: number;
  content: CustomProblemContent;
}

export const CONTENT_COLUMN = new JsonColumn<CustomProblemContent>("ownProblems.content");

const parseCustomProblemRow = (row: Selectable<Tables["ownProblems"]>): CustomProblem => ({
  ...row,
  openToPractice: row.openToPractice === 1,
  content: CONTENT_COLUMN.parse(row.content),
});

/** Returns the custom problems that match `filter`, oldest first. */
export async function findCustomProblems(
  db: Db,
  filter: { classId: string } & Partial<Pick<CustomProblem, "id" | "item" | "state" | "uploadId">>,
): Promise<CustomProblem[]> {
  const query = db.selectFrom("ownProblems").orderBy("id");
  const idRows = await query
    .select("id")
    .where((row) => row.and(filter))
    .execute();
  const problems: CustomProblem[] = [];
  // A class may have 20 MB of problems, which is too much to read without yielding.
  for await (const ids of iterateWithYield(
    splitIntoBatches(
      idRows.map(({ id }) => id),
      TEXT_BATCH_SIZE,
    ),
  ))
    problems.push(...(await query.selectAll().where("id", "in", ids).execute()).map(parseCustomProblemRow));
  return problems;
}
