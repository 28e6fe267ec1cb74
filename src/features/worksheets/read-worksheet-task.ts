import { defineIsolatedTask } from "../../db/worker-task.ts";
import type { UploadedFile } from "../problem-bank/index.ts";

export const READ_WORKSHEET_TASK = defineIsolatedTask(
  import.meta.url,
  "upload",
  async function loadWorksheetReader({ getCourse }) {
    const [{ readWorksheet }, course] = await Promise.all([import("./read-worksheet.ts"), getCourse()]);
    return (file: UploadedFile) => readWorksheet(course, file);
  },
);
