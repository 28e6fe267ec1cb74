// Area and perimeter in context.
import { createStoryBugs } from "./story-method.ts";

const AREA = /\barea\b|square (?:metres|centimetres|feet)|\b(?:carpet|turf|cover)/i;
const PERIMETER = /perimeter|\bfenc|(?:distance|way|once) a?round|\bedging/i;
const CIRCLE = /circ(?:le|ular)|radius|diameter/i;

export const AREA_STORY_BUGS = createStoryBugs([
  {
    cue: /^(?!.*triang).*(?:\barea\b|\bcarpet|\bturf)/is,
    right: "a*b",
    example: ["Mia lays turf on a plot 12 m by 5 m. How much turf does she need?", "60 m²"],
    errors: { "perimeter-for-area": ["common", ["2*(a + b)", "a + b"], "34"] },
  },
  {
    cue: /triang|rhombus|kite/i,
    right: "a*b/2",
    example: ["Mia cuts a triangular sail 12 m along its foot and 5 m tall. How much cloth is in it?", "30 m²"],
    errors: { "area-not-halved": ["common", ["a*b"], "60"] },
  },
  {
    cue: /trapez/i,
    right: "(a + b)*h/2",
    example: [
      "Mia's plot is a trapezium. Its parallel fences, 8 m and 12 m long, are 5 m apart. How much land is there?",
      "50 m²",
    ],
    errors: { "area-not-halved": ["common", ["(a + b)*h"], "100"] },
  },
  {
    cue: /triang/i,
    right: "2*a/b",
    example: ["Mia's triangular sail has 60 m² of cloth and is 5 m along its foot. How tall is it?", "24 m"],
    errors: { "area-not-halved": ["common", ["a/b"], "12"] },
  },
  {
    cue: /trapez/i,
    right: "2*c/(a + b)",
    example: [
      "Mia's plot is a trapezium of 200 m². Its parallel fences are 8 m and 12 m long. How far apart are they?",
      "20 m",
    ],
    errors: { "area-not-halved": ["common", ["c/(a + b)"], "10"] },
  },
  {
    cue: /path|border|frame|surround/i,
    right: "(a + 2*c)*(b + 2*c) - a*b",
    example: ["A path 2 m wide runs round a lawn 10 m by 6 m. What is the area of the path?", "80 m²"],
    errors: {
      "border-on-one-side": ["common", ["(a + c)*(b + c) - a*b"], "36"],
      "story-stops-after-one-step": ["occasional", ["(a + 2*c)*(b + 2*c)"], "140"],
    },
  },
  {
    cue: PERIMETER,
    right: "2*(a + b)",
    example: ["Mia puts a fence round a plot 12 m by 5 m. How much fence does she need?", "34 m"],
    errors: {
      "area-for-perimeter": ["common", ["a*b"], "60"],
      "omits-sides": ["common", ["a + b"], "17"],
    },
  },
  {
    cue: PERIMETER,
    right: "t/2 - a",
    example: ["Mia uses 50 m of fence round a rectangular plot that is 15 m long. How wide is it?", "10 m"],
    errors: {
      "omits-sides": ["common", ["t - a", "t - 2*a"], "35"],
      "area-for-perimeter": ["occasional", ["t/a"], "3.33"],
    },
  },
  {
    cue: PERIMETER,
    right: "t - 2*a",
    example: [
      "Mia uses 50 m of fence round a plot. Two of its three sides are 15 m each. How long is the third?",
      "20 m",
    ],
    errors: { "omits-sides": ["common", ["t - a"], "35"] },
  },
  {
    cue: PERIMETER,
    right: "2*(a + b)*c",
    example: ["Mia fences a plot 12 m by 5 m, at £3 a metre. What does it cost?", "£102"],
    errors: {
      "area-for-perimeter": ["common", ["a*b*c"], "180"],
      "omits-sides": ["occasional", ["(a + b)*c"], "51"],
    },
  },
  {
    cue: AREA,
    right: "a*b*c",
    example: ["Mia buys carpet for a room 7 m by 4 m, at £10 a square metre. What does it cost?", "£280"],
    errors: { "perimeter-for-area": ["occasional", ["2*(a + b)*c"], "220"] },
  },
  {
    cue: CIRCLE,
    right: "z*a^2",
    example: ["A goat grazes a circle on a 5 m rope. How much grass can it reach? Use π = 3.14.", "78.5 m²"],
    errors: {
      "perimeter-for-area": ["common", ["2*z*a"], "31.4"],
      "squares-wrong-length": ["occasional", ["4*z*a^2", "z*a^2/4"], "314"],
    },
  },
  {
    cue: CIRCLE,
    right: "z*a^2/4",
    example: ["Mia's circular pond is 10 m across. How much net covers it? Use π = 3.14.", "78.5 m²"],
    errors: {
      "squares-wrong-length": ["common", ["z*a^2"], "314"],
      "perimeter-for-area": ["occasional", ["z*a"], "31.4"],
    },
  },
  {
    cue: CIRCLE,
    right: "2*z*a",
    example: ["A horse walks a circle on a 5 m rope. How far is one lap? Use π = 3.14.", "31.4 m"],
    errors: {
      "radius-as-diameter": ["common", ["z*a"], "15.7"],
      "area-for-perimeter": ["common", ["z*a^2"], "78.5"],
    },
  },
  {
    cue: CIRCLE,
    right: "z*a",
    example: ["Mia's circular pond is 10 m across. How far is one lap of it? Use π = 3.14.", "31.4 m"],
    errors: {
      "radius-as-diameter": ["common", ["2*z*a"], "62.8"],
      "area-for-perimeter": ["occasional", ["z*a^2/4"], "78.5"],
    },
  },
  {
    cue: /semi-?circ/i,
    right: "z*a + 2*a",
    example: [
      "Mia sews trim round a semicircular mat, 50 cm from centre to rim. How much trim is there? Use π = 3.14.",
      "257 cm",
    ],
    errors: { "omits-sides": ["common", ["z*a"], "157"] },
  },
  {
    cue: /\barea\b.*perimeter/is,
    right: "2*(a/b + b)",
    example: ["A rug has an area of 60 m² and is 5 m wide. What is its perimeter?", "34"],
    errors: {
      "omits-sides": ["common", ["a/b + b"], "17"],
      "story-stops-after-one-step": ["common", ["a/b"], "12"],
    },
  },
  {
    cue: /perimeter.*\barea\b/is,
    right: "(a/2 - b)*b",
    example: ["A rug has a perimeter of 34 m and is 5 m wide. What is its area?", "60"],
    errors: {
      "opposite-sides-not-halved": ["common", ["(a - b)*b", "(a - 2*b)*b"], "145"],
      "story-stops-after-one-step": ["common", ["a/2 - b"], "12"],
      "perimeter-for-area": ["occasional", ["a*b"], "170"],
    },
  },
  {
    cue: /square.*perimeter.*\barea\b/is,
    right: "(a/4)^2",
    example: ["A square rug has a perimeter of 36 m. What is its area?", "81"],
    errors: {
      "story-stops-after-one-step": ["common", ["a/4"], "9"],
      "perimeter-for-area": ["occasional", ["a", "a^2"], "36"],
      "doubles-for-squaring": ["occasional", ["a/2"], "18"],
    },
  },
  {
    cue: /square.*\barea\b.*perimeter/is,
    right: "4*sqrt(a)",
    example: ["A square rug has an area of 100 m². What is its perimeter?", "40"],
    errors: {
      "story-stops-after-one-step": ["common", ["sqrt(a)"], "10"],
      "root-as-division": ["common", ["2*a"], "200"],
      "area-for-perimeter": ["occasional", ["a", "a/4", "4*a"], "25"],
    },
  },
]);
