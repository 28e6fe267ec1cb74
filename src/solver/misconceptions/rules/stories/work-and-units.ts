// Work rates and unit conversions.
import { createStoryBugs } from "./story-method.ts";

const WORK = /together|\bboth\b/i;
const CONVERSION = /^(?!.*(?:[²³]|\^[23]|square|cubic))/is;

export const WORK_AND_UNIT_STORY_BUGS = createStoryBugs([
  {
    cue: WORK,
    right: "a*b/(a + b)",
    example: ["Mia paints a room in 20 hours, and Leo in 30 hours. How long do they take together?", "12 hours"],
    errors: {
      "combines-times": ["common", ["a + b", "(a + b)/2", "abs(a - b)"], "25"],
      "rate-as-time": ["occasional", ["1/a + 1/b"], "1/12"],
    },
  },
  {
    cue: /leak|drain|empt|alone/i,
    right: "a*b/(b - a)",
    example: [
      "A tap fills a bath in 20 minutes, and a drain empties it in 30. How long does it take with both open?",
      "60",
    ],
    errors: {
      "adds-opposing-rate": ["common", ["a*b/(a + b)"], "12"],
      "combines-times": ["occasional", ["b - a"], "10"],
    },
  },
  {
    cue: WORK,
    right: "t/(a + b)",
    example: ["Mia packs 20 boxes an hour, and Leo packs 30. How many hours do 600 boxes take them together?", "12"],
    errors: { "combines-times": ["common", ["t/a + t/b"], "50"] },
  },
  {
    cue: /\bjoin|\bmore (?:workers|people|men)/i,
    right: "a*(t - s)/(a + b)",
    example: ["6 workers need 20 days for a job. After 5 days, 4 more join. How many more days does it take?", "9"],
    errors: { "ignores-work-done": ["common", ["a*t/(a + b)"], "12"] },
  },
  {
    cue: CONVERSION,
    right: "a*k",
    example: ["Mia's rope is 3.5 m long. How many cm of rope does she have?", "350"],
    errors: { "conversion-direction": ["common", ["a/k"], "0.035"] },
  },
  {
    cue: CONVERSION,
    right: "a/k",
    example: ["Mia's bag weighs 3500 g. How many kg does she carry?", "3.5"],
    errors: { "conversion-direction": ["common", ["a*k"], "3500000"] },
  },
  {
    cue: /²|\^2|square/i,
    right: "a*k",
    example: ["Mia's rug covers 3 m². How many cm² of floor does it hide?", "30000"],
    errors: { "length-factor-for-area": ["common", ["a*sqrt(k)"], "300"] },
  },
  {
    cue: /³|\^3|cubic/i,
    right: "a*k",
    example: ["Mia's tank holds 3 m³. How many cm³ of water fill it?", "3000000"],
    errors: { "length-factor-for-area": ["common", ["a*k^(1/3)", "a*k^(2/3)"], "300"] },
  },
  {
    cue: CONVERSION,
    right: "a*k/b",
    example: ["Mia pours 3 litres of juice into 250 ml cups. How many cups does she fill?", "12"],
    errors: { "mismatched-units": ["common", ["a/b", "b/a"], "0.012"] },
  },
  {
    cue: CONVERSION,
    right: "a*k - b",
    example: ["Mia cuts 40 cm from 3 m of rope. How many cm are left?", "260"],
    errors: { "mismatched-units": ["common", ["abs(a - b)"], "37"] },
  },
  {
    cue: CONVERSION,
    right: "a*k + b",
    example: ["Mia joins 40 cm of rope to 3 m of rope. How many cm does she have?", "340"],
    errors: { "mismatched-units": ["common", ["a + b"], "43"] },
  },
  {
    cue: /density|pressure/i,
    right: "a/b",
    example: ["A stone of 12 cm³ has a mass of 60 g. What is its density?", "5"],
    errors: {
      "compound-measure-wrong-operation": ["common", ["a*b", "b/a"], "720"],
    },
  },
  {
    cue: /density|pressure/i,
    right: "a*b",
    example: ["A stone of 12 cm³ has a density of 5 g/cm³. What is its mass?", "60"],
    errors: {
      "compound-measure-wrong-operation": ["common", ["a/b"], "2.4"],
    },
  },
]);
