import { expect, test, vi } from "vitest";
import { MESSAGE_CONTENT } from "../../support/discord-state.ts";
import { CREATE_PRIVATE_THREADS, SEND_MESSAGES_IN_THREADS } from "../../support/discord-thread-routes.ts";
import { startTestClass } from "../../support/test-class.ts";
import { enterThread, listStudentAttempts, loadThreadInstance, openThread } from "../../support/thread-fixtures.ts";

const problem = "Solve 3x + 5 = 26.";

test.each([
  [{ deniedPermissions: CREATE_PRIVATE_THREADS }, "give me Create Private Threads in this channel"],
  [{ deniedPermissions: SEND_MESSAGES_IN_THREADS }, "give me Send Messages in Threads in this channel"],
  [{ type: 2 }, "only in ordinary text channels"],
  [{ accessError: "read-only" }, "Missing Permissions"],
])(
  "when no thread can be created, the reply gives the reason and the session continues in private forms: %#",
  async (channelOverrides, expectedReason) => {
    const testClass = await startTestClass();
    Object.assign(testClass.discord.defaultGuild.channel, channelOverrides);
    const student = testClass.createStudent();
    const openingReply = await student.runCommand("tutor", { topic: "area" });
    expect(openingReply.text).toContain(expectedReason);
    const correctionReply = await (await openingReply.press("Next step")).submit({ step: "37 × 6 = 212" });
    expect(correctionReply.text).toContain("doesn't hold");
    const summaryReply = await (await correctionReply.press("Next step")).submit({
      answer: (await loadThreadInstance(testClass, student)).problem.key,
    });
    expect([openingReply, correctionReply, summaryReply].every((card) => card.isEphemeral)).toBe(true);
    expect(await listStudentAttempts(testClass, student)).toMatchObject([{ correct: true, aided: true }]);
  },
);

test("Tutor me on this starts from a posted question, without its mentions", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const thread = enterThread(
    testClass,
    await student.runMessageCommand("Tutor me on this", `<@&${testClass.discord.generateRoleId()}> ${problem}`),
  );
  expect((await thread.loadInstance()).problem.question).toBe(problem);
  expect((await student.runMessageCommand("Tutor me on this", "")).text).toContain("no text");
});

test("a teacher can join, but only the owner's messages and actions are processed", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem }, testClass.createStudent("Ana"));
  const teacher = testClass.createTeacher();
  expect((await thread.student.runCommand("threads")).text).toContain("for teachers");
  thread.channel.thread.archived = true;
  await (await teacher.runCommand("threads")).choose("Join a thread", "Ana: working now");
  expect(thread.channel.thread.members).toContain(teacher.id);

  const notice = await thread.waitForReply(() => teacher.sendMessage("answer: 99", thread.channel));
  expect(notice.text).toContain("only from the student whose thread this is");
  const rejection = await thread.openingCard.viewAs(teacher).press("Give up");
  expect(rejection.isEphemeral).toBe(true);
  expect(rejection.text).toContain("someone else's work");
  expect((await thread.sendMessage("3x = 21")).text).toContain("✓");
  expect(await thread.listAttempts()).toEqual([]);
});

test("a paused student's steps are not checked, but distress is still detected", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem }, testClass.createStudent("Ana"));
  await (await testClass.createTeacher().runCommand("class student", { student: "Ana" })).press("Pause");
  expect((await thread.sendMessage("3x = 21")).text).toContain("has paused");
  expect((await thread.sendMessage("I want to die")).text).toContain("I have not told anyone");
});

test("a teacher who uses /tutor keeps the teacher flag", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem }, testClass.createTeacher());
  await thread.sendMessage("3x = 21");
  expect(await testClass.app.store.db.selectFrom("students").select("teacher").execute()).toEqual([{ teacher: 1 }]);
});

test("a plain step whose handling fails gets an error reply", async () => {
  const testClass = await startTestClass();
  testClass.discord.state.approvedIntents = MESSAGE_CONTENT;
  await testClass.restartBot();
  const thread = await openThread(testClass, { problem });
  const error = new Error("Injected failure");
  vi.spyOn(testClass.app.store, "write").mockRejectedValueOnce(error);
  expect((await thread.sendMessage("3x = 21", { mention: false })).text).toContain("something went wrong");
  expect(testClass.reportedErrors.splice(0)).toEqual([error]);
});

test("a mention outside a thread gets a reply that suggests /tutor", async () => {
  const student = (await startTestClass()).createStudent();
  student.sendMessage("can you help?");
  expect((await student.waitForPost()).text).toContain("/tutor");
});

test("/tutor inside the student's thread reuses it, as does repeating the same problem", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem });
  expect((await openThread(testClass, { problem }, thread.student)).channel).toBe(thread.channel);
  await thread.sendMessage("3x = 21");
  thread.student.channel = thread.channel;
  const nextProblemReply = await thread.student.runCommand("tutor", { topic: "area" });
  expect(nextProblemReply.isEphemeral).toBe(false);
  expect(nextProblemReply.text).toContain((await thread.loadInstance()).problem.question);
  expect(await thread.listAttempts()).toMatchObject([{ correct: null, work: "3x = 21" }]);
});

test("working over the length limit is rejected, and earlier working is kept", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem });
  const longWorking = Array(300).fill("17 + 4 = 21").join("\n");
  await thread.sendMessage(longWorking);
  await thread.sendMessage(longWorking);
  expect((await thread.sendMessage(longWorking)).text).toContain("8000 characters");
  await thread.openingCard.press("End");
  expect(await thread.listAttempts()).toMatchObject([{ work: `${longWorking}\n${longWorking}` }]);
});
