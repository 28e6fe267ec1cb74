// Simple interest, compound interest and effective rates.
import { createStoryBugs } from "./story-method.ts";

const SIMPLE = /^(?!.*compound).*interest/is;
const COMPOUND = /compound|depreciat|\b(?:each|every|per|a) (?:year|month|day|hour|annum)/i;

export const INTEREST_STORY_BUGS = createStoryBugs([
  {
    cue: SIMPLE,
    right: "a*p*t/100",
    example: ["Mia saves £500 at 4% simple interest a year. How much interest does she earn in 3 years?", "£60"],
    errors: {
      "one-year-only": ["common", ["a*p/100"], "20"],
      "interest-as-balance": ["common", ["a*(1 + p*t/100)"], "560"],
      "compounds-simple-interest": ["occasional", ["a*(1 + p/100)^t - a"], "62.43"],
    },
  },
  {
    cue: SIMPLE,
    right: "a*(1 + p*t/100)",
    example: ["Mia saves £500 at 4% simple interest a year. How much does she have after 3 years?", "£560"],
    errors: {
      "one-year-only": ["common", ["a*(1 + p/100)"], "520"],
      "interest-as-balance": ["common", ["a*p*t/100"], "60"],
      "compounds-simple-interest": ["common", ["a*(1 + p/100)^t"], "562.43"],
    },
  },
  {
    cue: SIMPLE,
    right: "a*p*m/1200",
    example: ["Mia borrows £600 for 5 months at 4% simple interest a year. How much interest does she pay?", "£10"],
    errors: {
      "months-as-years": ["common", ["a*p*m/100"], "120"],
      "one-year-only": ["occasional", ["a*p/100"], "24"],
    },
  },
  {
    cue: SIMPLE,
    right: "100*(b - a)/(a*t)",
    example: ["At simple interest, Mia's £500 grows to £600 in 4 years. What is the yearly rate?", "5%"],
    errors: {
      "one-year-only": ["common", ["100*(b - a)/a"], "20%"],
      "amount-as-principal": ["occasional", ["100*(b - a)/(b*t)"], "4.17%"],
    },
  },
  {
    cue: COMPOUND,
    right: "a*(1 + p/100)^t",
    example: ["Mia saves £2000 at 10% compound interest. How much does she have after 3 years?", "£2662"],
    errors: {
      "simple-for-compound": ["common", ["a*(1 + p*t/100)"], "2600"],
      "miscounts-periods": ["occasional", ["a*(1 + p/100)^(t - 1)", "a*(1 + p/100)^(t + 1)"], "2420"],
      "interest-as-balance": ["occasional", ["a*(1 + p/100)^t - a"], "662"],
    },
  },
  {
    cue: COMPOUND,
    right: "a*(1 + p/100)^t - a",
    example: ["Mia saves £2000 at 10% compound interest. How much interest does she earn in 3 years?", "£662"],
    errors: {
      "simple-for-compound": ["common", ["a*p*t/100"], "600"],
      "interest-as-balance": ["common", ["a*(1 + p/100)^t"], "2662"],
    },
  },
  {
    cue: COMPOUND,
    right: "a*(1 - p/100)^t",
    example: ["Mia's £2000 car loses 10% of its value each year. What is it worth after 3 years?", "£1458"],
    errors: {
      "simple-for-compound": ["common", ["a*(1 - p*t/100)"], "1400"],
      "miscounts-periods": ["occasional", ["a*(1 - p/100)^(t - 1)", "a*(1 - p/100)^(t + 1)"], "1620"],
      "percentage-change-wrong-direction": ["occasional", ["a*(1 + p/100)^t"], "2662"],
      "change-as-new-amount": ["occasional", ["a - a*(1 - p/100)^t"], "542"],
    },
  },
  {
    cue: COMPOUND,
    right: "a/(1 + p/100)^t",
    example: ["After 2 years at 10% compound interest, Mia has £2420. How much did she invest?", "£2000"],
    errors: {
      "reverses-growth-by-subtracting": ["common", ["a*(1 - p/100)^t", "a*(1 - p*t/100)"], "1960.20"],
      "simple-for-compound": ["occasional", ["a/(1 + p*t/100)"], "2016.67"],
    },
  },
  {
    cue: /six months|half-year|semi-?annual|twice a year/i,
    right: "a*(1 + p/200)^(2*t)",
    example: [
      "Mia saves £1000 at 20% a year, compounded half-yearly. How much does she have after 2 years?",
      "£1464.10",
    ],
    errors: {
      "yearly-rate-per-period": ["common", ["a*(1 + p/100)^(2*t)"], "2073.60"],
      "miscounts-periods": ["occasional", ["a*(1 + p/200)^t"], "1210"],
      "ignores-compounding": ["occasional", ["a*(1 + p/100)^t"], "1440"],
    },
  },
  {
    cue: /quarterly/i,
    right: "100*(1 + p/400)^4 - 100",
    example: ["A loan charges 8% a year, compounded quarterly. What is the effective annual rate?", "8.24%"],
    errors: {
      "ignores-compounding": ["common", ["p"], "8%"],
      "nominal-rate-per-period": ["occasional", ["100*(1 + p/100)^4 - 100"], "36.05%"],
    },
  },
  {
    cue: /monthly/i,
    right: "100*(1 + p/1200)^12 - 100",
    example: ["A loan charges 24% a year, compounded monthly. What is the effective annual rate?", "26.82%"],
    errors: {
      "ignores-compounding": ["common", ["p"], "24%"],
      "period-rate-as-annual": ["occasional", ["p/12"], "2%"],
    },
  },
]);
