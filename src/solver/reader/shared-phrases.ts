import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { StepBudget } from "../../math/numbers/limits.ts";
import { Rational } from "../../math/numbers/rational.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { parseUnit } from "../../math/units/parse-unit.ts";
import type { AnswerForm, Modifiers, QuestionMatch, QuestionToken } from "../types.ts";
import type { SharedPhrase } from "./match-pattern.ts";
import { EMPTY_MATCH, matchPattern } from "./match-pattern.ts";
import type { PatternState } from "./patterns.ts";
import { compilePattern, FILLER_WORDS, getTransitions } from "./patterns.ts";
import { isEquation, isScalarExpression } from "./slots.ts";

const MAX_PHRASE_STEPS = 500;
const ANSWER = "[your|ur|all] [final] (answer|answers|solution|solutions|result|results)";
const GIVE = "(give|giving|write|writing|express|expressing|leave|leaving|enter|state|put|type|input)";
const GIVE_ANSWER = `[[and] ${GIVE} (${ANSWER}|it)]`;
const ROUND = `[[and] (round|rounding|rounded|approximate) [${ANSWER}|it]|[and] ${GIVE} ${ANSWER} [rounded]]`;
const IF_NEEDED = "((if|when|where|as|whenever) (necessary|needed|possible|appropriate|required)|if you can)";

/** Wording that changes neither the task nor its answer. */
const BOILERPLATE = [
  "(in|for) [each of] (exercise|exercises|problem|problems|question|questions)",
  "exercise|exercises|problem|question|homework|given|correct|correctly|now|hence",
  "what (is|should be|will be) [correct|final] (answer|result)|what (does|do) (it|that) (equal|give)",
  `(here (is|are)|below (is|are)|look at|consider) [some|two|three|pair of] [simple|incomplete|linear|quadratic|simultaneous|algebraic|equivalent]
  (number|numbers|calculation|calculations|expression|equation|equations|inequality|formula|fraction|fractions|decimal|ratio|statement|identity|question|function)`,
  "(choose|select|pick) [correct|best|right] (answer|option)|answer question|(try|do) it|(type|enter) answer",
  "(assume|assuming) [that] ([all] (denominator|denominators|variable|variables) (is|are) (not zero|nonzero|non zero|not equal to zero)|no (denominator|variable) (is|equals) zero)",
  "[and] (explain|justify) your (answer|reasoning|method)|step by step|in your head|translate and",
  "[and] [you must] (show|showing) [all] [of] [your] (work|working|workings|steps|step|method) [out] [clearly]",
  "[and] (check|verify) (your (answer|answers|solution|solutions|work|result)|by substitution)",
  "(without [using|use of]|do not use|don't use|no|non|using|use|with|on|you (may|can|will need to) use) [your|scientific] calculator",
  "(use|using) [your|scientific] calculator to|(use|using|by) (written|mental|formal|column|bus stop|chunking) method [to]",
  "[copy and] complete (statement|sentence)|in general",
  "(for|at|using) (given|indicated|specified) (value|values) [of (variable|variables)]",
  `${GIVE} your (answer|answers|solution|solutions)`,
  "thx|ty|[i'm|im|i am] stuck [on]|i (don't|dont) (get|understand) (it|this)|i need help [with]",
  "(can|could) you [help me]|help me [to|with]|how (do|would|can) (i|you|u)|how to|i need to|help|hi|hello|thanks|thank you|pls|plz|for me",
  IF_NEEDED,
  "[and] (be sure|make sure|remember) to (check|verify) (your|all) (answer|answers|solution|solutions)",
  "(using|use|by) (any|any appropriate|appropriate|suitable|your preferred) method [to]",
];

const PLACE_VALUES = Object.entries({
  "whole number": 0,
  whole: 0,
  one: 0,
  integer: 0,
  unit: 0,
  degree: 0,
  cent: -2,
  penny: -2,
  ten: 1,
  hundred: 2,
  thousand: 3,
  "ten thousand": 4,
  "hundred thousand": 5,
  million: 6,
  tenth: -1,
  hundredth: -2,
  thousandth: -3,
  "ten thousandth": -4,
});

const FORM_WORDING: Partial<Record<AnswerForm, string>> = {
  simplest: `${GIVE_ANSWER} (in|to|into) [its|their|it's] (simplest [possible] form|[most|fully] simplified form|lowest (terms|form)|simplest terms)
    |[and] (simplify|reduce) ${ANSWER} [fully]|as (much|far) as possible`,
  exact: `${GIVE_ANSWER} (in exact form|exactly|in terms of pi)|${GIVE} exact (answer|answers|value|values|solutions)`,
  fraction: `${GIVE_ANSWER} (as [simplified|reduced|improper] (fraction|fractions)|in fraction form)`,
  "mixed-number": `${GIVE_ANSWER} [[when] written] as mixed (number|numbers|fraction)`,
  decimal: `${GIVE_ANSWER} ([[when] written] as (decimal|decimals) [number]|in decimal form)`,
  percentage: `${GIVE_ANSWER} [[when] written] as (percentage|percent)`,
  "standard-form": `${GIVE_ANSWER} (in|using) (standard [index] form|scientific notation)`,
  surd: `${GIVE_ANSWER} (in [simplest|simplified] (surd|radical) form|as [simplified] (surd|surds))`,
  "positive-exponents": `${GIVE_ANSWER} ((with|using) [only] positive (exponent|exponents|index|indices|power|powers) [only]|without negative (exponents|indices|powers))`,
  interval: `${GIVE_ANSWER} (in|using) interval notation|use interval notation`,
};

function readDigitCount({ slots, words }: QuestionMatch): Modifiers | undefined {
  const digitCount = slots.count?.kind === "number" ? slots.count.value.toNumber() : -1;
  const kind = words.places ? "decimal-places" : "significant-figures";
  return digitCount >= (words.places ? 0 : 1) && digitCount <= 10 ? { rounding: { kind, digitCount } } : undefined;
}

function readNearest({ slots, words }: QuestionMatch): Modifiers | undefined {
  const exponent = PLACE_VALUES.find(([name]) => name === words.place)?.[1] ?? 0;
  if (exponent < 0) return { rounding: { kind: "decimal-places", digitCount: -exponent } };
  const multiple = slots.multiple ? evaluateExact(slots.multiple) : Rational.ONE.scaleByPowerOfTen(exponent);
  return multiple && multiple.sign > 0 ? { rounding: { kind: "multiple", multiple } } : undefined;
}

/** Reads a list such as "x = 3, y = −1". Returns undefined unless each item gives a different variable a number. */
export function readGivenValues(list: MathNode): Modifiers["givens"] {
  const givens: Record<string, MathNode> = {};
  for (const item of getChildren(list)) {
    const [name, value] = isEquation(item) ? item.items : [];
    if (name?.kind !== "variable" || !value || givens[name.name]) return undefined;
    if (!isScalarExpression(value) || listFreeVariables(value).length > 0) return undefined;
    givens[name.name] = value;
  }
  return givens;
}

function readGivens({ slots }: QuestionMatch): Modifiers | undefined {
  const givens = readGivenValues(slots.givens as MathNode);
  return givens && { givens };
}

type ModifierReader = (match: QuestionMatch) => Modifiers | undefined;

const MODIFIER_WORDING: readonly (readonly [string, ModifierReader])[] = [
  [
    `${ROUND} [correct|accurate] [off] to {count:integer} (<places:decimal places|decimal place|dp|d p|decimals>
      |significant (figure|figures|digit|digits)|sf|s f|sig (fig|figs))`,
    readDigitCount,
  ],
  [
    `${ROUND} [correct] to nearest (<place:${PLACE_VALUES.map(([name]) => name).join("|")}>|{multiple:number})`,
    readNearest,
  ],
  [
    `${ROUND} [correct] to nearest {unit:word}`,
    ({ slots }) => {
      const unit = (slots.unit as NodeOfKind<"text">).text;
      const isMeasure = /^(?:length|mass)/.test(parseUnit(unit)[0]?.dimension ?? "") && !/^pound/i.test(unit);
      return isMeasure ? { unit, rounding: { kind: "multiple", multiple: Rational.ONE } } : undefined;
    },
  ],
  ...Object.entries(FORM_WORDING).map(([form, wording]) => [wording, () => ({ form: form as AnswerForm })] as const),
  [
    `${GIVE_ANSWER} in terms of {constant}`,
    ({ slots: { constant } }) =>
      constant?.kind === "constant" && constant.name === "pi" ? { form: "exact" } : undefined,
  ],
  [`[and] ${GIVE} ${ANSWER} in {unit:word}`, ({ slots }) => ({ unit: (slots.unit as NodeOfKind<"text">).text })],
  ["(when|if|where|for|at|with|let|given [that]|suppose) {givens:list}", readGivens],
  ["for [variable] {name:variable}", ({ slots }) => ({ variable: (slots.name as NodeOfKind<"variable">).name })],
  [
    `[you (may|can)] (assume|assuming) [that] [all] (variable|variables) (is|are|represent|represents) (positive|nonnegative|non negative|greater than [or equal to] zero) [real] [numbers|values]`,
    () => ({ assumePositive: true }),
  ],
];

const SHARED_PATTERNS = [...BOILERPLATE.map((wording) => [wording, () => ({})] as const), ...MODIFIER_WORDING].map(
  ([wording, readModifiers]) => ({ state: compilePattern(wording), readModifiers: readModifiers as ModifierReader }),
);

/** The shared patterns that can start with each word. */
const PATTERNS_BY_WORD = Map.groupBy(
  SHARED_PATTERNS.flatMap((pattern) =>
    [...getTransitions(pattern.state).byWord.keys()].map((word) => ({ word, ...pattern })),
  ),
  ({ word }) => word,
);

/** Lists, for each token index, the filler word that is there. */
const listFillers = (tokens: readonly QuestionToken[]): SharedPhrase[][] =>
  tokens.map(({ word }, index) => (word && FILLER_WORDS.has(word) ? [{ end: index + 1 }] : []));

/** Lists the ways in which `pattern` matches from `index`, skipping only filler words. For use in slot readers. */
export function matchPhrase(
  tokens: readonly QuestionToken[],
  index: number,
  pattern: PatternState | undefined,
): { end: number; match: QuestionMatch }[] {
  const matches: { end: number; match: QuestionMatch }[] = [];
  const input = { tokens, sharedPhrases: listFillers(tokens), budget: new StepBudget(MAX_PHRASE_STEPS) };
  matchPattern(input, pattern, index, EMPTY_MATCH, (end, match) => {
    matches.push({ end, match });
    return false;
  });
  return matches;
}

/** Lists, for each token index, the filler words, boilerplate and modifiers that start there, longest first. */
export function findSharedPhrases(tokens: readonly QuestionToken[], budget: StepBudget): SharedPhrase[][] {
  const fillers = listFillers(tokens);
  const input = { tokens, sharedPhrases: fillers, budget };
  return tokens.map(({ word }, index) => {
    const phrases: SharedPhrase[] = [...(fillers[index] ?? [])];
    for (const { state, readModifiers } of PATTERNS_BY_WORD.get(word ?? "") ?? []) {
      matchPattern(input, state, index, EMPTY_MATCH, (end, match) => {
        const modifiers = readModifiers(match);
        if (modifiers && end > index) phrases.push({ end, modifiers });
        return false;
      });
    }
    return phrases.sort((a, b) => b.end - a.end);
  });
}
