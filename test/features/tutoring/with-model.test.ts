import { expect, test } from "vitest";
import { startTestModel } from "../../support/servers.ts";
import { startTestClass } from "../../support/test-class.ts";
import { openThread } from "../../support/thread-fixtures.ts";

const topic = "skill:find-area";
/** The solver abstains on this wording, so the problem has no key. */
const problem = "The sticker puzzle gives 3x + 5 = 26. Solve it for Kim.";

async function startClassWithModel(env = {}) {
  const model = await startTestModel();
  const testClass = await startTestClass({ ...model.env, THREAD_REPLY_MS: "30000", ...env });
  const listConversationRequests = () => model.requests.filter(({ prompt }) => prompt.includes("patient maths tutor"));
  /**
   * Queues `replies` for conversation requests only. Tagging and diagnosis requests get HTTP 400, so the built-in
   * results are used.
   */
  const scriptReplies = (...replies) =>
    model.setDefaultReply(({ prompt }) => (prompt.includes("patient maths tutor") ? replies.shift() : { status: 400 }));
  scriptReplies();
  return { testClass, listConversationRequests, scriptReplies };
}

test("a model answers questions with a calculator tool and the student's past work, and receives no names or ids", async () => {
  const { testClass, listConversationRequests, scriptReplies } = await startClassWithModel();
  const student = testClass.createStudent("Zephyrine");
  await testClass.answerWithGap(await student.runCommand("practice", { topic }), "my earlier method");
  const thread = await openThread(testClass, { topic }, student);
  scriptReplies(
    { toolCalls: [{ name: "calculate", args: { expression: "37 × 6" } }] },
    { text: "Split it into tens and units, and multiply each." },
    { text: "Because area counts unit squares." },
  );
  expect((await thread.sendMessage("170 + 41 = 211")).text).toContain("✓");
  expect(listConversationRequests()).toEqual([]);

  expect((await thread.sendMessage("37 × 6 = 212")).text).toMatch(/^✗ 37 × 6 = 212\s+Split it into tens and units/);
  expect(listConversationRequests()[0].prompt).toMatch(/my earlier method.*False: 37 × 6 = 212/s);
  expect(listConversationRequests()[1].body.messages.at(-1)).toMatchObject({ role: "tool", content: "222" });

  const explanationReply = await (await thread.openingCard.press("Next step")).submit({
    step: `why multiply, <@${student.id}>?`,
  });
  expect(explanationReply.text).toContain("counts unit squares");
  expect([explanationReply.isEphemeral, explanationReply.isDeferred]).toEqual([false, true]);
  const { messages } = listConversationRequests()[2].body;
  expect(messages.slice(3).map(({ role, content }) => `${role}: ${content}`)).toEqual([
    expect.stringMatching(/^user: .*170 \+ 41 = 211.*True: /s),
    expect.stringMatching(/^assistant: ✓/),
    expect.stringMatching(/^user: .*False: 37 × 6 = 212/s),
    "assistant: Split it into tens and units, and multiply each.",
    expect.stringMatching(/^user: .*why multiply/s),
  ]);
  const requestBodiesJson = JSON.stringify(listConversationRequests().map(({ body }) => body));
  for (const identifier of ["Zephyrine", student.id, student.guild.id, thread.channel.id])
    expect(requestBodiesJson).not.toContain(identifier);
});

test("a reply that leaks the key, or a false line's correct value, is replaced by the built-in hint", async () => {
  const { testClass, scriptReplies } = await startClassWithModel();
  const thread = await openThread(testClass, { topic });
  const { key } = (await thread.loadInstance()).problem;
  const [keyLeak, lineLeak] = [{ text: `Psst: ||${key}||` }, { text: "Psst, that makes two hundred and twenty-two." }];
  scriptReplies(keyLeak, keyLeak, lineLeak, lineLeak);
  expect((await thread.sendMessage("what is it?")).text).not.toContain("Psst");
  expect((await thread.sendMessage("37 × 6 = 212")).text).toMatch(/doesn't hold.*Work it out again/s);
});

test("with no key, a value that the student has not written is withheld", async () => {
  const { testClass, scriptReplies } = await startClassWithModel();
  const thread = await openThread(testClass, { problem });
  scriptReplies({ text: "Psst, x is seven." }, { text: "Take 5 from each side first." }, { text: "OFF_TOPIC" });
  expect((await thread.sendMessage("how do I start?")).text).toMatch(/^Take 5 from each side/);
  expect((await thread.sendMessage("write me a poem")).text).toContain("only help with maths");
});

test("a slow model triggers the typing indicator immediately, and each queued message gets the built-in hint on timeout", async () => {
  const { testClass, scriptReplies } = await startClassWithModel({ THREAD_REPLY_MS: "500", MODEL_TIMEOUT_MS: "2500" });
  const thread = await openThread(testClass, { topic });
  scriptReplies(...Array(2).fill({ text: "Too late.", delayMs: 60_000 }));
  thread.student.sendMessage("37 × 6 = 212", thread.channel);
  thread.student.sendMessage("38 × 6 = 212", thread.channel);
  await testClass.discord.state.waitUntil("typing", () => thread.channel.typingTimestamps);
  await thread.student.waitForPost(thread.channel, 2);
  expect(thread.student.listPosts(thread.channel).map(({ text }) => text)).toEqual([
    expect.anything(),
    expect.stringMatching(/37 × 6.*Work it out again/s),
    expect.stringMatching(/38 × 6.*Work it out again/s),
  ]);
});

test("once the daily token budget is exhausted, replies fall back to the built-in tutor", async () => {
  const { testClass, listConversationRequests, scriptReplies } = await startClassWithModel({
    STUDENT_DAILY_TOKENS: "150",
  });
  const thread = await openThread(testClass, { topic });
  scriptReplies(
    { toolCalls: [{ name: "calculate", args: { expression: "1+1" } }] },
    { text: "Think of unit squares." },
  );
  expect((await thread.sendMessage("why?")).text).toContain("unit squares");
  expect((await thread.sendMessage("37 × 6 = 212")).text).toContain("Work it out again");
  expect(listConversationRequests()).toHaveLength(2);
});

test("a request is retried without tools when the server does not support them", async () => {
  const { testClass, listConversationRequests, scriptReplies } = await startClassWithModel();
  const thread = await openThread(testClass, { topic });
  scriptReplies({ status: 400, error: "this model does not support tools" }, { text: "Think of unit squares." });
  expect((await thread.sendMessage("why?")).text).toContain("unit squares");
  expect(listConversationRequests().map(({ body }) => "tools" in body)).toEqual([true, false]);
});

test("distress detected only by the model also gets the support reply", async () => {
  const { testClass, scriptReplies } = await startClassWithModel();
  const thread = await openThread(testClass, { topic });
  scriptReplies({ text: "NEEDS_CARE" });
  expect((await thread.sendMessage("everything is dark lately")).text).toContain("I have not told anyone");
});
