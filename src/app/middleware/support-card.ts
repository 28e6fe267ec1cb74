import type { Block, Card } from "../../ui/card.ts";
import { filterTruthy } from "../../ui/text.ts";

interface SupportCardOptions {
  helpContact: string | null;
  /** What happened to the member's message. Undefined if the card need only state that nobody was notified. */
  messageHandling?: "dropped" | "in-channel" | "kept";
  isMathSaved?: boolean;
}

const MESSAGE_HANDLING_NOTES = {
  dropped: "I haven't kept those words, so your teacher won't see them.",
  "in-channel": "Anyone who can open this thread or channel can read your message, but they may not look.",
  kept: "Your message is kept with this thread, but nobody may read it.",
};

/** Renders the reply to a distress message. */
export function renderSupportCard({ helpContact, messageHandling, isMathSaved }: SupportCardOptions): Card {
  return {
    title: "You matter more than the maths",
    body: filterTruthy<Block>([
      "I'm sorry that things feel this hard. I'm only a maths program, and you deserve a real person to talk to.",
      helpContact
        ? ["Please reach out today: ", { bold: helpContact }]
        : "Please tell a teacher, a counsellor or another adult that you trust, today.",
      "If you are in danger now, call your emergency number. findahelpline.com lists free helplines in your country.",
      [
        { bold: "I have not told anyone, and I can't." },
        messageHandling ? ` ${MESSAGE_HANDLING_NOTES[messageHandling]}` : "",
      ],
      { aside: isMathSaved ? "The maths that you sent is saved. It can wait." : "The maths can wait." },
    ]),
  };
}
