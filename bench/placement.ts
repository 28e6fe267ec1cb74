// Usage: node bench/placement.ts [LEARNERS]
// Simulates new students on each curriculum, and scores the estimate of their known skills after placement. A learner
// knows a skill only if they know its prerequisites, and then with a probability of their own. This model has no levels,
// so it differs from the estimator's.

import { loadCourse } from "../src/course/course.ts";
import type { ProblemSource } from "../src/features/practice/problem-sources.ts";
import { createTemplateSource } from "../src/features/practice/problem-sources.ts";
import { filterByCurriculum } from "../src/features/practice/source-lists.ts";
import { createSeededRandom } from "../src/shared/random.ts";
import { formatPercent } from "../src/shared/text.ts";
import { LearnerState } from "../src/tracing/learner-state.ts";
import { getPracticeUnit, PLACEMENT_PROBLEM_COUNT, selectNextSource } from "../src/tracing/next-problem.ts";
import { estimateKnownSkills } from "../src/tracing/placement.ts";
import { Tracer } from "../src/tracing/tracer.ts";
import { computeMedian } from "./statistics.ts";

const SLIP_PROBABILITY = 0.1;
const GUESS_PROBABILITY = 0.1;

const course = loadCourse();
const learnerCount = Number(process.argv[2] ?? 100);
const allSources = course.templates.map((template) => ({ ...createTemplateSource(course, template), isBuiltIn: true }));

function simulatePlacement(sources: ProblemSource[], seed: number) {
  const random = createSeededRandom(seed);
  const ability = 0.6 + 0.4 * random() ** 0.5;
  const knowledge = new Map<string, boolean>();
  const isKnown = (skill: string): boolean =>
    knowledge.getOrInsertComputed(
      skill,
      () => (course.findSkillGuide(skill)?.prerequisites ?? []).every(isKnown) && random() < ability,
    );
  const tracer = new Tracer(course, () => undefined);
  const selectSource = () =>
    selectNextSource(sources, new LearnerState(course, tracer, "learner", 0, random)) as ProblemSource;
  for (let attempt = 0; attempt < PLACEMENT_PROBLEM_COUNT; attempt++) {
    const { item } = selectSource();
    const correct = random() < (isKnown(getPracticeUnit(item)) ? 1 - SLIP_PROBABILITY : GUESS_PROBABILITY);
    const errorType = correct ? null : "unclear";
    tracer.applyEvidence({
      kind: "attempt",
      student: "learner",
      attempt,
      item,
      at: null,
      aided: false,
      correct,
      errorType,
      missing: [],
    });
  }
  const skills = [...new Set(sources.map(({ item }) => getPracticeUnit(item)))];
  const scoreEstimate = (estimate: Map<string, number>) =>
    skills.filter((skill) => (estimate.get(skill) as number) > 0.5 === isKnown(skill)).length / skills.length;
  const estimate = estimateKnownSkills(course, skills, tracer.listAttempts("learner"));
  return {
    before: scoreEstimate(estimateKnownSkills(course, skills, [])),
    after: scoreEstimate(estimate),
    levelError:
      Math.abs(estimate.values().reduce((sum, probability) => sum + probability, 0) - skills.filter(isKnown).length) /
      skills.length,
  };
}

console.log(
  `A simulation, not a trial: medians of ${learnerCount} learners, after ${PLACEMENT_PROBLEM_COUNT} problems.`,
);
console.table(
  course.curricula.map((curriculum) => {
    const sources = filterByCurriculum(course, allSources, curriculum);
    const runs = Array.from({ length: learnerCount }, (_, seed) => simulatePlacement(sources, seed));
    const formatMedian = (field: keyof (typeof runs)[number]) =>
      formatPercent(computeMedian(runs.map((run) => run[field])));
    return {
      curriculum: curriculum.name,
      "skills classified rightly": formatMedian("after"),
      "with no attempts": formatMedian("before"),
      "error in the share known": formatMedian("levelError"),
    };
  }),
);
