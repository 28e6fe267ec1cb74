import { LRUCache } from "lru-cache";
import { ClassModelCache, type MemberPredicate } from "../class-model/class-model-cache.ts";
import type { ClassModelDependencies } from "../class-model/class-model-loader.ts";
import { HistoryRewrite } from "../class-model/history-rewrite.ts";
import type { Course } from "../course/course.ts";
import type { Curriculum } from "../course/curricula.ts";
import type { ConceptId } from "../course/ids.ts";
import type { Tags } from "../course/problem.ts";
import type { Topic } from "../course/topics.ts";
import { createCustomTopic } from "../course/topics.ts";
import { type ClassSettings, findClass, type Group, type StoredClass, saveClassSettings } from "../db/classes.ts";
import { type CustomProblem, findCustomProblems } from "../db/custom-problems.ts";
import type { HistoryOperation } from "../db/history-transaction.ts";
import type { Store } from "../db/store.ts";
import { findStudent, type Student, saveStudent } from "../db/students.ts";
import type { Db } from "../db/tables.ts";
import type { WriteScope } from "../db/write-guard.ts";
import type { ModelKey } from "../marking/model-key.ts";
import { limitEntryCount } from "../shared/cache-limits.ts";
import { MINUTE_MS } from "../shared/time.ts";
import type { Member } from "./member.ts";
import { SolutionReleasePolicy } from "./solution-release.ts";

const topicCache = new WeakMap<readonly ConceptId[], readonly Topic[]>();

export interface ClassDependencies extends ClassModelDependencies {
  now(): number;
}

/**
 * Cached settings, roster and model state of one class. Only one process serves a class, so the cache cannot go stale.
 */
export class ClassContext {
  readonly id: string;
  readonly course: Course;
  readonly modelCache: ClassModelCache;
  readonly solutionPolicy: SolutionReleasePolicy;
  /** Pending and recent model tags by item id, so that concurrent requests for one question share one model call. */
  readonly modelTagCache = new LRUCache<string, Promise<Tags | undefined>>({
    ...limitEntryCount(1000),
    ttl: 15 * MINUTE_MS,
  });
  /** Like `modelTagCache`, for keys. Null means that the model's solutions were rejected. */
  readonly modelKeyCache = new LRUCache<string, Promise<ModelKey | null | undefined>>(limitEntryCount(1000));
  readonly #store: Store;
  readonly #roster = new LRUCache<string, Student>(limitEntryCount(5000));
  #settings: ClassSettings;
  /** The latest erasure that these caches reflect. */
  #erasureGeneration: number;
  #customProblems: Promise<CustomProblem[]> | undefined;

  constructor(dependencies: ClassDependencies, { id, settings, erasureGeneration }: StoredClass) {
    this.id = id;
    this.course = dependencies.course;
    this.modelCache = new ClassModelCache(dependencies, id, erasureGeneration);
    this.solutionPolicy = new SolutionReleasePolicy(dependencies, id, () => this.loadCustomProblems());
    this.#store = dependencies.store;
    this.#settings = settings;
    this.#erasureGeneration = erasureGeneration;
  }

  /** Call when work on this class begins, before it reads anything, and pass the result to each of its writes. */
  createWriteScope(): WriteScope {
    return { classId: this.id, erasureGeneration: this.#erasureGeneration };
  }

  /** False if an erasure has cleared the caches since `scope` began, in which case it must not fill them. */
  #isCurrentScope(scope: WriteScope): boolean {
    return scope.erasureGeneration === this.#erasureGeneration;
  }

  get settings(): Readonly<ClassSettings> {
    return this.#settings;
  }

  /** The same array until the class's own concepts change, so that the resolver indexes it once. */
  get topics(): readonly Topic[] {
    const { ownConcepts } = this.#settings;
    if (ownConcepts.length === 0) return this.course.topics;
    return topicCache.getOrInsertComputed(ownConcepts, () => [
      ...ownConcepts.map(createCustomTopic),
      ...this.course.topics,
    ]);
  }

  async updateSettings(scope: WriteScope, changes: Partial<ClassSettings>): Promise<void> {
    const previousSettings = this.#settings;
    if (this.#isCurrentScope(scope)) this.#settings = { ...previousSettings, ...changes };
    try {
      await this.#store.write(scope, async (db) =>
        saveClassSettings(db, this.id, { ...(await this.#loadSettings(db)), ...changes }),
      );
    } catch (error) {
      if (this.#isCurrentScope(scope)) this.#settings = previousSettings;
      throw error;
    }
    if (!this.#isCurrentScope(scope)) this.#settings = await this.#loadSettings(this.#store.db);
  }

  async #loadSettings(db: Db): Promise<ClassSettings> {
    return (await findClass(db, this.id))?.settings ?? this.#settings;
  }

  /**
   * Loads the class's custom problems with state "live". Resolves to the same array until they change.
   */
  loadCustomProblems(): Promise<CustomProblem[]> {
    this.#customProblems ??= findCustomProblems(this.#store.db, { classId: this.id, state: "live" }).catch((error) => {
      this.#customProblems = undefined;
      throw error;
    });
    return this.#customProblems;
  }

  /** Commits `operation`, which may change live custom problems and their past attempts, then reloads and indexes them. */
  async updateCustomProblems<T>(scope: WriteScope, operation: HistoryOperation<T>): Promise<T> {
    await using rewrite = this.beginHistoryRewrite(scope);
    const result = await rewrite.commitTransaction(operation);
    this.#customProblems = undefined;
    const liveProblems = await this.loadCustomProblems();
    await this.modelCache.indexItems(
      scope,
      liveProblems.map(({ item, content }) => ({ id: item, getQuestion: () => content.question })),
    );
    return result;
  }

  /** Commits `operation`, which changes past attempts, then invalidates all that derives from them. */
  async rewriteHistory<T>(scope: WriteScope, operation: HistoryOperation<T>): Promise<T> {
    await using rewrite = this.beginHistoryRewrite(scope);
    return await rewrite.commitTransaction(operation);
  }

  /** Like `rewriteHistory`, for a change of several transactions. */
  beginHistoryRewrite(scope: WriteScope): HistoryRewrite {
    return new HistoryRewrite(this.#store, scope, this.modelCache);
  }

  /**
   * Clears every cache after the erasure `erasureGeneration` of a member, who may also be cached as a group's teacher or
   * a custom problem's author. The generation advances last, so work that saw the old caches counts as in flight.
   */
  async applyErasure(erasureGeneration: number, isErased: MemberPredicate): Promise<void> {
    await this.modelCache.applyErasure(erasureGeneration, isErased);
    this.#settings = await this.#loadSettings(this.#store.db);
    this.#clearRowCaches();
    this.#erasureGeneration = erasureGeneration;
  }

  /**
   * Releases all that can be loaded again. The context itself stays valid, so work in flight needs no coordination, and
   * still sees later settings and erasures.
   */
  async evictCaches(): Promise<void> {
    this.#clearRowCaches();
    await this.modelCache.unloadModel();
  }

  #clearRowCaches(): void {
    this.#roster.clear();
    this.#customProblems = undefined;
    this.modelTagCache.clear();
    this.modelKeyCache.clear();
  }

  /** True if the member teaches the whole class: they manage the server or have `teacherRole`. */
  isClassTeacher({ managesServer, roles }: Member): boolean {
    const { teacherRole } = this.#settings;
    return managesServer || (teacherRole !== null && roles.includes(teacherRole));
  }

  listTaughtGroups(member: Member): Group[] {
    return this.#settings.groups.filter((group) => group.teachers.includes(member.id));
  }

  isTeacher(member: Member): boolean {
    return this.isClassTeacher(member) || this.listTaughtGroups(member).length > 0;
  }

  /**
   * Returns the concepts that a member may practise; empty means all. Group syllabuses take precedence over the class
   * syllabus.
   */
  getSyllabus({ roles }: Pick<Member, "roles">): readonly ConceptId[] {
    const groupSyllabus = this.#settings.groups
      .filter((group) => roles.includes(group.role))
      .flatMap((group) => group.syllabus);
    return groupSyllabus.length > 0 ? groupSyllabus : this.#settings.syllabus;
  }

  /** Returns the curriculum that a teacher chose for the member's group or else for the class, if any. */
  findCurriculum({ roles }: Pick<Member, "roles">): Curriculum | undefined {
    const group = this.#settings.groups.find(({ role, curriculum }) => curriculum && roles.includes(role));
    return this.course.findCurriculum(group?.curriculum ?? this.#settings.curriculum);
  }

  /** Returns the course in the locale of the group with `role`, or else of the class. */
  getGroupCourse(role: string | null | undefined): Course {
    return this.course.forLocale(this.findCurriculum({ roles: role ? [role] : [] })?.locale);
  }

  /** Inserts or updates the roster entry for `member`, and returns it. */
  async enrollMember(scope: WriteScope, member: Member): Promise<Student> {
    const { id, name, roles } = member;
    const existingStudent =
      this.#roster.get(id) ?? (await findStudent(this.#store.db, { classId: this.id, studentId: id }));
    const teacher = this.isTeacher(member);
    if (
      existingStudent?.name === name &&
      existingStudent.teacher === teacher &&
      existingStudent.roles.join() === roles.join()
    ) {
      if (this.#isCurrentScope(scope)) this.#roster.set(id, existingStudent);
      return existingStudent;
    }
    return this.updateStudent(scope, { noticed: false, ...existingStudent, id, name, roles, teacher });
  }

  async updateStudent(scope: WriteScope, student: Student): Promise<Student> {
    await this.#store.write(scope, (db) => saveStudent(db, this.id, student));
    if (this.#isCurrentScope(scope)) this.#roster.set(student.id, student);
    else this.#roster.delete(student.id);
    return student;
  }
}
