import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Starts the integration tests first. They take longest, which Vitest cannot know in a fresh clone. */
class IntegrationFirstSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const getPriority = ({ moduleId }: TestSpecification) => Number(moduleId.includes("/test/integration/"));
    return (await super.sort(files)).toSorted((a, b) => getPriority(b) - getPriority(a));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Each worker loads the modules and the course once, so a test must not leave module or global state changed.
    isolate: false,
    restoreMocks: true,
    // Node runs the TypeScript itself. Vite's module runner turns each use of an import into a getter call.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // The extra worker uses the time that the others spend waiting for timers and child processes.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: IntegrationFirstSequencer },
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/test-programs") },
  },
});
