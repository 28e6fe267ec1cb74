// Speed, time and relative speed.
import { createStoryBugs } from "./story-method.ts";

const SPEED = /speed|km\/h|kph|mph|m\/s|(?:miles|kilometres|km) (?:per|an) hour|metres per second/i;
const RELATIVE = /apart|ahead|towards?|opposite|same (?:direction|way)|catch|overtak|\bmeet/i;
const TIME = /\bhours?\b.*\bminutes?\b|\bminutes?\b.*(?:\bhours?\b|\/h\b|[mk]ph)|(?:\/h\b|[mk]ph).*\bminutes?\b/is;

export const SPEED_STORY_BUGS = createStoryBugs([
  {
    cue: SPEED,
    right: "s*t",
    example: ["Mia drives at 60 km/h for 3 hours. How far does she go?", "180 km"],
    errors: { "speed-formula-rearranged": ["common", ["s/t"], "20"] },
  },
  {
    cue: SPEED,
    right: "x/t",
    example: ["Mia drives 180 km in 3 hours. What is her average speed?", "60 km/h"],
    errors: { "speed-formula-rearranged": ["common", ["x*t", "t/x"], "540"] },
  },
  {
    cue: SPEED,
    right: "2*a*b/(a + b)",
    example: ["Mia drives to town at 40 km/h and back at 60 km/h. What is her average speed?", "48 km/h"],
    errors: { "averages-speeds": ["common", ["(a + b)/2"], "50"] },
  },
  {
    cue: /average speed/i,
    right: "(a*s + b*t)/(s + t)",
    example: ["Mia drives for 1 hour at 40 km/h and 3 hours at 60 km/h. What is her average speed?", "55 km/h"],
    errors: { "averages-speeds": ["common", ["(a + b)/2"], "50"] },
  },
  {
    cue: /average speed/i,
    right: "(x + y)/(x/a + y/b)",
    example: ["Mia drives 40 km at 40 km/h and 180 km at 60 km/h. What is her average speed?", "55 km/h"],
    errors: { "averages-speeds": ["common", ["(a + b)/2"], "50"] },
  },
  {
    cue: /average speed/i,
    right: "(x + y)/(s + t)",
    example: ["Mia drives 40 km in 1 hour and 180 km in 3 hours. What is her average speed?", "55 km/h"],
    errors: { "averages-speeds": ["common", ["(x/s + y/t)/2"], "50"] },
  },
  {
    cue: TIME,
    right: "60*x/m",
    example: ["Mia drives 30 km in 20 minutes. What is her speed in km/h?", "90 km/h"],
    errors: {
      "speed-formula-rearranged": ["common", ["x*m/60", "x*m"], "10"],
      "mismatched-units": ["common", ["x/m"], "1.5"],
      "hundred-minute-hour": ["occasional", ["100*x/m"], "150"],
    },
  },
  {
    cue: TIME,
    right: "s*m/60",
    example: ["Mia drives at 90 km/h for 20 minutes. How far does she go?", "30 km"],
    errors: {
      "mismatched-units": ["common", ["s*m"], "1800"],
      "hundred-minute-hour": ["occasional", ["s*m/100"], "18"],
    },
  },
  {
    cue: TIME,
    right: "x/(h + m/60)",
    example: ["Mia drives 115 km in 2 hours 30 minutes. What is her speed?", "46 km/h"],
    errors: { "hundred-minute-hour": ["common", ["x/(h + m/100)"], "50"] },
  },
  {
    cue: TIME,
    right: "s*(h + m/60)",
    example: ["Mia drives at 40 km/h for 2 hours 30 minutes. How far does she go?", "100 km"],
    errors: { "hundred-minute-hour": ["common", ["s*(h + m/100)"], "92"] },
  },
  {
    cue: TIME,
    right: "60*h",
    example: ["Mia's film lasts 2.25 hours. For how many minutes does she watch?", "135"],
    errors: { "hundred-minute-hour": ["common", ["60*floor(h) + 100*(h - floor(h))", "100*h"], "145"] },
  },
  {
    cue: TIME,
    right: "60*h + m",
    example: ["Mia's film lasts 2 hours 15 minutes. For how many minutes does she watch?", "135"],
    errors: { "hundred-minute-hour": ["common", ["100*h + m"], "215"] },
  },
  {
    cue: RELATIVE,
    right: "(a + b)*t",
    example: [
      "Two cars drive in opposite directions at 40 km/h and 60 km/h. How far apart are they after 3 hours?",
      "300 km",
    ],
    errors: {
      "relative-speed-direction": ["common", ["abs(a - b)*t"], "60"],
      "ignores-one-motion": ["occasional", ["a*t"], "180"],
    },
  },
  {
    cue: RELATIVE,
    right: "(a - b)*t",
    example: ["Two cars drive the same way at 40 km/h and 60 km/h. How far apart are they after 3 hours?", "60 km"],
    errors: {
      "relative-speed-direction": ["common", ["(a + b)*t"], "300"],
      "ignores-one-motion": ["occasional", ["a*t"], "180"],
    },
  },
  {
    cue: RELATIVE,
    right: "x/(a + b)",
    example: [
      "Two cars 600 km apart drive towards each other at 40 km/h and 60 km/h. After how many hours do they meet?",
      "6",
    ],
    errors: {
      "relative-speed-direction": ["common", ["x/abs(a - b)"], "30"],
      "ignores-one-motion": ["occasional", ["x/a"], "15"],
    },
  },
  {
    cue: RELATIVE,
    right: "x/(a - b)",
    example: ["A car at 60 km/h is 300 km behind a van at 40 km/h. After how many hours does it catch up?", "15"],
    errors: {
      "relative-speed-direction": ["common", ["x/(a + b)"], "3"],
      "ignores-one-motion": ["occasional", ["x/a"], "5"],
    },
  },
  {
    cue: /\btrain/i,
    right: "3.6*(x + y)/s",
    example: ["A 100 m train crosses a 300 m bridge at 72 km/h. How many seconds does it take?", "20"],
    errors: {
      "omits-passing-length": ["common", ["3.6*x/s"], "15"],
      "mismatched-units": ["common", ["(x + y)/s"], "5.56"],
    },
  },
  {
    cue: /\btrain/i,
    right: "3.6*(x + y)/(a + b)",
    example: ["Trains 100 m and 300 m long meet at 30 km/h and 42 km/h. How many seconds do they take to pass?", "20"],
    errors: {
      "relative-speed-direction": ["common", ["3.6*(x + y)/abs(a - b)"], "120"],
      "omits-passing-length": ["occasional", ["3.6*x/(a + b)"], "15"],
      "mismatched-units": ["occasional", ["(x + y)/(a + b)"], "5.56"],
    },
  },
  {
    cue: /stream|current/i,
    right: "(x/s + y/t)/2",
    example: [
      "A boat goes 40 km downstream in 2 hours and 36 km back in 3 hours. What is its speed in still water?",
      "16 km/h",
    ],
    errors: { "boat-and-current": ["common", ["abs(x/s - y/t)/2"], "4"] },
  },
]);
