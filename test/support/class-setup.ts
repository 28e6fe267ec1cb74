import type { TestMember, View } from "./fake-discord.ts";
import type { TestClass } from "./test-class.ts";

/** Adds the group `name` through /class setup, with one group teacher. */
export async function addGroup({ discord }: TestClass, adminTeacher: TestMember, name: string) {
  const role = discord.generateRoleId();
  const teacher = discord.createMember({ name: `Teacher of ${name}`, guild: adminTeacher.guild });
  const groups = await (await adminTeacher.runCommand("class setup")).press("Groups");
  const group = await (await groups.choose("Add a group by its role", role)).submit({ name });
  await group.choose("Choose all of its teachers", teacher.id);
  return { role, teacher };
}

/** Posts `draft`, and returns the teacher's results card and the public announcement. */
export async function postAssignment(draft: View) {
  const results = await draft.press("Post here");
  const announcement = draft.member.listPosts().at(-1);
  if (!announcement) throw new Error(`postAssignment: expected an announcement, got none. Reply:\n${results.text}`);
  return { results, startAssignment: (member: TestMember) => announcement.viewAs(member).press("Start"), announcement };
}

export const createAssignment = async (teacher: TestMember, options: Parameters<TestMember["runCommand"]>[1] = {}) =>
  postAssignment(await teacher.runCommand("assign", { topics: "area", count: 2, ...options }));

/** Creates a guild and returns a member of it with Manage Server. */
export const createOtherGuildTeacher = ({ discord }: TestClass) =>
  discord.createMember({ guild: discord.createGuild(), managesServer: true });
