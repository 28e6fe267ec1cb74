import type { SkillId } from "../course/skills.ts";
import { SKILLS } from "../course/skills.ts";
import { LimitExceededError, StepBudget } from "../math/numbers/limits.ts";
import { formatText } from "../math/syntax/format-text.ts";
import type { MathNode, NodeKind } from "../math/syntax/nodes.ts";
import { containsNode, getChildren, replaceChildren } from "../math/syntax/traversal.ts";
import type { Derivation, Rewrite, Rule, RuleContext, RuleDescription, Step, Strategy } from "./types.ts";

const MAX_STEPS = 40;
const MAX_RULE_ATTEMPTS = 40_000;

/** Records a line of working that `rule` justifies. */
export function createStep(rule: RuleDescription, node: MathNode, text: string = formatText(node)): Step {
  return { text, node, rule: rule.id, skill: rule.skill, reason: rule.reason, hint: rule.hint };
}

/** Applies `rule` once, at the first node that it changes. */
export function applyRule(rule: Rule, node: MathNode, context: RuleContext, budget?: StepBudget): Rewrite | undefined {
  budget?.consumeSteps();
  const rewriteNode = (): Rewrite | undefined => {
    const result = rule.apply(node, context);
    return result && "kind" in result ? { node: result } : result;
  };
  const outer = rule.scope && rewriteNode();
  if (outer || rule.scope === "root") return outer;
  const children = getChildren(node);
  for (let index = 0; index < children.length; index++) {
    const inner = applyRule(rule, children[index] as MathNode, context, budget);
    if (inner) return { ...inner, node: replaceChildren(node, children.with(index, inner.node)) };
  }
  return rule.scope ? undefined : rewriteNode();
}

function collectKinds(line: MathNode): Set<NodeKind> {
  const kinds = new Set<NodeKind>();
  containsNode(line, ({ kind }) => !kinds.add(kind));
  return kinds;
}

/** Applies the first rule of `strategy` that changes `line`. */
export function applyFirstRule(
  line: MathNode,
  { rules, context }: Strategy,
  budget?: StepBudget,
): (Rewrite & { rule: RuleDescription }) | undefined {
  let kinds: Set<NodeKind> | undefined;
  let lastCheck: { skipsLine: Rule["skipsLine"]; isSkipped: boolean } | undefined;
  for (const rule of rules) {
    const { skipsLine, triggerKinds } = rule;
    if (!lastCheck || lastCheck.skipsLine !== skipsLine)
      lastCheck = { skipsLine, isSkipped: skipsLine?.(line) === true };
    if (lastCheck.isSkipped) continue;
    if (triggerKinds) {
      const lineKinds = kinds ?? collectKinds(line);
      kinds = lineKinds;
      if (!triggerKinds.some((kind) => lineKinds.has(kind))) continue;
    }
    const rewrite = applyRule(rule, line, context, budget);
    if (rewrite) return { node: rewrite.node, hint: rewrite.hint, rule: rewrite.rule ?? rule };
  }
  return undefined;
}

/**
 * Applies the first applicable rule until none applies. A rewrite that prints as the line before it records no step.
 * Throws `LimitExceededError` past the budget.
 */
export function runStrategy(start: MathNode, strategy: Strategy): Derivation {
  const budget = new StepBudget(MAX_RULE_ATTEMPTS);
  const steps: Step[] = [];
  let answer = start;
  let previousText = formatText(start);
  for (let rewriteCount = 0; rewriteCount <= MAX_STEPS; rewriteCount++) {
    const rewrite = applyFirstRule(answer, strategy, budget);
    if (!rewrite) return { answer, steps, start, strategy };
    const step = { ...createStep(rewrite.rule, rewrite.node), hint: rewrite.hint ?? rewrite.rule.hint };
    if (step.text !== previousText) steps.push(step);
    [answer, previousText] = [step.node, step.text];
  }
  throw new LimitExceededError(`the strategy needs more than ${MAX_STEPS} steps`);
}

export function describeRule(id: string, skillId: SkillId, reason: string, hint: string): RuleDescription {
  return { id, skill: SKILLS[skillId], reason, hint };
}
