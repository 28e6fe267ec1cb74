// Syllabus action handlers. `args[0]` is a group's role id, or "" for the whole class.

import type { ActionHandlers } from "../../../app/command.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { requireClassTeacher, resolveGroup } from "../../../app/teacher-scope.ts";
import type { ConceptId } from "../../../course/ids.ts";
import { UserError } from "../../../shared/user-error.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Card } from "../../../ui/card.ts";
import { filterByCurriculum, listSyllabusSources } from "../../practice/index.ts";
import { listCategoryConcepts, renderSyllabusCard, renderSyllabusForm } from "../cards/syllabus-card.ts";
import { addWizardNavigation } from "../cards/wizard.ts";
import { listClassConcepts, parseSyllabus, setCurriculum, setSyllabus } from "../syllabus.ts";

const MAX_LISTED_ERRORS = 10;

function resolveSyllabus(request: RequestContext, role: string) {
  if (!role) requireClassTeacher(request);
  const group = role ? resolveGroup(request, role) : undefined;
  const { syllabus } = group ?? request.classContext.settings;
  const inheritedConcepts = request.classContext.getSyllabus({ roles: [role] });
  return {
    group,
    syllabus,
    effectiveConcepts: inheritedConcepts.length > 0 ? inheritedConcepts : listClassConcepts(request.classContext),
  };
}

export async function loadSyllabusCard(request: RequestContext, role: string): Promise<Card> {
  const { group, syllabus } = resolveSyllabus(request, role);
  const sources = await listSyllabusSources({ ...request, member: { ...request.member, roles: [role] } });
  const { course } = request.app;
  const curriculum = request.classContext.findCurriculum({ roles: [role] });
  const problemCount = filterByCurriculum(course, sources, curriculum).length;
  const card = renderSyllabusCard(course, { group, syllabus, curriculum, problemCount });
  if (!group) return addWizardNavigation("syllabus", card);
  const doneButton = { id: createActionId("group-open", role), label: "Done", style: "primary" } as const;
  return { ...card, buttons: [...(card.buttons ?? []), doneButton] };
}

/** Appends up to MAX_LISTED_ERRORS `errors`, which describe rejected form lines, to `card`. */
export function appendValidationErrors(card: Card, errors: string[]): Card {
  if (errors.length === 0) return card;
  const heading = errors.length > MAX_LISTED_ERRORS ? `${errors.length} left out. The first are:` : "Left out";
  return { ...card, tone: "warning", body: [...card.body, { heading }, { list: errors.slice(0, MAX_LISTED_ERRORS) }] };
}

async function saveSyllabus(request: RequestContext, role: string, concepts: ConceptId[], errors: string[] = []) {
  await setSyllabus(request, resolveSyllabus(request, role).group, concepts);
  return { replace: appendValidationErrors(await loadSyllabusCard(request, role), errors) };
}

export const syllabusActions: ActionHandlers = {
  "syllabus-open": async (request, { args: [role] }) => ({ replace: await loadSyllabusCard(request, role) }),

  async "syllabus-curriculum"(request, { args: [role], values: [id] }) {
    await setCurriculum(request, resolveSyllabus(request, role).group, request.app.course.findCurriculum(id));
    return { replace: await loadSyllabusCard(request, role) };
  },

  "syllabus-add": (request, { args: [role], values }) =>
    saveSyllabus(request, role, [
      ...resolveSyllabus(request, role).syllabus,
      ...listCategoryConcepts(request.app.course, values),
    ]),

  async "syllabus-drop"(request, { args: [role], values }) {
    const removedConcepts = listCategoryConcepts(request.app.course, values);
    const remainingConcepts = resolveSyllabus(request, role).effectiveConcepts.filter(
      (concept) => !removedConcepts.includes(concept),
    );
    if (remainingConcepts.length === 0)
      throw new UserError("That would leave nothing to practise. Add another category first.");
    return saveSyllabus(request, role, remainingConcepts);
  },

  "syllabus-clear": (request, { args: [role] }) => saveSyllabus(request, role, []),

  async "syllabus-edit"(request, { args: [role] }) {
    const { group, effectiveConcepts } = resolveSyllabus(request, role);
    return { form: renderSyllabusForm(request.app.course, group, effectiveConcepts) };
  },

  async "syllabus-save"(request, { args: [role], fields }) {
    const { concepts, errors } = await parseSyllabus(request.classContext, fields.concepts ?? "");
    const isUnreadable = concepts.length === 0 && errors.length > 0;
    return saveSyllabus(request, role, isUnreadable ? [...resolveSyllabus(request, role).syllabus] : concepts, errors);
  },
};
