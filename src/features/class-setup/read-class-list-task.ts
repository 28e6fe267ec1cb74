import { defineIsolatedTask } from "../../db/worker-task.ts";

export const READ_CLASS_LIST_TASK = defineIsolatedTask(import.meta.url, "upload", async function loadClassListReader() {
  return (await import("../../importers/results/class-list.ts")).readClassList;
});
