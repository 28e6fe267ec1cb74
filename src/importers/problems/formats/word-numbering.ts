// Word's automatic numbering, which the document stores as list references and not as text.
import type { Element, ParentNode } from "domhandler";
import { createListMarker } from "../markup/list-labels.ts";
import { findChild, getAttribute, listChildren, listDescendants } from "../markup/xml.ts";
import type { Marker } from "../outline/markers.ts";

const LIST_STYLES: Record<string, string> = { lowerLetter: "a", upperLetter: "A", lowerRoman: "i", upperRoman: "I" };

export const getChildValue = (parent: Element | undefined, ...path: [string, ...string[]]): string | undefined =>
  getAttribute(findChild(parent, ...path), "val");

const indexElements = (root: ParentNode, name: string, attribute: string) =>
  new Map(listDescendants(root, name).map((element) => [getAttribute(element, attribute), element]));

/** Returns a function to call once for each paragraph, in document order. It returns the paragraph's list marker. */
export function createNumbering(numbering: ParentNode, styles: ParentNode): (paragraph: Element) => Marker | undefined {
  const lists = indexElements(numbering, "num", "numid");
  const definitions = indexElements(numbering, "abstractnum", "abstractnumid");
  const stylesById = indexElements(styles, "style", "styleid");
  const countersByDefinition = new Map<Element | undefined, number[]>();
  const restartedLevels = new Set<string>();

  function findProperty(paragraph: Element, name: string): string | undefined {
    let owner: Element | undefined = paragraph;
    for (let depth = 0; owner && depth < 10; depth++) {
      const value = getChildValue(owner, "ppr", "numpr", name);
      if (value !== undefined) return value;
      owner = stylesById.get(depth === 0 ? getChildValue(owner, "ppr", "pstyle") : getChildValue(owner, "basedon"));
    }
    return undefined;
  }

  function findDefinition(list: Element | undefined): Element | undefined {
    const definition = definitions.get(getChildValue(list, "abstractnumid"));
    const link = getChildValue(definition, "numstylelink");
    return link
      ? [...definitions.values()].find((candidate) => getChildValue(candidate, "stylelink") === link)
      : definition;
  }

  return (paragraph) => {
    const listId = findProperty(paragraph, "numid");
    const list = listId === undefined ? undefined : lists.get(listId);
    if (!list) return undefined;
    const level = Math.min(8, Number(findProperty(paragraph, "ilvl")) || 0);
    const isLevel = (element: Element) => Number(getAttribute(element, "ilvl")) === level;
    const definition = findDefinition(list);
    const override = listChildren(list, "lvloverride").find(isLevel);
    const format = findChild(override, "lvl") ?? listChildren(definition, "lvl").find(isLevel);
    const [style = "decimal", template = ""] = [getChildValue(format, "numfmt"), getChildValue(format, "lvltext")];
    if (style === "none" || !template.trim()) return undefined;
    if (style === "bullet") return { kind: "bullet", label: "" };
    const counters = countersByDefinition.getOrInsert(definition, []);
    const restart = restartedLevels.has(`${listId} ${level}`) ? undefined : getChildValue(override, "startoverride");
    restartedLevels.add(`${listId} ${level}`);
    const previous = counters[level];
    const number = Number(restart ?? (previous === undefined ? (getChildValue(format, "start") ?? 1) : previous + 1));
    counters[level] = number;
    counters.length = level + 1;
    // Authors often nest letters with a separate list at level 0, so only a number's level is reliable.
    return { ...createListMarker(LIST_STYLES[style] ?? "1", number, style in LIST_STYLES ? 0 : level), listId };
  };
}
