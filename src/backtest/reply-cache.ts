import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { tryParseJson } from "../importers/json-lines.ts";
import { UserError } from "../shared/user-error.ts";

/** An append-only JSON Lines cache of model replies. An interrupted run loses only the calls in flight. */
export class ReplyCache {
  private readonly path: string;
  private readonly model: string;
  private readonly replies = new Map<string, unknown>();

  /** `model` is part of the cache key, so that different models do not share replies. */
  constructor(path: string, model: string) {
    this.path = path;
    this.model = model;
    const text = this.readOrCreateFile();
    const entries = text.split("\n").map((line) => tryParseJson(line) as { key?: string; reply?: unknown } | undefined);
    for (const entry of entries) if (entry?.key) this.replies.set(entry.key, entry.reply);
    if (this.replies.size === 0 && text.trim() && !text.trimStart().startsWith('{"key"')) {
      throw new UserError(`${path} is not a backtest's cache. Name another file with --cache.`);
    }
  }

  /**
   * Returns the cached reply to `request`, or calls `fetchReply`. An undefined reply is not cached, so the next run
   * retries it.
   */
  async getOrFetch<Reply>(request: unknown, fetchReply: () => Promise<Reply | undefined>) {
    const key = createHash("sha256")
      .update(JSON.stringify([this.model, request]))
      .digest("base64url");
    if (this.replies.has(key)) return { reply: this.replies.get(key) as Reply, cached: true };
    const reply = await fetchReply();
    if (reply !== undefined) {
      this.replies.set(key, reply);
      // The newline comes first, in case a killed run left a partial line.
      appendFileSync(this.path, `\n${JSON.stringify({ key, reply })}`);
    }
    return { reply, cached: false };
  }

  private readOrCreateFile(): string {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      appendFileSync(this.path, "", { mode: 0o600 });
      return readFileSync(this.path, "utf8");
    } catch (error) {
      throw new UserError(
        `Cannot keep the model's replies in ${this.path} (${(error as NodeJS.ErrnoException).code}).`,
      );
    }
  }
}
