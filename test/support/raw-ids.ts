// Finds ids of the course in what a member can read. Only custom ids and option values may contain them.
import { course } from "./course.ts";
import type { Json, SentFile } from "./discord-state.ts";

// A one-word id, such as `mode`, is also an ordinary word.
const COURSE_IDS = [...course.topics, ...course.misconceptions].map(({ id }) => id).filter((id) => /[-:]/.test(id));
/** Exports contain item ids, such as `template:compound-interest`, so a match must not follow a colon. */
const RAW_ID_PATTERN = new RegExp(`(?<![\\w:-])(?:custom:\\S+|${COURSE_IDS.join("|")})(?![\\w-])`, "g");
const TEXT_FILE_PATTERN = /\.(csv|json|html|txt)$/;

/** Removes the markup escapes and the properties that Discord does not display. A form field's `value` is displayed. */
function keepVisibleText(this: Json, key: string, value: unknown): unknown {
  if (key === "custom_id" || (key === "value" && ("label" in this || "name" in this) && !("inline" in this)))
    return undefined;
  return typeof value === "string" ? ` ${value.replaceAll("\\", "").replaceAll("\n", " ")} ` : value;
}

/** Returns a violation for each raw id in a message, form or list of choices, or in its text `files`. */
export function checkRawIds(body: Json, files: SentFile[]): string[] {
  const fileTexts = files.filter(({ name }) => TEXT_FILE_PATTERN.test(name)).map(({ data }) => data.toString());
  const text = [JSON.stringify(body, keepVisibleText), ...fileTexts].join("\n");
  return (text.match(RAW_ID_PATTERN) ?? []).map((id) => `the raw id ${id} is visible`);
}
