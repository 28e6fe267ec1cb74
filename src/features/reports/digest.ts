// Channel authorization and scheduling for the weekly digest.

import type { AppContext } from "../../app/app-context.ts";
import type { ClassContext } from "../../app/class-context.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { filterRosterByGroups, requireClassTeacher } from "../../app/teacher-scope.ts";
import type { Group } from "../../db/classes.ts";
import { loadRoster, omitSupersededNames } from "../../db/students.ts";
import { getStartOfWeek } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import { buildClassReport, type ClassReport } from "./class-report.ts";
import { claimDigest, type DigestKey, findDigest, listDigestClassIds, recordDigestFailure } from "./digest-queries.ts";
import type { ReportScope } from "./scope.ts";
import { getClassLocalTime, WHOLE_CLASS_LABEL } from "./scope.ts";

/** A digest falls due at this hour on Monday, in the class's time zone. */
const DUE_HOUR = 7;

type DigestAudience = Pick<ReportScope, "app" | "classContext" | "group">;

export interface DigestStatus {
  group: Group | undefined;
  channelId: string | null;
  nextAt: number;
  /** The reason that the channel currently fails validation. */
  channelError: string | undefined;
  /** The reason that this week's digest was not delivered. */
  failure: string | undefined;
}

const getDigestChannelId = ({ classContext, group }: DigestAudience) => (group ?? classContext.settings).digestChannel;

/** Returns the most recently due digest's `week`, the Monday-to-Sunday `span` that it covers and the next due time. */
function computeDigestSchedule({ app, classContext, group }: DigestAudience) {
  const now = getClassLocalTime(app, classContext);
  const isEarly = now.dayOfWeek === 1 && now.hour < DUE_HOUR;
  const monday = getStartOfWeek(now).subtract({ weeks: isEarly ? 1 : 0 });
  const week: DigestKey = {
    classId: classContext.id,
    audience: group?.role ?? "",
    week: monday.toPlainDate().toString(),
  };
  const span = { from: monday.subtract({ weeks: 1 }).epochMilliseconds, until: monday.epochMilliseconds };
  return { week, span, nextAt: monday.add({ weeks: 1 }).with({ hour: DUE_HOUR }).epochMilliseconds };
}

/** Throws a UserError if `channelId` is readable by anyone not authorized to see this audience's reports. */
async function requireTeacherOnlyChannel(
  { app, classContext, group }: DigestAudience,
  channelId: string,
): Promise<void> {
  if (!app.listChannelReaders) throw new UserError("There are no channels here to post a digest in.");
  const readers = await app.listChannelReaders(classContext.id, channelId);
  const roles = readers.roles.filter(({ id }) => id !== classContext.settings.teacherRole);
  const members = readers.members.filter(
    (member) => !classContext.isClassTeacher(member) && !group?.teachers.includes(member.id),
  );
  const unauthorizedNames = [...roles, ...members].map(({ name }) => name);
  if (unauthorizedNames.length === 0) return;
  throw new UserError(
    `A digest names students, so only ${group ? `${group.name}'s` : "the whole class's"} teachers may be able to read its channel. ` +
      `That one is open to ${unauthorizedNames.slice(0, 5).join(", ")}. Make it private, or choose another.`,
  );
}

/** Returns the teacher-facing validation error for `channelId`, or undefined if it is valid. */
async function findChannelError(audience: DigestAudience, channelId: string): Promise<string | undefined> {
  try {
    await requireTeacherOnlyChannel(audience, channelId);
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** Enables the digest of `group` (undefined for the whole class) from next Monday. `channelId` null disables it. */
export async function setDigestChannel(request: RequestContext, group: Group | undefined, channelId: string | null) {
  const { app, classContext } = request;
  if (!group?.teachers.includes(request.member.id)) requireClassTeacher(request);
  if (channelId !== null) {
    await requireTeacherOnlyChannel({ app, classContext, group }, channelId);
    const { week } = computeDigestSchedule({ app, classContext, group });
    await app.store.write(request, (db) => claimDigest(db, week));
  }
  const change = { digestChannel: channelId };
  const groups = classContext.settings.groups.map((candidate) =>
    candidate.role === group?.role ? { ...candidate, ...change } : candidate,
  );
  await classContext.updateSettings(request, group ? { groups } : change);
}

export async function loadDigestStatus(request: RequestContext, role: string | undefined): Promise<DigestStatus> {
  const { app, classContext } = request;
  const group = classContext.settings.groups.find((candidate) => candidate.role === role);
  if (!group) requireClassTeacher(request);
  const audience = { app, classContext, group };
  const channelId = getDigestChannelId(audience);
  const { week, nextAt } = computeDigestSchedule(audience);
  const channelError = channelId ? await findChannelError(audience, channelId) : undefined;
  const failure = (await findDigest(app.store.db, week))?.failure ?? undefined;
  return { group, channelId, nextAt, channelError, failure };
}

/** Renders the digest for `report` and returns a function that posts it. */
export type PrepareDigest = (report: ClassReport) => Promise<(channelId: string) => Promise<void>>;

async function sendDigestIfDue(audience: DigestAudience, prepareDigest: PrepareDigest): Promise<void> {
  const { app, classContext, group } = audience;
  const channelId = getDigestChannelId(audience);
  if (!channelId) return;
  const scope = classContext.createWriteScope();
  const { week, span } = computeDigestSchedule(audience);
  // If the channel fails validation, the week stays unclaimed, so the digest is sent once its permissions are fixed.
  if ((await findDigest(app.store.db, week)) || (await findChannelError(audience, channelId))) return;

  const roster = filterRosterByGroups(await loadRoster(app.store.db, classContext.id), group && [group]);
  const students = await omitSupersededNames(app.store.db, classContext.id, roster);
  const name = group?.name ?? WHOLE_CLASS_LABEL;
  const report = await buildClassReport({
    ...audience,
    course: classContext.getGroupCourse(group?.role),
    name,
    students,
    period: "last 7 days",
    span,
  });
  const postDigest = await prepareDigest(report);
  // Claim before posting, for at-most-once delivery: a crash in between loses one digest but never duplicates one.
  if (!(await app.store.write(scope, (db) => claimDigest(db, week)))) return;
  if (report.total.attempts === 0) return;
  try {
    await postDigest(channelId);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    await app.store.write(scope, (db) => recordDigestFailure(db, week, error.message));
  }
}

const listDigestAudiences = (app: AppContext, classContext: ClassContext): DigestAudience[] =>
  [undefined, ...classContext.settings.groups].map((group) => ({ app, classContext, group }));

/** Sends every due digest. A week with no attempts, such as a holiday, is skipped. */
export async function sendDueDigests(
  app: AppContext,
  isClassServed: (classId: string) => boolean,
  prepareDigest: PrepareDigest,
) {
  for (const classId of (await listDigestClassIds(app.store.db)).filter(isClassServed)) {
    const classContext = await app.classRegistry.findClassContext(classId);
    for (const audience of classContext ? listDigestAudiences(app, classContext) : []) {
      await sendDigestIfDue(audience, prepareDigest).catch((error) => app.reportError(error, "sending a digest"));
    }
  }
}
