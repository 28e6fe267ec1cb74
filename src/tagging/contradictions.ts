// Finds the predicted concepts that a question's method rules out. The concept tagger reads only the wording, so it
// confuses questions that look alike, such as 3(x + 4) and (x + 4)².

import type { Skill, SkillId } from "../course/skills.ts";

/** The concepts of the methods in which a quadratic identity can be a step. */
const IDENTITY_USING_CONCEPTS: ReadonlySet<string> = new Set(
  `square-of-the-sum difference-of-squares quadratic-equation roots-and-coefficients sum-of-squares proof
  graphs-of-functions complex-numbers`.split(/\s+/),
);
/** The skills of other concepts in which a quadratic identity can be a step. */
const IDENTITY_USING_SKILLS: ReadonlySet<string> = new Set<SkillId>([
  "simplify-algebraic-fractions",
  "add-algebraic-fractions",
  "multiply-algebraic-fractions",
  "solve-rational-equations",
  "expand-several-brackets",
  "factorise-common-factor",
  "factorise-higher-degree",
  "multiply-surds",
  "divide-surds",
]);
/** The skills that apply only to a sequence with a constant first or second difference. */
const DIFFERENCE_SKILLS: ReadonlySet<string> = new Set<SkillId>([
  "common-difference",
  "second-difference",
  "arithmetic-nth-term",
  "quadratic-nth-term",
  "arithmetic-series",
]);

const excludesIdentities = ({ id, concept }: Skill): boolean =>
  !IDENTITY_USING_CONCEPTS.has(concept) && !IDENTITY_USING_SKILLS.has(id);

const CONTRADICTIONS_BY_CONCEPT: Readonly<Record<string, (centralSkill: Skill) => boolean>> = {
  "square-of-the-sum": excludesIdentities,
  "difference-of-squares": excludesIdentities,
  "geometric-sequence-series": ({ id }) => DIFFERENCE_SKILLS.has(id),
  "arithmetic-sequence-series": ({ concept }) => concept === "geometric-sequence-series",
  "absolute-value-equation": ({ id }) => id === "evaluate-absolute-values" || id === "plot-straight-lines",
  "modular-arithmetic": ({ id }) => id === "multiply-and-divide-terms",
  "quadratic-equation": ({ concept }) => concept === "factorization-of-polynomials",
};

/** Whether a question that is solved by `centralSkill` cannot be about `concept`. */
export const isConceptContradicted = (concept: string, centralSkill: Skill): boolean =>
  CONTRADICTIONS_BY_CONCEPT[concept]?.(centralSkill) ?? false;
