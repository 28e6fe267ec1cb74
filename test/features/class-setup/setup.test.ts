import { describe, expect, it } from "vitest";
import { resolveTimeZone } from "../../../src/features/class-setup/time-zone.ts";
import { addGroup, createOtherGuildTeacher } from "../../support/class-setup.ts";
import { course } from "../../support/course.ts";
import { startTestClass, type TestClass } from "../../support/test-class.ts";

const loadSettings = async ({ app, discord }: TestClass) =>
  (await app.classRegistry.getClassContext(discord.defaultGuild.id)).settings;

describe("the welcome message", () => {
  it("is posted on joining a guild, and leads a teacher through every setup step", async () => {
    const { discord } = await startTestClass();
    const guild = discord.createGuild();
    const teacher = discord.createMember({ guild, managesServer: true });
    const welcome = await teacher.waitForPost();
    expect((await welcome.viewAs(discord.createMember({ guild })).press("Set up the class")).text).toContain(
      "for teachers",
    );

    let card = await welcome.press("Set up the class");
    expect(card.isEphemeral).toBe(true);
    for (let step = 1; step < 7; step++) card = await card.press("Next");
    expect(card.title).toBe("Teaching groups · 7 of 7");
    expect((await card.press("Finish")).title).toBe("Class set-up");
  });

  it("is not posted at a start, a restart or the end of an outage", async () => {
    const testClass = await startTestClass();
    const { discord } = testClass;
    await testClass.restartBot();
    discord.removeGuild(discord.defaultGuild, { outage: true });
    discord.gateway.dispatchGuildCreate(discord.defaultGuild);
    await discord.createMember({ guild: discord.createGuild() }).waitForPost();
    expect(testClass.createTeacher().listPosts()).toEqual([]);
  });
});

describe("/class setup", () => {
  it("persists basic settings across a restart", async () => {
    const testClass = await startTestClass();
    const overview = await testClass.createTeacher().runCommand("class setup");
    const zoneCard = await (await (await overview.press("Time zone")).press("Somewhere else")).submit({
      value: "toronto",
    });
    expect(zoneCard.text).toContain("America/Toronto, where it is Monday 04:00");
    const contactCard = await (await (await zoneCard.press("Next")).press("Name someone")).submit({ value: "Room 12" });
    const form = await (await contactCard.press("Next")).press("Add concepts");
    const conceptsCard = await form.submit({ value: "Knots\nknots\nHighest common factor" });
    expect(conceptsCard.text).toContain("“Highest common factor” is in the course already");
    await (await (await (await conceptsCard.press("Next")).press("Next")).press("Switch off")).press("Next");

    await testClass.restartBot();
    expect(await loadSettings(testClass)).toMatchObject({
      timeZone: "America/Toronto",
      helpContact: "Room 12",
      ownConcepts: ["custom:Knots"],
      useModel: false,
    });
  });

  it("lists the members that a role would make teachers, and requires confirmation", async () => {
    const testClass = await startTestClass();
    const role = testClass.discord.generateRoleId();
    const roleMember = testClass.createStudent("Holder", [role]);
    await roleMember.runCommand("help");
    const step = await (await testClass.createTeacher().runCommand("class setup")).press("Teachers");
    expect((await step.choose(/role/, testClass.discord.defaultGuild.id)).text).toContain("Everyone has that role");
    const confirmationCard = await step.choose(/role/, role);
    expect(confirmationCard.text).toContain("counted as students: Holder");
    expect((await roleMember.runCommand("class setup")).text).toContain("for teachers");

    await confirmationCard.press("Yes, they are teachers");
    const teachersCard = await (await roleMember.runCommand("class setup")).press("Teachers");
    expect((await teachersCard.press("No role")).text).toContain("Manage Server");
  });

  it("limits practice to the class syllabus, or to the group syllabus for group members", async () => {
    const testClass = await startTestClass();
    const adminTeacher = testClass.createTeacher();
    const { role, teacher } = await addGroup(testClass, adminTeacher, "9B");
    await (await (await adminTeacher.runCommand("class setup")).press("Syllabus")).choose(/^Limit to/, "Finance");
    const syllabus = await (await (await teacher.runCommand("class setup")).choose("Open a group", "9B")).press(
      "Syllabus",
    );
    const savedCard = await (await syllabus.press("Edit concept by concept")).submit({ concepts: "area\nknitting" });
    expect(savedCard.text).toContain("The course has no topic “knitting”");

    const loadPracticeConcepts = async (roles: string[]) =>
      (await testClass.loadInstance(await testClass.createStudent("S", roles).runCommand("practice"))).problem.concepts;
    expect(await loadPracticeConcepts([role])).toEqual(["area-calculation"]);
    expect(course.findConcept((await loadPracticeConcepts([]))[0] ?? "")?.category).toBe("category:finance");
  });

  it("accepts the prefilled syllabus form unchanged", async () => {
    const testClass = await startTestClass();
    const step = await (await testClass.createTeacher().runCommand("class setup")).press("Syllabus");
    const savedCard = await (await step.press("Edit concept by concept")).submit();
    expect(savedCard.text).not.toContain("Left out");
    expect((await loadSettings(testClass)).syllabus).toHaveLength(course.concepts.length);
  });

  it("rejects unauthorized changes to the class or to another group", async () => {
    const testClass = await startTestClass();
    const adminTeacher = testClass.createTeacher();
    const groupA = await addGroup(testClass, adminTeacher, "9A");
    const groupB = await addGroup(testClass, adminTeacher, "9B");
    const initialSettings = structuredClone(await loadSettings(testClass));
    const card = await groupA.teacher.runCommand("class setup");
    expect(card.menus).toEqual([{ label: "Open a group", choices: ["9A"] }]);

    const customIds = [
      "setup-model:off",
      `setup-role:${testClass.discord.generateRoleId()}`,
      "syllabus-clear:",
      "setup-contact",
    ];
    for (const { role } of [groupA, groupB]) customIds.push(`group-teachers:${role}`, `group-remove:${role}:sure`);
    for (const member of [groupA.teacher, testClass.createStudent(), createOtherGuildTeacher(testClass)]) {
      for (const id of customIds) await member.press(id, card.message);
    }
    expect((await groupA.teacher.press(`syllabus-open:${groupB.role}`, card.message)).text).toContain("no group");
    expect(await loadSettings(testClass)).toEqual(initialSettings);
  });

  it("rejects a duplicate group name, and revokes teacher access when the group is removed", async () => {
    const testClass = await startTestClass();
    const adminTeacher = testClass.createTeacher();
    const { teacher } = await addGroup(testClass, adminTeacher, "9B");
    const groups = await (await adminTeacher.runCommand("class setup")).press("Groups");
    const form = await groups.choose(/^Add a group/, testClass.discord.generateRoleId());
    expect((await form.submit({ name: "9 b" })).text).toContain("already called");
    await (await (await groups.choose("Open a group", "9B")).press("Remove group")).press("Remove it");
    expect((await teacher.runCommand("class setup")).text).toContain("for teachers");
  });
});

describe("a time zone", () => {
  it.each([
    ["new york", "America/New_York"],
    ["São Paulo", "America/Sao_Paulo"],
    ["europe/london", "Europe/London"],
    ["Kolkata", "Asia/Kolkata"],
    ["utc", "UTC"],
  ])("is resolved from %s", (input, expected) => expect(resolveTimeZone(input)).toBe(expected));

  it.each(["BST", "IST", "UTC+1", "Narnia", ""])("is rejected for %j", (input) => {
    expect(() => resolveTimeZone(input)).toThrow(/largest city/);
  });
});
