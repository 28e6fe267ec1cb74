import { describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../../../src/shared/time.ts";
import { addGroup, createAssignment, createOtherGuildTeacher, postAssignment } from "../../support/class-setup.ts";
import { publishToPractice } from "../../support/custom-problems.ts";
import type { View } from "../../support/fake-discord.ts";
import { startTestClass } from "../../support/test-class.ts";

const getResultsByStudent = async (results: View) => (await results.press("By student")).text;

describe("/assign", () => {
  it("echoes the due date in the class's time zone, and shows students nothing until it is posted", async () => {
    const testClass = await startTestClass();
    const [teacher, student] = [testClass.createTeacher(), testClass.createStudent()];
    await (await (await teacher.runCommand("class setup")).press("Time zone")).choose(/zone/, "Asia/Tokyo");
    expect((await teacher.runCommand("assign", { topics: "area", due: "3/4" })).text).toContain("either way round");
    const draft = await teacher.runCommand("assign", { topics: "area, HCF", due: "tomorrow 4pm" });
    expect(draft.text).toMatch(/Tuesday,? 2 March 2027 at 16:00 \(Asia\/Tokyo\)/);
    expect((await student.runCommand("assignments")).text).toContain("You have none");

    const { announcement } = await postAssignment(draft);
    await draft.press("Post here");
    expect(teacher.listPosts()).toHaveLength(1);
    expect(announcement.markdown).toContain(`<t:${Date.parse("2027-03-02T07:00:59Z") / 1000}`);
    expect((await student.runCommand("assignments")).text).toContain("0 of 5 done");
  });

  it("accepts problems selected from autocomplete and from search", async () => {
    const testClass = await startTestClass();
    const teacher = testClass.createTeacher();
    const [suggestion] = await teacher.requestSuggestions("assign", "problem", "compound interest");
    const draft = await teacher.runCommand("assign", { problem: suggestion?.value });
    const searchResults = await (await draft.press("Add problems")).submit({ words: "volume" });
    const threeProblemDraft = await searchResults.choose("Problems", searchResults.menus[0]?.choices.slice(0, 2) ?? []);
    const { startAssignment } = await postAssignment(await threeProblemDraft.choose("Take out problems", "2"));
    const firstCard = await testClass.skipHeadsUp(await startAssignment(testClass.createStudent()));
    expect(firstCard.title).toBe("Compound interest: 1 of 2");
    expect((await testClass.loadInstance(firstCard)).problem.item).toBe(suggestion?.value);
  });

  it("creates the assignment even if the announcement cannot be posted", async () => {
    const testClass = await startTestClass();
    testClass.discord.defaultGuild.channel.accessError = "read-only";
    const results = await (await testClass.createTeacher().runCommand("assign", { topics: "area" })).press("Post here");
    expect(results.text).toContain("I need Send Messages");
    expect((await testClass.createStudent().runCommand("assignments")).buttons).toEqual([
      "Do the first",
      "Remind me by DM",
    ]);
  });
});

describe("an assignment", () => {
  it("generates values per student, which neither Skip nor a restart changes", async () => {
    const testClass = await startTestClass();
    const { startAssignment } = await createAssignment(testClass.createTeacher());
    const loadQuestion = async (card: View) => (await testClass.loadInstance(card)).problem.question;
    const student = testClass.createStudent();
    const firstCard = await testClass.skipHeadsUp(await startAssignment(student));
    const otherQuestions = await Promise.all(
      [1, 2, 3].map(async () => loadQuestion(await startAssignment(testClass.createStudent()))),
    );
    expect(new Set(otherQuestions).size).toBeGreaterThan(1);

    const secondCard = await testClass.skipHeadsUp(await firstCard.press("Skip"));
    expect(secondCard.title).toMatch(/2 of 2$/);
    expect(await loadQuestion(await secondCard.press("Skip"))).toBe(await loadQuestion(firstCard));
    await testClass.restartBot();
    const resumedCard = await (await testClass.answerCorrectly(secondCard)).press("Next");
    expect(await loadQuestion(resumedCard)).toBe(await loadQuestion(firstCard));
    const pendingCard = await resumedCard.press("Skip");
    expect(pendingCard.text).toContain("Problem 1: not done");
    const summaryCard = await (await testClass.answerCorrectly(await pendingCard.press("Carry on"))).press("Next");
    expect(summaryCard.title).toMatch(/2 of 2 done$/);
  });

  it("starts with the student's heads-up, whose warm-up returns to the problem", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    for (let gapCount = 0; gapCount < 3; gapCount++)
      await testClass.answerWithGap(await student.runCommand("practice", { topic: "area" }));
    // Unrelated work ends the cooldown of the heads-ups shown in practice.
    for (let factor = 2; factor < 7; factor++)
      await testClass.answerCorrectly(await student.runCommand("ask", { problem: `Work out 9 × ${factor}` }));
    const { startAssignment } = await createAssignment(testClass.createTeacher());
    const headsUp = await startAssignment(student);
    expect(headsUp.title).toMatch(/^Heads-up/);
    const resumedCard = await (await testClass.answerCorrectly(await headsUp.press("Warm up"))).press("Go to problem");
    expect(resumedCard.title).toMatch(/1 of 2$/);
  });

  it("withholds solutions until the due date: on the card, from stale buttons, in /history and in an export", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const { startAssignment, results } = await createAssignment(testClass.createTeacher(), {
      due: "tomorrow 4pm",
      "hold-solutions": true,
    });
    const stuckCard = await (
      await (await testClass.skipHeadsUp(await startAssignment(student))).press("I'm stuck")
    ).submit();
    const { id, problem } = await testClass.loadInstance(stuckCard);
    const openProblemFromHistory = async () => {
      const history = await student.runCommand("history");
      return (await history.choose("Open one", history.menus[0]?.choices[0] ?? "")).press("Open the problem");
    };
    expect(stuckCard.buttons).not.toContain("See solution");
    expect((await student.press(`solution:${id}`, stuckCard.message)).text).toContain("holding this solution");
    const exportedText = (await student.runCommand("privacy export")).files.map(({ data }) => data).join();
    expect(exportedText).toContain(JSON.stringify(problem.question).slice(1, 20));
    expect(exportedText).not.toContain(JSON.stringify(problem.solution).slice(1, -1));

    await results.press("Extend a day");
    await results.press("Extend a day");
    testClass.clock.now += 48 * HOUR_MS;
    await testClass.restartBot();
    expect((await openProblemFromHistory()).buttons).not.toContain("See solution");
    testClass.clock.now += 8 * HOUR_MS;
    expect((await (await openProblemFromHistory()).press("See solution")).text).toContain("Solution");
  });

  it("excludes a withheld fixed problem from practice, and withholds its solution from students who attempted it earlier", async () => {
    const testClass = await startTestClass();
    const [teacher, student] = [testClass.createTeacher(), testClass.createStudent()];
    const customConceptsCard = await (await teacher.runCommand("class setup")).press("Own concepts");
    await (await customConceptsCard.press("Add concepts")).submit({ value: "Compass work" });
    const data = "question,key,concepts\nWhat bearing is opposite to 040°?,220,Compass work";
    await publishToPractice(await teacher.runCommand("problems import", { file: { name: "own.csv", data } }));
    const earlierFeedback = await testClass.submitAnswer(
      await student.runCommand("practice", { topic: "Compass work" }),
      "140",
    );
    const otherStudent = testClass.createStudent();

    const { startAssignment } = await createAssignment(teacher, { topics: "Compass work", "hold-solutions": true });
    expect((await earlierFeedback.press("See solution")).text).toContain("holding this solution");
    expect((await otherStudent.runCommand("practice", { topic: "Compass work" })).text).not.toContain("opposite");
    expect((await testClass.skipHeadsUp(await startAssignment(student))).title).toBe("Compass work: 1 of 1");
  });

  it("rejects an answer with no working, and preserves the input", async () => {
    const testClass = await startTestClass();
    const { startAssignment } = await createAssignment(testClass.createTeacher(), { "require-working": true });
    const card = await startAssignment(testClass.createStudent());
    const { key = "" } = (await testClass.loadInstance(card)).problem;
    expect((await testClass.submitAnswer(card, key, key)).text).toContain("asks for working");
    const form = await (await testClass.submitAnswer(card, key, " ")).press("Answer");
    expect(form.fields[0]?.value).toBe(key);
    expect((await form.submit({ work: "length times width" })).title).toContain("Correct");
  });

  it("reports unaided, aided, retried, abandoned and late attempts separately", async () => {
    const testClass = await startTestClass();
    const teacher = testClass.createTeacher();
    const { startAssignment, results } = await createAssignment(teacher, { count: 1, due: "tomorrow" });
    const startAsNewStudent = async (name: string) =>
      testClass.skipHeadsUp(await startAssignment(testClass.createStudent(name)));
    const sendProblemToCommand = async (command: string, card: View) => {
      await card.member.runCommand(command, { problem: (await testClass.loadInstance(card)).problem.question });
      return card;
    };
    await testClass.answerCorrectly(await startAssignment(teacher));
    await testClass.answerCorrectly(await startAsNewStudent("Alone"));
    await testClass.answerCorrectly(await (await startAsNewStudent("Hinted")).press("Hint"));
    await testClass.answerCorrectly(await sendProblemToCommand("ask", await startAsNewStudent("Asked")));
    await testClass.answerCorrectly(await sendProblemToCommand("tutor", await startAsNewStudent("Tutored")));
    await testClass.answerCorrectly(await testClass.submitAnswer(await startAsNewStudent("Retried"), "98765"));
    await testClass.answerCorrectly(
      await sendProblemToCommand("ask", await testClass.submitAnswer(await startAsNewStudent("Asked after"), "98765")),
    );
    await testClass.submitAnswer(await startAsNewStudent("Wrong"), "98765");
    await (await (await startAsNewStudent("Stuck")).press("I'm stuck")).submit();
    await startAsNewStudent("Idle");
    testClass.clock.now += 48 * HOUR_MS;
    await testClass.answerCorrectly(await startAsNewStudent("Tardy"));

    expect((await getResultsByStudent(results)).split("\n").slice(1)).toEqual([
      "Alone: 1 unaided",
      "Asked: 1 with help",
      "Asked after: 1 with help",
      "Hinted: 1 with help",
      "Idle: not started",
      "Retried: 1 on a later try",
      "Stuck: 1 given up",
      "Tardy: 1 unaided; 1 handed in late",
      "Tutored: 1 with help",
      "Wrong: 1 wrong",
    ]);
    expect((await results.press("By problem")).text).toContain("2 unaided, 4 with help");
    const wrongStudentCard = await (await results.press("By student")).choose(/student's work/, "Wrong");
    expect((await wrongStudentCard.choose("See their working", "Problem 1")).text).toContain("98765");
    await results.press("Extend a day");
    expect(await getResultsByStudent(results)).not.toContain("late)");
  });

  it("does not report an attempt as late if a wrong clock dated it in the future", async () => {
    const testClass = await startTestClass();
    const { startAssignment, results } = await createAssignment(testClass.createTeacher(), {
      count: 1,
      due: "tomorrow",
    });
    testClass.clock.now += 365 * DAY_MS;
    await testClass.answerCorrectly(await startAssignment(testClass.createStudent("Ana")));
    testClass.clock.now -= 365 * DAY_MS;
    expect(await getResultsByStudent(results)).toMatch(/Ana: 1 unaided$/);
    testClass.clock.now += 3 * DAY_MS;
    expect(await getResultsByStudent(results)).toMatch(/Ana: 1 unaided$/);
  });

  it("rejects answers once closed, and retains attempts when deleted", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const { startAssignment, results } = await createAssignment(testClass.createTeacher(), { "hold-solutions": true });
    const feedback = await testClass.answerCorrectly(await startAssignment(student));
    const secondCard = await feedback.press("Next");
    const closedCard = await results.press("Close");
    expect((await testClass.answerCorrectly(secondCard)).text).toContain("closed this assignment");
    const reviewCard = await (await startAssignment(student)).choose("Look back at one", "Problem 1");
    expect(reviewCard.buttons).toContain("See solution");

    await (await closedCard.press("Delete")).press("Delete it");
    expect((await startAssignment(student)).text).toContain("has been deleted");
    expect((await student.runCommand("history")).text).toContain("Correct");
  });

  it("is accessible only within its group and guild", async () => {
    const testClass = await startTestClass();
    const adminTeacher = testClass.createTeacher();
    const [groupA, groupB] = [
      await addGroup(testClass, adminTeacher, "9A"),
      await addGroup(testClass, adminTeacher, "9B"),
    ];
    const [studentA, studentB, otherGuildTeacher] = [
      testClass.createStudent("In A", [groupA.role]),
      testClass.createStudent("In B", [groupB.role]),
      createOtherGuildTeacher(testClass),
    ];
    expect((await studentA.runCommand("assign", { topics: "area" })).text).toContain("for teachers");
    expect(await studentA.requestSuggestions("assign", "problem", "area")).toEqual([]);
    expect((await groupA.teacher.runCommand("assign", { group: "9B" })).text).toContain("no group called");

    const groupAssignment = await createAssignment(groupA.teacher, { title: "For A" });
    expect((await groupAssignment.startAssignment(studentB)).text).toContain("another group");
    expect((await groupAssignment.startAssignment(otherGuildTeacher)).text).toContain("deleted");
    await testClass.answerCorrectly(await groupAssignment.startAssignment(studentA));
    for (const member of [groupB.teacher, studentA, otherGuildTeacher]) {
      for (const button of ["By student", "Close", "Delete", "Post a reminder"]) {
        expect((await groupAssignment.results.viewAs(member).press(button)).text).toMatch(
          /for teachers|another group's/,
        );
      }
    }
    for (const member of [groupB.teacher, studentB, otherGuildTeacher])
      expect((await member.runCommand("assignments")).text).not.toContain("For A");

    const classAssignment = await createAssignment(adminTeacher, { title: "For all" });
    const groupBResults = await (await groupB.teacher.runCommand("assignments")).choose("Open one", "For all");
    expect(await getResultsByStudent(groupBResults)).toMatch(/by student\nIn B: not started$/);
    expect((await classAssignment.results.viewAs(groupB.teacher).press("Close")).text).toContain(
      "only one of its teachers",
    );
    const workingCard = await (await groupAssignment.results.press("By student")).choose(/student's work/, "In A");
    expect((await workingCard.viewAs(groupB.teacher).choose("See their working", "Problem 1")).text).toContain(
      "one of your students",
    );
  });
});
