// Splits a GIFT answer block. Hand-written files leave the equals signs of equations unescaped, so each sign is
// classified by its position.

export interface GiftAnswer {
  /** "=", "~", or empty for an answer with no marker. */
  sign: string;
  text: string;
  /** The percentage of the marks. */
  weight: number;
}

const LINE_MARKER = /^[^\S\n]*[=~]/gm;
/** An equals sign that is written as a marker is: first, or attached to the text after it and not to that before it. */
const CLEAR_MARKER = /^\s*=|[\s~]=(?=[^\s=])/;
/** Matches a text that ends with the left side of an equation or with the start of a relation such as "<=". */
const EQUATION_START = /[<>!]$|(?:^|[\s=~])(?:\d*[a-z]|[a-z]'?\([a-z]\)) ?$/i;
const MAX_OPERAND_LENGTH = 12;

/** Splits `text` before each tilde, and before each equals sign that starts an answer. */
function splitInline(text: string): string[] {
  const hasTilde = text.includes("~");
  const isMatching = !hasTilde && text.split("->").length > 2;
  const isSpaced = /^\s*=\s/.test(text);
  const hasCorrectAnswer = CLEAR_MARKER.test(text) || /~\s*%\d/.test(text);
  const isMarker = (index: number) => {
    const before = text.slice(Math.max(0, index - MAX_OPERAND_LENGTH), index);
    const [isAfterSpace, isBeforeSpace] = [/[\s~]$/.test(before), /\s/.test(text.charAt(index + 1))];
    if (text[index] === "~" || (isAfterSpace && !isBeforeSpace)) return true;
    if (EQUATION_START.test(before)) return false;
    if (hasTilde) return !hasCorrectAnswer;
    return isAfterSpace ? isSpaced : isMatching || !/[-+*/^(]/.test(before);
  };
  const offsets = [0, ...[...text.matchAll(/[=~]/g)].map(({ index }) => index).filter(isMarker)];
  return offsets.map((offset, index) => text.slice(offset, offsets[index + 1]));
}

/** With one answer a line, an equals sign inside a line is text, and so is a tilde inside feedback. */
const splitLines = (block: string): string[] =>
  block.split(/^(?=[^\S\n]*[=~])/m).flatMap((entry) => entry.split(/(?<!&)#/)[0]?.split(/(?=~)|(?<=~)(?==)/) ?? []);

export function splitAnswers(block: string): GiftAnswer[] {
  const isOnePerLine = (block.match(LINE_MARKER)?.length ?? 0) > 1;
  const answers = (isOnePerLine ? splitLines(block) : splitInline(block))
    .map((entry) => {
      const [, sign = "", weight, text = ""] = /^([=~]?)\s*(?:%(-?[\d.,]+)%)?((?:&#|[^#])*)/.exec(entry.trim()) ?? [];
      return { sign, text: text.trim(), weight: weight ? Number.parseFloat(weight) : sign === "~" ? 0 : 100 };
    })
    .filter(({ text }) => text);
  return answers.some(({ sign }) => sign === "=") ? answers.filter(({ sign }) => sign) : answers;
}
