import { describe, expect, test } from "vitest";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { buildTemplate } from "../support/templates.ts";

const AXES = { shape: "axes", size: "[-5, 5, -5, 5]" };

const renderDiagram = (...diagram: object[]) => generateProblem(buildTemplate({ diagram }), 1).diagram ?? "";

const listTexts = (svg: string) =>
  [...svg.matchAll(/<text x="(.+?)" y="(.+?)".*?>(.*?)</g)].map(([, x, y, text]) => ({
    x: Number(x),
    y: Number(y),
    text,
  }));

/** Returns the pixel coordinates of each `element` that is drawn in the first series colour. */
const listPlots = (svg: string, element: string) =>
  [...svg.matchAll(new RegExp(`<${element} points="([^"]+)"[^>]*stroke="#1560bd"`, "g"))].map(([, points = ""]) =>
    points.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]),
  );

describe("a number line", () => {
  test("draws an inequality from an open dot above its value to the end of the line", () => {
    const svg = renderDiagram({
      shape: "number-line",
      size: "[-4, 4]",
      points: "[[-2, 0], [4, 0]]",
      corners: ["open", "arrow"],
      shaded: true,
    });
    const tickPositions = ["−2", "4"].map((value) => listTexts(svg).find(({ text }) => text === value)?.x);
    expect(listPlots(svg, "polyline")[0]?.map(([x]) => x)).toEqual(tickPositions);
    expect(svg).toContain('fill="#fff" stroke="#1560bd"');
  });

  test.each([
    ["[2, 3, 0.1, 1]", "2 3"],
    ["[-20, 20]", "−20 −15 −10 −5 0 5 10 15 20"],
  ])("of size %s has the labels %s", (size, expected) => {
    expect(listTexts(renderDiagram({ shape: "number-line", size })).map(({ text }) => text)).toEqual(
      expected.split(" "),
    );
  });
});

describe("a graph", () => {
  test("clips a line to the grid", () => {
    const [line] = listPlots(renderDiagram(AXES, { shape: "curve", formula: "2 * x" }), "polyline");
    expect([line?.[0], line?.at(-1)]).toEqual([
      [95, 0],
      [285, -380],
    ]);
  });

  test.each(["1 / x", "1 / (x - 0.06)"])("breaks %s at its asymptote", (formula) => {
    expect(listPlots(renderDiagram(AXES, { shape: "curve", formula }), "polyline")).toHaveLength(2);
  });

  test.each(["x", "-x", "x^2 - 4", "0"])("keeps the label of y = %s off the curve", (formula) => {
    const svg = renderDiagram(AXES, { shape: "curve", formula, labels: ["graph"] });
    const { x = Number.NaN, y = Number.NaN } = listTexts(svg).find(({ text }) => text === "graph") ?? {};
    const points = listPlots(svg, "polyline").flat();
    expect(points.length).toBeGreaterThan(20);
    expect(points.every((point) => Math.abs(point[0] - x) > 29 || Math.abs(point[1] - y + 7) > 10)).toBe(true);
  });
});

test.each([
  [[{ shape: "curve", formula: "x" }], "`axes` must be the first shape"],
  [[AXES, { shape: "curve" }], "needs a `formula`"],
  [[AXES, { shape: "point", points: "[[9, 0]]" }], "the point (9, 0) is outside the axes"],
  [[{ shape: "axes", size: "[5, -5, 0, 1]" }], "each pair increasing"],
  [[{ shape: "number-line", size: "[0, 1000]" }], "must have 2 to 50 ticks"],
  [[{ shape: "number-line", size: "[0, 5]", points: "[[6, 0]]" }], "outside the number line"],
])("the diagram %j is rejected", (diagram, expectedError) => {
  expect(() => renderDiagram(...diagram)).toThrow(expectedError);
});
