// Model-written questions with model-written keys.
import { expect, it } from "vitest";
import { findSolverKey } from "../../src/marking/solver-key.ts";

it.each([
  ["find the interquartile range of 3, 5, 7, 8, 12, 13, 18", "8"],
  ["IQR of 9, 2, 4, 4, 6, 7, 9, 15", "5"],
  ["Find the lower quartile of 18, 5, 7, 8, 12, 13, 3", "5"],
  ["What is the upper quartile of 18, 5, 7, 8, 12, 13, 3?", "13"],
  ["a triangle has angles 35, 80 and x. find x", "65°"],
  ["A quadrilateral has angles 100°, y, 85° and 70°. Find the value of y", "105°"],
  ["Two angles on a straight line are 112° and x. Find x", "68°"],
  ["angles on a straight line are 40, 75 and y. work out y", "65°"],
  ["Angles around a point are 90°, 130° and x. Find x", "140°"],
  ["One angle on a straight line is 53 degrees. What is the other angle?", "127°"],
  ["how big is each exterior angle of a regular pentagon", "72°"],
  ["Two fair coins are flipped. What is the probability of two heads?", "1/4"],
  ["Two coins are tossed. Find the probability of a head and a tail", "1/2"],
  ["I flip a coin twice. what is the probability of getting at least one tail", "3/4"],
  ["3 coins are tossed. Find the probability of exactly 2 heads", "3/8"],
  ["Two dice are rolled. What is the probability that the total is 7?", "1/6"],
  ["Two fair dice are thrown. Find the probability of a total greater than 9", "1/6"],
  ["what is the probability of rolling a double six with two dice", "1/36"],
  ["I buy a drink for £1.35 and pay with a £5 note. How much change do I get?", "£3.65"],
  ["A book costs £6.49. How much change from £10?", "£3.51"],
  ["Tom buys 3 pens at 45p each. How much change does he get from £2?", "£0.65"],
  ["The bill is $48. How much is a 15% tip?", "$7.20"],
  ["A meal costs $60. What is the total with a 20% tip?", "$72"],
  ["A TV costs £540 including 20% VAT. What was the price before VAT?", "£450"],
  ["A TV costs £450 before VAT at 20%. Find the price including VAT", "£540"],
])("solves %j as %s", (question, expectedKey) => {
  expect(findSolverKey({ question })?.key).toBe(expectedKey);
});

it.each([
  "find the iqr of 1, 3, 4, 6, 9, 11, 15, 20",
  "find the interquartile range of 1, 3, 4, 6, 9",
  "Angles on a straight line are 40 and 2x. Find x",
  "Angles on a straight line are x, x and 40. Find x",
  "Angles on a straight line are x + 10 and 40. Find x",
  "Angles on a straight line are x2 and 40. Find x",
  "One angle at a point is 53. What is the other angle?",
  "Three angles on a straight line are 40 and x. Find x",
  "A triangle has angles 35 and x. Find x",
  "A triangle has angles 35, 80 and x. Find y",
  "A triangle has angles 135, 80 and x. Find x",
  "A triangle has exterior angles 100, 50 and x. Find x",
  "Three coins are flipped. What is the probability of two heads?",
  "A coin is flipped twice. What is the probability of a head and a tail?",
  "Two biased coins are flipped. What is the probability of two heads?",
  "Three dice are rolled. What is the probability that the total is 7?",
  "Two dice are rolled. What is the probability that the product is 6?",
  "Two dice are rolled. What is the probability that the total is 7 or 11?",
  "Tom buys 3 pens for 45p. How much change does he get from £2?",
  "Pens cost 45p each. How much change from £2?",
  "A book costs £16.49. How much change from £10?",
  "The bill is $48. How much is a 15% tip split between 3 people?",
  "A TV costs £540. What was the price before VAT?",
])("abstains on %j", (question) => {
  expect(findSolverKey({ question })).toBeUndefined();
});
