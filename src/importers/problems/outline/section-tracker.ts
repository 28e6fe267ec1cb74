// Tracks the text outside any problem that the problems after it may need.
import {
  countWords,
  hasTaskWord,
  isBareExpression,
  isLessonTitle,
  isLikelyTitle,
  isQuestion,
  isSharedContext,
  parseReferencedLabels,
} from "./classify-line.ts";
import type { SheetLine } from "./lines.ts";
import type { Section } from "./outline-entry.ts";

const MAX_CONTEXT_LENGTH = 500;

export class SectionTracker {
  section: Section = {
    instruction: "",
    context: "",
    tokens: "",
    isPictureAdjacent: false,
    table: "",
    heading: "",
    title: "",
  };
  /** Text shared by several numbered problems, keyed by problem label. */
  readonly sharedTextByLabel = new Map<string, string>();
  #headingDepth = 0;
  /** An instruction directly before a subheading applies under every subheading deeper than `depth`. */
  #inherited = { instruction: "", depth: 0 };

  #followsProblem = false;

  /** Records that a problem starts, and returns its section. */
  startProblem(): Section {
    this.#followsProblem = true;
    return this.section;
  }

  /** Records `line`, which is in no problem, and returns a description of its kind. */
  addLine({ text, tokens, role, marker, headingDepth }: SheetLine, nextLabel?: string): string {
    const followsProblem = this.#followsProblem;
    this.#followsProblem = false;
    if (headingDepth) this.#enterHeading(headingDepth, followsProblem);
    const { instruction } = this.#inherited;
    const startsSection = followsProblem || role === "heading";
    const section = { ...this.section, ...(startsSection && { instruction, context: "", tokens: "", table: "" }) };
    this.section = section;
    section.tokens += tokens;
    if (text && (role === "heading" || (isLikelyTitle(text) && !isQuestion(text) && !/^fig|:$/i.test(text))))
      section.isPictureAdjacent = false;
    else if (tokens) section.isPictureAdjacent = true;
    if (role === "heading") section.heading = text;
    if (role === "table-row" && !/\b(?:name|date|marks)\b ?:/i.test(text)) section.table += `${text}\n`;
    section.title = text || section.title;
    const referencedLabels = role === "heading" && !hasTaskWord(text) ? [] : parseReferencedLabels(text, nextLabel);
    for (const label of referencedLabels) this.sharedTextByLabel.set(label, text);
    if (role === "table-row" && /\d/.test(text)) return "a table outside any problem";
    if (referencedLabels.length > 0) return "text that several problems share";
    if (marker?.kind === "bullet" && !/\d|\b(?:each|following)\b/i.test(text)) return "a title or note";
    const unlabelledText = text.replace(/^(?:directions|instructions)[:.] /i, "");
    const isLeadIn =
      /^(?:use|refer to|look at) the (?!calc|space|back)/i.test(unlabelledText) ||
      (/[:：]$/.test(text) && countWords(text) > 3 && !section.instruction && nextLabel !== "");
    if ((isQuestion(text) || isLeadIn) && !isBareExpression(text) && !isLessonTitle(text)) {
      section.instruction = unlabelledText;
      return "an instruction";
    }
    const context = `${section.context} ${text}`.trim();
    if (!role && isSharedContext(text)) section.context = context.length < MAX_CONTEXT_LENGTH ? context : "";
    else if (text && !role && !hasTaskWord(text)) section.context = "";
    return "a title or note";
  }

  #enterHeading(depth: number, followsProblem: boolean): void {
    if (depth <= this.#inherited.depth) this.#inherited = { instruction: "", depth: 0 };
    if (depth > this.#headingDepth && this.#headingDepth > 1 && !followsProblem)
      this.#inherited = { instruction: this.section.instruction, depth: this.#headingDepth };
    this.#headingDepth = depth;
  }
}
