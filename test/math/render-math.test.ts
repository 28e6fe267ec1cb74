import { describe, expect, it } from "vitest";
import { evaluateArithmetic } from "../../src/math/algebra/calculate.ts";
import { findTexRequiringImage, renderMathAsUnicode } from "../../src/math/text/render-math.ts";

const tex = String.raw;

describe("maths display formatting", () => {
  it.each([
    [tex`Find $x^2 \cdot \sqrt{x+1}$ when $x \le 3$.`, "Find x² · √(x+1) when x ≤ 3."],
    [tex`6 \div \frac{2}{3} = 3\frac{1}{2} + \frac{a+b}{2}`, "6 ÷ (2/3) = 3 1/2 + (a+b)/2"],
    [tex`\(30^\circ\) and \[5\,\text{cm}^{2}\]`, "30° and 5 cm²"],
    [tex`700 \times 3 \\ & =2100`, "700 × 3\n=2100"],
    ["90-15 & =75", "90-15 =75"],
    [tex`frac{3}{7} \Rightarrow$ blue \& green`, "3/7 ⇒ blue & green"],
    ["first 2^3\n\n  then 10^-2", "first 2³\n\n  then 10⁻²"],
  ])("converts %s to equivalent Unicode", (text, expected) => {
    expect(renderMathAsUnicode(text)).toBe(expected);
  });

  it.each(["It costs $4 and sells for $6.", "$5-$3", "x = 4 & x = -1", "the set {1, 2}", "2*3*4"])(
    "leaves %s unchanged",
    (text) => {
      expect(renderMathAsUnicode(text)).toBe(text);
    },
  );

  it("selects for image rendering only TeX that is unreadable as Unicode", () => {
    expect(findTexRequiringImage(tex`$\frac{1}{2}$ and $\frac{1}{1+\frac{1}{x}}$`)).toEqual([
      tex`\frac{1}{1+\frac{1}{x}}`,
    ]);
  });
});

describe("the calculator", () => {
  it.each([
    ["1,200 × 15%", 180],
    ["2(3 + 4)²", 98],
    [tex`\sqrt{9} + 5!`, 123],
    ["12 ÷ 3/4", 16],
    ["log10(100)", 2],
    ["sin(pi/6)", 0.5],
    ["8*sin(30°)", 4],
  ])("evaluates %s", (expression, expected) => {
    expect(evaluateArithmetic(expression)).toBeCloseTo(expected);
  });

  it.each(["9^9^9^9", "100000!", "1/0", "x + 1", 'import("fs")', "zeros(9999, 9999)"])("rejects %s", (expression) => {
    expect(evaluateArithmetic(expression)).toBeUndefined();
  });
});
