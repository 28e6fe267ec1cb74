// Fractions of amounts, ratios, proportion and mixtures.
import { createStoryBugs } from "./story-method.ts";

const RATIO = /\bratio/i;
const MIXTURE = /mix|solution|dissolv|alloy|dilut/i;
const SCALING = /^(?!.*\b(?:probability|ratio|mean|square of))(?:\S+\s+){7}/is;

export const PROPORTION_STORY_BUGS = createStoryBugs([
  {
    cue: /\bof\b/i,
    right: "a*f",
    example: ["A school has 240 pupils, and 3/5 of them walk there. How many walk?", "144"],
    errors: {
      "part-as-whole": ["occasional", ["a/f"], "400"],
      "stops-at-unit-fraction": ["occasional", ["a/d"], "48"],
      "finds-remaining-part": ["occasional", ["a*(1 - f)"], "96"],
    },
  },
  {
    cue: /\bof\b/i,
    right: "a/f",
    example: ["Mia has read 60 pages, which is 2/3 of her book. How many pages does it have?", "90"],
    errors: {
      "reverse-proportion-worked-forwards": ["common", ["a*f"], "40"],
      "stops-at-unit-fraction": ["occasional", ["a/n"], "30"],
      "known-part-as-one-share": ["occasional", ["a*d"], "180"],
    },
  },
  {
    cue: /\b(?:left|rest|remain|not)/i,
    right: "a*(1 - f)",
    example: ["Mia has £60 and spends 2/5 of it. How much is left?", "£36"],
    errors: { "story-stops-after-one-step": ["common", ["a*f"], "24"] },
  },
  {
    cue: /\b(?:rest|remain|what is left)/i,
    right: "a*(1 - f)*(1 - g)",
    example: ["Mia spends 1/3 of £60, then 1/4 of the rest. How much is left?", "£30"],
    errors: { "share-of-wrong-amount": ["common", ["a*(1 - f - g)"], "25"] },
  },
  {
    cue: /\b(?:rest|remain|what is left)/i,
    right: "a/((1 - f)*(1 - g))",
    example: ["Mia spends 1/3 of her money, then 1/4 of the rest. She has £30 left. How much did she have?", "£60"],
    errors: { "share-of-wrong-amount": ["common", ["a/(1 - f - g)"], "72"] },
  },
  {
    cue: RATIO,
    right: "a*u/(u + v)",
    example: ["A bag has 60 red and blue beads in the ratio 2:3. How many beads are red?", "24"],
    errors: {
      "ratio-order-reversed": ["common", ["a*v/(u + v)"], "36"],
      "shares-equally": ["occasional", ["a/2"], "30"],
      "part-as-whole": ["common", ["a*u/v"], "40"],
      "shares-by-dividing-by-each-part": ["occasional", ["a/u"], "30"],
      "stops-at-one-ratio-part": ["occasional", ["a/(u + v)"], "12"],
    },
  },
  {
    cue: RATIO,
    right: "a*u/(u + v + w)",
    example: ["A bag has 120 red, blue and green beads in the ratio 2:3:5. How many beads are red?", "24"],
    errors: {
      "part-as-whole": ["common", ["a*u/(v + w)"], "30"],
      "shares-by-dividing-by-each-part": ["occasional", ["a/u"], "60"],
      "stops-at-one-ratio-part": ["occasional", ["a/(u + v + w)"], "12"],
    },
  },
  {
    cue: RATIO,
    right: "a*v/u",
    example: ["A bag has red and blue beads in the ratio 2:3. There are 30 red beads. How many are blue?", "45"],
    errors: {
      "stops-at-one-ratio-part": ["common", ["a/u"], "15"],
      "ratio-order-reversed": ["common", ["a*u/v"], "20"],
      "known-part-as-one-share": ["occasional", ["a*v"], "90"],
      "part-as-whole": ["common", ["a*v/(u + v)", "a*(u + v)/u"], "18"],
      "adds-for-scaling": ["occasional", ["a + v - u"], "31"],
    },
  },
  {
    cue: RATIO,
    right: "a*(u + v)/u",
    example: ["A bag has red and blue beads in the ratio 2:3. There are 30 red beads. How many beads are there?", "75"],
    errors: {
      "adds-for-scaling": ["occasional", ["a + v", "a + u + v"], "33"],
      "ratio-order-reversed": ["occasional", ["a*(u + v)/v"], "50"],
      "part-as-whole": ["common", ["a*(u + v)"], "150"],
      "story-stops-after-one-step": ["common", ["a*v/u", "a/u"], "45"],
    },
  },
  {
    cue: /\bratio.*\b(?:more|fewer|less|difference)/is,
    right: "a*(u + v)/abs(u - v)",
    example: ["A bag has red and blue beads in the ratio 2:5, with 12 more blue than red. How many are there?", "28"],
    errors: { "part-as-whole": ["common", ["a*(u + v)", "a*(u + v)/u"], "84"] },
  },
  {
    cue: /\bratio.*\b(?:more|fewer|less|difference)/is,
    right: "a*u/abs(u - v)",
    example: ["A bag has red and blue beads in the ratio 2:5, with 21 more blue than red. How many are blue?", "35"],
    errors: { "part-as-whole": ["common", ["a*u", "a*u/(u + v)", "a*u/v"], "15"] },
  },
  {
    cue: RATIO,
    right: "u/(u + v)",
    example: ["A bag has red and blue beads in the ratio 2:5. What fraction of the beads are red?", "2/7"],
    errors: {
      "ratio-order-reversed": ["occasional", ["v/(u + v)"], "5/7"],
      "part-as-whole": ["common", ["u/v", "v/u"], "2/5"],
    },
  },
  {
    cue: SCALING,
    right: "a*b/c",
    example: ["A recipe for 4 people uses 200 g of rice. How much rice is needed for 10 people?", "500 g"],
    errors: {
      "story-stops-after-one-step": ["occasional", ["a/c"], "50"],
      "rate-taken-as-unit-rate": ["occasional", ["a*b"], "2000"],
      "adds-for-scaling": ["common", ["a + b - c"], "206"],
      "direct-inverse-swapped": ["common", ["a*c/b"], "80"],
    },
  },
  {
    cue: /\bsquare|²/i,
    right: "a*(b/c)^2",
    example: ["y is proportional to the square of x. When x = 3, y = 45. Find y when x = 12.", "720"],
    errors: { "ignores-proportion-power": ["common", ["a*b/c"], "180"] },
  },
  {
    cue: /\bsquare|²/i,
    right: "a*sqrt(b/c)",
    example: ["y is proportional to the square root of x. When x = 9, y = 21. Find y when x = 36.", "42"],
    errors: { "ignores-proportion-power": ["common", ["a*b/c"], "84"] },
  },
  {
    cue: MIXTURE,
    right: "100*a/(a + b)",
    example: ["Mia dissolves 20 g of salt in 80 g of water. What percentage of the solution is salt?", "20%"],
    errors: { "concentration-wrong-whole": ["common", ["100*a/b"], "25%"] },
  },
  {
    cue: MIXTURE,
    right: "(a*p + b*q)/(a + b)",
    example: ["Mia mixes 100 ml of 10% juice with 300 ml of 30% juice. What percentage is juice?", "25%"],
    errors: { "adds-concentrations": ["common", ["(p + q)/2", "p + q"], "20%"] },
  },
  {
    cue: MIXTURE,
    right: "a*p/q - a",
    example: ["Mia has 200 g of a 30% salt solution. How much water must she add to make it 20%?", "100 g"],
    errors: {
      "loses-fixed-part": ["common", ["a*(p - q)/100"], "20"],
      "story-stops-after-one-step": ["occasional", ["a*p/q"], "300"],
    },
  },
  {
    cue: RATIO,
    right: "a*abs(u - v)/(u + v)",
    example: ["Mia and Leo share 90 beads in the ratio 2:7. How many more has Leo?", "50"],
    errors: {
      "story-stops-after-one-step": ["common", ["a*u/(u + v)"], "70"],
      "stops-at-one-ratio-part": ["common", ["a/(u + v)"], "10"],
    },
  },
  {
    cue: /\bratio.*\b(?:times|fraction|of what)/is,
    right: "u/v",
    example: ["A bag has red and blue beads in the ratio 2:9. Red is what fraction of blue?", "2/9"],
    errors: {
      "ratio-part-against-total": ["common", ["u/(u + v)", "(u + v)/v"], "2/11"],
      "ratio-order-reversed": ["common", ["v/u"], "9/2"],
      "adds-for-scaling": ["common", ["abs(u - v)"], "7"],
    },
  },
  {
    cue: /\bscale\b/i,
    right: "a*v/u",
    example: ["A plan has a scale of 1:200. A wall is 6 cm long on it. How many cm long is the real wall?", "1200"],
    errors: {
      "map-scale-applied-backwards": ["common", ["a*u/v"], "0.03"],
    },
  },
  {
    cue: /enlarge|similar|scale factor/i,
    right: "a*b",
    example: ["Mia enlarges a 14 cm photo by scale factor 2.5. How long is it now?", "35"],
    errors: {
      "adds-instead-of-scaling-sides": ["common", ["a + b"], "16.5"],
      "scale-factor-inverted": ["common", ["a/b"], "5.6"],
    },
  },
  {
    cue: /enlarge|similar|scale factor/i,
    right: "a/b",
    example: ["Mia enlarges a 12 cm photo until it is 48 cm long. What is the scale factor?", "4"],
    errors: {
      "adds-instead-of-scaling-sides": ["common", ["abs(a - b)"], "36"],
      "scale-factor-inverted": ["common", ["b/a"], "1/4"],
    },
  },
  {
    cue: /percent|fraction/i,
    right: "100*(a - b)/a",
    example: ["Mia gets 14 of 40 questions wrong. What percentage does she get right?", "65%"],
    errors: {
      "finds-remaining-part": ["common", ["100*b/a"], "35%"],
      "amount-as-percentage": ["occasional", ["a - b", "100 - b"], "26%"],
    },
  },
  {
    cue: /\bfraction/i,
    right: "a/(a + b)",
    example: ["A bag has 4 red and 9 blue beads. What fraction are red?", "4/13"],
    errors: {
      "part-over-remainder": ["common", ["a/b", "b/a"], "4/9"],
      "finds-remaining-part": ["occasional", ["b/(a + b)"], "9/13"],
    },
  },
  {
    cue: /\bfraction/i,
    right: "(a - b)/a",
    example: ["Mia eats 4 of her 13 grapes. What fraction is left?", "9/13"],
    errors: {
      "finds-remaining-part": ["common", ["b/a"], "4/13"],
      "part-over-remainder": ["occasional", ["(a - b)/b", "b/(a - b)"], "9/4"],
    },
  },
  {
    cue: /percent/i,
    right: "100*a/(a + b)",
    example: ["A bag has 4 red and 16 blue beads. What percentage are red?", "20%"],
    errors: {
      "part-over-remainder": ["common", ["100*a/b"], "25%"],
      "amount-as-percentage": ["occasional", ["a"], "4%"],
      "finds-remaining-part": ["occasional", ["100*b/(a + b)"], "80%"],
    },
  },
  {
    cue: /percent/i,
    right: "100*(1 - f)",
    example: ["Mia gets 14 out of 40 questions wrong. What percentage does she get right?", "65%"],
    errors: {
      "finds-remaining-part": ["common", ["100*f"], "35%"],
      "amount-as-percentage": ["occasional", ["d - n", "100 - n"], "26%"],
    },
  },
]);
