// Preloaded into the bot. Answers each IPC message with the longest event-loop block since the previous one.

export interface BlockDuration {
  wallMs: number;
  /** The main thread's CPU time, which other processes on the machine do not inflate. */
  cpuMs: number;
}

function readClocks(): BlockDuration {
  const { user, system } = process.threadCpuUsage();
  return { wallMs: performance.now(), cpuMs: (user + system) / 1000 };
}

let longestBlock: BlockDuration = { wallMs: 0, cpuMs: 0 };
let previousClocks = readClocks();

function recordBlock(): void {
  const clocks = readClocks();
  longestBlock.wallMs = Math.max(longestBlock.wallMs, clocks.wallMs - previousClocks.wallMs);
  longestBlock.cpuMs = Math.max(longestBlock.cpuMs, clocks.cpuMs - previousClocks.cpuMs);
  previousClocks = clocks;
}

setInterval(recordBlock, 1).unref();
process.on("message", () => {
  recordBlock();
  process.send?.(longestBlock);
  longestBlock = { wallMs: 0, cpuMs: 0 };
});
