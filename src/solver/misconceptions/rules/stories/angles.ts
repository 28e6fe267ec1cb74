// Angles on lines, in triangles and in polygons.
import { createStoryBugs } from "./story-method.ts";

const ANGLE = /\bangles?\b/i;
const POLYGON = /gon\b|\bsides\b|-sided/i;

export const ANGLE_STORY_BUGS = createStoryBugs([
  {
    cue: ANGLE,
    right: "180 - a",
    example: ["Two angles make a straight line. One is 55°. What is the other?", "125°"],
    errors: {
      "wrong-angle-total": ["common", ["360 - a", "90 - a", "100 - a"], "305"],
      "wrong-equal-angles": ["occasional", ["a"], "55"],
    },
  },
  {
    cue: ANGLE,
    right: "360 - a",
    example: ["Two angles make a full turn. One is 115°. What is the other?", "245°"],
    errors: { "wrong-angle-total": ["common", ["180 - a", "270 - a"], "65"] },
  },
  {
    cue: ANGLE,
    right: "90 - a",
    example: ["Two angles make a square corner. One is 25°. What is the other?", "65°"],
    errors: { "wrong-angle-total": ["common", ["180 - a", "360 - a", "100 - a"], "155"] },
  },
  {
    cue: ANGLE,
    right: "180 - a - b",
    example: ["Two angles of a triangular sail are 50° and 70°. What is the third?", "60°"],
    errors: {
      "wrong-angle-total": ["common", ["360 - a - b"], "240"],
      "story-stops-after-one-step": ["occasional", ["a + b"], "120"],
    },
  },
  {
    cue: ANGLE,
    right: "360 - a - b",
    example: ["Three angles meet at a point. Two are 50° and 70°. What is the third?", "240°"],
    errors: {
      "wrong-angle-total": ["common", ["180 - a - b"], "60"],
      "story-stops-after-one-step": ["occasional", ["a + b"], "120"],
    },
  },
  {
    cue: ANGLE,
    right: "360 - a - b - c",
    example: ["Three angles of a four-sided field are 40°, 50° and 70°. What is the fourth?", "200°"],
    errors: {
      "wrong-angle-total": ["common", ["abs(180 - a - b - c)", "540 - a - b - c"], "20"],
      "story-stops-after-one-step": ["occasional", ["a + b + c"], "160"],
    },
  },
  {
    cue: /isosceles/i,
    right: "(180 - a)/2",
    example: ["An isosceles sail has a top angle of 40°. What is each angle at its foot?", "70°"],
    errors: {
      "wrong-equal-angles": ["common", ["180 - 2*a", "a"], "100"],
      "story-stops-after-one-step": ["common", ["180 - a"], "140"],
      "wrong-angle-total": ["occasional", ["(360 - a)/2"], "160"],
    },
  },
  {
    cue: /isosceles/i,
    right: "180 - 2*a",
    example: ["An isosceles sail has angles of 50° at its foot. What is its top angle?", "80°"],
    errors: {
      "wrong-equal-angles": ["common", ["(180 - a)/2", "a"], "65"],
      "story-omits-quantity": ["occasional", ["180 - a"], "130"],
      "wrong-angle-total": ["occasional", ["360 - 2*a"], "260"],
    },
  },
  {
    cue: POLYGON,
    right: "180 - 360/a",
    example: ["A tile is a regular polygon with 10 sides. What is each interior angle?", "144°"],
    errors: {
      "interior-exterior-swapped": ["common", ["360/a"], "36"],
      "story-stops-after-one-step": ["common", ["180*(a - 2)"], "1440"],
      "wrong-angle-total": ["occasional", ["180/a", "360 - 360/a"], "18"],
    },
  },
  {
    cue: /exterior/i,
    right: "360/a",
    example: ["A tile is a regular polygon with 10 sides. What is each exterior angle?", "36°"],
    errors: {
      "interior-exterior-swapped": ["common", ["180 - 360/a", "180 - a"], "144"],
      "wrong-angle-total": ["common", ["180/a"], "18"],
      "exterior-angle-as-reflex": ["occasional", ["180 + 360/a"], "216"],
    },
  },
  {
    cue: /interior/i,
    right: "360/(180 - a)",
    example: ["Each interior angle of a regular tile is 144°. How many sides has it?", "10"],
    errors: {
      "interior-exterior-swapped": ["common", ["360/a"], "2.5"],
      "story-stops-after-one-step": ["common", ["180 - a"], "36"],
      "wrong-angle-total": ["common", ["180/(180 - a)"], "5"],
    },
  },
  {
    cue: POLYGON,
    right: "180*(a - 2)",
    example: ["A tile is a polygon with 7 sides. What do its interior angles add up to?", "900°"],
    errors: {
      "polygon-sum-from-side-count": ["common", ["180*a", "180*(a - 1)"], "1260"],
      "interior-exterior-swapped": ["occasional", ["360"], "360"],
    },
  },
  {
    cue: /bearing/i,
    right: "mod(a + 180, 360)",
    example: ["A ship sails on a bearing of 70°. On what bearing does it return?", "250°"],
    errors: { "back-bearing-from-full-turn": ["common", ["360 - a", "180 - a"], "290"] },
  },
  {
    cue: /triangle.*\bratio/is,
    right: "180*u/(u + v + w)",
    example: ["The angles of a triangle are in the ratio 2:3:4. What is the largest?", "80°"],
    errors: {
      "wrong-angle-total": ["common", ["360*u/(u + v + w)"], "160"],
      "stops-at-one-ratio-part": ["common", ["180/(u + v + w)"], "20"],
      "shares-by-dividing-by-each-part": ["common", ["180/u"], "45"],
    },
  },
]);
