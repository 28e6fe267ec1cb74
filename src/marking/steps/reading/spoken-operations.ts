// Rewrites a calculation that is stated wholly in words, so that its result can be checked.

const AMOUNT = String.raw`([$£€]?\d+(?:,\d{3})*(?:\.\d+)?)`;
/** Only the start of a sentence is certain: "twice the sum of 3 and 4" is not 3 + 4. */
const START = String.raw`(?<=(?:^|\. )(?:(?:so|then|now|next|first|and),? )?(?:(?:if|when) (?:you|we|i) )?(?:the )?)`;
const RESULT = String.raw`,? (?:is|gives(?: us| you)?|makes|leaves|(?:to|you|we|i) get) (?=[$£€]?\d)`;

const OPERATIONS = Object.entries({
  "(?:tak(?:e|ing)|subtract(?:ing)?) # (?:away )?from #": "$2 - $1",
  "(?:add(?:ing)?|sum of|total of) # (?:and|to) #": "$1 + $2",
  "(?:multiply(?:ing)?|product of) # (?:and|by) #": "$1 × $2",
  "divid(?:e|ing) # by #": "$1 ÷ $2",
  "# lots of #": "$1 × $2",
  "(?:(?:a|one) )?half of #": "$1 ÷ 2",
  "(?:a|one) third of #": "$1 ÷ 3",
  "(?:a|one) quarter of #": "$1 ÷ 4",
  "(?:a|one) fifth of #": "$1 ÷ 5",
  "(?:a|one) tenth of #": "$1 ÷ 10",
  "(?:doubl(?:e|ing)|twice) #": "2 × $1",
  "# squared": "$1 × $1",
}).map(([wording, symbols]) => ({
  pattern: new RegExp(START + wording.replaceAll("#", () => AMOUNT) + RESULT, "i"),
  replacement: `${symbols} is `,
}));
const HAS_OPERATION = /\b(?:from|add|of|multiply|divid|doubl|twice|squared)/i;

/** Rewrites "take 17 from 50 to get 33" as "50 - 17 is 33". */
export function replaceSpokenOperations(line: string): string {
  if (line.includes("=") || !HAS_OPERATION.test(line)) return line;
  return OPERATIONS.reduce((text, { pattern, replacement }) => text.replace(pattern, replacement), line);
}
