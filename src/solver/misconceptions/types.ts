import type { MisconceptionId } from "../../course/ids.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import type { Unit } from "../../math/units/unit.ts";
import type { QuestionMatch, Solution } from "../types.ts";
import type { PatternLetter } from "./patterns.ts";

/** How often students who meet the rule's situation make its error. It sets the rule's prior probability. */
export type Frequency = "common" | "occasional" | "rare";

type WrongResult = MathNode | Rational | number | bigint | false | undefined;

/** Each wrong result that a rule can give. `false` and `undefined` are ignored. A result need not be simplified. */
export type WrongResults = WrongResult | readonly WrongResult[];

/** The surroundings of the node that a rule rewrites. */
export interface BugContext {
  /** The unknown or the subject, or "" in a calculation. */
  readonly variable: string;
  readonly parent?: MathNode;
}

interface BuggyRuleBase {
  /** An id in data/misconceptions/. Several rules may share one. */
  readonly misconception: MisconceptionId;
  readonly frequency: Frequency;
  /**
   * A question that holds the trap, the rule's answer to it and, for a story, the key. Tests run it, and warm-ups vary
   * its numbers.
   */
  readonly example: readonly [question: string, wrongAnswer: string, key?: string];
}

/** Rewrites any part of a line of working that matches a pattern. See patterns.ts for the syntax. */
export interface PatternBug extends BuggyRuleBase {
  /** The wrong results of each pattern: `{ "a/b + c/d": "(a + c)/(b + d)" }`. */
  readonly patterns: Readonly<Record<string, string | readonly string[]>>;
  /** Receives the value of each pattern letter, which is NaN if it is bound to an expression with variables. */
  when?(values: Readonly<Record<PatternLetter, number>>, context: BugContext): boolean;
}

/** Rewrites any node of the given kinds in a line of working. Lines have no `group` nodes. */
export interface NodeBug extends BuggyRuleBase {
  readonly kinds: readonly NodeKind[];
  rewrite(node: MathNode, context: BugContext): WrongResults;
}

/** Gives wrong final answers to a question, from the parts that its topic read. */
export interface QuestionBug extends BuggyRuleBase {
  /** Topic ids, or "all". */
  readonly topics: readonly string[] | "all";
  /** True if the results have the key's value in another form, such as a fraction that is only partly simplified. */
  readonly isFormError?: boolean;
  answer(match: QuestionMatch, solution: Solution): WrongResults;
}

/** A wrong method for a story problem. It applies where `right`, on some of the given numbers, yields the key. */
export interface StoryBug extends BuggyRuleBase {
  /** The question must match it. */
  readonly cue: RegExp;
  /** A formula whose letters stand for givens, as in `a*(1 - p/100)`. See LETTERS_BY_KIND in story-outcomes.ts. */
  readonly right: string;
  /** Formulas in the letters of `right`. */
  readonly wrong: readonly string[];
  /** True if the rule applies only where no other story rule does, and `right` uses every required given. */
  readonly isFallback?: boolean;
}

/** A correct method of a story, on the givens that yield the key. */
export interface StoryCalculation {
  readonly formula: MathNode;
  readonly givens: Readonly<Record<string, GivenNumber>>;
  /** Evaluates a formula in the same letters, on `givens` by default. */
  evaluate(formula: MathNode, givens?: StoryCalculation["givens"]): number;
}

/** An error in carrying out any correct method of a story. */
export interface CalculationBug extends BuggyRuleBase {
  miscalculate(calculation: StoryCalculation): readonly number[];
}

/** Recognises a wrong answer by its relation to the key, such as a ratio in the wrong order. */
export interface KeyBug extends BuggyRuleBase {
  /** The question's lower-case wording must match it. */
  readonly cue: RegExp;
  isInstance(answer: MathNode, key: MathNode): boolean;
}

export type RewriteBug = PatternBug | NodeBug;
export type BuggyRule = RewriteBug | QuestionBug | StoryBug | CalculationBug | KeyBug;

/** A wrong line or answer, with the misconceptions that produce it. */
export interface WrongOutcome {
  readonly node: MathNode;
  readonly misconceptions: readonly MisconceptionId[];
  /** The prior probability that a wrong attempt takes this route. */
  readonly probability: number;
  readonly isFormError?: boolean;
}

/** One or two misconceptions that together reproduce what a student wrote. */
export interface Explanation {
  readonly misconceptions: readonly MisconceptionId[];
  /** How many times likelier this explanation is than a coincidence. */
  readonly likelihoodRatio: number;
}

/** What a student wrote, as a test on wrong outcomes. */
export interface Target {
  /** The probability that an unexplained error gives this very answer. */
  readonly chanceProbability: number;
  /** Whether `line`, finished correctly, gives it. */
  matches(line: MathNode): boolean;
  /** Scales the probability of a matching `line` by how closely its result is written like the answer. */
  computeNotationFactor?(line: MathNode): number;
}

/** A number that a question states or implies. */
export interface GivenNumber {
  readonly kind: GivenKind;
  readonly value: number;
  readonly unit?: Unit;
  /** Converts `value` to the unit of the calculation. */
  readonly factor?: number;
  /** Set for a fraction. */
  readonly denominator?: number;
  /** True if a solution need not use it, as with "two" in "two trains". */
  readonly isOptional?: boolean;
}

export type GivenKind = "number" | "percentage" | "fraction" | "ratio-part" | "clock-time" | "conversion-factor" | "pi";
