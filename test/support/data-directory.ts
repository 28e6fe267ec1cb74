import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CONSOLE_ENVIRONMENT, openApp } from "../../src/interfaces/cli/open-app.ts";
import { getCacheDirectory } from "../../src/interfaces/cli/paths.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import type { CleanupRegistrar } from "./temp-directory.ts";
import { createTempDirectory } from "./temp-directory.ts";

/** The contents of the template index's files, by name. */
let templateIndexFiles: Promise<Map<string, Buffer>> | undefined;

/**
 * Creates a temporary DATA_DIR with no database, and with the template index that a first start saves. Building that
 * index generates a problem from every template, so it is done once per worker. To test a first start, use
 * `createTempDirectory`.
 */
export async function createDataDirectory(registerCleanup?: CleanupRegistrar): Promise<string> {
  const dataDirectory = createTempDirectory(registerCleanup);
  const cacheDirectory = getCacheDirectory(parseSettings({ DATA_DIR: dataDirectory }));
  mkdirSync(cacheDirectory, { mode: 0o700 });
  templateIndexFiles ??= buildTemplateIndexFiles(registerCleanup);
  for (const [name, bytes] of await templateIndexFiles)
    writeFileSync(join(cacheDirectory, name), bytes, { mode: 0o600 });
  return dataDirectory;
}

async function buildTemplateIndexFiles(registerCleanup?: CleanupRegistrar): Promise<Map<string, Buffer>> {
  const settings = parseSettings({ DATA_DIR: createTempDirectory(registerCleanup) });
  const { app, close } = await openApp(settings, CONSOLE_ENVIRONMENT);
  await app.indexLoader.getTemplateIndex();
  await close();
  const cacheDirectory = getCacheDirectory(settings);
  return new Map(readdirSync(cacheDirectory).map((name) => [name, readFileSync(join(cacheDirectory, name))]));
}
