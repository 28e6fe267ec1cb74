// Numbers in a model reply that state general knowledge, and so are not values derived from the problem.
import { extractNumericValues, normalizeNumbersInProse } from "../prose/numeric-mentions.ts";

const COUNTED_NOUNS =
  "side|angle|length|number|term|bracket|equation|unknown|step|way|thing|part|fraction|denominator|value|point|line|shape|triangle|event|case|method|factor";
/** A count in words, as in "two sides" or "three equal parts". The groups are the adjective and the noun. */
const COUNT_PATTERN = new RegExp(
  `(?<!(?:ty|hundred|thousand|and|point|minus)[ -])\\b(?:one|two|three|four) ((?:\\w+(?:er|al|ent|own|ing) )?)(?=(${COUNTED_NOUNS})s?\\b)`,
  "gi",
);
/** "One" is a pronoun or an article, as in "you know one" or "one after another", unless it is stated as a value. */
const PRONOUN_PATTERN =
  /(?<!\b(?:is|be|it|than|have|equals?|gives?|gets?|makes?|leaves?|minus|negative|point|and|\w+ty)[ -]|= ?)\bone\b(?![ -](?:hundred|thousand|million|point|and a|half|third|quarter|\w+th)\b)|\bone(?= (?:more|less) than\b)/gi;

// The remaining patterns match the output of `normalizeNumbersInProse`.
const TIMES = " ?(?:[*x] ?)?";
const FORMULA_PATTERN = new RegExp(
  [
    `(?<![\\d./] ?)(?:(?:2|4|\\(?[14]/3\\)?)${TIMES})?pi${TIMES}(?:radius|diameter|the|rh|rl|r|d)\\b`,
    `(?<![\\d./])\\(?1/2\\)?${TIMES}(?:the )?(?:base|b${TIMES}h|a${TIMES}b${TIMES}sin|\\(a ?\\+ ?b\\))`,
    "b\\^2 ?- ?4ac",
    // A bare π names the constant.
    "(?<=\\b(?:by|of|for|use|about|forget) )pi\\b(?! ?[/*^])",
  ].join("|"),
  "g",
);
const ANGLE_FACT_PATTERN =
  /(?<=\b(?:triangle|quadrilateral|straight line|a point) (?:always |must )?(?:add|sum)s? (?:up )?to )(?:180|360)\b|(?<=\ba right angle is )90\b|(?<=\ba (?:full|whole) turn is )360\b/g;
const UNIT_FACT_PATTERN =
  /(?<![\d.])(?:7|10|12|24|60|100|1000) ?[a-z]+ in (?:an?|1|each|every) (?:[ck]?m|kg|(?:centi|kilo)?met(?:re|er)|kilogram|lit(?:re|er)|minute|hour|day|week|year|pound|dollar)\b/g;
const OPERAND_PATTERN =
  /(?<=\b(?:(?:divid|multipl)\w+ (?:it |that |this )?by|means out of) )(?:2|10|100|1000)\b(?![./]\d)/g;

/** Returns `reply`, normalized, without its general knowledge. Retains each kind that `question` could be asking for. */
export function removeGeneralKnowledge(reply: string, question: string): string {
  const countRequest = /\b(?:how many|number of)\b.*/is.exec(question)?.[0].toLowerCase() ?? "";
  const withoutCounts = reply
    .replace(COUNT_PATTERN, (count, adjective, noun) => (countRequest.includes(noun.toLowerCase()) ? count : adjective))
    .replace(PRONOUN_PATTERN, (word, offset: number, text: string) => {
      const noun = /^one (\p{L}{4,})/iu.exec(text.slice(offset))?.[1]?.toLowerCase();
      return countRequest && (!noun || countRequest.includes(noun)) ? word : "it";
    });
  // A question with no value other than 1 asks for a fact, as in "How many centimetres are in 1 metre?".
  const hasValues = extractNumericValues(question).some((value) => value !== 1);
  const exemptions: [pattern: RegExp, isApplicable: boolean][] = [
    [FORMULA_PATTERN, !/formula|expression|in terms of [a-z]\b|differentiate|derivative|integra/i.test(question)],
    [ANGLE_FACT_PATTERN, hasValues && !/\b(?:sum|total|add up)\b/i.test(question)],
    [UNIT_FACT_PATTERN, hasValues],
    [OPERAND_PATTERN, hasValues && !/factor|multiplier|ratio|rule|what number/i.test(question)],
  ];
  return exemptions.reduce(
    (text, [pattern, isApplicable]) => (isApplicable ? text.replace(pattern, " it ") : text),
    normalizeNumbersInProse(withoutCounts),
  );
}

const PROOF_PATTERN = /\b(?:prove|proof|show that|explain why|justify)\b/i;

/** Whether `question` asks for reasoning, which no key can mark. */
export const asksForProof = (question: string): boolean => PROOF_PATTERN.test(question);
