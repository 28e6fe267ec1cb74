// Replays homework conversations through the bot, with a model's recorded replies.
// Usage: node bench/model-replay.ts [--pending FILE] [--transcript]
// --pending writes the prompts that conversations/replies.json does not answer yet, by the id that a reply needs.
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parseYaml } from "../src/course/yaml.ts";
import { startBot } from "../src/interfaces/cli/bot.ts";
import { parseSettings } from "../src/interfaces/cli/settings.ts";
import { renderMathAsUnicode } from "../src/math/text/render-math.ts";
import { createSeededRandom } from "../src/shared/random.ts";
import { enterLinkedThread } from "../test/support/discord-thread.ts";
import { startFakeDiscord } from "../test/support/fake-discord.ts";
import { type ReceivedRequest, type ScriptedReply, startScriptedModel } from "../test/support/scripted-model.ts";

type Reply = string | { verdict?: string; feedback?: string };

const CHALLENGE_PATTERN = /✗|Look again|I doubt|doesn't hold|isn't (?:the )?right|think again/;
const { values: flags } = parseArgs({ options: { pending: { type: "string" }, transcript: { type: "boolean" } } });
const readDataFile = (name: string) => readFileSync(join(import.meta.dirname, "conversations", name), "utf8");
const conversations = parseYaml(readDataFile("students.yaml"), "students.yaml") as {
  problem: string;
  messages: string[];
}[];
const replies: Record<string, Reply> = JSON.parse(readDataFile("replies.json"));

const pendingPrompts: Record<string, ReceivedRequest["body"]["messages"]> = {};
let turnId = "";
let drafts: string[] = [];

function getRecordedReply(job: string, { body }: ReceivedRequest): ScriptedReply {
  const id = `${turnId}.${job}`;
  const reply = replies[id];
  if (reply === undefined) {
    pendingPrompts[id] = body.messages;
    return { status: 400 };
  }
  const draft = typeof reply === "string" ? reply : reply.verdict !== "unsure" && reply.feedback;
  if (draft && draft !== "OFF_TOPIC") drafts.push(draft);
  return typeof reply === "string" ? { text: reply } : { json: reply };
}

using dataDirectory = mkdtempDisposableSync(join(tmpdir(), "concept-tutor-bench-"));
const [discord, model] = await Promise.all([startFakeDiscord(), startScriptedModel()]);
model.setSideReply("solve", (request) =>
  getRecordedReply(request.prompt.includes("most direct") ? "solve-1" : "solve-2", request),
);
model.setSideReply("review", (request) => getRecordedReply("review", request));
model.setDefaultReply((request) =>
  request.body.tools
    ? getRecordedReply(request.prompt.includes("was not sent") ? "rewrite" : "converse", request)
    : { status: 400 },
);
const env = { DATA_DIR: dataDirectory.path, LOG_LEVEL: "silent", THREAD_REPLY_MS: "60000", STUDENT_BURST: "1000" };
const bot = await startBot(parseSettings({ ...discord.env, ...model.env, ...env }), discord.token, {
  random: createSeededRandom(1),
});
await discord.waitUntilReady();

const counts = {
  keys: 0,
  modelKeys: 0,
  drafts: 0,
  dropped: 0,
  wrong: 0,
  wrongChallenged: 0,
  sound: 0,
  soundChallenged: 0,
};
for (const [conversationIndex, { problem, messages }] of conversations.entries()) {
  const pendingCount = Object.keys(pendingPrompts).length;
  turnId = `${conversationIndex + 1}.0`;
  const thread = enterLinkedThread(await discord.createMember().runCommand("tutor", { problem }));
  await bot.app.backgroundTasks.waitUntilIdle();
  counts.keys += Number(thread.openingCard.text.includes("The key comes from"));
  counts.modelKeys += Number(thread.openingCard.text.includes("The key comes from an AI model"));
  if (flags.transcript) console.log(`\n=== ${conversationIndex + 1}. ${thread.openingCard.text.replace(/\n+/g, " ")}`);
  for (const [messageIndex, message] of messages.entries()) {
    if (Object.keys(pendingPrompts).length > pendingCount) break;
    turnId = `${conversationIndex + 1}.${messageIndex + 1}`;
    drafts = [];
    const { text } = await thread.sendMessage(message.replace(/^[!+]/, ""));
    const dropped = drafts.filter((draft) => !text.includes(renderMathAsUnicode(draft).slice(-25)));
    counts.drafts += drafts.length;
    counts.dropped += dropped.length;
    const kind = message.startsWith("!") ? "wrong" : message.startsWith("+") && "sound";
    if (kind) counts[kind]++;
    if (kind && CHALLENGE_PATTERN.test(text)) counts[`${kind}Challenged`]++;
    if (flags.transcript) console.log(`> ${message}\n  ${text.replace(/\n+/g, " ")}`);
    for (const draft of dropped) console.log(`Dropped at ${turnId}: ${draft}`);
  }
}
await bot.stop();
await Promise.all([discord.stop(), model.close()]);

if (flags.pending) writeFileSync(flags.pending, JSON.stringify(pendingPrompts, null, 1));
console.log(`Prompts with no recorded reply: ${Object.keys(pendingPrompts).length}`);
console.log(`Problems with a key: ${counts.keys} of ${conversations.length}, ${counts.modelKeys} from the model`);
console.log(`Replies dropped: ${counts.dropped} of ${counts.drafts}`);
console.log(`Wrong methods challenged: ${counts.wrongChallenged} of ${counts.wrong}`);
console.log(`Sound steps challenged: ${counts.soundChallenged} of ${counts.sound}`);
