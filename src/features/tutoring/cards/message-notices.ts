// Tells the author of a message why it was not checked, or what else applies to the reply.

import type { ChannelMessage } from "../../../app/protocol.ts";
import type { Card } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { ThreadSession } from "../session.ts";
import { renderThreadButtons } from "./thread-cards.ts";

export const OUTSIDE_THREAD_CARD: Card = {
  body: ["I work in private. /tutor opens a thread for us, and /help lists the rest."],
};
export const CLOSED_THREAD_CARD: Card = {
  body: ["This thread is no longer in use, so I haven't checked that. /tutor starts again."],
};
export const NOT_OWNER_CARD: Card = {
  body: ["I check steps only from the student whose thread this is. /tutor opens your own."],
};

export const NOTICES = {
  emptyMessage: "I found nothing to check there. Write your step, or press Next step.",
  typedTextOnly: "I used only what you typed.",
  firstPhotoOnly: "I read only the first picture. Send the others one at a time.",
  otherAddressee: "That was addressed to someone else, so I haven't checked it. If it's a step, send it to me.",
  staleEdit: "You edited a message about an earlier problem, so I haven't checked it again.",
  missedTurn: "I saved that, but my reply didn't reach you. Here is where we are.",
  missedGiveUp: "I was offline when you gave up. If you still want the solution, press Give up.",
};

/** Why a message's content is unreadable, by how it was addressed. */
const UNREADABLE_REASONS: Record<ChannelMessage["addressedBy"], string> = {
  role: "That mentions the role with my name, which hides the text from me. Pick the one marked APP.",
  reply: "Discord hid the text of that reply from me. Send it as a new message that mentions me.",
  mention: "I can only read messages that mention me. Mention me with your step.",
  none: "I can only read messages that mention me. Mention me with your step.",
};

export const renderNoticeCard = (session: ThreadSession, notice: string): Card => ({
  body: [notice],
  buttons: renderThreadButtons(session),
});

export const renderUnreadableCard = (session: ThreadSession, { addressedBy }: ChannelMessage): Card =>
  renderNoticeCard(session, `I haven't checked that. ${UNREADABLE_REASONS[addressedBy]} Or press Next step.`);

/** Prepends to `card` what applies to `message`. `isRecheck` is true if an edit replaced a saved turn. */
export function prependMessageAsides(card: Card, message: ChannelMessage, isRecheck: boolean): Card {
  const asides = filterTruthy([
    message.isMissed && "Sorry for the wait: I was offline.",
    isRecheck && "You edited that message, so I checked it again.",
  ]);
  return { ...card, body: [...asides.map((aside) => ({ aside })), ...card.body] };
}
