// Leaves out the entries and lines that are laid out like problems but are hints, rules, objectives or facts.
import { describeOmission } from "../imported-problem.ts";
import { isAnswerLine } from "./answer-labels.ts";
import {
  countWords,
  hasMath,
  INSTRUCTION_PATTERN,
  isBareExpression,
  isLikelyTitle,
  isNotesTitle,
  isPracticeTitle,
  isQuestion,
} from "./classify-line.ts";
import type { SheetLine } from "./lines.ts";
import type { OutlineEntry } from "./outline-entry.ts";
import { HINT_WORDS } from "./vocabulary.ts";

const RULE_WORDING = /\b(?:exam|test|quiz|calculators?|your (?:name|work|answers))\b/i;

const HINT_LABEL = new RegExp(String.raw`^${HINT_WORDS}(?: \d)?(?: ?[:：] ?(.*)|$)`, "iu");

/** Gives the role "note" to the block under a "Hint" label in a problem, and to a hint after a problem's options. */
export function markHints(lines: SheetLine[]): SheetLine[] {
  let isInHint = false;
  let isInProblem = false;
  return lines.map((line, index) => {
    const { text, marker, role, followsBreak } = line;
    if ((marker && marker.kind !== "bullet") || role === "heading" || followsBreak || isAnswerLine(line))
      isInHint = false;
    if (marker?.kind === "number") isInProblem = marker.level === -1;
    const [label, hint] = (!marker && !role && HINT_LABEL.exec(text)) || [];
    const followsOption = /^(?:capital|choice)$/.test(lines[index - 1]?.marker?.kind ?? "");
    if (label && !hint && isInProblem) isInHint = true;
    return isInHint || (label && followsOption) ? { ...line, role: "note" } : line;
  });
}

/** Separates the lists of rules, tips or objectives, which are numbered like problems but ask nothing. */
function removeNoteLists(entries: OutlineEntry[], leftOut: string[]): OutlineEntry[] {
  const lists: OutlineEntry[][] = [];
  for (const [index, entry] of entries.entries()) {
    const previous = entries[index - 1];
    if (!previous || entry.label === "1" || entry.section.title !== previous.section.title) lists.push([]);
    lists.at(-1)?.push(entry);
  }
  const isInert = ({ text, parts, tokens, key }: OutlineEntry) =>
    !(text.includes("?") || parts.length > 0 || tokens || key || (isBareExpression(text) && /\d/.test(text)));
  const isNoteList = (list: OutlineEntry[], index: number) => {
    if (!list.every(isInert)) return false;
    if (isNotesTitle(list[0]?.section.title ?? "") && isLikelyTitle(list[0]?.section.title ?? ""))
      return !list.every(({ text }) => /\d/.test(text) && isQuestion(text));
    const isBeforeFirstProblem = index === 0 && lists[1]?.[0]?.label === "1";
    if (!isBeforeFirstProblem || list.some(({ text }) => hasMath(text))) return false;
    const isMethod =
      list.length > 1 &&
      list.every(({ text }) => !/\d|^(?:name|define|explain|describe|prove)\b/i.test(text)) &&
      lists[1]?.every(({ text }) => /\d/.test(text));
    return isMethod || list.some(({ text }) => RULE_WORDING.test(text));
  };
  const noteEntries = new Set(lists.length > 1 ? lists.filter(isNoteList).flat() : []);
  leftOut.push(...noteEntries.values().map(({ text }) => describeOmission(text, "a list of rules or advice")));
  return entries.filter((entry) => !noteEntries.has(entry));
}

/** True if the unnumbered `entry` has no number to work with and asks for nothing. */
function isRemark({ text, parts, tokens, key, solution }: OutlineEntry): boolean {
  const hasContent = /[\d?？]|___/.test(text) || tokens || key || solution;
  return !hasContent && parts.every(isRemark);
}

/** True if the unnumbered `entry` is a lesson's prose or a stated result. */
function isExposition({ text, parts, key, solution, section }: OutlineEntry): boolean {
  if (key || solution || parts.length > 0 || /\?\W*$|___|=[\s$\\)]*$/.test(text)) return false;
  const isShortTask = text.length < 60 && hasMath(text) && !/[=<>]/.test(text) && isQuestion(text);
  if (isShortTask && !/^\d+ ?[-–] ?\d+%?(?: \p{L}+)?: \p{L}/u.test(text)) return false;
  if (isNotesTitle(section.heading) && !/instructions|directions/i.test(section.heading)) return true;
  const isEnglishProse = countWords(text) > 2 && /\b(?:the|is|to|of)\b/i.test(text);
  return (
    isEnglishProse &&
    (text.length > 200 || !text.includes("?")) &&
    !INSTRUCTION_PATTERN.test(text) &&
    !section.instruction.endsWith(":")
  );
}

/** Matches a question that students ask themselves about their work. */
const SELF_CHECK = /^(?:(?:did|have|do|are) (?:you|I)|can I|I can)\b[^\d]*$/i;

const TASK_WITH_DATA = /^(?:solve|find|simplify|evaluate|calculate|work out|expand|factori[sz]e|convert|round)\b.*\d/i;
const WARM_UP_TITLE = /\b(?:warm.?up|starter|do now|bell|review|quiz|homework)\b/i;

/** True if the `entry` of a lesson sets a task, and does not only explain or state an objective. */
function setsTask({ label, text, parts, tokens, key, solution }: OutlineEntry): boolean {
  if (key || solution || /\?[\s$\\)]*$|___/.test(text)) return true;
  const isCalculation = isBareExpression(text) && hasMath(text) && !/[=<>≤≥]\s*[^\s$\\]/.test(text);
  if (!label) return isCalculation || TASK_WITH_DATA.test(text);
  return Boolean(tokens) || parts.length > 0 || /\d/.test(text) || hasMath(text) || isBareExpression(text);
}

/** Lists the entries that teach: they precede the title of the practice, in a section in which none sets a task. */
function listLessonEntries(entries: OutlineEntry[]): OutlineEntry[] {
  const practiceIndex = entries.findIndex(({ label, section }) => label === "1" && isPracticeTitle(section.heading));
  const earlierEntries = entries.slice(0, Math.max(0, practiceIndex));
  return Map.groupBy(earlierEntries, ({ section, label }) => `${label === ""}${section.heading}`)
    .values()
    .filter(([first]) => first && !isPracticeTitle(first.section.heading) && !WARM_UP_TITLE.test(first.section.heading))
    .filter(
      (group) => isFactList(group) || group.every((entry) => (!entry.label || isObjective(entry)) && !setsTask(entry)),
    )
    .toArray()
    .flat();
}

/** True if each of `entries` starts with a term in bold and asks nothing, and most have no instruction either. */
const isFactList = (entries: OutlineEntry[]): boolean =>
  entries.every(
    ({ text, emphases: [term = ""], parts, key, solution, section }) =>
      countWords(term) > 0 &&
      text.startsWith(term) &&
      !/\?|___/.test(text) &&
      !(key || solution || parts.length > 0 || section.instruction),
  ) && entries.filter(({ text }) => INSTRUCTION_PATTERN.test(text)).length < entries.length / 2;

const isObjective = ({ section }: OutlineEntry): boolean =>
  /\b(?:be able to|will learn|will cover)\b/i.test(`${section.heading} ${section.title}`);

/** Returns `entries` without the notes, and adds those to `leftOut`. */
export function removeNotes(entries: OutlineEntry[], leftOut: string[]): OutlineEntry[] {
  const isNumbered = entries.some(({ kind }) => kind === "number");
  const remarks = new Set([
    ...entries.filter(
      (entry) => isNumbered && !entry.label && (isRemark(entry) || isExposition(entry) || SELF_CHECK.test(entry.text)),
    ),
    ...listLessonEntries(entries),
  ]);
  for (const { text } of remarks) leftOut.push(describeOmission(text, "a title or note"));
  return removeNoteLists(
    entries.filter((entry) => !remarks.has(entry)),
    leftOut,
  );
}
