// Converts a problem of the built-in course to a locale's spelling, currency and units. No number changes.

import type { Locale } from "../course/curricula.ts";
import type { ConceptId } from "../course/ids.ts";
import { localizeText } from "../course/locale.ts";
import type { Problem } from "../course/problem.ts";

type ProblemText = Omit<Problem, "difficulty">;
type Replacement = readonly [pattern: RegExp, replacement: string];

const DOLLAR_REPLACEMENTS: readonly Replacement[] = [
  [/£/g, "$$"],
  [/\bpound(s?)\b/g, "dollar$1"],
  [/\bpence\b/g, "cents"],
  [/\bpenny\b/g, "cent"],
];

/** A metric length unit, and the customary unit of about its size. */
const LENGTH_UNITS = [
  {
    pattern: /(?<![\p{L}/])cm(?!\p{Ll})|centimetre/u,
    replacements: [
      [/(?<!\p{L})cm(?!\p{Ll})/gu, "in"],
      [/centimetres/g, "inches"],
      [/centimetre/g, "inch"],
    ],
  },
  {
    pattern: /(?<=\d ?)m(?![\p{Ll}=])|\bm[²³]|\bmetre/u,
    replacements: [
      [/(?<=\d )m(?!\p{Ll})|\bm(?=[²³])/gu, "ft"],
      [/\bmetres/g, "feet"],
      [/\bmetre/g, "foot"],
    ],
  },
  {
    pattern: /\bkm\b|kilometre/,
    replacements: [
      [/\bkm\/h\b/g, "mph"],
      [/\bkm\b/g, "mi"],
      [/kilometre/g, "mile"],
    ],
  },
] satisfies { pattern: RegExp; replacements: Replacement[] }[];

/** Units whose relation to a length would change with the length's unit. */
const RELATED_UNIT = /\b(?:mm|millimetre|ml|millilitre|litre|hectare|mile|mph|inch|feet|foot|yard|kg|g\/|gram)|m\/s/;
/** In other concepts a length is often a person's or an everyday object's, and its size would no longer be plausible. */
const UNIT_FREE_CONCEPTS: ReadonlySet<ConceptId> = new Set([
  "area-calculation",
  "perimeter-calculation",
  "volume-calculation",
  "solid-geometry",
  "plane-geometry",
  "pythagorean-theorem",
  "trigonometry",
]);

function listReplacements({ question, solution = "", concepts }: ProblemText): Replacement[] {
  const text = `${question}\n${solution}`;
  // An exchange between currencies, or a price such as 45p, stays as it is.
  const hasPounds = text.includes("£") && !/\$|dollar|€|euro|\dp\b/.test(text);
  const [unit, otherUnit] = LENGTH_UNITS.filter(({ pattern }) => pattern.test(text));
  const isUnitFree = !otherUnit && !RELATED_UNIT.test(text) && concepts.every((id) => UNIT_FREE_CONCEPTS.has(id));
  return [...(hasPounds ? DOLLAR_REPLACEMENTS : []), ...(unit && isUnitFree ? unit.replacements : [])];
}

export function localizeProblem<T extends ProblemText>(problem: T, locale: Locale | undefined): T {
  if (locale !== "us") return problem;
  const replacements = listReplacements(problem);
  const convert = (text: string) =>
    localizeText(
      replacements.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text),
      locale,
    );
  const { question, key, solution, choices, hints, wrongAnswers, diagram, answerSpec } = problem;
  return {
    ...problem,
    question: convert(question),
    key: key && convert(key),
    solution: solution && convert(solution),
    choices: choices?.map(convert),
    hints: hints?.map(convert),
    wrongAnswers: wrongAnswers?.map((entry) => ({
      ...entry,
      answer: convert(entry.answer),
      feedback: convert(entry.feedback),
    })),
    diagram: diagram?.replace(/(?<=>)[^<]+/g, convert),
    answerSpec: answerSpec?.unit ? { ...answerSpec, unit: convert(`1 ${answerSpec.unit}`).slice(2) } : answerSpec,
  };
}

/** Converts the hints and the solution of `problem` if the solver wrote them. The question is a member's, and is unchanged. */
export function localizeSolverText<T extends ProblemText>(problem: T, locale: Locale | undefined): T {
  if (locale !== "us" || problem.keySource !== "solver") return problem;
  const { solution, hints } = problem;
  return {
    ...problem,
    solution: solution && localizeText(solution, locale),
    hints: hints?.map((hint) => localizeText(hint, locale)),
  };
}
