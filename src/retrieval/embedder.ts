import type { ServiceHealth } from "../llm/service.ts";
import { mapWithYield } from "../shared/time-slices.ts";
import { embedQuestion, getEmbedderVersion } from "../tagging/embedder.ts";

export interface Embedder extends ServiceHealth {
  /** Vectors are comparable only if they come from embedders with the same id. */
  readonly id: string;
  /** Whether embedding runs in-process, with no network latency or cost. */
  isLocal: boolean;
  /** Returns one unit vector per text, or undefined on failure. */
  embed(texts: string[]): Promise<Float32Array[] | undefined>;
}

export const builtInEmbedder: Embedder = {
  // A getter, so that the weights are loaded lazily.
  get id() {
    return `built-in:${getEmbedderVersion()}`;
  },
  isLocal: true,
  embed: (texts) => mapWithYield(texts, embedQuestion),
  isUp: () => true,
  onRecovery: () => () => {},
  probeServer: async () => undefined,
};
