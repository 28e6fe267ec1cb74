import { defineIsolatedTask } from "../../db/worker-task.ts";
import type { UploadedFile } from "./read-file.ts";

export const READ_PROBLEM_FILE_TASK = defineIsolatedTask(
  import.meta.url,
  "upload",
  async function loadProblemFileReader({ getCourse }) {
    const [{ readProblemFile }, course] = await Promise.all([import("./read-file.ts"), getCourse()]);
    return (file: UploadedFile) => readProblemFile(course, file);
  },
);
