// Lists the attempts that contribute to a tally field.

import { type Attempt, findAttempts } from "../../db/attempts.ts";
import type { Student } from "../../db/students.ts";
import { getPage, type Page } from "../../shared/pagination.ts";
import type { PastAttempt } from "../../tracing/attempt-log.ts";
import { matchesReportKey, requireByReportKey } from "./keys.ts";
import type { ReportScope } from "./scope.ts";
import { isCountedInField, iterateStudentAttempts, type StudentAttempts, type TallyField } from "./tally.ts";

const PAGE_SIZE = 8;
/** The maximum number of attempts loaded when searching for one with working. */
const MAX_EXAMPLE_CANDIDATES = 50;

/** `count` selects the tally field. The other properties are report keys, each of which restricts the list. */
export interface AttemptFilter {
  count: TallyField;
  student?: string;
  concept?: string;
  misconception?: string;
  item?: string;
}

export interface AttemptWithStudent {
  student: Student;
  attempt: Attempt;
}

export interface AttemptListPage extends Page<AttemptWithStudent> {
  scope: ReportScope;
  filter: AttemptFilter;
  /** The display names of the keys in `filter`. */
  filterLabels: string[];
}

export const requireStudentByKey = (scope: ReportScope, key: string): Student =>
  requireByReportKey(scope.students, ({ id }) => id, key);

/** Returns attempts in the order of `attemptIds`, omitting those of students outside `scope`. */
export async function loadAttemptsWithStudents(
  scope: ReportScope,
  attemptIds: number[],
): Promise<AttemptWithStudent[]> {
  const attempts = await findAttempts(scope.app.store.db, scope.classContext.id, attemptIds);
  return attempts
    .sort((a, b) => attemptIds.indexOf(a.id) - attemptIds.indexOf(b.id))
    .flatMap((attempt) => {
      const student = scope.students.find(({ id }) => id === attempt.studentId);
      return student ? [{ student, attempt }] : [];
    });
}

/** Returns the latest of `attemptIds` that has working or, if none has, the latest. */
export async function findExampleAttempt(
  scope: ReportScope,
  attemptIds: number[],
): Promise<AttemptWithStudent | undefined> {
  const latestAttempts = await loadAttemptsWithStudents(
    scope,
    attemptIds.toSorted((a, b) => b - a).slice(0, MAX_EXAMPLE_CANDIDATES),
  );
  return latestAttempts.find(({ attempt }) => attempt.work.trim()) ?? latestAttempts[0];
}

/** Returns a predicate for the id that the report key `key` refers to. It hashes each id once. */
function createKeyMatcher(key: string | undefined, getName: (id: string) => string): (id: string) => boolean {
  const resultsById = new Map<string, boolean>();
  return (id) => resultsById.getOrInsertComputed(id, () => matchesReportKey(key ?? "", id, getName(id)));
}

function createAttemptMatcher({ app: { course }, course: localCourse }: ReportScope, filter: AttemptFilter) {
  const filterLabels = new Set<string>();
  const matchesItem = createKeyMatcher(filter.item, String);
  const matchesConcept = createKeyMatcher(filter.concept, (id) => course.getName(id));
  const matchesMisconception = createKeyMatcher(filter.misconception, (id) => course.getMisconceptionName(id));

  function matchesFilter(attempt: PastAttempt, studentAttempts: StudentAttempts): boolean {
    if (filter.item && !matchesItem(attempt.item.id)) return false;
    const misconception = filter.misconception && studentAttempts.findMisconception(attempt);
    if (filter.misconception && !(misconception && matchesMisconception(misconception))) return false;
    const concept = filter.concept && [...attempt.item.concepts, ...attempt.missing].find(matchesConcept);
    if (filter.concept && !concept) return false;
    if (concept) filterLabels.add(localCourse.getEverydayName(concept));
    if (misconception) filterLabels.add(localCourse.getMisconceptionName(misconception));
    return isCountedInField(attempt, filter.count, concept || undefined);
  }
  return { matchesFilter, filterLabels };
}

/** Returns one page of the attempts that match `filter`, newest first. */
export async function loadAttemptListPage(
  scope: ReportScope,
  filter: AttemptFilter,
  page: number,
): Promise<AttemptListPage> {
  const student = filter.student ? requireStudentByKey(scope, filter.student) : undefined;
  const { matchesFilter, filterLabels } = createAttemptMatcher(scope, filter);
  const attemptIds: number[] = [];
  for await (const studentAttempts of iterateStudentAttempts(student ? { ...scope, students: [student] } : scope)) {
    for (const attempt of studentAttempts.attempts)
      if (matchesFilter(attempt, studentAttempts)) attemptIds.push(attempt.attempt);
  }
  const { entries, ...pagination } = getPage(
    attemptIds.sort((a, b) => b - a),
    page,
    PAGE_SIZE,
  );
  const names = student ? [student.name, ...filterLabels] : [...filterLabels];
  return { ...pagination, entries: await loadAttemptsWithStudents(scope, entries), scope, filter, filterLabels: names };
}
