// Reads the YAML files of the course in `courseDirectory`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Lesson } from "./lessons.ts";
import { parseLesson } from "./lessons.ts";
import type { Misconception } from "./misconceptions.ts";
import { parseMisconceptions } from "./misconceptions.ts";
import type { SkillGuide } from "./skill-guides.ts";
import { parseSkillGuides } from "./skill-guides.ts";
import type { IdResolver, Template } from "./template.ts";
import { parseTemplates } from "./template.ts";

/** Calls `parse` on each YAML file in `directory`, sorted by file name. */
function loadYamlFiles<T>(directory: string, parse: (text: string, fileName: string) => T): T[] {
  const fileNames = readdirSync(directory).filter((name) => name.endsWith(".yaml"));
  return fileNames.sort().map((name) => parse(readFileSync(join(directory, name), "utf8"), name));
}

/** The parser of each section of the course in `directory`. */
export const YAML_PARSERS = {
  lessons: (directory: string): Lesson[] => loadYamlFiles(join(directory, "lessons"), parseLesson),
  misconceptions: (directory: string): Misconception[] =>
    loadYamlFiles(join(directory, "misconceptions"), parseMisconceptions).flat(),
  skillGuides: (directory: string): SkillGuide[] =>
    loadYamlFiles(join(directory, "skill-guides"), parseSkillGuides).flat(),
  templates: (directory: string, resolver: IdResolver): Template[] =>
    loadYamlFiles(join(directory, "templates"), (text, fileName) => parseTemplates(resolver, text, fileName)).flat(),
};
