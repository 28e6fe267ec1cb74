import pino, { type Logger } from "pino";
import { BYTES_PER_MB } from "../../../shared/bytes.ts";
import type { Settings } from "../settings.ts";

const STDOUT_FD = 1;
const MAX_BUFFER_BYTES = BYTES_PER_MB;

/** Logs JSON lines to stdout. If stdout is a file on a full disk, lines are dropped and the bot keeps running. */
export function createLogger({ LOG_LEVEL }: Settings): Logger {
  const destination = pino.destination({ dest: STDOUT_FD, sync: true, maxLength: MAX_BUFFER_BYTES });
  destination.on("error", () => {});
  return pino({ level: LOG_LEVEL }, destination);
}
