import type { Category } from "../../../course/concepts.ts";
import type { Course } from "../../../course/course.ts";
import type { Curriculum } from "../../../course/curricula.ts";
import type { ConceptId } from "../../../course/ids.ts";
import type { Group } from "../../../db/classes.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Form } from "../../../ui/card.ts";
import { filterTruthy, formatList } from "../../../ui/text.ts";
import { listCurriculumChoices } from "../../practice/index.ts";

export interface SyllabusView {
  /** Undefined for the whole class. */
  group?: Group;
  syllabus: readonly ConceptId[];
  curriculum: Curriculum | undefined;
  /** Number of problems whose concepts are all in `syllabus`. */
  problemCount: number;
}

/** Each of `menuValues` is a category's id or, in a menu posted before categories had ids, its name. */
export const listCategoryConcepts = (course: Course, menuValues: readonly string[]): ConceptId[] =>
  course.broadTopics
    .filter(({ kind, id, name }) => kind === "category" && (menuValues.includes(id) || menuValues.includes(name)))
    .flatMap((topic) => topic.concepts);

export function formatSyllabusSummary(course: Course, syllabus: readonly ConceptId[], group?: Group): string {
  if (syllabus.length === 0) return group ? "the same as the class's" : "everything";
  return syllabus.length <= 3 ? formatList(course.getNames(syllabus)) : formatCount(syllabus.length, "concept");
}

/** Lists fully included categories by name, followed by the remaining concepts. */
function listSyllabusEntries(course: Course, syllabus: readonly ConceptId[]): string[] {
  const completeCategories = course.categories.filter((category) =>
    listCategoryConcepts(course, [category.id]).every((id) => syllabus.includes(id)),
  );
  const coveredConcepts = listCategoryConcepts(
    course,
    completeCategories.map(({ id }) => id),
  );
  return [
    ...completeCategories.map((category) => `All of ${category.name}`),
    ...course.getNames(syllabus.filter((id) => !coveredConcepts.includes(id))),
  ];
}

export function renderSyllabusCard(course: Course, { group, syllabus, curriculum, problemCount }: SyllabusView): Card {
  const role = group?.role ?? "";
  const isLimited = syllabus.length > 0;
  const renderMenu = (action: "syllabus-add" | "syllabus-drop", label: string, categories: readonly Category[]) => ({
    id: createActionId(action, role),
    label,
    options: categories.map(({ id, name }) => ({ label: name, value: id })),
    maxSelections: categories.length,
  });
  const isInSyllabus = (concept: ConceptId) => syllabus.includes(concept);
  const addableCategories = course.categories.filter(
    (category) => !listCategoryConcepts(course, [category.id]).every(isInSyllabus),
  );
  const removableCategories = course.categories.filter(
    (category) => !isLimited || listCategoryConcepts(course, [category.id]).some(isInSyllabus),
  );
  return {
    title: group ? `Syllabus of ${group.name}` : "Syllabus",
    body: filterTruthy<Block>([
      curriculum
        ? [
            "Curriculum: ",
            { bold: curriculum.name },
            `, with ${curriculum.locale === "us" ? "American spelling, dollars and, in geometry, inches and feet" : "British spelling, pounds and metric units"}.`,
          ]
        : "No curriculum is chosen, so each student picks their own.",
      "/practice sets only problems whose concepts are all on the syllabus. You can still assign anything.",
      isLimited
        ? { list: listSyllabusEntries(course, syllabus) }
        : ["Now: ", { bold: formatSyllabusSummary(course, syllabus, group) }],
      problemCount > 0
        ? { aside: `${formatCount(problemCount, "kind of problem", "kinds of problem")} to practise.` }
        : { bold: "No problem fits this syllabus yet. Widen it, or add your own with /problems add." },
    ]),
    menus: [
      {
        id: createActionId("syllabus-curriculum", role),
        label: "Curriculum",
        options: [
          ...listCurriculumChoices(course),
          { label: group ? "The same as the class's" : "Each student chooses", value: "none" },
        ],
      },
      renderMenu("syllabus-add", isLimited ? "Add categories" : "Limit to these categories", addableCategories),
      renderMenu("syllabus-drop", "Take out categories", removableCategories),
    ],
    buttons: filterTruthy<Button>([
      { id: createActionId("syllabus-edit", role), label: "Edit concept by concept" },
      isLimited && {
        id: createActionId("syllabus-clear", role),
        label: group ? "Use the class's" : "Allow everything",
      },
    ]),
  };
}

export const renderSyllabusForm = (course: Course, group: Group | undefined, concepts: readonly ConceptId[]): Form => ({
  id: createActionId("syllabus-save", group?.role ?? ""),
  title: "Syllabus",
  intro: "Delete what you don't teach, or type your own list. Everyday names work: area, HCF, fractions.",
  fields: [
    { name: "concepts", label: "Concepts, one a line", kind: "paragraph", value: course.getNames(concepts).join("\n") },
  ],
});
