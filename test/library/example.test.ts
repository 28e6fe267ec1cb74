import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/shared/package-paths.ts";

const readPackageFile = (path: string) => readFileSync(join(packageRoot, path), "utf8");

test("docs/library.md shows the example, and the output that it prints with the built package", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ["examples/library.ts"], {
    cwd: packageRoot,
    env: {},
  });
  expect(stdout).toBe(readPackageFile("examples/library.out"));
  for (const text of [readPackageFile("examples/library.ts"), stdout])
    expect(readPackageFile("docs/library.md")).toContain(text);
});
