// Manages a class's teacher role and teaching groups.

import type { RequestContext } from "../../app/request-context.ts";
import { requireClassTeacher } from "../../app/teacher-scope.ts";
import { normalizeName } from "../../course/concepts.ts";
import type { ClassSettings, Group } from "../../db/classes.ts";
import { loadRoster, type Student } from "../../db/students.ts";
import { UserError } from "../../shared/user-error.ts";

const MAX_GROUPS = 75;
export const MAX_GROUP_NAME_LENGTH = 40;

/**
 * Applies `changes` and flags new teachers in the roster, so that reports exclude them immediately instead of after
 * their next request.
 */
async function updateStaffSettings(request: RequestContext, changes: Partial<ClassSettings>): Promise<void> {
  const { app, classContext, classId } = request;
  await classContext.updateSettings(request, changes);
  const roster = await loadRoster(app.store.db, classId);
  const promoted = roster.filter((student) => classContext.isTeacher({ ...student, classId, managesServer: false }));
  await Promise.all(promoted.map((student) => classContext.updateStudent(request, { ...student, teacher: true })));
}

function validateRole({ classId }: RequestContext, role: string): void {
  // The id of the @everyone role equals the guild id.
  if (role === classId) throw new UserError("Everyone has that role. Please choose one that only some members hold.");
  if (!/^[^:]{1,40}$/.test(role)) throw new UserError("Please choose one of the server's roles.");
}

/**
 * Returns the students that `role` would promote to teachers. Throws a UserError if `role` cannot be the teacher role.
 */
export async function validateTeacherRole(request: RequestContext, role: string | null): Promise<Student[]> {
  if (!request.member.managesServer)
    throw new UserError("Only a member with Manage Server can say who the teachers are.");
  if (role === null) return [];
  validateRole(request, role);
  const group = request.classContext.settings.groups.find((candidate) => candidate.role === role);
  if (group) throw new UserError(`That role is the group ${group.name}, so it would make its students teachers.`);
  return (await loadRoster(request.app.store.db, request.classId)).filter(({ roles }) => roles.includes(role));
}

export async function setTeacherRole(request: RequestContext, teacherRole: string | null): Promise<void> {
  await validateTeacherRole(request, teacherRole);
  await updateStaffSettings(request, { teacherRole });
}

export function validateGroupRole(request: RequestContext, role: string): void {
  requireClassTeacher(request);
  validateRole(request, role);
  if (role === request.classContext.settings.teacherRole)
    throw new UserError("That is the teachers' role. A group is named by the role that its students hold.");
}

/** Creates a group for `role`, or renames the existing one. */
export async function upsertGroup(request: RequestContext, role: string, nameInput: string): Promise<void> {
  validateGroupRole(request, role);
  const { groups } = request.classContext.settings;
  const name = nameInput.replace(/\s+/g, " ").trim();
  if (!normalizeName(name)) throw new UserError("A group's name needs a letter or a number, as in 9B.");
  if (groups.some((group) => group.role !== role && normalizeName(group.name) === normalizeName(name)))
    throw new UserError(`Another group is already called ${name}.`);
  if (groups.some((group) => group.role === role)) return updateGroup(request, role, { name });
  if (groups.length >= MAX_GROUPS) throw new UserError(`A class can have ${MAX_GROUPS} groups, and this has.`);
  await updateStaffSettings(request, {
    groups: [...groups, { role, name, teachers: [], syllabus: [], digestChannel: null }],
  });
}

/** A group teacher may change only `syllabus`; any other key in `changes` requires a class teacher. */
export async function updateGroup(request: RequestContext, role: string, changes: Partial<Group>): Promise<void> {
  if (Object.keys(changes).some((key) => key !== "syllabus" && key !== "curriculum")) requireClassTeacher(request);
  const groups = request.classContext.settings.groups.map((candidate) =>
    candidate.role === role ? { ...candidate, ...changes } : candidate,
  );
  await updateStaffSettings(request, { groups });
}

/** Removes the group for `role`. Its students and their attempts remain in the class. */
export async function removeGroup(request: RequestContext, role: string): Promise<void> {
  requireClassTeacher(request);
  await updateStaffSettings(request, {
    groups: request.classContext.settings.groups.filter((group) => group.role !== role),
  });
}
