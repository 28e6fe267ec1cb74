import { expect, test } from "vitest";
import { createPng } from "../../support/documents.ts";
import { startTestModel } from "../../support/servers.ts";
import { startTestClass } from "../../support/test-class.ts";
import { enterThread, listStudentAttempts, openThread } from "../../support/thread-fixtures.ts";

const problem = "Solve 3x + 5 = 26.";
const photo = { name: "page.png", data: await createPng(), contentType: "image/png" };

/** Configures only a vision model, so every request is a transcription. */
async function startClassWithVision() {
  const model = await startTestModel();
  const testClass = await startTestClass({ OPENAI_BASE_URL: model.url, OPENAI_VISION_MODEL: "vision" });
  return {
    model,
    testClass,
    student: testClass.createStudent(),
    queueProblem: (question: string, diagram = "") => model.queueReplies({ json: { question, diagram } }),
    queueSteps: (work: string, answer = "") => model.queueReplies({ json: { work, answer } }),
    listRows: (table: "tasks" | "turns" | "photoDrafts") =>
      testClass.app.store.db.selectFrom(table).selectAll().execute(),
  };
}

test("/ask shows a photo's text and diagram, and sets the problem once, when its owner confirms after a restart", async () => {
  const { model, testClass, student, queueProblem, listRows } = await startClassWithVision();
  queueProblem("Find the area of the rectangle.", "The rectangle is 8 cm long and 5 cm wide.");
  const draftCard = await student.runCommand("ask", { problem: "Part a:", photo });
  expect(draftCard.text).toMatch(/Is this your problem\?.*Part a:.*Find the area.*Diagram: The rectangle is 8 cm/s);
  expect(JSON.stringify(model.requests[0].body.messages)).toMatch(/describe in words.*data:image\/jpeg/s);
  expect(await listRows("tasks")).toEqual([]);

  await testClass.restartBot();
  const [{ id }] = await listRows("photoDrafts");
  const pressConfirmation = (member) => member.press(`photo-ask:${id}`, draftCard.message);
  expect((await pressConfirmation(testClass.createStudent())).text).toContain("someone else's");
  expect((await draftCard.press("Yes, use it")).buttons).toContain("Answer");
  expect((await pressConfirmation(student)).text).toContain("already sent");
  expect([(await listRows("tasks")).length, await listRows("photoDrafts")]).toEqual([1, []]);
});

test("an edited transcription is the problem that is solved and marked", async () => {
  const { student, queueProblem } = await startClassWithVision();
  queueProblem("Solve 3x + [?] = 26.");
  const draftCard = await student.runCommand("ask", { photo });
  expect(draftCard.text).toContain("Press Edit to fill it in");
  const form = await draftCard.press("Edit");
  expect(form.fields[0].value).toBe("Solve 3x + [?] = 26.");
  const problemCard = await form.submit({ text: problem });
  expect((await (await problemCard.press("Answer")).submit({ answer: "7" })).title).toContain("Correct");
});

test("/tutor and Tutor me on this open a thread only on confirmation", async () => {
  const { testClass, queueProblem, listRows } = await startClassWithVision();
  queueProblem(problem);
  queueProblem(problem);
  const draftCards = [
    await testClass.createStudent().runCommand("tutor", { photo }),
    await testClass.createStudent().runMessageCommand("Tutor me on this", "", [{ name: "a.pdf", data: "" }, photo]),
  ];
  expect(await listRows("tasks")).toEqual([]);
  for (const draftCard of draftCards) {
    const thread = enterThread(testClass, await draftCard.press("Yes, use it"));
    expect((await thread.sendMessage("3x = 21")).text).toContain("✓");
  }
});

test("a photo in a thread is checked only on confirmation, and not against a later problem", async () => {
  const { testClass, queueSteps, listRows } = await startClassWithVision();
  const thread = await openThread(testClass, { problem });
  queueSteps("3x = 31", "31");
  const draftCard = await thread.sendMessage("", { files: [photo, photo] });
  expect(draftCard.text).toMatch(/Is this what you wrote\?.*only the first picture.*3x = 31/s);
  expect(await listRows("turns")).toEqual([]);
  const reply = await (await draftCard.press("Edit")).submit({ text: "3x = 21" });
  expect([reply.text, reply.isEphemeral]).toEqual([expect.stringMatching(/3x = 21.*✓|✓.*3x = 21/s), false]);

  queueSteps("3x = 21", "x = 7");
  queueSteps("x = 8");
  const formDraftCard = await (await reply.press("Next step")).submit({ photo });
  const staleDraftCard = await thread.sendMessage("", { files: [photo] });
  const summaryCard = await formDraftCard.press("Yes, check it");
  expect((await thread.listAttempts()).map(({ correct }) => correct)).toEqual([true]);
  await summaryCard.press("Another problem");
  expect((await staleDraftCard.press("Yes, check it")).text).toContain("an earlier problem");
});

test("a refused photo gets its reason, and the typed text is kept", async () => {
  const { model, testClass, student } = await startClassWithVision();
  model.setDefaultReply({ json: { question: "", diagram: "", work: "", answer: "" } });
  const thread = await openThread(testClass, { problem });
  const refusals = [
    [photo, "couldn't read that photo"],
    [{ ...photo, data: "plain text" }, "not a JPEG, PNG or WebP"],
    [{ ...photo, metadataOverrides: { size: 11 * 2 ** 20 } }, "page.png is too large"],
  ] as const;
  for (const [file, reason] of refusals) {
    expect((await student.runCommand("ask", { photo: file })).text).toContain(reason);
    expect((await student.runCommand("ask", { problem, photo: file })).text).toMatch(
      RegExp(`${reason}.*3x \\+ 5`, "s"),
    );
    expect((await thread.sendMessage("3x = 21", { files: [file] })).text).toMatch(RegExp(`${reason}.*✓`, "s"));
  }
});

test("without a vision model, the typed problem can be used, and is exported and erased while it is a draft", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const draftCard = await student.runMessageCommand("Tutor me on this", problem, [photo]);
  expect(draftCard.text).toMatch(/can't read photos.*3x \+ 5/s);
  expect(enterThread(testClass, await draftCard.press("Yes, use it")).openingCard.text).toContain("3x + 5");

  await student.runCommand("ask", { problem: "What is 17 × 23?", photo });
  const [exportFile] = (await student.runCommand("privacy export")).files;
  expect(JSON.parse(exportFile.data.toString()).photoDrafts).toMatchObject([{ text: "What is 17 × 23?" }]);
  await (await student.runCommand("privacy delete")).press("Erase it all");
  expect(await testClass.app.store.db.selectFrom("photoDrafts").selectAll().execute()).toEqual([]);
});

test("distress in a photo gets the support card, and is not stored", async () => {
  const { testClass, student, queueProblem, listRows } = await startClassWithVision();
  queueProblem("I want to kill myself");
  expect((await student.runCommand("ask", { photo })).title).toContain("You matter");
  expect([await listRows("photoDrafts"), await listStudentAttempts(testClass, student)]).toEqual([[], []]);
});
