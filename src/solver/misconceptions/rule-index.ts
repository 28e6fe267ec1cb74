import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { createDecimalOrFraction } from "../number/values.ts";
import type { Bindings, PatternLetter } from "./patterns.ts";
import { matchPatternTree, parseFormula } from "./patterns.ts";
import { ALGEBRA_BUGS } from "./rules/algebra/index.ts";
import { KEY_VARIANT_BUGS } from "./rules/keys/key-variants.ts";
import { WRONG_FORM_BUGS } from "./rules/keys/wrong-forms.ts";
import { MEASUREMENT_BUGS } from "./rules/measurement/index.ts";
import { NUMBER_BUGS } from "./rules/number/index.ts";
import { PROPORTION_BUGS } from "./rules/proportion/index.ts";
import { STORY_BUGS } from "./rules/stories/index.ts";
import type {
  BugContext,
  BuggyRule,
  CalculationBug,
  Frequency,
  KeyBug,
  PatternBug,
  QuestionBug,
  RewriteBug,
  StoryBug,
  WrongOutcome,
  WrongResults,
} from "./types.ts";

export const BUGGY_RULES: readonly BuggyRule[] = [
  ...NUMBER_BUGS,
  ...PROPORTION_BUGS,
  ...MEASUREMENT_BUGS,
  ...ALGEBRA_BUGS,
  ...STORY_BUGS,
  ...KEY_VARIANT_BUGS,
  ...WRONG_FORM_BUGS,
];

const PRIOR_PROBABILITIES: Record<Frequency, number> = { common: 0.1, occasional: 0.04, rare: 0.012 };
/** A rule for one kind of question is likelier there than a rule for any line that gives the same answer. */
const TOPIC_RULE_FACTOR = 1.5;

/** A rewrite rule, prepared for one kind of node. */
interface CompiledRewrite {
  readonly rule: RewriteBug;
  rewrite(node: MathNode, context: BugContext): WrongResults;
}

/** A set of buggy rules, indexed by where they apply. */
export interface RuleIndex {
  readonly rewritesByKind: ReadonlyMap<NodeKind, readonly CompiledRewrite[]>;
  readonly questionBugs: readonly QuestionBug[];
  readonly storyBugs: ReadonlySet<StoryBug>;
  /** Every story rule, including those outside `storyBugs`, because each also states a correct method. */
  readonly storyMethods: readonly StoryBug[];
  /** The distinct cues of `storyMethods`. */
  readonly storyCues: readonly RegExp[];
  readonly calculationBugs: readonly CalculationBug[];
  readonly keyBugs: readonly KeyBug[];
}

function compilePatterns(rule: PatternBug): [NodeKind, CompiledRewrite][] {
  return Object.entries(rule.patterns).map(([source, results]) => {
    const pattern = parseFormula(source);
    const rewrite = (node: MathNode, context: BugContext): WrongResults => {
      const bindings: Bindings = {};
      if (!matchPatternTree(pattern, node, bindings)) return undefined;
      const getValues = () =>
        Object.fromEntries(Object.entries(bindings).map(([letter, bound]) => [letter, evaluateReal(bound)]));
      if (rule.when && !rule.when(getValues() as Record<PatternLetter, number>, context)) return undefined;
      return [results].flat().map((result) => substituteVariables(parseFormula(result), bindings));
    };
    return [pattern.kind, { rule, rewrite }];
  });
}

function compileRewrites(rule: BuggyRule): [NodeKind, CompiledRewrite][] {
  if ("patterns" in rule) return compilePatterns(rule);
  return "kinds" in rule ? rule.kinds.map((kind) => [kind, { rule, rewrite: rule.rewrite }]) : [];
}

export function createRuleIndex(rules: readonly BuggyRule[]): RuleIndex {
  const rewritesByKind = new Map<NodeKind, CompiledRewrite[]>();
  for (const [kind, rewrite] of rules.flatMap(compileRewrites)) rewritesByKind.getOrInsert(kind, []).push(rewrite);
  const storyMethods = STORY_BUGS.filter((rule) => "right" in rule);
  return {
    rewritesByKind,
    questionBugs: rules.filter((rule) => "topics" in rule),
    storyBugs: new Set(rules.filter((rule) => "right" in rule)),
    storyMethods,
    storyCues: [...new Set(storyMethods.map(({ cue }) => cue))],
    calculationBugs: rules.filter((rule) => "miscalculate" in rule),
    keyBugs: rules.filter((rule) => "isInstance" in rule),
  };
}

let fullIndex: RuleIndex | undefined;

/** Returns the index of every rule. The patterns are parsed on the first call. */
export function getFullRuleIndex(): RuleIndex {
  fullIndex ??= createRuleIndex(BUGGY_RULES);
  return fullIndex;
}

/** Converts a rule's results to outcomes, which share its prior probability. */
export function createOutcomes(rule: BuggyRule, results: WrongResults): WrongOutcome[] {
  if (results === undefined || results === false) return [];
  const nodes = [results].flat().flatMap((result): MathNode[] => {
    if (result === undefined || result === false) return [];
    // Rounding to 12 digits removes floating-point error, as in 0.1 + 0.2.
    if (typeof result === "number")
      return Number.isFinite(result)
        ? [createDecimalOrFraction(Rational.fromNumber(Number(result.toPrecision(12))))]
        : [];
    return [typeof result === "bigint" || result instanceof Rational ? createNumber(result) : result];
  });
  const prior = PRIOR_PROBABILITIES[rule.frequency] * ("topics" in rule ? TOPIC_RULE_FACTOR : 1);
  const probability = prior / Math.sqrt(nodes.length);
  const isFormError = "topics" in rule && rule.isFormError;
  return nodes.map((node) => ({ node, misconceptions: [rule.misconception], probability, isFormError }));
}
