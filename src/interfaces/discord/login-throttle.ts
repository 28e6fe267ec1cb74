import { setTimeout as sleep } from "node:timers/promises";
import { type APIGatewayBotInfo, type REST, Routes } from "discord.js";
import type { Logger } from "pino";

/** Session starts reserved for reconnections. */
const RESERVED_SESSION_STARTS = 50;

/**
 * Discord resets a token that exceeds its daily session start limit. Once less than half remains, delays the login to
 * spread the remaining starts over `reset_after`, so that a restart loop cannot exhaust them.
 */
export async function throttleLogin(rest: REST, log: Logger, localShardCount: number | undefined): Promise<void> {
  const { session_start_limit: limit, shards } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  if (limit.remaining >= limit.total / 2) return;
  const remainingStarts = (limit.remaining - RESERVED_SESSION_STARTS) / (localShardCount ?? shards);
  const delayMs = limit.reset_after / Math.max(1, remainingStarts);
  log.warn(
    { loginsLeft: limit.remaining, waitSeconds: Math.ceil(delayMs / 1000) },
    "The bot has restarted very often today, so it waits before logging in. Earlier log lines say why it stopped.",
  );
  await sleep(delayMs);
}
