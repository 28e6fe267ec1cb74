import { describe, expect, test } from "vitest";
import { explainTypedAnswer } from "../../src/marking/diagnosis/explain-attempt.ts";

const listCandidates = (question, key, answer) =>
  explainTypedAnswer({ question, key }, answer).flatMap(({ misconceptions }) => misconceptions);

describe("story rules", () => {
  test.each([
    [
      "number words",
      "Leo buys six trays with twelve plants in each. How many plants is that?",
      "72",
      "18",
      "story-adds-for-multiplying",
    ],
    [
      "a percentage in words",
      "With twenty per cent off, Leo pays £72 for boots. What did they cost before?",
      "£90",
      "£86.40",
      "discount-on-sale-price",
    ],
    [
      "a fraction in words",
      "Boots cost £90. In a sale, one third is taken off. What does Leo pay?",
      "£60",
      "£30",
      "discount-as-price",
    ],
    [
      "a LaTeX fraction",
      "Boots cost £90. In a sale, $\\frac{1}{3}$ is taken off. What does Leo pay?",
      "£60",
      "30",
      "discount-as-price",
    ],
    [
      "the parts of a ratio",
      "Leo mixes 45 kg of sand and gravel in the ratio 4 : 5. How much sand is there?",
      "20 kg",
      "36 kg",
      "part-as-whole",
    ],
    [
      "a thousands separator",
      "Leo saves £12,000 at 5% simple interest. How much interest is earned in 4 years?",
      "£2,400",
      "600",
      "one-year-only",
    ],
    [
      "a rounded answer",
      "A £9000 van loses 15% each year. What is it worth after 3 years, to the nearest pound?",
      "£5527",
      "£4698",
      "miscounts-periods",
    ],
    [
      "an implied conversion",
      "Leo cuts 6 m of wire into pieces of 20 cm. How many pieces does he get?",
      "30",
      "0.3",
      "mismatched-units",
    ],
  ])("read %s", (_description, question, key, answer, expectedId) => {
    expect(listCandidates(question, key, answer)).toEqual([expectedId]);
  });

  test.each([
    ["8970 g", "wrong-metric-factor"],
    ["8700 g", "mismatched-units"],
    ["899.7 g", "wrong-metric-factor"],
  ])("find a wrong conversion of either of two converted givens: %s", (answer, expectedId) => {
    const question = "A jar holds 9 kg of salt, and Leo uses 300 mg of it. How many grams are left?";
    expect(listCandidates(question, "8999.7 g", answer)).toContain(expectedId);
  });

  test("name a choice of operation only if no specific rule applies", () => {
    const question = "Leo has 8 shirts and 5 ties to wear. How many different outfits can he make?";
    expect(listCandidates(question, "40", "13")).toEqual(["adds-choices"]);
  });

  test.each([
    ["an arbitrary answer", "Leo buys 6 trays with 12 plants in each. How many plants is that?", "72", "55"],
    ["a key that no method yields", "Leo buys 6 trays with 12 plants in each. How many plants is that?", "70", "18"],
    ["a method that ignores a given", "Leo has 6 red, 12 blue and 54 green beads. How many beads is that?", "72", "2"],
    ["very large givens", "In how many ways can Leo pick 400000000 stars from 900000000000?", "12", "13"],
    ["a division by zero", "Leo drives 0 km in 0 hours. What is his average speed?", "0", "5"],
  ])("name nothing for %s", (_description, question, key, answer) => {
    expect(listCandidates(question, key, answer)).toEqual([]);
  });
});
