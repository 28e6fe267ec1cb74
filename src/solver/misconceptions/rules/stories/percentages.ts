// Percentage changes, discounts and tax.
import { createStoryBugs } from "./story-method.ts";

const DISCOUNT = /\b(?:sale|discount|off\b|reduc|voucher)/i;
const CHANGE = /increas|decreas|\b(?:ris|rose|rais|grow|grew|fall|fell|drop|more|less|longer|cut|up\b|down\b|extra)/i;
const TAX = /\b(?:vat|tax|tip|service charge)\b/i;
const SHARE = /\bof\b/i;

export const PERCENTAGE_STORY_BUGS = createStoryBugs([
  {
    cue: DISCOUNT,
    right: "a*(1 - p/100)",
    example: ["A coat costs £80. In a sale it has 15% off. What does Mia pay?", "£68"],
    errors: {
      "discount-as-price": ["common", ["a*p/100"], "12"],
      "percentage-as-money": ["occasional", ["a - p"], "65"],
    },
  },
  {
    cue: DISCOUNT,
    right: "a*p/100",
    example: ["A coat costs £80. In a sale it has 15% off. How much does Mia save?", "£12"],
    errors: { "discount-as-price": ["common", ["a*(1 - p/100)"], "68"] },
  },
  {
    cue: DISCOUNT,
    right: "a*(1 - f)",
    example: ["A coat costs £80. In a sale it has 1/5 off. What does Mia pay?", "£64"],
    errors: {
      "percentage-change-wrong-direction": ["occasional", ["a*(1 + f)"], "96"],
      "fraction-of-amount-by-subtracting": ["occasional", ["a - d", "a - f"], "75"],
      "discount-as-price": ["common", ["a*f"], "16"],
    },
  },
  {
    cue: DISCOUNT,
    right: "a/(1 - p/100)",
    example: ["After a 20% discount, Mia pays £48 for a coat. What did it cost before?", "£60"],
    errors: {
      "reverse-proportion-worked-forwards": ["occasional", ["a*(1 - p/100)"], "38.40"],
      "discount-on-sale-price": ["common", ["a*(1 + p/100)"], "57.60"],
      "discount-as-price": ["occasional", ["a*100/p"], "240"],
      "percentage-as-money": ["occasional", ["a + p"], "68"],
    },
  },
  {
    cue: DISCOUNT,
    right: "a/(1 - f)",
    example: ["In a sale with 1/4 off, Mia pays £48 for a coat. What did it cost before?", "£64"],
    errors: {
      "discount-on-sale-price": ["common", ["a*(1 + f)"], "60"],
      "discount-as-price": ["occasional", ["a/f"], "192"],
    },
  },
  {
    cue: DISCOUNT,
    right: "100*(a - b)/a",
    example: ["A coat is reduced from £80 to £60 for Mia. What percentage discount does she get?", "25%"],
    errors: {
      "discount-on-sale-price": ["common", ["100*(a - b)/b"], "33.3%"],
      "discount-as-price": ["occasional", ["100*b/a"], "75%"],
    },
  },
  {
    cue: DISCOUNT,
    right: "a*(1 - p/100)*(1 - q/100)",
    example: ["A £200 coat has 20% off. A voucher takes 10% off the new price. What does Mia pay?", "£144"],
    errors: {
      "adds-successive-discounts": ["common", ["a*(1 - (p + q)/100)"], "140"],
      "discount-as-price": ["rare", ["a*p*q/10000"], "4"],
    },
  },
  {
    cue: DISCOUNT,
    right: "p + q - p*q/100",
    example: ["A shop takes 20% off, then 10% off the new price. What single discount is that?", "28%"],
    errors: { "adds-successive-discounts": ["common", ["p + q"], "30%"] },
  },
  {
    cue: TAX,
    right: "a*(1 + p/100)",
    example: ["A meal costs £60. Mia adds a 15% tip. What does she pay?", "£69"],
    errors: {
      "percentage-as-amount": ["occasional", ["a + p"], "75"],
      "change-as-new-amount": ["common", ["a*p/100"], "9"],
    },
  },
  {
    cue: TAX,
    right: "a/(1 + p/100)",
    example: ["A bill is £90 including VAT at 20%. What was the bill before VAT?", "£75"],
    errors: { "tax-on-final-price": ["common", ["a*(1 - p/100)"], "72"] },
  },
  {
    cue: TAX,
    right: "a*p/(100 + p)",
    example: ["A bill is £90 including VAT at 20%. How much of the bill is VAT?", "£15"],
    errors: { "tax-on-final-price": ["common", ["a*p/100"], "18"] },
  },
  {
    cue: /^(?!.*\b(?:vat|tax|profit|interest))/is,
    right: "a/(1 + p/100)",
    example: ["After a pay rise of 25%, Mia earns £400 a week. What did she earn before?", "£320"],
    errors: {
      "reverse-proportion-worked-forwards": ["occasional", ["a*(1 + p/100)", "a*p/100"], "500"],
      "undoes-rise-with-cut": ["common", ["a*(1 - p/100)"], "300"],
      "percentage-as-amount": ["occasional", ["a - p"], "375"],
    },
  },
  {
    cue: /^(?!.*\b(?:sale|discount|off\b|reduc|loss))/is,
    right: "a/(1 - p/100)",
    example: ["A town shrinks by 20% and now has 4000 people. How many lived there before?", "5000"],
    errors: { "share-of-wrong-amount": ["common", ["a*(1 + p/100)"], "4800"] },
  },
  {
    cue: CHANGE,
    right: "a*(1 + p/100)",
    example: ["Mia earns £400 a week and gets a pay rise of 5%. What does she earn now?", "£420"],
    errors: {
      "percentage-as-amount": ["occasional", ["a + p"], "405"],
      "change-as-new-amount": ["occasional", ["a*p/100"], "20"],
      "percentage-change-wrong-direction": ["occasional", ["a*(1 - p/100)"], "380"],
    },
  },
  {
    cue: /^(?!.*\b(?:sale|discount|off\b|reduc|loss))/is,
    right: "a*(1 - p/100)",
    example: ["A tank holds 400 litres, and 5% leaks away. How much is left?", "380"],
    errors: {
      "percentage-as-amount": ["occasional", ["a - p"], "395"],
      "change-as-new-amount": ["occasional", ["a*p/100"], "20"],
      "percentage-change-wrong-direction": ["occasional", ["a*(1 + p/100)"], "420"],
    },
  },
  {
    cue: CHANGE,
    right: "100*abs(b - a)/a",
    example: ["A choir had 40 singers, and now has 50. By what percentage has it grown?", "25%"],
    errors: {
      "divides-by-new-value": ["common", ["100*abs(b - a)/b"], "20%"],
      "percentage-as-amount": ["occasional", ["abs(b - a)"], "10%"],
      "multiplier-as-rate": ["occasional", ["100*b/a"], "125%"],
    },
  },
  {
    cue: CHANGE,
    right: "a*(1 + p/100)*(1 + q/100)",
    example: ["A rent of £500 rises by 10%, and later by 20%. What is it then?", "£660"],
    errors: { "adds-successive-changes": ["common", ["a*(1 + (p + q)/100)"], "650"] },
  },
  {
    cue: CHANGE,
    right: "a*(1 + p/100)*(1 - q/100)",
    example: ["A rent of £500 rises by 20%, and later falls by 10%. What is it then?", "£540"],
    errors: { "adds-successive-changes": ["common", ["a*(1 + (p - q)/100)"], "550"] },
  },
  {
    cue: /^(?!.*\barea)/is,
    right: "abs(p - q - p*q/100)",
    example: ["A rent rises by 30%, and later falls by 10%. By what percentage has it risen overall?", "17%"],
    errors: { "adds-successive-changes": ["common", ["abs(p - q)"], "20%"] },
  },
  {
    cue: /^(?!.*\barea)/is,
    right: "p + q + p*q/100",
    example: ["A rent rises by 30%, and later by 10%. By what percentage has it risen overall?", "43%"],
    errors: { "adds-successive-changes": ["common", ["p + q"], "40%"] },
  },
  {
    cue: SHARE,
    right: "a*p/100",
    example: ["A school has 300 pupils, and 20% of them walk there. How many walk?", "60"],
    errors: {
      "percentage-as-amount": ["occasional", ["a - p"], "280"],
      "divides-by-percentage": ["occasional", ["a/p"], "15"],
    },
  },
  {
    cue: SHARE,
    right: "a*100/p",
    example: ["In a school, 60 pupils walk. They are 20% of the pupils. How many pupils are there?", "300"],
    errors: { "reverse-proportion-worked-forwards": ["common", ["a*p/100"], "12"] },
  },
  {
    cue: SHARE,
    right: "(r*p + (100 - r)*q)/100",
    example: ["In a club, 30% are adults. 50% of the adults and 10% of the rest swim. What percentage swim?", "22%"],
    errors: { "adds-unlike-percentages": ["common", ["p + q", "(p + q)/2"], "60%"] },
  },
  {
    cue: CHANGE,
    right: "(100 + p)*(100 + q)/100",
    example: ["A rent rises by 30%, and later by 10%. What percentage of the first rent is it then?", "143%"],
    errors: {
      "adds-successive-changes": ["common", ["100 + p + q"], "140%"],
    },
  },
]);
