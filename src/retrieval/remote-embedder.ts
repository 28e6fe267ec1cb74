import { z } from "zod";
import { classifyModelError } from "../llm/failure.ts";
import { ResilientService, type ServiceOptions } from "../llm/service.ts";
import type { Embedder } from "./embedder.ts";

const BATCH_SIZE = 64;
const MAX_TEXT_LENGTH = 4000;
/**
 * Texts are not truncated further once at or below this length, which fits the smallest embedding models (256 tokens).
 */
const MIN_TRUNCATION_LENGTH = 250;

const vectorsSchema = z.array(z.array(z.number()).min(1));

/**
 * Creates an Embedder for an OpenAI-compatible server, with the same Service limits and failure handling as a chat
 * model.
 */
export function connectEmbedder(options: ServiceOptions): Embedder {
  const service = new ResilientService(options, () => createEmbeddingCall(["What is 2 + 2?"]));

  async function createEmbeddingCall(texts: string[]) {
    const { createEmbeddings } = await import("../llm/openai.ts");
    const embedTruncatedTexts = async (maxLength: number, signal: AbortSignal): Promise<Float32Array[]> => {
      try {
        const truncatedTexts = texts.map((text) => truncateEmbeddingInput(text, maxLength));
        return parseUnitVectors(await createEmbeddings(options, signal).embedDocuments(truncatedTexts));
      } catch (error) {
        if (classifyModelError(error) !== "too-long" || maxLength <= MIN_TRUNCATION_LENGTH) throw error;
        return embedTruncatedTexts(maxLength / 2, signal);
      }
    };
    return (signal: AbortSignal) => embedTruncatedTexts(MAX_TEXT_LENGTH, signal);
  }

  return {
    id: `openai:${options.name}`,
    isLocal: false,
    isUp: service.isUp,
    onRecovery: service.onRecovery,
    probeServer: service.probeServer,
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (let start = 0; start < texts.length; start += BATCH_SIZE) {
        const batch = await service.runTask("embed", await createEmbeddingCall(texts.slice(start, start + BATCH_SIZE)));
        if (!batch) return undefined;
        vectors.push(...batch);
      }
      return vectors;
    },
  };
}

/** Truncates `text` to `maxLength`. Servers reject empty strings and lone surrogates, so it returns neither. */
const truncateEmbeddingInput = (text: string, maxLength: number): string =>
  text
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Cs}/gu, "") || "-";

function parseUnitVectors(response: unknown): Float32Array[] {
  const vectors = vectorsSchema.parse(response);
  return vectors.map((vector) => {
    const norm = Math.hypot(...vector);
    if (norm === 0 || vector.length !== vectors[0]?.length)
      throw new Error("parseUnitVectors: expected vectors with nonzero norm and equal dimensions.");
    return Float32Array.from(vector, (value) => value / norm);
  });
}
