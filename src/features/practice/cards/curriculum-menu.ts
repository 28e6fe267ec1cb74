import type { Course } from "../../../course/course.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Choice, Menu } from "../../../ui/card.ts";

export const listCurriculumChoices = ({ curricula }: Course): Choice[] =>
  curricula.map(({ id, name }) => ({ label: name, value: id }));

export const renderCurriculumMenu = (course: Course): Menu => ({
  id: createActionId("curriculum"),
  label: "Choose your course",
  options: listCurriculumChoices(course),
});
