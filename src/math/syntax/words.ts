import { parseWordSet } from "./symbols.ts";

/** English words and unit abbreviations that the spelling rules of `isLetterProduct` would take for products. */
const SHORT_WORDS = parseWordSet(`
  am an as at be by do eh go he hi if im in is it me my no of oh ok on or so to um up us we st nd rd th pm vs
  cm mm km kg mg ml cl ft lb oz hr yd sq cu hz kw kj mph kph kmh hrs lbs kgs kms cms yds yrs rpm mpg kwh psi ppm pts dp sf
  act ant any apt art why try dry fly cry fry shy sky gym hmm nth pls thx hcf lcm gcd gcf lhs rhs`);

/** Words that contain a function name or "pi" beside plausible variables. */
const SPLITTABLE_WORDS = parseWordSet("cost tank sink sect pin pit pip pix pic blog clog api");
const EMBEDDED_NAME =
  /(arc(?:sin|cos|tan)|cosec|(?:sin|cos|tan)h?|sec|csc|cot|sqrt|log|ln|pi|theta|alpha|beta|omega|lambda)/;
const PLAUSIBLE_VARIABLES = /^(?:[a-chkmnp-rt-zA-Z]|[abkmn][xyt]|xy|xe|r[hl])?$/;

/** Whether `letters` is, by its spelling alone, a product of variables: xy, lwh and abc are; is, km and area are not. */
export function isLetterProduct(letters: string): boolean {
  if (letters.length === 1) return true;
  const lowerCase = letters.toLowerCase();
  if (letters.length > 5 || SHORT_WORDS.has(lowerCase)) return false;
  if (letters.length === 2 || !/[aeiou]/.test(lowerCase)) return true;
  const isAscending = [...lowerCase].every((letter, index) => index === 0 || letter > lowerCase.charAt(index - 1));
  return isAscending && /^a?[^aeiou]*$|^abcde?$|^uvw$/.test(lowerCase);
}

/** Splits a run such as "xsinx" or "pir" into names and single letters. Returns undefined if that is implausible. */
export function splitEmbeddedNames(letters: string, isVariable: (letter: string) => boolean): string[] | undefined {
  const parts = letters.split(EMBEDDED_NAME);
  const remainders = parts.filter((_, index) => index % 2 === 0);
  if (parts.length === 1) return undefined;
  const isKnown = remainders.every((remainder) => [...remainder].every(isVariable));
  const isPlausible =
    !SPLITTABLE_WORDS.has(letters) && remainders.every((remainder) => PLAUSIBLE_VARIABLES.test(remainder));
  return isKnown || isPlausible ? parts.flatMap((part, index) => (index % 2 === 0 ? [...part] : [part])) : undefined;
}
