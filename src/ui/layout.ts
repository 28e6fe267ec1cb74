import type { Block, Inline, Line } from "./card.ts";

/** Formats inline card content for one interface. */
export interface TextFormatter {
  formatText(text: string): string;
  formatBold(text: string): string;
  formatCode(text: string): string;
  formatTime(time: Extract<Inline, { time: number }>): string;
  formatMention(mention: Extract<Inline, { mention: string }>): string;
  /** De-emphasizes a line that is already formatted. */
  formatAside(formatted: string): string;
}

/** Formats the blocks of `body`, separated by blank lines. Empty blocks are omitted. */
export function formatCardBody(body: Block[], formatter: TextFormatter): string {
  return body
    .map((block) => formatBlock(block, formatter))
    .filter((formatted) => formatted.trim() !== "")
    .join("\n\n");
}

function formatBlock(block: Block, formatter: TextFormatter): string {
  if (typeof block === "string" || Array.isArray(block)) return formatLine(block, formatter);
  if ("heading" in block) return formatter.formatBold(block.heading);
  if ("quote" in block) return formatter.formatText(block.quote.trimEnd()).replace(/^(?!$)|^(?=\n)/gm, "> ");
  if ("list" in block)
    return block.list.map((item) => `- ${formatLine(item, formatter).replaceAll("\n", "\n  ")}`).join("\n");
  if ("aside" in block) return formatLine(block.aside, formatter).replace(/.+/g, formatter.formatAside);
  return formatLine(block, formatter);
}

export function formatLine(line: Line, formatter: TextFormatter): string {
  if (typeof line === "string") return formatter.formatText(line);
  if (Array.isArray(line)) return line.map((inline) => formatLine(inline, formatter)).join("");
  if ("bold" in line) return formatter.formatBold(line.bold);
  if ("code" in line) return formatter.formatCode(line.code);
  return "time" in line ? formatter.formatTime(line) : formatter.formatMention(line);
}

const keepText = (text: string) => text;

/** Formats without markup, with times in the system time zone. */
export const plainTextFormatter: TextFormatter = {
  formatText: keepText,
  formatBold: keepText,
  formatCode: keepText,
  formatAside: keepText,
  formatTime: ({ time, style }) =>
    new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: style === "date" ? undefined : "short" }),
  formatMention: ({ mention, id }) => `${mention === "channel" ? "#" : "@"}${id}`,
};
