import { hasUnmarkedAngle } from "../math/algebra/evaluation-options.ts";
import { runWithinLimits } from "../math/numbers/limits.ts";
import { formatText } from "../math/syntax/format-text.ts";
import { containsNode } from "../math/syntax/traversal.ts";
import { applyRequirements, roundMoney } from "./answer-forms.ts";
import { hasAmbiguousScope } from "./reader/ambiguous-scope.ts";
import { attachFormula } from "./reader/attach-formula.ts";
import { inlineDefinitions } from "./reader/inline-definitions.ts";
import type { MatchInput } from "./reader/match-pattern.ts";
import { createMatchInput, matchTopic } from "./reader/match-topic.ts";
import { paraphraseFraming, reduceHeadings } from "./reader/paraphrase.ts";
import { reduceInstruction } from "./reader/reduce-instruction.ts";
import { MAX_QUESTION_LENGTH, tokenizeQuestion } from "./reader/tokenize-question.ts";
import { TOPICS } from "./topics.ts";
import type { Derivation, QuestionMatch, QuestionToken, Solution, Topic } from "./types.ts";

export interface MatchedSolution {
  readonly solution: Solution;
  readonly topic: Topic;
  readonly match: QuestionMatch;
  readonly tokens: readonly QuestionToken[];
}

const formatKey = ({ key, answer, unit }: Derivation): string =>
  (key ?? formatText(answer).replace(/^\((−[\d.]+)\)%$/, "$1%")) + (unit ? ` ${unit}` : "");

function solveMatch(question: string, topic: Topic, match: QuestionMatch): Solution | undefined {
  // The rules evaluate in radians, but the 40 of "sin 40" is more likely in degrees.
  if (Object.values(match.slots).some((slot) => containsNode(slot, hasUnmarkedAngle))) return undefined;
  const exact = topic.solve(match);
  if (!exact || !topic.verify(match, exact.answer)) return undefined;
  const required = applyRequirements(exact, match.modifiers);
  if (!required || required.steps.length === 0) return undefined;
  const { rounding, form } = match.modifiers;
  const rounded = rounding || form || topic.keepsExactMoney ? undefined : roundMoney(required, question);
  const derivation = rounded ?? required;
  const { answer, steps, start, strategy, unit, listOtherMethods } = derivation;
  return {
    question,
    topic: topic.id,
    key: formatKey(derivation),
    ...(rounded && { unroundedKey: formatKey(required) }),
    answer,
    exactAnswer: exact.answer,
    steps,
    requirements: { rounding, form: form === "simplest" ? (derivation.form ?? form) : (form ?? derivation.form), unit },
    start,
    strategy,
    listOtherMethods,
  };
}

/** The tokens of one wording of a question, by tokenizer. */
type TokenCache = Map<Topic["tokenize"], QuestionToken[] | undefined>;

function solveWording(
  question: string,
  wording: string,
  topics: readonly Topic[],
  tokenCache: TokenCache,
  rewriteTokens?: typeof attachFormula,
): MatchedSolution | undefined {
  return runWithinLimits(() => {
    const inputs = new Map<Topic["tokenize"], MatchInput | undefined>();
    const createInput = (tokenize: Topic["tokenize"]) => {
      const tokens = tokenCache.getOrInsertComputed(tokenize, () => (tokenize ?? tokenizeQuestion)(wording));
      const rewritten = tokens && rewriteTokens ? rewriteTokens(wording, tokens) : tokens;
      return rewritten && createMatchInput(rewritten);
    };
    for (const topic of topics) {
      const input = inputs.getOrInsertComputed(topic.tokenize, createInput);
      if (!input) continue;
      for (const match of matchTopic(input, topic)) {
        const solution = runWithinLimits(() => solveMatch(question, topic, match));
        if (solution) return { solution, topic, match, tokens: input.tokens };
      }
    }
    return undefined;
  });
}

/** Returns the first verified solution among `topics`, with the reading of the question that gave it. */
export function findMatchedSolution(question: string, topics: readonly Topic[] = TOPICS): MatchedSolution | undefined {
  if (question.length > MAX_QUESTION_LENGTH || hasAmbiguousScope(question)) return undefined;
  const wording = paraphraseFraming(question);
  const tokenCache: TokenCache = new Map();
  const matched = solveWording(question, wording, topics, tokenCache);
  if (matched) return matched;
  const reduced = reduceHeadings(wording);
  const plainTopics = topics.filter(({ tokenize }) => !tokenize);
  return (
    (reduced === wording ? undefined : solveWording(question, reduced, topics, new Map())) ??
    solveWording(question, wording, topics, tokenCache, attachFormula) ??
    solveWording(question, wording, plainTopics, tokenCache, reduceInstruction) ??
    solveWording(question, wording, plainTopics, tokenCache, inlineDefinitions)
  );
}

/** Returns a verified solution, or undefined unless a topic accounts for every word, number and formula. */
export function solveQuestion(question: string): Solution | undefined {
  return findMatchedSolution(question)?.solution;
}
