// The letter x as a multiplication sign before a root, a constant, a bracket or a variable.

/** The x of "√36x√2", "12xπ", "3xn" and "3x(n + 1)". The parser resolves an x between two numbers. */
const TIMES_LETTER = /(?<=(?:[\d)π]|pi) ?)x(?=[a-wyz]| ?(?:[(√π]|sqrt|root|pi|[a-wyz]\b))/gi;
const TIMES_BETWEEN_NUMBERS = /(?<=\d ?)x(?= ?\d)/gi;
/** An x that is not inside a word, or that is in a product of up to three letters. */
const VARIABLE_X = /(?<![a-z])(?=[a-z]{1,3}(?![a-z]))[a-z]*x/i;

export const hasVariableX = (text: string): boolean => VARIABLE_X.test(text.replace(TIMES_BETWEEN_NUMBERS, "×"));

/** Replaces each x of `text` that may be a multiplication sign with ×. The caller must rule out the variable x. */
export const replaceTimesLetters = (text: string): string => text.replace(TIMES_LETTER, "×");
