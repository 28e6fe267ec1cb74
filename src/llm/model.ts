import type { ChatOpenAICompletions } from "@langchain/openai";
import { z } from "zod";
import { DEFAULT_CAPABILITIES, findFallbackCapabilities, type ServerCapabilities } from "./capabilities.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import type { CallOptions, ServiceHealth, ServiceOptions } from "./service.ts";
import { DEFAULT_CONCURRENCY, ResilientService } from "./service.ts";

export interface ChatOptions extends CallOptions {
  /** Identifies the call in failure reports. */
  job?: string;
  onTokens?: (tokenCount: number) => void;
}

export interface Model extends ServiceHealth {
  name: string;
  /** Maximum concurrent calls. Queue time counts against a call's timeout, so a batch must not exceed this. */
  concurrency: number;
  /** Returns the chain's output, or undefined on a timeout, a server error or a schema mismatch. */
  runChain<Input, Output>(
    definition: ChainDefinition<Input, Output>,
    input: Input,
    options?: ChatOptions,
  ): Promise<Output | undefined>;
  /**
   * Runs any LangChain call, such as a turn with tools, with the same timeout, retries and circuit breaker. `task` may
   * be retried.
   */
  runChatTask<T>(
    task: (chat: ChatOpenAICompletions, signal: AbortSignal) => Promise<T>,
    options?: ChatOptions,
  ): Promise<T | undefined>;
  /** Returns a view of this model that also reports each call's token usage to `onTokens`. */
  addTokenListener(onTokens: (tokenCount: number) => void): Model;
}

export type ChainRunner = Pick<Model, "runChain">;

type TokenListener = (tokenCount: number) => void;
type ChatTask<T> = (chat: ChatOpenAICompletions, signal: AbortSignal, capabilities: ServerCapabilities) => Promise<T>;

const PROBE_CHAIN: ChainDefinition<null, unknown> = {
  name: "probe",
  systemTemplate: "This is a connection test.",
  humanTemplate: 'Set "word" to "ready".',
  getVariables: () => ({}),
  getSchema: () => z.object({ word: z.string() }),
};

/** Makes no request, and does not load LangChain, until the first call. */
export function connectModel(options: ServiceOptions): Model {
  // Keyed by job, because a server may reject one job's schema or tools and accept another's.
  const capabilitiesByJob = new Map<string, ServerCapabilities>();
  const service = new ResilientService(options, async () =>
    wrapWithCapabilityFallback(PROBE_CHAIN.name, await createChainTask(PROBE_CHAIN, null), () => {}),
  );

  async function wrapWithCapabilityFallback<T>(job: string, task: ChatTask<T>, reportTokens: TokenListener) {
    const { createChatModel } = await import("./openai.ts");
    const runWithCapabilities = async (capabilities: ServerCapabilities, signal: AbortSignal): Promise<T> => {
      try {
        return await task(createChatModel(options, capabilities, reportTokens), signal, capabilities);
      } catch (error) {
        const fallback = findFallbackCapabilities(capabilities, error);
        if (!fallback) throw error;
        const previousCapabilities = capabilitiesByJob.get(job);
        const value = await runWithCapabilities(fallback, signal);
        if (capabilitiesByJob.get(job) === previousCapabilities) capabilitiesByJob.set(job, fallback);
        return value;
      }
    };
    return (signal: AbortSignal) => runWithCapabilities(capabilitiesByJob.get(job) ?? DEFAULT_CAPABILITIES, signal);
  }

  function createModelWithListeners(tokenListeners: TokenListener[]): Model {
    async function runChatTask<T>(task: ChatTask<T>, { job = "chat", onTokens, ...callOptions }: ChatOptions = {}) {
      const reportTokens = (tokenCount: number) => {
        for (const listener of [...tokenListeners, onTokens]) listener?.(tokenCount);
      };
      return service.runTask(job, await wrapWithCapabilityFallback(job, task, reportTokens), callOptions);
    }
    return {
      name: options.name,
      concurrency: options.concurrency ?? DEFAULT_CONCURRENCY,
      isUp: service.isUp,
      onRecovery: service.onRecovery,
      probeServer: service.probeServer,
      runChain: async (definition, input, options) =>
        runChatTask(await createChainTask(definition, input), { job: definition.name, ...options }),
      runChatTask,
      addTokenListener: (onTokens) => createModelWithListeners([...tokenListeners, onTokens]),
    };
  }
  return createModelWithListeners([]);
}

async function createChainTask<Input, Output>(
  definition: ChainDefinition<Input, Output>,
  input: Input,
): Promise<ChatTask<Output>> {
  const { createChain } = await import("./create-chain.ts");
  return (chat, signal, capabilities) => createChain(definition, chat, capabilities).invoke(input, { signal });
}
