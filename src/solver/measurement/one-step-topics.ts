// Short standard questions that one operation answers.

import { FIND } from "../reader/match-topic.ts";
import { readNoun } from "../reader/nouns.ts";
import { describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import type { FormulaQuestion } from "./formula-topic.ts";
import { defineFormulaTopic } from "./formula-topic.ts";

const TEMPERATURE_RULE = describeRule(
  "move-along-temperature-scale",
  "add-subtract-negatives",
  "A rise moves up the number line, and a fall moves down it.",
  "Mark the first temperature on a number line. Which way do you move?",
);
const RISES = "(rises|rose|increases|increased|goes up|went up)";
const FALLS = "(falls|fell|drops|dropped|decreases|decreased|goes down|went down)";
const describeTemperatureChange = (verb: string): string =>
  `temperature (is|was) {a:quantity} (it|and [it]|temperature) [then] ${verb} by {b:quantity} (${FIND} (new|final) temperature|what is (temperature|it) now)`;
const describeDifference = (verbs: string, noun: string): string =>
  `([by] how (many degrees|much) (has|did|does) (it|temperature) (${verbs}|${noun})|${FIND} ${noun} in temperature)`;
const EVENT = "(event|something|it)";

const POLYGON_SIDES_RULE = describeRule(
  "divide-turn-by-exterior-angle",
  "angles-in-polygons",
  "The equal exterior angles of a regular polygon make one full turn.",
  "How many exterior angles fit into a full turn?",
);
const describePolygonAngle = (side: string): string =>
  `(regular polygon has ${side} (angle|angles) of|${side} (angle|angles) of regular polygon (is|are)) {a:number} (°|degrees) (how many sides does (it|polygon) have|${FIND} number of sides)`;
const RANGE_RULE = describeRule(
  "apply-range-to-extreme",
  "find-range",
  "The range is the largest value minus the smallest.",
  "How far apart are the largest and the smallest value?",
);
const describeRange = (known: string, unknown: string): string =>
  `range of [set of|some] (numbers|data|values) is {r:number} [and] ${known} [number|value] is {a:number} ${FIND} ${unknown} [number|value]`;

const WORKERS = "<workers:people|men|women|workers|builders|painters|cleaners|gardeners|machines|pumps|taps>";
/** Only these tasks are certain to be shared: more people do not play a symphony any faster. */
const SHARED_TASK = "<verb:build|paint|dig|clean|fill|empty|mow|do|finish|complete> {task:noun}";

const QUESTIONS: readonly FormulaQuestion[] = [
  {
    id: "temperature-after-rise",
    patterns: [describeTemperatureChange(RISES)],
    rule: TEMPERATURE_RULE,
    formula: "a + b",
    check: "x - a = b",
    unitSlot: "a",
    likeSlots: ["a", "b"],
    isPossible: ({ b = 0 }) => b > 0,
  },
  {
    id: "temperature-after-fall",
    patterns: [describeTemperatureChange(FALLS)],
    rule: TEMPERATURE_RULE,
    formula: "a - b",
    check: "x + b = a",
    unitSlot: "a",
    likeSlots: ["a", "b"],
    isPossible: ({ b = 0 }) => b > 0,
  },
  {
    id: "temperature-difference",
    patterns: [
      `temperature ${RISES} from {a:quantity} to {b:quantity} ${describeDifference("risen|increased", "(rise|increase)")}`,
      `temperature ${FALLS} from {b:quantity} to {a:quantity} ${describeDifference("fallen|decreased", "(fall|decrease|drop)")}`,
    ],
    rule: TEMPERATURE_RULE,
    formula: "b - a",
    check: "a + x = b",
    unitSlot: "a",
    likeSlots: ["a", "b"],
    isPossible: ({ x }) => x > 0,
  },
  {
    id: "complementary-probability",
    patterns: [
      `probability of ${EVENT} (occurring|happening) is {p:number} ${FIND} probability (of ${EVENT} not (occurring|happening)|that ${EVENT} does not (occur|happen))`,
      `probability [that] (it|{subject:word}) is {event:word} is {p:number} ${FIND} probability [that] (it|{subject:word}) is not {event:word}`,
      `probability [that] it rains is {p:number} ${FIND} probability [that] it (does not|doesn't) rain`,
      `probability (of|that) [it|{person:word}] [will] {event:word} [<day:tomorrow|today>] is {p:number} ${FIND} probability (of|that) [it|he|she|{person:word}] (not|no|will not|won't|wont) {event:word} [<day:tomorrow|today>]`,
    ],
    rule: describeRule(
      "subtract-probability-from-one",
      "complementary-probability",
      "An event either happens or does not, so the two probabilities add up to 1.",
      "What do the probabilities of all the outcomes add up to?",
    ),
    formula: "1 - p",
    check: "x + p = 1",
  },
  {
    id: "time-in-inverse-proportion",
    patterns: [
      `[if] ({n:integer} ${WORKERS} (take {a:quantity} to ${SHARED_TASK}|[can] ${SHARED_TASK} in {a:quantity})
      |it takes {n:integer} ${WORKERS} {a:quantity} to ${SHARED_TASK})
      how long (would|will|does|do) (it take {m:integer} ${WORKERS}|{m:integer} ${WORKERS} take) [to ${SHARED_TASK}]`,
    ],
    slotReaders: { noun: readNoun },
    rule: describeRule(
      "divide-total-work",
      "inverse-proportion",
      "The total amount of work stays the same, however many share it.",
      "Find how long one would take alone.",
    ),
    formula: "a × n ÷ m",
    check: "x m = a n",
    unitSlot: "a",
  },
  {
    id: "sides-from-exterior-angle",
    patterns: [describePolygonAngle("exterior")],
    rule: POLYGON_SIDES_RULE,
    formula: "360 ÷ a",
    check: "a x = 360",
    isPossible: ({ x }) => Number.isInteger(x) && x > 2,
  },
  {
    id: "sides-from-interior-angle",
    patterns: [describePolygonAngle("interior")],
    rule: POLYGON_SIDES_RULE,
    formula: "360 ÷ (180 - a)",
    check: "a x = 180(x - 2)",
    isPossible: ({ x }) => Number.isInteger(x) && x > 2,
  },
  {
    id: "largest-from-range",
    patterns: [describeRange("(smallest|lowest)", "(largest|biggest|highest)")],
    rule: RANGE_RULE,
    formula: "a + r",
    check: "x - a = r",
    isPossible: ({ r = 0 }) => r > 0,
  },
  {
    id: "smallest-from-range",
    patterns: [describeRange("(largest|biggest|highest)", "(smallest|lowest)")],
    rule: RANGE_RULE,
    formula: "a - r",
    check: "x + r = a",
    isPossible: ({ r = 0 }) => r > 0,
  },
];

export const ONE_STEP_TOPICS: readonly Topic[] = QUESTIONS.map(defineFormulaTopic);
