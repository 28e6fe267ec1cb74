// Reduces an instruction in unfamiliar wording to its verb, where every other word only describes the formula or a method.

import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import type { QuestionToken } from "../types.ts";
import type { Task } from "./instruction-vocabulary.ts";
import {
  ADJUNCT_OPENERS,
  ADJUNCT_WORDS,
  KINDS_BY_WORD,
  OBJECT_WORDS,
  PHRASE_REPLACEMENTS,
  TASKS_BY_VERB,
} from "./instruction-vocabulary.ts";
import { createMatchInput } from "./match-topic.ts";
import { correctSpelling } from "./spelling.ts";

const VOCABULARY = [...TASKS_BY_VERB.keys(), ...OBJECT_WORDS, ...ADJUNCT_OPENERS, ...ADJUNCT_WORDS];

/** The words that can precede a verb that starts a clause. */
const CLAUSE_STARTS = new Set([".", "#", "and", "or", "then", "to", "fully", "completely", "carefully"]);
/** After these words the formula is an operand of the sentence, as in "the square root of 16". */
const OPERAND_MARKERS = new Set([...ADJUNCT_OPENERS, "of", "for", "and", "or", "to", "on", "than", "is", "are"]);

interface Instruction {
  /** The words without articles and shared phrases. `#` is the formula, and `.` ends a sentence. */
  readonly text: string;
  readonly formula: QuestionToken;
  /** The tokens of the shared phrases that state a modifier. */
  readonly modifierTokens: readonly QuestionToken[];
}

/** Returns undefined unless `tokens` have one formula outside their modifiers. */
function splitInstruction(question: string, tokens: readonly QuestionToken[]): Instruction | undefined {
  const { sharedPhrases } = createMatchInput(tokens);
  const [words, formulas, modifierTokens]: [string[], QuestionToken[], QuestionToken[]] = [["."], [], []];
  for (let index = 0; index < tokens.length; index++) {
    const [token, previous] = [tokens[index] as QuestionToken, tokens[index - 1]];
    if (/[.?!:\n]/.test(question.slice(previous?.end, token.start))) words.push(".");
    // Any word after "give your answer in" is read as a unit.
    const phrase = sharedPhrases[index]?.find(({ modifiers }) => !modifiers?.unit);
    const word = token.word ?? (token.text.trim() === "i" ? "i" : undefined);
    if (phrase) {
      if (Object.keys(phrase.modifiers ?? {}).length > 0) modifierTokens.push(...tokens.slice(index, phrase.end));
      index = phrase.end - 1;
    } else if (word) {
      // A heading can run into the instruction after it.
      if (/^[A-Z]/.test(token.text) && TASKS_BY_VERB.has(word) && previous?.word !== "common" && !word.endsWith("ing"))
        words.push(".");
      words.push(correctSpelling(word, VOCABULARY));
    } else if (token.text.trim() === "1" && / coefficient(?: is| of)?(?: not| other than)?$/.test(words.join(" "))) {
      words.length = words.lastIndexOf("coefficient") + 1;
    } else {
      formulas.push(token);
      words.push("#");
    }
  }
  const [formula, otherFormula] = formulas;
  return formula && !otherFormula ? { text: ` ${words.join(" ")} . `, formula, modifierTokens } : undefined;
}

/** Whether `formula` has the operation that `word` names, if it names one. */
function matchesFormula(word: string, formula: MathNode): boolean {
  const kinds = KINDS_BY_WORD.find(([pattern]) => pattern.test(word))?.[1];
  if (!kinds) return true;
  // The product or the sum of an equation could be that of its roots.
  const isOperation = !kinds.some((kind) => ["root", "call", "abs"].includes(kind));
  return !(isOperation && formula.kind === "relation") && containsNode(formula, ({ kind }) => kinds.includes(kind));
}

/** Lists the tasks of the verbs in `words`. Returns undefined if a word may set a condition or another task. */
function listTasks(words: readonly string[], formula: MathNode): Set<Task> | undefined {
  const tasks = new Set<Task>();
  let isInAdjunct = false;
  for (const [index, word] of words.entries()) {
    const [previous = ".", next = "."] = [words[index - 1], words[index + 1]];
    const task = TASKS_BY_VERB.get(word);
    if (word === "#" && OPERAND_MARKERS.has(previous)) return undefined;
    if (word === "." || word === "#") isInAdjunct = false;
    else if (task && CLAUSE_STARTS.has(previous) && !(isInAdjunct && word.endsWith("ing"))) {
      if (!matchesFormula(word, formula)) return undefined;
      tasks.add(task);
      isInAdjunct = false;
    } else if (ADJUNCT_OPENERS.has(word)) {
      // "Multiply by the denominator" names an operand.
      if (word === "by" && tasks.has("calculate") && !/ing$|nomial$/.test(next)) return undefined;
      if (word === "in" && !/^(?:one|exercises?)$/.test(next)) return undefined;
      isInAdjunct = true;
    } else if (isInAdjunct) {
      // Taking out only the common factor may leave a bracket that factorises.
      if (word.startsWith("factor") && previous === "common") return undefined;
      if (!task && !ADJUNCT_WORDS.has(word) && !OBJECT_WORDS.has(word)) return undefined;
    } else if (!OBJECT_WORDS.has(word) || !matchesFormula(word, formula)) return undefined;
    else if (next === "of" && /^(?:roots?|log|logarithm|factorial)$/.test(word)) return undefined;
  }
  return tasks;
}

/** Returns the one task that satisfies all of `tasks` for `formula`. */
function selectTask(tasks: ReadonlySet<Task>, words: readonly string[], formula: MathNode): Task | undefined {
  if (formula.kind === "relation") {
    // These words may restrict the solutions to a set of numbers.
    const isRestricted = words.some(
      (word, index) =>
        /^(?:integers?|whole|natural|complex|numbers?|negative)$/.test(word) &&
        !/^(?:coefficient|exponent|log)/.test(words[index + 1] ?? ""),
    );
    return tasks.has("solve") && !tasks.has("calculate") && !isRestricted ? "solve" : undefined;
  }
  if (tasks.has("factorise")) return tasks.size === 1 && hasVariables(formula) ? "factorise" : undefined;
  if (tasks.has("expand")) return "expand";
  if (tasks.size === 0 || (tasks.has("solve") && tasks.size === 1 && hasVariables(formula))) return undefined;
  return tasks.has("simplify") ? "simplify" : "calculate";
}

/** Returns the tokens of "VERB formula modifiers", or undefined unless the vocabulary accounts for every other word. */
export function reduceInstruction(question: string, tokens: readonly QuestionToken[]): QuestionToken[] | undefined {
  const instruction = splitInstruction(question, tokens);
  const node = instruction?.formula.node;
  if (!instruction || !node) return undefined;
  const { text, formula, modifierTokens } = instruction;
  const words = PHRASE_REPLACEMENTS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement).replace(/ {2,}/g, " "),
    text,
  )
    .trim()
    .split(" ");
  const tasks = listTasks(words, node);
  const task = tasks && selectTask(tasks, words, node);
  if (!task) return undefined;
  const verb = task === "calculate" && hasVariables(node) ? "simplify" : task;
  return [{ word: verb, text: verb, start: 0, end: 0 }, formula, ...modifierTokens];
}
