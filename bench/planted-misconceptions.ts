// Usage: node bench/planted-misconceptions.ts [--list]
// Simulates one student per buggy rule that the solver can vary. Each answers three variants of the rule's example with
// that rule. The backtest then forecasts a fourth variant, and problems on other skills. The bot is then given the same
// history, and its warm-up is checked for the trap. The rules both make and diagnose the errors, so
// this measures tracking and warning, not how well the rules fit real students.
import { parseArgs } from "node:util";
import { createAppContext } from "../src/app/app-context.ts";
import { createRequestContext, createStudentContext } from "../src/app/request-context.ts";
import { createTrials, embedTrials, replayExperiment } from "../src/backtest/replay.ts";
import { loadCourse } from "../src/course/course.ts";
import { IN_MEMORY_FILE } from "../src/db/sqlite.ts";
import { Store } from "../src/db/store.ts";
import { createInlineTaskRunner } from "../src/db/worker-task.ts";
import { submitQuestion } from "../src/features/practice/ask.ts";
import { submitAnswer } from "../src/features/practice/submit-answer.ts";
import { startWarmUp } from "../src/features/practice/warm-up.ts";
import { markAttempt } from "../src/marking/mark-attempt.ts";
import { fillMissingKey } from "../src/marking/solver-key.ts";
import { formatText } from "../src/math/syntax/format-text.ts";
import { builtInEmbedder } from "../src/retrieval/embedder.ts";
import { createSeededRandom, shuffleItems } from "../src/shared/random.ts";
import type { RuleIndex } from "../src/solver/misconceptions/rule-index.ts";
import { BUGGY_RULES, createRuleIndex } from "../src/solver/misconceptions/rule-index.ts";
import { listTrapAnswers } from "../src/solver/misconceptions/traps.ts";
import { generateSimilarQuestion } from "../src/solver/similar-question.ts";
import { findMatchedSolution } from "../src/solver/solve-question.ts";
import type { EmbeddingLookup } from "../src/tracing/history-selection.ts";
import { analyzeProblem } from "../src/tracing/problem-analysis.ts";

const HISTORY_LENGTH = 3;
const OTHER_PROBLEM_COUNT = 20;
const MAX_SEEDS = 40;

const { values } = parseArgs({ options: { list: { type: "boolean" } } });
const course = loadCourse();
const random = createSeededRandom(1);

/** Returns a wrong answer that `rules` give to `question`. */
function answerWithRules(question: string, rules: RuleIndex): string | undefined {
  const matched = findMatchedSolution(question);
  const answers = matched ? listTrapAnswers(matched, rules).map((answer) => formatText(answer)) : [];
  return answers.find((answer) => markAttempt(course, fillMissingKey({ question }), { answer }).verdict === "wrong");
}

const students = BUGGY_RULES.flatMap((rule, index) => {
  const answers = new Map<string, string>();
  for (let seed = 0; seed < MAX_SEEDS && answers.size <= HISTORY_LENGTH; seed++) {
    const question = generateSimilarQuestion(rule.example[0], seed)?.question;
    if (!question) break;
    const answer = answerWithRules(question, createRuleIndex([rule]));
    if (answer) answers.set(question, answer);
  }
  const [nextQuestion, ...history] = answers;
  if (!nextQuestion || history.length < HISTORY_LENGTH) return [];
  const { skills } = analyzeProblem(course, { question: nextQuestion[0], concepts: [] });
  const skill = course.findMisconception(rule.misconception)?.skill ?? "";
  return {
    id: `student-${index}`,
    misconception: rule.misconception,
    skill,
    skills,
    history,
    question: nextQuestion[0],
  };
});
type SimulatedStudent = (typeof students)[number];

const formatShare = (flags: boolean[]) =>
  `${flags.filter(Boolean).length} of ${flags.length} (${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%)`;
const formatP99 = (durationsMs: number[]) =>
  `p99 ${durationsMs.sort((a, b) => a - b)[Math.floor(0.99 * durationsMs.length)]?.toFixed(1)} ms`;

const history = createTrials(
  course,
  students.flatMap(({ id, history }) =>
    history.map(([question, answer]) => ({ line: 0, student: id, question, answer, correct: false })),
  ),
);
const listOtherStudents = ({ skill, skills }: SimulatedStudent) =>
  shuffleItems(
    students.filter((other) => other.skill !== skill && !other.skills.some((id) => id === skill || id === skills[0])),
    random,
  ).slice(0, OTHER_PROBLEM_COUNT);
const probes = students.flatMap((student) =>
  [student, ...listOtherStudents(student)].map((owner) => ({ student, owner })),
);
const test = createTrials(
  course,
  probes.map(({ student, owner }) => ({ line: 0, student: student.id, question: owner.question })),
);
const getEmbedding = (await embedTrials([...history, ...test], builtInEmbedder)) as EmbeddingLookup;
const forecastMs: number[] = [];
const results = replayExperiment({ course, history, test, frozen: true, getEmbedding }, (tracer, id, item, index) => {
  const probe = probes[index] as (typeof probes)[number];
  const startMs = performance.now();
  analyzeProblem(course, fillMissingKey({ question: probe.owner.question, concepts: [] }));
  const forecast = tracer.computeForecast(id, item);
  forecastMs.push(performance.now() - startMs);
  return { ...probe, forecast };
});
const [ownResults, otherResults] = [
  results.filter(({ student, owner }) => student === owner),
  results.filter(({ student, owner }) => student !== owner),
];
if (values.list) {
  for (const { student, forecast } of ownResults.filter(
    ({ student, forecast }) => !forecast.missingSkills.includes(student.skill),
  ))
    console.log(`Not warned: ${student.misconception}: ${student.history.join("; ")} => ${forecast.traps}`);
  for (const { student, owner, forecast } of otherResults.filter(({ forecast }) => forecast.missing.length > 0))
    console.log(
      `Warned elsewhere: ${student.misconception}: ${owner.question} => ${forecast.traps} | ${forecast.missingSkills} | ${forecast.missing}`,
    );
}
console.log(`Simulated students: ${students.length}, of ${BUGGY_RULES.length} rules`);
console.log(
  `Warned on the planted skill: ${formatShare(ownResults.map(({ student, forecast }) => forecast.missingSkills.includes(student.skill)))}`,
);
console.log(
  `The first trap is the planted one: ${formatShare(ownResults.map(({ student, forecast }) => forecast.traps[0] === student.misconception))}`,
);
console.log(`Warned on other skills: ${formatShare(otherResults.map(({ forecast }) => forecast.missing.length > 0))}`);
console.log(`Solving a new problem, finding its traps and forecasting: ${formatP99(forecastMs)}`);

const store = await Store.open({ file: IN_MEMORY_FILE });
const app = createAppContext({
  course,
  store,
  random,
  now: Date.now,
  embedder: builtInEmbedder,
  runWorkerTask: createInlineTaskRunner(course, store),
  reportError: console.error,
  updateReply: async () => {},
});
const warmUps: { holdsTrap: boolean; hasTwin: boolean }[] = [];
for (const { id, history, question } of students) {
  const createRequest = async () => {
    const member = { classId: "bench", id, name: id, roles: [], managesServer: false };
    return createRequestContext(
      await createStudentContext(app, { classId: "bench", studentId: id }),
      member,
      crypto.randomUUID(),
      "",
    );
  };
  for (const [pastQuestion, answer] of history) {
    const request = await createRequest();
    await submitAnswer(request, await submitQuestion(request, pastQuestion), { answer });
  }
  const request = await createRequest();
  const instance = await submitQuestion(request, question);
  const { misconception, concept = "" } = instance.headsUp ?? {};
  if (!misconception) continue;
  const { problem, example } = await startWarmUp(request, instance, concept);
  const holdsTrap = analyzeProblem(course, problem).traps.includes(misconception);
  warmUps.push({ holdsTrap, hasTwin: example !== null });
  if (values.list && !(holdsTrap && example))
    console.log(`Poor warm-up: ${misconception}: ${question} => ${problem.question} | ${example?.question}`);
}
console.log(`Warm-ups that hold the named trap: ${formatShare(warmUps.map(({ holdsTrap }) => holdsTrap))}`);
console.log(`Warm-ups with a worked twin: ${formatShare(warmUps.map(({ hasTwin }) => hasTwin))}`);
await store.close();
