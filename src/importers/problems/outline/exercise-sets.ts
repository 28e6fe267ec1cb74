// Splits a document into sets of problems, each with the answer section that follows it.
import { isAnswerLine, isAnswersHeading, parseKeyLine, parseNumberedAnswer } from "./answer-labels.ts";
import { isQuestion } from "./classify-line.ts";
import { splitLabelledList } from "./labelled-list.ts";
import { parseSheetLines, type SheetLine } from "./lines.ts";

/** True if `lines[index]` titles an answer section: labels of earlier problems recur soon after it. */
function startsAnswerSection(lines: SheetLine[], index: number): boolean {
  const { marker, text = "", role } = lines[index] ?? {};
  if (index === 0 || marker || (role && role !== "heading") || !isAnswersHeading(text)) return false;
  const earlierLabels = new Set(lines.slice(0, index).flatMap((line) => line.marker?.label || []));
  if (earlierLabels.size === 0)
    return (
      !lines.slice(index).some((line) => line.marker?.kind === "number") ||
      lines.slice(0, index).some((line) => /\?|\d.*\d/.test(line.text) && isQuestion(line.text))
    );
  // The first problems may be in a form that has no markers, such as a table.
  const nextItems = lines.slice(index + 1).filter((line) => line.marker?.kind === "number");
  const candidates = nextItems[0]?.marker?.label === "1" ? nextItems : nextItems.slice(0, 1);
  return nextItems.length === 0 || candidates.some((line) => earlierLabels.has(line.marker?.label ?? ""));
}

/** Some problems, and any answer section after them, which starts with its title. */
export interface ExerciseSet {
  problemLines: SheetLine[];
  answerLines: SheetLine[];
}

/** Returns the index of the heading at which problems resume between `answersIndex` and a later answer section, or -1. */
function findNextSetIndex(lines: SheetLine[], answersIndex: number): number {
  // An answer section may repeat the headings of its problems.
  const earlierTexts = new Set(lines.slice(0, answersIndex).map(({ text }) => text));
  const firstAnswerIndex = lines.findIndex(({ marker }, index) => index > answersIndex && marker);
  const headingIndex = lines.findIndex(
    ({ role, text }, index) =>
      index > firstAnswerIndex && role === "heading" && !earlierTexts.has(text) && !isAnswersHeading(text),
  );
  if (firstAnswerIndex < 0 || headingIndex < 0) return -1;
  const rest = lines.slice(headingIndex);
  return rest.some((line, index) => line.role === "heading" && startsAnswerSection(rest, index)) ? headingIndex : -1;
}

/** Inserts a title before "Solution 1" if it follows a later problem, and so starts an untitled answer section. */
function titleNumberedAnswers(lines: SheetLine[]): SheetLine[] {
  const index = lines.findIndex(({ text, marker }) => !marker && parseNumberedAnswer(text));
  const [line, earlierLines] = [lines[index], lines.slice(0, index)];
  const needsTitle =
    line &&
    /^\p{L}{3}/u.test(line.text) &&
    parseNumberedAnswer(line.text)?.label === "1" &&
    earlierLines.some(({ marker }) => marker?.label === "2" && marker.level === -1) &&
    !earlierLines.some(({ text }) => isAnswersHeading(text));
  return needsTitle ? lines.toSpliced(index, 0, { ...line, text: "Answers", role: "heading" }) : lines;
}

/** Matches "Answers: 6, 9, 12", "Answers: a) 6 b) 9" or "Answers 1. 6 2. 9", but not one equation's "Solutions: 2, 3". */
const TITLED_LIST = /^([^:\d]{1,60}?)(?:(?<!solutions): (?=.+[,;])|: (?=\(?a\) |1\W{0,3}[a-e]\b)| (?=1[.)] ))(.+)/i;

/** Returns the title and the list of `line`, if it lists the answers to a document that has `problemCount` problems. */
function parseTitledList(line: SheetLine, problemCount: number): [string, string] | undefined {
  if (line.marker) return undefined;
  // "Answer:" labels one problem's key, unless it has an entry for each problem.
  const key = parseKeyLine(line.text) ?? "";
  if (problemCount > 0 && splitLabelledList(key).length === problemCount) return ["Answers", key];
  const [, title = "", list = ""] = TITLED_LIST.exec(line.text) ?? [];
  return isAnswersHeading(title) && !isAnswerLine(line) ? [title, list] : undefined;
}

/** Splits a line after the last problem into an answer section's title and its list, unless each problem has such a line. */
function splitFinalAnswerList(lines: SheetLine[]): SheetLine[] {
  const problemCount = lines.filter(({ marker }) => marker?.kind === "number").length;
  const titledLists = lines.map((line) => parseTitledList(line, problemCount));
  const index = titledLists.findIndex(Boolean);
  const [line, [title, list] = ["", ""]] = [lines[index], titledLists[index]];
  if (!line || titledLists.findLastIndex(Boolean) > index || lines.slice(index).some(({ marker }) => marker))
    return lines;
  return lines.toSpliced(index, 1, { ...line, text: title, role: "heading" }, ...parseSheetLines([{ text: list }]));
}

/** Sorts the sections of `answerLines` into the order that their titles have in `problemLines`. */
function sortAnswerSections(answerLines: SheetLine[], problemLines: SheetLine[]): SheetLine[] {
  const getTitle = ({ text, marker }: SheetLine) =>
    marker ? "" : text.toLowerCase().replace(/(?<=^(?:section|part|exercise|set) \w{1,3})\b.*|:$/, "");
  const titleIndexes = new Map(problemLines.map((line, index) => [getTitle(line), index]));
  const hasRepeatedLabels = problemLines.filter(({ marker }) => marker?.label === "1").length > 1;
  const sections: { titleIndex: number; lines: SheetLine[] }[] = [{ titleIndex: -1, lines: [] }];
  for (const [index, line] of answerLines.entries()) {
    const title = answerLines[index + 1]?.marker?.label === "1" ? getTitle(line) : "";
    if (title) sections.push({ titleIndex: titleIndexes.get(title) ?? Number.NaN, lines: [] });
    sections.at(-1)?.lines.push(line);
  }
  const distinctIndexes = new Set(sections.map(({ titleIndex }) => titleIndex));
  return hasRepeatedLabels && distinctIndexes.size === sections.length && !distinctIndexes.has(Number.NaN)
    ? sections.sort((a, b) => a.titleIndex - b.titleIndex).flatMap(({ lines }) => lines)
    : answerLines;
}

export function splitExerciseSets(sourceLines: SheetLine[]): ExerciseSet[] {
  const lines = titleNumberedAnswers(splitFinalAnswerList(sourceLines));
  const answersIndex = lines.findIndex((_, index) => startsAnswerSection(lines, index));
  if (answersIndex < 0) return [{ problemLines: lines, answerLines: [] }];
  const nextIndex = findNextSetIndex(lines, answersIndex);
  const problemLines = lines.slice(0, answersIndex);
  const answerLines = lines.slice(answersIndex, nextIndex < 0 ? undefined : nextIndex);
  const set = { problemLines, answerLines: sortAnswerSections(answerLines, problemLines) };
  return nextIndex < 0 ? [set] : [set, ...splitExerciseSets(lines.slice(nextIndex))];
}
