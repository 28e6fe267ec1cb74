// Measures the story rules on the built-in templates' wrong answers, with the templates' own labels hidden.
// Usage: node bench/story-rules.ts [--list]

import type { GeneratedProblem } from "../src/authoring/compile-template.ts";
import { generateProblem } from "../src/authoring/generate-problem.ts";
import { loadCourse } from "../src/course/course.ts";
import { readStory } from "../src/marking/diagnosis/explain-attempt.ts";
import { createSeededRandom } from "../src/shared/random.ts";
import { explainStoryAnswer } from "../src/solver/misconceptions/explain.ts";
import { createRuleIndex } from "../src/solver/misconceptions/rule-index.ts";
import { STORY_BUGS } from "../src/solver/misconceptions/rules/stories/index.ts";
import { sampleValue } from "../src/solver/misconceptions/sampling.ts";
import { listStoryOutcomes } from "../src/solver/misconceptions/story-outcomes.ts";

const DRAW_COUNT = 10;
const ARBITRARY_ANSWER_COUNT = 10;

const index = createRuleIndex(STORY_BUGS);
const random = createSeededRandom(1);
const counts = { labelled: 0, named: 0, agreed: 0, arbitrary: 0, arbitraryNamed: 0 };
const disagreements = new Map<string, number>();
const durationsMs: number[] = [];

function findMisconception(problem: GeneratedProblem, answer: string): string | undefined {
  const startMs = performance.now();
  const [story, answerNumber] = [readStory(problem), readStory({ question: "", key: answer })?.key];
  const explanations = story && answerNumber ? explainStoryAnswer(story, answerNumber, index) : [];
  durationsMs.push(performance.now() - startMs);
  return explanations[0]?.misconceptions[0];
}

for (const template of loadCourse().templates) {
  for (let seed = 0; seed < DRAW_COUNT; seed++) {
    const problem = generateProblem(template, seed);
    const story = readStory(problem);
    if (!story) continue;
    for (const { answer, misconception } of problem.wrongAnswers.filter(({ misconception }) => misconception)) {
      const named = findMisconception(problem, answer);
      counts.labelled++;
      if (named) counts.named++;
      if (named === misconception) counts.agreed++;
      else if (named) {
        const description = `${template.id}: ${misconception} named as ${named}`;
        disagreements.set(description, (disagreements.get(description) ?? 0) + 1);
      }
    }
    // Arbitrary answers are drawn only where a rule applies, since no other problem can have a false naming.
    if (listStoryOutcomes(story, index).length === 0) continue;
    const keyValue = sampleValue(story.key);
    for (let count = 0; count < ARBITRARY_ANSWER_COUNT; count++) {
      const answer = (2 * keyValue * random()).toFixed(keyValue < 2 ? 2 : 0);
      if (Number(answer) === keyValue) continue;
      counts.arbitrary++;
      if (findMisconception(problem, answer)) counts.arbitraryNamed++;
    }
  }
}

const formatShare = (count: number, total: number) => `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;
if (process.argv.includes("--list")) for (const [description, count] of disagreements) console.log(count, description);
console.log(`Rules: ${STORY_BUGS.length}`);
console.log(`Labelled wrong answers named: ${formatShare(counts.named, counts.labelled)}`);
console.log(`Named as the template names them: ${formatShare(counts.agreed, counts.named)}`);
console.log(`Arbitrary answers named: ${formatShare(counts.arbitraryNamed, counts.arbitrary)}`);
console.log(`p99: ${durationsMs.sort((a, b) => a - b)[Math.floor(0.99 * durationsMs.length)]?.toFixed(1)} ms`);
