// Trains the skill tagger from training/ and the templates.
// Usage: node scripts/train-skill-models.ts
import { writeFileSync } from "node:fs";
import { serialize } from "node:v8";
import { loadCourse } from "../src/course/course.ts";
import { SKILL_WEIGHTS_FILE } from "../src/tagging/skill-tagger.ts";
import { fitSkillModel } from "./text-models/fit-skills.ts";
import { readSkillExamples } from "./text-models/skill-examples.ts";

const examples = readSkillExamples(loadCourse());
const bytes = serialize(fitSkillModel(examples));
writeFileSync(SKILL_WEIGHTS_FILE, bytes);
console.log(`${examples.length} examples, ${(bytes.length / 1e6).toFixed(1)} MB`);
