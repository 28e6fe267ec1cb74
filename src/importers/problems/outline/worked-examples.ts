// Leaves out a lesson's worked examples, whose tasks and steps would otherwise be read as problems.
import { describeOmission } from "../imported-problem.ts";
import { hasWorking, isPracticeTitle } from "./classify-line.ts";
import type { SheetLine } from "./lines.ts";
import { EXAMPLE_WORDS } from "./vocabulary.ts";

const EXAMPLE_TITLE = new RegExp(
  String.raw`^(?:worked |solved )?${EXAMPLE_WORDS}(?: \d+(?:\.\d+)?)?(?:$| ?[:.]| [-–—(])`,
  "iu",
);
const WORKED_TITLE = /^(?:worked|solved) /i;
const MAX_EXAMPLE_LINE_COUNT = 15;

/** True if `text` has a calculation and its result, as in "58 ÷ 4 = 14 r2". */
const hasResult = (text: string) => /(?<!\p{L}\S{0,3} ?[-−+] ?\d*)\d ?[-−+×÷] ?[\d./]{1,12} ?= ?\d/u.test(text);

/** Returns the index of the first line after the example that starts at `startIndex`. */
function findExampleEnd(lines: SheetLine[], startIndex: number): number {
  // Under a heading, a numbered list holds the examples or their steps. After a paragraph, it holds problems,
  // unless the title of the practice follows.
  const isSection =
    lines[startIndex]?.role === "heading" ||
    (WORKED_TITLE.test(lines[startIndex]?.text ?? "") &&
      lines
        .slice(startIndex + 1, startIndex + MAX_EXAMPLE_LINE_COUNT)
        .some(({ text, marker }) => !marker && isPracticeTitle(text)));
  const endIndex = lines.findIndex(
    ({ text, role, marker }, index) =>
      index > startIndex &&
      ((role === "heading" && !/^(?:solution|answer|step)\b/i.test(text)) ||
        EXAMPLE_TITLE.test(text) ||
        isPracticeTitle(text) ||
        (marker?.kind === "number" && (!isSection || marker.level === -1))),
  );
  return endIndex < 0 ? lines.length : endIndex;
}

/** True if `example` has a heading, and lines of working after the line that sets its task. */
function hasStepsAfterTask([title, ...body]: SheetLine[]): boolean {
  const steps = body.slice(1).filter(({ text, marker }) => !marker && /[=<>]/.test(text));
  return title?.role === "heading" && steps.length > 0 && !body.some(({ marker }) => marker?.kind === "number");
}

/** Returns `lines` without the examples that show their working, unless no numbered problem remains. */
export function removeWorkedExamples(lines: SheetLine[], leftOut: string[]): SheetLine[] {
  const examples = lines
    .flatMap((line, index) =>
      !line.marker &&
      EXAMPLE_TITLE.test(line.text) &&
      (line.role === "heading" || line.followsBlankLine || !lines[index - 1]?.marker)
        ? [lines.slice(index, findExampleEnd(lines, index))]
        : [],
    )
    .filter(
      (example) =>
        WORKED_TITLE.test(example[0]?.text ?? "") ||
        hasStepsAfterTask(example) ||
        example.some(({ text, role }) => role === "solution" || role === "key" || hasWorking(text) || hasResult(text)),
    );
  const exampleLines = new Set(examples.flat());
  const remainingLines = lines.filter((line) => !exampleLines.has(line));
  if (!remainingLines.some(({ marker }) => marker?.kind === "number")) return lines;
  leftOut.push(
    ...examples.map((example) => describeOmission(example.map(({ text }) => text).join(" "), "a worked example")),
  );
  return remainingLines;
}
