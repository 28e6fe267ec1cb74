// Finds the numbers in prose whose order does not change a problem's solution.

const NUMBER = String.raw`\d[\d.]*`;
const UNIT = "(?: (?:[cmk]?m))?";

const createRunPattern = (operand: string, separator: string): RegExp =>
  new RegExp(`(?<=^| )(?<![-+*/^] )${operand}(?:${separator} ${operand})+(?= |$)(?! [-+*/^%])`, "g");

/** Each rule has a run of operands, the wording that makes it unordered, and the wording that gives its items roles. */
const UNORDERED_RUNS: readonly { run: RegExp; task: RegExp; exception: RegExp }[] = [
  {
    run: createRunPattern(NUMBER, " :"),
    task: /\b(?:shared?|split|divided?|simplify|simplest)\b|\/ .*\bratio\b/,
    exception: /\b(?:and|between|among|to|first|second|third|last|n)\b/,
  },
  {
    run: createRunPattern(NUMBER, "(?: ,)?(?: and)?"),
    task: /\b(?:hcf|gcf|gcd|lcm|common (?:factor|divisor|multiple)|mean|average|median|mode|range|sum|product|add|multiply)\b/,
    exception: /[(]|\b(?:respectively|frequenc\w+|weight\w*|sequence|series|terms?|first|last|moving|ratio)\b/,
  },
  {
    run: createRunPattern(NUMBER + UNIT, " by"),
    task: /\b(?:multiply|area|perimeter|volume)\b/,
    exception: /\b(?:divide|increase|decrease|reduce)/,
  },
];

/** Lists the numbers of `tokens` in order, except that each unordered run, such as the data of a mean, is sorted. */
export function listCanonicalNumbers(tokens: string[]): string[] {
  const text = tokens.join(" ");
  const sortRun = (run: string) => (run.match(new RegExp(NUMBER + UNIT, "g")) ?? []).sort().join(" , ");
  const sortedText = UNORDERED_RUNS.filter(({ task, exception }) => task.test(text) && !exception.test(text)).reduce(
    (current, { run }) => current.replace(run, sortRun),
    text,
  );
  // The units stay in the result, so that 3 m by 4 cm differs from 4 m by 3 cm.
  return sortedText.match(new RegExp(`(?:- )?${NUMBER}${UNIT}(?= |$)`, "g")) ?? [];
}
