// Rasterizes PDF pages, for their figures and for the vision model.
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import sharp from "sharp";
import { renderPageAsImage } from "unpdf";
import type { PDFDocumentProxy } from "unpdf/pdfjs";
import type { Box } from "./geometry.ts";

const PAGE_WIDTH_PX = 1300;
const MAX_CANVAS_PIXELS = 40_000_000;
const CROP_MARGIN = 3;

// Text in a font that the PDF does not embed would vanish on a host that has no fonts.
for (const family of ["sans-serif", "serif", "monospace"])
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"), family);

/** Returns the page as a JPEG. */
export const renderPage = (pdf: PDFDocumentProxy, pageNumber: number): Promise<Uint8Array> =>
  renderPageAsImage(pdf, pageNumber, {
    canvasImport: () => import("@napi-rs/canvas"),
    width: PAGE_WIDTH_PX,
    maxCanvasPixels: MAX_CANVAS_PIXELS,
    format: "jpeg",
    quality: 0.95,
  });

/** Returns a PNG of each of `figures`, whose coordinates are in points on a page of `pageWidth`. */
export async function renderFigures(
  pdf: PDFDocumentProxy,
  pageNumber: number,
  pageWidth: number,
  figures: Box[],
): Promise<Uint8Array[]> {
  const page = sharp(await renderPage(pdf, pageNumber));
  const { width, height } = await page.metadata();
  const toPixels = (points: number, max: number) =>
    Math.min(max, Math.max(0, Math.round((points * width) / pageWidth)));
  return Promise.all(
    figures.map((box) => {
      const [left, top] = [toPixels(box.left - CROP_MARGIN, width - 1), toPixels(box.top - CROP_MARGIN, height - 1)];
      const region = {
        left,
        top,
        width: toPixels(box.right + CROP_MARGIN, width) - left,
        height: toPixels(box.bottom + CROP_MARGIN, height) - top,
      };
      return page.clone().extract(region).png().toBuffer();
    }),
  );
}
