// The built bot with default settings, for an application whose Message Content intent is on.
import { describe, expect, test } from "vitest";
import { createSharedBot } from "../support/discord-shared-bot.ts";
import { MESSAGE_CONTENT } from "../support/discord-state.ts";
import { EMBED_LINKS, READ_MESSAGE_HISTORY } from "../support/discord-thread-routes.ts";
import { waitUntil } from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";

const { discord, env, getOutput, openThread, restartBot } = await createSharedBot({ approvedIntents: MESSAGE_CONTENT });
const PLAIN = { mention: false };

const typeText = ({ student, channel }, text) => student.sendMessage(text, channel, PLAIN);
const listReplyTexts = ({ student, channel }) =>
  student
    .listPosts(channel)
    .slice(1)
    .map(({ text }) => text);
const waitForReplyCount = ({ student, channel }, replyCount) => student.waitForPost(channel, replyCount);
const failPosts = ({ channel }, failure) =>
  discord.injectFailure({ ...failure, requestPattern: new RegExp(`^POST .*/${channel.id}/messages$`) });

test("a step needs no mention, and conversation gets no reply", async () => {
  const thread = await openThread();
  expect(thread.openingCard.text).toContain("Type one step at a time");
  const teacher = discord.createMember({ managesServer: true });
  thread.student.sendMessage("2 + 2 = 5", discord.defaultGuild.channel, PLAIN);
  teacher.sendMessage("Try 26 - 5", thread.channel, PLAIN);
  typeText(thread, `<@${teacher.id}> thanks`);
  expect((await thread.sendMessage("3x = 21", PLAIN)).text).toContain("✓");
  expect(thread.student.listPosts()).toEqual([]);
  expect((await runProgram(["doctor"], env)).stdout).toMatch(/ok +Discord +Students can type steps/);
});

test.each([
  ["mentions the bot's role", `<@&${discord.defaultGuild.botRoleId}> 3x = 21`, {}, /✓/],
  ["mentions another member", `<@${discord.createMember().id}> 3x = 21`, {}, /addressed to someone else/],
  ["is only a picture", "", { files: [{ name: "working.png", data: "" }] }, /can't read photos.*type your step/],
  ["comes with a picture", "3x = 21", { files: [{ name: "working.png", data: "" }] }, /can't read photos.*✓/s],
])("a step that %s is answered", async (_name, text, options, expectedReply) => {
  const thread = await openThread();
  expect((await thread.sendMessage(text, { ...PLAIN, ...options })).text).toMatch(expectedReply);
});

test("a step is checked in a reply to the student's own message, and in an ended and archived thread", async () => {
  const thread = await openThread();
  const { payload } = typeText(thread, "3x = 31");
  await waitForReplyCount(thread, 1);
  await thread.openingCard.press("End");
  thread.channel.thread.archived = true;
  expect((await thread.sendMessage("3x = 21", { ...PLAIN, replyTo: payload })).text).toContain("✓");
});

test("a step or an edit after the problem is finished is told so", async () => {
  const thread = await openThread();
  const message = typeText(thread, "3x = 21");
  typeText(thread, "answer: 7");
  await waitForReplyCount(thread, 2);
  expect((await thread.sendMessage("2x = 14", PLAIN)).text).toContain("finished");
  expect((await thread.waitForReply(() => message.edit("3x = 20"))).text).toContain("earlier problem");
});

test("a paused student, and one whose thread was erased, is told why", async () => {
  const thread = await openThread();
  const teacher = discord.createMember({ managesServer: true });
  await (await teacher.runCommand("class student", { student: thread.student.id })).press("Pause");
  expect((await thread.sendMessage("3x = 21", PLAIN)).text).toContain("has paused");
  await (await thread.student.runCommand("privacy delete")).press(/erase|delete/i);
  expect((await thread.sendMessage("3x = 21", PLAIN)).text).toContain("no longer in use");
});

describe("a reply that Discord does not take", () => {
  test.each([
    ["a rate limit", { status: 429, count: 2 }],
    ["an outage that outlasts the REST client's retries", { status: 500, count: 7, afterHandling: true }],
    ["a request timeout", { status: 408, count: 1 }],
  ])("is delivered once and in order after %s", async (_name, failure) => {
    const thread = await openThread();
    failPosts(thread, failure);
    const messageIds = ["3x = 31", "3x = 21"].map((text) => typeText(thread, text).payload.id);
    expect((await waitForReplyCount(thread, 2)).text).toContain("✓");
    expect(thread.channel.messages.slice(1).map(({ referencedId }) => referencedId)).toEqual(messageIds);
  });

  test.each([
    ["Embed Links", EMBED_LINKS, /give me Embed Links.*✓/s],
    ["Read Message History", READ_MESSAGE_HISTORY, /✓/],
  ])("is delivered without %s", async (_name, deniedPermissions, expectedReply) => {
    const thread = await openThread();
    thread.channel.deniedPermissions = deniedPermissions;
    expect((await thread.sendMessage("3x = 21", PLAIN)).text).toMatch(expectedReply);
  });
});

test("a step sent during a reconnection is answered once, whether or not the session resumes", async () => {
  const thread = await openThread();
  discord.gateway.dropConnections();
  expect((await thread.sendMessage("3x = 31", PLAIN)).text).toContain("3x = 31");
  discord.gateway.invalidateSessions();
  expect((await thread.sendMessage("3x = 21", PLAIN)).text).toMatch(/I was offline.*✓/s);
  expect(listReplyTexts(thread)).toHaveLength(2);
});

test("after a kill, every message without a reply is answered in order, and no other", async () => {
  const [answered, unanswered, edited, undelivered, givenUp] = await Promise.all(
    Array.from({ length: 5 }, () => openThread()),
  );
  await answered.sendMessage("hint", PLAIN);
  // Release 0.1.0 posted its replies without a reference.
  answered.channel.messages[1].referencedId = undefined;
  const editedMessage = typeText(edited, "3x = 31");
  await waitForReplyCount(edited, 1);
  undelivered.channel.accessError = "read-only";
  const { payload } = typeText(undelivered, "3x = 21");
  await waitUntil(getOutput).toContain(payload.id);
  undelivered.channel.accessError = undefined;

  await restartBot({}, () => {
    editedMessage.edit("3x = 21");
    typeText(givenUp, "I give up");
    typeText(unanswered, "3x = 31");
    // These fill the first page of the thread's history.
    const teacher = discord.createMember();
    for (let count = 0; count < 100; count++) teacher.sendMessage("Keep going", unanswered.channel, PLAIN);
    typeText(unanswered, "3x = 21");
  });
  typeText(unanswered, "answer: 7");
  await waitForReplyCount(unanswered, 3);
  expect(listReplyTexts(unanswered)).toEqual([
    expect.stringMatching(/I was offline.*3x = 31/s),
    expect.stringMatching(/I was offline.*✓/s),
    expect.not.stringContaining("offline"),
  ]);
  expect((await waitForReplyCount(edited, 2)).text).toMatch(/checked it again.*✓/s);
  expect((await waitForReplyCount(undelivered, 1)).text).toContain("✓");
  expect((await waitForReplyCount(givenUp, 1)).text).toContain("press Give up");
  expect((await answered.sendMessage("hint", PLAIN)).title).toContain("Hint 2");
});

test("PLAIN_TYPING=false keeps unmentioned text unread, also in a thread's history", async () => {
  const thread = await openThread();
  await restartBot({ PLAIN_TYPING: "false" }, () => typeText(thread, "3x = 21"));
  expect((await waitForReplyCount(thread, 1)).text).toContain("only read messages that mention me");
  expect((await thread.sendMessage("3x = 21", PLAIN)).text).toContain("only read messages that mention me");
  expect((await thread.sendMessage("3x = 21")).text).toContain("✓");
  const { stdout } = await runProgram(["doctor"], { ...env, PLAIN_TYPING: "false" });
  expect(stdout).toMatch(/note +Discord .*Remove PLAIN_TYPING=false/);
});
