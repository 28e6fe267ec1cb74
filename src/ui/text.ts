// Text formatting and block helpers shared by the cards.
import type { ErrorType } from "../course/error-types.ts";
import type { Student } from "../db/students.ts";
import { renderMathAsUnicode } from "../math/text/render-math.ts";
import { formatNumber, truncateText } from "../shared/text.ts";
import type { Block, Card, Line } from "./card.ts";

const listFormatter = new Intl.ListFormat("en-GB");

/** Formats `items` as "A, B and C". */
export const formatList = (items: readonly string[]): string => listFormatter.format(items);

/** Formats the first `maxItems` items, followed by a count of the remainder. */
export function formatTruncatedList(items: string[], maxItems: number): string {
  return formatList(
    items.length > maxItems ? [...items.slice(0, maxItems), `${formatNumber(items.length - maxItems)} more`] : items,
  );
}

/** A card may have dozens of summaries, so only the start of each text is converted. */
const MAX_SUMMARY_SOURCE_LENGTH = 1000;

/** Formats math text as a single line of at most `maxLength` characters. */
export const summarizeMathText = (text: string, maxLength: number): string =>
  truncateText(
    renderMathAsUnicode(truncateText(text, MAX_SUMMARY_SOURCE_LENGTH)).replace(/\s+/g, " ").trim(),
    maxLength,
  );

/** Renders math text as a quote block of at most `maxLength` characters. */
export const renderMathQuote = (text: string, maxLength = Infinity): Block => ({
  quote: truncateText(renderMathAsUnicode(text).trim(), maxLength),
});

/** Removes falsy entries, such as conditional blocks or buttons whose condition is false. */
export const filterTruthy = <T>(parts: (T | false | null | undefined | "" | 0)[]): T[] =>
  parts.filter((part): part is T => Boolean(part));

/** Renders `heading` and `list`, or no blocks if `list` is empty. */
export const renderSection = (heading: string, list: Line[]): Block[] =>
  list.length > 0 ? [{ heading }, { list }] : [];

/** Prepends `statusBlock`, the result of the last action, to the body of `card`, if it is truthy. */
export const prependStatusBlock = (statusBlock: Block | undefined | false, card: Card): Card =>
  statusBlock ? { ...card, body: [statusBlock, ...card.body] } : card;

export const ERROR_TYPE_LABELS: Record<ErrorType, string> = {
  "wrong-concept": "a gap: the method doesn't fit",
  "missing-concept": "a gap: didn't know how",
  calculation: "a slip in calculating",
  incomplete: "a slip: not finished",
  careless: "a careless slip",
  misread: "a slip in reading the question",
  unclear: "wrong, cause unclear",
};

const MAX_NAME_LENGTH = 40;
export const formatStudentName = ({ name }: Student): string => truncateText(name, MAX_NAME_LENGTH);
