const TRACING_VARIABLES = [
  "LANGSMITH_TRACING",
  "LANGSMITH_TRACING_V2",
  "LANGCHAIN_TRACING",
  "LANGCHAIN_TRACING_V2",
  "LANGCHAIN_VERBOSE",
];

/**
 * Deletes the environment variables with which LangChain would send students' work to a third party or print it. The bot
 * calls this before it runs any runnable. The library does not, because the environment belongs to its caller.
 */
export function disableTracing(): void {
  for (const name of TRACING_VARIABLES) delete process.env[name];
}
