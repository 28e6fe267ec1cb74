import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compareBySampling, compareEstimates } from "../../src/math/algebra/compare-by-sampling.ts";
import { compareExpressions } from "../../src/math/algebra/compare-expressions.ts";
import { evaluateExact } from "../../src/math/algebra/evaluate-exact.ts";
import { estimateReal } from "../../src/math/algebra/evaluate-real.ts";
import { factorizePolynomial } from "../../src/math/algebra/factorization.ts";
import { convertFactorizationToNode, convertPolynomialToNode } from "../../src/math/algebra/polynomial-nodes.ts";
import { convertToPolynomial, simplifyExpression } from "../../src/math/algebra/simplify.ts";
import { computeSolutionSet, listSolutionPoints } from "../../src/math/algebra/solution-set.ts";
import { Rational } from "../../src/math/numbers/rational.ts";
import {
  createAddition,
  createCall,
  createConstant,
  createDecimal,
  createEquation,
  createFraction,
  createMixedNumber,
  createMultiplication,
  createNumber,
  createPower,
  createRoot,
  createSubtraction,
  createUnary,
  createVariable,
} from "../../src/math/syntax/builders.ts";
import { formatLatex } from "../../src/math/syntax/format-latex.ts";
import { formatText } from "../../src/math/syntax/format-text.ts";
import { tokenizeMath } from "../../src/math/syntax/lexer.ts";
import { parseLikeliest, parseMath } from "../../src/math/syntax/parse.ts";
import { splitProse } from "../../src/math/syntax/prose.ts";
import { listFreeVariables } from "../../src/math/syntax/variables.ts";
import { parse } from "./helpers.ts";

const SETTINGS = { seed: 13, numRuns: 120 };
const POINT = { variables: { x: 0.731, y: 1.913, a: 2.377, t: 0.419, f: 1.283 } };

const { tree } = fc.letrec((tie) => {
  const child = tie("tree");
  const combine = (create) => fc.tuple(child, child).map(([left, right]) => create(left, right));
  return {
    tree: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.oneof(
        fc.integer({ min: -12, max: 12 }).map(createNumber),
        fc.integer({ min: 1, max: 99 }).map((count) => createDecimal(Rational.of(count, 12))),
        fc.integer({ min: 1, max: 30 }).map((count) => createMixedNumber(Rational.of(count, 4))),
        fc.constantFrom(...Object.keys(POINT.variables)).map(createVariable),
        fc.constantFrom("pi", "e").map(createConstant),
      ),
      combine(createAddition),
      combine(createSubtraction),
      combine(createMultiplication),
      combine(createFraction),
      combine(createPower),
      combine((left, right) => createMultiplication(left, right, "cross")),
      combine((left, right) => createFraction(left, right, "obelus")),
      fc.tuple(fc.constantFrom("negate", "abs", "percent"), child).map(([kind, operand]) => createUnary(kind, operand)),
      fc.tuple(child, fc.integer({ min: 2, max: 5 })).map(([radicand, index]) => createRoot(radicand, index)),
      fc.tuple(fc.constantFrom("sin", "cos", "ln"), child).map(([name, argument]) => createCall(name, argument)),
    ),
  };
});

const FRAGMENTS =
  String.raw`1 23 0.5 , . x e a f sin log sqrt of and km ( ) [ ] { } | + - * / ^ _ = < : ! % ' ² ₁ ½ √ ± $ \( \) \frac \left \right \text{ \begin{cases} \end{cases} \\ & \ \int dx \lim 𝑥 🤔 ?`.split(
    " ",
  );
const noise = fc.array(fc.constantFrom(...FRAGMENTS, " ", "\n"), { maxLength: 14 }).map((parts) => parts.join(""));

test.each([formatText, formatLatex])("parsing the output of %o gives the same value", async (format) => {
  await fc.assert(
    fc.property(tree, (node) => {
      const reparsed = parse(format(node));
      expect(listFreeVariables(reparsed), format(node)).toEqual(listFreeVariables(node));
      expect(compareEstimates(estimateReal(reparsed, POINT), estimateReal(node, POINT)), format(node)).not.toBe(
        "different",
      );
    }),
    SETTINGS,
  );
});

test("tokens and prose segments cover any input, and every reading keeps every digit", async () => {
  await fc.assert(
    fc.property(noise, (source) => {
      for (const spans of [tokenizeMath(source), splitProse(source)])
        expect(spans.map(({ start, end }) => source.slice(start, end)).join("")).toBe(source);
      for (const reading of parseMath(source).readings ?? []) {
        for (const digit of source.match(/[35]/g) ?? []) expect(formatLatex(reading)).toContain(digit);
      }
    }),
    { ...SETTINGS, numRuns: SETTINGS.numRuns * 3 },
  );
});

test("changing one token so that the value changes is never equivalent", async () => {
  await fc.assert(
    fc.property(
      tree,
      fc.nat(),
      fc.constantFrom("+", "−", "×", "/", "x", "y", "3", "7", "cos", ""),
      (node, position, replacement) => {
        const source = formatText(node);
        const tokens = tokenizeMath(source);
        const { start, end } = tokens[position % tokens.length];
        const mutant = parseLikeliest(source.slice(0, start) + replacement + source.slice(end));
        if (!mutant || compareEstimates(estimateReal(mutant, POINT), estimateReal(node, POINT)) !== "different") return;
        expect(compareExpressions(node, mutant), `${source} and ${formatText(mutant)}`).not.toBe("equivalent");
      },
    ),
    SETTINGS,
  );
});

test("simplifying preserves the value", async () => {
  await fc.assert(
    fc.property(tree, (node) => {
      expect(compareBySampling(node, simplifyExpression(node) ?? node), formatText(node)).not.toBe("different");
    }),
    SETTINGS,
  );
});

test("a product of linear factors is factorised and solved", async () => {
  const roots = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 4 })), {
    minLength: 1,
    maxLength: 5,
  });
  await fc.assert(
    fc.property(roots, (pairs) => {
      const polynomial = convertToPolynomial(parse(pairs.map(([top, bottom]) => `(${bottom}x - (${top}))`).join("")));
      const expected = [...new Set(pairs.map(([top, bottom]) => top / bottom))].sort((a, b) => a - b);
      const set = computeSolutionSet(createEquation(convertPolynomialToNode(polynomial), createNumber(0)));
      expect(listSolutionPoints(set).map(({ value }) => value)).toEqual(expected);
      expect(convertToPolynomial(convertFactorizationToNode(factorizePolynomial(polynomial))).equals(polynomial)).toBe(
        true,
      );
    }),
    { ...SETTINGS, numRuns: SETTINGS.numRuns / 4 },
  );
});

test("the parser refuses input past its limits", () => {
  const sources = [
    `${"(".repeat(200)}1${")".repeat(200)}`,
    `${"-".repeat(500)}1`,
    `${"2^".repeat(200)}2`,
    `${"√".repeat(500)}2`,
    `${"1+".repeat(900)}1`,
    "9".repeat(400),
    "1e999999",
    "x".repeat(100_000),
  ];
  for (const source of sources) expect(parseMath(source).ok, source.slice(0, 9)).toBe(false);
});

test.each([
  "9^9^9",
  "1000000000!",
  "(x + y + z + 1)^900",
  "x^(10^100)",
  "999999999C499999999",
  "\\sum_{a=1}^{999} \\sum_{b=1}^{999} ab",
  "((9^999)^999)^999",
])("the algebra abstains on %s", (source) => {
  const node = parse(source);
  expect(evaluateExact(node)).toBeUndefined();
  expect(convertToPolynomial(node)).toBeUndefined();
  expect(compareExpressions(node, createAddition(node, createNumber(1)))).not.toBe("equivalent");
  expect(computeSolutionSet(createEquation(node, createVariable("x")))).toBeUndefined();
});
