/** A rectangle on a page, in points from the top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A run of text on one baseline. */
export interface TextSpan {
  text: string;
  left: number;
  right: number;
  baseline: number;
  fontSize: number;
  /** The height in points of a large operator or delimiter, which is centered on the maths axis. */
  height?: number;
  /** The index in the order in which the page draws its text. */
  order?: number;
  /** The x coordinate of the middle of each space that the page has in `text`. */
  spaceCenters?: number[];
  hasAnswerColor?: boolean;
  isBold?: boolean;
}

export type Matrix = [number, number, number, number, number, number];

/** The height of a fraction bar above the baseline, in ems. */
export const AXIS_HEIGHT = 0.27;

export const multiplyMatrices = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

export const getCenter = ({ left, right }: Pick<Box, "left" | "right">): number => (left + right) / 2;

export const getWidth = ({ left, right }: Pick<Box, "left" | "right">): number => right - left;
export const getHeight = ({ top, bottom }: Box): number => bottom - top;

export const getSpanBox = ({ left, right, baseline, fontSize }: TextSpan): Box => ({
  left,
  right,
  top: baseline - 0.8 * fontSize,
  bottom: baseline + 0.2 * fontSize,
});

export const unionBoxes = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const areBoxesNear = (a: Box, b: Box, margin = 0): boolean =>
  a.left <= b.right + margin && b.left <= a.right + margin && a.top <= b.bottom + margin && b.top <= a.bottom + margin;
