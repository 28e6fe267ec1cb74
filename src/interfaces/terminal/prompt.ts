import { clearLine, createInterface, cursorTo, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { stripControlCharacters } from "./screen.ts";

/** Reads lines from a TTY or a pipe. Lines that arrive before they are requested are buffered. */
export class Prompt {
  readonly #output: Writable;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #isInteractive: boolean;
  #isOpen = true;
  #hasQuit = false;
  #isWaiting = false;

  constructor(input: Readable & { isTTY?: boolean }, output: Writable, listCompletions: () => string[]) {
    this.#output = output;
    this.#isInteractive = input.isTTY === true;
    const completeLine = (line: string) => [
      listCompletions().filter((candidate) => candidate.toLowerCase().startsWith(line.toLowerCase())),
      line,
    ];
    this.#reader = createInterface({
      input,
      output: this.#isInteractive ? output : undefined,
      completer: completeLine,
      crlfDelay: Infinity,
    });
    this.#reader.on("close", () => {
      this.#isOpen = false;
    });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  /** Whether the user quit explicitly, as opposed to reaching the end of piped input. */
  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /** Resolves to undefined at the end of input, and for every call from /quit onward. */
  async readLine(label: string): Promise<string | undefined> {
    if (this.#hasQuit) return undefined;
    if (this.#isInteractive && this.#isOpen) {
      this.#reader.setPrompt(stripControlCharacters(label));
      this.#reader.prompt();
    }
    this.#isWaiting = true;
    const next = await this.#lines.next();
    this.#isWaiting = false;

    const line = next.done ? undefined : stripControlCharacters(next.value).trim();
    // Echo piped input, so that the output is a complete transcript.
    if (!this.#isInteractive && line !== undefined) this.#output.write(`${stripControlCharacters(label)}${line}\n`);
    if (this.#isInteractive && line === undefined) this.#output.write("\n");
    // On a TTY, end of input means Ctrl+C or Ctrl+D.
    this.#hasQuit = line === undefined ? this.#isInteractive : /^\/?(quit|exit)$/i.test(line);
    return this.#hasQuit ? undefined : line;
  }

  /** Calls `writeOutput` to print above the prompt, preserving partially entered input. */
  writeAbovePrompt(writeOutput: () => void): void {
    const isPromptVisible = this.#isInteractive && this.#isOpen && this.#isWaiting;
    if (isPromptVisible) {
      clearLine(this.#output, 0);
      cursorTo(this.#output, 0);
    }
    writeOutput();
    if (isPromptVisible) this.#reader.prompt(true);
  }

  close(): void {
    this.#reader.close();
  }
}
