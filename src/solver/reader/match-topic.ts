import { StepBudget } from "../../math/numbers/limits.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import type { QuestionMatch, QuestionToken, Topic } from "../types.ts";
import type { MatchInput } from "./match-pattern.ts";
import { addModifiers, EMPTY_MATCH, matchPattern } from "./match-pattern.ts";
import type { PatternState } from "./patterns.ts";
import { compilePattern } from "./patterns.ts";
import { findSharedPhrases } from "./shared-phrases.ts";

const MAX_MATCH_STEPS = 60_000;
const MAX_MATCHES_PER_TOPIC = 6;
const OPTIONAL_MODIFIERS = ["unit", "givens", "variable", "assumePositive"] as const;

/** The usual ways to ask for a value, for use in patterns. */
export const FIND =
  "(find|calculate|work out|compute|evaluate|determine|state|give|identify|write down|workout|calc|what is|what's|whats|wat is|wats|what are|what will be|what would be) [[all] [possible] (value|values) of]";

const compiledTopics = new WeakMap<Topic, Record<"patterns" | "phrases", PatternState>>();

function compileTopic({ patterns, phrases = [], slotReaders }: Topic): Record<"patterns" | "phrases", PatternState> {
  const compileChoice = (wordings: readonly string[]): PatternState => ({
    kind: "choice",
    options: wordings.map((wording) => compilePattern(wording, slotReaders)),
  });
  return { patterns: compileChoice(patterns), phrases: compileChoice(phrases) };
}

/** Locates the boilerplate and modifiers among `tokens`. Throws `LimitExceededError` past the budget. */
export function createMatchInput(tokens: readonly QuestionToken[]): MatchInput {
  const budget = new StepBudget(MAX_MATCH_STEPS);
  return { tokens, sharedPhrases: findSharedPhrases(tokens, budget), budget };
}

const describeMatch = ({ slots, words, modifiers }: QuestionMatch): string =>
  `${Object.entries(slots).map(([name, node]) => name + node.span?.end + node.kind + getChildren(node).length)} ${Object.entries(words)} ${Object.keys(modifiers)} ${modifiers.form}`;

/** Lists the ways in which the wording of `topic` accounts for every token of the question. */
export function matchTopic(input: MatchInput, topic: Topic): QuestionMatch[] {
  const { patterns, phrases } = compiledTopics.getOrInsertComputed(topic, compileTopic);
  const matches: QuestionMatch[] = [];
  const visited = new Set<string>();
  const coverFrom = (index: number, match: QuestionMatch, hasPattern: boolean): boolean => {
    if (index > 0) {
      const key = `${index} ${hasPattern} ${describeMatch(match)}`;
      if (visited.has(key)) return false;
      visited.add(key);
    }
    if (index === input.tokens.length) {
      const isAccepted = OPTIONAL_MODIFIERS.every((name) => !match.modifiers[name] || topic.modifiers?.includes(name));
      return hasPattern && isAccepted && matches.push(match) >= MAX_MATCHES_PER_TOPIC;
    }
    return (
      matchPattern(input, patterns, index, match, (end, next) => end > index && coverFrom(end, next, true)) ||
      matchPattern(input, phrases, index, match, (end, next) => end > index && coverFrom(end, next, hasPattern)) ||
      (input.sharedPhrases[index] ?? []).some(({ end, modifiers }) => {
        const next = addModifiers(match, modifiers);
        return next !== undefined && coverFrom(end, next, hasPattern);
      })
    );
  };
  coverFrom(0, EMPTY_MATCH, false);
  return matches;
}
