import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UserError } from "../../src/shared/user-error.ts";
import { renderExpression } from "../support/templates.ts";

const PROPERTY_OPTIONS = { seed: 1, numRuns: 150 };
const evaluateToNumber = (expression: string) => Number(renderExpression(expression).replace("−", "-"));

describe("an expression in a template", () => {
  test.each([
    ["2 + 3 * 4 ^ 2", "50"],
    ["2 × 6 ÷ 4 − 1 + ' × n'", "2 × n"],
    ["3 - 10", "−7"],
    ["0 * -1", "0"],
    ["1 < 2 < 3 and not (2 > 3 or 1 != 1) ? 'yes' : 'no'", "yes"],
    ["[[1, 2], [3, 4]][2][1]", "3"],
    ["'page ' + 4", "page 4"],
    ["[mod(-7, 3), gcd(12, 18), lcm([4, 6, 10]), powerMod(7, 100, 13)]", "2, 6, 60, 9"],
    ["[factorial(5), combinations(52, 5), permutations(6, 2), combinations(2, 5)]", "120, 2598960, 30, 0"],
    ["[sum([1, 2]), mean([1, 2]), median([9, 1, 4, 2]), mode([3, 5, 5]), length(range(3, 7))]", "3, 1.5, 3, 5, 5"],
    ["sort(distinct([10, 9, 10, 2]))", "2, 9, 10"],
    ["[factors(12), nextPrime(13), digits(407)]", "1, 2, 3, 4, 6, 12, 17, 4, 0, 7"],
    ["[money(12.5), money(12), fixed(3, 2), grouped(1234567.8912)]", "12.50, 12, 3.00, 1,234,567.8912"],
    ["[frac(6, -8), frac(8, 4), mixed(-17, 5), ratio(1.5, 2), surd(18), surd(49)]", "−3/4, 2, −3 2/5, 3:4, 3√2, 7"],
    ["[count(1, 'apple'), count(3, 'box', 'boxes'), clock(545)]", "1 apple, 3 boxes, 09:05"],
    ["[ordinal(1), ordinal(12), ordinal(23), ordinal(111)]", "1st, 12th, 23rd, 111th"],
    ["[poly([1, -3, 2]), poly([-1, 0, 5], 'n'), poly([0, 0])]", "x² − 3x + 2, −n² + 5, 0"],
    ["[signed(-3), term(-1, 'x'), bracket(-3), sup(-12), primeProduct(72)]", "− 3, − x, (−3), ⁻¹², 2³ × 3²"],
    ["[sin(30), cos(90), round(1250, -2), round(-2.5)]", "0.5, 0, 1300, −3"],
  ])("renders %s as %s", (expression, expected) => {
    expect(renderExpression(expression)).toBe(expected);
  });

  test.each([
    ["0.1 + 0.2", "0.3"],
    ["10000.1 - 10000", "0.1"],
    ["0.1 + 0.2 == 0.3 ? 1 : 0", "1"],
    ["sqrt(2) ^ 2 > 2 ? 1 : 0", "0"],
    ["floor(4.35 * 100)", "435"],
    ["ceil(1.1 * 100)", "110"],
    ["round(1.005, 2)", "1.01"],
    ["1 / 3 * 3", "1"],
    ["mod(0.3, 0.1)", "0"],
  ])("has no floating-point error in %s", (expression, expected) => {
    expect(renderExpression(expression)).toBe(expected);
  });

  test("may use one name for both a value and a function", () => {
    expect(renderExpression("length([length, 1]) + length", { let: { length: 5 } })).toBe("7");
  });

  test.each([
    ["2 a", /write \* to multiply/],
    ["c + 1", /nothing called "c"/],
    ["a = 1", /write == to compare/],
    ["1 / 3", /more than six decimal places/],
    ["1 / 0", /cannot be shown/],
    ["2 ^ 60", /cannot be shown/],
    ["[1, 2][3]", /a list with item 3/],
    ["gcd(1.5, 3)", /a whole number/],
    ["frac(1)", /needs more values/],
    ["1 +", /in `1 \+`/],
  ])("rejects %s with the cause", (expression, expectedError) => {
    expect(() => renderExpression(expression)).toThrow(expectedError);
  });

  test("does decimal arithmetic exactly", async () => {
    const hundredths = fc.integer({ min: -999_999, max: 999_999 });
    await fc.assert(
      fc.property(hundredths, hundredths, (a, b) => {
        expect(evaluateToNumber(`${a / 100} - (${b / 100})`)).toBe((a - b) / 100);
        expect(evaluateToNumber(`${a / 100} * (${b / 100})`)).toBe((a * b) / 10_000 + 0);
      }),
      PROPERTY_OPTIONS,
    );
  });

  test("finds prime factors whose product is the input", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 2, max: 1_000_000 }), (n) => {
        expect(evaluateToNumber(renderExpression(`join(primeFactors(${n}), ' * ')`))).toBe(n);
      }),
      PROPERTY_OPTIONS,
    );
  });

  test("returns a string or throws UserError for any input", async () => {
    const atom = fc.constantFrom(..."a 0 -1 0.5 1e308 1e15 'x' [] [1,'y'] true (0/0) (1/0)".split(" "));
    const name = fc.constantFrom(
      ..."round mod lcm gcd factorial combinations permutations powerMod median mode range at nextPrime".split(" "),
      ..."factors surd fixed frac mixed ratio clock poly join ordinal hasPlaces isPrime money".split(" "),
    );
    const call = fc
      .tuple(name, fc.array(atom, { maxLength: 3 }))
      .map(([functionName, values]) => `${functionName}(${values})`);
    await fc.assert(
      fc.property(fc.oneof({ arbitrary: call, weight: 4 }, fc.string()), (expression) => {
        try {
          expect(renderExpression(expression, { draw: { a: [2], b: [3] } })).toBeTypeOf("string");
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }),
      { ...PROPERTY_OPTIONS, numRuns: 500 },
    );
  });
});
