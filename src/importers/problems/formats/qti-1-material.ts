// The text and pictures of a QTI 1.2 item.
import type { Element } from "domhandler";
import { BLANK } from "../answer-keys.ts";
import type { HtmlContext } from "../markup/html.ts";
import { convertHtml, convertNode, embedPicture } from "../markup/html.ts";
import { getAttribute, getLocalName, getText, listChildren, listDescendants } from "../markup/xml.ts";

export const SELECTION_NAMES = ["response_lid", "response_grp", "response_xy"];
const MEDIA_NAMES = ["matimage", "matapplication", "matvideo", "mataudio"];
const MATERIAL_NAMES = ["mattext", "mat_formattedtext", "matemtext", ...MEDIA_NAMES];

export function hasAncestor(element: Element, ...names: string[]): boolean {
  const parent = element.parent && "attribs" in element.parent ? element.parent : undefined;
  return parent !== undefined && (names.includes(getLocalName(parent)) || hasAncestor(parent, ...names));
}

function convertMaterial(element: Element, context: HtmlContext): string {
  const text = getText(element);
  if (MEDIA_NAMES.includes(getLocalName(element))) {
    // Sakai writes an empty element where there is no picture.
    const source =
      getAttribute(element, "uri") || getAttribute(element, "entityref") || (text && `data:;base64,${text}`);
    return source && embedPicture(source, context);
  }
  if (listChildren(element).length > 0) return convertNode(element, context).trim();
  const isPlain = getAttribute(element, "texttype") === "text/plain" && !/<\/(?:p|div|span|su[bp])>|<img /.test(text);
  return isPlain ? text : convertHtml(text, context);
}

/** Returns the text and pictures under `parent`, except those inside an element named in `excludedNames`. */
export const readMaterial = (parent: Element | undefined, context: HtmlContext, ...excludedNames: string[]): string =>
  listDescendants(parent, ...MATERIAL_NAMES)
    .filter((element) => !hasAncestor(element, ...excludedNames))
    .map((element) => convertMaterial(element, context))
    .join("\n")
    .trim();

/** Lists the material of `element` in order, with `BLANK` for each text field or menu. */
function listStemParts(element: Element, context: HtmlContext): string[] {
  const name = getLocalName(element);
  if (MATERIAL_NAMES.includes(name)) return [convertMaterial(element, context)].filter((text) => text.trim());
  if (SELECTION_NAMES.includes(name) || getAttribute(element, "label") === "suggested_solution") return [];
  const isEmptyField = name === "render_fib" && listDescendants(element, "response_label").length === 0;
  if (isEmptyField || name === "render_choice" || name === "response_label") return [BLANK];
  return listChildren(element).flatMap((child) => listStemParts(child, context));
}

/** Returns the text of `presentation`, with a blank for each field if any field is inside the text. */
export function readStem(presentation: Element | undefined, context: HtmlContext): string {
  const parts = presentation ? listStemParts(presentation, context) : [];
  const hasInnerField = parts.includes(BLANK) && parts.indexOf(BLANK) < parts.findLastIndex((part) => part !== BLANK);
  return parts
    .filter((part) => hasInnerField || part !== BLANK)
    .join("\n")
    .replace(/\n___(?:\n(?![A-Z])|$)/g, ` ${BLANK} `);
}
