import { expect, test } from "vitest";
import { verifyModelSolutions } from "../../src/marking/model-key.ts";

function verifyTwice(lines, answer, question = "How many, or what area, are there in this story?") {
  const solution = { steps: lines.split("; ").map((line) => ({ explanation: "Next", line })), answer };
  return verifyModelSolutions({ question }, [solution, solution])?.key;
}

test.for([
  ["60 / 0.8 = 75", "£75"],
  ["0.8p = 60; p = 75", "75"],
  ["x = 60/0.8 = 75", "75"],
  ["d = 60*2.5; d = 150; t = d/50; t = 3", "3 hours"],
  ["a + b = 30; 2a + 4b = 80; 2(30 - b) + 4b = 80; b = 10; a = 30 - 10 = 20", "20 hens and 10 goats"],
  ["h = 12 * sin(35°); h = 6.883", "6.9 m"],
  ["12 * sin(35°) = 6.883; 6.883 ≈ 6.9", "6.9"],
  ["x^2 + 3x - 40 = 0; (x + 8)(x - 5) = 0; x = 5", "5 cm"],
  ["A + pi * 5^2 = pi * 7^2; A = 24 * pi", "24π m²"],
  ["4.5 * pi * 1000 = 14137.167", "14100 litres", "How many litres, to the nearest hundred?"],
  ["3/8 * 2/7 = 3/28", "3/28"],
  ["500 * 1.03^4 = 562.75", "$562.75"],
  ["3n + 2 < 20; n < 6", "n < 6"],
  ["18 / 24 = 0.75; 0.75 * 100 = 75", "75%"],
  ["130 / 40 = 3.25; 4 * 40 = 160", "4 coaches"],
])("%s confirms %s", ([lines, answer, question]) => {
  expect(verifyTwice(lines, answer, question)).toBe(answer);
});

test.for([
  ["60 / 0.8 = 70", "70"],
  ["0.8p = 60; p = 48", "48"],
  ["p = 70", "70"],
  ["2 + 2 = 4; p = 70", "70"],
  ["70 = 70", "70"],
  ["60 / 0.8 = 75", "70"],
  ["d = 60*2.5; d = 150; t = d/50; t = 4", "4"],
  ["12 * sin(35°) = 8.2", "8.2"],
  ["2 * 3 = 6; the rest follows; 40 = 40", "40"],
  ["3n + 2 < 20; n > 6", "n > 6"],
  ["2 * 3 = 6", "isosceles"],
])("%s does not confirm %s", ([lines, answer]) => {
  expect(verifyTwice(lines, answer)).toBeUndefined();
});
