// The formatting of Word paragraphs and runs that carries meaning.

import type { Element, ParentNode } from "domhandler";
import { isAnswerColor } from "../colored-answers.ts";
import { findChild, getAttribute, getLocalName, getText, listDescendants } from "../markup/xml.ts";
import { getChildValue } from "./word-numbering.ts";

const hasProperty = (run: Element, name: string) =>
  findChild(run, "rpr", name) !== undefined && !/^(?:0|false|none)$/.test(getChildValue(run, "rpr", name) ?? "");

export const isUnderlined = (run: Element): boolean => hasProperty(run, "u");

/** The range of a colour's channels, out of 255, up to which it is a background that pasted text has kept. */
const MAX_GREY_RANGE = 24;

/** True if `run` has coloured shading, which is how Google Docs and LibreOffice save a highlight. */
function isShaded(run: Element): boolean {
  const channels = Buffer.from(getAttribute(findChild(run, "rpr", "shd"), "fill") ?? "", "hex");
  return Math.max(...channels) - Math.min(...channels) > MAX_GREY_RANGE;
}

/** In half-points. */
const MIN_EXPONENT_RISE = 4;

/** True if `run` is an exponent that is raised and resized, in place of the superscript format. */
export const isRaised = (run: Element): boolean =>
  Number(getChildValue(run, "rpr", "position")) >= MIN_EXPONENT_RISE &&
  hasProperty(run, "sz") &&
  /^[-−–]?(?:\d{1,3}|[a-z])$/.test(getText(run));

/** True if `run` is bold, underlined, highlighted, or in a colour other than black or grey, such as the white of a hidden answer. */
export const isEmphasized = (run: Element): boolean =>
  hasProperty(run, "b") ||
  isUnderlined(run) ||
  isShaded(run) ||
  (hasProperty(run, "highlight") && getChildValue(run, "rpr", "highlight") !== "white") ||
  !/^(?:auto|(?!ff)(..)\1\1)$/i.test(getChildValue(run, "rpr", "color") ?? "auto");

/** True if every run in `element` that has text is red or green. */
export function hasAnswerColor(element: Element): boolean {
  const runs = getLocalName(element) === "r" ? [element] : listDescendants(element, "r");
  return runs.every(
    (run) => !getText(run) || isAnswerColor(getAttribute(listDescendants(run, "color")[0], "val") ?? ""),
  );
}

/** A drawing lower than this many EMUs is a line. */
const MAX_RULE_HEIGHT = 20_000;

/** True if `element` holds a horizontal line, as Word, Google Docs or LibreOffice saves one. */
export const isRuleGraphic = (element: Element): boolean =>
  listDescendants(element, "rect").some((rect) => getAttribute(rect, "hr")) ||
  listDescendants(element, "docpr").some((shape) => /^horizontal line/i.test(getAttribute(shape, "name") ?? "")) ||
  Number(getAttribute(listDescendants(element, "extent")[0], "cy")) < MAX_RULE_HEIGHT;

/** True if `paragraph` has no text and draws a line across the page. A floating line may be part of a diagram. */
export const isHorizontalRule = (paragraph: Element): boolean =>
  listDescendants(paragraph, "t").every((text) => !getText(text)) &&
  (getChildValue(paragraph, "ppr", "pstyle") === "HorizontalLine" ||
    (isRuleGraphic(paragraph) && listDescendants(paragraph, "anchor").length === 0));

/** Returns a function that gives a paragraph's heading depth. A style's id is localized, but its name is not. */
export function createHeadingFinder(styles: ParentNode): (paragraph: Element) => number | undefined {
  const namesById = new Map(
    listDescendants(styles, "style").map((style) => [getAttribute(style, "styleid"), getChildValue(style, "name")]),
  );
  return (paragraph) => {
    const id = getChildValue(paragraph, "ppr", "pstyle");
    const match = /^(?:heading ?([1-9])?|(?:sub)?title)/i.exec(namesById.get(id) ?? id ?? "");
    return match ? Number(match[1] ?? 1) : undefined;
  };
}
