// Runs in a worker process, whose timeout and memory limit are the only bound on a formula's cost.
import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "@mathjax/src/js/handlers/html.js";
import { TeX } from "@mathjax/src/js/input/tex.js";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { SVG } from "@mathjax/src/js/output/svg.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/base/BaseConfiguration.js";
import "@mathjax/src/js/input/tex/cancel/CancelConfiguration.js";
import "@mathjax/src/js/util/asyncLoad/esm.js";

/** A formula's SVG content, with `width` and `height` in ems. */
export interface TypesetFormula {
  svgContent: string;
  viewBox: string;
  width: number;
  height: number;
}

const UNITS_PER_EM = 1000;
/** Matches numbers too large to occur in the SVG of a formula within the picture size limits. */
const OVERSIZED_NUMBER_PATTERN = /(?<![\d.])\d{6}|\de\+|NaN|Infinity/;
/** Matches any element but a shape or text. TeX can produce an `image`, whose file resvg would read. */
const UNEXPECTED_ELEMENT_PATTERN = /<(?!\/?(?:g|svg|path|rect|line|ellipse|polygon|text)[\s/>])/;
/** Matches table rules, which need explicit stroke attributes because MathJax's browser style sheet is absent. */
const TABLE_RULE_PATTERN = / data-(?:line|frame)="[^"]*"/g;

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const outputJax = new SVG({ fontCache: "none", linebreaks: { inline: false } });

function throwTexError(_jax: unknown, error: unknown): never {
  throw error;
}

/** Returns undefined if `tex` is invalid, or its SVG is oversized or has an unexpected element. */
export async function typesetFormula(tex: string): Promise<TypesetFormula | undefined> {
  // Each formula has its own parser, which would otherwise keep operators, column types and labels for the next.
  const inputJax = new TeX({ packages: ["base", "ams", "cancel"], formatError: throwTexError });
  const document = mathjax.document("", { InputJax: inputJax, OutputJax: outputJax });
  const container = await document.convertPromise(tex, { display: true }).catch(() => undefined);
  const [svg] = container ? adaptor.tags(container, "svg") : [];
  if (!svg) return undefined;

  const viewBox: string = adaptor.getAttribute(svg, "viewBox") ?? "";
  const [, , width = 0, height = 0] = viewBox.split(" ").map((units) => Number(units) / UNITS_PER_EM);
  const svgWithRules = adaptor.innerHTML(svg).replace(TABLE_RULE_PATTERN, ' stroke-width="50" fill="none"');
  // MathJax copies the TeX source into data attributes unescaped, which is invalid XML.
  const svgContent = svgWithRules.replace(/ data-[\w-]+="[^"]*"/g, "");
  return width > 0 &&
    height > 0 &&
    !OVERSIZED_NUMBER_PATTERN.test(svgContent) &&
    !UNEXPECTED_ELEMENT_PATTERN.test(svgContent)
    ? { svgContent, viewBox, width, height }
    : undefined;
}
