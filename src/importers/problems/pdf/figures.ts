// Finds the figures of a page: images, and clusters of vector graphics with their labels.
import { hasTaskWord } from "../outline/classify-line.ts";
import { startsWithMarker } from "../outline/markers.ts";
import type { Box, TextSpan } from "./geometry.ts";
import { areBoxesNear, getCenter, getHeight, getSpanBox, getWidth, unionBoxes } from "./geometry.ts";
import type { Graphic, PageContent } from "./page-content.ts";
import { groupRows, joinSpans, splitAtGaps } from "./rows.ts";

const CLUSTER_MARGIN = 6;
const LABEL_MARGIN = 12;
const MIN_FIGURE_SIDE = 24;
const MAX_BOX_SIDE = 45;
const MIN_FRAME_WIDTH = 200;
const MEASUREMENT = /^\(?(?:\d+(?:[.,]\d+)? ?[a-z]{0,2}|[a-z])(?: ?[-+−] ?\d+[a-z]?\)?)?(?: [a-z]{1,2})?$/;
const MIN_GRID_RULE_COUNT = 16;

interface Cluster extends Box {
  graphics: Graphic[];
}

function clusterGraphics(graphics: Graphic[], margin = CLUSTER_MARGIN): Cluster[] {
  let clusters: Cluster[] = [];
  for (const graphic of graphics) {
    const { near = [], far = [] } = Object.groupBy(clusters, (cluster) =>
      areBoxesNear(cluster, graphic, margin) ? "near" : "far",
    );
    clusters = [
      ...far,
      { ...near.reduce(unionBoxes, graphic), graphics: [...near.flatMap((cluster) => cluster.graphics), graphic] },
    ];
  }
  return clusters;
}

function isFigure(cluster: Cluster, spans: TextSpan[]): boolean {
  const innerSpans = spans.filter((span) => areBoxesNear(getSpanBox(span), cluster, -2));
  // A frame, a table or a background holds sentences or list markers.
  const wordCount = innerSpans.flatMap(({ text }) => text.match(/\p{L}{3,}/gu) ?? []).length;
  if (wordCount > 15 || innerSpans.some(({ text }) => /^\d{1,2}[.)](?: |$)/.test(text))) return false;
  const [width, height] = [getWidth(cluster), getHeight(cluster)];
  if (cluster.graphics.some(({ kind }) => kind === "image")) return width >= 8 && height >= 8;
  const ticks = cluster.graphics.filter(
    (graphic) => getWidth(graphic) < 2 && getHeight(graphic) > 2 && getHeight(graphic) < 15,
  );
  const isNumberLine = width > 100 && height < MIN_FIGURE_SIDE && ticks.length > 4 && innerSpans.length < 3;
  const lineCount = cluster.graphics.reduce((sum, { subpathCount = 1 }) => sum + subpathCount, 0);
  const isShaded = cluster.graphics.some(
    (graphic) => graphic.isFilled && Math.min(getWidth(graphic), getHeight(graphic)) > 4,
  );
  // A bar model or a bar chart has only rectangles.
  if (innerSpans.length === 0 && isShaded && lineCount > 2 && width > MIN_FIGURE_SIDE && height > 8) return true;
  if (Math.min(width, height) < MIN_FIGURE_SIDE) return isNumberLine;
  const isFrame = width > MIN_FRAME_WIDTH && cluster.graphics.every((graphic) => getWidth(graphic) > 0.9 * width);
  if (
    isFrame &&
    innerSpans.some((span) => span.left > cluster.left && span.right < cluster.right && span.text.length > 8)
  )
    return false;
  if (cluster.graphics.some(({ kind }) => kind === "shape")) return wordCount < 6 || cluster.graphics.length > 4;
  if (innerSpans.length === 0 && lineCount >= MIN_GRID_RULE_COUNT) return true;
  // A rectangle is a figure if it has measurements beside it, and otherwise an answer box or a table.
  const measurements = groupRows(spans.filter((span) => areBoxesNear(getSpanBox(span), cluster, 5 * LABEL_MARGIN)))
    .flatMap((row) => splitAtGaps(row.spans))
    .filter(
      (run) =>
        MEASUREMENT.test(joinSpans(run)) && run.some((span) => areBoxesNear(getSpanBox(span), cluster, LABEL_MARGIN)),
    );
  return measurements.length > innerSpans.length;
}

/** Returns a span for each small empty box that stands in a row of text, where a number or a tick goes. */
export function findAnswerBoxes({ graphics, spans }: PageContent): TextSpan[] {
  const smallRules = graphics.filter(
    (graphic) => graphic.kind === "rule" && Math.max(getWidth(graphic), getHeight(graphic)) < MAX_BOX_SIDE,
  );
  return clusterGraphics(smallRules, 1).flatMap((box) => {
    const isBox =
      Math.min(getWidth(box), getHeight(box)) > 6 &&
      getHeight(box) < MAX_BOX_SIDE &&
      getWidth(box) < MAX_BOX_SIDE &&
      [1, 4].includes(box.graphics.length);
    if (!isBox || spans.some((span) => areBoxesNear(getSpanBox(span), box, -2))) return [];
    const neighbor = spans.find(
      (span) =>
        span.baseline > box.top && span.baseline < box.bottom + 2 && areBoxesNear(getSpanBox(span), box, span.fontSize),
    );
    return neighbor ? { ...neighbor, text: "□", left: box.left, right: box.right } : [];
  });
}

/** True if `run` is a chart's title or axis title: a phrase centered on `cluster`, next to its labelled bounds `box`. */
function isTitle(run: TextSpan[], cluster: Box, box: Box): boolean {
  const runBox = run.map(getSpanBox).reduce(unionBoxes);
  if (Math.abs(getCenter(runBox) - getCenter(cluster)) > 4 || !areBoxesNear(runBox, box, LABEL_MARGIN)) return false;
  const text = joinSpans(run);
  return text.length < 40 && !/[.?:=]/.test(text) && !hasTaskWord(text) && !startsWithMarker(text);
}

/** Returns the bounds of each figure, and the `spans` that are not labels of one. */
export function extractFigures(page: PageContent): { figures: Box[]; spans: TextSpan[] } {
  const graphics = page.graphics.filter(
    (graphic) =>
      getWidth(graphic) < 0.9 * page.width || (graphic.kind === "image" && getHeight(graphic) < 0.9 * page.height),
  );
  const clusters = clusterGraphics(graphics);
  const candidates = clusters.flatMap((cluster) => {
    if (isFigure(cluster, page.spans)) return [cluster];
    // A figure may touch the borders of a table that lays out the page.
    const inner = cluster.graphics.filter(({ kind }) => kind !== "rule");
    return inner.length < cluster.graphics.length
      ? clusterGraphics(inner).filter((part) => isFigure(part, page.spans))
      : [];
  });
  const rows = groupRows(page.spans);
  const labels = new Set<TextSpan>();
  const figures = candidates.map((cluster) => {
    const isNear = (span: TextSpan) => areBoxesNear(getSpanBox(span), cluster, LABEL_MARGIN);
    const isInline = getHeight(cluster) < MIN_FIGURE_SIDE && cluster.graphics.some(({ kind }) => kind === "image");
    const ownLabels = isInline
      ? []
      : rows
          .flatMap((row) => splitAtGaps(row.spans))
          .filter((run) => {
            const text = joinSpans(run);
            return (
              run.some(isNear) &&
              !/^(?:\d{1,2}[.)]|\(?[a-h]\)|[a-hA-H]\.)(?: |$)/.test(text) &&
              (run.every((span) => areBoxesNear(getSpanBox(span), cluster))
                ? text.length < 40 || !/\p{L}{3}/u.test(text)
                : text.length < 16 && !/[.?:]$/.test(text))
            );
          })
          .flat();
    const box = ownLabels.map(getSpanBox).reduce(unionBoxes, cluster);
    const titles = isInline
      ? []
      : rows
          .flatMap((row) => splitAtGaps(row.spans))
          .filter((run) => isTitle(run, cluster, box))
          .flat();
    for (const label of [...ownLabels, ...titles]) labels.add(label);
    return titles.map(getSpanBox).reduce(unionBoxes, box);
  });
  return { figures, spans: page.spans.filter((span) => !labels.has(span)) };
}
