// The built bot, for an application whose Message Content intent is off.
import { describe, expect, test } from "vitest";
import { createDataDirectory } from "../support/data-directory.ts";
import { buildMessagePayload } from "../support/discord-payloads.ts";
import { createSharedBot } from "../support/discord-shared-bot.ts";
import { generateSnowflake } from "../support/discord-state.ts";
import { enterLinkedThread } from "../support/discord-thread.ts";
import { SEND_MESSAGES_IN_THREADS } from "../support/discord-thread-routes.ts";
import { runProgram } from "../support/program.ts";

const { discord, env, openThread } = await createSharedBot();
const PLAIN = { mention: false };
const botRoleMention = `<@&${discord.defaultGuild.botRoleId}>`;

describe("a step that the bot cannot read", () => {
  test.each([
    ["a mention of the bot's role", `${botRoleMention} 3x = 21`, "the role with my name"],
    ["no mention", "3x = 21", "only read messages that mention me"],
    ["a mention of another role", `<@&${discord.generateRoleId()}> 3x = 21`, "only read messages that mention me"],
    ["a mention of a member", `<@${discord.createMember().id}> 3x = 21`, "only read messages that mention me"],
  ])("with %s gets the reason every time", async (_name, text, expectedReason) => {
    const thread = await openThread();
    for (let count = 0; count < 3; count++) {
      const notice = await thread.sendMessage(text, PLAIN);
      expect(notice.text).toContain(expectedReason);
      expect(notice.buttons).toContain("Next step");
    }
  });

  test("gets the reason again after an edit, and is checked once an edit adds the mention", async () => {
    const { student, channel, waitForReply } = await openThread();
    const message = student.sendMessage("3x = 31", channel, PLAIN);
    await student.waitForPost(channel, 1);
    expect((await waitForReply(() => message.edit("3x = 21"))).text).toContain("I haven't checked that");
    expect((await waitForReply(() => message.edit("3x = 21", { mention: true }))).text).toContain("✓");
  });

  test("gets the reason if it replies without a ping, or to an interaction response of release 0.1.0", async () => {
    const thread = await openThread();
    const card = thread.openingCard.message;
    const interactionResponse = buildMessagePayload({ ...card, interactionId: generateSnowflake() });
    for (const options of [{ replyTo: buildMessagePayload(card), ping: false }, { replyTo: interactionResponse }])
      expect((await thread.sendMessage("3x = 21", { ...PLAIN, ...options })).text).toContain("text of that reply");
  });

  test("is not assumed when the student replies to a teacher", async () => {
    const thread = await openThread();
    const question = discord.createMember().sendMessage("Why 21?", thread.channel, PLAIN);
    thread.student.sendMessage("I took 5 away", thread.channel, { ...PLAIN, replyTo: question.payload });
    expect((await thread.sendMessage("3x = 21")).text).toContain("✓");
  });
});

test("a mention of the bot's role outside a thread suggests /tutor", async () => {
  const student = discord.createMember({ channel: discord.createChannel("homework") });
  student.sendMessage(`${botRoleMention} can you help?`, student.channel, PLAIN);
  expect((await student.waitForPost()).text).toContain("/tutor");
});

describe("a thread card", () => {
  test.each([
    ["a button", ({ openingCard }) => openingCard.press("Hint")],
    ["a form", async ({ openingCard }) => (await openingCard.press("Next step")).submit({ step: "3x = 31" })],
    ["/tutor in the thread", ({ student, channel }) => Object.assign(student, { channel }).runCommand("tutor")],
  ])("from %s is an ordinary message, so a reply to it is checked", async (_name, requestCard) => {
    const thread = await openThread();
    const { message } = await requestCard(thread);
    expect(thread.channel.messages).toEqual([thread.openingCard.message, message]);
    const reply = await thread.sendMessage("3x = 21", { ...PLAIN, replyTo: buildMessagePayload(message) });
    expect(reply.text).toContain("✓");
  });

  test("that cannot be posted is shown privately", async () => {
    const thread = await openThread();
    thread.channel.accessError = "read-only";
    const hint = await thread.openingCard.press("Hint");
    expect(hint).toMatchObject({ title: expect.stringContaining("Hint 1"), isEphemeral: true });
  });
});

describe("thread creation", () => {
  const createStudent = (channel = discord.createChannel("maths")) => discord.createMember({ name: "Sam", channel });
  const listThreads = ({ channel }) =>
    [...discord.state.channels.values()].filter(({ thread }) => thread?.parentId === channel.id);

  test.each([true, false])("makes one thread after a 500 (request handled: %s)", async (afterHandling) => {
    const student = createStudent();
    discord.injectFailure({ status: 500, requestPattern: /^POST .*\/threads$/, afterHandling });
    const thread = await openThread(student);
    expect(listThreads(student)).toEqual([thread.channel]);
  });

  test("never gives a student the thread of another with the same name", async () => {
    const firstStudent = createStudent();
    const students = [firstStudent, createStudent(firstStudent.channel), createStudent(firstStudent.channel)];
    const requestPattern = /^POST .*\/threads$/;
    discord.injectFailure({ status: 500, requestPattern, afterHandling: true });
    discord.injectFailure({ status: 500, requestPattern });
    const threads = await Promise.all(students.map((student) => openThread(student)));
    expect(threads.map(({ channel }) => [...channel.thread.members])).toEqual(students.map(({ id }) => [id]));
    expect(listThreads(firstStudent)).toHaveLength(3);
  });

  test("keeps the thread when its first post fails, and when a later one does", async () => {
    const student = createStudent();
    for (let count = 0; count < 2; count++) {
      discord.injectFailure({ status: 408, requestPattern: /^POST .*\/messages$/ });
      expect((await student.runCommand("tutor")).text).toContain("try again in a moment");
    }
    const thread = enterLinkedThread(await student.runCommand("tutor"));
    expect(listThreads(student)).toEqual([thread.channel]);
  });

  test("names the permission that the student lacks, and continues in private forms", async () => {
    const student = createStudent();
    student.deniedPermissions = SEND_MESSAGES_IN_THREADS;
    const card = await student.runCommand("tutor", { problem: "Solve 3x + 5 = 26." });
    expect(card.text).toContain("give you Send Messages in Threads");
    expect((await (await card.press("Next step")).submit({ step: "3x = 21" })).text).toContain("✓");
    expect(listThreads(student)).toEqual([]);
  });
});

test("cards show a member's name and username, never an id to resolve", async () => {
  const guild = discord.createGuild();
  const student = discord.createMember({ guild, name: "**Ana**" });
  const teacher = discord.createMember({ guild, name: "Ms Roy", managesServer: true });
  const thread = await openThread(student);
  await (await teacher.runCommand("threads")).choose("Join a thread", "**Ana**: working now");
  expect(student.listPosts(thread.channel).at(-1).text).toBe(`Ms Roy (@user${teacher.id}) is joining us.`);

  const loadStudentCard = () => teacher.runCommand("class student", { student: student.id });
  expect((await loadStudentCard()).text).toContain(`**Ana** (@user${student.id})`);
  guild.members = [teacher];
  expect((await loadStudentCard()).text).toContain("a former member");
});

test("doctor recommends the intent, and PLAIN_TYPING=true requires it", async () => {
  const { stdout } = await runProgram(["doctor"], env);
  expect(stdout).toMatch(/note +Discord +Students must mention the bot.*Switch on Message Content Intent/);
  const strictEnv = { ...env, DATA_DIR: await createDataDirectory(), PLAIN_TYPING: "true" };
  const { code, stderr } = await runProgram(["start"], strictEnv);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("needs the Message Content intent") });
  expect(discord.state.violations.splice(0)).toEqual(["The bot asked for a privileged intent."]);
});
