import { clearRegisteredCaches } from "../shared/memoize.ts";
import { clearPictureCache } from "../ui/pictures.ts";

/** Clears the process-wide caches that are keyed by user input, which may be an erased student's. */
export function clearTextCaches(): void {
  clearRegisteredCaches();
  clearPictureCache();
}
