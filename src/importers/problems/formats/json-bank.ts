// Finds the questions of a JSON bank, at any depth, and lays them out as the rows of a sheet.

import { tryParseJson } from "../../json-lines.ts";
import { isJsonObject, type JsonObject } from "../../json-object.ts";
import { isQuestionHeading } from "./sheet-headings.ts";

const MAX_DEPTH = 8;
const MAX_PROPERTY_COUNT = 100;

function listNestedQuestions(value: unknown, depth: number): JsonObject[] {
  if (depth > MAX_DEPTH || typeof value !== "object" || value === null) return [];
  const entries = Object.entries(value);
  // A quiz's own "text" is its introduction.
  const isQuestion =
    entries.some(([name, field]) => typeof field === "string" && isQuestionHeading(name)) &&
    !entries.some(([name]) => /^(?:questions|problems|items)$/i.test(name));
  return isQuestion ? [value as JsonObject] : entries.flatMap(([, field]) => listNestedQuestions(field, depth + 1));
}

/** Returns the items of a flat array or of JSON Lines, or else the objects in `text` that have a question. */
export function listJsonItems(text: string): { items: JsonObject[]; isNested: boolean } {
  const document =
    tryParseJson(text) ??
    text
      .split("\n")
      .filter((line) => line.trim())
      .map(tryParseJson);
  const questions = listNestedQuestions(document, 0);
  if (!Array.isArray(document)) return { items: questions, isNested: true };
  if (!document.every(isJsonObject)) return { items: [], isNested: false };
  const isNested = questions.length > 0 && !questions.some((question) => document.includes(question));
  return { items: isNested ? questions : document, isNested };
}

/** Returns a header row of every property name, and a row for each of `items`. */
export function convertItemsToRows(items: JsonObject[]): unknown[][] {
  const names = [...new Set(items.flatMap(Object.keys))].slice(0, MAX_PROPERTY_COUNT);
  return [names, ...items.map((item) => names.map((name) => item[name]))];
}
