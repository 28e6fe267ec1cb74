import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { UserError } from "../../../src/shared/user-error.ts";
import { startDiscordClient, startStubBot } from "../../support/discord-stub-router.ts";

const card = { body: ["Marked"], buttons: [{ id: "next", label: "Next" }] };
const diagnosis = { body: ["Diagnosed"] };
const handleInput = (input) => (input.kind === "command" ? { card } : { replace: { ...card, body: ["Next problem"] } });

describe("Discord API and gateway failures", () => {
  it.each([
    { status: 429, count: 2 },
    { status: 502, count: 2 },
    { status: 500, afterHandling: true },
  ])("a reply, an edit and a post are each delivered once despite %o", async (failure) => {
    const { discord, ana, bot, origins, logLines } = await startStubBot(handleInput);
    discord.injectFailure(failure);
    const replyView = await ana.runCommand("practice");
    expect(replyView.text).toBe("Marked");
    discord.injectFailure({ ...failure, requestPattern: /PATCH/ });
    expect(await bot.messenger.editReply(origins[0].replyHandle, diagnosis)).toBe(true);
    expect((await replyView.waitForEdit()).text).toBe("Diagnosed");
    discord.injectFailure(failure);
    await bot.messenger.postCard(ana.channel.id, card);
    expect([ana.listPosts().length, origins.length, logLines.length]).toEqual([1, 1, 0]);
  });

  it("a reply is retried through consecutive server errors", async () => {
    const { discord, ana } = await startStubBot(handleInput);
    discord.injectFailure({ status: 503, count: 5 });
    expect((await ana.runCommand("practice")).text).toBe("Marked");
  });

  it("a persistent outage is logged without tokens or text, and the bot keeps running", async () => {
    const { discord, ana, bot, origins, logLines } = await startStubBot(handleInput);
    await ana.runCommand("practice");
    discord.injectFailure({ status: 500, count: 100, requestPattern: /PATCH/ });
    expect(await bot.messenger.editReply(origins[0].replyHandle, diagnosis)).toBe(false);
    expect(logLines.join()).toContain("500");
    expect(logLines.join()).not.toMatch(/token|Diagnosed/);
    expect((await ana.runCommand("practice")).text).toBe("Marked");
  });

  it("a redelivered interaction reaches the router once", async () => {
    const { discord, ana, inputs } = await startStubBot(handleInput);
    const pendingReply = ana.runCommand("practice");
    discord.redeliverInteraction(ana.lastInteraction);
    discord.redeliverInteraction((await pendingReply).interaction);
    await ana.runCommand("help");
    expect(inputs.map(({ name }) => name)).toEqual(["practice", "help"]);
  });

  it("a command sent while the gateway is down is answered after resuming", async () => {
    const { discord, ana } = await startStubBot(handleInput);
    await ana.runCommand("practice");
    discord.gateway.dropConnections();
    expect((await ana.runCommand("practice")).text).toBe("Marked");
    expect(discord.gateway).toMatchObject({ logins: 1, resumes: 1 });
  });

  it("a token reset at run time is logLines, and the login is not retried", async () => {
    const { discord, logLines } = await startStubBot(handleInput);
    discord.gateway.dropConnections(4004);
    await expect.poll(() => logLines.join()).toContain("DISCORD_TOKEN");
    await sleep(700);
    expect(discord.gateway).toMatchObject({ logins: 1, resumes: 0 });
  });

  it.each([
    ["deleted", "no longer exists"],
    ["hidden", "View Channel"],
    ["read-only", "Send Messages"],
  ])("posting in a %s channel throws a UserError with the cause", async (failure, expectedMessage) => {
    const { discord, bot } = await startStubBot(handleInput);
    const channel = Object.assign(discord.createChannel("homework"), { accessError: failure });
    const error = await bot.messenger.postCard(channel.id, card).catch((rejection) => rejection);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain(expectedMessage);
  });
});

describe("a background edit", () => {
  it("works after a restart, as do old buttons", async () => {
    const { discord, ana, bot, router, origins } = await startStubBot(handleInput);
    const replyView = await ana.runCommand("practice");
    await bot.stop();
    await discord.waitForOffline();
    const restarted = await startDiscordClient(discord, router);
    expect(await restarted.bot.messenger.editReply(origins[0].replyHandle, diagnosis)).toBe(true);
    expect(await replyView.waitForEdit()).toMatchObject({ text: "Diagnosed", buttons: [] });
    expect((await replyView.press("Next")).text).toBe("Next problem");
  });

  it("waits for the reply that it edits", async () => {
    const { ana, bot } = await startStubBot(async (_, origin) => {
      void bot.messenger.editReply(origin.replyHandle, diagnosis);
      await sleep(50);
      return { card };
    });
    expect((await (await ana.runCommand("practice")).waitForEdit()).text).toBe("Diagnosed");
  });

  it("does not edit a newer card that has replaced the reply", async () => {
    const { ana, bot, origins } = await startStubBot(handleInput);
    await (await (await ana.runCommand("practice")).press("Next")).press("Next");
    const results = await Promise.all(
      origins.map(({ replyHandle }) => bot.messenger.editReply(replyHandle, diagnosis)),
    );
    expect(results).toEqual([false, false, true]);
  });

  it("edits do not use the bot's global limit of 50 requests a second", async () => {
    const { ana, bot, origins } = await startStubBot(handleInput);
    await ana.runCommand("practice");
    // With the clock stopped, a request past the limit would wait for ever.
    using _stoppedClock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
    for (let editCount = 0; editCount < 60; editCount++)
      expect(await bot.messenger.editReply(origins[0].replyHandle, diagnosis)).toBe(true);
    await bot.messenger.postCard(ana.channel.id, card);
    expect(ana.listPosts()).toHaveLength(1);
  });

  it("returns false once the token has expired, and posting still works", async () => {
    const { discord, ana, bot, origins, logLines } = await startStubBot(handleInput);
    await ana.runCommand("practice");
    discord.expireTokens();
    expect(await bot.messenger.editReply(origins[0].replyHandle, diagnosis)).toBe(false);
    expect(await bot.messenger.editReply("a terminal's handle", diagnosis)).toBe(false);
    await bot.messenger.postCard(ana.channel.id, card);
    expect([ana.listPosts().length, logLines.length]).toEqual([1, 0]);
  });
});
