import type { Block } from "./card.ts";
import { renderMathQuote, summarizeMathText } from "./text.ts";

/** Renders a teacher's comment for its student, with the question that it concerns. */
export const renderCommentBlocks = ({ question, text }: { question: string; text: string }): Block[] => [
  [{ bold: "Your teacher's comment" }, question ? ` on “${summarizeMathText(question, 80)}”:` : ":"],
  renderMathQuote(text),
];
