// Converts Word's native equations (Office Math Markup Language) to TeX.
import type { Element } from "domhandler";
import { textContent } from "domutils";
import { findChild, getAttribute, getLocalName, listChildren } from "./xml.ts";

const OPERATORS: Record<string, string> = { "∑": "\\sum", "∏": "\\prod", "∫": "\\int" };
const ACCENTS: Record<string, string> = {
  "\u203e": "bar",
  "\u0305": "overline",
  "\u0304": "bar",
  "\u0307": "dot",
  "\u20d7": "vec",
  "\u20e1": "overleftrightarrow",
  "\u0303": "tilde",
};

const escapeTex = (text: string) => text.replace(/[{}%$#]/g, "\\$&").replace(/[\u200b\u2061-\u2064]/g, "");

function convertRun(run: Element): string {
  const text = escapeTex(listChildren(run, "t").map(textContent).join(""));
  return /\p{L}{2}\s|\s\p{L}{2}/u.test(text) && !/[-−+=×÷<>]/.test(text) ? `\\text{${text}}` : text;
}

export function convertOmml(element: Element | undefined): string {
  if (!element) return "";
  const name = getLocalName(element);
  const convertPart = (partName: string) => convertOmml(findChild(element, partName));
  const getProperty = (property: string) => getAttribute(findChild(element, `${name}pr`, property), "val");
  const joinParts = (parent: Element, separator: string) => listChildren(parent, "e").map(convertOmml).join(separator);
  const formatLimit = (mark: string, partName: string) => convertPart(partName) && `${mark}{${convertPart(partName)}}`;
  switch (name) {
    case "r":
      return convertRun(element);
    case "f":
      return `\\${getProperty("type") === "noBar" ? "binom" : "frac"}{${convertPart("num")}}{${convertPart("den")}}`;
    case "ssup":
    case "ssub":
    case "ssubsup":
      return convertPart("e") + formatLimit("_", "sub") + formatLimit("^", "sup");
    case "spre":
      return `{}${formatLimit("_", "sub")}${formatLimit("^", "sup")}${convertPart("e")}`;
    case "rad": {
      const degree = convertPart("deg");
      return `\\sqrt${degree && `[${degree}]`}{${convertPart("e")}}`;
    }
    case "d":
      return (
        escapeTex(getProperty("begchr") ?? "(") +
        joinParts(element, getProperty("sepchr") ?? "|") +
        escapeTex(getProperty("endchr") ?? ")")
      );
    case "nary": {
      const operator = getProperty("chr") ?? "∫";
      return `${OPERATORS[operator] ?? operator}${formatLimit("_", "sub")}${formatLimit("^", "sup")} ${convertPart("e")}`;
    }
    case "func":
      return `${convertPart("fname").replace(/^(?:(?:arc)?(?:sin|cos|tan)h?|sec|csc|cot|log|ln|exp|lim|min|max)(?![a-z])/, "\\$&")} ${convertPart("e")}`;
    case "limlow":
    case "limupp":
      return convertPart("e") + formatLimit(name === "limlow" ? "_" : "^", "lim");
    case "acc":
      return `\\${ACCENTS[getProperty("chr") ?? ""] ?? "hat"}{${convertPart("e")}}`;
    case "bar":
      return `\\overline{${convertPart("e")}}`;
    case "m":
      return `\\begin{matrix}${listChildren(element, "mr")
        .map((row) => joinParts(row, " & "))
        .join(" \\\\ ")}\\end{matrix}`;
    case "eqarr":
      return `\\begin{array}{l}${joinParts(element, " \\\\ ").replaceAll("&", "")}\\end{array}`;
    default:
      return name.endsWith("pr") || name === "del" ? "" : listChildren(element).map(convertOmml).join("");
  }
}
