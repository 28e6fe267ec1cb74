import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { startFakeDiscord } from "./fake-discord.ts";
import { startTestDiscord } from "./servers.ts";

const suppressedMentions = { allowed_mentions: { parse: [] } };
const createButton = (custom_id) => ({ type: 2, style: 1, label: "Go", custom_id });
const createRowMessage = (...ids) => ({
  ...suppressedMentions,
  components: [{ type: 1, components: ids.map(createButton) }],
});

async function getViolationMessage(body) {
  const discord = await startFakeDiscord();
  await fetch(`${discord.apiUrl}/v10/channels/${discord.defaultGuild.channel.id}/messages`, {
    method: "POST",
    headers: { authorization: `Bot ${discord.token}` },
    body: JSON.stringify(body),
  });
  return discord.stop().catch((error) => error.message);
}

describe("the fake Discord server", () => {
  it.each([
    ["content has length", { ...suppressedMentions, content: "x".repeat(2001) }],
    ["all embeds", { ...suppressedMentions, embeds: Array(2).fill({ description: "x".repeat(3001) }) }],
    ["is empty", suppressedMentions],
    ["not suppressed", { content: "hello" }],
    ["custom ids repeat", createRowMessage("a", "a")],
    ["a row has length 6", createRowMessage(..."abcdef")],
    ["a custom id has length", createRowMessage("x".repeat(101))],
  ])("fails the test with “%s”", async (expectedMessage, body) => {
    expect(await getViolationMessage(body)).toContain(expectedMessage);
  });

  it.runIf(process.env.DISCORD_OPENAPI)("fails the test for a body that the OpenAPI description rejects", async () => {
    expect(await getViolationMessage({ ...suppressedMentions, embeds: [{ title: "x", color: "red" }] })).toContain(
      "OpenAPI",
    );
  });

  it("keeps running after a bot is killed, and the next bot handles old buttons and exits on SIGTERM", async () => {
    const discord = await startTestDiscord();
    async function spawnBot() {
      const env = { ...process.env, ...discord.env };
      const bot = spawn(process.execPath, ["test/support/discord-stub-bot.ts"], {
        env,
        stdio: "inherit",
      });
      onTestFinished(() => void bot.kill("SIGKILL"));
      await discord.waitUntilReady();
      return bot;
    }
    const firstBot = await spawnBot();
    const card = await discord.createMember().runCommand("ping");
    firstBot.kill("SIGKILL");
    await discord.waitForOffline();
    const secondBot = await spawnBot();
    expect(await card.press("Again")).toMatchObject({ text: `${secondBot.pid}`, isUpdate: true });
    secondBot.kill("SIGTERM");
    expect(await once(secondBot, "exit")).toEqual([0, null]);
  });
});
