// Runs in a worker process. Features call `renderSvgPicture`.
import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";
import sharp from "sharp";
import type { Picture } from "./card.ts";

/** resvg aborts the process if it cannot allocate the bitmap, so dimensions are validated first. */
const MAX_SIDE_PX = 8000;
const MAX_PIXEL_COUNT = 16_000_000;

sharp.cache(false);

const { resolve } = createRequire(import.meta.url);
const FONT_FAMILY = "DejaVu Sans";
const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
/** Matches characters outside the bundled font's coverage: Latin, Greek, Cyrillic, punctuation and math symbols. */
const UNSUPPORTED_CHARACTER_PATTERN = /[^\0-\u052f\u1e00-\u22ff\u25a0-\u25ff]/;

/** Rasterizes `svg` on a white background. The root element must have `width` and `height` in pixels. */
export async function rasterizeSvg(svg: string, description: string): Promise<Picture> {
  const rootTag = /<svg\s[^>]*>/.exec(svg)?.[0] ?? "";
  const [width, height] = [parsePixelDimension(rootTag, "width"), parsePixelDimension(rootTag, "height")];
  if (!(width >= 1 && height >= 1))
    throw new RangeError("rasterizeSvg: expected the root element of svg to have width and height >= 1 px.");
  if (Math.max(width, height) > MAX_SIDE_PX || width * height > MAX_PIXEL_COUNT)
    throw new RangeError(`A picture of ${width} by ${height} pixels is too large to draw.`);

  const image = new Resvg(svg, {
    // A transparent background makes the picture unreadable in some Discord themes.
    background: "white",
    logLevel: "off",
    font: {
      fontFiles: svg.includes("<text") ? fontFiles : [],
      defaultFontFamily: FONT_FAMILY,
      sansSerifFamily: FONT_FAMILY,
      serifFamily: FONT_FAMILY,
      // Scanning system fonts is slow, so it is enabled only for characters that the bundled font lacks.
      loadSystemFonts: UNSUPPORTED_CHARACTER_PATTERN.test(svg),
    },
  }).render();
  // V8 does not track resvg's native memory, but `pixels` is a tracked copy, which triggers garbage collection.
  const bitmap = sharp(image.pixels, { raw: { width: image.width, height: image.height, channels: 4 } });
  // This takes half the time of resvg's own encoder, for a file of the same size.
  return { png: await bitmap.png({ compressionLevel: 3 }).toBuffer(), description };
}

function parsePixelDimension(rootTag: string, attributeName: "width" | "height"): number {
  return Number(new RegExp(`\\s${attributeName}=["']([\\d.]+)(?:px)?["']`).exec(rootTag)?.[1]);
}
