// Parses a document's definitions of macros and environments, and recognizes those that stand for problems or solutions.
import { PROBLEM_NAME, SOLUTION_NAME } from "./latex-names.ts";
import { splitAtTopLevel, TexScanner } from "./latex-source.ts";

/** A parameter is mandatory, a star, or optional with a default value. */
export type Parameter = "mandatory" | "star" | { defaultValue: string };

export interface Macro {
  parameters: Parameter[];
  body: string;
  /** True if `body` is a command that the document does not define, which \let copied. */
  isPrimitive?: boolean;
}

/** The value of an absent optional argument that has no default. */
export const NO_VALUE = "-NoValue-";
const MAX_PARAMETER_COUNT = 9;

/** The reader interprets these itself, even if the document defines them. */
const RESERVED_MACRO = /^(?:(?:sub)*section|item|begin|end|[dt]?frac|sqrt|maketitle|includegraphics|True)$/;
const ITEM_MACRO = /^(?:(?:sub)*part|choice|[cC]orrect[cC]hoice)$/;
const RESERVED_ENVIRONMENT = /^(?:questions|(?:sub)*parts|(?:onepar)?choices|enumerate|itemize)$/;
const STARTS_ITEM = /\\(?:item|question|task|begin\{(?:question|problem|exercise)\})(?![a-zA-Z])/;
const STARTS_BLOCK = /\\(?:par|noindent|vspace|textbf|bf|(?:sub)*section|paragraph|(?:ref)?stepcounter|addtocounter)\b/;

function takeParameters(scanner: TexScanner, hasSpecification: boolean): Parameter[] {
  if (hasSpecification)
    return [...(scanner.takeGroup() ?? "").matchAll(/O\s*\{([^{}]*)\}|[mos]/g)].map(([type, defaultValue]) =>
      type === "m" ? "mandatory" : type === "s" ? "star" : { defaultValue: defaultValue ?? NO_VALUE },
    );
  const length = Math.min(MAX_PARAMETER_COUNT, Number(scanner.takeGroup("[")) || 0);
  const defaultValue = scanner.takeGroup("[");
  return Array.from({ length }, (_, index) => (index || defaultValue === undefined ? "mandatory" : { defaultValue }));
}

/** Returns the macro that the reader needs for the definition of `name`, or undefined if it needs none. */
function interpretMacro(name: string, macro: Macro): Macro | undefined {
  const { parameters, body } = macro;
  if (RESERVED_MACRO.test(name)) return undefined;
  if (STARTS_ITEM.test(body)) return macro;
  if (ITEM_MACRO.test(name)) return parameters.length > 2 ? macro : undefined;
  if (PROBLEM_NAME.test(name) && (STARTS_BLOCK.test(body) || name === "question"))
    return { parameters, body: `\\openproblem ${body}` };
  if (!SOLUTION_NAME.test(name)) return macro;
  // An argument that is only a length sizes the answer space.
  const textIndex = parameters.findLastIndex(
    (parameter, index) =>
      parameter === "mandatory" &&
      !new RegExp(`(?:space\\*?|rule|\\})[{[]#${index + 1}[\\]}]`).test(
        body.replace(/\\(?:textcolor|colorbox|if\w+)\{[^{}]*\}/g, ""),
      ),
  );
  if (textIndex < 0) return macro;
  return { parameters, body: `\\${/ans/i.test(name) ? "answer" : "solution"}text{#${textIndex + 1}}` };
}

/** Returns the macros \begin@NAME and \end@NAME for an environment. */
function interpretEnvironment(
  name: string,
  parameters: Parameter[],
  opening: string,
  closing: string,
): [string, Macro][] {
  if (RESERVED_ENVIRONMENT.test(name)) return [];
  const title = /\\(?:textbf|textit|emph|bf|bfseries)\b[{ ]*(\p{L}+)/u.exec(opening)?.[1] ?? "";
  // A trivlist's only item is the environment's title.
  const unlisted = opening.includes("{trivlist}")
    ? opening.replace(/\\item\b\s*(?:\[((?:[^[\]]|\[[^[\]]*\])*)\])?/, "$1 ")
    : opening;
  let bodies = [unlisted, closing];
  if (SOLUTION_NAME.test(name) || SOLUTION_NAME.test(title)) bodies = ["\\begin{solution}{}", "\\end{solution}"];
  else if ((PROBLEM_NAME.test(name) || PROBLEM_NAME.test(title) || name === "ex") && !STARTS_ITEM.test(unlisted))
    bodies = [`\\openproblem ${unlisted} `, `${closing}\\closeproblem `];
  return [
    [`begin@${name}`, { parameters, body: bodies[0] ?? "" }],
    [`end@${name}`, { parameters: [], body: bodies[1] ?? "" }],
  ];
}

/** Returns the source that opens a box, with the title that the `options` of a tcolorbox or an mdframed state. */
export function formatBoxTitle(options: string): string {
  const titles = splitAtTopLevel(options, /,/).map((option) => /^\s*(?:frame)?title\s*=\s*(.*)/s.exec(option)?.[1]);
  return `\\openbox{\\textbf{${titles.find(Boolean)?.trim() ?? ""}}}`;
}

function parseTheorem(scanner: TexScanner): [string, Macro][] {
  const [name = "", , title = ""] = [scanner.takeGroup(), scanner.takeGroup("["), scanner.takeGroup()];
  scanner.takeGroup("[");
  const word = title.replace(/\\[a-z]{4,}|\\c\b|[^\p{L}]/gu, "");
  const parameters = [{ defaultValue: "" }];
  if (PROBLEM_NAME.test(word) || /^(?:task|q|)$/i.test(word))
    return [
      [`begin@${name}`, { parameters, body: "\\openproblem " }],
      [`end@${name}`, { parameters: [], body: "\\closeproblem " }],
    ];
  if (PROBLEM_NAME.test(name)) return interpretEnvironment(name, parameters, "", "");
  return interpretEnvironment(`${name} `, parameters, `\\openbox{\\textbf{${word}}}`, "\\closebox ").map(
    ([key, macro]) => [key.trim(), macro],
  );
}

/** Consumes the definition that `command` starts and returns its macros by name, or undefined if it starts none. */
export function parseDefinition(command: string, scanner: TexScanner): [string, Macro][] | undefined {
  const isEnvironment =
    /^(?:(?:re)?newenvironment|(?:New|Renew|Declare)DocumentEnvironment|NewEnviron|newtcolorbox|newmdenv)$/.test(
      command,
    );
  const isMacro =
    /^(?:(?:(?:re)?new|provide)command|DeclareMathOperator|DeclareRobustCommand|(?:New|Renew|Provide|Declare)DocumentCommand|[gex]?def)$/.test(
      command,
    );
  if (!isEnvironment && !isMacro && command !== "newtheorem") return undefined;
  scanner.take(/\*/y);
  if (command === "newtheorem") return parseTheorem(scanner);
  scanner.takeGroup("[");
  const name = scanner.takeArgument().trim().replace(/^\\/, "");
  const parameters = command.endsWith("def")
    ? Array.from(scanner.take(/[^{}\n]{0,60}(?=\{)/y)?.[0].match(/#\d/g) ?? [], (): Parameter => "mandatory")
    : takeParameters(scanner, command.includes("Document"));
  const body = command === "newmdenv" ? "" : scanner.takeArgument();
  if (isMacro) {
    const macro = interpretMacro(name, {
      parameters,
      body: command.endsWith("Operator") ? `\\operatorname{${body}}` : body,
    });
    return macro ? [[name, macro]] : [];
  }
  if (command === "NewEnviron") {
    const [opening = "", closing = ""] = body.split("\\BODY");
    const isBalanced = new TexScanner(`{${opening}}`).takeGroup() === opening && !/\\if/.test(opening);
    return interpretEnvironment(name, parameters, isBalanced ? opening : "", isBalanced ? closing : "");
  }
  return /^new[tm]/.test(command)
    ? interpretEnvironment(name, parameters, formatBoxTitle(body), "\\closebox ")
    : interpretEnvironment(name, parameters, body, scanner.takeArgument());
}
