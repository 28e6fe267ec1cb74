import { createActionId } from "../../ui/action-ids.ts";
import type { Card, CardFile, Form } from "../../ui/card.ts";
import type { CleanupStatus } from "./erase.ts";

export const ERASE_CONFIRMATION_WORD = "ERASE";

export const renderDataExportCard = (file: CardFile): Card => ({
  title: "Your data",
  body: [
    "This file holds all that I keep of you in this server: your problems, answers, working and marks, and what I worked out from them.",
    {
      aside: "Keys and worked solutions are the class's, so they are not in it. /history shows those that you may see.",
    },
  ],
  files: [file],
});

/** The erase button's id includes `memberId`, so it has no effect for any other member. */
export const renderConfirmErasureCard = (memberId: string): Card => ({
  title: "Erase your data?",
  tone: "bad",
  body: [
    "Your name, answers, working, progress and assignment results in this server all go, and your teachers lose them too. If you come back, they see that your record was reset on assignments set before now. This cannot be undone.",
    {
      aside:
        "/privacy export gives you a copy first. Backups keep it until they expire, usually two weeks, but are never used to bring it back. Messages in Discord threads stay until you delete them there.",
    },
  ],
  buttons: [
    { id: createActionId("privacy-erase", memberId), label: "Erase it all", style: "danger" },
    { id: createActionId("privacy-keep"), label: "Keep it" },
  ],
});

export const ERASURE_CANCELED_CARD: Card = { body: ["Nothing was erased."] };

export function renderErasedCard(subject: string, status: CleanupStatus): Card {
  if (status === "complete")
    return { title: "Erased", tone: "good", body: [`${subject} is gone. Using the tutor again starts afresh.`] };
  if (status === "running") {
    const text = `${subject} is out of my records. I am now wiping its traces from my disk, which can take until tomorrow. Using the tutor again starts afresh.`;
    return { title: "Erased", tone: "good", body: [text] };
  }
  return {
    title: "Erased, with traces still on disk",
    tone: "warning",
    body: [
      `${subject} is out of my records. I could not yet wipe its traces from my disk, which may be full. I will keep trying until they are gone, so you need not ask again.`,
    ],
  };
}

export const ERASE_CLASS_FORM: Form = {
  id: createActionId("class-erase-now"),
  title: "Erase the whole class",
  intro:
    "Every student's work goes, with the class's problems, assignments and settings. This cannot be undone. /report export gives you a copy of the work first.",
  fields: [
    { name: "word", label: `Type ${ERASE_CONFIRMATION_WORD} to go ahead`, kind: "line", required: true, maxLength: 20 },
  ],
};
