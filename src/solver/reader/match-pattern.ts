import { isDeepStrictEqual } from "node:util";
import type { StepBudget } from "../../math/numbers/limits.ts";
import { areNodesEqual } from "../../math/syntax/traversal.ts";
import type { Modifiers, QuestionMatch, QuestionToken } from "../types.ts";
import type { PatternState, Transition } from "./patterns.ts";
import { getTransitions } from "./patterns.ts";
/** A run of tokens that is boilerplate or states modifiers. */
export interface SharedPhrase {
  readonly end: number;
  readonly modifiers?: Modifiers;
}

export interface MatchInput {
  readonly tokens: readonly QuestionToken[];
  /** The shared phrases that start at each token index. */
  readonly sharedPhrases: readonly (readonly SharedPhrase[])[];
  readonly budget: StepBudget;
}

export const EMPTY_MATCH: QuestionMatch = { slots: {}, words: {}, modifiers: {} };

/** Returns undefined if the modifiers conflict. */
export function addModifiers(match: QuestionMatch, added: Modifiers | undefined): QuestionMatch | undefined {
  if (!added) return match;
  const current = match.modifiers;
  const modifiers = { ...current, ...added };
  if (current.form && added.form && current.form !== added.form) {
    const [form, ...others] = [current.form, added.form].filter((name) => name !== "simplest" && name !== "exact");
    if (others.length > 0) return undefined;
    modifiers.form = form ?? "exact";
  }
  if (added.givens) {
    if (Object.keys(added.givens).some((name) => current.givens?.[name])) return undefined;
    modifiers.givens = { ...current.givens, ...added.givens };
  }
  const hasConflict = (["rounding", "unit", "variable"] as const).some(
    (name) => current[name] && added[name] && !isDeepStrictEqual(current[name], added[name]),
  );
  return hasConflict ? undefined : { ...match, modifiers };
}

function addCaptures(match: QuestionMatch, captures: Transition["captures"]): QuestionMatch | undefined {
  if (captures.length === 0) return match;
  if (captures.some(({ name, text }) => (match.words[name] ?? text) !== text)) return undefined;
  return { ...match, words: { ...match.words, ...Object.fromEntries(captures.map(({ name, text }) => [name, text])) } };
}

/**
 * Calls `onMatch` for each way in which `state` matches from `index`, until it returns true. Shared phrases may stand
 * between elements, and before the first if `canSkip`. A name that occurs twice must have the same value.
 */
export function matchPattern(
  input: MatchInput,
  state: PatternState | undefined,
  index: number,
  match: QuestionMatch,
  onMatch: (end: number, match: QuestionMatch) => boolean,
  canSkip = false,
): boolean {
  const { byWord, slots, accepting } = getTransitions(state);
  const consumeFrom = (position: number, current: QuestionMatch, isSkipAllowed: boolean): boolean => {
    input.budget.consumeSteps();
    const token = input.tokens[position];
    if (!token) return false;
    for (const { state, captures } of byWord.get(token.word ?? "") ?? []) {
      const next = addCaptures(current, captures);
      if (next && matchPattern(input, state.next, position + 1, next, onMatch, true)) return true;
    }
    for (const { state, captures } of slots) {
      if (state.kind !== "slot") continue;
      for (const { node, end } of state.read(input.tokens, position)) {
        const bound = current.slots[state.name];
        if (bound && !areNodesEqual(bound, node)) continue;
        const next = addCaptures({ ...current, slots: { ...current.slots, [state.name]: node } }, captures);
        if (next && matchPattern(input, state.next, end, next, onMatch, true)) return true;
      }
    }
    if (!isSkipAllowed) return false;
    return (input.sharedPhrases[position] ?? []).some(({ end, modifiers }) => {
      const next = addModifiers(current, modifiers);
      return next !== undefined && consumeFrom(end, next, true);
    });
  };
  if (state && consumeFrom(index, match, canSkip)) return true;
  return accepting.some(({ captures }) => {
    const next = addCaptures(match, captures);
    return next !== undefined && onMatch(index, next);
  });
}
