import type { TextFormatter } from "../../ui/layout.ts";

/** Matches emphasis, spoilers, code, masked links, mentions, emoji codes, URLs and invites. */
const INLINE_MARKUP = /[\\*_~|`[@]|<(?=\S)|:(?=[\w+-]+:|\/)|(?<=\.(?:gg|com))\//gi;
/** Matches the prefix of a bullet, quote, heading or numbered list item (which Discord would renumber). */
const LINE_MARKUP = /^([^\S\n]*)([-+>#]|\d*[.)](?=\s))/gm;

/** Escapes `text` so that Discord renders it literally. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(INLINE_MARKUP, "\\$&")
    .replace(LINE_MARKUP, (prefix) => `${prefix.slice(0, -1)}\\${prefix.slice(-1)}`);
}

const TIME_STYLES = { date: "D", "date-time": "f", relative: "R" };
const MENTION_PREFIXES = { member: "@", role: "@&", channel: "#" };
export const isSnowflake = (id: string): boolean => /^\d{17,20}$/.test(id);

export const markdownFormatter: TextFormatter = {
  formatText: escapeMarkdown,
  formatBold: (text) => escapeMarkdown(text).replace(/\S(?:.*\S)?/g, "**$&**"),
  // Code spans have no escape syntax, so text that could terminate the span is escaped as plain text instead.
  formatCode: (text) => (/[`\r\n]|\\$|^\s*$/.test(text) ? escapeMarkdown(text) : `\`${text}\``),
  formatAside: (markdown) => `-# ${markdown}`,
  formatTime: ({ time, style }) => `<t:${Math.floor(time / 1000)}:${TIME_STYLES[style]}>`,
  // Imported students' ids are not snowflakes and cannot be mentioned.
  formatMention: ({ mention, id }) => (isSnowflake(id) ? `<${MENTION_PREFIXES[mention]}${id}>` : escapeMarkdown(id)),
};

/** Matches one indivisible token: an escape, code span, mention, timestamp, bold delimiter or single character. */
const MARKDOWN_TOKEN = /\\.|`[^`]*`|<[@#t][^>]*>|\*\*|./gsu;

/** Truncates `markdownFormatter` output to `maxLength`, leaving no markup unclosed. */
export function truncateMarkdown(markdown: string, maxLength: number): string {
  if (markdown.length <= maxLength) return markdown;
  let truncated = "";
  let isInBold = false;
  for (const [token] of markdown.matchAll(MARKDOWN_TOKEN)) {
    if (truncated.length + token.length > maxLength - "…**".length) break;
    truncated += token;
    if (token === "**") isInBold = !isInBold;
  }
  return isInBold ? `${truncated}…**` : `${truncated}…`;
}
