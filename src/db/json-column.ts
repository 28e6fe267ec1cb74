// Reads and writes JSON columns. Values are validated but not rebuilt, so property order and unlisted properties are
// preserved.
import { z } from "zod";
import { JSON_COLUMN_SCHEMAS } from "./json-schemas.ts";

type JsonColumnName = keyof typeof JSON_COLUMN_SCHEMAS;

/** `T` without `readonly`, and with every property required, so that optional properties affect assignability. */
type Structure<T> = T extends readonly (infer Element)[]
  ? Structure<Element>[]
  : T extends object
    ? { [Key in keyof T]-?: { value: Structure<T[Key]> } }
    : T;
type IsMutuallyAssignable<A, B> = [A, B] extends [B, A] ? true : false;

/** The names of the columns whose schema has exactly the properties of `T`, at every depth. */
type ColumnNameForType<T> = {
  [Name in JsonColumnName]: IsMutuallyAssignable<
    Structure<T>,
    Structure<z.infer<(typeof JSON_COLUMN_SCHEMAS)[Name]>>
  > extends true
    ? Name
    : never;
}[JsonColumnName];

const compiledSchemas = new Map<JsonColumnName, z.ZodType>();

function validateValue(name: JsonColumnName, value: unknown): unknown {
  const schema = compiledSchemas.getOrInsertComputed(name, () => z.compile(JSON_COLUMN_SCHEMAS[name]));
  if (schema.validate(value)) return value;
  const issues = schema.safeParse(value).error?.issues ?? [];
  const descriptions = issues.map(({ path, message }) => `${z.core.toDotPath(["$", ...path])}: ${message}`);
  throw new Error(`Column ${name} does not match its schema. ${descriptions.join("; ")}`);
}

export const isJsonColumn = (name: string): name is JsonColumnName => Object.hasOwn(JSON_COLUMN_SCHEMAS, name);

/** Throws an error that names the column, and omits `text`, which may be a student's work. */
export function parseJsonColumn(name: JsonColumnName, text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error(`Column ${name} is not valid JSON.`);
  }
  return validateValue(name, value);
}

/**
 * A JSON column whose values have type `T`. If the constructor's `name` does not compile, `T` differs from the stored
 * format in json-schemas.ts: add the new property there, or map a renamed one where the row is parsed.
 */
export class JsonColumn<T> {
  readonly #name: JsonColumnName;

  constructor(name: ColumnNameForType<T>) {
    this.#name = name;
  }

  parse(text: string): T {
    return parseJsonColumn(this.#name, text) as T;
  }

  serialize(value: T): string {
    return JSON.stringify(validateValue(this.#name, value));
  }

  parseNullable(text: string | null): T | null {
    return text === null ? null : this.parse(text);
  }

  serializeNullable(value: T | null): string | null {
    return value === null ? null : this.serialize(value);
  }
}
