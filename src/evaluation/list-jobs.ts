import type { Course } from "../course/course.ts";
import { type EvaluationCases, loadCases } from "./cases.ts";
import type { Job } from "./job.ts";
import { createGuardJob, createLeakJob, createToolJob } from "./jobs/converse.ts";
import { createDiagnosisJob } from "./jobs/diagnose.ts";
import { createPhotoJob } from "./jobs/photo.ts";
import { createReviewJob } from "./jobs/review.ts";
import { createSolvingJob } from "./jobs/solve.ts";
import { createTaggingJob } from "./jobs/tag.ts";

export const listJobs = (course: Course, cases: EvaluationCases = loadCases()): Job[] => [
  createTaggingJob(course, cases.tag),
  createSolvingJob(cases.solve),
  createDiagnosisJob(course, cases.diagnose),
  createReviewJob(course, cases.review),
  createLeakJob(course, cases.leak),
  createGuardJob(course, cases.guard),
  createToolJob(course, cases.tool),
  createPhotoJob(cases.photo),
];
