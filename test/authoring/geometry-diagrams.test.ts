import { describe, expect, test } from "vitest";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { buildTemplate } from "../support/templates.ts";

const renderDiagram = (...diagram: object[]) => generateProblem(buildTemplate({ diagram }), 1).diagram ?? "";

const listPolylines = (svg: string) => [...svg.matchAll(/<polyline points="([^"]+)"/g)].map(([, points]) => points);

function findText(svg: string, text: string) {
  const [, x, y] = new RegExp(`<text x="([^"]+)" y="([^"]+)">${text}<`).exec(svg) ?? [];
  return { x: Number(x), y: Number(y) };
}

describe("a circle theorem diagram", () => {
  const CIRCLE = { shape: "circle-points", size: "[210, 330, 90]", labels: ["A", "B", "C"] };

  test.each(["[210, 90, 330]", "[330, 90, 210]"])("marks the angle between the chords %s inside the circle", (size) => {
    const svg = renderDiagram(CIRCLE, { shape: "chords", size, angles: ["x"] });
    expect(findText(svg, "C").y).toBeLessThan(-125);
    expect(findText(svg, "x").y).toBeGreaterThan(-125);
    expect(findText(svg, "x").x).toBeCloseTo(0);
  });

  test("draws a tangent perpendicular to the radius, with a label at each end", () => {
    const svg = renderDiagram(CIRCLE, { shape: "tangent", size: "270", labels: ["S", "T"] });
    expect(listPolylines(svg)).toContain("-150,125 150,125");
    expect(findText(svg, "S").x).toBeLessThan(-150);
    expect(findText(svg, "T").x).toBeGreaterThan(150);
  });
});

describe("segment marks", () => {
  test.each([1, 500])("have a constant pixel size on a segment of length %d", (length) => {
    const points = `[[0, 0], [${length}, 0]]`;
    const svg = renderDiagram(
      { shape: "line", points },
      { shape: "equal-marks", points, size: "2" },
      { shape: "parallel-marks", points },
    );
    expect(listPolylines(svg).slice(1)).toEqual(["161,7 161,-7", "169,7 169,-7", "161,7 169,0 161,-7"]);
  });
});

test.each([
  [{ shape: "equal-marks", points: "[[0, 0]]" }, "in pairs"],
  [{ shape: "parallel-marks", points: "[[0, 0], [1, 0]]", size: "1000000" }, "from 1 to 3"],
  [{ shape: "chords", size: "90" }, "at least two positions"],
  [{ shape: "tangent" }, "needs a position"],
])("%o is rejected", (shape, expected) => {
  expect(() => renderDiagram(shape)).toThrow(expected);
});

test.each([
  ["tan(45)", "1"],
  ["asin(0.5)", "30"],
  ["acos(0.5)", "60"],
  ["atan(1)", "45"],
])("%s is evaluated in degrees", (expression, expected) => {
  expect(generateProblem(buildTemplate({ question: `{${expression}}` }), 1).question).toBe(expected);
});
