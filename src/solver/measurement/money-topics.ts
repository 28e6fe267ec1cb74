// Short standard questions on prices and interest.
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import type { FormulaQuestion } from "./formula-topic.ts";
import { defineFormulaTopic } from "./formula-topic.ts";
import { PRICE_SLOT_READERS } from "./price-slots.ts";

const ITEM = "([pair of] {item:noun})";
const COSTS = "(costs|cost|is|are)";
const PRICE = "({a:fullPrice}|{a:pricedItem})";
const FULL_PRICE = `(${ITEM} ([normally|usually] ${COSTS} [normally|usually]|was|were|is priced at) {a:fullPrice}
  |[normal|original] price [of ${ITEM}] (is|was) {a:fullPrice}|${PRICE})`;
const REDUCED = "(reduced|discounted|decreased) by {r:percentage}";
const PERCENTAGE_OFF = "{r:percentage} (off|discount)";
/** A clause of its own shows that the price before it is the full price. "£48 with 20% off" does not. */
const DISCOUNT_CLAUSE = `[and|but] ([it|they|there|[its] price] (is|are|has)|its|it's|theres|there's|(i|you) get) (${REDUCED}|${PERCENTAGE_OFF}) [in sale]`;
const DISCOUNT = `(${DISCOUNT_CLAUSE}|[and|but] (${REDUCED}|[with] ${PERCENTAGE_OFF}) [in sale])`;
const DISCOUNT_ON_PRICE = `{r:percentage} (off [of]|discount (on|off)) ${PRICE}`;
const ASK_SALE_PRICE = `([${FIND}] [its] (sale|new|reduced|discounted|final) (price|cost) [of ${ITEM}]|${FIND} (price|cost|it) now
  |how much [is it|are they|does it cost|do they cost] (now|in sale)|(how much|what) (do|will) (i|you) pay)`;
const ASK_SAVING = `(how much [money] ((do|will|would) (i|you) save|is (saved|taken off))|(how much is|${FIND}) (discount|saving|reduction))`;
const ASK_ORIGINAL = `([${FIND}|what was] [its] (original|normal|full|old) (price|cost) [of ${ITEM}]
  |((what|how much) (was it|were they|did it cost)|(${FIND}|what was) [its] price) (before [sale|discount]|originally))`;
const TAX = "{r:percentage} (vat|[sales] tax|tip)";
/** A stated price in the UK includes VAT, so only sales tax and a tip are certain to be extra. */
const ADDED_CHARGE = `[and] ((i|you|we) (leave|add) ${TAX}|sales tax [rate] is {r:percentage})`;
const YEARS = "(years|year|yrs|yr)";
const INVESTMENT = `({a:quantity} [is] [invested]|{person:word} (invests|invest) {a:quantity}|invest {a:quantity}) [in [savings|bank] account] [for {n:integer} ${YEARS}] (at|paying|that pays|which pays) [rate of] {r:percentage}`;
const YEARLY = "(per (year|annum)|year|pa)";
const DURATION = "[(after|at end of|in) {n:integer} years|at end]";
const describeInvestment = (kind: string): string =>
  `${INVESTMENT} (${kind} interest [${YEARLY}]|${YEARLY} ${kind} interest) [for {n:integer} ${YEARS}]`;
const describeInterest = (kind: string): string =>
  `[${FIND}] ${kind} interest [earned] on {a:quantity} [invested] [(for|over) {n:integer} ${YEARS}] at {r:percentage} [${YEARLY}] [(for|over) {n:integer} ${YEARS}]`;
const ASK_BALANCE = `(how much (is it worth|will it be worth|(is|will be) in account)|${FIND} (value of investment|[total] (amount|value) [in account])) ${DURATION}`;
const ASK_INTEREST = `(how much interest [is earned|(does|will) (it|he|she) earn]|${FIND} [total] interest [earned]) ${DURATION}`;
const COMPOUND_RULE = describeRule(
  "apply-yearly-multiplier",
  "calculate-compound-interest",
  "Each year's interest is earned on the balance, which includes earlier interest.",
  "Find the multiplier for one year, and apply it once for each year.",
);
const SIMPLE_RULE = describeRule(
  "multiply-yearly-interest",
  "calculate-simple-interest",
  "Simple interest is the same every year.",
  "Find one year's interest, then multiply by the number of years.",
);

const PERSON = "(i|you|we|{person:noun})";
const BUYS = `${PERSON} (buy|buys|bought)`;
const PRONOUN = "(i|you|we|he|she|they|{person:noun})";
const CHANGE = `(how much change [(do|does|did|should|will|would) ${PRONOUN} (get|receive)]|${FIND} [my|his|her] change)`;
const ASK_CHANGE = `([and] [${PRONOUN}] (pay|pays|paid) with {a:quantity} [note|bill|coin] ${CHANGE}|${CHANGE} from {a:quantity} [note|bill])`;
const CHANGE_RULE = describeRule(
  "subtract-cost-from-payment",
  "add-subtract-decimals",
  "The cost and the change together make the payment.",
  "Subtract the cost from the amount paid.",
);
const BILL = `[restaurant] (bill|meal|dinner|lunch) (is|was|costs|cost|comes to|came to) {a:total}`;
const LEAVES_TIP = "[and] (i|you|we) (leave|left|add|give) {r:percentage} tip";
const INCLUDING = "(including|incl|inc|inclusive of|which includes|after)";
const INCLUDED_TAX = `${INCLUDING} ({r:percentage} <tax:vat|tax|sales tax>|<tax:vat|tax|sales tax> (at|of) {r:percentage})`;

const QUESTIONS: readonly FormulaQuestion[] = [
  {
    id: "cost-in-proportion",
    patterns: [
      `[if] {n:integer} {item:word} <measure:cost|weigh> {a:total} (how much|what) (do|does|would|will) {m:integer} [{item:word}] <measure:cost|weigh>`,
      `[if] {n:integer} {item:word} (cost|costs|are|for) {a:total} (how much (for|is|are)|[${FIND}] (cost|price) of) {m:integer} [{item:word}]`,
    ],
    rule: describeRule(
      "scale-from-one-item",
      "direct-proportion",
      "Each item counts for the same amount.",
      "Find the amount for one item first.",
    ),
    formula: "a ÷ n × m",
    check: "x/m = a/n",
    unitSlot: "a",
  },
  {
    id: "change-from-payment",
    patterns: [
      "how much change (would|will|do|should) (you|i) (get|receive) from {a:quantity} (if|when|after) (you|i) (spent|spend) {b:total}",
      `(${PERSON} (spend|spends|spent) {b:price}|${BUYS} {item:singleItem} (for|costing) {b:price}|{item:singleItem} (costs|cost) {b:price}) ${ASK_CHANGE}`,
    ],
    rule: CHANGE_RULE,
    formula: "a - b",
    check: "x + b = a",
    unitSlot: "a",
    likeSlots: ["a", "b"],
  },
  {
    id: "change-from-several-items",
    patterns: [`${BUYS} {n:integer} {item:noun} (at|for|costing) {b:unitPrice} ${ASK_CHANGE}`],
    rule: CHANGE_RULE,
    formula: "a - n × b",
    check: "(a - x)/n = b",
    unitSlot: "a",
    likeSlots: ["a", "b"],
  },
  {
    id: "sale-price",
    patterns: [
      `${FULL_PRICE} [in sale] ${DISCOUNT} ${ASK_SALE_PRICE}`,
      `[${FIND}|how much is|take] ${DISCOUNT_ON_PRICE} [${ASK_SALE_PRICE}]`,
      `[${FIND}|how much is] ${PRICE} [with] {r:percentage} off`,
    ],
    rule: describeRule(
      "apply-discount-multiplier",
      "find-sale-price",
      "The sale price is what is left of 100% of the price.",
      "What proportion of the price is left after the discount?",
    ),
    formula: "a × (1 - r)",
    check: "a - x = a r",
    unitSlot: "a",
  },
  {
    id: "discount-amount",
    patterns: [`(${FULL_PRICE} ${DISCOUNT_CLAUSE}|${DISCOUNT_ON_PRICE}) ${ASK_SAVING}`],
    rule: describeRule(
      "take-percentage-of-price",
      "percentage-of-amount",
      "The discount is a percentage of the full price.",
      "Write the percentage as a decimal, and multiply the price by it.",
    ),
    formula: "a × r",
    check: "x/a = r",
    unitSlot: "a",
    isPossible: ({ x, a = 0 }) => x > 0 && x < a,
  },
  {
    id: "price-with-tax",
    patterns: [
      `add ${TAX} (to|on|onto) {a:quantity}`,
      `[${FIND}|how much is|${ITEM} ${COSTS}] {a:quantity} (plus|+) ${TAX} [${FIND} total [price|cost]]`,
      `${BILL} (${FIND}|how much is) total [price|cost|bill] (with|including|after) {r:percentage} tip`,
      `${BILL} ${LEAVES_TIP} ((${FIND}|how much is) total [price|cost|bill]|how much do (i|you|we) pay (in total|altogether))`,
      `${ITEM} ${COSTS} {a:taxablePrice} (before|excluding|plus) (vat|tax) (at|of) {r:percentage} ${FIND} (total [price|cost]|(price|cost) (including|with) (vat|tax))`,
      `${ITEM} (${COSTS}|was) {a:fullPrice} ${ADDED_CHARGE} (${FIND}|how much is) total [price|cost|bill]`,
    ],
    rule: describeRule(
      "apply-tax-multiplier",
      "calculate-tax",
      "The total is 100% of the price, plus the tax.",
      "What proportion of the price is the total?",
    ),
    formula: "a × (1 + r)",
    check: "x - a = a r",
    unitSlot: "a",
  },
  {
    id: "tax-amount",
    patterns: [
      `[${FIND}|how much is] {r:percentage} ([sales] tax|tip) on {a:quantity} [bill|meal]`,
      `${BILL} ((${FIND}|how much is) {r:percentage} tip|${LEAVES_TIP} (${FIND}|how much is) tip)`,
    ],
    rule: describeRule(
      "take-charge-on-price",
      "calculate-tax",
      "The charge is a percentage of the price.",
      "Write the percentage as a decimal, and multiply the price by it.",
    ),
    formula: "a × r",
    check: "x/a = r",
    unitSlot: "a",
  },
  {
    id: "price-before-tax",
    patterns: [
      `[[price of] ${ITEM} (${COSTS}|was)] {a:taxablePrice} ${INCLUDED_TAX}
      ([${FIND}|what was] [its] (price|cost) [of ${ITEM}]|(how much|what) (was it|is it|did it cost)) (before|without|excluding) <tax:vat|tax|sales tax> [(was|is) added]`,
    ],
    rule: describeRule(
      "divide-by-tax-multiplier",
      "reverse-percentages",
      "The tax is a percentage of the price before tax, not of the total.",
      "What proportion of the price before tax is the total? Divide by that.",
    ),
    formula: "a ÷ (1 + r)",
    check: "a - x = x r",
    unitSlot: "a",
  },
  {
    id: "price-before-discount",
    patterns: [
      `[${ITEM} [now] (${COSTS}|was|were) [now]|(i|you) paid|sale price [is]] {a:quantity} (after|in sale (with|after)) {r:percentage} (discount|reduction|off) ${ASK_ORIGINAL}`,
      `${ITEM} ${COSTS} {a:quantity} in {r:percentage} [off] sale ${ASK_ORIGINAL}`,
      `after {r:percentage} (discount|reduction|off) ${ITEM} ${COSTS} {a:quantity} ${ASK_ORIGINAL}`,
      `[in sale] [price of] [${ITEM}] (is|was) reduced by {r:percentage} [in sale] (to|it now costs|[its] sale price is) {a:quantity} ${ASK_ORIGINAL}`,
    ],
    rule: describeRule(
      "divide-by-discount-multiplier",
      "find-price-before-discount",
      "The discount is a percentage of the original price, not of the sale price.",
      "What proportion of the original price is the sale price? Divide by that.",
    ),
    formula: "a ÷ (1 - r)",
    check: "x - a = x r",
    unitSlot: "a",
  },
  {
    id: "compound-interest-balance",
    patterns: [`${describeInvestment("compound")} ${ASK_BALANCE}`],
    rule: COMPOUND_RULE,
    formula: "a × (1 + r)^n",
    check: "(x/a)^(1/n) = 1 + r",
    unitSlot: "a",
  },
  {
    id: "compound-interest",
    patterns: [`${describeInvestment("compound")} ${ASK_INTEREST}`, describeInterest("compound")],
    rule: COMPOUND_RULE,
    formula: "a × (1 + r)^n - a",
    check: "(1 + x/a)^(1/n) = 1 + r",
    unitSlot: "a",
  },
  {
    id: "depreciated-value",
    patterns: [
      `${ITEM} (costs|cost|[is] worth|[is|was] bought for) {a:quantity} [and] [it|its value]
      ((depreciates|decreases in value) (by|at) {r:percentage}|loses {r:percentage} of its value) (${YEARLY}|every year)
      (how much (is it|will it be) worth|${FIND} [its] value [of ${ITEM}]) after {n:integer} ${YEARS}`,
    ],
    rule: describeRule(
      "apply-depreciation-multiplier",
      "calculate-compound-interest",
      "Each year's loss is a percentage of the value at the start of that year.",
      "Find the multiplier for one year, and apply it once for each year.",
    ),
    formula: "a × (1 - r)^n",
    check: "(x/a)^(1/n) = 1 - r",
    unitSlot: "a",
  },
  {
    id: "simple-interest-balance",
    patterns: [`${describeInvestment("simple")} ${ASK_BALANCE}`],
    rule: SIMPLE_RULE,
    formula: "a + a × r × n",
    check: "(x - a)/n = a r",
    unitSlot: "a",
  },
  {
    id: "simple-interest",
    patterns: [`${describeInvestment("simple")} ${ASK_INTEREST}`, describeInterest("simple")],
    rule: SIMPLE_RULE,
    formula: "a × r × n",
    check: "x/n = a r",
    unitSlot: "a",
  },
];

export const MONEY_TOPICS: readonly Topic[] = QUESTIONS.map((question) =>
  defineFormulaTopic({ ...question, slotReaders: PRICE_SLOT_READERS }),
);
