// Derives a problem's key from the answer or the solution that a document states.
import { parseNumericAnswer } from "../answer-keys.ts";
import type { ImportedProblem } from "../imported-problem.ts";
import { countWords } from "./classify-line.ts";
import { removeReferenceFacts } from "./reference-facts.ts";
import { findVerdict } from "./verdicts.ts";

const MAX_KEY_LENGTH = 60;
/** Matches a number or a fraction, with an optional variable before it and unit after it. */
const SINGLE_VALUE =
  /^(?:\$|\\\()?(?:[a-z] ?= ?)?[-−]?[$£€]?(?:\d[\d.,]{0,14}(?:(?: \d+)?\/\d+)?|\\[dt]?frac\{-?\d+\}\{\d+\})(?:\$|\\\))? ?(?:[%°]|\p{L}{1,12}[²³]?)?\.?$/u;

export const isSingleValue = (text: string): boolean => SINGLE_VALUE.test(text);

/** Returns the text of the option that `key` names by its letter or ordinal, or else `key`. */
function resolveChoiceKey(key: string, choices: string[]): string {
  const ordinal = /^(?:\(|option )([1-8]|i{1,3}|iv|v)\b\)?(?:$| )/i.exec(key)?.[1]?.toLowerCase();
  if (ordinal && !choices.includes(key))
    return choices[(Number(ordinal) || ["i", "ii", "iii", "iv", "v"].indexOf(ordinal) + 1) - 1] ?? key;
  const letter = /^(?:option |choice )?\(?([a-h])(?:\)|\.|:|$| [-–—(✓✅])/iu.exec(key)?.[1]?.toLowerCase();
  return choices.includes(key) || !letter ? key : (choices[letter.charCodeAt(0) - "a".charCodeAt(0)] ?? key);
}

/** Returns the result of a calculation that starts with numbers alone, such as "3 × 4 = 12", or else `text`. */
function removeCalculation(text: string): string {
  const [calculation = "", delimiter = ""] =
    /^(\$\$?|\\\()?(?:\\[a-z]+|(?<=\d )x(?= \d)|(?<=\d)x(?=\d)|[^=\p{L}])*\d(?:[^=\p{L}]|\\[a-z]+)*=(?:[^=]*=)* ?(?=[^=]+$)/u.exec(
      text,
    ) ?? [];
  return countWords(calculation) > 0 || /\n(?!=)/.test(calculation) ? text : delimiter + text.slice(calculation.length);
}

/** Returns the value that starts `solution`, if prose follows it after a dash, a full stop or a line break. */
function findLeadingValue(solution: string): string | undefined {
  if (/^1\. .*\n2\. /s.test(solution)) return undefined;
  const [, value = ""] = /^(.{1,30}?)(?: [-–—] |\. |\n)\(?\p{L}{2,}[ :]/u.exec(solution) ?? [];
  return isSingleValue(value) && !/^.{1,33}(?:or|and|so|then) /is.test(solution.slice(value.length))
    ? value
    : undefined;
}

/** Returns the equation "x = 4" that ends `solution`, if the solution gives no other variable a value. */
function findSolvedValue(solution: string): string | undefined {
  const values = [...solution.matchAll(/(?<=^|[\n$,;:→⇒] ?|\p{L}{2},? |\\\()[a-z] ?= ?[-−]?\d+(?:[./]\d+)?/gu)];
  const [value] = values;
  return value && values.length === 1 && /^[\s$\\).✓]*$/.test(solution.slice(value.index + value[0].length))
    ? value[0]
    : undefined;
}

/** Returns the end of a chain of equalities, such as "h = 5 sin 70° ≈ 4.7 m", or of lines that each start with "=". */
function findChainResult(solution: string): string | undefined {
  const lines = solution.split("\n");
  if (lines.every((line) => line.startsWith("="))) return lines.at(-1)?.slice(1).trim();
  const [name = "", ...steps] = solution.replace(/^(?:\$\$?|\\\()([^$]+?)(?:\$\$?|\\\))$/, "$1").split(/ [=≈] /);
  const result = steps.at(-1) ?? "";
  const isOneChain =
    lines.length === 1 && countWords(name) < 3 && !/, |;| or | and |[$→⇒]|\\[()]/.test(name + steps.join(" "));
  return isOneChain && steps.length > 1 && isSingleValue(result) ? result : undefined;
}

/** Returns the final answer that `solution` states: a boxed value, a labelled answer, or all of a short solution. */
function findStatedKey(solution: string): string | undefined {
  const boxed = /\\(?:boxed|bbox\[[^\]]{0,60}\])\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+)\}/.exec(solution)?.[1];
  if (boxed) return `$${boxed}$`;
  const labelled = /\b(?:answer ?(?::|is\b:?)|ans ?:) ?(.+)/i.exec(solution)?.[1];
  if (labelled) return labelled;
  // "12 (3 × 4)" has its working in brackets, and "3 × 4 = 12" has it first.
  const answer = removeCalculation(solution.replace(/(?<=^[^()]+) \((?=.*(?:\p{L}{3}|\d ?[-+×÷*] ?\d))[^()]*\)$/u, ""));
  const isOnlyAnswer =
    answer.length <= MAX_KEY_LENGTH &&
    !answer.includes("\n") &&
    countWords(answer) < 3 &&
    !/^(?:we|so|then|see|answers? (?:will|may))\b|[=,].*\b(?:so|hence|therefore|thus)\b/i.test(answer);
  return isOnlyAnswer && !/=.*=/.test(answer.split(/[,;]| or | and /)[0] ?? "") ? answer : undefined;
}

/** Returns the only one of `emphases` that is a result in `solution`, if no other value follows it in its sentence. */
function findEmphasizedKey(solution: string, emphases: string[]): string | undefined {
  const results = new Set(
    emphases.filter(
      (text) =>
        /\p{N}/u.test(text) &&
        countWords(text) < 3 &&
        solution.includes(text) &&
        !/:$|^(?:step|case|method|part)\b|^\[?\d+[.)\]]$/i.test(text),
    ),
  );
  const [result = ""] = results;
  const resultPattern = new RegExp(`(?<![-−\\d.])${RegExp.escape(result)}(?!\\.?\\d)`, "g");
  const endIndex = (solution.matchAll(resultPattern).toArray().at(-1)?.index ?? 0) + result.length;
  const [restOfSentence = ""] = solution.slice(endIndex).split(/\. |\n/, 1);
  const isLastValue = !/\d/.test(restOfSentence.replace(/\[\d\]|\([^()]*\)/g, ""));
  return results.size === 1 && isLastValue ? result : undefined;
}

/** Returns the answer that starts `solution`, if an em dash, or emphasis and any dash, separates it from its reason. */
function findAnswerBeforeDash(solution: string, emphases: string[]): string | undefined {
  const [leadingEmphasis = ""] = emphases;
  const isEmphasized = solution.startsWith(leadingEmphasis) && /^ [-–—] /.test(solution.slice(leadingEmphasis.length));
  const answer = isEmphasized ? leadingEmphasis : (/^(.{1,60}?) — \S/.exec(solution)?.[1] ?? "");
  const isValue = /\d/.test(answer) && countWords(answer) < 2 && !/=.*=|^step\b/i.test(answer);
  const isCalculation =
    !isEmphasized && (answer.includes("=") || !/^ — \(?\p{L}{2}/u.test(solution.slice(answer.length)));
  const isInFormula = answer.split("$").length % 2 === 0 && !isSingleValue(answer);
  return isValue && !isCalculation && !isInFormula && (isEmphasized || emphases.every((text) => !/\d/.test(text)))
    ? answer
    : undefined;
}

/** Returns "x = 3" from "3x = 9, x = 3", whose earlier equations are working in the same single variable. */
function findLastEquation(solution: string): string | undefined {
  const equations = solution.split(/[,;] | ?(?:→|⇒|[-=]>) ?/);
  const solvedEquations = equations.filter((equation) => /^[a-z] ?=/.test(equation));
  const isWorking =
    equations.length > 1 &&
    new Set(solution.match(/\p{L}/gu)).size === 1 &&
    equations.every((equation) => equation.split("=").length === 2);
  return isWorking && solvedEquations.length === 1 && solvedEquations[0] === equations.at(-1)
    ? solvedEquations[0]
    : undefined;
}

function findKey({ question, choices }: ImportedProblem, solution: string, emphases: string[]): string | undefined {
  if (choices?.includes(solution)) return solution;
  const namedOption = choices && /\b[Cc]orrect (?:choice|option|answer) is:? \(?([A-H])\b/.exec(solution)?.[1];
  if (namedOption) return namedOption;
  const verdict = choices ? undefined : findVerdict(question, solution);
  if (verdict) return verdict;
  const leadingAnswer = choices ? undefined : findAnswerBeforeDash(solution, emphases);
  if (leadingAnswer) return leadingAnswer;
  const letter = choices && /^\(?[a-h](?:[.):]|$| [-–—(])/i.exec(solution.split("\n")[0] ?? "")?.[0];
  const emphasized = /\banswer ?:|\\boxed/i.test(solution) ? undefined : findEmphasizedKey(solution, emphases);
  const stated = findLastEquation(solution) ?? findChainResult(solution) ?? findStatedKey(solution);
  const isWholeAnswer = stated === solution && !/[=→]/.test(solution);
  return (
    letter ||
    (isWholeAnswer ? stated : (emphasized ?? stated)) ||
    findLeadingValue(solution) ||
    (question.endsWith("?") && /^(?:yes|no)(?=[,.:;] | [-–—] | because )/i.exec(solution)?.[0]) ||
    (/\bsolve\b/i.test(question) && !/[²³|]|\^[{(]?[\d-]|system|simultaneous/i.test(question)
      ? findSolvedValue(solution)
      : undefined)
  );
}

/**
 * Fills the missing key and solution of `problem` from the text that the file gives for them. `emphases` are the bold
 * or coloured spans of that text.
 */
export function applyStatedAnswer(
  problem: ImportedProblem,
  statedKey?: string,
  solution?: string,
  emphases: string[] = [],
): ImportedProblem {
  const mayBeEquation = !/=[^,;]*=/.test(statedKey ?? "") && /equation|sentence|\bfacts?\b/i.test(problem.question);
  const finalKey = statedKey && !problem.choices && !mayBeEquation ? removeCalculation(statedKey) : statedKey;
  const statedText =
    finalKey || (solution && findKey(problem, removeReferenceFacts(problem.question, solution), emphases)) || undefined;
  // An answer may end with a mark allocation, a tick or a full stop.
  const key =
    problem.key ??
    (problem.choices ? statedText : statedText?.replace(/(?<=\S) (?:\[\d\]\.?|[✓✅])$|(?<=[\d$)])\.$/u, ""));
  return {
    ...problem,
    key: key && problem.choices ? resolveChoiceKey(key, problem.choices) : key,
    ...(key && /^-?[\d.]+(?: ?\+- ?|\.\.)-?\d[\d.]*%?$/.test(key) && parseNumericAnswer(key)),
    solution: problem.solution ?? (solution === key ? undefined : solution),
  };
}
