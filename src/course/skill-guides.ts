import { z } from "zod";
import { findSkill } from "./skills.ts";
import { parseWithSchema, parseYaml } from "./yaml.ts";

const textsSchema = z.array(z.string().trim().min(1)).readonly();
const skillIdSchema = z.string().refine((id) => findSkill(id) !== undefined, "is not in data/skills.json");

const skillGuideSchema = z
  .strictObject({
    skill: skillIdSchema,
    /** The skill's name in the United States, if it differs by more than spelling. */
    americanName: z.string().optional(),
    /** Other names, as syllabuses and students write them. */
    aliases: textsSchema.default([]),
    prerequisites: z.array(skillIdSchema).readonly().default([]),
    /** The ids of the curricula that teach the skill, or that need it from an earlier year. */
    curricula: textsSchema.default([]),
    /** Codes in data/standards.json. */
    standards: textsSchema.default([]),
    /** The paragraphs of a 30-second lesson. */
    lesson: textsSchema,
  })
  .readonly();

/** How a skill is taught, and where. */
export type SkillGuide = z.infer<typeof skillGuideSchema>;

export const parseSkillGuides = (text: string, fileName: string): SkillGuide[] =>
  parseWithSchema(z.array(skillGuideSchema), parseYaml(text, fileName), fileName);
