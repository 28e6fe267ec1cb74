import { once } from "node:events";

/** Prints each result as a JSON line if `json` is true, and otherwise as the text that `formatResult` returns. */
export async function printResults<Result>(
  results: Iterable<Result> | AsyncIterable<Result>,
  { json, formatResult }: { json?: boolean; formatResult: (result: Result, index: number) => string },
): Promise<void> {
  process.stdout.on("error", exitOnBrokenPipe);
  let index = 0;
  for await (const result of results) {
    const text = json ? JSON.stringify(result) : stripControlCharacters(formatResult(result, index++));
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
  }
}

/** EPIPE is not a failure: a reader such as `head` closes the pipe when it has enough input. */
function exitOnBrokenPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
  process.exit();
}

/** Prevents text from an input file from injecting terminal escape sequences. */
export const stripControlCharacters = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");
