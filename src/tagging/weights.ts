import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { resolveDataPath } from "../shared/package-paths.ts";
import type { ConceptModel } from "./concept-model.ts";
import type { DifficultyModel } from "./difficulty.ts";
import type { Vocabulary } from "./vocabulary.ts";

/**
 * The parameters trained by scripts/train-text-models.ts. WEIGHTS_FILE stores these property names, including the
 * nested ones.
 */
export interface TextModelWeights {
  /** A digest of the vocabulary and the concept model, on which embeddings depend. */
  version: string;
  vocabulary: Vocabulary;
  concepts: ConceptModel;
  difficulty: DifficultyModel;
}

export const WEIGHTS_FILE = resolveDataPath("models", "text-models.bin");

let cachedWeights: TextModelWeights | undefined;

/**
 * Loads the weights on first use. The file contains typed arrays in V8's serialization format, which later Node
 * versions can read.
 */
export function loadBuiltInWeights(): TextModelWeights {
  cachedWeights ??= deserialize(readFileSync(WEIGHTS_FILE)) as TextModelWeights;
  return cachedWeights;
}
