import type { Course } from "../../../course/course.ts";
import type { ConceptId } from "../../../course/ids.ts";
import type { CustomProblemContent } from "../../../db/custom-problems.ts";
import { truncateText } from "../../../shared/text.ts";
import type { ActionId } from "../../../ui/action-ids.ts";
import type { Field, Form } from "../../../ui/card.ts";
import { MAX_ANSWER_LENGTH } from "../../practice/index.ts";
import { MAX_PROBLEM_TEXT_LENGTH } from "../validation.ts";

/** Truncates `value` to `maxLength`, because an invalid draft's text may exceed the field's limit. */
function renderField(definition: Omit<Field, "value"> & { maxLength: number }, value: string | undefined): Field {
  return { ...definition, value: value && truncateText(value, definition.maxLength) };
}

export const renderKeyField = (key?: string): Field =>
  renderField(
    {
      name: "key",
      label: "Key (the final answer)",
      kind: "line",
      required: true,
      placeholder: "Such as 12 cm, 3/4, x = 4 or B",
      maxLength: MAX_ANSWER_LENGTH,
    },
    key,
  );

export const renderSolutionField = (solution?: string): Field =>
  renderField(
    { name: "solution", label: "Worked solution (optional)", kind: "paragraph", maxLength: MAX_PROBLEM_TEXT_LENGTH },
    solution,
  );

export function renderCustomProblemForm(id: ActionId, content?: CustomProblemContent, intro?: string): Form {
  const paragraphOptions = { kind: "paragraph", maxLength: MAX_PROBLEM_TEXT_LENGTH } as const;
  return {
    id,
    title: content ? "Edit the problem" : "Add a problem",
    intro,
    fields: [
      renderField({ name: "question", label: "Question", required: true, ...paragraphOptions }, content?.question),
      { ...renderKeyField(content?.key), required: false },
      renderField(
        { name: "choices", label: "Choices, one a line (optional)", ...paragraphOptions },
        content?.choices?.join("\n"),
      ),
      renderSolutionField(content?.solution),
    ],
  };
}

export const renderConceptsForm = (course: Course, id: ActionId, concepts: ConceptId[]): Form => ({
  id,
  title: "Concepts",
  intro: "Name what the problem needs, the most central first. Everyday names work too, such as place value or area.",
  fields: [
    renderField(
      { name: "concepts", label: "Concepts, one a line", kind: "paragraph", required: true, maxLength: 500 },
      course.getNames(concepts).join("\n"),
    ),
  ],
});
