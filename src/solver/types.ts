import type { Skill } from "../course/skills.ts";
import type { Rational } from "../math/numbers/rational.ts";
import type { MathNode, NodeKind, Span } from "../math/syntax/nodes.ts";

export interface RuleDescription {
  readonly id: string;
  readonly skill: Skill;
  /** Why the step is valid. */
  readonly reason: string;
  /** The move, without its result. */
  readonly hint: string;
}

export interface RuleContext {
  /** The unknown or the subject. */
  readonly variable: string;
  /** Whether terminating values are written as decimals. */
  readonly prefersDecimals?: boolean;
}

export interface Rewrite {
  readonly node: MathNode;
  /** Replaces the rule's hint with one that names this step's operands. */
  readonly hint?: string;
  /** Replaces the rule's description, where a special case is a skill of its own. */
  readonly rule?: RuleDescription;
}

export interface Rule extends RuleDescription {
  /** By default a rule is tried at every node, children first. */
  readonly scope?: "root" | "parents-first";
  /** A strategy skips the rule on a line that has a node of none of these kinds. */
  readonly triggerKinds?: readonly NodeKind[];
  /** Whether the rule cannot apply to `line`. Consecutive rules that share this function call it once. */
  readonly skipsLine?: (line: MathNode) => boolean;
  /** Returns the replacement of `node`, or undefined where the rule does not apply. */
  apply(node: MathNode, context: RuleContext): MathNode | Rewrite | undefined;
}

/** Rules in order of priority, with their context. */
export interface Strategy {
  readonly rules: readonly Rule[];
  readonly context: RuleContext;
}

export interface Step {
  /** The line of working, in plain text. */
  readonly text: string;
  readonly node: MathNode;
  /** The rule's id. */
  readonly rule: string;
  readonly skill: Skill;
  readonly reason: string;
  readonly hint: string;
}

export type AnswerForm =
  | "simplest"
  | "exact"
  | "fraction"
  | "mixed-number"
  | "decimal"
  | "percentage"
  | "standard-form"
  | "surd"
  | "single-power"
  | "partial-fractions"
  | "positive-exponents"
  | "prime-factors"
  | "expanded"
  | "factorised"
  | "completed-square"
  | "single-fraction"
  | "rational-denominator"
  | "slope-intercept"
  | "subject"
  | "interval";

export type Rounding =
  | { readonly kind: "decimal-places" | "significant-figures"; readonly digitCount: number }
  | { readonly kind: "multiple"; readonly multiple: Rational };

/** Conditions that many kinds of question share. */
export interface Modifiers {
  readonly rounding?: Rounding;
  readonly form?: AnswerForm;
  /** The unit of the answer, as written. */
  readonly unit?: string;
  /** "when x = 3 and y = -1" */
  readonly givens?: Readonly<Record<string, MathNode>>;
  /** "for x" */
  readonly variable?: string;
  /** "Assume that all variables are positive." */
  readonly assumePositive?: boolean;
}

/** A word, in lower case, or a formula. `start` and `end` are offsets in the question. */
export interface QuestionToken extends Span {
  readonly word?: string;
  /** The spans within it are relative to `start`. */
  readonly node?: MathNode;
  /** The source text, in its original case. */
  readonly text: string;
  readonly isDelimited?: boolean;
  /** Whether the formula was followed by "=" or "≡" and nothing else. */
  readonly hasPrompt?: boolean;
}

/** Lists the ways to read a slot's value from `tokens[index]` onwards. `end` is the index of the next unread token. */
export type SlotReader = (tokens: readonly QuestionToken[], index: number) => { node: MathNode; end: number }[];

export interface QuestionMatch {
  /** The values of `{name:type}` slots. */
  readonly slots: Readonly<Record<string, MathNode>>;
  /** The words that `<name:a|b>` groups matched. */
  readonly words: Readonly<Record<string, string>>;
  readonly modifiers: Modifiers;
}

/** A topic's unverified, unrounded result. */
export interface Derivation {
  readonly answer: MathNode;
  readonly steps: readonly Step[];
  /** The key's text, where it is not `formatText(answer)`. */
  readonly key?: string;
  /** The form that the question requires and `answer` has. */
  readonly form?: AnswerForm;
  /** The unit of `answer`, appended to the key. */
  readonly unit?: string;
  /** The first line of working and the strategy that was run on it. They let a student's own line be continued. */
  readonly start?: MathNode;
  readonly strategy?: Strategy;
  /** Lists other common methods, which a student's working may follow in place of `steps`. */
  readonly listOtherMethods?: () => (readonly Step[])[];
}

export interface Topic {
  readonly id: string;
  /** At least one must match. With `phrases`, boilerplate and modifiers, they must cover the whole question. */
  readonly patterns: readonly string[];
  /** Optional wording, before or after a pattern. */
  readonly phrases?: readonly string[];
  /** Whether the question is a story, whose wrong answers the story rules explain best. */
  readonly isStory?: boolean;
  /** Whether an amount of money keeps more than two decimal places, as a bound must. */
  readonly keepsExactMoney?: boolean;
  /** Replaces `tokenizeQuestion`, for wording that it would misread. */
  readonly tokenize?: (question: string) => QuestionToken[] | undefined;
  readonly slotReaders?: Readonly<Record<string, SlotReader>>;
  /** The modifiers that `solve` takes into account. Rounding and form are always read. */
  readonly modifiers?: readonly ("unit" | "givens" | "variable" | "assumePositive")[];
  solve(match: QuestionMatch): Derivation | undefined;
  /** Checks `answer` against the question by a method that shares no rule with `solve`. */
  verify(match: QuestionMatch, answer: MathNode): boolean;
  /** Proposes other values for slots, where random numbers would seldom give an equally tidy problem. */
  varySlots?(match: QuestionMatch, drawInteger: DrawInteger): Readonly<Record<string, MathNode>> | undefined;
}

/** Returns a seeded random integer from `min` to `max` inclusive. */
export type DrawInteger = (min: number, max: number) => number;

export interface Solution {
  readonly question: string;
  readonly topic: string;
  /** The answer as a teacher would write it, in plain text. */
  readonly key: string;
  /** The exact amount, if `key` is money that the question did not ask to round. It is also a correct answer. */
  readonly unroundedKey?: string;
  /** The tree of `key`, without its unit. */
  readonly answer: MathNode;
  /** `answer` before rounding and conversion to the required form. */
  readonly exactAnswer: MathNode;
  readonly steps: readonly Step[];
  readonly requirements: Pick<Modifiers, "rounding" | "form" | "unit">;
  readonly listOtherMethods?: Derivation["listOtherMethods"];
  readonly start?: MathNode;
  readonly strategy?: Strategy;
}

export type NextStep = { readonly kind: "step"; readonly step: Step } | { readonly kind: "finished" };
