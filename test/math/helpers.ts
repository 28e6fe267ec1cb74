import { parseMath } from "../../src/math/syntax/parse.ts";

export function parse(source, options) {
  const result = parseMath(source, options);
  if (!result.ok) throw new Error(`cannot parse ${source}: ${result.error.message} at ${result.error.position}`);
  return result.readings[0];
}

/** Splits a table with one row a line and cells separated by " @ ". */
export const parseTable = (table) =>
  table.raw[0]
    .trim()
    .split("\n")
    .map((row) => row.split(" @ ").map((cell) => cell.trim()));
