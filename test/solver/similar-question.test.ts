import { expect, it } from "vitest";
import { generateSimilarQuestion } from "../../src/solver/similar-question.ts";

const listVariants = (question: string): string[] =>
  Array.from({ length: 12 }, (_, seed) => generateSimilarQuestion(question, seed)?.question ?? "");

it.each([
  ["Q3) 3/4 + 2/5", /^\d+\/\d+ \+ \d+\/\d+$/],
  ["3) 3/4 + 2/5", /^\d+\/\d+ \+ \d+\/\d+$/],
  ["Question 12. Find 15% of 80", /^Find \d+% of \d+$/],
  ["(b) Expand 3(x + 4) [2 marks]", /^Expand \d+\(x \+ \d+\)$/],
  ["3/4 divided by 1/2", /^\d+\/\d+ divided by \d+\/\d+$/],
])("varies %s, with no worksheet label", (question, expectedPattern) => {
  for (const variant of listVariants(question)) expect(variant).toMatch(expectedPattern);
});

it.each([
  "Q3) 3/4 + 2/5",
  "3/4 divided by 1/2",
  "3/4 times 1/2",
  "2 1/2 + 1 3/4",
  String.raw`Work out \(\frac{2}{3} - \frac{1}{5}\)`,
])("keeps the fractions of %s proper", (question) => {
  for (const variant of listVariants(question)) {
    const fractions = variant.matchAll(/(\d+)(?:\/|\}\{)(\d+)/g);
    expect(
      Array.from(fractions, ([, numerator, denominator]) => Number(numerator) < Number(denominator)),
      variant,
    ).toEqual([true, true]);
  }
});
