import { z } from "zod";
import { parseWithSchema, parseYaml } from "./yaml.ts";

const lessonSchema = z
  .strictObject({
    /** The id of a concept or theme. */
    topic: z.string(),
    refresher: z.array(z.string()).min(1).readonly(),
    /** The ids of the misconceptions that the lesson lists as common mistakes. */
    misconceptions: z.array(z.string()).min(1).readonly(),
  })
  .readonly();

export type Lesson = z.infer<typeof lessonSchema>;

export const parseLesson = (text: string, fileName: string): Lesson =>
  parseWithSchema(lessonSchema, parseYaml(text, fileName), fileName);
