import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export type CleanupRegistrar = (cleanup: () => void | Promise<void>) => void;

/** Creates a temporary directory that is removed when the test ends. Pass `afterAll` to share it within a file. */
export function createTempDirectory(registerCleanup: CleanupRegistrar = onTestFinished): string {
  const directory = mkdtempDisposableSync(join(tmpdir(), "concept-tutor-"));
  registerCleanup(() => directory.remove());
  return directory.path;
}
