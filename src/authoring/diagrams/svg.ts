import { escapeMarkup } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import {
  type Angle,
  createUnitVector,
  type Label,
  measureAngle,
  type Point,
  type Primitives,
  type Stroke,
  sampleArc,
  translatePoint,
} from "./geometry.ts";

// Chosen so that text is still 15 px high when a phone scales the image to 320 px wide.
const MIN_IMAGE_WIDTH = 480;
const MAX_SHAPE_WIDTH = 330;
const MAX_SHAPE_HEIGHT = 250;
const FONT_SIZE = 22;
const LABEL_GAP = 9;
const MARGIN = 16;
export const FOREGROUND_COLOR = "#1f2933";

function computeBoundingBox(points: Point[]) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: top - Math.min(...ys) };
}

/** Returns approximately half the width and height of `text`, in pixels. */
export const estimateTextHalfSize = (text: string, fontSize = FONT_SIZE): Point => [
  text.length * fontSize * 0.29,
  fontSize * 0.45,
];

/** Returns the center at which the label's bounding box is `LABEL_GAP` away from `anchor`. */
export function computeLabelCenter({ text, anchor, direction, fontSize }: Label): Point {
  const length = Math.hypot(...direction);
  if (length === 0) return anchor;
  const [halfWidth, halfHeight] = estimateTextHalfSize(text, fontSize);
  const extent = (Math.abs(direction[0]) * halfWidth + Math.abs(direction[1]) * halfHeight) / length;
  return translatePoint(anchor, direction, (LABEL_GAP + extent) / length);
}

function drawAngle(angle: Angle): Primitives {
  const { vertex, text } = angle;
  const { bisectorDegrees, sizeDegrees } = measureAngle(angle);
  if (text === "right") {
    const getMarkerPoint = (offsetDegrees: number, length: number) =>
      translatePoint(vertex, createUnitVector(bisectorDegrees + offsetDegrees), length);
    return {
      strokes: [{ points: [getMarkerPoint(-45, 14), getMarkerPoint(0, 14 * Math.SQRT2), getMarkerPoint(45, 14)] }],
      labels: [],
    };
  }
  // A narrower angle needs a larger radius to fit its label.
  const radius = Math.min(70, Math.max(24, (estimateTextHalfSize(text)[0] * 110) / sizeDegrees));
  return {
    strokes: [
      { points: sampleArc(vertex, radius, bisectorDegrees - sizeDegrees / 2, bisectorDegrees + sizeDegrees / 2) },
    ],
    labels: [
      {
        text,
        anchor: translatePoint(vertex, createUnitVector(bisectorDegrees), radius),
        direction: createUnitVector(bisectorDegrees),
      },
    ],
  };
}

const formatCoordinates = ([x, y]: Point): string => `${Math.round(x * 10) / 10},${Math.round(-y * 10) / 10}`;

function renderStrokeElement({ points, closed, dashed, shaded, style }: Stroke): string {
  // A closed shape has an opaque fill that hides earlier shapes, which is how a hole is drawn.
  const fill = shaded ? "#cfe3fa" : closed && !dashed ? "#fff" : "none";
  const attributes = Object.entries({
    fill,
    ...(dashed && { "stroke-dasharray": "7 6", "stroke-width": 1.5 }),
    ...style,
  });
  return `<${closed ? "polygon" : "polyline"} points="${points.map(formatCoordinates).join(" ")}" ${attributes.map(([name, value]) => `${name}="${value}"`).join(" ")}/>`;
}

function renderTextElement(text: string, [x, y]: Point, fontSize = FONT_SIZE): string {
  const sizeAttribute = fontSize === FONT_SIZE ? "" : ` font-size="${fontSize}"`;
  const escaped = escapeMarkup(text.replace(/[\p{Cc}\p{Cs}\p{Cn}]/gu, " "));
  return `<text x="${Math.round(x)}" y="${Math.round(fontSize * 0.35 - y)}"${sizeAttribute}>${escaped}</text>`;
}

/** Scales `shapes` to fit `MAX_SHAPE_WIDTH` × `MAX_SHAPE_HEIGHT`. Labels and angle markers keep a constant size. */
function scaleToFit(shapes: Primitives[]): Primitives {
  const strokes = shapes.flatMap((shape) => shape.strokes);
  const labels = shapes.flatMap((shape) => shape.labels).filter(({ text }) => text);
  const angles = shapes.flatMap((shape) => shape.angles ?? []).filter(({ text }) => text);
  const { width, height } = computeBoundingBox([
    ...strokes.flatMap(({ points }) => points),
    ...labels.map(({ anchor }) => anchor),
  ]);
  const scale = shapes.some((shape) => shape.isInPixels)
    ? 1
    : Math.min(MAX_SHAPE_WIDTH / width, MAX_SHAPE_HEIGHT / height);
  if (!(scale > 0 && Number.isFinite(scale))) throw new UserError("the diagram has no size that can be drawn");
  const scalePoint = ([x, y]: Point): Point => [x * scale, y * scale];
  const angleMarkers = angles.map(({ text, vertex, from, to }) =>
    drawAngle({ text, vertex: scalePoint(vertex), from: scalePoint(from), to: scalePoint(to) }),
  );
  return {
    strokes: [
      ...strokes.map((stroke) => ({ ...stroke, points: stroke.points.map(scalePoint) })),
      ...angleMarkers.flatMap((marker) => marker.strokes),
      ...shapes
        .flatMap((shape) => shape.markers ?? [])
        .map(({ anchor, points, ...stroke }) => ({
          ...stroke,
          points: points.map((offset) => translatePoint(scalePoint(anchor), offset)),
        })),
    ],
    labels: [
      ...labels.map((label) => ({ ...label, anchor: scalePoint(label.anchor) })),
      ...angleMarkers.flatMap((marker) => marker.labels),
    ],
  };
}

/** Renders `shapes` as an SVG document with a white background, so that it looks the same in dark and light themes. */
export function renderSvg(shapes: Primitives[]): string {
  const { strokes, labels } = scaleToFit(shapes);
  const positionedLabels = labels.map((label) => ({ ...label, center: computeLabelCenter(label) }));
  const labelCorners = positionedLabels.flatMap(({ text, center, fontSize }) =>
    [-1, 1].map((sign) => translatePoint(center, estimateTextHalfSize(text, fontSize), sign)),
  );
  const contentBox = computeBoundingBox([...strokes.flatMap(({ points }) => points), ...labelCorners]);
  const width = Math.max(MIN_IMAGE_WIDTH, Math.ceil(contentBox.width) + 2 * MARGIN);
  const height = Math.ceil(contentBox.height) + 2 * MARGIN;
  const translation = formatCoordinates([(width - contentBox.width) / 2 - contentBox.left, -contentBox.top - MARGIN]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="#fff"/><g transform="translate(${translation})">`,
    `<g stroke="${FOREGROUND_COLOR}" stroke-width="2.5" stroke-linejoin="round">${strokes.map(renderStrokeElement).join("")}</g>`,
    `<g font-family="DejaVu Sans, sans-serif" font-size="${FONT_SIZE}" text-anchor="middle" fill="${FOREGROUND_COLOR}">`,
    ...positionedLabels.map(({ text, center, fontSize }) => renderTextElement(text, center, fontSize)),
    "</g></g></svg>",
  ].join("");
}
