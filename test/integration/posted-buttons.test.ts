// posted-buttons.json holds buttons, menu values and forms of release 0.1.0, each with an outline of that release's reply
// on an unmodified copy of the store fixture. The interactions of one sequence do not affect each other's replies, so
// they share a copy. An outline is edited where its card has since changed on purpose.
import { expect, onTestFinished, test } from "vitest";
import { createInlineTaskRunner } from "../../src/db/worker-task.ts";
import { startBot } from "../../src/interfaces/cli/bot.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { createSeededRandom } from "../../src/shared/random.ts";
import recording from "../fixtures/posted-buttons.json" with { type: "json" };
import { course } from "../support/course.ts";
import { EPHEMERAL } from "../support/discord-state.ts";
import type { FakeDiscord, View } from "../support/fake-discord.ts";
import { startTestDiscord } from "../support/servers.ts";
import { installStoreFixture } from "../support/store-fixtures.ts";

const INTERACTION_TYPE = { component: 3, formSubmission: 5 };
/** Matches generated ids, but not the fixed member and role ids, which start with 10000000000. */
const GENERATED_ID_PATTERN = /\b(?!10{10})\d{17,}/g;

function restoreChannels({ state, defaultGuild }: FakeDiscord): void {
  state.channels.clear();
  for (const { thread, ...channel } of recording.channels) {
    const threadState = thread && { ...thread, members: new Set(thread.members), archived: false };
    state.channels.set(channel.id, {
      ...channel,
      guildId: defaultGuild.id,
      messages: [],
      memberMessages: [],
      silentInteractions: [],
      thread: threadState,
    });
  }
  defaultGuild.channel = state.channels.get(recording.channels[0].id);
}

/** Formats what identifies a reply: its first line, its form fields , and its files. */
function formatOutline(view: View): string {
  const controls = view.isForm
    ? view.fields.map(({ name, label }) => `[${name}] ${label}`)
    : view.files.map(({ name }) => `[file] ${name}`);
  // The release showed a member as a mention, where a name and username are shown now.
  const restoreMention = (text: string, { id, name }) => text.replaceAll(`${name} (@user${id})`, `@${id}`);
  // The release titled a concept's report with the paper's name, where the everyday name is shown now.
  const firstLine = view.text
    .split("\n")[0]
    .replace(/^[^·]+(?= ·)/, (title) => course.concepts.find(({ everyday }) => everyday === title)?.name ?? title);
  return recording.members
    .reduce(restoreMention, [firstLine, ...controls].join("\n"))
    .replace(GENERATED_ID_PATTERN, "<id>");
}

function sendRecordedInteraction(member, { channelId, isPublic, customId, componentType, values, fields }) {
  const channel = member.state.channels.get(channelId) ?? member.channel;
  const source = {
    id: "1",
    channel,
    flags: isPublic ? 0 : EPHEMERAL,
    embeds: [],
    components: [],
    files: [],
    version: 0,
  };
  if (!fields) {
    const data = { custom_id: customId, component_type: componentType, values };
    return member.sendInteraction(INTERACTION_TYPE.component, data, source);
  }
  const components = Object.entries(fields).map(([name, value]) => ({
    type: 18,
    component: { type: 4, custom_id: name, value },
  }));
  return member.sendInteraction(INTERACTION_TYPE.formSubmission, { custom_id: customId, components }, source);
}

/** Starts the bot on a copy of the fixture. Returns a function that resolves to an interaction's reply and posts. */
async function startRecordedClass() {
  const { env } = await installStoreFixture("007-unanswered-with-buttons.db.gz");
  const discord = await startTestDiscord();
  restoreChannels(discord);
  const membersByName = new Map(recording.members.map((options) => [options.name, discord.createMember(options)]));
  let random = createSeededRandom(1);
  const reportedErrors = [];
  const settings = parseSettings({
    ...discord.env,
    ...env,
    LOG_LEVEL: "error",
    STUDENT_BURST: "1000",
    BACKUPS_KEPT: "0",
  });
  const botPromise = startBot(settings, discord.token, {
    now: () => recording.now,
    random: () => random(),
    runWorkerTask: async (task, input) => createInlineTaskRunner(course, (await botPromise).app.store)(task, input),
    reportError: (error) => reportedErrors.push(error),
  });
  const bot = await botPromise;
  onTestFinished(async () => {
    await bot.stop();
    expect(reportedErrors).toEqual([]);
  });
  await discord.waitUntilReady();
  await bot.app.backgroundTasks.waitUntilIdle();

  return async (interaction) => {
    random = createSeededRandom(1);
    const member = membersByName.get(interaction.member);
    const listAllPosts = () => [...discord.state.channels.values()].flatMap((channel) => member.listPosts(channel));
    const earlierMessages = new Set(listAllPosts().map(({ message }) => message));
    const reply = await sendRecordedInteraction(member, interaction);
    await bot.app.backgroundTasks.waitUntilIdle();
    const newPosts = listAllPosts().filter(({ message }) => message !== reply.message && !earlierMessages.has(message));
    return [reply, ...newPosts].map(formatOutline).join("\n\n");
  };
}

test.for(recording.sequences.map((interactions) => ({ interactions })))(
  "buttons posted by release 0.1.0 get that release's replies, sequence %$",
  async ({ interactions }) => {
    const requestReply = await startRecordedClass();
    for (const interaction of interactions) {
      const { member, customId, values = [], reply } = interaction;
      expect.soft(await requestReply(interaction), `${member}: ${customId} ${values}`).toBe(reply);
    }
  },
);
