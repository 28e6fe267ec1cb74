// Usage: node scripts/check-skills.ts [GUIDE_FILE...]
// Prints what the skills of the given guide files, or all skills, still lack.
import { readFileSync } from "node:fs";
import { listSkillIssues } from "../src/authoring/validate-skill.ts";
import { loadCourse } from "../src/course/course.ts";
import { parseSkillGuides } from "../src/course/skill-guides.ts";
import { SKILLS } from "../src/course/skills.ts";

const course = loadCourse();
const files = process.argv.slice(2);
const skills =
  files.length > 0
    ? files.flatMap((file) => parseSkillGuides(readFileSync(file, "utf8"), file).map(({ skill }) => skill))
    : Object.keys(SKILLS);
const issues = skills.flatMap((skill) => listSkillIssues(course, skill).map((issue) => `${skill}: ${issue}`));
console.log([...issues, `${skills.length} skills, ${issues.length} issues`].join("\n"));
process.exitCode = Number(issues.length > 0);
