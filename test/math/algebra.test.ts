import { describe, expect, test } from "vitest";
import { compareExpressions } from "../../src/math/algebra/compare-expressions.ts";
import { compareRelations } from "../../src/math/algebra/compare-relations.ts";
import { differentiate } from "../../src/math/algebra/differentiate.ts";
import { evaluateComplex } from "../../src/math/algebra/evaluate-complex.ts";
import { evaluateExact } from "../../src/math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../src/math/algebra/evaluate-real.ts";
import { factorizePolynomial, findRationalRoots } from "../../src/math/algebra/factorization.ts";
import { dividePolynomials } from "../../src/math/algebra/polynomial-division.ts";
import { convertFactorizationToNode, convertPolynomialToNode } from "../../src/math/algebra/polynomial-nodes.ts";
import { convertToPolynomial, simplifyExpression } from "../../src/math/algebra/simplify.ts";
import {
  computeSolutionSet,
  convertSolutionSetToNode,
  listSolutionPoints,
} from "../../src/math/algebra/solution-set.ts";
import {
  expandDecimal,
  formatDecimal,
  roundToDecimalPlaces,
  roundToSignificantFigures,
} from "../../src/math/numbers/decimals.ts";
import { extractPerfectPower, findExactRoot, isPrimeInteger, listDivisors } from "../../src/math/numbers/integers.ts";
import { Rational } from "../../src/math/numbers/rational.ts";
import { formatText } from "../../src/math/syntax/format-text.ts";
import { parse, parseTable } from "./helpers.ts";

test.each(parseTable`
  1/2 + 1/3 @ 5/6
  0.1 + 0.2 @ 3/10
  -2^2 @ -4
  (-8)^(2/3) @ 4
  2 1/4 ÷ 1/2 @ 9/2
  15% of 80 @ 12
  0.1\dot{6} @ 1/6
  log_8 4 @ 2/3
  cos 240° @ -1/2
  sin(pi/6) @ 1/2
  52C5 + 4! @ 2598984
  \sum_{r=1}^{10} r^2 @ 385
  sqrt(2) @ undefined
  tan 90° @ undefined
  1/0 @ undefined
  0^0 @ undefined
`)("evaluateExact gives %s the value %s", (source, expected) => {
  expect(String(evaluateExact(parse(source)))).toBe(expected);
});

test("numeric evaluation follows the domain and the angle mode", () => {
  for (const source of ["sqrt(-1)", "ln 0", "tan(pi/2)", "1/(0.1 + 0.2 - 0.3)", "arcsin 2", "x", "5 km"])
    expect(evaluateReal(parse(source)), source).toBeNaN();
  expect(evaluateReal(parse("x^(1/3)"), { variables: { x: -27 } })).toBeCloseTo(-3);
  for (const source of ["sin 30", "sin 30°", "sin(π/6)", "arctan(1)/90"])
    expect(evaluateReal(parse(source), { angleMode: "degrees" }), source).toBeCloseTo(0.5);
  expect(evaluateComplex(parse("(1 + 2i)/(1 - i) + sqrt(-4)"))).toEqual({
    real: expect.closeTo(-0.5),
    imaginary: expect.closeTo(3.5),
  });
});

test("rounding and integer functions are exact", () => {
  expect(formatDecimal(Rational.fromNumber(1.005), 2)).toBe("1.01");
  expect(formatDecimal(Rational.fromNumber(-2.5), 0)).toBe("-3");
  expect(roundToSignificantFigures(Rational.fromNumber(0.09996), 3).toString()).toBe("1/10");
  expect(roundToDecimalPlaces(Rational.of(1999), -2, "truncate").toString()).toBe("1900");
  expect(expandDecimal(Rational.of(7, 12))).toEqual({ whole: "0", fraction: "58", recurring: "3" });
  expect(listDivisors(28n)).toEqual([1n, 2n, 4n, 7n, 14n, 28n]);
  expect(extractPerfectPower(72n)).toEqual({ outside: 6n, inside: 2n });
  expect([9999999967n, 91n, 2n ** 89n - 1n].map(isPrimeInteger)).toEqual([true, false, undefined]);
  expect(findExactRoot(-(7n ** 45n), 5)).toBe(-(7n ** 9n));
});

test.each(parseTable`
  (b + a)^3 @ a³ + 3a²b + 3ab² + b³
  (x^2 - 9)/(2x + 6) @ x/2 − 3/2
  1/(x - 1) - 1/(x + 1) @ 2/(x² − 1)
  (6a^2b - 6b^3)/(4a^2 + 4ab) @ (3ab − 3b²)/(2a)
  sqrt(72) + sqrt(2)sqrt(3) @ 6√2 + √6
  2/(sqrt(5) - 1) @ (1 + √5)/2
  (3 + i)(2 - 5i) @ 11 − 13i
  sqrt(-9/4) @ 3i/2
  \sqrt[3]{-16/27} @ −2∛2/3
  r^2 × π/3 × 2 @ 2πr²/3
`)("simplifyExpression writes %s as %s", (source, expected) => {
  expect(formatText(simplifyExpression(parse(source)))).toBe(expected);
});

test.each(parseTable`
  6x^2 + x - 2 @ (3x + 2)(2x − 1)
  -2x^3 + 8x @ −2x(x + 2)(x − 2)
  x^3 - 3x^2 + 3x - 1 @ (x − 1)³
  x^4 + 4 @ (x² + 2x + 2)(x² − 2x + 2)
  x^6 - 1 @ (x + 1)(x − 1)(x² + x + 1)(x² − x + 1)
  2x^3 - 3x^2 - 11x + 6 @ (2x − 1)(x + 2)(x − 3)
  ac + ad + bc + bd @ (a + b)(c + d)
  x^2 - y^2 + 2y - 1 @ (x + y − 1)(x − y + 1)
  8x^6 - 27y^3 @ (2x² − 3y)(4x⁴ + 6x²y + 9y²)
  x^2 + x + 1 @ x² + x + 1
`)("factorizePolynomial writes %s as %s", (source, expected) => {
  expect(formatText(convertFactorizationToNode(factorizePolynomial(convertToPolynomial(parse(source)))))).toBe(
    expected,
  );
});

test("polynomials divide, and have rational roots", () => {
  const cubic = convertToPolynomial(parse("2x^3 - x^2 - 4x + 2"));
  const { quotient, remainder } = dividePolynomials(cubic, convertToPolynomial(parse("x - 2")));
  expect([quotient, remainder].map((part) => formatText(convertPolynomialToNode(part)))).toEqual(["2x² + 3x + 2", "6"]);
  expect(findRationalRoots(cubic).map(String)).toEqual(["1/2"]);
  expect(convertToPolynomial(parse("sqrt(x) + 1"))).toBeUndefined();
});

describe("compareExpressions", () => {
  test.each(parseTable`
    3(x + 2) @ 6 + 3x @ equivalent
    sqrt(18) @ 3√2 @ equivalent
    sec^2 x @ 1 + tan^2 x @ equivalent
    sin(2θ) @ 2 sin θ cos θ @ equivalent
    cos(pi/4) @ sqrt(2)/2 @ equivalent
    sqrt(4x - 20) @ 2sqrt(x - 5) @ equivalent
    ln((x - 100)^2) @ 2ln(x - 100) @ equivalent
    sqrt((x - 50)(51 - x)) @ sqrt(x - 50)sqrt(51 - x) @ equivalent
    (-4)^n @ -4(-4)^(n - 1) @ equivalent
    (n + 1)!/n! @ n + 1 @ equivalent
    e^(2x) @ (e^x)^2 @ equivalent
    ln 8 @ 3 ln 2 @ equivalent
    e^(iπ) @ -1 @ equivalent
    (-1 ± √5)/2 @ -1/2 ∓ √5/2 @ equivalent
    (2, 1/2) @ \begin{pmatrix} 2 \\ 0.5 \end{pmatrix} @ equivalent
    f(x + x) @ f(2x) @ equivalent
    +∞ @ ∞ @ equivalent
    (-4)^n @ -4^n @ different
    x + 3 @ abs(x + 3) @ different
    abs(x^2 - 101x + 2550) @ x^2 - 101x + 2550 @ different
    abs(x + 123456) @ x + 123456 @ different
    abs(x - y) @ x - y @ different
    sqrt(x - 5) @ sqrt(5 - x) @ different
    7sin(x) @ 7cos(x) @ different
    R @ r @ different
    10^30 + 1 @ 10^30 @ different
    sin(x) + 10^-30 @ sin(x) @ different
    sqrt(2) @ 1.4142135623730951 @ different
    1e-20 sin(x) @ 2e-20 sin(x) @ different
    ±7 @ 7 @ different
    (1, 2) @ (2, 1) @ different
    -∞ @ ∞ @ different
    sin(1) @ 0.8414709848078965 @ unknown
    sin(x + 10^-20) @ sin(x) @ unknown
    sin^2 x + cos^2 x + e^-60 @ 1 @ unknown
    f(x) @ g(x) @ unknown
    1/0 @ 2/0 @ unknown
    5 km @ 5 @ unknown
  `)("%s and %s are %s", (first, second, expected) => {
    expect(compareExpressions(parse(first), parse(second))).toBe(expected);
    expect(compareExpressions(parse(second), parse(first))).toBe(expected);
  });

  test("options restrict or require the domain", () => {
    expect(compareExpressions(parse("sqrt(x^2)"), parse("x"), { assumePositive: true })).toBe("equivalent");
    expect(compareExpressions(parse("ln|x|"), parse("ln x"), { requireSameDomain: true })).toBe("different");
  });
});

test.each(parseTable`
  3x + 5 = 20 @ x = 5
  x^2 = x + 1 @ x = (1 − √5)/2 or x = (1 + √5)/2
  (x - 2)^2 = 0 @ x = 2
  x^2 + 1 = 0 @ ∅
  2(x + 1) = 2x + 2 @ x ∈ ℝ
  (x^2 - 4)/(x - 2) = 4 @ ∅
  sqrt(x + 2) = x @ x = 2
  sqrt(x + 5) + sqrt(x) = 5 @ x = 4
  |2x - 1| = x + 4 @ x = −1 or x = 5
  x^3 = 2 @ x = ∛2
  x^(2/3) = 4 @ x = −8 or x = 8
  πx = 6 @ x = 6/π
  3^(x + 1) = 81 @ x = 3
  e^(2x) = 7 @ x = ln(7)/2
  log_2(x - 1) = 3 @ x = 9
  log(x) + log(x + 3) = 1 @ x = 2
  4^x = 2^(x + 3) @ x = 3
  -2x > 6 @ x < −3
  1 < 2x - 3 ≤ 7 @ 2 < x ≤ 5
  (x - 1)/(x + 2) ≥ 0 @ x < −2 or x ≥ 1
  sqrt(x) < 2 @ 0 ≤ x < 4
  x ≠ 1, 2 @ x < 1 or 1 < x < 2 or x > 2
  x > 1, x < 5 @ 1 < x < 5
  x < 1, x > 5 @ x < 1 or x > 5
  x = 3, -1 @ x = −1 or x = 3
  x = 1 ± 2 @ x = −1 or x = 3
  (-∞, 1] ∪ (1, 2) @ x < 2
  \{t : t^2 ≤ 4\} @ −2 ≤ x ≤ 2
`)("the solution set of %s is %s", (source, expected) => {
  expect(formatText(convertSolutionSetToNode(computeSolutionSet(parse(source)), "x"))).toBe(expected);
});

test("computeSolutionSet abstains on periodic equations, several variables and words", () => {
  for (const source of ["sin x = 0", "x + y = 1", "x = 5 km", "x + 1", "x ≈ 2"])
    expect(computeSolutionSet(parse(source)), source).toBeUndefined();
  expect(listSolutionPoints(computeSolutionSet(parse("x^3 - x = 1")))).toEqual([
    { value: expect.closeTo(1.324717957, 8) },
  ]);
});

test.each(parseTable`
  2 <= x @ [2, ∞) @ equivalent
  x > 2 @ x ≥ 2 @ different
  5x = 8 @ x = 8 @ different
  x^2 = 3x @ x = 3 @ different
  2^x = 3^(x - 1) @ x ln 2 = (x - 1) ln 3 @ equivalent
  2^x = 3^(x - 1) @ 2^x = 3^(x + 1) @ different
  2 sin x = 1 @ sin x = 1/2 @ equivalent
  y = 3 - x @ 2x + 2y = 6 @ equivalent
  h = V/(lw) @ V = lwh @ equivalent
  A = πr^2 @ r = ±sqrt(A/π) @ equivalent
  y = e^x @ x = ln y @ equivalent
  y < 2x + 1 @ 2x - y > -1 @ equivalent
  y < 2x + 1 @ 2x - y < -1 @ different
  y = 2x + 1 @ y = 2x - 1 @ different
  y = x^2 @ x = sqrt(y) @ different
  xy = x @ y = 1 @ different
  x + y = 3, x - y = 1 @ x = y + 1 and y = 3 - x @ equivalent
  0.07 < 0.3 @ 0.3 > 0.07 @ equivalent
  0.07 < 0.3 @ 0.07 > 0.3 @ different
  f(x) = 2x + 2 @ f(x) = 2x + 1 @ different
  x = +-3 @ x^2 = 9 @ equivalent
  ab = ba @ a + b = b + a @ unknown
  1 = 1 @ 2^5 = 32 @ unknown
`)("compareRelations finds %s and %s %s", (first, second, expected) => {
  expect(compareRelations(parse(first), parse(second))).toBe(expected);
  expect(compareRelations(parse(second), parse(first))).toBe(expected);
});

test.each([
  "x^x",
  "(2x + 1)^5/sqrt(x)",
  "∛x ln(3x)",
  "log_2(x) |x - 2|",
  "2^x e^(-x^2)",
  ..."sin cos tan sec csc cot sinh cosh tanh sech csch coth arcsin arccos arctan arccot arcsinh arctanh exp"
    .split(" ")
    .map((name) => `${name}(x^2)`),
  "arcsec(3x)",
  "arccsc(3x)",
  "arccosh(3x)",
])("the derivative of %s matches a central difference", (source) => {
  const evaluateAt = (node, x) => evaluateReal(node, { variables: { x } });
  const node = parse(source);
  expect(evaluateAt(differentiate(node, "x"), 0.7)).toBeCloseTo(
    (evaluateAt(node, 0.700001) - evaluateAt(node, 0.699999)) / 2e-6,
    4,
  );
});

test("a derivative is written without zeros and ones", () => {
  expect(formatText(differentiate(parse("3x^4 - cos(2x) + 7"), "x"))).toBe("12x³ + 2sin(2x)");
});
