// The setup wizard: the welcome card, the ordered steps and the settings overview.

import type { Course } from "../../../course/course.ts";
import type { ClassSettings } from "../../../db/classes.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId, SETUP_STEPS } from "../../../ui/action-ids.ts";
import type { Button, Card, Inline } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { PRACTICE_BUTTON } from "../../practice/index.ts";
import { formatModelStatus, renderTeacherRoleSummary } from "./setting-cards.ts";
import { formatSyllabusSummary } from "./syllabus-card.ts";

export type SetupStep = (typeof SETUP_STEPS)[number];

const STEP_LABELS: Record<SetupStep, string> = {
  teachers: "Teachers",
  zone: "Time zone",
  contact: "Help contact",
  concepts: "Own concepts",
  syllabus: "Syllabus",
  model: "Language model",
  groups: "Groups",
};

const renderStepButton = (step: SetupStep, label = STEP_LABELS[step]): Button => ({
  id: createActionId("setup-step", step),
  label,
});

export const GUILD_WELCOME_CARD: Card = {
  title: "Hello! I'm your maths tutor",
  body: [
    "I set problems, mark working, and give a heads-up before a problem that needs something which tripped you before. My replies are private.",
    [{ bold: "Teachers: " }, "set-up takes two minutes, and every step can be skipped."],
    [{ bold: "Students: " }, "press Practise, or type /help."],
  ],
  buttons: [
    { ...renderStepButton("teachers", "Set up the class"), style: "primary" },
    { ...PRACTICE_BUTTON, style: undefined },
  ],
};

/** Adds the step number and the wizard's navigation buttons to `card`. */
export function addWizardNavigation(step: SetupStep, card: Card): Card {
  const stepNumber = SETUP_STEPS.indexOf(step) + 1;
  const nextStep = SETUP_STEPS[stepNumber];
  const overviewButton = { id: createActionId("setup-step"), label: "All settings" };
  const navigationButtons: Button[] = nextStep
    ? [{ ...renderStepButton(nextStep, "Next"), style: "primary" }, overviewButton]
    : [{ ...overviewButton, label: "Finish", style: "primary" }];
  return {
    ...card,
    title: `${card.title} · ${stepNumber} of ${SETUP_STEPS.length}`,
    buttons: [...(card.buttons ?? []), ...navigationButtons],
  };
}

export function renderSetupOverviewCard(course: Course, settings: ClassSettings, hasModel: boolean): Card {
  const values: Record<SetupStep, Inline[]> = {
    teachers: renderTeacherRoleSummary(settings),
    zone: [settings.timeZone],
    contact: [settings.helpContact ?? "nobody is named"],
    concepts: [formatCount(settings.ownConcepts.length, "concept")],
    syllabus: [
      filterTruthy([
        course.findCurriculum(settings.curriculum)?.name,
        formatSyllabusSummary(course, settings.syllabus),
      ]).join(", "),
    ],
    model: [formatModelStatus(settings, hasModel)],
    groups: [formatCount(settings.groups.length, "group")],
  };
  return {
    title: "Class set-up",
    body: [
      { list: SETUP_STEPS.map((step) => [{ bold: `${STEP_LABELS[step]}: ` }, ...values[step]]) },
      "Changes are saved as you make them. Students start with /practice. You set work with /assign, and see who needs what with /report class and /report forecast.",
    ],
    buttons: SETUP_STEPS.map((step) => renderStepButton(step)),
  };
}
