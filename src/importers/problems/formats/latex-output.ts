// Collects the lines that the LaTeX reader produces, and holds each answer back until its problem's text has ended.
import { startsWithMarker } from "../outline/markers.ts";
import type { LatexLine } from "./latex-cleanup.ts";

export class LatexOutput {
  readonly lines: LatexLine[] = [{ text: "" }];
  readonly #pendingAnswers: LatexLine[] = [];
  /** The index in `lines` after the line that has the last pending answer. */
  #answerEndIndex = 0;

  appendText(text: string): void {
    const line = this.lines.at(-1);
    if (line) line.text += text;
  }

  /** Adds `line`, and starts a new line after it. */
  addBlock(line: LatexLine): void {
    this.lines.push(line, { text: "" });
  }

  addAnswer(text: string, role: "key" | "solution"): void {
    if (this.#findTypedItem() >= 0) this.flushAnswers();
    const previous = this.#pendingAnswers.find((answer) => answer.role === role);
    if (previous) previous.text += `${role === "key" ? ", " : "\n"}${text}`;
    else this.#pendingAnswers.push({ text, role });
    this.#answerEndIndex = this.lines.length;
  }

  /** Adds the pending answers before the next line that has a typed label, or else at the end. */
  flushAnswers(): void {
    const index = this.#findTypedItem();
    const answers = this.#pendingAnswers.splice(0);
    if (index >= 0) this.lines.splice(index, 0, ...answers);
    else for (const answer of answers) this.addBlock(answer);
  }

  /** Returns the finished lines, with adjacent formulas joined. */
  finishLines(): LatexLine[] {
    this.flushAnswers();
    for (const line of this.lines) line.text = line.text.replace(/\\\)\\\(/g, " ").replace(/(?<=[ (]) +/g, "");
    for (const line of this.lines) if (line.isEmphasized) line.emphases = [line.text.trim()];
    return this.lines;
  }

  #findTypedItem(): number {
    if (this.#pendingAnswers.length === 0) return -1;
    const index = this.lines.slice(this.#answerEndIndex).findIndex(({ text }) => startsWithMarker(text.trimStart()));
    return index < 0 ? index : this.#answerEndIndex + index;
  }
}
