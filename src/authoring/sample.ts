import type { Template } from "../course/template.ts";
import { createSeededRandom, shuffleItems } from "../shared/random.ts";
import type { GeneratedProblem } from "./compile-template.ts";
import { generateProblem } from "./generate-problem.ts";

/** Generates `count` problems, round-robin over the shuffled `templates`, so that they are evenly distributed. */
export function* sampleProblems(
  templates: readonly Template[],
  count: number,
  seed: number,
): Generator<GeneratedProblem> {
  const random = createSeededRandom(seed);
  const shuffledTemplates = shuffleItems(templates, random);
  for (let i = 0; i < count; i++) {
    const template = shuffledTemplates[i % shuffledTemplates.length];
    if (template) yield generateProblem(template, Math.floor(random() * 2 ** 31));
  }
}
