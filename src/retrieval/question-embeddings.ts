import { Embeddings, type EmbeddingsParams } from "@langchain/core/embeddings";
import { mapWithYield } from "../shared/time-slices.ts";
import { embedQuestion } from "../tagging/embedder.ts";

const embedText = (text: string): number[] => Array.from(embedQuestion(text));

/** The built-in embedder of maths questions. It runs in-process, and returns unit vectors. */
export class QuestionEmbeddings extends Embeddings {
  constructor(params: EmbeddingsParams = {}) {
    super(params);
  }

  embedDocuments(texts: string[]): Promise<number[][]> {
    return mapWithYield(texts, embedText);
  }

  async embedQuery(text: string): Promise<number[]> {
    return embedText(text);
  }
}
