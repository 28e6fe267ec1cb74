import { readFileSync } from "node:fs";
import { join } from "node:path";
import { resolveDataPath } from "../shared/package-paths.ts";
import type { Category, Concept, Theme } from "./concepts.ts";
import { normalizeName, PAPER_CONCEPT_COUNT } from "./concepts.ts";
import { hasCompiledCourse, parseSection, readCompiledSection } from "./content.ts";
import type { Curriculum, Locale, Standard } from "./curricula.ts";
import { PAPER_CURRICULUM_ID } from "./curricula.ts";
import type { ConceptId, MisconceptionId, TopicId } from "./ids.ts";
import { createCustomId, getCustomName } from "./ids.ts";
import type { Lesson } from "./lessons.ts";
import { localizeExplanation, localizeText } from "./locale.ts";
import type { Misconception } from "./misconceptions.ts";
import { localizeMisconception } from "./misconceptions.ts";
import type { SkillGuide } from "./skill-guides.ts";
import { findSkill, getSkillName } from "./skills.ts";
import type { Template } from "./template.ts";
import type { Topic } from "./topics.ts";
import { createBroadTopics, createSkillTopics, createUnitTopic } from "./topics.ts";

/** Loads the course in `directory`. Lessons and templates are parsed on first access, since many commands use neither. */
export const loadCourse = (
  directory?: string,
  { isCompiled = directory === undefined && hasCompiledCourse() } = {},
): Course => new Course(directory ?? resolveDataPath(), isCompiled);

const readFrozenJson = (path: string) => JSON.parse(readFileSync(path, "utf8"), (_key, value) => Object.freeze(value));

/** The immutable content of a course, and the conversions between its ids and its names. */
class Course {
  readonly directory: string;
  /** The locale of everyday names, skill names, lessons and misconceptions. See `forLocale`. */
  readonly locale: Locale;
  readonly concepts: readonly Concept[];
  readonly categories: readonly Category[];
  readonly themes: readonly Theme[];
  readonly curricula: readonly Curriculum[];
  /** Themes, then categories, then concepts. */
  readonly broadTopics: readonly Topic[];

  readonly #conceptsById: ReadonlyMap<ConceptId, Concept>;
  readonly #conceptsByNormalizedName: ReadonlyMap<string, Concept>;
  readonly #topicsById: ReadonlyMap<TopicId, Topic>;
  readonly #readSection: typeof readCompiledSection;
  readonly #isCompiled: boolean;
  readonly #coursesByLocale: Map<Locale, Course>;
  #lessons: readonly Lesson[] | undefined;
  #misconceptionsById: ReadonlyMap<MisconceptionId, Misconception> | undefined;
  #guidesBySkill: ReadonlyMap<string, SkillGuide> | undefined;
  #topics: readonly Topic[] | undefined;
  #standards: readonly Standard[] | undefined;
  #templates: readonly Template[] | undefined;
  #templatesById: ReadonlyMap<string, Template> | undefined;

  constructor(
    directory: string,
    isCompiled: boolean,
    locale: Locale = "uk",
    coursesByLocale = new Map<Locale, Course>(),
  ) {
    this.locale = locale;
    this.#isCompiled = isCompiled;
    this.#coursesByLocale = coursesByLocale.set(locale, this);
    this.#readSection = isCompiled ? readCompiledSection : (name) => parseSection(name, directory, this);
    this.concepts = readFrozenJson(join(directory, "concepts.json"));
    this.categories = readFrozenJson(join(directory, "categories.json"));
    this.themes = readFrozenJson(join(directory, "themes.json"));
    this.curricula = readFrozenJson(join(directory, "curricula.json"));
    this.broadTopics = Object.freeze(createBroadTopics(this));
    this.directory = directory;
    this.#conceptsById = new Map(this.concepts.map((concept) => [concept.id, concept]));
    this.#topicsById = new Map(this.broadTopics.map((topic) => [topic.id, topic]));
    this.#conceptsByNormalizedName = new Map(
      this.concepts.flatMap((concept) =>
        [concept.id, concept.name, concept.everyday, ...concept.aliases].map(
          (name) => [normalizeName(name), concept] as const,
        ),
      ),
    );
    Object.freeze(this);
  }

  /** Returns this course with its wording in `locale`, for display. Records and exports use the original. */
  forLocale(locale: Locale = "uk"): Course {
    return (
      this.#coursesByLocale.get(locale) ?? new Course(this.directory, this.#isCompiled, locale, this.#coursesByLocale)
    );
  }

  /** Converts built-in text, such as stored feedback, to this course's locale. */
  localizeText(text: string): string {
    return localizeText(text, this.locale);
  }

  #localizeLines(lines: readonly string[]): string[] {
    return lines.map((line) => localizeExplanation(line, this.locale));
  }

  get lessons(): readonly Lesson[] {
    this.#lessons ??= Object.freeze(
      this.#readSection("lessons").map((lesson) => ({ ...lesson, refresher: this.#localizeLines(lesson.refresher) })),
    );
    return this.#lessons;
  }

  get misconceptions(): readonly Misconception[] {
    return [...this.#loadMisconceptions().values()];
  }

  #loadMisconceptions(): ReadonlyMap<MisconceptionId, Misconception> {
    this.#misconceptionsById ??= new Map(
      this.#readSection("misconceptions").map((entry) => [entry.id, localizeMisconception(entry, this.locale)]),
    );
    return this.#misconceptionsById;
  }

  /** Returns undefined for a custom misconception. */
  findMisconception(id: MisconceptionId | null | undefined): Misconception | undefined {
    return id ? this.#loadMisconceptions().get(id) : undefined;
  }

  listLessonMisconceptions(lesson: Lesson): Misconception[] {
    return lesson.misconceptions.flatMap((id) => this.findMisconception(id) ?? []);
  }

  #loadSkillGuides(): ReadonlyMap<string, SkillGuide> {
    this.#guidesBySkill ??= new Map(
      this.#readSection("skillGuides").map((guide) => [
        guide.skill,
        { ...guide, lesson: this.#localizeLines(guide.lesson) },
      ]),
    );
    return this.#guidesBySkill;
  }

  findSkillGuide(skill: string | undefined): SkillGuide | undefined {
    return this.#loadSkillGuides().get(skill ?? "");
  }

  /** `broadTopics`, then units, skills and standards. The resolver prefers the first of equal matches. */
  get topics(): readonly Topic[] {
    this.#topics ??= Object.freeze([
      ...this.broadTopics,
      ...readFrozenJson(join(this.directory, "units.json")).map(createUnitTopic),

      ...createSkillTopics([...this.#loadSkillGuides().values()], this.standards),
    ]);
    return this.#topics;
  }

  /** Whether `curriculum` teaches `skill`, or needs it from an earlier year. */
  isInCurriculum(skill: string, curriculum: Curriculum): boolean {
    if (curriculum.id !== PAPER_CURRICULUM_ID)
      return this.findSkillGuide(skill)?.curricula.includes(curriculum.id) === true;
    return (this.findConcept(findSkill(skill)?.concept)?.number ?? Infinity) <= PAPER_CONCEPT_COUNT;
  }

  get standards(): readonly Standard[] {
    this.#standards ??= readFrozenJson(join(this.directory, "standards.json")) as readonly Standard[];
    return this.#standards;
  }

  findCurriculum(id: string | null | undefined): Curriculum | undefined {
    return this.curricula.find((curriculum) => curriculum.id === id);
  }

  get templates(): readonly Template[] {
    this.#templates ??= Object.freeze(this.#readSection("templates"));
    return this.#templates;
  }

  /** Returns undefined for a class's own template. */
  findTemplate(id: string | undefined): Template | undefined {
    if (id === undefined) return undefined;
    this.#templatesById ??= new Map(this.templates.map((template) => [template.id, template]));
    return this.#templatesById.get(id);
  }

  /** Returns undefined for a custom concept. */
  findConcept(id: ConceptId | undefined): Concept | undefined {
    return id === undefined ? undefined : this.#conceptsById.get(id);
  }

  /** Returns undefined for a custom concept. */
  findTopic(id: TopicId): Topic | undefined {
    return (
      this.#topicsById.get(id) ??
      (/^(?:unit|skill|standard):/.test(id) ? this.topics.find((topic) => topic.id === id) : undefined)
    );
  }

  /** Finds the concept whose normalized id, name, informal name or alias matches `input`. */
  findConceptByName(input: string): Concept | undefined {
    return this.#conceptsByNormalizedName.get(normalizeName(input));
  }

  getPrerequisites(id: ConceptId): readonly ConceptId[] {
    return this.findConcept(id)?.prerequisites ?? [];
  }

  /** Finds the lesson on a concept or theme. A custom concept has one only if it is named after a theme. */
  findLesson(id: TopicId | undefined): Lesson | undefined {
    const topicId = this.themes.find((theme) => createCustomId(theme.name) === id)?.id ?? id;
    return this.lessons.find((lesson) => lesson.topic === topicId);
  }

  /** Converts input from a user, file or model to an id, which is custom if `findConceptByName` finds no match. */
  resolveConceptId(input: string): ConceptId {
    return this.findConceptByName(input)?.id ?? createCustomId(input);
  }

  /** Converts the exact name or id of a misconception to its id, and any other `input` to a custom id. */
  resolveMisconceptionId(input: string): MisconceptionId {
    return (
      (this.findMisconception(input) ?? this.misconceptions.find(({ name }) => name === input))?.id ??
      createCustomId(input)
    );
  }

  /** Returns the display name of a concept, category or theme. */
  getName(id: TopicId): string {
    return this.findTopic(id)?.name ?? getCustomName(id);
  }

  /** Returns the name that students use for a concept: "Place value", not "Local Value". */
  getEverydayName(id: TopicId): string {
    const everydayName = this.findConcept(id)?.everyday;
    return everydayName ? this.localizeText(everydayName) : this.getName(id);
  }

  getEverydayNames(ids: readonly TopicId[]): string[] {
    return ids.map((id) => this.getEverydayName(id));
  }

  getSkillName(skill: string): string {
    return (this.locale === "us" && this.findSkillGuide(skill)?.americanName) || this.localizeText(getSkillName(skill));
  }

  /** Returns the name that students use for `topic`. */
  getTopicName({ id, kind, name, skills: [skill = ""] }: Topic): string {
    if (kind === "skill") return this.getSkillName(skill);
    if (kind === "concept") return this.getEverydayName(id);
    return kind === "unit" || kind === "theme" ? this.localizeText(name) : name;
  }

  getNames(ids: readonly TopicId[]): string[] {
    return ids.map((id) => this.getName(id));
  }

  getMisconceptionName(id: MisconceptionId): string {
    return this.findMisconception(id)?.name ?? getCustomName(id);
  }
}

export type { Course };
