// Splits a line that holds several problems, parts or options.
import { isAnswerLine, isAnswersHeading, splitInlineKey } from "./answer-labels.ts";
import { stripBoilerplate } from "./boilerplate.ts";
import { countWords, hasMath } from "./classify-line.ts";
import { splitLabelledList } from "./labelled-list.ts";
import { type Marker, NUMBER_MARKER, splitParts, startsWithMarker } from "./markers.ts";

/** Matches the start of the next problem within a multi-column or concatenated line. */
const PROBLEM_BOUNDARY =
  /(?:(?<=\s\s|\t)|(?<=[\p{L}][.?] |\? ))(?=(?:Q ?)?\(?\d{1,2}[.)]\s+\S)|(?<=\s\s|\t)(?=\d{1,2}\(?a\) )|(?<=\. )(?=\d{1,2}\) \p{Lu})/u;
/** Matches the start of a labelled column. Columns may be in any order, as in "A. 2   C. 6". */
const COLUMN_BOUNDARY = /(?<= {3}|\t)(?=\(?(?:[a-l]|[ivx]{2,4}|\d{1,2})[.)]\s+\S)|(?<=\t)(?=\d{1,2}[.)](?:\t|$))/i;

/** Splits "1) 7 2) 11 3) 15", in which only the sequence of the numbers shows that they are labels. */
function splitConsecutiveNumbers(line: string): string[] {
  const [, first, punctuation = ""] = /^(\d{1,3})(?:\(?a)?([.)])\s/.exec(line) ?? [];
  const pieces = [line];
  for (let number = Number(first) + 1; first; number++) {
    const rest = pieces.at(-1) ?? "";
    const index = rest.search(new RegExp(`(?<=.{4}) ${number}(?:\\${punctuation}|\\(?a\\)) `));
    const head = rest.slice(0, index);
    if (index < 0 || /[-+×÷=*/^]$/.test(head) || head.lastIndexOf("(") > head.lastIndexOf(")")) break;
    pieces.splice(-1, 1, stripBoilerplate(head.replace(/\s?[,;|]$/, "")), rest.slice(index + 1));
  }
  // A sentence may end with the next number by chance.
  const hasSentences = punctuation === "." && pieces.some((piece) => countWords(piece) > 1);
  return pieces.length > (hasSentences ? 2 : 1) ? pieces : [line];
}

/** Splits a row of unlabelled calculations, such as "9 × 4 = ___   5 × 7 = ___". */
function splitCalculations(line: string): string[] {
  const pieces = line.split(/(?<=[=_\d])(?:\t\s{0,2}| {3})(?=[\d(_])/);
  const isCalculation = (piece: string) => hasMath(piece) && countWords(piece) === 0 && /=$|___/.test(piece);
  return pieces.length > 1 && pieces.every(isCalculation) ? pieces.map(stripBoilerplate) : [line];
}

/** Splits "4 b) 5 c) 6", whose first label is the automatic `marker` and whose other labels are typed. */
function splitAfterDeclaredLetter(line: string, { kind, label }: Marker): string[] {
  if (kind !== "letter" && kind !== "capital") return [line];
  const [first = "", ...others] = splitParts(`${label}) ${line}`);
  const head = first.slice(label.length + 1).trim();
  const isReference = /\b(?:parts?|in|from|and|or|to)$/i.test(head);
  return head && others.length > 0 && !isReference ? [head, ...others] : [line];
}

/** Splits `line` into items. `declaredMarker` is the marker that the document's markup gives the line. */
export function splitInlineItems(line: string, declaredMarker?: Marker): string[] {
  const [, heading = "", list = ""] = /^(\D{3,60}?)\s*[-–—:]?\s((?:q ?|question )?1(?!\d).*)/i.exec(line) ?? [];
  const entries = !declaredMarker && isAnswersHeading(heading) ? splitLabelledList(list) : [];
  if (entries.length > 0) return [heading, ...entries.flatMap(splitParts)];
  const [, title = "", answers = ""] = /^([^:]{1,30}:)\s+(\d{1,2}[.)]\s.*)/.exec(line) ?? [];
  if (/^[A-H]:$/.test(title)) return splitInlineItems(answers);
  const continuesList = countWords(title) < 4 && splitConsecutiveNumbers(answers).length > 1;
  const titlesList =
    (/^1([.)])\s.*\s2\1\s/.test(answers) || continuesList) &&
    !declaredMarker &&
    !startsWithMarker(title) &&
    !isAnswerLine({ text: title });
  if (titlesList || isAnswersHeading(title) || /^(?:part|section|set|page|level) \w+:/i.test(title))
    return [title, ...splitInlineItems(answers)];
  if (!declaredMarker && !startsWithMarker(line) && !/[:.] 1[.)] /.test(line))
    return splitCalculations(line).flatMap(splitInlineKey).flatMap(splitParts);
  const columns = line.split(COLUMN_BOUNDARY);
  return (columns.length > 1 ? columns.map(stripBoilerplate) : columns)
    .flatMap((column) =>
      NUMBER_MARKER.test(column) || /[:.] 1[.)] /.test(column)
        ? column.split(PROBLEM_BOUNDARY).flatMap(splitConsecutiveNumbers)
        : [column],
    )
    .flatMap((item, index) => (index === 0 && declaredMarker ? splitAfterDeclaredLetter(item, declaredMarker) : item))
    .flatMap(splitInlineKey)
    .flatMap(splitParts);
}
