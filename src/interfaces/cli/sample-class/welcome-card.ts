import type { Member } from "../../../app/member.ts";
import { PRACTICE_BUTTON } from "../../../features/practice/index.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Button, Card } from "../../../ui/card.ts";
import { SAMPLE_HOMEWORK, SAMPLE_TOPIC } from "./simulation.ts";

export const SAMPLE_BUTTON: Button = { id: createActionId("sample-class"), label: "Try the sample class" };
export const LEAVE_SAMPLE_BUTTON: Button = { id: createActionId("leave-sample"), label: "Leave the sample class" };

export function renderTerminalWelcomeCard({ name, classId }: Member): Card {
  return {
    title: "concept-tutor",
    body: [
      `No DISCORD_TOKEN is set, so the tutor is running here. You are “${name}” in the class “${classId}”.`,
      "Type a button's name or a command: /practice, /ask followed by a problem, /help or /quit.",
      "New here? Type sample to see a heads-up in a simulated class.",
    ],
    buttons: [SAMPLE_BUTTON, PRACTICE_BUTTON],
  };
}

export function renderSampleWelcomeCard({ name }: Member): Card {
  return {
    title: "Sample class (simulated)",
    body: [
      `These students are simulated. Nothing that you do here is saved or mixed with real work.`,
      `You are ${name}. Two days ago you brought “${SAMPLE_HOMEWORK.question}” to /ask, and answered ${SAMPLE_HOMEWORK.answer}.`,
      "Type practise for the heads-up on your next problem, /history for how that homework was marked, or /report class to see what your teacher sees.",
    ],
    buttons: [
      { id: createActionId("practise", SAMPLE_TOPIC), label: "Practise fractions", style: "primary" },
      LEAVE_SAMPLE_BUTTON,
    ],
  };
}
