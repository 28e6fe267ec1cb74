// XML access by local name. htmlparser2 reads no DTD, so it never resolves an external or custom entity.
import { type AnyNode, type Element, isTag, type ParentNode } from "domhandler";
import { findAll, textContent } from "domutils";
import { parseDocument } from "htmlparser2";

/** Exporters write HTML's and MathML's named entities, which XML does not define. */
const NON_XML_ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)[a-z]\w+;/gi;

export const parseXml = (xml: string): ParentNode =>
  parseDocument(
    xml.replace(NON_XML_ENTITY, (entity) => textContent(parseDocument(entity))),
    { xmlMode: true },
  );

/** Returns `name` in lower case with no namespace, so that QTI 3's `qti-item-body` equals QTI 2's `itemBody`. */
const normalizeXmlName = (name: string) =>
  name
    .slice(name.indexOf(":") + 1)
    .replace(/^qti-|-/g, "")
    .toLowerCase();

export const getLocalName = ({ name }: Element): string => normalizeXmlName(name);

export const listChildren = (parent: ParentNode | undefined, name?: string): Element[] =>
  (parent?.children ?? []).filter(isTag).filter((child) => !name || getLocalName(child) === name);

/** Follows `path`, taking the first child with each name. */
export function findChild(parent: ParentNode | undefined, ...path: [string, ...string[]]): Element | undefined {
  const [name, nextName, ...rest] = path;
  const [child] = listChildren(parent, name);
  return nextName ? findChild(child, nextName, ...rest) : child;
}

export const listDescendants = (parent: ParentNode | undefined, ...names: string[]): Element[] =>
  findAll((element) => names.includes(getLocalName(element)), parent?.children ?? []);

export const getText = (node: AnyNode | undefined): string => (node ? textContent(node).trim() : "");

/** `name` is lower case, with no namespace or hyphen. */
export const getAttribute = (element: Element | undefined, name: string): string | undefined =>
  Object.entries(element?.attribs ?? {}).find(([key]) => normalizeXmlName(key) === name)?.[1];
