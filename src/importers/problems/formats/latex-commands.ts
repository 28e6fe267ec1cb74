// What LaTeX's layout and text commands contribute to a problem's text.

import { BLANK } from "../answer-keys.ts";
import { formatScript } from "../markup/script.ts";
import { formatFormula, formatUnit } from "./latex-formulas.ts";
import { TexScanner } from "./latex-source.ts";

const splitNames = (names: string) => names.split(/\s+/);

/** The number of leading brace arguments that are layout and not content. Any later argument is read as text. */
const LAYOUT_ARGUMENT_COUNTS = new Map<string, number>([
  ...splitNames(`vspace hspace label pagestyle thispagestyle color textcolor colorbox scalebox rotatebox raisebox parbox
    phantom hphantom vphantom fillwithlines fillwithdottedlines fillwithgrid makeemptybox lhead chead rhead lfoot cfoot
    rfoot fancyhead fancyfoot title author date footnote href cline needspace Needspace enlargethispage addvspace qformat
    pagenumbering usepackage documentclass stepcounter linespread marginpar pgfplotsset tikzset setlist minipage multicols
    multicols* spacing adjustbox subfigure ref pageref eqref rowcolor cellcolor arrayrulecolor pagecolor fontfamily usetikzlibrary newgeometry
    geometry hypersetup captionsetup fancyhf setstretch cmidrule noalign index cite newlength graphicspath tcbset sisetup
    selectlanguage setmainfont pointname bonusqformat sethlcolor columnratio paracol varwidth subtitle institute
    newboolean newtoggle newbool theoremstyle thanks pointformat CorrectChoiceEmphasis SolutionEmphasis checkboxchar`).map(
    (name) => [name, 1] as const,
  ),
  ...splitNames(
    "setlength addtolength addtocounter resizebox fontsize multicolumn multirow fcolorbox wrapfigure wraptable adjustwidth settowidth pointpoints markboth numberwithin colorlet",
  ).map((name) => [name, 2] as const),
  ...splitNames(
    "header footer firstpageheader runningheader firstpagefooter runningfooter definecolor addcontentsline rowcolors",
  ).map((name) => [name, 3] as const),
]);

const TEXT_COMMANDS = new Map<string, string>([
  ...splitNames("quad qquad hspace hfill enspace space").map((name) => [name, " "] as const),
  ...splitNames("hrulefill dotfill blank").map((name) => [name, " ___ "] as const),
  ...Object.entries({
    ldots: "…",
    dots: "…",
    pounds: "£",
    textsterling: "£",
    euro: "€",
    texteuro: "€",
    textdollar: "$",
    textdegree: "°",
    degree: "°",
    textpercent: "%",
    percent: "%",
    textendash: "–",
    textemdash: "—",
    checkmark: "✓",
    times: "×",
    div: "÷",
    textless: "<",
    textgreater: ">",
    textellipsis: "…",
    cdots: "…",
    texttimes: "×",
    textdiv: "÷",
    textminus: "−",
    textpm: "±",
    textonehalf: "½",
    textcelsius: "°C",
    textcent: "¢",
    textunderscore: "_",
    textquestiondown: "¿",
    textnumero: "№",
    degres: "°",
    EUR: "€",
    pi: "π",
    og: "«",
    lq: "'",
    rq: "'",
    fg: "»",
    glqq: "„",
    grqq: "“",
    ieme: "e",
    i: "i",
    l: "ł",
    o: "ø",
    ae: "æ",
    oe: "œ",
    aa: "å",
    ss: "ß",
  }),
]);

/** Matches the names that packages give to commands whose argument counts answer lines or marks. */
const COUNT_COMMAND = /lines$|space$|stretch$|^(?:pts|(?:add)?points?|marks?)$/i;

/** Commands such as \emph, \large and \num only format their argument. */
const MAX_FORMATTING_NAME_LENGTH = 6;
const MAX_COLORED_LENGTH = 2000;

const COMBINING_ACCENTS = new Map(
  Object.entries({
    "'": "\u0301",
    "`": "\u0300",
    "^": "\u0302",
    '"': "\u0308",
    "~": "\u0303",
    "=": "\u0304",
    ".": "\u0307",
    c: "\u0327",
    H: "\u030b",
    k: "\u0328",
    u: "\u0306",
    v: "\u030c",
  }),
);

export function skipLayoutArguments(name: string, scanner: TexScanner): void {
  const count = LAYOUT_ARGUMENT_COUNTS.get(name) ?? 0;
  const takesOptions =
    count > 0 ||
    /box$|^(?:gradetable|pointtable|caption|figure|table|(?:page|line|nopage)break|frame|mdframed|multicols)$/.test(
      name,
    );
  if (name === "cmidrule") scanner.take(/\(\w*\)/y);
  while (takesOptions && scanner.takeGroup("[") !== undefined);
  if (scanner.take(/(?=\[\s*[a-z][a-z ,]{1,60}=)/y)) scanner.takeGroup("[");
  for (let index = 0; index < count; index++)
    if (scanner.takeGroup() === undefined && name.endsWith("length")) scanner.takeArgument();
  if (count === 0 && /set(?:up)?$|style$/i.test(name) && !/^(?:text|display)/.test(name)) scanner.takeGroups();
  if (count === 0) scanner.take(/(?:\{-?[\d.]+(?:pt|ex|em|cm|mm|in)\})+/y);
}

/** Consumes and returns the text of \textcolor or \color, if it is red or blue, has a number and ends an item. */
export function takeColoredAnswer(command: string, scanner: TexScanner): string | undefined {
  const ahead = new TexScanner(scanner.source.slice(scanner.offset, scanner.offset + MAX_COLORED_LENGTH));
  if (!/red|blue/i.test(ahead.takeGroup() ?? "")) return undefined;
  const text = command === "color" ? ahead.takeRestOfGroup() : ahead.takeGroup();
  const endsItem = ahead.take(
    /(?=(?:[\s}]|\\\\|\\(?:vfill|newpage|\w+skip|vspace\*?\{[^{}]*\}))*\\(?:item|question|part|task|closeproblem|end\{(?!tabular|center))\b)/y,
  );
  if (!endsItem || !text || !/\d/.test(text) || /^\W*(?:\\\w+\W*)?(?:hint|\d+ ?(?:marks?|points?|pts))/i.test(text))
    return undefined;
  scanner.offset += ahead.offset;
  return text;
}

const EMPHASIZED_ITEM =
  /\s*\$?\\(?:textbf|mathbf|underline|uline|hl|fbox|boxed|(?:textcolor|colorbox)\{[^{}]*\})(?=\{)/y;

/** True if the item that starts at `scanner` is wholly inside a command of emphasis, as a marked option is. */
export function isEmphasizedItem(scanner: TexScanner): boolean {
  const ahead = new TexScanner(scanner.source.slice(scanner.offset, scanner.offset + MAX_COLORED_LENGTH));
  return Boolean(ahead.take(EMPHASIZED_ITEM) && ahead.takeGroup() && ahead.take(/\$?\s*\\(?:item|task|end)\b/y));
}

/** True if `name` is unknown and several arguments follow it, so that their text alone would be meaningless. */
export const isUndefinedTemplate = (name: string, scanner: TexScanner): boolean =>
  !LAYOUT_ARGUMENT_COUNTS.has(name) &&
  !TEXT_COMMANDS.has(name) &&
  !/^(?:text.*|.*frac|.*box|emph|underline|rule|SI|qty|ensuremath|op[a-z]{3,4}|.*longdiv.*|frametitle|captionof|[^a-zA-Z])$/.test(
    name,
  ) &&
  scanner.take(/(?=\{[^{}]*\}\{)/y) !== undefined;

/** True if `name` is unknown and its only argument is a number, from which it may generate any text. */
export const isUndefinedGenerator = (name: string, scanner: TexScanner): boolean =>
  name.length > MAX_FORMATTING_NAME_LENGTH &&
  !LAYOUT_ARGUMENT_COUNTS.has(name) &&
  !TEXT_COMMANDS.has(name) &&
  !COUNT_COMMAND.test(name) &&
  !/^(?:text|math|under|over|ensure)|(?:box|frac|size|series)$|^(?:numprint|circled|(?:int)?longdivision)$/.test(
    name,
  ) &&
  scanner.take(/(?=\{-?[\d.]+\})/y) !== undefined;

/** Returns the text of a command that does not affect the document's structure, and consumes its layout arguments. */
export function convertTextCommand(name: string, scanner: TexScanner): string {
  if (name === "ensuremath") return formatFormula(scanner.takeGroup() ?? "");
  if (/^(?:[dts]|nice)?frac$/.test(name))
    return formatFormula(`\\frac{${scanner.takeGroup()}}{${scanner.takeGroup()}}`);
  if (/^text(?:super|sub)script$/.test(name))
    return formatScript(name.includes("super") ? "^" : "_", scanner.takeGroup() ?? "");
  if (
    name === "rule" ||
    (/^u(?:nder)?line$/.test(name) &&
      scanner.take(/(?=\{[\s~]*\\(?:hspace|phantom|hphantom|q?quad| |makebox)|\{[\s~]*\})/y))
  ) {
    scanner.takeGroup("[");
    const width = scanner.takeGroup() ?? "";
    if (name === "rule") scanner.takeGroup();
    // A rule of no width is a strut, and one as wide as the text is a separator.
    if (name === "rule" && /^0[a-z]|(?:text|line|column)width/.test(width)) return " ";
    return BLANK;
  }
  if (/^(?:SI|qty|si|unit)$/.test(name)) {
    scanner.takeGroup("[");
    return `${/^(?:SI|qty)$/.test(name) ? `${scanner.takeArgument()} ` : ""}${formatUnit(scanner.takeArgument())}`;
  }
  if (/^(?:ang|op(?:add|sub|mul|i?div)|(?:int)?longdivision|polylongdiv|sqrt|systeme)$/.test(name)) {
    const option = scanner.takeGroup("[");
    const groups = scanner.takeGroups().map((group) => `{${group}}`);
    return formatFormula(`\\${name}${option ? `[${option}]` : ""}${groups.join("")}`);
  }
  if (name === "verb") return scanner.take(/(\S)(.{0,200}?)\1/y)?.[2] ?? "";
  const accent = COMBINING_ACCENTS.get(name);
  if (accent) {
    const letter = scanner.takeGroup() ?? scanner.take(/ ?(\\[ij]\b ?|\p{L})/uy)?.[1];
    return letter ? `${letter.trim().replace(/^\\/, "")}${accent}`.normalize() : "";
  }
  if (!/[a-z]/i.test(name)) return /[$%&#_{}]/.test(name) ? name : /[-/!@]/.test(name) ? "" : " ";
  if (/^(?:kern|\w+(?:sep|indent|skip|width|height|margin|rule))$/.test(name))
    scanner.take(/ ?=? ?-?[\d.]+ ?(?:pt|cm|mm|in|em|ex)(?: (?:plus|minus) ?[\d.]+ ?[a-z]+)*/y);
  if (COUNT_COMMAND.test(name)) scanner.take(/\{[\d.]+\}/y);
  skipLayoutArguments(name, scanner);
  return TEXT_COMMANDS.get(name) ?? "";
}
