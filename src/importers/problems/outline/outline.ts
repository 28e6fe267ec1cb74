// Builds the tree of a document's problems and parts from its lines.

import { describeOmission } from "../imported-problem.ts";
import { AnswerTracker } from "./answer-tracker.ts";
import {
  hasMath,
  hasTaskWord,
  isBareExpression,
  isLikelyTitle,
  isNotesTitle,
  isPreamble,
  isQuestion,
} from "./classify-line.ts";
import { chooseSeparator, isBulletPart, isContinuation, startsMidSentence } from "./continuation.ts";
import { introducesData, introducesExpression, introducesList, isExtraProblem } from "./introductions.ts";
import type { SheetLine } from "./lines.ts";
import type { Marker } from "./markers.ts";
import type { OutlineEntry } from "./outline-entry.ts";
import { SectionTracker } from "./section-tracker.ts";

export class OutlineBuilder {
  readonly entries: OutlineEntry[] = [];
  readonly leftOut: string[] = [];
  /** The full text of each line in `leftOut` that is no heading. */
  readonly excludedTexts: string[] = [];
  /** The current entry and its ancestors, outermost first. */
  #entryStack: OutlineEntry[] = [];
  readonly #sections = new SectionTracker();
  readonly #answers = new AnswerTracker();
  readonly #isNumbered: boolean;
  /** The marker of an item whose list has closed. It still takes a key, a solution or a picture, but no text. */
  #closedMarker: Marker | undefined;

  constructor(lines: SheetLine[]) {
    this.#isNumbered = lines.some(({ marker }) => marker?.kind === "number");
    for (const { text, role } of lines)
      if (role === "note") this.leftOut.push(describeOmission(text, "a hint or note"));
    const contentLines = lines.filter(({ role }) => role !== "note");
    for (const [index, line] of contentLines.entries()) {
      this.#addLine(line, contentLines[index + 1]);
      this.#entryStack.at(-1)?.emphases.push(...(line.emphases ?? []));
    }
  }

  #addLine(line: SheetLine, nextLine: SheetLine | undefined): void {
    const { text, marker, role } = line;
    if (line.closedMarker) {
      this.#closedMarker = line.closedMarker;
      this.#answers.closeAnswer();
    }
    if (this.#answers.addLine(this.#entryStack, line, nextLine)) return;
    if (text && !marker) this.#removeClosedEntry();
    // Text that ends the answer of an unnumbered problem starts the next problem.
    if (text && !marker && this.#answers.isInAnswer && this.#entryStack[0]?.kind === "plain") this.#entryStack = [];
    const previousEntry = this.#entryStack.at(-1);
    if (marker && this.#isSectionName(line, nextLine)) this.#excludeLine(line);
    else if (marker?.kind === "bullet") this.#addBullet(marker, line);
    else if (marker?.kind === "choice" && !previousEntry) this.#addChecklistItem(line);
    else if (marker) this.#startEntry(marker, line);
    else if (previousEntry && (!text || role === "table-row" || isContinuation(previousEntry, line, nextLine)))
      this.#appendText(line);
    else if (!text || role || this.#isNonProblemText(line, nextLine)) this.#excludeLine(line, nextLine?.marker?.label);
    else this.#startEntry({ kind: "plain", label: "" }, line);
  }

  #removeClosedEntry(): void {
    const index = this.#entryStack.findLastIndex(
      ({ kind, level }) => kind === this.#closedMarker?.kind && level === this.#closedMarker.level,
    );
    if (index >= 0) this.#entryStack.splice(index);
  }

  /** True for a marked line that titles a section, such as "B. Percentages" or "II. Solve each equation". */
  #isSectionName({ text, marker, role }: SheetLine, nextLine: SheetLine | undefined): boolean {
    if (
      marker?.kind === "number" &&
      role === "heading" &&
      nextLine?.marker?.kind === "number" &&
      (nextLine.marker.level ?? 0) >= 0
    )
      return isLikelyTitle(text) && !isQuestion(text) && !/\d/.test(text);
    if (marker?.kind === "number" || !/^[A-Z]+$/.test(marker?.label ?? "")) return false;
    const isInList = this.#entryStack.at(-1)?.kind === marker?.kind && !this.#entryStack.at(-1)?.parts.length;
    if (role === "heading" || (!isInList && nextLine?.marker?.kind === "number")) return true;
    // Under a heading such as "Question 1", capitals label its parts.
    const [root, firstPart] = this.#entryStack;
    if (root?.level === -1 && (firstPart ? firstPart.kind === marker?.kind : root.text === "")) return false;
    return (
      !isInList &&
      nextLine?.marker?.kind !== marker?.kind &&
      !/\d/.test(text) &&
      (isLikelyTitle(text) || isPreamble(text))
    );
  }

  #isNonProblemText(line: SheetLine, nextLine: SheetLine | undefined): boolean {
    const { text } = line;
    if (isExtraProblem(text)) return false;
    if (introducesData(undefined, line, nextLine) || introducesExpression(text, nextLine)) return true;
    const precedesList = nextLine?.marker?.kind === "number" && !/\?|\d.*\d/.test(text);
    if (nextLine?.marker?.kind === "choice") return isLikelyTitle(text) && isNotesTitle(text);
    if (isPreamble(text) || precedesList || introducesList(this.#entryStack.at(-1), text, nextLine)) return true;
    if (/^(?:letter|capital)$/.test(nextLine?.marker?.kind ?? "") && !isLikelyTitle(text)) return false;
    if (this.#isNumbered)
      return !(isQuestion(text) && /\d/.test(text) && (this.entries.length > 0 || text.includes("?")));
    // Under "Find the HCF of each pair:", the line "12 and 18" is a problem, not a title. So is the first line of
    // wrapped text.
    const isListItem = this.#sections.section.instruction !== "" && isBareExpression(text) && /\d/.test(text);
    const isWrappedLine =
      nextLine !== undefined && !nextLine.marker && !nextLine.followsBlankLine && startsMidSentence(nextLine.text);
    return isLikelyTitle(text) && !isListItem && !isWrappedLine;
  }

  /** A bullet under a problem is part of its text, unless the bullet is itself a question. */
  #addBullet(marker: Marker, line: SheetLine): void {
    const parent = this.#entryStack.at(-1);
    if (parent && parent.kind !== "bullet" && parent.kind !== "plain" && !isBulletPart(parent, line.text))
      this.#appendText(line);
    else if (
      this.#isNumbered &&
      !parent &&
      !(
        line.text.includes("?") ||
        hasMath(line.text) ||
        (isQuestion(line.text) && /\d/.test(line.text) && !isPreamble(line.text))
      )
    )
      this.#excludeLine(line);
    else this.#startEntry(marker, line);
  }

  /** A checkbox that follows no question is a problem if it has maths, and otherwise an item of a checklist. */
  #addChecklistItem(line: SheetLine): void {
    const text = line.text.replace(/^\[[ xX]\] ?/, "");
    if (isQuestion(text) && /\d/.test(text)) {
      this.#startEntry({ kind: "plain", label: "" }, { ...line, text });
      this.#entryStack = [];
    } else this.leftOut.push(describeOmission(text, "an item of a checklist"));
  }

  #appendText({ text, tokens, role }: SheetLine): void {
    const [root, entry] = [this.#entryStack[0], this.#entryStack.at(-1)];
    if (!root || !entry) return;
    const field = entry.parts.length > 0 ? "trailingText" : "text";
    const addition = role === "table-row" ? `\n${text}\n` : chooseSeparator(entry[field], text) + text;
    const isAnswerBlank = /^[a-z] ?=$/i.test(text) && isQuestion(entry[field]) && entry[field].includes("=");
    if (text && !isAnswerBlank) entry[field] += entry[field] ? addition : addition.trimStart();
    // A picture on its own line may stand beside or below all of the parts.
    (text || entry.text === "" ? entry : root).tokens += tokens;
  }

  #excludeLine(line: SheetLine, nextLabel?: string): void {
    const { text, tokens, role } = line;
    const reason = this.#sections.addLine(line, nextLabel);
    this.#entryStack = [];
    if (text) this.leftOut.push(describeOmission(text, reason));
    else if (tokens)
      this.leftOut.push(describeOmission("A picture", "outside any problem, so kept only for those that refer to it"));
    const isReferenceRow = role === "table-row" && isNotesTitle(this.#sections.section.heading);
    if (text && role !== "heading" && !isReferenceRow) this.excludedTexts.push(text);
  }

  #startEntry(
    { kind, label, level = 0 }: Pick<OutlineEntry, "kind" | "label"> & { level?: number },
    line: SheetLine,
  ): void {
    const { text, tokens } = line;
    const stack = this.#entryStack;
    const siblingIndex = stack.findIndex((entry) => entry.kind === kind && entry.level === level);
    // A number that follows the options of "Question 6", or that continues from it, starts the next problem.
    const followsQuestion =
      kind === "number" &&
      level <= 0 &&
      siblingIndex < 0 &&
      (Number(label) === Number(stack[0]?.label) + 1 || /^(?:choice|capital|bullet)$/.test(stack[1]?.kind ?? ""));
    const isTopLevel = followsQuestion || kind === "plain" || (kind === "bullet" && stack[0]?.kind === "plain");
    if (isTopLevel) this.#entryStack = [];
    else if (siblingIndex >= 0) this.#entryStack = stack.slice(0, siblingIndex);
    else if (kind === "number") this.#entryStack = stack.filter((entry) => entry.level < level);
    else if (kind === "bullet") this.#entryStack = stack.filter((entry) => entry.kind !== kind || entry.level < level);
    const parent = this.#entryStack.at(-1);
    if (parent?.trailingText)
      [parent.interveningText, parent.trailingText] = [`${parent.interveningText} ${parent.trailingText}`, ""];
    const sharedText = parent?.interveningText ?? this.#sections.sharedTextByLabel.get(label) ?? "";
    const isTitle = line.role === "heading" && isLikelyTitle(text) && !hasTaskWord(text) && !/[\d:]/.test(text);
    const entry = {
      kind,
      label,
      level,
      tokens,
      rootLevel: this.#entryStack[0]?.level ?? level,
      text: `${sharedText} ${text}`.trim() + (isTitle ? "\n" : ""),
      interveningText: "",
      trailingText: "",
      parts: [],
      emphases: [],
      section: this.#sections.startProblem(),
    };
    (parent?.parts ?? this.entries).push(entry);
    this.#closedMarker = undefined;
    this.#entryStack.push(entry);
    this.#answers.closeAnswer();
  }
}
