// Runs in a worker process. Features call `renderProblemPicture`.
import type { Picture } from "./card.ts";
import { rasterizeSvg } from "./svg-renderer.ts";
import { type TypesetFormula, typesetFormula } from "./typeset.ts";

const MAX_FORMULA_COUNT = 12;
const MAX_TEX_LENGTH = 2000;
/** Large enough to stay sharp on mobile displays. */
const PIXELS_PER_EM = 40;
const MARGIN_PX = 24;
const MAX_WIDTH_PX = 3000;
const MAX_HEIGHT_PX = 3000;

/**
 * Renders the formulas in `texSources` stacked vertically. Returns undefined, and the caller falls back to text, if any
 * is invalid TeX or a count, length or size limit is exceeded.
 */
export async function renderFormulaPicture(texSources: string[]): Promise<Picture | undefined> {
  if (texSources.length === 0 || texSources.length > MAX_FORMULA_COUNT || texSources.join("").length > MAX_TEX_LENGTH)
    return undefined;

  const formulas: TypesetFormula[] = [];
  for (const source of texSources) {
    const formula = await typesetFormula(source);
    if (!formula) return undefined;
    formulas.push(formula);
  }

  let width = 0;
  let height = MARGIN_PX;
  const rows = formulas.map(({ svgContent, viewBox, ...sizeInEms }) => {
    const [rowWidth, rowHeight] = [
      Math.ceil(sizeInEms.width * PIXELS_PER_EM),
      Math.ceil(sizeInEms.height * PIXELS_PER_EM),
    ];
    const boundsAttributes = `x="${MARGIN_PX}" y="${height}" width="${rowWidth}" height="${rowHeight}"`;
    width = Math.max(width, rowWidth + 2 * MARGIN_PX);
    height += rowHeight + MARGIN_PX;
    return `<svg ${boundsAttributes} viewBox="${viewBox}" overflow="visible">${svgContent}</svg>`;
  });
  if (width > MAX_WIDTH_PX || height > MAX_HEIGHT_PX) return undefined;

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${rows.join("")}</svg>`;
  return rasterizeSvg(svg, `In TeX: ${texSources.join("; ")}`);
}
