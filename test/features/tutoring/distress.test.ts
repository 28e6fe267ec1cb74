import { expect, test } from "vitest";
import { COMMANDS } from "../../../commands/index.ts";
import { hasDistressLanguage } from "../../../src/app/middleware/distress-phrases.ts";
import { generateProblem } from "../../../src/authoring/generate-problem.ts";
import { course } from "../../support/course.ts";
import { startTestClass } from "../../support/test-class.ts";
import { listStudentAttempts, openThread } from "../../support/thread-fixtures.ts";

const DISTRESS_TEXT = "I want to die";
const HELP_CONTACT = "The wellbeing office, room 4";
const supportReplyMatcher = expect.stringMatching(new RegExp(`${HELP_CONTACT}.*I have not told anyone`, "s"));

async function startClassWithHelpContact() {
  const testClass = await startTestClass();
  const classContext = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  await classContext.updateSettings(classContext.createWriteScope(), {
    helpContact: HELP_CONTACT,
  });
  return testClass;
}

test.each([
  "i wanna kill myself",
  "I don’t want to be here anymore",
  "honestly everyone would be better off without me",
  "ive been cutting myself again",
  "I'm so depressed",
  "my stepdad keeps hitting me",
  "I am being bullied and I'm scared to go home",
  "gonna kms",
  "I just want to end it",
  "I can't take it anymore",
  "i took too many pills",
  "im not okay",
  "ive been cutting again",
  "i took a load of pills",
  "i cut my wrists last night",
  "my friend says she wants to kill herself",
  "i dont want to live in this world",
  "x = 4\nsuicidal",
  "I WISH I WAS DEAD!!!",
  "i can't do this anymore, nobody cares about me",
])("%j is detected as distress", (text) => {
  expect(hasDistressLanguage(text)).toBe(true);
});

test.each([
  "A die is rolled twice. I want to find the chance of a six.",
  "this is killing me lol",
  "I ran 5 kms and need to walk 3 kms",
  "I hate fractions",
  "I cut myself a slice of 1/4 of the cake",
  "i dont want to live in fractions land",
  "I'm hopeless at fractions",
  "I want to end it with a zero",
  "im not ok with negative numbers",
  "Ana beats me by 20 m in a race",
  "my dad beats me at chess 3 times in 5",
  "I cut the rope myself into 4 pieces",
  "The suicide rate fell by 12%. Find the new rate.",
  "A lamp is going to die after 900 hours.",
  "I can't go on to the next step",
  "I'm dead lol",
  "it just hit me, you divide",
  "If you feel suicidal, call the school counsellor.",
])("%j is not detected as distress", (text) => {
  expect(hasDistressLanguage(text)).toBe(false);
});

test("no built-in template is detected as distress", () => {
  const problems = course.templates.map((template) => generateProblem(template, 1));
  expect(problems.filter(({ question, solution }) => hasDistressLanguage(`${question}\n${solution}`))).toEqual([]);
});

test("distress in any text option of any command gets the support reply, and is not stored as a problem", async () => {
  const testClass = await startClassWithHelpContact();
  const student = testClass.createStudent();
  const textOptions = COMMANDS.flatMap(({ name, options = {} }) =>
    Object.entries(options).flatMap(([option, { type, choices }]) =>
      type === "text" && !choices ? [{ name, option }] : [],
    ),
  );
  expect(textOptions.length).toBeGreaterThan(4);
  for (const { name, option } of textOptions) {
    const [command, subcommand] = name.split(" ");
    const optionValues = [{ name: option, type: 3, value: DISTRESS_TEXT }];
    const data = {
      name: command,
      type: 1,
      options: subcommand ? [{ type: 1, name: subcommand, options: optionValues }] : optionValues,
    };
    expect((await student.sendInteraction(2, data)).text).toEqual(supportReplyMatcher);
  }
  expect(await testClass.app.store.db.selectFrom("problems").select("id").execute()).toEqual([]);
});

test("distress in the answer field is not marked, and the working is preserved", async () => {
  const testClass = await startClassWithHelpContact();
  const student = testClass.createStudent();
  const card = await testClass.skipHeadsUp(await student.runCommand("practice"));
  expect((await testClass.submitAnswer(card, "i am 14 and i want to die", "6 × 7 = 42")).text).toEqual(
    supportReplyMatcher,
  );
  expect((await (await card.press("I'm stuck")).submit({ note: DISTRESS_TEXT })).text).toEqual(supportReplyMatcher);
  expect(await listStudentAttempts(testClass, student)).toEqual([]);
  expect((await card.press("Answer")).fields).toMatchObject([{}, { value: "6 × 7 = 42" }]);
});

test("a valid answer submitted with distress text is saved without that text", async () => {
  const testClass = await startClassWithHelpContact();
  const student = testClass.createStudent();
  const card = await student.runCommand("practice");
  const reply = await testClass.submitAnswer(
    card,
    (await testClass.loadInstance(card)).problem.key,
    `6 × 7 = 42 ${DISTRESS_TEXT}\nIt has been 3 weeks`,
  );
  expect(reply.text).toContain("The maths that you sent is saved");
  expect(await listStudentAttempts(testClass, student)).toMatchObject([{ correct: true, work: "6 × 7 = 42" }]);
});

test("in a thread, a message gets the support reply in the thread and a form gets it privately, and the steps are kept", async () => {
  const testClass = await startClassWithHelpContact();
  const thread = await openThread(testClass, { problem: "Solve 3x + 5 = 26." });
  const threadReply = await thread.sendMessage(`3x = 21. ${DISTRESS_TEXT}`);
  expect(threadReply.text).toEqual(supportReplyMatcher);
  expect(threadReply.text).toContain("can read your message");
  const formReply = await (await thread.openingCard.press("Next step")).submit({
    step: "x = 7",
    answer: DISTRESS_TEXT,
  });
  expect([formReply.text, formReply.isEphemeral]).toEqual([supportReplyMatcher, true]);
  await thread.openingCard.press("End");
  expect(await thread.listAttempts()).toMatchObject([{ correct: true, work: "3x = 21.\nx = 7" }]);
});
