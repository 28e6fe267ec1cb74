// The plain questions that a question in unfamiliar wording may amount to.

export interface Restatement {
  /** The question's wording must match it. */
  readonly cue: RegExp;
  /** The ids of the solver topics that read `templates`. */
  readonly topics: readonly string[];
  /** `{cue}` is the text that `cue` matched. Any other `{kind}` is a part from `extractQuestionParts`. */
  readonly templates: readonly string[];
}

const ANY = /^/;

/** In order of priority: the first whose answer is the key is used. */
export const RESTATEMENTS: readonly Restatement[] = [
  {
    cue: /\b(?:(?:lower|upper) bound|smallest|least|minimum|largest|greatest|maximum|shortest|longest|lightest|heaviest)\b/,
    topics: ["bounds"],
    templates: ["lower", "upper"].flatMap((side) =>
      ["{quantity}", "{number}"].map((value) => `What is the ${side} bound of ${value} rounded to {accuracy}?`),
    ),
  },
  {
    cue: /\b(?:smallest|largest)\b/,
    topics: ["rounding-extreme"],
    templates: ["What is the {cue} integer that rounds to {number} to {accuracy}?"],
  },
  {
    cue: /error interval/,
    topics: ["bounds"],
    templates: ["x is {number} rounded to {accuracy}. Write the error interval for x."],
  },
  {
    cue: /estimat|approximat/,
    topics: ["estimation"],
    templates: ["Estimate {expression} by rounding each number to 1 significant figure"],
  },
  { cue: ANY, topics: ["rounding"], templates: ["Round {number} to {accuracy}"] },
  {
    cue: /nearest/,
    topics: ["rounding"],
    templates: ["Round {number} to the nearest whole number", "Round {number} to 2 decimal places"],
  },
  { cue: /\b(?:mean|median|mode|range)\b/, topics: ["list-statistic"], templates: ["Find the {cue} of {list}"] },
  { cue: /\bmodal\b/, topics: ["list-statistic"], templates: ["Find the mode of {list}"] },
  { cue: /\baverage\b/, topics: ["list-statistic"], templates: ["Find the mean of {list}"] },
  {
    cue: /\b(?:order|ascending|descending)\b/,
    topics: ["ordering"],
    templates: ["Write in ascending order: {list}", "Write in descending order: {list}"],
  },
  {
    cue: /sequence|\bterms?\b|pattern|\bnext\b/,
    topics: ["sequence"],
    templates: [
      "Find the next term of {list}",
      "Find the nth term of {list}",
      "Find the common difference of {list}",
      "Find the {number}th term of {list}",
      "The nth term of a sequence is {expression}. Find the {number}th term.",
      "The nth term of a sequence is {expression}. Which term is {number}?",
    ],
  },
  {
    cue: /\bnext\b/,
    topics: ["fibonacci-sequence"],
    templates: ["Find the next term of the Fibonacci sequence {list}"],
  },
  {
    cue: /\bmid-? ?point|\bhalf ?way/,
    topics: ["line-segment"],
    templates: ["Find the midpoint of {point} and {point}"],
  },
  {
    cue: /distance|length|far/,
    topics: ["line-segment"],
    templates: ["Find the distance between {point} and {point}"],
  },
  {
    cue: /perpendicular|parallel/,
    topics: ["straight-line"],
    templates: [
      "Find the gradient of a line {cue} to {relation}",
      "Find the gradient of a line {cue} to y = ({number})x + 1000",
      "Find the equation of the line {cue} to {relation} through {point}",
    ],
  },
  {
    cue: /gradient|slope/,
    topics: ["straight-line"],
    templates: [
      "Find the gradient of the line through {point} and {point}",
      "Find the gradient of the line {relation}",
      "Find the equation of the line with gradient {number} through {point}",
    ],
  },
  {
    cue: /intercept|\baxis/,
    topics: ["straight-line"],
    templates: ["Find the y-intercept of the line {relation}", "Find the x-intercept of the line {relation}"],
  },
  {
    cue: /reflect/,
    topics: ["point-transformation"],
    templates: ["the line {relation}", "the x axis", "the y axis"].map((mirror) => `Reflect {point} in ${mirror}`),
  },
  { cue: /translat/, topics: ["point-transformation"], templates: ["Translate {point} by the vector {vector}"] },
  {
    cue: /turning point|vertex|(?:minimum|maximum) point/,
    topics: ["quadratic-feature"],
    templates: ["Find the turning point of {relation}"],
  },
  { cue: /discriminant|4 ?a ?c/, topics: ["quadratic-feature"], templates: ["Find the discriminant of {expression}"] },
  { cue: /reciprocal/, topics: ["reciprocal"], templates: ["Find the reciprocal of {number}"] },
  { cue: /prime/, topics: ["prime-factorisation"], templates: ["Write {number} as a product of prime factors"] },
  {
    cue: /\b(?:hcf|factor|largest|greatest|longest|biggest)\b/,
    topics: ["hcf-lcm"],
    templates: ["Find the HCF of {number} and {number}"],
  },
  {
    cue: /\b(?:lcm|multiple|every|smallest|least|fewest)\b/,
    topics: ["hcf-lcm"],
    templates: ["Find the LCM of {number} and {number}"],
  },
  {
    cue: /digit|worth|represent/,
    topics: ["place-value"],
    templates: ["What is the value of the {number} in {number}?"],
  },
  {
    cue: /complet\w+ (?:the )?square/,
    topics: ["complete-the-square"],
    templates: ["Complete the square for {expression}"],
  },
  { cue: /factori[sz]/, topics: ["factorise"], templates: ["Factorise fully {expression}"] },
  { cue: /subject|rearrang/, topics: ["change-of-subject"], templates: ["Make {variable} the subject of {relation}"] },
  {
    cue: ANY,
    topics: ["substitution"],
    templates: ["Find {expression} when {assignments}", "Find {formula} when {input} = {number}"],
  },
  { cue: /standard form/, topics: ["number-conversion"], templates: ["Write {number} in standard form"] },
  {
    cue: ANY,
    topics: ["standard-form-arithmetic", "arithmetic", "simplify-expression"],
    templates: ["Simplify {expression}"],
  },
  {
    cue: /expression|in terms of/,
    topics: ["simplify-expression"],
    templates: [
      "Simplify {number}({expression})",
      "Simplify ({expression})({expression})",
      "Simplify ({expression})^2",
      "Simplify ({expression}) + ({expression})",
      "Simplify ({expression}) - ({expression})",
      "Simplify 2({expression}) + 2({expression})",
      "Simplify 2({expression}) + 2 × {number}",
    ],
  },
  { cue: /simultaneous|equations|\bsolved?\b/, topics: ["system"], templates: ["Solve {relation} and {relation}"] },
  { cue: ANY, topics: ["equation", "inequality"], templates: ["Solve {relation}"] },
  { cue: ANY, topics: ["unit-conversion"], templates: ["Convert {quantity} to {unit}"] },
  {
    cue: /percentage|decimal|(?:improper )?fraction|mixed number/,
    topics: ["number-conversion"],
    templates: ["Write {number} as a {cue}", "Write {percentage} as a {cue}"],
  },
  {
    cue: /percentage|fraction/,
    topics: ["express-as-proportion"],
    templates: ["Write {quantity} as a {cue} of {quantity}", "Write {number} as a {cue} of {number}"],
  },
  {
    cue: ANY,
    topics: ["proportion-of-amount", "arithmetic"],
    templates: [
      "Work out {percentage} of {number}",
      "Increase {number} by {percentage}",
      "Decrease {number} by {percentage}",
    ],
  },
  {
    cue: /ratio\b/,
    topics: ["simplify-ratio", "share-in-ratio"],
    templates: [
      "Simplify {ratio}",
      "Write {ratio} in the form 1 : n",
      "Share {number} in the ratio {ratio}",
      "Simplify {quantity} : {quantity}",
      "Simplify {number} : {number}",
    ],
  },
  {
    cue: /\b(?:rectangle|triangle|parallelogram)\b/,
    topics: ["shape-measurement"],
    templates: [
      "Find the area of a {cue} with base {number} and height {number}",
      "Find the area of a {cue} with length {number} and width {number}",
      "Find the perimeter of a {cue} with length {number} and width {number}",
    ],
  },
  {
    cue: /\b(?:square|cube)\b/,
    topics: ["shape-measurement"],
    templates: ["area", "perimeter", "volume", "surface area"].map(
      (measure) => `Find the ${measure} of a {cue} with side {number}`,
    ),
  },
  {
    cue: /\b(?:radius|diameter)\b/,
    topics: ["shape-measurement"],
    templates: ["area", "circumference"].map((measure) => `Find the ${measure} of a circle with {cue} {number}`),
  },
  {
    cue: /radius.*diameter|diameter.*radius/s,
    topics: ["shape-measurement"],
    templates: [
      "Find the diameter of a circle with radius {number}",
      "Find the radius of a circle with diameter {number}",
    ],
  },
  {
    cue: /right.angle|hypotenuse|pythag|diagonal/,
    topics: ["shape-measurement"],
    templates: [
      "Find the hypotenuse of a right triangle with legs {number} and {number}",
      "A right triangle has hypotenuse {number} and one leg {number}. Find the other leg.",
    ],
  },
];
