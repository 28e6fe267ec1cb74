// Fixtures for a student in a tutoring thread, using the real bot and the fake Discord server.

import { createStudentContext } from "../../src/app/request-context.ts";
import { findProblemInstance } from "../../src/db/problem-instances.ts";
import { loadHistoryPage } from "../../src/features/practice/history.ts";
import { findThread } from "../../src/features/tutoring/queries.ts";
import { enterLinkedThread } from "./discord-thread.ts";
import type { TestMember, View } from "./fake-discord.ts";
import type { TestClass } from "./test-class.ts";

export async function listStudentAttempts(testClass: TestClass, student: TestMember) {
  const context = await createStudentContext(testClass.app, { classId: student.guild.id, studentId: student.id });
  return (await loadHistoryPage(context, null)).attempts.reverse();
}

/** Loads the problem or warm-up instance of the latest thread of `student`, so that a test can read its key. */
export async function loadThreadInstance(testClass: TestClass, student: TestMember) {
  const studentKey = { classId: student.guild.id, studentId: student.id };
  const thread = await findThread(testClass.app.store.db, studentKey);
  const instance =
    thread && (await findProblemInstance(testClass.app.store.db, studentKey, thread.warmUpId ?? thread.taskId));
  if (!instance) throw new Error("loadThreadInstance: no thread or problem instance found for student.");
  return instance;
}

/** Like `enterLinkedThread`, and adds functions that read the store. */
export const enterThread = (testClass: TestClass, linkCard: View) => ({
  ...enterLinkedThread(linkCard),
  loadInstance: () => loadThreadInstance(testClass, linkCard.member),
  listAttempts: () => listStudentAttempts(testClass, linkCard.member),
});

export const openThread = async (
  testClass: TestClass,
  options: Record<string, string>,
  student = testClass.createStudent(),
) => enterThread(testClass, await student.runCommand("tutor", options));
