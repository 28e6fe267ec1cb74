import type { Course } from "../course/course.ts";
import type { Curriculum } from "../course/curricula.ts";
import { findProblemInstance, type ProblemInstance } from "../db/problem-instances.ts";
import type { Student, StudentKey } from "../db/students.ts";
import { UserError } from "../shared/user-error.ts";
import { LearnerState } from "../tracing/learner-state.ts";
import type { AppContext } from "./app-context.ts";
import type { ClassContext } from "./class-context.ts";
import type { Member } from "./member.ts";

/** One student in one class, for one request or job. It is the `WriteScope` of that work. */
export interface StudentContext extends StudentKey {
  erasureGeneration: number;
  app: AppContext;
  classContext: ClassContext;
  /** The teacher's choice for this student, or else their own. Background work has none. */
  curriculum?: Curriculum;
}

/** One interaction by one member: a command, a button press or a form submission. */
export interface RequestContext extends StudentContext {
  member: Member;
  student: Student;
  /** The interaction id. A redelivered interaction has the same id. */
  originId: string;
  replyHandle: string;
}

function buildStudentContext(app: AppContext, classContext: ClassContext, studentId: string): StudentContext {
  return { ...classContext.createWriteScope(), app, classContext, studentId };
}

export async function createStudentContext(
  app: AppContext,
  { classId, studentId }: StudentKey,
): Promise<StudentContext> {
  return buildStudentContext(app, await app.classRegistry.getClassContext(classId), studentId);
}

/** For background work. Returns undefined if the class has been erased. */
export async function findStudentContext(
  app: AppContext,
  { classId, studentId }: StudentKey,
): Promise<StudentContext | undefined> {
  const classContext = await app.classRegistry.findClassContext(classId);
  return classContext && buildStudentContext(app, classContext, studentId);
}

/** Returns the teacher's choice for `student`, or else their own. */
export const findStudentCurriculum = (
  { app, classContext }: StudentContext,
  student: Student,
): Curriculum | undefined => classContext.findCurriculum(student) ?? app.course.findCurriculum(student.curriculum);

export async function createRequestContext(
  context: StudentContext,
  member: Member,
  originId: string,
  replyHandle: string,
): Promise<RequestContext> {
  const student = await context.classContext.enrollMember(context, member);
  const curriculum = findStudentCurriculum(context, student);
  return { ...context, member, student, curriculum, originId, replyHandle };
}

/** Returns the course in the locale of the member's curriculum, for text on cards. */
export const getLocalCourse = ({ app, curriculum }: StudentContext): Course => app.course.forLocale(curriculum?.locale);

export const getStudentKey = ({ classId, studentId }: StudentKey): StudentKey => ({ classId, studentId });

export async function loadLearnerState({ app, classContext, studentId }: StudentContext): Promise<LearnerState> {
  const tracer = await classContext.modelCache.getTracer();
  return new LearnerState(app.course, tracer, studentId, app.now(), app.random);
}

export const createOwnershipError = () =>
  new UserError(
    "That button belongs to someone else's work, or to work that is no longer kept. Use /practice for your own.",
  );

/** Loads problem instance `id`. Throws a UserError unless it belongs to this student. */
export async function requireOwnedProblemInstance(context: StudentContext, id: number): Promise<ProblemInstance> {
  const instance = await findProblemInstance(context.app.store.db, context, id);
  if (!instance) throw createOwnershipError();
  return instance;
}
