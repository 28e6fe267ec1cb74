// Finds the options that a sheet's key names: by text, by letter or by number.
import { parseOptionNumber } from "./sheet-headings.ts";

export interface KeyedRow {
  key: string;
  options: string[];
}

const OPTION_LABEL = /^\(?([a-h])(?:[):]\s*|\.\s+|\s+-\s+(?=\p{L}{3}))(?=\S)/iu;
const ALPHABETS = ["abcdefgh", "абвгде", "αβγδε", "أبجد", "กขคง", "アイウエオ", "甲乙丙丁"];
const MAX_REFERENCE_LENGTH = 100;

/** Returns the 0-based index of `letter` in its alphabet, or -1. */
export const findLetterIndex = (letter: string): number =>
  letter.length === 1 ? Math.max(...ALPHABETS.map((alphabet) => alphabet.indexOf(letter.toLowerCase()))) : -1;

/** Removes "A) ", "B) " and so on from `options`, if each has its own letter. */
export function removeOptionLabels(options: string[]): string[] {
  const isLabelled = options.every(
    (option, index) => !option || findLetterIndex(OPTION_LABEL.exec(option)?.[1] ?? "") === index,
  );
  return isLabelled && options[1] ? options.map((option) => option.replace(OPTION_LABEL, "")) : options;
}

/** Returns the indexes of the options that `key` names by number or letter, or undefined if it names none. */
export function parseOptionReferences({ key, options }: KeyedRow, firstNumber: number): number[] | undefined {
  if (key.length > MAX_REFERENCE_LENGTH) return undefined;
  // A spreadsheet in a decimal-comma locale stores "1,2" as the number 1.2.
  const references = key
    .normalize("NFKC")
    .replace(/[()[\]"']|\.0$/g, "")
    .replace(/^: */, "")
    .split(/[,;.&|、]| and /)
    .flatMap((text) => (parseOptionNumber(text) === undefined ? text.split(/\s|(?<=^[A-H]+)(?=[A-H]+$)/) : text))
    .filter(Boolean);
  const indexes = references.map((text) => {
    const letterIndex = findLetterIndex(/(?:^|[^a-z])([a-h])\s*$/i.exec(text)?.[1] ?? text);
    const number = /^\d+$/.test(text) ? Number(text) : parseOptionNumber(text);
    if (number === undefined) return findLetterIndex(text);
    return /\d/.test(text) ? number - firstNumber : Math.max(letterIndex, number - 1);
  });
  const isValid = indexes.length > 0 && new Set(indexes).size === indexes.length;
  return isValid && indexes.every((index) => options[index]) ? indexes : undefined;
}

const normalizeOption = (text: string) =>
  /^-?\d+(?:\.\d+)?$/.test(text) ? String(Number(text)) : text.toLowerCase().replace(/\s|^\$|\$$/g, "");

/** Returns the index of the option whose text is `key`, or -1. An exact match takes precedence. */
export function findOptionByText({ key, options }: KeyedRow): number {
  if (!key) return -1;
  const texts = [key, key.replace(OPTION_LABEL, "")];
  const exactIndex = texts.map((text) => options.indexOf(text)).find((index) => index >= 0);
  return exactIndex ?? options.findIndex((option) => texts.map(normalizeOption).includes(normalizeOption(option)));
}

/** True if the key of `row` names one of its options in any way. */
export const namesOption = (row: KeyedRow): boolean =>
  findOptionByText(row) >= 0 || [0, 1].some((firstNumber) => parseOptionReferences(row, firstNumber));

/** Returns the indexes of the options whose texts `key` lists, if it lists two or more. */
export function findListedOptions({ key, options }: KeyedRow): number[] | undefined {
  const indexes = key.split(/[|;]|, /).map((text) => findOptionByText({ key: text.trim(), options }));
  return indexes.length > 1 && !indexes.includes(-1) ? indexes : undefined;
}
