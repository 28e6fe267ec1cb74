import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { listAccessibleGroups, requireClassTeacher } from "../../../app/teacher-scope.ts";
import type { ClassSettings } from "../../../db/classes.ts";
import type { Card } from "../../../ui/card.ts";
import { renderGroupListCard } from "../cards/group-cards.ts";
import {
  renderConfirmTeacherRoleCard,
  renderCustomConceptsCard,
  renderHelpContactCard,
  renderModelSettingCard,
  renderSettingForms,
  renderTeacherRoleCard,
  renderTimeZoneCard,
} from "../cards/setting-cards.ts";
import type { SetupStep } from "../cards/wizard.ts";
import { addWizardNavigation, renderSetupOverviewCard } from "../cards/wizard.ts";
import { setTeacherRole, validateTeacherRole } from "../staff.ts";
import { setCustomConcepts } from "../syllabus.ts";
import { resolveTimeZone } from "../time-zone.ts";
import { appendValidationErrors, loadSyllabusCard } from "./syllabus-actions.ts";

/**
 * Renders `step`, or the overview if `step` is undefined. A teacher limited to groups gets only the card of those
 * groups.
 */
async function loadSetupStepCard(request: RequestContext, step?: SetupStep): Promise<Card> {
  const { app, classContext, member } = request;
  if (!classContext.isClassTeacher(member)) return renderGroupListCard(listAccessibleGroups(request), false);
  const { settings } = classContext;
  const hasModel = Boolean(app.models?.text ?? app.models?.vision);
  if (!step) return renderSetupOverviewCard(app.course, settings, hasModel);
  if (step === "syllabus") return loadSyllabusCard(request, "");
  const card = {
    teachers: () => renderTeacherRoleCard(settings),
    zone: () => renderTimeZoneCard(settings, app.now()),
    contact: () => renderHelpContactCard(settings),
    concepts: () => renderCustomConceptsCard(app.course, settings),
    model: () => renderModelSettingCard(settings, hasModel),
    groups: () => renderGroupListCard(settings.groups, true),
  }[step]();
  return addWizardNavigation(step, card);
}

async function applySettingChanges(
  request: RequestContext,
  step: SetupStep,
  changes: Partial<ClassSettings>,
): Promise<Reply> {
  requireClassTeacher(request);
  await request.classContext.updateSettings(request, changes);
  return { replace: await loadSetupStepCard(request, step) };
}

export const runClassSetupCommand = async (request: RequestContext): Promise<Reply> => ({
  card: await loadSetupStepCard(request),
});

export const settingActions: ActionHandlers = {
  async "setup-step"(request, { args: [step] }) {
    return { replace: await loadSetupStepCard(request, step) };
  },

  async "setup-form"(request, { args: [name] }) {
    requireClassTeacher(request);
    const form = renderSettingForms(request.app.course, request.classContext.settings)[name];
    return form ? { form } : { replace: await loadSetupStepCard(request) };
  },

  async "setup-role"(request, { values: [selectedValue], args: [confirmedRole = null] }) {
    if (selectedValue)
      return {
        replace: renderConfirmTeacherRoleCard(selectedValue, await validateTeacherRole(request, selectedValue)),
      };
    await setTeacherRole(request, confirmedRole);
    return { replace: await loadSetupStepCard(request, "teachers") };
  },

  async "setup-zone"(request, { values: [selectedValue], fields }) {
    return applySettingChanges(request, "zone", { timeZone: resolveTimeZone(selectedValue ?? fields.value ?? "") });
  },

  "setup-contact": (request, { fields }) =>
    applySettingChanges(request, "contact", { helpContact: fields.value?.trim() || null }),

  "setup-model": (request, { args: [useModel] }) => applySettingChanges(request, "model", { useModel }),

  async "setup-concepts"(request, { fields }) {
    const errors = await setCustomConcepts(request, fields.value ?? "");
    return { replace: appendValidationErrors(await loadSetupStepCard(request, "concepts"), errors) };
  },
};
