// Solids, similar shapes, right-angled triangles and pie charts in context.
import { createStoryBugs } from "./story-method.ts";

const VOLUME = /volume|capacity|\bholds?\b|\bfill/i;
const RIGHT_TRIANGLE =
  /right[- ]angle|hypotenuse|ladder|diagonal|\bdue (?:north|south|east|west)|\bleans?\b|straight[- ]line/i;

export const GEOMETRY_STORY_BUGS = createStoryBugs([
  {
    cue: VOLUME,
    right: "a*b*c",
    example: ["Mia fills a sandpit 5 m by 4 m by 3 m. How much sand does it take?", "60 m³"],
    errors: {
      "surface-area-for-volume": ["occasional", ["2*(a*b + a*c + b*c)"], "94"],
      "volume-from-two-dimensions": ["occasional", ["a*b"], "20"],
    },
  },
  {
    cue: /surface|paint|wrap/i,
    right: "2*(a*b + a*c + b*c)",
    example: ["Mia paints every face of a crate 5 m by 4 m by 3 m. How much does she paint?", "94 m²"],
    errors: {
      "volume-for-surface-area": ["common", ["a*b*c"], "60"],
      "miscounts-faces-or-edges": ["occasional", ["a*b + a*c + b*c"], "47"],
    },
  },
  {
    cue: /\bcub/i,
    right: "6*a^2",
    example: ["Mia paints every face of a cube that is 5 m tall. How much does she paint?", "150 m²"],
    errors: {
      "volume-for-surface-area": ["common", ["a^3"], "125"],
      "miscounts-faces-or-edges": ["occasional", ["4*a^2", "3*a^2", "a^2"], "100"],
    },
  },
  {
    cue: /prism|wedge|ramp/i,
    right: "a*b*c/2",
    example: ["Mia casts a ramp 6 m long, 4 m wide and 2 m tall at one end. How much concrete is in it?", "24 m³"],
    errors: { "wrong-cross-section": ["common", ["a*b*c"], "48"] },
  },
  {
    cue: /\bcon(?:e|ical)/i,
    right: "z*a^2*h/3",
    example: [
      "Sand forms a cone 6 m tall that reaches 5 m from its centre. How much sand is there? Use π = 3.14.",
      "157 m³",
    ],
    errors: { "omits-one-third": ["common", ["z*a^2*h"], "471"] },
  },
  {
    cue: /cylind/i,
    right: "z*a^2*h",
    example: [
      "A cylindrical silo is 6 m tall and reaches 5 m from its centre. How much does it hold? Use π = 3.14.",
      "471 m³",
    ],
    errors: { "wrong-cross-section": ["occasional", ["2*z*a*h", "z*a*h"], "188.4"] },
  },
  {
    cue: /similar|enlarge|scale/i,
    right: "c*(a/b)^2",
    example: ["Similar flags are 2 m and 6 m tall. The smaller has 10 m² of cloth. How much has the larger?", "90 m²"],
    errors: { "area-scaled-as-length": ["common", ["c*a/b"], "30"] },
  },
  {
    cue: /similar|enlarge|scale/i,
    right: "c*(a/b)^3",
    example: [
      "Similar jugs are 10 cm and 20 cm tall. The smaller holds 50 ml. How much does the larger hold?",
      "400 ml",
    ],
    errors: {
      "volume-scaled-as-length": ["common", ["c*a/b"], "100"],
      "volume-from-two-dimensions": ["occasional", ["c*(a/b)^2"], "200"],
    },
  },
  {
    cue: RIGHT_TRIANGLE,
    right: "sqrt(a^2 + b^2)",
    example: ["Mia walks 5 km due north and 12 km due east. How far is she from her start?", "13 km"],
    errors: {
      "sides-not-squared": ["common", ["a + b"], "17"],
      "wrong-hypotenuse": ["occasional", ["sqrt(abs(a^2 - b^2))"], "10.9"],
    },
  },
  {
    cue: RIGHT_TRIANGLE,
    right: "sqrt(c^2 - a^2)",
    example: ["Mia's 13 m ladder stands 5 m from a wall. How high does it reach?", "12 m"],
    errors: {
      "wrong-hypotenuse": ["common", ["sqrt(c^2 + a^2)"], "13.9"],
      "sides-not-squared": ["common", ["c - a"], "8"],
    },
  },
  {
    cue: /pie chart/i,
    right: "360*a/t",
    example: ["Mia draws a pie chart for 60 pupils, of whom 15 walk. What angle shows the walkers?", "90°"],
    errors: {
      "frequency-as-sector-angle": ["occasional", ["a"], "15"],
      "sector-angle-as-percentage": ["common", ["100*a/t"], "25"],
    },
  },
]);
