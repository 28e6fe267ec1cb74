import { expect, test } from "vitest";
import { sendDigests } from "../../../src/features/reports/actions/send-digests.ts";
import { DAY_MS } from "../../../src/shared/time.ts";
import { ADMINISTRATOR, makeChannelPrivate, VIEW_CHANNEL } from "../../support/discord-permission-routes.ts";
import { startClassWithGroups } from "../../support/report-fixtures.ts";

/** The test clock starts on a Monday morning, which is when the fixture's students answer. */
async function startClassWithStaffChannel() {
  const fixture = await startClassWithGroups();
  const { testClass, red, blue } = fixture;
  const { discord } = testClass;
  discord.defaultGuild.roles = [red, blue].map(({ role, name }) => ({ id: role, name, permissions: VIEW_CHANNEL }));
  discord.defaultGuild.members = [red.teacher, red.student, blue.teacher];
  const channel = makeChannelPrivate(discord.createChannel("staff"));
  /**
   * Advances the clock by `days` and restarts, because startup checks for due digests. Returns the channel's message
   * count.
   */
  async function advanceDaysAndCountPosts(days: number) {
    testClass.clock.now += days * DAY_MS;
    await testClass.restartBot();
    await testClass.app.backgroundTasks.waitUntilIdle();
    return channel.messages.length;
  }
  return { ...fixture, discord, channel, advanceDaysAndCountPosts, teacher: testClass.createTeacher() };
}

test("a digest is opt-in, covers last week, and is posted once regardless of restarts", async () => {
  const { teacher, channel, advanceDaysAndCountPosts, red } = await startClassWithStaffChannel();
  const disabledCard = await teacher.runCommand("report digest");
  expect(disabledCard.text).toContain("Off.");
  const enabledCard = await disabledCard.choose("Choose a channel", channel.id);
  expect([
    await advanceDaysAndCountPosts(6),
    await advanceDaysAndCountPosts(1),
    await advanceDaysAndCountPosts(0),
  ]).toEqual([0, 1, 1]);

  const [post] = teacher.listPosts(channel);
  expect(post.text).toContain("2 attempts by 2 students");
  expect(post.files).toHaveLength(1);
  expect((await post.press("Open the report")).isEphemeral).toBe(true);
  expect(await advanceDaysAndCountPosts(7), "a week with no answers").toBe(1);
  expect((await enabledCard.viewAs(red.teacher).press("Turn off")).text).toContain("whole class");
  expect((await enabledCard.press("Turn off")).text).toContain("Off.");
});

test("a channel readable by anyone except the authorized teachers is rejected", async () => {
  const { teacher, channel, discord, classContext, red, blue } = await startClassWithStaffChannel();
  const setDigestChannel = async (group?: string, channelId = channel.id) =>
    (await teacher.runCommand("report digest", { channel: channelId, group })).text;
  expect(await setDigestChannel(undefined, discord.defaultGuild.channel.id)).toContain("open to @everyone");
  expect(
    await setDigestChannel(undefined, makeChannelPrivate(discord.createChannel("far", discord.createGuild())).id),
  ).toContain("this server's");
  makeChannelPrivate(channel, { roles: [red.role], members: [red.student.id] });
  expect(await setDigestChannel()).toContain("open to Red, Red pupil.");
  makeChannelPrivate(channel, { members: [red.teacher.id, blue.teacher.id] });
  expect(await setDigestChannel("Red")).toContain("open to Blue teacher.");
  channel.accessError = "hidden";
  expect(await setDigestChannel()).toContain("View Channel");
  expect(classContext.settings.digestChannel).toBeNull();

  channel.accessError = undefined;
  const [staffRoleId, adminRoleId] = [discord.generateRoleId(), discord.generateRoleId()];
  discord.defaultGuild.roles.push(
    { id: staffRoleId, name: "Staff", permissions: "0" },
    { id: adminRoleId, name: "Admins", permissions: ADMINISTRATOR },
  );
  await classContext.updateSettings(classContext.createWriteScope(), { teacherRole: staffRoleId });
  makeChannelPrivate(channel, { roles: [staffRoleId, adminRoleId] });
  expect(await setDigestChannel()).toContain("On, in");
});

test("a group's digest covers only that group, and is suspended while others can read its channel", async () => {
  const { channel, advanceDaysAndCountPosts, red } = await startClassWithStaffChannel();
  makeChannelPrivate(channel, { members: [red.teacher.id] });
  await red.teacher.runCommand("report digest", { channel: channel.id });
  channel.overwrites = [];
  expect(await advanceDaysAndCountPosts(7)).toBe(0);
  expect((await red.teacher.runCommand("report digest")).text).toContain("On hold.");
  makeChannelPrivate(channel);
  expect(await advanceDaysAndCountPosts(1)).toBe(1);
  expect(red.teacher.listPosts(channel)[0].text).toContain("Last week · Red\n1 attempt by 1 student");
});

test("two concurrent senders post one digest, and a crash while posting causes no duplicate", async () => {
  const { testClass, teacher, channel, advanceDaysAndCountPosts } = await startClassWithStaffChannel();
  await teacher.runCommand("report digest", { channel: channel.id });
  testClass.clock.now += 7 * DAY_MS;
  let postCount = 0;
  const failingMessenger = { postCard: () => Promise.reject(new Error(`Crash ${++postCount}`)) };
  await Promise.all([1, 2].map(() => sendDigests(testClass.app, failingMessenger, () => true)));
  expect(testClass.reportedErrors.splice(0)).toHaveLength(1);
  expect([postCount, await advanceDaysAndCountPosts(0)]).toEqual([1, 0]);
});

test("a digest that Discord rejects is reported to the teacher", async () => {
  const { teacher, channel, advanceDaysAndCountPosts } = await startClassWithStaffChannel();
  await teacher.runCommand("report digest", { channel: channel.id });
  channel.accessError = "read-only";
  await advanceDaysAndCountPosts(7);
  expect((await teacher.runCommand("report digest")).text).toMatch(/did not arrive.*Send Messages/);
});
