// The choice of operation in one-step and two-step stories.
import { createStoryBugs } from "./story-method.ts";

const STORY =
  /^(?!.*(?:[=+×÷√!]|\d\s*[-−*]\s*\d|\\(?:times|div)|\b(?:probability|sequence|factors?|multiples?|primes?|digits?|median|mode|modal|range|remainder|certain|rounded|deviation|angles?|coordinates?)\b))(?:\S+\s+){8}/is;

export const OPERATION_STORY_BUGS = createStoryBugs([
  {
    cue: /^(?=.*[−-] ?\d).*\b(?:ris|rose|f[ae]ll|drop|difference|warmer|colder|higher|lower|below)/is,
    right: "a - b",
    example: ["It is −8°C at night and 23°C at noon. By how many degrees does it rise?", "31"],
    errors: { "negative-signs": ["common", ["abs(a + b)"], "15"] },
  },
  {
    cue: STORY,
    right: "a*b",
    isFallback: true,
    example: ["Mia buys 6 boxes, with 12 eggs in each box. How many eggs does she buy?", "72"],
    errors: {
      "story-adds-for-multiplying": ["common", ["a + b"], "18"],
      "story-divides-for-multiplying": ["occasional", ["a/b"], "2"],
    },
  },
  {
    cue: STORY,
    right: "a/b",
    isFallback: true,
    example: ["Mia shares 72 eggs equally between 6 boxes. How many eggs are in each box?", "12"],
    errors: {
      "story-multiplies-for-dividing": ["common", ["a*b"], "432"],
      "story-subtracts-for-dividing": ["occasional", ["a - b"], "66"],
      "story-divides-backwards": ["occasional", ["b/a"], "1/12"],
    },
  },
  {
    cue: STORY,
    right: "a - b",
    isFallback: true,
    example: ["Mia has 45 stamps, which is 17 more than Leo has. How many has Leo?", "28"],
    errors: { "story-adds-for-subtracting": ["common", ["a + b"], "62"] },
  },
  {
    cue: STORY,
    right: "a + b",
    isFallback: true,
    example: ["Mia gives away 17 stamps and has 28 left. How many did she have?", "45"],
    errors: { "story-subtracts-for-adding": ["common", ["a - b"], "11"] },
  },
  {
    cue: STORY,
    right: "ceil(a/b)",
    isFallback: true,
    example: ["A minibus seats 12. How many are needed for a trip with 150 pupils?", "13"],
    errors: {
      "remainder-as-decimal": ["occasional", ["floor(a/b) + mod(a, b)/10"], "12.6"],
      "story-multiplies-for-dividing": ["occasional", ["a*b"], "1800"],
      "rounds-limit-wrong-way": ["common", ["floor(a/b)"], "12"],
      "story-keeps-part-of-item": ["common", ["a/b"], "12.5"],
    },
  },
  {
    cue: STORY,
    right: "floor(a/b)",
    isFallback: true,
    example: ["Tickets cost £12 each. How many can Mia buy with her £150?", "12"],
    errors: {
      "rounds-limit-wrong-way": ["common", ["ceil(a/b)"], "13"],
      "story-keeps-part-of-item": ["common", ["a/b"], "12.5"],
    },
  },
  {
    cue: STORY,
    right: "a - b*floor(a/b)",
    isFallback: true,
    example: ["Mia packs 100 eggs in full boxes of 18. How many eggs are left over?", "10"],
    errors: {
      "shortfall-for-remainder": ["occasional", ["b - mod(a, b)"], "8"],
      "quotient-for-remainder": ["common", ["floor(a/b)"], "5"],
    },
  },
  {
    cue: STORY,
    right: "a*b + c",
    isFallback: true,
    example: ["Mia has 4 packs of 12 cards and 5 loose cards. How many cards has she?", "53"],
    errors: {
      "story-stops-after-one-step": ["occasional", ["a*b"], "48"],
      "story-adds-for-multiplying": ["occasional", ["a + b + c"], "21"],
      "story-steps-out-of-order": ["occasional", ["a*(b + c)"], "68"],
      "story-subtracts-for-adding": ["rare", ["a*b - c"], "43"],
    },
  },
  {
    cue: STORY,
    right: "c - a*b",
    isFallback: true,
    example: ["Mia buys 4 books at £7 each and pays with £50. How much change does she get?", "£22"],
    errors: {
      "story-stops-after-one-step": ["common", ["a*b"], "28"],
      "ignores-quantity": ["occasional", ["c - a"], "43"],
    },
  },
  {
    cue: STORY,
    right: "a*b - c",
    isFallback: true,
    example: ["Mia has 4 packs of 12 cards and gives 5 cards away. How many cards are left?", "43"],
    errors: {
      "story-stops-after-one-step": ["occasional", ["a*b"], "48"],
      "story-adds-for-subtracting": ["occasional", ["a*b + c"], "53"],
      "story-steps-out-of-order": ["occasional", ["a*(b - c)"], "28"],
    },
  },
  {
    cue: STORY,
    right: "(a - b)/c",
    isFallback: true,
    example: ["Mia keeps 12 of her 60 cards and shares the rest between 4 friends. How many does each get?", "12"],
    errors: {
      "story-stops-after-one-step": ["occasional", ["a - b"], "48"],
      "story-steps-out-of-order": ["occasional", ["a/c - b"], "3"],
      "story-adds-for-subtracting": ["occasional", ["(a + b)/c"], "18"],
    },
  },
  {
    cue: STORY,
    right: "(a + b)/c",
    isFallback: true,
    example: ["Mia puts 36 red and 24 blue beads equally into 4 bags. How many beads are in each bag?", "15"],
    errors: {
      "story-stops-after-one-step": ["occasional", ["a + b"], "60"],
      "story-steps-out-of-order": ["occasional", ["a + b/c"], "42"],
    },
  },
  {
    cue: STORY,
    right: "(a + b)*c",
    isFallback: true,
    example: ["Each of 6 bags has 7 red beads and 5 blue beads. How many beads are there?", "72"],
    errors: {
      "story-steps-out-of-order": ["occasional", ["a*c + b"], "47"],
      "story-stops-after-one-step": ["occasional", ["a + b"], "12"],
    },
  },
  {
    cue: STORY,
    right: "a + b - c",
    isFallback: true,
    example: ["Mia has 145 stamps. She buys 62 and gives away 38. How many has she now?", "169"],
    errors: {
      "story-adds-for-subtracting": ["common", ["a + b + c"], "245"],
      "story-subtracts-for-adding": ["occasional", ["a - b - c", "a - b + c"], "45"],
    },
  },
  {
    cue: STORY,
    right: "a - b - c",
    isFallback: true,
    example: ["Mia has 145 stamps. She sells 62 and gives away 38. How many has she now?", "45"],
    errors: {
      "story-adds-for-subtracting": ["occasional", ["a + b + c", "a - b + c"], "245"],
      "story-stops-after-one-step": ["common", ["b + c"], "100"],
    },
  },
  {
    cue: STORY,
    right: "a + b + c",
    isFallback: true,
    example: ["Mia has 145 stamps, Leo has 62 and Sam has 38. How many have they in all?", "245"],
    errors: {
      "story-subtracts-for-adding": ["rare", ["a + b - c"], "169"],
    },
  },
  {
    cue: STORY,
    right: "a*b*c",
    isFallback: true,
    example: ["Mia has 4 crates, each with 6 boxes of 12 eggs. How many eggs has she?", "288"],
    errors: {
      "story-adds-for-multiplying": ["occasional", ["a + b + c", "a*b + c"], "22"],
    },
  },
  {
    cue: STORY,
    right: "a/(b*c)",
    isFallback: true,
    example: ["Mia packs 288 eggs in boxes of 12, with 6 boxes to a crate. How many crates does she fill?", "4"],
    errors: {
      "story-stops-after-one-step": ["occasional", ["a/b"], "24"],
      "story-multiplies-for-dividing": ["occasional", ["a/b*c"], "144"],
    },
  },
  {
    cue: STORY,
    right: "(a - b)*c",
    isFallback: true,
    example: ["Mia has 15 packs of 12 cards and gives 4 packs away. How many cards are left?", "132"],
    errors: {
      "story-steps-out-of-order": ["occasional", ["a*c - b"], "176"],
      "story-adds-for-subtracting": ["occasional", ["(a + b)*c"], "228"],
    },
  },
  {
    cue: STORY,
    right: "a/b + c",
    isFallback: true,
    example: ["Mia shares 72 eggs between 6 boxes, then adds 3 to each. How many are in each box?", "15"],
    errors: {
      "story-steps-out-of-order": ["occasional", ["(a + c)/b"], "12.5"],
      "story-subtracts-for-adding": ["occasional", ["a/b - c"], "9"],
    },
  },
  {
    cue: STORY,
    right: "a*b + c*m",
    isFallback: true,
    example: ["Mia buys 3 pens at £14 each and 5 pads at £12 each. What is her total cost?", "£102"],
    errors: {
      "ignores-quantity": ["occasional", ["a + c"], "26"],
      "story-adds-for-multiplying": ["occasional", ["a + b + c + m"], "34"],
    },
  },
  {
    cue: /\bcount(?:s|ing)\b/i,
    right: "a + (b - 1)*c",
    example: ["Mia counts up in steps of 6, starting at -11. What is the 8th number that she says?", "31"],
    errors: {
      "terms-as-steps": ["common", ["a + b*c"], "37"],
      "counts-in-wrong-direction": ["common", ["a - (b - 1)*c", "a - b*c"], "-53"],
    },
  },
  {
    cue: /half ?way|\bmiddle of/i,
    right: "(a + b)/2",
    example: ["Mia stands halfway between the posts at 14 m and 38 m. Where is she?", "26"],
    errors: {
      "midpoint-from-differences": ["common", ["abs(a - b)/2", "abs(a - b)"], "12"],
      "midpoint-not-halved": ["occasional", ["a + b"], "52"],
      "midpoint-halves-one-endpoint": ["occasional", ["max(a, b)/2"], "19"],
    },
  },
  {
    cue: /machine|think(?:s|ing)? of a number/i,
    right: "(t + b)/a",
    example: ["A machine multiplies by 5 and takes away 15. Its output is 40. What went in?", "11"],
    errors: {
      "runs-operations-forwards": ["common", ["t*a - b"], "185"],
      "moves-term-with-same-sign": ["common", ["(t - b)/a"], "5"],
      "inverse-order": ["common", ["t/a + b"], "23"],
      "multiplies-to-undo-product": ["occasional", ["(t + b)*a"], "275"],
    },
  },
  {
    cue: /machine|think(?:s|ing)? of a number/i,
    right: "(t - b)/a",
    example: ["A machine multiplies by 5 and adds 15. Its output is 100. What went in?", "17"],
    errors: {
      "runs-operations-forwards": ["common", ["t*a + b"], "515"],
      "moves-term-with-same-sign": ["common", ["(t + b)/a"], "23"],
      "inverse-order": ["common", ["t/a - b"], "5"],
      "multiplies-to-undo-product": ["occasional", ["(t - b)*a"], "425"],
    },
  },
  {
    cue: /machine|think(?:s|ing)? of a number/i,
    right: "t/a - b",
    example: ["A machine adds 5 and multiplies by 4. Its output is 100. What went in?", "20"],
    errors: {
      "runs-operations-forwards": ["common", ["(t + b)*a"], "420"],
      "moves-term-with-same-sign": ["common", ["t/a + b"], "30"],
      "inverse-order": ["common", ["(t - b)/a"], "23.75"],
    },
  },
  {
    cue: /machine|think(?:s|ing)? of a number/i,
    right: "t/a + b",
    example: ["A machine takes away 5 and multiplies by 4. Its output is 100. What went in?", "30"],
    errors: {
      "runs-operations-forwards": ["common", ["(t - b)*a"], "380"],
      "moves-term-with-same-sign": ["common", ["t/a - b"], "20"],
      "inverse-order": ["common", ["(t + b)/a"], "26.25"],
    },
  },
  {
    cue: /^(?=.*[−-] ?\d).*\b(?:ris|rose|increase|warmer|higher|up|range)/is,
    right: "a + b",
    example: ["It is −8°C at night, and rises by 23°C. What is the temperature then?", "15"],
    errors: {
      "ignores-leading-minus": ["common", ["abs(a) + abs(b)"], "31"],
      "adds-then-attaches-minus": ["common", ["-abs(a) - abs(b)"], "-31"],
      "wrong-sign-on-difference": ["common", ["-a - b"], "-15"],
    },
  },
]);
