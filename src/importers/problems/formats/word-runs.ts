// Converts the runs of a Word paragraph to text with TeX formulas.
import type { Element } from "domhandler";
import { textContent } from "domutils";
import type { Annotations } from "../annotations.ts";
import { convertOmml } from "../markup/omml.ts";
import { formatScript } from "../markup/script.ts";
import { decodeSymbolFont, decodeWingding } from "../markup/symbol-font.ts";
import { findChild, getAttribute, getLocalName, listChildren } from "../markup/xml.ts";
import { getChildValue } from "./word-numbering.ts";
import { isEmphasized, isRaised, isUnderlined } from "./word-styles.ts";

interface RunContext {
  annotations: Annotations;
  /** Returns the annotation tokens of a drawing, a picture or an embedded object. */
  convertGraphic(graphic: Element): string;
}

/** Returns the text and tabs of `run`, without converting its pictures. */
const convertTextOnly = (run: Element) =>
  listChildren(run)
    .map((child) => ({ t: textContent(child), tab: "\t" })[getLocalName(child)] ?? "")
    .join("");

/** Lists the text of each sequence of emphasized runs in `paragraph`. */
export const listEmphases = (paragraph: Element): string[] =>
  listChildren(paragraph, "r")
    .map((run) => {
      if (!isEmphasized(run)) return "\n";
      const isExponent = isRaised(run) || getChildValue(run, "rpr", "vertalign") === "superscript";
      return isExponent ? formatScript("^", convertTextOnly(run)) : convertTextOnly(run);
    })
    .join("")
    .split(/[\n\t]/)
    .flatMap((span) => span.trim() || []);

function convertInline(element: Element, context: RunContext): string {
  const convertChildren = () =>
    listChildren(element)
      .map((child) => convertInline(child, context))
      .join("");
  switch (getLocalName(element)) {
    case "t":
      return decodeSymbolFont(textContent(element));
    case "sym": {
      const code = Number.parseInt(getAttribute(element, "char") ?? "", 16);
      return /wingdings/i.test(getAttribute(element, "font") ?? "")
        ? decodeWingding(code)
        : decodeSymbolFont(String.fromCharCode(code | 0xf000));
    }
    case "tab":
      return "\t";
    case "br":
    case "cr":
      return "\n";
    case "nobreakhyphen":
      return "-";
    case "omath":
      return `\\(${convertOmml(element).trim()}\\)`.replace("\\(\\)", "");
    case "drawing":
    case "pict":
    case "object":
      return context.convertGraphic(element);
    case "instrtext":
      return /^\s*eq\s/i.test(textContent(element))
        ? context.annotations.addDefect("It has an EQ field. Convert it to a Word equation.")
        : "";
    case "ppr":
    case "rpr":
    case "del":
    case "movefrom":
    case "fallback":
      return "";
    case "r": {
      if (findChild(element, "rpr", "vanish") && !/^(?:0|false)$/.test(getChildValue(element, "rpr", "vanish") ?? ""))
        return "";
      if (isUnderlined(element) && /^(?:\s{2,}|\t)$/.test(convertTextOnly(element))) return " ___ ";
      const alignment = isRaised(element) ? "superscript" : getChildValue(element, "rpr", "vertalign");
      const mark = { superscript: "^", subscript: "_" }[alignment ?? ""];
      // A script may span several runs, so it is formatted after they are joined.
      return mark ? `\ue100${mark}${convertChildren()}\ue101${mark}` : convertChildren();
    }
    default:
      return convertChildren();
  }
}

export const convertRuns = (runs: Element[], context: RunContext): string =>
  runs
    .map((run) => convertInline(run, context))
    .join("")
    .replace(/\ue101([\^_])\ue100\1/g, "")
    .replace(/\ue100\^(\d+)\ue101\^[/⁄]\ue100_(\d+)\ue101_/g, " $1/$2")
    .replace(/\ue100([\^_])([^\ue101]*)\ue101./g, (_, mark, script) => formatScript(mark, script))
    // An item's label may have been typed inside its equation.
    .replace(/^\s*\\\((\(?(?:\d{1,2}|[a-h])[.)])\s+/, "$1 \\(");
