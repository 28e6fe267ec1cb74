import { z } from "zod";
import type { Locale } from "./curricula.ts";
import { localizeExplanation } from "./locale.ts";
import { findSkill } from "./skills.ts";
import { parseWithSchema, parseYaml } from "./yaml.ts";

const misconceptionSchema = z
  .strictObject({
    id: z.string(),
    /** What the working does, starting with a verb: "Adds the tops and the bottoms". */
    name: z.string(),
    skill: z.string().refine((id) => findSkill(id) !== undefined, "is not in data/skills.json"),
    /** Why the method is wrong. */
    why: z.string(),
    /** A small case in which the method gives a plainly wrong result. */
    counterexample: z.string(),
    /** What to do instead. */
    remedy: z.string(),
    /** True if students who know the method also make this error, so that one occurrence counts as a slip. */
    isOftenSlip: z.boolean().optional(),
  })
  .readonly();

export type Misconception = z.infer<typeof misconceptionSchema>;

export const localizeMisconception = (entry: Misconception, locale: Locale): Misconception => ({
  ...entry,
  name: localizeExplanation(entry.name, locale),
  why: localizeExplanation(entry.why, locale),
  counterexample: localizeExplanation(entry.counterexample, locale),
  remedy: localizeExplanation(entry.remedy, locale),
});

export const parseMisconceptions = (text: string, fileName: string): Misconception[] =>
  parseWithSchema(z.array(misconceptionSchema), parseYaml(text, fileName), fileName);
