import type { AppContext } from "../../app/app-context.ts";
import type { ClassContext } from "../../app/class-context.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { listAccessibleGroups, listAccessibleStudents } from "../../app/teacher-scope.ts";
import type { Course } from "../../course/course.ts";
import type { Group } from "../../db/classes.ts";
import type { Student } from "../../db/students.ts";
import { omitSupersededNames } from "../../db/students.ts";
import { convertToZonedTime } from "../../shared/time.ts";

/** Whole days in the class's time zone, today included. */
const PERIOD_DAYS = { "all time": null, today: 1, "last 7 days": 7, "last 30 days": 30, "last 90 days": 90 };

export type ReportPeriod = keyof typeof PERIOD_DAYS;
export const PERIODS = Object.keys(PERIOD_DAYS) as ReportPeriod[];

/** The students and period that a report covers. */
export interface ReportScope {
  app: AppContext;
  classContext: ClassContext;
  /** The course in the locale of these students' curriculum, for text on cards. */
  course: Course;
  group: Group | undefined;
  /** The display name of this set of students. */
  name: string;
  /** Sorted by name. Excludes teachers, so their test attempts are not counted. */
  students: Student[];
  period: ReportPeriod;
  /** Null for "all time", the only period that includes undated attempts. */
  span: { from: number; until: number } | null;
  excludedAttemptIds?: ReadonlySet<number>;
}

export const WHOLE_CLASS_LABEL = "Whole class";

export const getClassLocalTime = (app: AppContext, { settings }: ClassContext): Temporal.ZonedDateTime =>
  convertToZonedTime(app.now(), settings.timeZone);

function computePeriodSpan({ app, classContext }: RequestContext, period: ReportPeriod): ReportScope["span"] {
  const days = PERIOD_DAYS[period];
  if (days === null) return null;
  const now = getClassLocalTime(app, classContext);
  const getDayStart = (dayOffset: number) => now.add({ days: dayOffset }).startOfDay().epochMilliseconds;
  return { from: getDayStart(1 - days), until: getDayStart(1) };
}

/** If `group` is undefined, the scope contains every student whom the teacher teaches. */
export async function createReportScope(
  request: RequestContext,
  period: ReportPeriod = "all time",
  group?: Group,
): Promise<ReportScope> {
  const { app, classContext, member } = request;
  const groupNames = classContext.isClassTeacher(member)
    ? [WHOLE_CLASS_LABEL]
    : listAccessibleGroups(request).map(({ name }) => name);
  const name = group?.name ?? groupNames.join(", ");
  const students = await omitSupersededNames(
    app.store.db,
    classContext.id,
    await listAccessibleStudents(request, group),
  );
  const course = classContext.getGroupCourse(group?.role);
  return { app, classContext, course, group, name, students, period, span: computePeriodSpan(request, period) };
}

export function isWithinSpan({ span }: Pick<ReportScope, "span">, timestamp: number | null): boolean {
  return span === null || (timestamp !== null && timestamp >= span.from && timestamp < span.until);
}
