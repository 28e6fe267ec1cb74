// Part of `npm run build`: parses and validates the course's YAML files once, so that a start need not.
import { writeFileSync } from "node:fs";
import { serialize } from "node:v8";
import { COMPILED_COURSE_PATH } from "../src/course/content.ts";
import { loadCourse } from "../src/course/course.ts";
import { YAML_PARSERS } from "../src/course/yaml-content.ts";

const course = loadCourse(undefined, { isCompiled: false });
const sections = Object.entries(YAML_PARSERS).map(([name, parse]) => [
  name,
  serialize(parse(course.directory, course)),
]);
writeFileSync(COMPILED_COURSE_PATH, serialize(Object.fromEntries(sections)));
