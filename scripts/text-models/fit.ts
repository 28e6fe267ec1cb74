import { createHash } from "node:crypto";
import { createSeededRandom } from "../../src/shared/random.ts";
import type { TextModelWeights } from "../../src/tagging/weights.ts";
import { buildVocabulary } from "./build-vocabulary.ts";
import type { TrainingExample } from "./examples.ts";
import { fitConceptModel } from "./fit-concepts.ts";
import { fitDifficultyModel } from "./fit-difficulty.ts";

const SEED = 1;

/** Fits all text models. Deterministic for the same `examples`. */
export function fitTextModels(examples: readonly TrainingExample[], heldOutFolds = 0): TextModelWeights {
  const vocabulary = buildVocabulary(examples);
  const concepts = fitConceptModel(examples, vocabulary, createSeededRandom(SEED));
  const version = createHash("sha256").update(vocabulary.slots).update(concepts.weights).digest("hex").slice(0, 12);
  return { version, vocabulary, concepts, difficulty: fitDifficultyModel(examples, vocabulary, heldOutFolds) };
}
