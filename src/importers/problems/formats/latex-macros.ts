// Expands a document's own macros, environments, counters and loops. No file is ever included.
import { UserError } from "../../../shared/user-error.ts";
import { createListMarker } from "../markup/list-labels.ts";
import { evaluateArithmetic } from "./latex-arithmetic.ts";
import { COMPUTED_VALUE, resolveConditional } from "./latex-conditionals.ts";
import { formatBoxTitle, type Macro, parseDefinition } from "./latex-definitions.ts";
import { PICTURE_ENVIRONMENT } from "./latex-names.ts";
import { removeComments, splitAtTopLevel, TexScanner } from "./latex-source.ts";

const MAX_EXPANSION_DEPTH = 40;
const MAX_EXPANDED_LENGTH = 5_000_000;
/** What each expansion adds to the expanded length, so that the limit also bounds empty expansions. */
const EXPANSION_COST = 10;
const MAX_LOOP_COUNT = 500;
const LIST_COUNTER = /^(?:enum[iv]+|question|partno|task)$/;
export const COUNTER_STYLES = new Map(Object.entries({ arabic: "1", alph: "a", Alph: "A", roman: "i", Roman: "I" }));

const formatNumber = (value: number): string => (Number.isNaN(value) ? COMPUTED_VALUE : String(value));

/** Lists the values of a \foreach list, in which "1,3,...,9" is a range. */
function listLoopValues(list: string): string[] {
  const values: string[] = [];
  const items = splitAtTopLevel(list, /,/).map((item) => item.trim());
  for (const [index, item] of items.entries()) {
    if (item !== "...") values.push(item);
    const [start, end] = [Number(items[index - 1]), Number(items[index + 1])];
    const step = start - Number(items[index - 2]) || Math.sign(end - start);
    for (
      let value = start + step;
      item === "..." && (end - value) * step > 0 && values.length < MAX_LOOP_COUNT;
      value += step
    )
      values.push(String(value));
  }
  return values;
}

class MacroExpander {
  readonly macros = new Map<string, Macro>();
  readonly flags = new Map<string, boolean>();
  readonly #counters = new Map<string, number>();
  #expandedLength = 0;
  #depth = 0;

  expandSource = (source: string): string => {
    const baseDepth = this.#depth;
    const frames = [{ scanner: new TexScanner(source), depth: baseDepth + 1 }];
    const output: string[] = [];
    let endsWithCommand = false;
    for (let frame = frames.pop(); frame; frame = frames.pop()) {
      const [token, name] = frame.scanner.take(/\\([a-zA-Z@]+)|\\.?|[^\\]+/sy) ?? [];
      if (token === undefined) continue;
      if (!frame.scanner.isAtEnd || frames.length === 0) frames.push(frame);
      this.#depth = frame.depth;
      // A command that ends a macro's body takes its arguments from the source after that macro.
      const { scanner } = frames.at(-1) ?? frame;
      const result = name && frame.depth < MAX_EXPANSION_DEPTH ? this.#expandCommand(name, scanner) : undefined;
      if (typeof result === "string") {
        this.addExpandedLength(result.length + EXPANSION_COST);
        frames.push({ scanner: new TexScanner(result), depth: frame.depth + 1 });
        continue;
      }
      const text = result?.text ?? token;
      output.push(endsWithCommand && /^[a-z]/i.test(text) ? ` ${text}` : text);
      endsWithCommand = name !== undefined && /[a-z]$/i.test(text);
    }
    this.#depth = baseDepth;
    return output.join("");
  };

  addExpandedLength(length: number): void {
    this.#expandedLength += length;
    if (this.#expandedLength > MAX_EXPANDED_LENGTH)
      throw new UserError(`The LaTeX macros expand to over ${MAX_EXPANDED_LENGTH} characters.`);
  }

  #evaluate(expression: string): number {
    this.addExpandedLength(expression.length);
    return evaluateArithmetic(this.expandSource(expression));
  }

  /** Returns source to expand further, or final `text`, or undefined if the command `name` is left to the reader. */
  #expandCommand(name: string, scanner: TexScanner): string | { text: string } | undefined {
    const macro = this.macros.get(name);
    if (macro) return macro.isPrimitive ? { text: macro.body } : this.#applyMacro(macro, scanner);
    if (name === "begin" || name === "end") return this.#expandEnvironment(name, scanner);
    if (name === "foreach") return this.#expandLoop(scanner);
    // The exsheets package has an argument for each version of a sheet.
    if (name === "vary") return scanner.takeGroups()[0] ?? "";
    if (name === "setenumerate")
      return `\\setlist[enumerate${scanner.takeGroup("[")?.replace(/^0$/, "").replace(/^./, ",$&") ?? ""}]`;
    if (name === "tikz") return { text: `\\tikz${scanner.take(/[^;\n]{0,300};/y)?.[0] ?? ""}` };
    return (
      this.#applyDefinition(name, scanner) ??
      this.#applyFlagCommand(name, scanner) ??
      this.#applyCounterCommand(name, scanner) ??
      this.#applyCalculation(name, scanner) ??
      resolveConditional(name, scanner, this)
    );
  }

  #applyMacro({ parameters, body }: Macro, scanner: TexScanner): string {
    const values = parameters.map((parameter) => {
      if (parameter === "mandatory") return scanner.takeArgument();
      return parameter === "star"
        ? (scanner.take(/\*/y)?.[0] ?? "")
        : (scanner.takeGroup("[") ?? parameter.defaultValue);
    });
    return body.replace(/(\\[a-zA-Z]+)?#([#\d])|\\[a-zA-Z]+|\\#/g, (match, command, index) => {
      if (!index) return match;
      const value = index === "#" ? "#" : (values[index - 1] ?? "");
      this.addExpandedLength(value.length);
      return command ? `${command} ${value}` : value;
    });
  }

  #expandEnvironment(side: string, scanner: TexScanner): string | { text: string } | undefined {
    const name = scanner.take(/\s*\{([^{}\\]{1,60})\}/y)?.[1];
    if (name === undefined) return undefined;
    const macro = this.macros.get(`${side}@${name}`);
    if (macro) return this.#applyMacro(macro, scanner);
    // A picture's loops and calculations draw it, and its size is no part of the text.
    const isVerbatim = side === "begin" && this.#depth === 1 && (PICTURE_ENVIRONMENT.test(name) || name === "comment");
    if (/^(?:tcolorbox|mdframed|framed)$/.test(name))
      return side === "end" ? "\\closebox " : formatBoxTitle(scanner.takeGroup("[") ?? "");
    if (/^(?:example|definition|theorem|remark)\*?$/.test(name))
      return side === "end" ? "\\closebox " : `\\openbox{${name}}`;
    return { text: `\\${side}{${name}}${isVerbatim ? `${scanner.takeEnvironment(name)}\\end{${name}}` : ""}` };
  }

  #expandLoop(scanner: TexScanner): string {
    const variables = scanner.take(/[^{[]{0,80}?(?=\s*(?:\[|in\b))/y)?.[0].match(/\\[a-zA-Z]+/g) ?? [];
    const options = scanner.takeGroup("[") ?? "";
    scanner.take(/\s*in/y);
    const list = this.expandSource(scanner.takeArgument());
    const body = scanner.takeGroup() ?? "";
    const countVariable = /count\s*=\s*(\\[a-zA-Z]+)/.exec(options)?.[1];
    return listLoopValues(list)
      .map((item, itemIndex) => {
        this.addExpandedLength(body.length + EXPANSION_COST);
        const values = variables.length > 1 ? splitAtTopLevel(item, /\//) : [item];
        const definitions = variables.map((variable, index) => `\\def${variable}{${values[index] ?? ""}}`);
        return `${countVariable ? `\\def${countVariable}{${itemIndex + 1}}` : ""}${definitions.join("")}${body}`;
      })
      .join("");
  }

  #applyDefinition(command: string, scanner: TexScanner): string | undefined {
    if (command === "let") {
      const [name, , target] = [scanner.takeArgument().slice(1), scanner.take(/\s*=/y), scanner.takeArgument()];
      if (!/^(?:item|part|question|section|if.*|[dt]?frac)$/.test(name))
        this.macros.set(name, this.macros.get(target.slice(1)) ?? { parameters: [], body: target, isPrimitive: true });
      return "";
    }
    const definitions = parseDefinition(command, scanner);
    for (const [name, macro] of definitions ?? []) {
      // The reader takes a list's label style from \setlist.
      const level = /^(?:label|the)enum(i{1,3})$/.exec(name)?.[1]?.length;
      if (level) return `\\setlist[enumerate,${level}]{${macro.body.replace(/\\([a-zA-Z]+)\{enumi+\}/g, "\\$1*")}}`;
      this.macros.set(name, /^[ex]def$/.test(command) ? { ...macro, body: this.expandSource(macro.body) } : macro);
    }
    return definitions && "";
  }

  #applyFlagCommand(command: string, scanner: TexScanner): string | undefined {
    const [, flag = "", value] = /^(.+)(true|false)$/.exec(command) ?? [];
    if (command === "newif") this.flags.set(scanner.takeArgument().slice("\\if".length), false);
    else if (/^set(?:boolean|bool|toggle)$/.test(command))
      this.flags.set(scanner.takeArgument(), scanner.takeArgument() === "true");
    else if (value && flag !== "if")
      this.flags.set(flag === "toggle" || flag === "bool" ? scanner.takeArgument() : flag, value === "true");
    else return undefined;
    return "";
  }

  #applyCounterCommand(command: string, scanner: TexScanner): string | { text: string } | undefined {
    if (command.startsWith("the") && this.#counters.has(command.slice(3))) return `\\arabic{${command.slice(3)}}`;
    const style = command === "value" ? "1" : COUNTER_STYLES.get(command);
    if (!style && !/^(?:new|set|addto|(?:ref)?step)counter$/.test(command)) return undefined;
    const name = scanner.take(/\s*\{(\w+)\}/y)?.[1];
    if (name === undefined) return undefined;
    const value = this.#counters.get(name);
    if (style) return { text: value === undefined ? `\\${command}*` : createListMarker(style, value, 0).label };
    if (command === "newcounter") scanner.takeGroup("[");
    const operand = /^(?:set|add)/.test(command)
      ? this.#evaluate(scanner.takeArgument())
      : Number(command !== "newcounter");
    if (LIST_COUNTER.test(name) && value === undefined && command !== "newcounter")
      return command === "setcounter" ? { text: `\\setcounter{${name}}{${operand}}` } : "";
    this.#counters.set(name, /^(?:set|new)/.test(command) ? operand : (value ?? 0) + operand);
    return "";
  }

  #applyCalculation(command: string, scanner: TexScanner): string | undefined {
    if (/^pgfmath(?:setmacro|truncatemacro|parse|random(?:integer|item))$/.test(command)) {
      const name = command === "pgfmathparse" ? "pgfmathresult" : scanner.takeArgument().trim().slice(1);
      const expression = command.includes("random") ? scanner.takeGroups().join() : scanner.takeArgument();
      const value = this.#evaluate(expression);
      this.macros.set(name, {
        parameters: [],
        body: formatNumber(command.includes("trunc") ? Math.trunc(value) : value),
      });
      return "";
    }
    if (command === "the" || command === "number") {
      const expression = scanner.take(/\\numexpr(.{0,200}?)(?:\\relax|(?=\}))/y)?.[1];
      return expression && formatNumber(Math.round(this.#evaluate(expression)));
    }
    if (!/^(?:pgfmathprintnumber|fpeval|inteval)$/.test(command)) return undefined;
    scanner.takeGroup("[");
    return formatNumber(this.#evaluate(scanner.takeArgument()));
  }
}

/** Returns the document's `preamble` and `body`, with comments removed and its own macros expanded. */
export function expandLatex(text: string): { preamble: string; body: string } {
  const [first = "", second] = removeComments(text).split(/\\begin\s*\{document\}/, 2);
  const expander = new MacroExpander();
  const preamble = second === undefined ? "" : expander.expandSource(first);
  return { preamble, body: expander.expandSource((second ?? first).split(/\\end\s*\{document\}/, 1)[0] ?? "") };
}
