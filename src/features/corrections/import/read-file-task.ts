import type { Course } from "../../../course/course.ts";
import { defineIsolatedTask } from "../../../db/worker-task.ts";
import type { RecordSource } from "../../../importers/source.ts";
import type { UploadedFile } from "../../problem-bank/index.ts";
import type { AttemptFile, AttemptFileOptions } from "./read-rows.ts";

export const READ_ATTEMPT_FILE_TASK = defineIsolatedTask(
  import.meta.url,
  "upload",
  async function loadAttemptFileReader({ getCourse }) {
    const [{ readAttemptUpload }, course] = await Promise.all([import("./read-rows.ts"), getCourse()]);
    return ({ file, options }: { file: UploadedFile; options: AttemptFileOptions }) =>
      readAttemptUpload(course, file, options);
  },
);

/** Loads the parsers on first use. */
export const openAttemptFile = async (
  course: Course,
  source: RecordSource,
  options: AttemptFileOptions,
): Promise<AttemptFile> => (await import("./read-rows.ts")).AttemptFile.open(course, source, options);
