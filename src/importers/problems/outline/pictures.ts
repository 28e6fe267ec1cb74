// Assigns a picture that lies between two problems.
import { refersToFigure } from "../finalize.ts";
import type { SheetLine } from "./lines.ts";

/** Gives a picture on its own line to the next problem too, if that problem refers to a picture and has none. */
export function moveLeadingPictures(lines: SheetLine[]): SheetLine[] {
  const startIndexes = lines.flatMap(({ marker }, index) => (marker?.kind === "number" ? index : []));
  const result = [...lines];
  for (const [problemIndex, startIndex] of startIndexes.entries()) {
    const [picture, firstLine] = [lines[startIndex - 1], lines[startIndex]];
    if (problemIndex === 0 || !firstLine || !picture?.tokens || picture.text || picture.marker) continue;
    const ownLines = result.slice(startIndex, startIndexes[problemIndex + 1]);
    const previousLines = result.slice(startIndexes[problemIndex - 1], startIndex - 1);
    const previousHasPicture = previousLines.some(({ tokens }) => tokens);
    // If the previous problem took the picture before it, the picture after this one is the next problem's.
    const hasOwnPicture = (previousHasPicture ? ownLines.slice(0, -1) : ownLines).some(({ tokens }) => tokens);
    if (hasOwnPicture || firstLine.tokens || !ownLines.some(({ text }) => refersToFigure(text))) continue;
    result[startIndex] = { ...firstLine, tokens: picture.tokens };
    if (previousHasPicture) result[startIndex - 1] = { ...picture, tokens: "" };
  }
  return result;
}
