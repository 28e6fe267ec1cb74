// Fake servers that stop when the test ends. bench/ and scripts/ start the same servers without a test runner.
import { onTestFinished } from "vitest";
import { startFakeDiscord } from "./fake-discord.ts";
import { startScriptedModel } from "./scripted-model.ts";

/** The test fails if the bot caused a protocol violation. */
export async function startTestDiscord(options?: Parameters<typeof startFakeDiscord>[0]) {
  const discord = await startFakeDiscord(options);
  onTestFinished(() => discord.stop());
  return discord;
}

export async function startTestModel() {
  const model = await startScriptedModel();
  onTestFinished(() => model.close());
  return model;
}
