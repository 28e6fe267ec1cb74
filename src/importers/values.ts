import { LRUCache } from "lru-cache";
import { normalizeName } from "../course/concepts.ts";
import type { Course } from "../course/course.ts";
import { ERROR_TYPES } from "../course/error-types.ts";
import type { ConceptId } from "../course/ids.ts";
import { createCustomId } from "../course/ids.ts";
import { isBlank } from "./header.ts";
import { tryParseJson } from "./json-lines.ts";
import { InvalidValueError, type RecordedError } from "./record.ts";

const MAX_LIST_LENGTH = 100;
const MAX_NAME_LENGTH = 200;
const TRUE_VALUES = new Set(["true", "t", "yes", "y", "1", "1.0", "1,0", "correct", "right", "✓", "✔"]);
const FALSE_VALUES = new Set(["false", "f", "no", "n", "0", "0.0", "0,0", "incorrect", "wrong", "✗", "✘"]);
const MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
/** Matches what a spreadsheet writes to CSV after converting a fraction such as 3/4 or 3/40 to a date. */
export const FRACTION_AS_DATE = new RegExp(`^(\\d\\d?-${MONTH}|${MONTH}-\\d\\d)$`);

const createDateConversionError = () =>
  new InvalidValueError("was turned into a date or time by a spreadsheet. Format the column as Text and type it again");

export function parseTextField(value: unknown): string {
  if (typeof value === "string") return value.replace(/\r\n?/g, "\n");
  // Round to the 15 significant digits that a spreadsheet displays, which removes floating-point error.
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (typeof value === "boolean") return String(value);
  throw value instanceof Date ? createDateConversionError() : new InvalidValueError("must be text");
}

function parseNameField(value: unknown): string {
  const name = parseTextField(value).trim().normalize();
  if (name.length > MAX_NAME_LENGTH) throw new InvalidValueError(`is longer than ${MAX_NAME_LENGTH} characters`);
  return name;
}

export function parseIdField(value: unknown): string {
  const id = parseNameField(value);
  // Rounding would merge different students into one.
  const hasLostPrecision =
    typeof value === "number" ? Math.abs(value) > Number.MAX_SAFE_INTEGER : /^\d[.,]\d+E\+\d+$/.test(id);
  if (hasLostPrecision) throw new InvalidValueError("is a long number that has lost its last digits. Save ids as text");
  // Data frames serialize the integer 7 as 7.0.
  return id.replace(/^(\d+)\.0$/, "$1");
}

export function parseAnswerField(value: unknown): string {
  const answer = parseTextField(value).trim();
  if (FRACTION_AS_DATE.test(answer)) throw createDateConversionError();
  return answer;
}

export function parseBooleanField(value: unknown): boolean {
  const word = parseTextField(value).trim().toLowerCase();
  if (TRUE_VALUES.has(word) || FALSE_VALUES.has(word)) return TRUE_VALUES.has(word);
  throw new InvalidValueError("must be true or false, yes or no, 1 or 0");
}

/**
 * True if `value` is a marker such as NA, NaN or NaT, which statistics software writes for a missing number or date.
 */
export const isMissingValueMarker = (value: unknown): boolean =>
  typeof value === "string" && /^(#?n\/?a|nan|nat|null|-)$/i.test(value.trim());

export function parseProportionField(value: unknown): number {
  const [, digits, percent] =
    /^(\d*[.,]?\d+(?:e[-+]?\d+)?)\s*(%)?$/i.exec(parseNameField(value).normalize("NFKC")) ?? [];
  const proportion = Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
  if (proportion >= 0 && proportion <= 1) return proportion;
  throw new InvalidValueError("must be from 0 to 1, or a percentage such as 35%");
}

/** Parses `value` as an array, a JSON array in a string, or `|`-separated text. */
export function parseListField(value: unknown): unknown[] {
  const items = typeof value === "string" ? parseListText(value.trim()) : [value].flat();
  if (items.length > MAX_LIST_LENGTH) throw new InvalidValueError(`has more than ${MAX_LIST_LENGTH} items`);
  return items.filter((item) => !isBlank(item));
}

function parseListText(text: string): unknown[] {
  if (!/^\[\s*["'{\]]/.test(text)) return text.split("|");
  // Python writes its lists with single quotes.
  const list = tryParseJson(text) ?? tryParseJson(text.replaceAll("'", '"'));
  if (!Array.isArray(list)) throw new InvalidValueError("starts like a JSON list, but is not one");
  return list;
}

export function parseErrorsField(value: unknown): RecordedError[] {
  return parseListField(value).map((item) => {
    const fields = (typeof item === "object" ? item : { type: item }) as Record<string, unknown>;
    const type = ERROR_TYPES.find(
      (errorType) => normalizeName(errorType) === normalizeName(parseTextField(fields.type ?? "")),
    );
    if (!type) throw new InvalidValueError(`must have one of the types ${ERROR_TYPES.join(", ")}`);
    const error: RecordedError = { type };
    if (!isBlank(fields.step)) error.step = parseTextField(fields.step);
    if (!isBlank(fields.feedback)) error.feedback = parseTextField(fields.feedback);
    return error;
  });
}

/** Creates a parser for one file's concept lists. A custom concept keeps its first spelling in the file. */
export function createConceptListParser(course: Course): (value: unknown) => ConceptId[] {
  const spellings = new Map<string, string>();
  const idsByText = new LRUCache<string, ConceptId[]>({ max: 5000, memoMethod: (text) => parseConceptIds(text) });

  function parseConceptIds(input: string): ConceptId[] {
    const name = parseNameField(input).replace(/\s+/g, " ");
    // A name may contain a comma, so split only if every part is a built-in concept.
    const builtInIds = (course.findConceptByName(name) ? [name] : name.split(/[,;]/)).map(
      (part) => course.findConceptByName(part)?.id,
    );
    if (builtInIds.every((part) => part !== undefined)) return builtInIds;
    const spelling = spellings.get(name.toLowerCase()) ?? name;
    spellings.set(name.toLowerCase(), spelling);
    return [createCustomId(spelling)];
  }

  return (value) => [...new Set(parseListField(value).flatMap((item) => idsByText.memo(parseTextField(item))))];
}
