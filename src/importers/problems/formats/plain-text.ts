import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { splitDocument } from "../outline/split-document.ts";
import { labelKeyPairs } from "./key-pairs.ts";

export function readPlainText(input: ReaderInput): ParsedProblems {
  const { text, warning } = labelKeyPairs(input.text);
  const result = splitDocument([{ text }]);
  if (warning) result.warnings.push(warning);
  return result;
}
