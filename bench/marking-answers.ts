// Usage: node bench/marking-answers.ts OATUTOR_ANSWERS.jsonl EEDI_HOMEWORK.jsonl
// Scores final-answer marking, then times it beside @khanacademy/kas on the pairs that kas parses.
// Every third record was held out from development, and is reported separately.
import { readFileSync } from "node:fs";
import * as kas from "@khanacademy/kas";
import { compareAnswerToKey, isAnswerCorrect } from "../src/marking/answers/compare-answer.ts";
import { formatMatchRate } from "./solutions.ts";

interface AnswerCase {
  question: string;
  key: string;
  answer: string;
  expect: string;
  origin?: string;
  distractors?: { answer: string }[];
}

const ROUND_COUNT = 5;

const readCases = (file = ""): AnswerCase[] =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function getVerdict(answerCase: AnswerCase): string {
  const result = compareAnswerToKey(answerCase, answerCase.answer);
  if (!result || "help" in result) return "unreadable";
  return result.same ? "correct" : "wrong";
}

const [oatutorCases, eediCases] = [readCases(process.argv[2]), readCases(process.argv[3])];

for (const [name, isHeldOut] of [
  ["development", false],
  ["held out", true],
] as const) {
  const selectCases = (cases: AnswerCase[]) => cases.filter((_, index) => (index % 3 === 0) === isHeldOut);
  const cases = selectCases(oatutorCases);
  const isExpected = (answerCase: AnswerCase) => getVerdict(answerCase) === answerCase.expect;
  const isAccepted = (answerCase: AnswerCase) => getVerdict(answerCase) === "correct";
  const distractors = selectCases(eediCases).flatMap((record) =>
    (record.distractors ?? []).map(({ answer }) => ({ ...record, answer })),
  );
  console.log(name);
  console.log(
    `  Keys retyped: ${formatMatchRate(
      cases.filter(({ origin }) => origin === "keys"),
      isExpected,
    )}`,
  );
  console.log(
    `  Options typed: ${formatMatchRate(
      cases.filter(({ origin }) => origin !== "keys"),
      isExpected,
    )}`,
  );
  console.log(
    `  Wrong options accepted: ${formatMatchRate(
      cases.filter(({ expect }) => expect === "wrong"),
      isAccepted,
    )}`,
  );
  console.log(
    `  Eedi's keys accepted: ${formatMatchRate(selectCases(eediCases), (record) => isAccepted({ ...record, answer: record.key }))}`,
  );
  console.log(`  Eedi's wrong answers accepted: ${formatMatchRate(distractors, isAccepted)}`);
}

function compareWithKas({ key, answer }: AnswerCase): boolean | undefined {
  const [expected, actual] = [kas.parse(key), kas.parse(answer)];
  return expected.parsed && actual.parsed ? kas.compare(expected.expr, actual.expr).equal : undefined;
}

/** The marker also reads the question. Declaring an empty `answerSpec` bypasses its cache, since kas has none. */
function compareWithMarker({ question, key, answer }: AnswerCase): boolean {
  return isAnswerCorrect({ question, key, answerSpec: {} }, answer);
}

const pairs = oatutorCases
  .map((pair) => ({ ...pair, key: pair.key.replaceAll("$$", ""), answer: pair.answer.replaceAll("$$", "") }))
  .filter((pair) => compareWithKas(pair) !== undefined);

function measureMicroseconds(comparePair: (pair: AnswerCase) => unknown): number {
  const start = process.threadCpuUsage();
  for (const pair of pairs) comparePair(pair);
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / pairs.length;
}

// The rounds alternate, so that both are measured under the same load.
const comparers = Object.entries({ marker: compareWithMarker, kas: compareWithKas });
const rounds = Array.from({ length: ROUND_COUNT }, () =>
  comparers.map(([, comparePair]) => measureMicroseconds(comparePair)),
);
for (const [index, [name, comparePair]] of comparers.entries()) {
  const duration = Math.min(...rounds.map((round) => round[index] ?? Number.POSITIVE_INFINITY));
  const agreement = formatMatchRate(pairs, (pair) => comparePair(pair) === (pair.expect === "correct"));
  console.log(`${name}: ${duration.toFixed(1)} µs a pair, as expected ${agreement}`);
}
