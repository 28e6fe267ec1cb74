// Means, probability and counting.
import { createStoryBugs } from "./story-method.ts";

const MEAN = /^(?!.*deviation).*(?:\bmean\b|\baverage\b(?! speed))/is;
const CHANCE = /probability|chance/i;
const WAYS =
  /how many (?:different|possible|ways|combinations|outfits|codes|choices|routes)|number of (?:different|possible|ways)/i;

export const STATISTIC_STORY_BUGS = createStoryBugs([
  {
    cue: MEAN,
    right: "a*m",
    example: ["The mean mass of 6 dogs is 18 kg. What is their total mass?", "108 kg"],
    errors: { "mean-as-total": ["common", ["m/a"], "3"] },
  },
  {
    cue: MEAN,
    right: "(a*x + b*y)/(a + b)",
    example: ["10 pupils have a mean mark of 40, and 30 have a mean mark of 60. What is the mean of them all?", "55"],
    errors: {
      "averages-averages": ["common", ["(x + y)/2"], "50"],
      "mean-wrong-count": ["occasional", ["(a*x + b*y)/2"], "1100"],
    },
  },
  {
    cue: MEAN,
    right: "(u*x + v*y)/(u + v)",
    example: ["Two classes, in the ratio 1:3, have mean marks of 40 and 60. What is the mean of them all?", "55"],
    errors: { "averages-averages": ["common", ["(x + y)/2"], "50"] },
  },
  {
    cue: MEAN,
    right: "x + a*b",
    example: [
      "In a team of 8, a rower of 70 kg is replaced and the mean rises by 2 kg. What does the new one weigh?",
      "86 kg",
    ],
    errors: { "mean-change-as-total": ["common", ["x + b"], "72"] },
  },
  {
    cue: MEAN,
    right: "(a + 1)*y - a*x",
    example: ["Mia's mean mark in 4 tests is 60. What must she score next to make her mean 64?", "80"],
    errors: { "mean-change-as-total": ["common", ["2*y - x"], "68"] },
  },
  {
    cue: CHANCE,
    right: "a/(a + b)",
    example: ["A bag has 3 red beads and 5 blue beads. What is the probability of picking red?", "3/8"],
    errors: {
      "probability-wrong-total": ["common", ["a/b"], "3/5"],
      "event-as-complement": ["occasional", ["b/(a + b)"], "5/8"],
      "outcomes-as-equally-likely": ["occasional", ["1/2"], "1/2"],
      "count-as-probability": ["common", ["a"], "3"],
    },
  },
  {
    cue: CHANCE,
    right: "a/(a + b + c)",
    example: ["A bag has 3 red, 5 blue and 6 green beads. What is the probability of picking red?", "3/14"],
    errors: {
      "probability-wrong-total": ["common", ["a/(b + c)"], "3/11"],
      "event-as-complement": ["occasional", ["(b + c)/(a + b + c)"], "11/14"],
      "outcomes-as-equally-likely": ["occasional", ["1/3"], "1/3"],
    },
  },
  {
    cue: CHANCE,
    right: "1 - a",
    example: ["The probability that Mia's bus is late is 0.15. What is the probability that it is not?", "0.85"],
    errors: { "event-as-complement": ["common", ["a"], "0.15"] },
  },
  {
    cue: CHANCE,
    right: "1 - a - b",
    example: ["Mia wins with probability 0.25 and draws with probability 0.4. What is her chance of losing?", "0.35"],
    errors: { "event-as-complement": ["common", ["a + b"], "0.65"] },
  },
  {
    cue: /(?:probability|chance).*\b(?:both|and)\b/is,
    right: "a*b",
    example: ["Mia's chance of a late bus is 0.3, and of rain is 0.4. What is the probability of both?", "0.12"],
    errors: { "adds-probabilities": ["common", ["a + b"], "0.7"] },
  },
  {
    cue: /(?:probability|chance).*\bor\b/is,
    right: "a + b",
    example: [
      "Mia wins with probability 0.3 and draws with probability 0.4. What is her chance of a win or a draw?",
      "0.7",
    ],
    errors: { "multiplies-alternatives": ["common", ["a*b"], "0.12"] },
  },
  {
    cue: CHANCE,
    right: "a*(a - 1)/((a + b)*(a + b - 1))",
    example: ["Mia takes two beads from 3 red and 5 blue. What is the probability that both are red?", "3/28"],
    errors: {
      "ignores-non-replacement": ["common", ["a^2/(a + b)^2", "a*(a - 1)/(a + b)^2"], "9/64"],
      "adds-probabilities": ["occasional", ["a/(a + b) + (a - 1)/(a + b - 1)"], "37/56"],
    },
  },
  {
    cue: CHANCE,
    right: "2*a*b/((a + b)*(a + b - 1))",
    example: ["Mia takes two beads from 3 red and 5 blue. What is the probability of one of each?", "15/28"],
    errors: {
      "one-order-only": ["common", ["a*b/((a + b)*(a + b - 1))"], "15/56"],
      "ignores-non-replacement": ["common", ["2*a*b/(a + b)^2"], "15/32"],
    },
  },
  {
    cue: /at least/i,
    right: "1 - (1 - a)^t",
    example: ["Mia wins each game with probability 1/5. What is her chance of at least one win in 3 games?", "61/125"],
    errors: {
      "adds-probabilities": ["common", ["a*t"], "3/5"],
      "event-as-complement": ["occasional", ["(1 - a)^t"], "64/125"],
    },
  },
  {
    cue: WAYS,
    right: "a*b",
    example: ["Mia has 6 tops and 4 skirts. How many different outfits can she make?", "24"],
    errors: { "adds-choices": ["common", ["a + b"], "10"] },
  },
  {
    cue: WAYS,
    right: "a*b*c",
    example: ["Mia has 6 tops, 4 skirts and 3 hats. How many different outfits can she make?", "72"],
    errors: { "adds-choices": ["common", ["a + b + c"], "13"] },
  },
  {
    cue: WAYS,
    right: "a*b + c",
    example: [
      "Mia wears one of 6 tops with one of 4 skirts, or else one of 3 dresses. How many outfits has she?",
      "27",
    ],
    errors: {
      "adds-choices": ["common", ["a + b + c"], "13"],
      "multiplies-cases": ["common", ["a*b*c"], "72"],
    },
  },
  {
    cue: WAYS,
    right: "a + b + c",
    example: ["Mia picks one drink from 6 teas, 4 juices and 3 sodas. How many choices has she?", "13"],
    errors: { "multiplies-cases": ["common", ["a*b*c"], "72"] },
  },
  {
    cue: /how many.*(?:ways|different|possible|handshakes|games|matches)/is,
    right: "a!/(b!*(a - b)!)",
    example: ["In how many ways can Mia pick 3 books from 7?", "35"],
    errors: { "permutation-for-combination": ["common", ["a!/(a - b)!"], "210"] },
  },
  {
    cue: /\bpairs?\b|shakes?\b|every other/i,
    right: "a*(a - 1)/2",
    example: ["Each of 9 people shakes hands with every other. How many handshakes are there?", "36"],
    errors: { "permutation-for-combination": ["common", ["a*(a - 1)"], "72"] },
  },
  {
    cue: WAYS,
    right: "a!/(a - b)!",
    example: ["In how many ways can 3 different medals go to 7 runners?", "210"],
    errors: {
      "combination-for-permutation": ["common", ["a!/(b!*(a - b)!)"], "35"],
      "repeats-allowed": ["occasional", ["a^b"], "343"],
    },
  },
  {
    cue: WAYS,
    right: "a*(a - 1)",
    example: ["In how many ways can a club of 9 choose a captain and a deputy?", "72"],
    errors: {
      "combination-for-permutation": ["common", ["a*(a - 1)/2"], "36"],
      "repeats-allowed": ["occasional", ["a^2"], "81"],
    },
  },
  {
    cue: WAYS,
    right: "a^b",
    example: ["A lock has 3 dials, each with 7 symbols. How many codes are there?", "343"],
    errors: { "repeats-allowed": ["occasional", ["a!/(a - b)!"], "210"] },
  },
  {
    cue: /\bboth\b/i,
    right: "a + b - c",
    example: ["In a club, 20 sing and 15 dance, including 6 who do both. How many do at least one?", "29"],
    errors: {
      "overlap-counted-twice": ["common", ["a + b"], "35"],
      "group-as-only-part": ["occasional", ["a + b - 2*c"], "23"],
    },
  },
  {
    cue: /\bneither\b/i,
    right: "t - a - b + c",
    example: ["Of 50 pupils, 20 sing, 15 dance and 6 do both. How many do neither?", "21"],
    errors: { "overlap-counted-twice": ["common", ["t - a - b"], "15"] },
  },
  {
    cue: /\bneither\b.*\bboth ?\?/is,
    right: "a + b + c - t",
    example: ["Of 50 pupils, 30 sing, 25 dance and 9 do neither. How many do both?", "14"],
    errors: { "forgets-neither-group": ["common", ["a + b - t"], "5"] },
  },
  {
    cue: MEAN,
    right: "t*m - a - b - c",
    example: [
      "Four dogs have a mean mass of 15 kg. Three weigh 12 kg, 9 kg and 21 kg. What does the last weigh?",
      "18",
    ],
    errors: {
      "story-stops-after-one-step": ["common", ["t*m", "a + b + c"], "60"],
      "mean-wrong-count": ["occasional", ["(t - 1)*m - a - b - c", "(a + b + c)/3"], "14"],
    },
  },
  {
    cue: MEAN,
    right: "t*m - a - b",
    example: ["Three dogs have a mean mass of 15 kg. Two weigh 12 kg and 9 kg. What does the last weigh?", "24"],
    errors: {
      "story-stops-after-one-step": ["common", ["t*m", "a + b"], "45"],
      "mean-wrong-count": ["occasional", ["(t - 1)*m - a - b", "(a + b)/2"], "10.5"],
    },
  },
  {
    cue: /\bexpect|\bestimate/i,
    right: "a*b",
    example: ["Mia wins with probability 0.3. How many wins should she expect in 80 games?", "24"],
    errors: {
      "event-as-complement": ["occasional", ["(1 - min(a, b))*max(a, b)"], "56"],
      "outcomes-as-equally-likely": ["occasional", ["max(a, b)/2"], "40"],
    },
  },
  {
    cue: /\brange\b/i,
    right: "a + b",
    example: ["The range of some marks is 17 and the lowest is 45. What is the highest?", "62"],
    errors: {
      "story-subtracts-for-adding": ["common", ["a - b"], "28"],
    },
  },
  {
    cue: /\brange\b/i,
    right: "a - b",
    example: ["The range of some marks is 17 and the highest is 45. What is the lowest?", "28"],
    errors: {
      "range-adds-extremes": ["common", ["a + b"], "62"],
    },
  },
]);
