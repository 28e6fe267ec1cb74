// Cross-validates the skill classifier: each template is tagged by a model that was fitted without it.
// Usage: node bench/skill-tagging.ts
import { fitSkillModel } from "../scripts/text-models/fit-skills.ts";
import { readSkillExamples } from "../scripts/text-models/skill-examples.ts";
import { loadCourse } from "../src/course/course.ts";
import { findSkill } from "../src/course/skills.ts";
import { hashText } from "../src/tagging/hash.ts";
import { predictSkill } from "../src/tagging/skill-tagger.ts";

const FOLD_COUNT = 3;

const examples = readSkillExamples(loadCourse());
const results = Array.from({ length: FOLD_COUNT }, (_, fold) => {
  const { heldOut = [], training = [] } = Object.groupBy(examples, ({ template }) =>
    template && hashText(template) % FOLD_COUNT === fold ? "heldOut" : "training",
  );
  const model = fitSkillModel(training);
  return heldOut.map(({ question, label }) => {
    const startMs = performance.now();
    const actual = predictSkill(question, () => 1, 1, model)?.skill;
    return { expected: findSkill(label), actual, durationMs: performance.now() - startMs };
  });
}).flat();

const formatShare = (predicate: (result: (typeof results)[number]) => boolean): string =>
  `${(results.filter(predicate).length / results.length).toFixed(3)} of ${results.length}`;
const durationsMs = results.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
console.log(`Given a skill: ${formatShare(({ actual }) => actual !== undefined)}`);
console.log(`The template's first skill: ${formatShare(({ actual, expected }) => actual === expected)}`);
console.log(`A skill of its concept: ${formatShare(({ actual, expected }) => actual?.concept === expected?.concept)}`);
console.log(`Median time: ${durationsMs[results.length >> 1]?.toFixed(3)} ms`);
