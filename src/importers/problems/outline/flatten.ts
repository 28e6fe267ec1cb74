// Turns outline entries into self-contained problems.

import { createChoiceAnswer } from "../answer-keys.ts";
import { refersToFigure } from "../finalize.ts";
import type { ImportedProblem } from "../imported-problem.ts";
import { hasChoices, isMultipleChoice, listOptions } from "./choices.ts";
import {
  countWords,
  endsWithOpenEquation,
  hasMath,
  hasTaskWord,
  isBareExpression,
  isPreamble,
  isPrecisionTag,
  isQuestion,
  statesGivens,
} from "./classify-line.ts";
import type { OutlineEntry, Section } from "./outline-entry.ts";
import { isReferenceFact } from "./reference-facts.ts";
import { applyStatedAnswer, isSingleValue } from "./stated-answer.ts";

/** True if `text` needs the data that `context` states: it has too few numbers of its own, or uses a defined name. */
function needsContext(text: string, context: string): boolean {
  const definedNames = context.match(/\b[a-z](?=\([a-z]\) ?=)|\b[A-Z](?= ?=)/g) ?? [];
  const numberCount = text.match(/\d+/g)?.length ?? 0;
  const sharesWord = text
    .match(/\p{L}{4,}/gu)
    ?.some(
      (word) =>
        !/^(?:th|wh|with|each|have)/i.test(word) && context.includes(word.slice(0, 5).replace(/(?<=...)s$/, "")),
    );
  return (
    numberCount === 0 ||
    (numberCount < 3 && sharesWord) ||
    statesGivens(context) ||
    definedNames.some((name) => new RegExp(`\\b${name}\\b`).test(text))
  );
}

/** Returns the title that is the only statement of the task of `text`, as "Prime factors" is for "36", or else "". */
function findTaskTitle(text: string, { title }: Section): string {
  const isSelfExplanatory =
    /[=<>≤≥]|___|\\(?:int|lim)|[\d})] ?(?:[-−+×÷*x·]|of|\\times|\\div|\\cdot) ?[-−]?[\d(\\£$€]/.test(text);
  const topic = title.replace(/^(?:section|part|exercise|level|set) \w{1,3}\b\W*/i, "");
  const isTopic =
    topic.length < 60 &&
    countWords(topic) > 0 &&
    !/\d|\||name|question|problem|answer|sheet|quiz|test|homework|^(?:review|practice|bronze|silver|gold|easy|medium|hard|starter|core|extension|challenge)\W*$/i.test(
      topic,
    );
  return isTopic && !isSelfExplanatory && countWords(text) === 0 && /\d/.test(text) ? topic.replace(/[.:]?$/, ":") : "";
}

/** True if `text` has too few numbers and no calculation to work from, as "Find angle ABC" has. */
const lacksData = (text: string): boolean =>
  (text.match(/\d+/g)?.length ?? 0) < 2 && !hasMath(text.replace(/\$|\\[()]/g, ""));

function createLeafProblem({ section }: OutlineEntry, label: string, text: string, tokens: string): ImportedProblem {
  const { instruction, context } = section;
  const needsInstruction =
    isBareExpression(text) ||
    (!isQuestion(text) &&
      !(hasTaskWord(text) && countWords(text) > 5) &&
      isQuestion(instruction) &&
      !isPreamble(instruction.replace(/:$|\b(?:each|these|following)\b/gi, "")));
  const task = needsInstruction ? `${instruction || findTaskTitle(text, section)} ${text}`.trim() : text;
  const question = context && needsContext(text, context) ? `${context} ${task}` : task;
  const wording = `${context} ${instruction} ${text}`;
  const needsPicture =
    refersToFigure(wording) ||
    (section.isPictureAdjacent && lacksData(text)) ||
    /\b(?:diagram|figure|picture|graph|chart|shown|above)\b/i.test(wording);
  const needsTable = (/\b(?:table|data)\b/i.test(wording) || !/\d/.test(text)) && !question.includes(" | ");
  return {
    label: label || "–",
    question: (needsTable ? section.table : "") + question + (tokens || (needsPicture ? section.tokens : "")),
  };
}

/** Moves an emphasized value that follows a complete problem, as in "7 × 8 = **56**", from its text to its key. */
function extractEmphasizedKey(entry: OutlineEntry): OutlineEntry {
  const key = entry.emphases.at(-1) ?? "";
  if (entry.key || entry.solution || !isSingleValue(key) || !entry.text.endsWith(key)) return entry;
  const text = entry.text.slice(0, -key.length).trim();
  const isDecimalPart = /\d\.$/.test(entry.text.slice(0, -key.length));
  const isComplete = (/[?.→]$/.test(text) && !isDecimalPart) || (text.endsWith("=") && !/\p{L} ?=$/u.test(text));
  const isKey =
    isComplete && /\d/.test(text) && !endsWithOpenEquation(text) && !isPrecisionTag(key) && !isReferenceFact(text, key);
  return isKey ? { ...entry, text: text.replace(/ ?→$/, ""), key } : entry;
}

/** True if the parts of `entry` are the values to sort or the equations of one system, and not separate problems. */
function hasDataParts({ text, parts }: OutlineEntry): boolean {
  if (parts.length < 2 || parts.some((part) => part.parts.length > 0 || part.kind === "choice")) return false;
  if (/\b(?:sort|arrange|ascending|descending)\b/i.test(text) && !text.includes("?"))
    return parts.every((part) => isSingleValue(part.text) && part.kind !== "capital");
  return (
    /\b(?:(?:the|this|following|linear) system|simultaneous)\b/i.test(text) &&
    parts.length < 4 &&
    parts.every((part) => part.kind !== "capital" && /^[^=_]+=[^=_]+$/.test(part.text) && countWords(part.text) === 0)
  );
}

function mergeParts(entry: OutlineEntry): OutlineEntry {
  const { key = entry.key, solution = entry.solution } = entry.parts.at(-1) ?? {};
  const text = `${entry.text} ${entry.parts.map((part) => part.text + part.tokens).join(", ")}`;
  return { ...entry, text, key, solution, parts: [] };
}

/** Moves the labelled items of a matching problem into its text, because each needs all of the others. */
function mergeMatchingColumns(entry: OutlineEntry): OutlineEntry {
  const listItems = ({ parts }: OutlineEntry): OutlineEntry[] => parts.flatMap((part) => [part, ...listItems(part)]);
  const items = listItems(entry);
  const lines = Map.groupBy(items, ({ kind }) => kind)
    .values()
    .flatMap((column) => column.map(({ label, text, tokens }) => `${label && `(${label}) `}${text}${tokens}`));
  const { key = entry.key, solution = entry.solution } = items.at(-1) ?? {};
  return { ...entry, text: [entry.text, ...lines].join("\n"), key, solution, parts: [] };
}

/** Splits `text` at the labels of `parts`, if it starts with the first and has the others in order. */
function splitAtPartLabels(text: string, parts: OutlineEntry[]): string[] | undefined {
  if (parts.length < 2 || !parts.every(({ label }) => /^[a-z]+$|^\d+$/.test(label))) return undefined;
  const pieces: string[] = [];
  let rest = text;
  for (const { label } of parts) {
    const match = new RegExp(`(?<=^|\\s)(?:\\(${label}\\)|${label}\\))\\s|^${label}\\.\\s`, "m").exec(rest);
    if (!match) return undefined;
    pieces.push(rest.slice(0, match.index));
    rest = rest.slice(match.index + match[0].length);
  }
  return pieces[0]?.trim() ? undefined : [...pieces.slice(1), rest].map((piece) => piece.trim().replace(/[,;]$/, ""));
}

/** Gives each part of `entry` its piece of a key or solution such as "(a) 4 (b) 7" that follows all of the parts. */
function distributeAnswers(entry: OutlineEntry): OutlineEntry {
  let { parts } = entry;
  for (const field of ["key", "solution"] as const) {
    const pieces = splitAtPartLabels(entry[field] ?? parts.at(-1)?.[field] ?? "", parts);
    const emphases = parts.at(-1)?.emphases ?? [];
    if (pieces) parts = parts.map((part, index) => ({ ...part, emphases, [field]: pieces[index] }));
  }
  return { ...entry, parts };
}

/** Returns one problem per leaf part, prefixed with `stem` so that it is self-contained. */
export function flattenEntry(source: OutlineEntry, label: string, stem = "", stemTokens = ""): ImportedProblem[] {
  if (source.parts.length > 0 && !hasChoices(source) && /\bmatch(?:ing)? (?:each|the|these)\b/i.test(source.text))
    return flattenEntry(mergeMatchingColumns(source), label, stem, stemTokens);
  if (hasDataParts(source)) return flattenEntry(mergeParts(source), label, stem, stemTokens);
  const entry = isMultipleChoice(source) ? source : distributeAnswers(extractEmphasizedKey(source));
  const { parts } = entry;
  const text = `${stem}${/\n.* \| .*$/.test(stem) ? "\n" : " "}${entry.text} ${entry.trailingText}`.trim();
  const tokens = stemTokens + entry.tokens;
  if (hasChoices(entry)) {
    const options = listOptions(sortByLabel(parts));
    const problem = { ...createLeafProblem(entry, label, text, tokens), ...createChoiceAnswer(options) };
    return [applyStatedAnswer(problem, entry.key ?? parts.at(-1)?.key, entry.solution ?? parts.at(-1)?.solution)];
  }
  if (parts.length === 0)
    return entry.text || tokens || entry.key
      ? [applyStatedAnswer(createLeafProblem(entry, label, text, tokens), entry.key, entry.solution, entry.emphases)]
      : [];
  const problems = sortByLabel(parts).flatMap((part, index) => {
    const isLettered = /^[a-z]$/i.test(part.label) && part.kind !== "roman" && /^$|\d$/.test(label);
    return flattenEntry(part, label + (isLettered ? part.label : `(${part.label || index + 1})`), text, tokens);
  });
  return problems.length > 0 ? problems : flattenEntry({ ...entry, parts: [] }, label, stem, stemTokens);
}

/** Restores the order of lettered parts that were laid out in columns. */
function sortByLabel(parts: OutlineEntry[]): OutlineEntry[] {
  const labels = new Set(parts.map(({ label }) => label));
  const isSortable =
    labels.size === parts.length && parts.every(({ kind, label }) => kind !== "roman" && label.length === 1);
  return isSortable ? parts.toSorted((a, b) => a.label.localeCompare(b.label)) : parts;
}
