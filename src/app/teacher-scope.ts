// Authorization: the groups and students that a teacher may access. Every teacher command checks here first.
import { normalizeName } from "../course/concepts.ts";
import type { Group } from "../db/classes.ts";
import { loadRoster, type Student } from "../db/students.ts";
import { UserError } from "../shared/user-error.ts";
import type { RequestContext } from "./request-context.ts";

const nameCollator = new Intl.Collator("en", { numeric: true });

export function requireClassTeacher({ classContext, member }: RequestContext): void {
  if (!classContext.isClassTeacher(member))
    throw new UserError("That affects the whole class, so it needs one of its teachers, not a group's.");
}

export function listAccessibleGroups({ classContext, member }: RequestContext): readonly Group[] {
  return classContext.isClassTeacher(member) ? classContext.settings.groups : classContext.listTaughtGroups(member);
}

/** Resolves `input`, a role id or a name, to one of this teacher's groups. */
export function resolveGroup(request: RequestContext, input: string): Group {
  const groups = listAccessibleGroups(request);
  const group = groups.find(({ role, name }) => role === input || normalizeName(name) === normalizeName(input));
  if (group) return group;
  const groupsHint =
    groups.length > 0 ? `Yours are: ${groups.map(({ name }) => name).join(", ")}.` : "/class setup adds groups.";
  throw new UserError(`You have no group called “${input}”. ${groupsHint}`);
}

/** Lists the students that this teacher may access, sorted by name, optionally restricted to `group`. */
export async function listAccessibleStudents(request: RequestContext, group?: Group): Promise<Student[]> {
  const roster = await loadRoster(request.app.store.db, request.classId);
  if (group) return filterRosterByGroups(roster, [group]);
  return filterRosterByGroups(
    roster,
    request.classContext.isClassTeacher(request.member) ? undefined : listAccessibleGroups(request),
  );
}

/** Returns the students of `roster` in any of `groups` (all students if `groups` is undefined), sorted by name. */
export function filterRosterByGroups(roster: Student[], groups: readonly Group[] | undefined): Student[] {
  const matchingStudents = roster.filter(
    (student) => !groups || groups.some(({ role }) => student.roles.includes(role)),
  );
  return disambiguateNames(matchingStudents).sort((a, b) => nameCollator.compare(a.name, b.name));
}

/**
 * Appends the last 4 characters of the id, or "imported", to duplicate names, so that a teacher cannot void or erase
 * the wrong student.
 */
function disambiguateNames(students: Student[]): Student[] {
  const getNameKey = ({ name }: Student) => name.toLowerCase();
  const nameCounts = new Map<string, number>();
  const memberNameCounts = new Map<string, number>();
  for (const student of students) {
    nameCounts.set(getNameKey(student), (nameCounts.get(getNameKey(student)) ?? 0) + 1);
    if (!student.unlinked)
      memberNameCounts.set(getNameKey(student), (memberNameCounts.get(getNameKey(student)) ?? 0) + 1);
  }
  return students.map((student) => {
    const { id, name, unlinked } = student;
    if ((unlinked ? nameCounts : memberNameCounts).get(getNameKey(student)) === 1) return student;
    return { ...student, name: `${name} (${unlinked ? "imported" : id.slice(-4)})` };
  });
}

/** Resolves `input`, an id, a mention or a name, to one of this teacher's students. */
export async function resolveStudent(request: RequestContext, input: string): Promise<Student> {
  const students = await listAccessibleStudents(request);
  const id = /^<@!?(\d+)>$/.exec(input)?.[1] ?? input;
  const idMatch = students.find((student) => student.id === id);
  // An imported student's id is a name, so the student who is shown under that name takes precedence.
  const [nameMatch, secondNameMatch] = students.filter(({ name }) => name === input);
  if (idMatch && !(idMatch.unlinked && nameMatch)) return idMatch;
  if (nameMatch && !secondNameMatch) return nameMatch;
  const normalizedName = input.trim().toLowerCase();
  const exactMatches = students.filter(({ name }) => name.toLowerCase() === normalizedName);
  const [firstMatch, secondMatch] =
    exactMatches.length > 0
      ? exactMatches
      : students.filter(({ name }) => name.toLowerCase().startsWith(`${normalizedName} `));
  if (secondMatch)
    throw new UserError(`More than one student is called “${input}”. Pick one from the list as you type.`);
  if (!firstMatch)
    throw new UserError(`None of your students is called “${input}”. Students appear once they have used the tutor.`);
  return firstMatch;
}
