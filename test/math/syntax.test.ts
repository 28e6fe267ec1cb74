import { expect, test } from "vitest";
import { createNumber } from "../../src/math/syntax/builders.ts";
import { formatLatex } from "../../src/math/syntax/format-latex.ts";
import { formatText } from "../../src/math/syntax/format-text.ts";
import { parseMath } from "../../src/math/syntax/parse.ts";
import { parseTemplateExpression } from "../../src/math/syntax/parse-template.ts";
import { splitProse } from "../../src/math/syntax/prose.ts";
import { areNodesEqual, replaceNodeAtPath } from "../../src/math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../src/math/syntax/variables.ts";
import { parse, parseTable } from "./helpers.ts";

test.each(
  parseTable`
  1/2x @ (1/2)x @ 1/(2x)
  6,5 @ 6, 5 @ 6.5
  sin 2x @ sin(2x) @ sin(2)x
  f(x+1) @ f(x + 1) @ f × (x + 1)
  2^3x @ 2³x @ 2³ˣ
  (1,500) @ (1, 500) @ (1,500)
  6÷2(1+2) @ (6 ÷ 2)(1 + 2) @ 6 ÷ (2(1 + 2))
  √2x @ √2 x @ √(2x)
  3 x 4 @ 3 × 4
  2x(x+1) @ 2x(x + 1)
  3⅖ @ 3 2/5
  3\frac25 @ 3 2/5
  －９ @ −9
  3,40,000 @ 340,000
  340 000 @ 340,000
  2.50 @ 2.50
  0.1\overline{6} @ 0.16̇
  35 percent @ 35%
  4 to 7 @ 4 : 7
  17 ÷ 5 = 3 r 2 @ 17 ÷ 5 = 3 r 2
  $$\left(x-1\right)^{2}\leq\sqrt[3]{y}$$ @ (x − 1)² ≤ ∛y
  \( 1 \) and \( 7 \) @ 1 and 7
  2|x-1|+|y| @ 2|x − 1| + |y|
  sin^-1 x + tan^2 theta @ arcsin(x) + tan²(θ)
  xsinx + 2pir @ x sin(x) + 2πr
  v=u+at @ v = u + at
  log2(8) @ log₂(8)
  ⁵C₂ @ nCr(5, 2)
  a_{n+1}=2a_n @ aₙ₊₁ = 2aₙ
  f^{-1}(x) = g''(x) @ f⁻¹(x) = g′′(x)
  (-inf,-1] U [3,inf) @ (−∞, −1] ∪ [3, ∞)
  {x | x > 2} @ {x : x > 2}
  \begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix} @ [[1, −2], [3, 4]]
  \begin{aligned} & 2 + 3 \\ = & 5 \end{aligned} @ 2 + 3 = 5
  5 \times \square = \bigstar @ 5 × □ = ★
  \frac{d^2y}{dx^2} @ d²y/dx²
  \int_0^1 x^2 \,dx @ ∫_(0)^(1) x² dx
  \lim_{x\to 0^+} \frac{\sin x}{x} @ lim(x → 0⁺) sin(x)/x
  4 \mathrm{~cm}^{2} @ 4 cm²
  cost = $4 + $6 @ cost = $4 + $6
`.map(([source, ...readings]) => [source, readings]),
)("%s is read as %j", (source, expected) => {
  const { readings } = parseMath(source);
  expect(readings.map(formatText)).toEqual(expected);
  for (const format of [formatText, formatLatex])
    expect(areNodesEqual(parse(format(readings[0])), readings[0]), format(readings[0])).toBe(true);
});

test.each([
  ["5 +", 3],
  ["2 3", 2],
  ["(x + 1", 6],
  ["x + 1)", 5],
  ["3 🤔", 2],
  ["\\unknown{2}", 0],
  ["1.2.3", 3],
  ["", 0],
])("%j is an error at offset %i", (source, position) => {
  expect(parseMath(source)).toMatchObject({ ok: false, error: { position } });
});

test("the tree keeps the written form and its spans", () => {
  expect(parse("1,200.50 ÷ (2x)")).toMatchObject({
    notation: "obelus",
    left: { literal: { whole: "1200", fraction: "50", isGrouped: true }, span: { start: 0, end: 8 } },
    right: { kind: "group", operand: { notation: "implicit", span: { start: 12, end: 14 } } },
  });
  expect(parse("45 litres of water")).toMatchObject({
    kind: "quantity",
    unit: "litres of water",
    unitSpan: { start: 3, end: 18 },
  });
  expect(parse("area")).toMatchObject({ kind: "text" });
  expect(parse("\\begin{cases} x = 1 \\\\ y = 2 \\end{cases}")).toMatchObject({ kind: "system", items: { length: 2 } });
});

test("options settle what letters and commas mean", () => {
  expect(parse("6,5", { decimalComma: true }).kind).toBe("number");
  expect(parse("p(x + 1)", { functions: ["p"] }).kind).toBe("userCall");
  expect(listFreeVariables(parse("2e + f(x + 1) + speed", { variables: ["e", "f", "speed"] }))).toEqual([
    "e",
    "f",
    "x",
    "speed",
  ]);
  expect(parse("3.2 m/s^2", { isUnit: (letters) => letters === "m" || letters === "s" })).toMatchObject({
    unit: "m/s^2",
  });
  expect(formatText(parse("3 + 4 =", { allowMissingSide: true }))).toBe("3 + 4 = ?");
});

test("printing adds the brackets that a substitution needs", () => {
  const node = substituteVariables(parse("3x^2 - x + 2y"), { x: createNumber(-2), y: createNumber(5) });
  expect(formatText(node)).toBe("3(−2)² − (−2) + 2 × 5");
  expect(formatLatex(replaceNodeAtPath(parse("2x/3"), [0, 1], parse("a + π")))).toBe(
    "\\frac{2\\left(a + \\pi \\right)}{3}",
  );
});

test("a template expression has whole identifiers, strings and conditionals", () => {
  const [node] = parseTemplateExpression('item.price >= 2 and not done ? "a" : sizes[1]').readings;
  expect(node).toMatchObject({ name: "?:", args: [{ operator: "and" }, { text: "a" }, { name: "[]" }] });
  expect(parseTemplateExpression("2 width").error.message).toContain("write * to multiply");
});

test.each([
  ["I think x = 3 so the answer is 2x+1.", ["x = 3", "2x+1"]],
  ["It costs $4 and sells for $6. Find $x$ if \\(x>2\\)", ["$4", "$6", "$x$", "\\(x>2\\)"]],
  ["Solve: 3x + 5 = 20 for x, then find 20% of 50", ["3x + 5 = 20", "x", "20% of 50"]],
  ["A bag has a mass of 3.5 kg (to 1 dp). What's 2/3 + 1/4?", ["3.5", "1", "2/3 + 1/4"]],
])("splitProse finds the maths in %j", (source, expected) => {
  expect(
    splitProse(source)
      .filter(({ kind }) => kind === "math")
      .map(({ text }) => text),
  ).toEqual(expected);
});
