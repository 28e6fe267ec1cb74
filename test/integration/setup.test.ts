import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createProcessFixture, launchBot, waitUntil } from "../support/process-fixture.ts";
import { buildSpawnOptions, killProcess, PROGRAM_PATH, runProgram } from "../support/program.ts";
import { startTestModel } from "../support/servers.ts";

const ENTER = "\r";

/** Runs `setup` in DATA_DIR. For each entry of `dialogue`, waits for `prompt` and writes `keys` to stdin. */
async function runSetup({ DATA_DIR, DISCORD_API_URL }, dialogue: [prompt: string, keys: string][]) {
  const child = spawn(process.execPath, [PROGRAM_PATH, "setup"], {
    ...buildSpawnOptions({ DISCORD_API_URL }),
    cwd: DATA_DIR,
  });
  onTestFinished(() => killProcess(child));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const closed = once(child, "close");
  let outputOffset = 0;
  for (const [prompt, keys] of dialogue) {
    await waitUntil(() => output.slice(outputOffset)).toMatch(new RegExp(prompt, "s"));
    outputOffset = output.length;
    child.stdin.write(keys);
  }
  child.stdin.end();
  const [code] = await closed;
  return { code, output };
}

async function startReadyModel() {
  const model = await startTestModel();
  model.setDefaultReply({ json: { word: "ready" } });
  return model;
}

describe("setup", () => {
  test("prompts again after a rejected token, probes the model, and writes settings that start the bot", async () => {
    const { discord, env } = await createProcessFixture();
    const model = await startReadyModel();
    const file = join(env.DATA_DIR, ".env");
    writeFileSync(file, "# Mine\nBACKUPS_KEPT=3\nDISCORD_TOKEN=\n");
    const { code, output } = await runSetup(env, [
      ["Paste the bot's token", `wrong${ENTER}`],
      ["refused DISCORD_TOKEN.*Paste", ` ${discord.token}${ENTER}`],
      ["Use a language model", "y"],
      ["address", model.url + ENTER],
      ["API key", `sk-#secret${ENTER}`],
      ["model's name", `scripted${ENTER}`],
      ["Measure this model now", "n"],
    ]);
    expect(code).toBe(0);
    expect(output).toMatch(/scripted answers.*https:\/\/discord.com\/oauth2\/authorize\?client_id=\d+/s);
    expect(output).toMatch(/Students must mention the bot.*Switch on Message Content Intent/);
    expect(output).not.toMatch(/secret|stand-in/);
    expect(readFileSync(file, "utf8")).toContain(`# Mine\nBACKUPS_KEPT=3\nDISCORD_TOKEN=${discord.token}\n`);
    expect(statSync(file).mode & 0o077).toBe(0);

    const minimalEnv = { DATA_DIR: env.DATA_DIR, DISCORD_API_URL: env.DISCORD_API_URL };
    expect((await runProgram(["doctor"], minimalEnv)).stdout).toContain("scripted answers");
    expect(model.requests.at(-1).headers.authorization).toBe("Bearer sk-#secret");
    await launchBot(minimalEnv).waitUntilReady();
  });

  test("evaluates the model on request, and keeps the settings if that fails", async () => {
    const { discord, env } = await createProcessFixture();
    const model = await startTestModel();
    model.queueReplies({ json: { word: "ready" } }, { status: 402 });
    const { code, output } = await runSetup(env, [
      ["token", discord.token + ENTER],
      ["Use a language model", "y"],
      ["address", model.url + ENTER],
      ["API key", ENTER],
      ["model's name", `scripted${ENTER}`],
      ["Measure this model now", "y"],
    ]);
    expect(code).toBe(0);
    expect(output).toMatch(/cases will cost about.*no credit/s);
    expect(readFileSync(join(env.DATA_DIR, ".env"), "utf8")).toContain("OPENAI_MODEL=scripted");
  });

  test("does not require a model, and writes nothing if aborted", async () => {
    const { discord, env } = await createProcessFixture();
    const tokenStep = ["token", discord.token + ENTER];
    const abortedResult = await runSetup(env, [tokenStep, ["Use a language model", ""]]);
    expect(abortedResult).toMatchObject({ code: 1, output: expect.stringContaining("nothing was changed") });
    expect(existsSync(join(env.DATA_DIR, ".env"))).toBe(false);
    expect((await runSetup(env, [tokenStep, ["Use a language model", ENTER]])).code).toBe(0);
  });
});

test("doctor passes a valid configuration without logging in, and prints a fix for each failed check", async () => {
  const model = await startReadyModel();
  const { discord, env, runCli } = await createProcessFixture(model.env, { isFirstStart: true });
  const validResult = await runCli("doctor");
  expect(validResult.code).toBe(0);
  expect(validResult.stdout).toMatch(/ok +Discord.*ok +Discord.*ok +Model.*ok +Store.*ok +Index/s);
  expect(discord.gateway.logins).toBe(0);

  discord.state.botPermissions = String(BigInt(discord.state.botPermissions) & ~(1n << 15n));
  model.setDefaultReply({ status: 401 });
  const { code, stdout } = await runCli("doctor");
  expect(code).toBe(1);
  expect(stdout).toMatch(/FAULT +Discord +In Maths class it lacks Attach Files. Open https/);
  expect(stdout).toMatch(/FAULT +Model.*Check OPENAI_API_KEY/);
  expect((await runProgram(["doctor"], { ...env, DISCORD_TOKEN: "wrong" })).stdout).toMatch(
    /FAULT +Discord.*Reset Token/,
  );
});
