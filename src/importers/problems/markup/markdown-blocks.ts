// Rewrites the multi-line constructs of Markdown, so that each remaining line can be read alone.
import type { HtmlContext } from "./html.ts";
import { embedPicture } from "./html.ts";

const FRONT_MATTER = /^---\n(?=[\w-]+:)[\s\S]*?\n(?:---|\.\.\.) *\n|^\+\+\+\n[\s\S]*?\n\+\+\+\n/;
const PROGRAM_LANGUAGE = /^\{?(?:python|py|r|js|javascript|julia|sage|bash|sh|html|css|yaml|json|code-cell)\b/i;
const PICTURE_LANGUAGE = /^\{?(?:tikz|mermaid|asy|asymptote|svg|geogebra|desmos|graph|functionplot|figure|image)\b/i;
const DISPLAY_FORMULA = /\$\$[^$]+\$\$|^ *\\\[[^\n]{0,2000}\n[\s\S]{0,2000}?\\\]/gm;
const BARE_ENVIRONMENT = /^ *\\begin\{((?:align|equation|gather)\*?)\}[\s\S]{0,2000}?\\end\{\1\}/gm;
const TEMPLATE_TAG =
  /\{\{[<%][^\n{}]{0,300}\}\}|\{%[^\n{}]{0,300}%\}|\{:[^\n{}]{0,100}\}|(?<=^#.{0,200}) \{[#.-][^\n{}]{0,100}\}$/gm;

const joinLines = (text: string) => text.replace(/\s+/g, " ");

/** Replaces each span from a match of `opening` to the next `closing`. An unclosed span ends the search. */
function replaceSpans(text: string, opening: RegExp, closing: string, convert: (span: string) => string): string {
  const pieces: string[] = [];
  let index = 0;
  for (const match of text.matchAll(opening)) {
    if (match.index < index) continue;
    const closingIndex = text.indexOf(closing, match.index + match[0].length);
    if (closingIndex < 0) break;
    pieces.push(text.slice(index, match.index), convert(text.slice(match.index, closingIndex + closing.length)));
    index = closingIndex + closing.length;
  }
  return pieces.join("") + text.slice(index);
}

/** True if 3 or more of the lines of `body` have the strokes of a drawing, and no words or numbers. */
const isTextDrawing = (body: string) =>
  body.split("\n").filter((line) => /[/\\|\u2500-\u257f]/.test(line) && !/[\p{L}\d]/u.test(line)).length >= 3;

function convertCodeBlock(block: string, { annotations }: HtmlContext): string {
  const [, language = "", body = ""] = /^ *[`~]+ *(.*)\n([\s\S]*)[`~]{3}$/.exec(block) ?? [];
  if (language.trim() === "math") return `$$${body}$$`;
  if (PICTURE_LANGUAGE.test(language) || (PROGRAM_LANGUAGE.test(language) && /plot\(|\bplt\./.test(body)))
    return annotations.addMissingPicture("it is drawn by code");
  if (PROGRAM_LANGUAGE.test(language)) return "";
  return !language.startsWith("{") && isTextDrawing(body)
    ? annotations.addMissingPicture("it is drawn with text")
    : block;
}

function convertHtmlTable(table: string): string {
  const rows = joinLines(table)
    .replaceAll("|", "\\|")
    .split(/<tr\b[^<>]*>/i)
    .slice(1);
  const convertRow = (row: string) =>
    row.replace(/<\/t[dh]>/gi, "|").replace(/<\/?t(?:[dhr]|able|head|body)\b[^<>]*>/gi, "");
  return `\n${rows.map((row) => `| ${convertRow(row).trim()}`).join("\n")}\n`;
}

/** Joins each outermost HTML list into one line. */
function joinHtmlLists(text: string): string {
  let depth = 0;
  return text.replace(/<(\/?)[ou]l\b[^<>]{0,200}>|\n/gi, (match, slash) => {
    if (match === "\n") return depth > 0 ? " " : match;
    depth = Math.max(0, depth + (slash ? -1 : 1));
    return match;
  });
}

/** Replaces the pictures that are written as references, as in a Google Docs export, or as wiki links. */
function embedReferencedPictures(text: string, context: HtmlContext): string {
  const targets = new Map<string, string>();
  return text
    .replace(
      /^\[([^\][\n]{1,100})\]: *<?((?:data:|https?:|\.{0,2}\/)[^\s>]*|[\w/-]+\.\w{3,4})>?.*/gm,
      (_, name, target) => {
        targets.set(name, target);
        return "";
      },
    )
    .replace(/!\[\[([^\][\n]{1,200})\]\]|!\[[^\][\n]{0,500}\]\[([^\][\n]{1,100})\]/g, (_, file, name) =>
      embedPicture(file ?? targets.get(name) ?? name, context),
    );
}

/** Removes front matter, comments and program code, flags drawings, and joins each display formula into one line. */
export function normalizeBlocks(source: string, context: HtmlContext): string {
  const flagDrawing = () => context.annotations.addMissingPicture("it is drawn by code");
  const spanRules: [RegExp, string, (span: string) => string][] = [
    [/^ *```(?!`|\{(?!r\b|python|code-cell|figure|image))/gm, "```", (block) => convertCodeBlock(block, context)],
    [/^ *~~~/gm, "~~~", (block) => convertCodeBlock(block, context)],
    [/<!--/g, "-->", () => ""],
    [/<style\b/g, "</style>", () => ""],
    [/<script\b/g, "</script>", () => ""],
    [/<svg\b/g, "</svg>", flagDrawing],
    [/\[asy\]/g, "[/asy]", flagDrawing],
    [/\\begin\{tikzpicture\}/g, "\\end{tikzpicture}", flagDrawing],
    [/<table\b/g, "</table>", convertHtmlTable],
    [/<img\b/g, ">", joinLines],
  ];
  const text = spanRules.reduce((result, rule) => replaceSpans(result, ...rule), source.replace(FRONT_MATTER, ""));
  const hasClosedLists = text.match(/<[ou]l\b/gi)?.length === text.match(/<\/[ou]l>/gi)?.length;
  return embedReferencedPictures(hasClosedLists ? joinHtmlLists(text) : text, context)
    .replace(DISPLAY_FORMULA, joinLines)
    .replace(BARE_ENVIRONMENT, (formula) => `$$${joinLines(formula).trim()}$$`)
    .replace(TEMPLATE_TAG, "")
    .replace(/^ *\\(?:newpage|pagebreak|vfill|[vh]space\*?\{[^{}\n]*\}) *$/gm, "")
    .replace(/^ *<h([1-6])\b[^<>]*>(.*)<\/h\1> *$/gim, (_, depth, title) => `${"#".repeat(Number(depth))} ${title}`)
    .replace(/^(?=\S)(.+)\n={3,} *$/gm, "# $1")
    .replace(/(?<=^|\n\n)(\p{L}[^\n.?:=]{0,60})\n-{3,} *(?=\n)/gu, "## $1");
}
