// The course is written in British English. This converts its spelling and vocabulary for the United States.
import type { Locale } from "./curricula.ts";

/** Word stems: each also matches with any ending. */
const AMERICAN_STEMS: Readonly<Record<string, string>> = {
  metre: "meter",
  litre: "liter",
  centre: "center",
  colour: "color",
  favour: "favor",
  flavour: "flavor",
  neighbour: "neighbor",
  practise: "practice",
  practising: "practicing",
  travell: "travel",
  cancelle: "cancele",
  cancelling: "canceling",
  labelle: "labele",
  modell: "model",
  programme: "program",
  anticlockwise: "counterclockwise",
  "anti-clockwise": "counterclockwise",
  rationalis: "rationaliz",
  organis: "organiz",
  recognis: "recogniz",
  minimis: "minimiz",
  maximis: "maximiz",
  summaris: "summariz",
  standardis: "standardiz",
  randomis: "randomiz",
  fertilis: "fertiliz",
  factorisation: "factorization",
  jewellery: "jewelry",
};

const AMERICAN_WORDS: Readonly<Record<string, string>> = {
  maths: "math",
  grey: "gray",
  tyre: "tire",
  tyres: "tires",
  petrol: "gasoline",
  lorry: "truck",
  lorries: "trucks",
  pupil: "student",
  pupils: "students",
  sweets: "candies",
  rucksack: "backpack",
  rucksacks: "backpacks",
  factorise: "factor",
  factorises: "factors",
  factorised: "factored",
  factorising: "factoring",
  gradient: "slope",
  gradients: "slopes",
  trapezium: "trapezoid",
  trapeziums: "trapezoids",
  trapezia: "trapezoids",
  indices: "exponents",
  surd: "radical",
  surds: "radicals",
  brackets: "parentheses",
  "standard form": "scientific notation",
  "highest common factor": "greatest common factor",
  HCF: "GCF",
  "lowest common multiple": "least common multiple",
  "lowest common denominator": "least common denominator",
  "right-angled triangle": "right triangle",
  "right-angled triangles": "right triangles",
  BIDMAS: "PEMDAS",
  BODMAS: "PEMDAS",
  "recurring decimal": "repeating decimal",
  "recurring decimals": "repeating decimals",
  "per cent": "percent",
  VAT: "sales tax",
};

const AMERICAN_TERMS = new Map(
  Object.entries({ ...AMERICAN_STEMS, ...AMERICAN_WORDS }).map(([british, american]) => [
    british.toLowerCase(),
    american,
  ]),
);
const joinLongestFirst = (terms: object): string =>
  Object.keys(terms)
    .sort((a, b) => b.length - a.length)
    .join("|");
const BRITISH_TERM = new RegExp(
  `\\b(?:${joinLongestFirst(AMERICAN_WORDS)})\\b|(?<=\\b|kilo|centi|milli)(?:${joinLongestFirst(AMERICAN_STEMS)})`,
  "gi",
);

const copyInitialCase = (source: string, text: string): string =>
  /^\p{Lu}\p{Ll}/u.test(source) ? text.charAt(0).toUpperCase() + text.slice(1) : text;

/** Replaces each British spelling or term that has a one-to-one American equivalent. */
export const convertToAmericanTerms = (text: string): string =>
  text.replace(BRITISH_TERM, (term) => copyInitialCase(term, AMERICAN_TERMS.get(term.toLowerCase()) as string));

/** Singular nouns whose American equivalent depends on the preceding words. Applied in order. */
const AMERICAN_PHRASES: readonly (readonly [pattern: RegExp, replacement: string])[] = [
  [/(?<=\b(?:inside|outside|in|before) (?:the|its) )bracket\b(?! (?:is|has|was|\w+s)\b)/g, "parentheses"],
  [/(?<!\b(?:square|round|curly|tax) )\bbracket\b/gi, "set of parentheses"],
  [/(?<!\b(?:price|mass|root's) )\bindex\b(?! (?:number|card|of (?:the|a) (?:root|radical)))/gi, "exponent"],
];

/** Converts the course's own text. Never pass a user's text. */
export function localizeText(text: string, locale: Locale | undefined): string {
  if (locale !== "us") return text;
  return AMERICAN_PHRASES.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, (term) => copyInitialCase(term, replacement)),
    convertToAmericanTerms(text),
  );
}

/** Like `localizeText`, and converts the currency symbol. For lessons and misconceptions, whose amounts are arbitrary. */
export const localizeExplanation = (text: string, locale: Locale | undefined): string =>
  locale === "us" ? localizeText(text, locale).replaceAll("£", "$") : text;
