// Profit, loss and bills.
import { createStoryBugs } from "./story-method.ts";

const PROFIT = /profit|\bgain|mark-?up/i;
const LOSS = /\blos[st]\b|\bloses?\b/i;
const PRICE = /[£$€₹]|\b(?:cost|price|charge|pay)/i;

export const PRICE_STORY_BUGS = createStoryBugs([
  {
    cue: PROFIT,
    right: "100*(s - c)/c",
    example: ["Mia buys a bike for £80 and sells it for £100. What is her percentage profit?", "25%"],
    errors: {
      "profit-on-selling-price": ["common", ["100*(s - c)/s"], "20%"],
      "takings-as-profit": ["occasional", ["100*s/c"], "125%"],
    },
  },
  {
    cue: PROFIT,
    right: "c*(1 + p/100)",
    example: ["Mia buys a bike for £80 and sells it at a profit of 20%. What does she sell it for?", "£96"],
    errors: {
      "profit-on-selling-price": ["occasional", ["c/(1 - p/100)"], "100"],
      "takings-as-profit": ["occasional", ["c*p/100"], "16"],
    },
  },
  {
    cue: PROFIT,
    right: "s/(1 + p/100)",
    example: ["Mia sells a bike for £100, making a profit of 25%. What did she pay for it?", "£80"],
    errors: { "profit-on-selling-price": ["common", ["s*(1 - p/100)"], "75"] },
  },
  {
    cue: PROFIT,
    right: "m*(s - c)",
    example: ["Mia buys 20 mugs for £3 each and sells them for £5 each. What is her total profit?", "£40"],
    errors: {
      "takings-as-profit": ["common", ["m*s"], "100"],
      "ignores-quantity": ["occasional", ["s - c"], "2"],
    },
  },
  {
    cue: PROFIT,
    right: "100*(s - c - x)/(c + x)",
    example: ["Mia buys a bike for £60, spends £20 on it and sells it for £100. What is her percentage profit?", "25%"],
    errors: {
      "omits-cost": ["common", ["100*(s - c)/c"], "66.7%"],
      "profit-on-selling-price": ["common", ["100*(s - c - x)/s"], "20%"],
    },
  },
  {
    cue: PROFIT,
    right: "100*x/(q - p)",
    example: ["A bike is sold at a 10% profit. Another £30 would have made the profit 25%. What did it cost?", "£200"],
    errors: { "difference-as-price": ["occasional", ["x/(1 + q/100)", "100*x/q"], "120"] },
  },
  {
    cue: LOSS,
    right: "100*(c - s)/c",
    example: ["Mia buys a bike for £100 and sells it for £80. What is her percentage loss?", "20%"],
    errors: {
      "loss-on-selling-price": ["common", ["100*(c - s)/s"], "25%"],
      "loss-as-selling-price": ["occasional", ["100*s/c"], "80%"],
    },
  },
  {
    cue: LOSS,
    right: "s/(1 - p/100)",
    example: ["Mia sells a bike for £120, making a loss of 20%. What did she pay for it?", "£150"],
    errors: {
      "loss-on-selling-price": ["common", ["s*(1 + p/100)"], "144"],
      "loss-as-gain": ["occasional", ["s/(1 + p/100)"], "100"],
    },
  },
  {
    cue: /\bloss\b/i,
    right: "c*(1 - p/100)",
    example: ["Mia buys a bike for £150 and sells it at a loss of 20%. What does she sell it for?", "£120"],
    errors: {
      "loss-as-selling-price": ["occasional", ["c*p/100"], "30"],
      "loss-as-gain": ["occasional", ["c*(1 + p/100)"], "180"],
    },
  },
  {
    cue: LOSS,
    right: "m*(c - s)",
    example: ["Mia buys 20 mugs for £5 each and sells them for £3 each. How much does she lose?", "£40"],
    errors: { "loss-as-selling-price": ["common", ["m*s"], "60"] },
  },
  {
    cue: LOSS,
    right: "100*x/(p + q)",
    example: ["A bike is sold at a 10% loss. Another £60 would have made a 20% profit. What did it cost?", "£200"],
    errors: { "loss-as-gain": ["common", ["100*x/abs(p - q)"], "600"] },
  },
  {
    cue: /\b(?:fixed|fee|standing|call-?out|plus|deposit)\b/i,
    right: "c + a*b",
    example: ["A van costs a fee of £30 plus £20 a day. What does it cost for 4 days?", "£110"],
    errors: {
      "fixed-charge": ["common", ["(c + a)*b", "a*b"], "200"],
      "ignores-quantity": ["occasional", ["c + a"], "50"],
    },
  },
  {
    cue: /\b(?:fixed|fee|standing|call-?out|plus|deposit)\b/i,
    right: "(t - c)/a",
    example: ["A van costs a fee of £40 plus £20 a day. Mia pays £180. For how many days does she hire it?", "7"],
    errors: { "fixed-charge": ["common", ["t/a", "t/(a + c)"], "9"] },
  },
  {
    cue: PRICE,
    right: "t - a*b - c*m",
    example: ["Mia buys 3 pens at £2 each and 4 pads at £1.50 each. What is her change from £20?", "£8"],
    errors: {
      "ignores-quantity": ["occasional", ["t - a - c"], "16.50"],
      "story-stops-after-one-step": ["occasional", ["a*b + c*m"], "12"],
    },
  },
]);
