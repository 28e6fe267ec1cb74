import type { Course } from "../course/course.ts";
import type { AttemptLog } from "./attempt-log.ts";
import type { ClassState, StudentState } from "./class-state.ts";
import type { Item } from "./evidence.ts";
import type { NeighborFeatures } from "./similarity.ts";

/** An earlier attempt, by its position in the student's log. */
export interface SimilarAttempt {
  position: number;
  similarity: number;
}

/** All inputs to the forecast for one student on one item. */
export interface PredictionContext {
  course: Course;
  state: ClassState;
  student: StudentState;
  log: AttemptLog;
  item: Item;
  /** The positions of the student's earlier attempts on `item`, newest first. */
  repeatPositions: readonly number[];
  /** The student's retrieved attempts, most similar first. Empty if `item` has no text. */
  similarAttempts: readonly SimilarAttempt[];
  neighborFeatures: NeighborFeatures;
}
