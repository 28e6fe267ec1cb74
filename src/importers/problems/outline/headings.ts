// Finds the headings that delimit problems, and those that only divide one problem.
import { isAnswerLine, parseKeyLine, parseSolutionLine } from "./answer-labels.ts";
import { hasMath, isLessonTitle, isLikelyTitle, isNotesTitle, isQuestion } from "./classify-line.ts";
import type { SheetLine } from "./lines.ts";

const isHeading = (line: SheetLine) => line.role === "heading" && !isAnswerLine(line);

/** Splits `lines` before each heading. */
function groupByHeading(lines: SheetLine[]): SheetLine[][] {
  const groups: SheetLine[][] = [];
  for (const line of lines) {
    if (groups.length === 0 || isHeading(line)) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}

const LESSON_TOPIC =
  /^(?:introduction|overview|summary|conclusion|(?:worked )?examples|(?:practice )?(?:exercises|problems|questions)|practice|self.check|try it.*)$/i;

/** Removes the numbers of headings such as "2. Brackets", if they number a lesson's topics and not its problems. */
function unnumberTopics(lines: SheetLine[]): SheetLine[] {
  const isTitle = (line: SheetLine) =>
    isHeading(line) && line.marker?.listId === "." && isLikelyTitle(line.text) && !isQuestion(line.text);
  const groups = groupByHeading(lines);
  const hasTopics = groups.some(([heading, ...body], index) => {
    const [nextHeading, ...nextBody] = groups[index + 1] ?? [];
    if (!heading || !isTitle(heading)) return false;
    const hasList = nextBody.some(({ marker }) => marker?.kind === "number" && marker.label === "1");
    const hasSubsection =
      (nextHeading?.headingDepth ?? 0) > (heading.headingDepth ?? 0) && (hasList || body.length === 0);
    const precedesPractice = hasList && !nextHeading?.marker && LESSON_TOPIC.test(nextHeading?.text ?? "");
    return hasSubsection || precedesPractice || LESSON_TOPIC.test(heading.text);
  });
  return hasTopics ? lines.map((line) => (isTitle(line) ? { ...line, marker: undefined } : line)) : lines;
}

/** Turns the subheadings of a problem that has a heading, such as "Given" or "Part b", into its text or its parts. */
function demoteSubheadings(lines: SheetLine[]): SheetLine[] {
  let problemDepth = Number.POSITIVE_INFINITY;
  return lines.map((line) => {
    const { headingDepth, marker, text } = line;
    if (!headingDepth || !isHeading(line)) return line;
    if (headingDepth <= problemDepth || marker?.kind === "number") {
      problemDepth = marker?.kind === "number" ? headingDepth : Number.POSITIVE_INFINITY;
      return line;
    }
    const [, label, rest = ""] = /^part \(?([a-h])\b[).:]? ?(.*)/i.exec(text) ?? [];
    if (label) return { ...line, role: undefined, text: rest, marker: { kind: "letter", label: label.toLowerCase() } };
    if (/^(?:task|question|problem(?: statement)?|statement)\W*$/i.test(text))
      return { ...line, role: undefined, text: "" };
    const isSentence = /\d.*[.:]$|\?$/.test(text) && !isLessonTitle(text);
    const isInProblem =
      marker || isSentence || /^(?:given|find|data|context|scenario|objective|hint|step \d)\b/i.test(text);
    return isInProblem ? { ...line, role: undefined } : line;
  });
}

const countRuns = (lines: SheetLine[], predicate: (line: SheetLine) => boolean) =>
  lines.filter((line, index) => predicate(line) && !(index > 0 && predicate(lines[index - 1] ?? line))).length;

/** True if the lines under a heading are one unnumbered problem, because they have one set of options or one answer. */
function holdsOneProblem([heading, ...body]: SheetLine[]): boolean {
  if (!heading || !isHeading(heading) || heading.marker) return false;
  const answerIndex = body.findIndex(isAnswerLine);
  const statement = answerIndex < 0 ? body : body.slice(0, answerIndex);
  if (statement.some(({ marker }) => marker?.kind === "number")) return false;
  const optionRunCount = countRuns(body, ({ marker }) => marker?.kind === "choice");
  const keyCount = body.filter(({ text, role }) => role === "key" || parseKeyLine(text) !== undefined).length;
  const solutionCount = body.filter(({ text }) => parseSolutionLine(text) !== undefined).length;
  const hasLaterQuestion =
    answerIndex >= 0 && body.slice(answerIndex).some(({ text, role }) => !role && /\?$/.test(text));
  if (Math.max(optionRunCount, keyCount, solutionCount) > 1 || hasLaterQuestion) return false;
  return answerIndex >= 0 || (optionRunCount === 1 && !isNotesTitle(heading.text));
}

const isQuestionHeading = ({ text, marker }: SheetLine) =>
  !marker && !isLessonTitle(text) && (text.endsWith("?") || (isQuestion(text) && hasMath(text)));

/** Numbers the headings of a quiz that has one for each problem. Elsewhere, a heading that is a question becomes text. */
function markProblemHeadings(lines: SheetLine[]): SheetLine[] {
  const groups = groupByHeading(lines);
  const problemGroups = new Set(groups.filter(holdsOneProblem));
  const isOrderingProblem = ([heading]: SheetLine[]) => /^(?:sort|order|put|arrange)\b/i.test(heading?.text ?? "");
  const isQuiz =
    problemGroups.size > 1 &&
    groups.every(
      (group) =>
        problemGroups.has(group) || isOrderingProblem(group) || group.every(({ marker }) => marker?.kind !== "number"),
    );
  let problemCount = 0;
  return groups.flatMap((group): SheetLine[] => {
    const [heading, ...body] = group;
    if (!heading?.headingDepth || !isHeading(heading)) return group;
    if (!isQuiz || !(problemGroups.has(group) || isOrderingProblem(group) || isQuestionHeading(heading)))
      return isQuestionHeading(heading) ? [{ ...heading, role: undefined, followsBreak: true }, ...body] : group;
    const isTitle =
      !isQuestion(heading.text) &&
      !hasMath(heading.text) &&
      body.some(({ text, marker }) => !marker && isQuestion(text));
    const marker = { kind: "number", label: String(++problemCount), level: -1 } as const;
    return [{ ...heading, role: undefined, text: isTitle ? "" : heading.text, marker }, ...body];
  });
}

export const resolveHeadings = (lines: SheetLine[]): SheetLine[] =>
  markProblemHeadings(unnumberTopics(demoteSubheadings(lines)));
