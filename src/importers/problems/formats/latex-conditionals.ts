// Selects the branches of LaTeX's conditionals.
import { evaluateArithmetic, evaluateComparison } from "./latex-arithmetic.ts";
import { type Macro, NO_VALUE } from "./latex-definitions.ts";
import { ANSWER_FLAG } from "./latex-names.ts";
import type { TexScanner } from "./latex-source.ts";

/** These take their branches as arguments, and have no \fi. */
const ARGUMENT_CONDITIONAL =
  /^(?:if(?:thenelse|toggle|bool|strempty|blank|strequal|defempty)|If(?:NoValue|Value|Boolean)(?:TF|T|F))$/;
const NEXT_COMMAND = /[^\\]*\\([a-zA-Z@]+|.)/sy;
const OPERAND = String.raw`(?:\\numexpr[^<=>\\]{0,80}\\relax|[-+ ]{0,4}(?:\d+|\\value\{\w+\}|\\[a-zA-Z@]+))`;
const NUMBER_COMPARISON = new RegExp(`${OPERAND}\\s*[<=>]${OPERAND} ?`, "y");

/** Stands for text that only running LaTeX can compute. */
export const COMPUTED_VALUE = "\\computedvalue ";

export interface ConditionContext {
  macros: Map<string, Macro>;
  flags: Map<string, boolean>;
  expandSource: (source: string) => string;
  /** Counts `length` characters towards the limit on expansion. */
  addExpandedLength: (length: number) => void;
}

/** True if the command `name`, which `scanner` has just consumed, needs a \fi. An unknown one with arguments does not. */
function isPrimitiveConditional(name: string, scanner: TexScanner, { flags }: ConditionContext): boolean {
  if (!/^if(?!f$)./.test(name) || ARGUMENT_CONDITIONAL.test(name)) return false;
  return flags.has(name.slice(2)) || /^if(?:x|true|false|printanswers)$/.test(name) || !scanner.take(/(?=\{)/y);
}

/** Consumes the source up to the matching \fi, and returns its branches. With no such \fi, it consumes nothing. */
function takeBranches(scanner: TexScanner, context: ConditionContext): string[] {
  const branches: string[] = [];
  const origin = scanner.offset;
  let [depth, start] = [0, origin];
  for (let match = scanner.take(NEXT_COMMAND); match; match = scanner.take(NEXT_COMMAND)) {
    const name = match[1] ?? "";
    if (name === "newif") scanner.takeArgument();
    else if (isPrimitiveConditional(name, scanner, context)) depth++;
    else if (depth === 0 && (name === "else" || name === "fi")) {
      branches.push(scanner.source.slice(start, scanner.offset - name.length - 1));
      start = scanner.offset;
      if (name === "fi") return branches;
    } else if (name === "fi") depth--;
  }
  context.addExpandedLength(scanner.source.length - origin);
  scanner.offset = origin;
  return [];
}

function evaluateTest(test: string, { flags, expandSource }: ConditionContext): boolean | undefined {
  const [, command, first = "", second = ""] =
    /^\s*\\(boolean|equal|isempty|isodd)\s*\{(.*?)\}(?:\s*\{(.*)\})?\s*$/s.exec(test.slice(0, 300)) ?? [];
  if (command === "boolean") return flags.get(first) ?? false;
  if (command === "isodd") return evaluateArithmetic(expandSource(first)) % 2 === 1;
  return command ? expandSource(first) === expandSource(second) : evaluateComparison(expandSource(test));
}

/** Consumes the condition of the conditional `name`. `test` is its source, and `value` is undefined if it is unknown. */
function takeCondition(
  name: string,
  scanner: TexScanner,
  context: ConditionContext,
): { test: string; value?: boolean } {
  const { macros, flags, expandSource } = context;
  if (name === "ifnum" || name === "ifdim") {
    const test = (scanner.take(NUMBER_COMPARISON) ?? scanner.take(/[^<=>\n]{0,80}[<=>] ?\S*/y))?.[0] ?? "";
    return { test, value: name === "ifnum" && evaluateComparison(expandSource(test)) };
  }
  if (!ARGUMENT_CONDITIONAL.test(name) && !/^if(?:x|odd|defined)$/.test(name))
    return {
      test: name,
      value: /^if(?:true|false)$/.test(name) ? name === "iftrue" : flags.get(name.slice(2)),
    };
  const test = scanner.takeArgument();
  const resolveToken = (token: string) => macros.get(token.slice(1))?.body ?? token.replace(/^\\@?empty$/, "");
  if (name === "ifx") return { test, value: resolveToken(test) === resolveToken(scanner.takeArgument()) };
  if (name === "ifdefined") return { test, value: macros.has(test.slice(1)) };
  if (name === "ifodd") return { test, value: evaluateTest(`\\isodd{${test}}`, context) };
  if (name === "ifthenelse") return { test, value: evaluateTest(test, context) };
  if (name === "iftoggle" || name === "ifbool") return { test, value: flags.get(test) ?? false };
  if (name === "ifstrequal") return { test: "", value: test === scanner.takeArgument() };
  if (name.includes("Value")) return { test: "", value: (test === NO_VALUE) === name.includes("No") };
  return { test: "", value: name.includes("Boolean") ? test === "*" : !expandSource(test).trim() };
}

/** Consumes the conditional `name` and returns the source that replaces it, or undefined if `name` is no conditional. */
export function resolveConditional(name: string, scanner: TexScanner, context: ConditionContext): string | undefined {
  const isPrimitive = isPrimitiveConditional(name, scanner, context);
  if (!isPrimitive && !ARGUMENT_CONDITIONAL.test(name)) return undefined;
  const { test, value } = takeCondition(name, scanner, context);
  const [trueBranch = "", falseBranch = ""] = isPrimitive
    ? takeBranches(scanner, context)
    : [/[^T]F$/.test(name) ? "" : scanner.takeArgument(), name.endsWith("T") ? "" : scanner.takeArgument()];
  // The teacher's version has the keys, whichever version the flag selects.
  if (
    ANSWER_FLAG.test(test) &&
    !/hide|no|\\equal|=/i.test(test) &&
    !/\\(?:[gex]?def|let|(?:re)?new[a-z]+|usepackage)\b/.test(trueBranch + falseBranch)
  ) {
    const isSection = /\\(?:(?:sub)*section|newpage|clearpage|begin\{solution\})/.test(trueBranch);
    const isBalanced = trueBranch.split("\\begin").length === trueBranch.split("\\end").length;
    if (!isBalanced) return falseBranch;
    if (/\\item\b/.test(falseBranch)) return falseBranch;
    return isSection ? trueBranch : `${falseBranch}${trueBranch.trim() && `\\solutiontext{${trueBranch}}`}`;
  }
  // A flag that another file declares must not hide problems.
  if (value === undefined && test === name && name !== "ifcase") return falseBranch.trim() ? falseBranch : trueBranch;
  if (value === undefined && /[\d=]/.test(`${trueBranch}${falseBranch}`.replace(/\{[^{}]*\}/g, "")))
    return COMPUTED_VALUE;
  return value ? trueBranch : falseBranch;
}
