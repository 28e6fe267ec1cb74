import { load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { UserError } from "../shared/user-error.ts";

const MAX_YAML_LENGTH = 1_000_000;

export function parseYaml(text: string, fileName: string): unknown {
  if (text.length > MAX_YAML_LENGTH) throw new UserError(`${fileName} is over 1 MB. Split it into smaller files.`);
  if (text.trim() === "") throw new UserError(`${fileName} is empty.`);
  try {
    // Aliases are rejected because a few lines of them can expand to billions of values.
    return load(text, { maxAliases: 0, maxDepth: 12 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const location = error.mark ? `${fileName}, line ${error.mark.line + 1}` : fileName;
    const advice = "Indent with spaces, and put quotes round text that has brackets or colons.";
    throw new UserError(`${location}: not valid YAML (${error.reason}). ${advice}`);
  }
}

/**
 * Validates `data` against `schema`. Throws a `UserError` that starts with `location` and names up to 3 invalid fields.
 */
export function parseWithSchema<T>(schema: z.ZodType<T>, data: unknown, location: string): T {
  const result = schema.safeParse(data, { error: (issue) => (issue.input === undefined ? "is missing" : undefined) });
  if (result.success) return result.data;
  const issueMessages = result.error.issues.slice(0, 3).map(({ path, message }) => {
    const field = path.map((segment) => (typeof segment === "number" ? segment + 1 : String(segment))).join(".");
    return field ? `${field}: ${message}` : message;
  });
  throw new UserError(`${location}: ${issueMessages.join("; ").slice(0, 600)}`);
}
