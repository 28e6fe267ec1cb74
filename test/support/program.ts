// Runs the built program in a child process. `npm test` builds it first.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { packageRoot } from "../../src/shared/package-paths.ts";

/** TEST_PROGRAM overrides the path, to test an installed copy. */
export const PROGRAM_PATH = process.env.TEST_PROGRAM ?? join(packageRoot, "dist/src/interfaces/cli/main.js");

type Env = Record<string, string>;

/**
 * The child inherits only PATH and NODE_COMPILE_CACHE, and runs in DATA_DIR so that it does not load the developer's
 * .env file.
 */
export function buildSpawnOptions(env: Env) {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  return { env: { PATH, NODE_COMPILE_CACHE, ...env }, cwd: env.DATA_DIR };
}

/** Runs the program with `args` until it exits, with `input` on stdin. */
export function runProgram(
  args: string[],
  env: Env,
  input = "",
): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const options = { ...buildSpawnOptions(env), maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [PROGRAM_PATH, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

/** Like `runProgram`, but rejects with the program's stderr if its exit code is not 0. */
export async function runProgramOrThrow(args: string[], env: Env) {
  const result = await runProgram(args, env);
  if (result.code !== 0)
    throw new Error(`${args.join(" ")}: expected exit code 0, got ${result.code}.\n${result.stderr}`);
  return result;
}

export const spawnBot = (env: Env, nodeFlags: string[] = []): ChildProcess =>
  spawn(process.execPath, [...nodeFlags, PROGRAM_PATH, "start"], {
    ...buildSpawnOptions(env),
    stdio: ["ignore", "pipe", "inherit"],
  });

export async function killProcess(child: ChildProcess, signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}
