// Infers from indentation the nesting that a list's labels do not show.
import { isBareExpression, isFollowUpInstruction, isQuestion } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { parseMarker } from "../outline/markers.ts";
import type { TextRow } from "./rows.ts";
import { joinSpans } from "./rows.ts";

/** In points. A right-aligned label shifts by less than `MIN_INDENT`, and a second column by more than `MAX_INDENT`. */
const MIN_INDENT = 10;
const MAX_INDENT = 80;
const ALIGNMENT_TOLERANCE = 3;

type Nesting = Pick<DocumentLine, "level" | "closedMarker">;

/** True if the `lines` of an item set a task and do not end in mid-sentence, as before a line that wraps to the margin. */
function isCompleteItem(lines: { text: string }[]): boolean {
  const source = lines
    .map(({ text }) => text)
    .join(" ")
    .trim();
  const text = source.slice(parseMarker(source, "", false)?.[1].length).trim();
  return (
    !/[:,]$/.test(text) && (isBareExpression(text) ? /\d/.test(text) : isQuestion(text) && !/\p{L}{2}$/u.test(text))
  );
}

/**
 * Returns the nesting of each of `lines`, which are the texts of `rows` in reading order. An indented list that restarts
 * at 1 is nested. Text between two lettered parts that is not indented under the first belongs to their stem, and text
 * between two problems that starts left of both their numbers belongs to neither.
 */
export function inferNesting(lines: string[], rows: TextRow[]): Nesting[] {
  const rowsByText = Map.groupBy(rows, ({ spans }) => joinSpans(spans));
  const items = lines.map((text) => ({
    text,
    left: rowsByText.get(text)?.shift()?.spans[0]?.left ?? Number.NaN,
    marker: parseMarker(text, "", false)?.[0],
  }));
  let [outerLeft, nestedCount] = [Number.NaN, 0];
  return items.map(({ text, left, marker }, index): Nesting => {
    const isIndented = (itemLeft: number) => itemLeft - outerLeft > MIN_INDENT && itemLeft - outerLeft < MAX_INDENT;
    if (marker?.kind === "number") {
      nestedCount = isIndented(left) && Number(marker.label) === nestedCount + 1 ? nestedCount + 1 : 0;
      if (nestedCount === 0) outerLeft = marker.level ? Number.NaN : left;
      return nestedCount > 0 ? { level: 1 } : {};
    }
    if (marker || !/^\p{Lu}/u.test(text) || isFollowUpInstruction(text)) return {};
    const earlierItems = items.slice(0, index);
    const [previous, next] = [
      earlierItems.findLast((item) => item.marker),
      items.slice(index).find((item) => item.marker),
    ];
    const isOutdented = left < Math.min(outerLeft, next?.left ?? Number.NaN) - ALIGNMENT_TOLERANCE;
    if (
      isOutdented &&
      previous &&
      next?.marker?.kind === "number" &&
      isCompleteItem(earlierItems.slice(earlierItems.lastIndexOf(previous)))
    )
      return { closedMarker: { kind: "number", label: "", level: 0 } };
    const isBetweenParts =
      previous?.marker?.kind === "letter" && next?.marker?.kind === "letter" && next.marker.label !== "a";
    const followsSentence = /[.?\])]$/.test(earlierItems.findLast((item) => item.text)?.text ?? "");
    return isBetweenParts && followsSentence && isIndented(previous.left) && left < previous.left + ALIGNMENT_TOLERANCE
      ? { closedMarker: { kind: "letter", label: "", level: 0 } }
      : {};
  });
}
