// Reads one section of a course's YAML content: from its files, or from the copy that the build made of them.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { deserialize } from "node:v8";
import { packageRoot } from "../shared/package-paths.ts";
import type { IdResolver } from "./template.ts";

type Parsers = typeof import("./yaml-content.ts").YAML_PARSERS;

export const COMPILED_COURSE_PATH = join(packageRoot, "dist", "course.bin");

/** False when running from source, where the files in data/ may be newer than the last build. */
export const hasCompiledCourse = (): boolean =>
  extname(import.meta.filename) === ".js" && existsSync(COMPILED_COURSE_PATH);

export function readCompiledSection<Name extends keyof Parsers>(name: Name): ReturnType<Parsers[Name]> {
  return deserialize(deserialize(readFileSync(COMPILED_COURSE_PATH))[name]);
}

/** The parsers are imported on first use, because zod and the YAML parser would slow every command's start. */
export function parseSection<Name extends keyof Parsers>(
  name: Name,
  directory: string,
  resolver: IdResolver,
): ReturnType<Parsers[Name]> {
  return createRequire(import.meta.url)(`./yaml-content${extname(import.meta.filename)}`).YAML_PARSERS[name](
    directory,
    resolver,
  );
}
