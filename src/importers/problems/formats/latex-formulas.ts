// Separates a formula's maths from the layout, labels and keys that authors put inside it.
import { rewriteSource, splitAtTopLevel } from "./latex-source.ts";

const LAYOUT =
  /\\(?:displaystyle|ds|textstyle|nonumber|notag|[lL]arge|small|hfill|[hv]space\*?\{[^{}]*\}|(?:label|tag\*?|color)\{[^{}]*\})(?:(?<=\})|(?![a-zA-Z]))/g;
const ANSWER_SPACE =
  /\\(?:underline|boxed|fbox|framebox)\s*\{[\s~]*(?:(?:\\[ ,;]|\\q?quad|\\phantom\{[^{}]*\})[\s~]*)*\}|\\rule(?:\[[^\]]{0,40}\])?\{[^{}]*\}\{[^{}]*\}|(?:\\_){2,}|\\(?:dotfill|hrulefill|fillin)\b/g;
const SPACE = String.raw`(?:\s|~|&|\\[ ,;]|\\\\|\\q?quad\b|\\hfill\b|\\hspace\*?\{[^{}]*\})`;
const EDGE_SPACE = new RegExp(`^${SPACE}+|(?<!${SPACE}|\\\\)${SPACE}+$`, "g");
/** A label such as a), (b), \text{(c)} or \textbf{4.} at the start of a formula or after a wide space. */
const INNER_LABEL =
  /(?:^|\\(?:hfill|q?quad|\\|hspace\*?\{[^{}]*\})|&)[\s&]{0,20}(?:\\(?:text|math|mbox)[a-z]*\{ ?(\(?[a-zA-Z\d]\d?[.)]) ?\}|((?:\(?[a-hA-H]|\d\d?)\)|\d\d?\.(?=\\ |\\q?quad|\s+[^\s\d\\]))(?![\^_]))/g;

const MAX_COLUMN_LENGTH = 300;

const UNIT_SYMBOLS = new Map(
  Object.entries({
    metre: "m",
    meter: "m",
    centi: "c",
    kilo: "k",
    milli: "m",
    deci: "d",
    gram: "g",
    kilogram: "kg",
    second: "s",
    minute: "min",
    hour: "h",
    litre: "l",
    liter: "L",
    per: "/",
    squared: "²",
    cubed: "³",
    degree: "°",
    celsius: "°C",
    degreeCelsius: "°C",
    percent: "%",
    inch: "in",
    mile: "mi",
    newton: "N",
    euro: "€",
    EUR: "€",
  }),
);

/** Returns the text of a siunitx unit: "\square\kilo\metre" gives "km²". */
export const formatUnit = (unit: string): string =>
  unit
    .replace(
      /\\(square|cubic)((?:\\(?:kilo|centi|milli|deci))?\\[a-z]+)/g,
      (_, power, base) => base + (power === "square" ? "²" : "³"),
    )
    .replace(/\\([a-zA-Z]+) ?/g, (_, name) => UNIT_SYMBOLS.get(name) ?? name)
    .replace(/\\%/g, "%");

/** Rewrites the commands of siunitx, numprint, xlop and the long-division packages in standard TeX. */
const convertPackageCommands = (tex: string): string =>
  rewriteSource(
    tex,
    /\\(SI|si|num|np|numprint|nombre|ang|qty(?=\{[^{}]*\}\{)|op(?:add|sub|mul|i?div)|(?:int)?longdivision|polylongdiv)(?![a-zA-Z])/g,
    ([, name = ""], scanner) => {
      const option = scanner.takeGroup("[");
      const first = scanner.takeArgument();
      const formatUnitText = (unit: string) => `\\text{ ${formatUnit(unit).replace("%", "\\%")}}`;
      if (name === "si") return formatUnitText(first);
      if (name === "ang") return `${first}^\\circ `;
      if (name === "SI" || name === "qty") return first + formatUnitText(scanner.takeArgument());
      if (name.startsWith("n")) return first + (option && name !== "num" ? formatUnitText(option) : "");
      const operator = { opadd: "+", opsub: "-", opmul: "\\times" }[name] ?? "\\div";
      const second = scanner.takeArgument();
      return name === "polylongdiv" ? `(${first}) \\div (${second})` : `${first} ${operator} ${second}`;
    },
  );

/** Returns the calculation that a ruled column such as "345 \\ + 128 \\ \hline" sets, if `body` is one. */
export function convertColumnCalculation(body: string): string | undefined {
  if (body.length > MAX_COLUMN_LENGTH) return undefined;
  const text = body
    .replace(/\\(?:math(?:sf|bf|rm|tt)|textbf)\{([^{}]*)\}/g, "$1")
    .replace(/(?<=\\\\)\[[^\]]*\]/g, "")
    .replace(/\\(?:quad|[,; ](?<!\\\\.)|phantom\{[^{}]*\})|[&$~\s]/g, "");
  const [, operands, operator, last] =
    /^((?:[\d.,]+\\\\)+)([-+]|\\times|\\div)([\d.,]+)\\\\(?:\\hline|\\cline\{[-\d]+\}|\\\\)+$/.exec(text) ?? [];
  return operands && `${operands.replaceAll("\\\\", ` ${operator} `)}${last} =`;
}

export function formatFormula(tex: string): string {
  const [, column] =
    /^\s*\\begin\{array\}(?:\[.\])?\{(?:[^{}]|\{[^{}]*\})*\}(.*)\\end\{array\}\s*$/s.exec(
      tex.slice(0, MAX_COLUMN_LENGTH),
    ) ?? [];
  const formula = convertPackageCommands((column && convertColumnCalculation(column)) || tex)
    .replace(/\\limits(?![a-z])/g, "")
    .replace(/\\makebox(?:\[[^\]]{0,40}\])*\{\s*\}/g, "")
    .replace(/\\([RNZQ])(?![a-zA-Z])/g, "\\mathbb{$1}")
    .replace(LAYOUT, " ")
    .replace(/\s+/g, " ")
    .replace(ANSWER_SPACE, "\\square ")
    .replace(EDGE_SPACE, "")
    .replace(/\s+/g, " ");
  return formula && `\\(${formula}\\)`;
}

/** Replaces each `\answer{…}` or `\solution{…}` in the formula `tex` by a box, and returns their arguments as `keys`. */
export function extractFormulaKeys(tex: string): { formula: string; keys: string[] } {
  const keys: string[] = [];
  const formula = rewriteSource(
    tex.replace(/\\d?frac\{\\answer(\{[^{}]*\})\}\{\\answer(\{[^{}]*\})\}/g, "\\answer{\\frac$1$2}"),
    /\\(?:(?:answer|ans|solution)(?:text)?(?=\s*[[{])|fillin(?=\[))/g,
    ([command], scanner) => {
      const option = scanner.takeGroup("[");
      keys.push((command === "\\fillin" ? option : scanner.takeGroup())?.replaceAll("$", "") ?? "");
      scanner.takeGroup("[");
      return "\\square ";
    },
  );
  return {
    formula: keys.length > 0 ? formula.replace(/(?<==)\s*\\square\s*$/, "") : formula,
    keys: keys.filter(Boolean),
  };
}

/** Returns the name of a command in `tex` that has several arguments and that no common package defines. */
export const findUndefinedTemplate = (tex: string): string | undefined =>
  tex
    .matchAll(/\\([a-zA-Z]{5,})(?=\{[^{}]*\}\{)/g)
    .map(([, name = ""]) => name)
    .find(
      (name) =>
        !/frac|binom|set$|color|box|^(?:begin|stackrel|multi|cancel|prescript|math|text|op|poly|over|under|phantom)|division$/.test(
          name,
        ),
    );

/** Splits a formula that starts with a typed label, such as "a)\ 3 \hfill b)\ 4", at each label. Any other gives []. */
export function splitLabelledFormula(tex: string): { label: string; formula: string }[] {
  const source = tex.replace(/\\displaystyle\b/g, "").trim();
  const matches = [...source.matchAll(INNER_LABEL)];
  const isUnbalanced = (text: string) => splitAtTopLevel(`${text}\0`, /\0/).length < 2;
  const isProduct = matches.length === 1 && /^\([a-z]\)(?!\s*(?:$|\\[ ,;q]))/i.test(source);
  if (matches[0]?.index !== 0 || isProduct) return [];
  const pieces = matches.map((match, index) => ({
    label: match[1] ?? match[2] ?? "",
    formula: source.slice(match.index + match[0].length, matches[index + 1]?.index),
  }));
  return pieces.some(({ formula }) => isUnbalanced(formula)) ? [] : pieces;
}
