import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { UserError } from "../../../src/shared/user-error.ts";
import { createStubRouter, startDiscordClient, startStubBot } from "../../support/discord-stub-router.ts";
import { startTestDiscord } from "../../support/servers.ts";
import { generateArray } from "../../support/test-data.ts";

const buttons = ["Answer", "Next", "Hint"].map((label) => ({ id: label.toLowerCase(), label }));
const problem = { title: "Problem", body: ["What is 6 × 7?"], buttons };
const form = {
  id: "submit:7",
  title: "Your answer",
  intro: "What is 2*3*7?",
  fields: [
    { name: "answer", label: "Answer", kind: "line", required: true },
    { name: "work", label: "Working", kind: "paragraph" },
    { name: "photo", label: "Photo", kind: "file" },
  ],
};

function handlePracticeInput(input) {
  if (input.kind === "command") return { card: problem };
  if (input.id === "answer") return { form };
  if (input.id === "hint") return { card: { body: ["Count in sevens."] } };
  return { replace: { body: [input.kind === "form" ? "Correct" : "Another"], buttons } };
}

const delayHandler = (handleInput, isSlow) => async (input) => {
  if (isSlow(input)) await sleep(1700);
  return handleInput(input);
};

describe("startup", () => {
  it("registers commands for servers only, and gives an invite link with seven permissions", async () => {
    const { discord, inviteLink } = await startStubBot(handlePracticeInput);
    const { commands } = discord.state;
    expect(commands.map(({ name }) => name)).toEqual(["practice", "ask", "report", "import", "help"]);
    expect(commands[2].options.map(({ name }) => name)).toEqual(["class", "student"]);
    expect(commands.every(({ contexts }) => String(contexts) === "0")).toBe(true);
    const permissions = [10n, 11n, 14n, 15n, 16n, 36n, 38n].reduce((sum, bit) => sum + (1n << bit), 0n);
    expect(new URL(inviteLink).searchParams.get("permissions")).toBe(String(permissions));
  });

  it("names the setting when the token is rejected", async () => {
    const startPromise = startDiscordClient(await startTestDiscord(), createStubRouter(handlePracticeInput).router, {
      token: "wrong",
    });
    await expect(startPromise).rejects.toThrow(UserError);
    await expect(startPromise).rejects.toThrow("DISCORD_TOKEN");
  });

  it("throws a connection error when Discord is unavailable", async () => {
    const discord = await startTestDiscord();
    discord.injectFailure({ status: 503, count: 10 });
    await expect(startDiscordClient(discord, createStubRouter(handlePracticeInput).router)).rejects.toThrow(
      "Could not connect to Discord",
    );
  });

  it("serves each server from the process that owns its shard", async () => {
    const discord = await startTestDiscord({ shards: 2 });
    const guilds = [discord.defaultGuild, discord.createGuild()];
    const fakeRouters = [createStubRouter(handlePracticeInput), createStubRouter(handlePracticeInput)];
    for (const [id, { router }] of fakeRouters.entries())
      await startDiscordClient(discord, router, { shards: { ids: [id], count: 2 } });
    for (const guild of guilds) await discord.createMember({ guild }).runCommand("practice");
    expect(fakeRouters.map(({ origins }) => origins.map(({ member }) => member.classId))).toEqual(
      guilds.map(({ id }) => [id]),
    );
  });
});

describe("a fast handler", () => {
  it("receives the member, and each option with its declared type", async () => {
    const { discord, inputs, origins } = await startStubBot(handlePracticeInput);
    const roles = [discord.generateRoleId()];
    const teacher = discord.createMember({ name: "Teacher", roles, managesServer: true });
    const options = { period: "week", page: 2, anonymous: false, group: roles[0] };
    await teacher.runCommand("report class", options);
    await discord.createMember().runCommand("help");
    expect(inputs[0]).toEqual({ kind: "command", name: "report class", options });
    expect(origins[0].member).toEqual({
      classId: discord.defaultGuild.id,
      id: teacher.id,
      name: "Teacher",
      roles,
      managesServer: true,
    });
    expect(origins[1].member.managesServer).toBe(false);
  });

  it("replies ephemerally without deferring, through a card, a form and its replacement", async () => {
    const { ana, inputs } = await startStubBot(handlePracticeInput);
    const card = await ana.runCommand("practice");
    expect(card).toMatchObject({ isEphemeral: true, isDeferred: false, buttons: ["Answer", "Next", "Hint"] });
    expect(await card.press("Hint")).toMatchObject({ isEphemeral: true, isUpdate: false });
    const formView = await card.press("Answer");
    expect(formView.text).toContain("2*3*7");
    const feedback = await formView.submit({ answer: "42", photo: { name: "work.png", data: "pixels" } });
    expect(feedback).toMatchObject({ text: "Correct", isUpdate: true });
    expect(inputs.at(-1)).toMatchObject({ id: "submit:7", fields: { answer: "42", work: "" } });
    expect(String(await inputs.at(-1).uploads[0].readBytes(100))).toBe("pixels");
  });

  it("never edits a public post", async () => {
    const { discord, bot, ana } = await startStubBot(
      delayHandler(handlePracticeInput, (input) => input.kind === "form"),
    );
    await bot.messenger.postCard(discord.defaultGuild.channel.id, problem);
    const [post] = ana.listPosts();
    expect(await post.press("Next")).toMatchObject({ isEphemeral: true, isUpdate: false });
    expect(await (await post.press("Answer")).submit({ answer: "1" })).toMatchObject({
      isEphemeral: true,
      isUpdate: false,
    });
    expect(ana.listPosts().map(({ text }) => text)).toEqual([post.text]);
  });

  it("shows an Open button when a form submission returns another form", async () => {
    const { ana } = await startStubBot(() => ({ form }));
    const promptCard = await (await ana.runCommand("help")).submit({ answer: "1" });
    expect((await promptCard.press("Open")).isForm).toBe(true);
  });
});

describe("a slow handler", () => {
  it("is deferred, and each kind of reply reaches the correct message", async () => {
    const { ana, bot, origins } = await startStubBot(
      delayHandler(handlePracticeInput, (input) => input.name !== "practice"),
    );
    const [firstCard, secondCard] = [await ana.runCommand("practice"), await ana.runCommand("practice")];
    const [commandReply, nextReply, hintReply, lateFormReply] = await Promise.all([
      ana.runCommand("help"),
      firstCard.press("Next"),
      secondCard.press("Hint"),
      secondCard.press("Answer"),
    ]);
    expect(commandReply).toMatchObject({ isDeferred: true, isEphemeral: true, title: "Problem" });
    expect(nextReply).toMatchObject({ isDeferred: true, isUpdate: true, text: "Another" });
    expect(hintReply).toMatchObject({ isDeferred: true, isUpdate: false, isEphemeral: true });
    expect((await lateFormReply.press("Open")).fields.map(({ name }) => name)).toEqual(["answer", "work", "photo"]);

    await bot.messenger.editReply(origins[4].replyHandle, { body: ["A better hint"] });
    expect((await hintReply.waitForEdit()).text).toBe("A better hint");
    expect(secondCard.message.version).toBe(1);
  });

  it("completes pending interactions on stop", async () => {
    const { ana, bot, inputs } = await startStubBot(delayHandler(handlePracticeInput, () => true));
    const pendingReply = ana.runCommand("practice");
    await expect.poll(() => inputs.length).toBe(1);
    await bot.stop();
    expect(ana.lastInteraction.original.version).toBe(1);
    expect((await pendingReply).title).toBe("Problem");
  });
});

describe("autocomplete suggestions", () => {
  it("are truncated to Discord's limits, and empty on an error or timeout", async () => {
    const { ana } = await startStubBot(handlePracticeInput, async (_, command, option, query) => {
      if (query === "fail") throw new Error("broken");
      if (query === "late") await sleep(2500);
      return generateArray(60, (n) => ({
        label: `${command} ${option} ${query}`.repeat(n + 1),
        value: `${n}`,
      }));
    });
    const choices = await ana.requestSuggestions("report student", "topic", "ar");
    expect(choices).toHaveLength(25);
    expect(choices[0]).toEqual({ name: "report student topic ar", value: "0" });
    expect(await ana.requestSuggestions("practice", "topic", "fail")).toEqual([]);
    expect(await ana.requestSuggestions("practice", "topic", "late")).toEqual([]);
  });
});

describe("errors", () => {
  it("shows a UserError's message in a new card, and logs nothing", async () => {
    const { ana, logLines } = await startStubBot((input) => {
      if (input.kind === "press") throw new UserError("That problem is *finished*.");
      return { card: problem };
    });
    const rejection = await (await ana.runCommand("practice")).press("Next");
    expect(rejection).toMatchObject({ text: "That problem is *finished*.", isEphemeral: true, isUpdate: false });
    expect(logLines).toEqual([]);
  });

  it("replies generically to an internal error, and logs its stack without the student's input", async () => {
    const { ana, logLines } = await startStubBot((input) => {
      throw new TypeError(`Cannot read\n    at ${input.options.problem}`);
    });
    const card = await ana.runCommand("ask", { problem: "my private working" });
    expect(card.text).toContain("Sorry");
    expect(logLines.join()).toMatch(/TypeError.*interactions\.test/);
    expect(card.text + logLines.join()).not.toMatch(/private working|token/);
  });
});
