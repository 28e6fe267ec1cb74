import { createRelation } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { containsVariable, isBlank } from "../../math/syntax/variables.ts";
import { IDENTITY_TOPIC } from "../equations/identity-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { SEQUENCE_TOPIC } from "./sequence-topic.ts";
import { SEQUENCE_SLOT_READERS, tokenizeSequence } from "./sequence-wording.ts";

const NTH_TERM = "nth term [rule|formula]";

const createSequenceMatch = ({ slots }: QuestionMatch): QuestionMatch => ({
  slots: { terms: slots.terms as MathNode },
  words: { task: "nth" },
  modifiers: {},
});

const createIdentityMatch = ({ slots, words }: QuestionMatch, formula: MathNode): QuestionMatch => ({
  slots: { identity: createRelation(formula, "≡", slots.template as MathNode) },
  words,
  modifiers: {},
});

/** A blank in the nth term of a listed sequence, as in ★n + 3. */
export const NTH_TERM_BLANK_TOPIC: Topic = {
  id: "nth-term-blank",
  tokenize: tokenizeSequence,
  slotReaders: {
    ...SEQUENCE_SLOT_READERS,
    template: createSlotReader((node) => containsVariable(node, "n") && containsNode(node, isBlank)),
  },
  patterns: ["(what|which) [number] (should replace|replaces|goes in) <shape:star|triangle|circle|square|box>"],
  phrases: [
    "[here (is|are)] [[of|for] [linear] sequence] {terms:terms}",
    `(when (calculating|finding|working out)|in) ${NTH_TERM} [(of|for) sequence]`,
    `[${NTH_TERM} [(of|for) sequence] [is]] {template:template}`,
  ],
  solve(match) {
    const sequence = match.slots.terms && match.slots.template && SEQUENCE_TOPIC.solve(createSequenceMatch(match));
    const identity = sequence && IDENTITY_TOPIC.solve(createIdentityMatch(match, sequence.answer));
    return identity && { answer: identity.answer, steps: [...sequence.steps, ...identity.steps] };
  },
  verify(match, answer) {
    const formula = SEQUENCE_TOPIC.solve(createSequenceMatch(match))?.answer as MathNode;
    return (
      SEQUENCE_TOPIC.verify(createSequenceMatch(match), formula) &&
      IDENTITY_TOPIC.verify(createIdentityMatch(match, formula), answer)
    );
  },
};
