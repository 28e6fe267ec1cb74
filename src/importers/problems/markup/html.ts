// Converts HTML, and the XHTML of QTI, to text with TeX formulas.
import { unescape as unescapeUrl } from "node:querystring";
import { type AnyNode, type Element, hasChildren, isTag, isText } from "domhandler";
import { getOuterHTML, prevElementSibling } from "domutils";
import { parseDocument } from "htmlparser2";
import { MathMLToLaTeX } from "mathml-to-latex";
import { truncateText } from "../../../shared/text.ts";
import type { Annotations } from "../annotations.ts";
import { createListMarker } from "./list-labels.ts";
import { formatScript } from "./script.ts";
import { getAttribute, getLocalName, getText, listChildren, listDescendants } from "./xml.ts";

export interface HtmlContext {
  annotations: Annotations;
  /** Returns the embedded file that the `src` of a picture names. */
  findFile?(source: string): Uint8Array | undefined;
  /** True inside preformatted text. */
  keepsLineBreaks?: boolean;
  /** True if a text node may itself be HTML. */
  hasEscapedHtml?: boolean;
  /** Overrides the conversion of `element`, unless it returns undefined. */
  convertElement?(element: Element): string | undefined;
}

const ESCAPED_HTML = /^\s*<(?:p|div|span)[\s>]|<\/su[bp]>|<img src=/;
const BLOCK_ELEMENT = /^(?:p|div|h[1-6]|ul|ol|table|blockquote|prompt|hr|figure|dt|dd)$/;

/** Returns the annotation token for the picture at `source`. A URL is never fetched. */
export function embedPicture(source: string, { annotations, findFile }: HtmlContext): string {
  const base64 = /^data:[^,]*;base64,(.*)/s.exec(source)?.[1];
  const bytes = base64 ? Buffer.from(base64, "base64") : findFile?.(unescapeUrl(source.replace(/\?.*/, "")));
  return bytes
    ? annotations.addPicture(bytes)
    : annotations.addMissingPicture(`${truncateText(source, 60)} is not in the file`);
}

function convertImage(element: Element, context: HtmlContext): string {
  const source = getAttribute(element, "src") ?? getAttribute(element, "data") ?? "";
  // Canvas and CodeCogs store a formula as a picture that carries its TeX.
  const encodedTex = /\/equation_images\/([^?]+)|codecogs\.com\/[^?]+\?(.+)/.exec(source)?.slice(1).join("");
  const label = getAttribute(element, "alt") ?? "";
  const tex =
    getAttribute(element, "dataequationcontent") ??
    getAttribute(element, "datalatex") ??
    (getAttribute(element, "class") === "texrender" ? label : /^LaTeX: (.+)/s.exec(label)?.[1]) ??
    (encodedTex && unescapeUrl(unescapeUrl(encodedTex)));
  const mathMl = getAttribute(element, "datamathml");
  if (!tex && mathMl) return convertHtml(mathMl, context);
  return tex ? `\\(${tex}\\)` : embedPicture(source, context);
}

function convertMathMl(element: Element, { annotations }: HtmlContext): string {
  const annotation = listDescendants(element, "annotation").find((node) =>
    /tex$/i.test(getAttribute(node, "encoding") ?? ""),
  );
  const isContentMarkup =
    listDescendants(element, "apply").length > 0 && listDescendants(element, "mi", "mn").length === 0;
  if (isContentMarkup && !annotation)
    return ` [formula] ${annotations.addDefect("It has Content MathML, which I can't read.")}`;
  const xml = getOuterHTML(element, { xmlMode: true, encodeEntities: "utf8" })
    .replace(/[\u2061-\u2063]/g, "")
    .replace(/(<\/?)\w+:/g, "$1");
  return `\\(${getText(annotation) || MathMLToLaTeX.convert(xml) || getText(element)}\\)`;
}

/** Returns a bullet, or the label of `item` in an ordered list, to which the text may refer. */
function formatItemLabel(item: Element): string {
  const list = item.parent && isTag(item.parent) && getLocalName(item.parent) === "ol" ? item.parent : undefined;
  if (!list) return "•";
  const number = listChildren(list, "li").indexOf(item) + (Number(getAttribute(list, "start")) || 1);
  return `(${createListMarker(getAttribute(list, "type") ?? "1", number, 0).label})`;
}

/** True for the second and later translations of a text in Moodle's multi-language markup. */
function isLaterTranslation(element: Element): boolean {
  const isTranslation = (candidate?: Element | null) => candidate?.attribs.class === "multilang";
  const previous = isTranslation(element) ? prevElementSibling(element) : null;
  return (
    isTranslation(previous) &&
    element.attribs.lang !== listChildren(element.parent ?? undefined).find(isTranslation)?.attribs.lang
  );
}

export function convertNode(node: AnyNode, context: HtmlContext): string {
  // Exporters put HTML in an XML element as CDATA or as escaped text.
  if (isText(node) && context.hasEscapedHtml && ESCAPED_HTML.test(node.data))
    return convertHtml(node.data, { ...context, hasEscapedHtml: false });
  if (isText(node)) return node.data.replace(context.keepsLineBreaks ? /[^\S\n]+/g : /\s+/g, " ");
  const convertChildren = () =>
    hasChildren(node) ? node.children.map((child) => convertNode(child, context)).join("") : "";
  if (!isTag(node)) return convertChildren();
  const override = context.convertElement?.(node);
  if (override !== undefined) return override;
  if (isLaterTranslation(node)) return "";
  const name = getLocalName(node);
  switch (name) {
    case "script":
      // MathJax 2 keeps a formula's source in a script element.
      return getAttribute(node, "type")?.startsWith("math/tex") ? `\\(${getText(node)}\\)` : "";
    case "style":
    case "head":
    case "xml":
      return "";
    case "br":
      return "\n";
    case "img":
    case "object":
      return convertImage(node, context);
    case "svg":
    case "canvas":
    case "embed":
    case "jsxgraph":
    case "iframe":
    case "video":
    case "audio":
      return context.annotations.addMissingPicture(`it is an embedded <${name}>`);
    case "math":
      return convertMathMl(node, context);
    case "sup":
    case "sub":
      return formatScript(name === "sup" ? "^" : "_", convertChildren());
    case "pre":
      return `\n${node.children.map((child) => convertNode(child, { ...context, keepsLineBreaks: true })).join("")}\n`;
    case "li":
      return `\n${formatItemLabel(node)} ${convertChildren().trim()}\n`;
    case "tr":
      return `\n${listChildren(node)
        .map((cell) => convertNode(cell, context).replace(/\s+/g, " ").trim())
        .join(" | ")}\n`;
    default:
      return BLOCK_ELEMENT.test(name) ? `\n${convertChildren()}\n` : convertChildren();
  }
}

/** Matches a "<" that opens no tag, as in the unescaped inequality "a<b". */
const LITERAL_LESS_THAN =
  /<(?!!--|\/[a-z]|(?:[abipus]|[a-z][\w:]+)(?:\s*\/?>|\s+[\w:-]+\s*=\s*["']|(?<=\w\w)\s+[\w:-]+=[^<>]*>))/gi;

const WIRIS_CHARACTERS: Record<string, string> = { "«": "<", "»": ">", "¨": '"', "§": "&" };

/** The WIRIS editor writes MathML with other characters in place of XML's syntax. */
const restoreMathMl = (html: string) =>
  html.replace(/(?<!=["'])«math(?:(?!«math).)*?«\/math»/gs, (source) =>
    source.replace(/[«»¨§]/g, (character) => WIRIS_CHARACTERS[character] ?? character),
  );

export const convertHtml = (html: string, context: HtmlContext): string =>
  convertNode(
    parseDocument(restoreMathMl(html).replace(LITERAL_LESS_THAN, "&lt;"), { recognizeSelfClosing: true }),
    context,
  )
    .replace(/ *\n\s*/g, "\n")
    .trim();
