// Builds self-contained, printable HTML.

import { escapeMarkup } from "../../../shared/text.ts";
import type { Block, Line } from "../../../ui/card.ts";
import type { TextFormatter } from "../../../ui/layout.ts";
import { formatLine } from "../../../ui/layout.ts";
import { COLOR_SCALE, SPARSE_CELL_STYLE } from "./color-scale.ts";

const STYLE_SHEET = `
@page { margin: 14mm }
body { font: 11pt/1.4 system-ui, sans-serif; color: #1a1a1a; background: #fff; max-width: 190mm; margin: 0 auto; padding: 0 3mm;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 19pt; margin-bottom: 0 }
h2 { font-size: 12.5pt; margin: 1.1em 0 .3em; break-after: avoid }
p, ul { margin: .4em 0 }
small { color: #555 }
blockquote { margin: .4em 0; padding-left: .8em; border-left: 3px solid #bbb; white-space: pre-wrap; break-inside: avoid }
p, blockquote, tbody th { overflow-wrap: anywhere }
section { overflow-x: auto }
table { border-collapse: collapse; font-size: 9.5pt; line-height: 1.15; font-variant-numeric: tabular-nums }
tr { break-inside: avoid }
th, td { padding: 2px 6px; border: 1px solid #ddd; text-align: right }
tbody th { text-align: left; font-weight: normal; min-width: 32mm }
thead th { vertical-align: bottom }
.counts { width: 100% }
.counts thead th:first-child { text-align: left }
.heat td { width: 9mm; padding: 2px; text-align: center }
.heat thead th { padding: 4px 0; text-align: center; border-top: 0 }
.heat thead span { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; height: 40mm; text-align: left;
  font-size: 8.5pt; line-height: 1.1; font-weight: normal }
.heat tbody tr:first-child > * { font-weight: bold; border-bottom: 2px solid #555 }
.key span { padding: 1px 7px }
${COLOR_SCALE.map(({ fill, ink }, colorIndex) => `.s${colorIndex} { background: ${fill}; color: ${ink} }`).join("\n")}
.sparse { background: ${SPARSE_CELL_STYLE.fill}; color: ${SPARSE_CELL_STYLE.ink} }
article + article { break-before: page }
article h1, li { overflow-wrap: anywhere }
article td { white-space: nowrap }
@media screen { article + article { margin-top: 2em; border-top: 1px solid #bbb } }
@media print { section { overflow: visible; break-inside: avoid } }`;

export const renderElement = (name: string, innerHtml: string) => `<${name}>${innerHtml}</${name.split(" ")[0]}>`;
/** Wraps `text` in a bdi element, so that a right-to-left name does not reorder adjacent text. */
export const renderBidiIsolate = (text: string) => renderElement("bdi", escapeMarkup(text));

export function createHtmlFormatter(timeZone: string): TextFormatter {
  return {
    formatText: escapeMarkup,
    formatBold: (text) => renderElement("b", escapeMarkup(text)),
    formatCode: (text) => renderElement("code", escapeMarkup(text)),
    formatAside: (formatted) => renderElement("small", formatted),
    formatTime: ({ time }) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "long", timeZone }),
    formatMention: ({ id }) => escapeMarkup(id),
  };
}

export function renderBlockHtml(block: Block, formatter: TextFormatter): string {
  const renderLine = (line: Line) => formatLine(line, formatter);
  if (typeof block === "string" || Array.isArray(block)) return renderElement("p", renderLine(block));
  if ("heading" in block) return renderElement("h2", renderLine(block.heading));
  if ("quote" in block) return renderElement("blockquote", renderLine(block.quote));
  if ("list" in block)
    return renderElement("ul", block.list.map((item) => renderElement("li", renderLine(item))).join(""));
  return renderElement("p", "aside" in block ? formatter.formatAside(renderLine(block.aside)) : renderLine(block));
}

export const renderRow = (name: string, cells: string[]) =>
  renderElement("tr", renderElement("th", renderBidiIsolate(name)) + cells.join(""));

export function renderTable(className: string, headings: string[], rows: string[]): string {
  const head = renderElement(
    "thead",
    renderElement("tr", headings.map((heading) => renderElement("th", heading)).join("")),
  );
  return renderElement(`table class="${className}"`, head + renderElement("tbody", rows.join("\n")));
}

export function renderHtmlDocument(title: string, parts: string[]): string {
  return `<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title><style>${STYLE_SHEET}</style></head>
<body>${parts.join("\n")}</body></html>\n`;
}
