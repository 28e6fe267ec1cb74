// Collects the key and the solution that follow a problem's text.
import { parseKeyLine, parseSolutionLine } from "./answer-labels.ts";
import { countWords, isBareExpression, isPreamble, isQuestion } from "./classify-line.ts";
import { startsWorking } from "./continuation.ts";
import { introducesList } from "./introductions.ts";
import type { SheetLine } from "./lines.ts";
import type { Marker } from "./markers.ts";
import type { OutlineEntry } from "./outline-entry.ts";

/** A line after a bare "Answer:" label is a solution if it has more words than this. */
const MAX_KEY_WORD_COUNT = 5;

export class AnswerTracker {
  /** The field of the current entry that unmarked lines continue. */
  #openField: "text" | "key" | "solution" = "text";
  /** The marker of the last numbered step of the current entry's solution. */
  #solutionStep: Marker | undefined;
  /** The current entry and its ancestors, outermost first. */
  #entryStack: OutlineEntry[] = [];

  get isInAnswer(): boolean {
    return this.#openField !== "text";
  }

  closeAnswer(): void {
    [this.#openField, this.#solutionStep] = ["text", undefined];
  }

  /** Stores `line` and returns true if it belongs to the answer of the last entry of `entryStack`. */
  addLine(entryStack: OutlineEntry[], line: SheetLine, nextLine: SheetLine | undefined): boolean {
    this.#entryStack = entryStack;
    const entry = entryStack.at(-1);
    return entry !== undefined && (this.#addSolutionStep(entry, line) || this.#addAnswerLine(entry, line, nextLine));
  }

  /** Stores `line` and returns true if it continues a list of steps in the solution of `entry`. */
  #addSolutionStep(entry: OutlineEntry, { text, marker, followsBlankLine, followsBreak }: SheetLine): boolean {
    if (this.#openField !== "solution" || marker?.kind !== "number") return false;
    const [number, previousStep] = [Number(marker.label), this.#solutionStep];
    const isNextProblem = followsBlankLine && !marker.level && number === Number(this.#entryStack[0]?.label) + 1;
    const isNested = (marker.level ?? 0) > entry.rootLevel && !followsBreak;
    const isStep =
      number === 1
        ? !entry.solution || isNested
        : number === Number(previousStep?.label) + 1 && marker.level === previousStep?.level && !isNextProblem;
    if (isStep) [entry.solution, this.#solutionStep] = [`${entry.solution ?? ""}\n${number}. ${text}`.trim(), marker];
    return isStep;
  }

  /** Stores `line` and returns true if it is part of the key or the solution of `entry`. */
  #addAnswerLine(entry: OutlineEntry, line: SheetLine, nextLine: SheetLine | undefined): boolean {
    const { text, marker, role } = line;
    const [key, solution] = !marker || marker.kind === "bullet" ? [parseKeyLine(text), parseSolutionLine(text)] : [];
    if (role === "key" || key !== undefined) this.#openField = "key";
    else if (role === "solution" || solution !== undefined || (!marker && !role && startsWorking(entry, text)))
      this.#openField = "solution";
    else if (this.#openField === "text" || this.#endsAnswer(entry, line, nextLine)) return false;
    else if (entry.key || marker?.label || countWords(text) > MAX_KEY_WORD_COUNT) this.#openField = "solution";
    const field = this.#openField;
    const addition = key ?? solution ?? (marker?.label ? `(${marker.label}) ${text}` : text);
    entry[field] = entry[field] && addition ? `${entry[field]}\n${addition}` : entry[field] || addition;
    return true;
  }

  #endsAnswer(entry: OutlineEntry, line: SheetLine, nextLine: SheetLine | undefined): boolean {
    const { text, marker, role, followsBreak } = line;
    // A letter that its problem already has, as in "Answer: / a) 4 / b) 7", labels the answer to that part.
    const repeatsLabel =
      marker?.kind === entry.kind &&
      /^(?:letter|capital)$/.test(entry.kind) &&
      this.#entryStack.at(-2)?.parts.some(({ label }) => label === marker.label);
    if (marker && marker.kind !== "bullet") return !repeatsLabel;
    const isWorkingStep = this.#entryStack[0]?.kind === "number" && nextLine?.marker?.kind !== "number";
    return (
      (role === "heading" && !/^(?:step|method|check|verification)\b/i.test(text)) ||
      followsBreak ||
      (isPreamble(text) && !(isWorkingStep && text.endsWith(":"))) ||
      introducesList(undefined, text, nextLine) ||
      (this.#entryStack[0]?.kind === "plain" && isQuestion(text) && !isBareExpression(text))
    );
  }
}
