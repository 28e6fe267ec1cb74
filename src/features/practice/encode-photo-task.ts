import { defineIsolatedTask } from "../../db/worker-task.ts";
import { encodePhoto, requirePhoto } from "../../importers/photo.ts";

export const ENCODE_PHOTO_TASK = defineIsolatedTask(import.meta.url, "upload", async function loadPhotoEncoder() {
  const { shrinkPhoto } = await import("../../importers/shrink-photo.ts");
  return async (bytes: Uint8Array) => {
    requirePhoto(bytes);
    return encodePhoto(await shrinkPhoto(bytes));
  };
});
