import { expect, test } from "vitest";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { buildTemplate } from "../support/templates.ts";

const renderChart = (shape: object) => generateProblem(buildTemplate({ diagram: [shape] }), 1).diagram ?? "";

function findLabel(svg: string, text: string) {
  const [, x, y] = new RegExp(`<text x="([^"]+)" y="([^"]+)"[^>]*>${text}<`).exec(svg) ?? [];
  return { x: Number(x), y: Number(y) };
}

/** Returns the bounding box of each polygon that has `fill`. The y-axis points down. */
const listBoxes = (svg: string, fill = "#cfe3fa") =>
  [...svg.matchAll(new RegExp(`<polygon points="([^"]+)" fill="${fill}"`, "g"))].map(([, points = ""]) => {
    const [xs = [], ys = []] = [0, 1].map((axis) => points.split(" ").map((pair) => Number(pair.split(",")[axis])));
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  });

test("a bar chart has bars in proportion to their values, above their categories", () => {
  const svg = renderChart({ shape: "bar-chart", size: "[10, 40]", labels: ["Bus", "Car"] });
  const bars = listBoxes(svg);
  expect(bars.map(({ top, bottom }) => bottom - top)).toEqual([95, 380]);
  expect(bars.map(({ left, right }) => Math.round((left + right) / 2))).toEqual(
    ["Bus", "Car"].map((text) => findLabel(svg, text).x),
  );
});

test("a histogram has bars that span their classes", () => {
  const svg = renderChart({ shape: "histogram", points: "[[20, 2], [30, 1], [60, 0]]" });
  const [low, middle, high] = ["20", "30", "60"].map((text) => findLabel(svg, text).x);
  expect(listBoxes(svg).flatMap(({ left, right }) => [left, right])).toEqual([low, middle, middle, high]);
});

test("a pie chart draws a first amount of one quarter as the top right quadrant", () => {
  const [sector] = listBoxes(renderChart({ shape: "pie-chart", size: "[5, 15]" }), "#1560bd");
  expect(sector).toEqual({ left: 0, right: 110, top: -110, bottom: 0 });
});

test("a box plot has a box from the lower quartile to the upper quartile", () => {
  const svg = renderChart({ shape: "box-plot", size: "[5, 20, 25, 60, 75]" });
  expect(listBoxes(svg)).toMatchObject([{ left: findLabel(svg, "20").x, right: findLabel(svg, "60").x }]);
});

test("a dot plot stacks one dot for each occurrence above its value", () => {
  const svg = renderChart({ shape: "dot-plot", points: "[[1, 2], [3, 1]]" });
  expect(listBoxes(svg, "#1560bd").map(({ left, right }) => (left + right) / 2)).toEqual(
    ["1", "1", "3"].map((text) => findLabel(svg, text).x),
  );
});

test("a table aligns each cell with its row and column", () => {
  const svg = renderChart({ shape: "table", labels: ["|Walk|Bus", "Juniors|12|7"] });
  expect(findLabel(svg, "7")).toEqual({ x: findLabel(svg, "Bus").x, y: findLabel(svg, "Juniors").y });
});

test("a tree puts each first outcome between its second outcomes", () => {
  const svg = renderChart({ shape: "tree", corners: ["A", "B", "C", "D", "E", "F"] });
  expect([..."ABCDEF"].toSorted((a, b) => findLabel(svg, a).y - findLabel(svg, b).y).join("")).toBe("CADEBF");
});

test("a Venn diagram puts the intersection between the two sets", () => {
  const svg = renderChart({ shape: "venn", corners: ["A", "B"], labels: ["1", "2", "3", "4"] });
  expect(["1", "2", "3"].map((text) => findLabel(svg, text).x)).toEqual([
    findLabel(svg, "A").x,
    0,
    findLabel(svg, "B").x,
  ]);
});

test.each([
  { shape: "bar-chart", size: "[3, -1]" },
  { shape: "pie-chart", size: "[0, 0]" },
  { shape: "histogram", points: "[[10, 2], [5, 0]]" },
  { shape: "box-plot", size: "[1, 5, 3, 7, 9]" },
  { shape: "dot-plot", points: "[[1, 1000000]]" },
  { shape: "table", labels: ["a|b", "c"] },
  { shape: "tree", corners: ["A"] },
  { shape: "venn", corners: ["A"] },
])("an invalid $shape is rejected with its requirements", (shape) => {
  expect(() => renderChart(shape)).toThrow(`a \`${shape.shape}\` needs`);
});
