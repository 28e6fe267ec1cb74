export interface ProgressReporter {
  /** `note` is shown after the count, such as "1,200 tokens". */
  advance(steps?: number, note?: string): void;
  finish(): void;
}

const BAR_WIDTH = 24;
const REDRAW_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;
const CLEAR_LINE = "\r\x1b[2K";

/**
 * Renders a progress bar on stderr, or a count if `total` is unknown. If stderr is not a TTY, prints at most one line
 * per LOG_INTERVAL_MS.
 */
export function startProgress(label: string, total?: number): ProgressReporter {
  const { stderr } = process;
  let completedCount = 0;
  let lastRenderTime = Date.now();
  return {
    advance(steps = 1, note = "") {
      completedCount += steps;
      if (Date.now() - lastRenderTime < (stderr.isTTY ? REDRAW_INTERVAL_MS : LOG_INTERVAL_MS)) return;
      lastRenderTime = Date.now();
      const line = `${label} ${formatProgress(completedCount, total)} ${note}`.trimEnd();
      stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
    },
    finish() {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}

function formatProgress(completedCount: number, total: number | undefined): string {
  if (!total) return completedCount.toLocaleString("en");
  const bar = "█".repeat(Math.round(Math.min(1, completedCount / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  return `${bar} ${completedCount.toLocaleString("en")} of ${total.toLocaleString("en")}`;
}
