import type { StorageErrorKind } from "../../db/storage-errors.ts";
import type { Card } from "../../ui/card.ts";

/** Echoes `inputTexts` so that the user can copy them, because a form is cleared on submission. */
const renderEchoedInput = (inputTexts: string[]): Card["body"] =>
  inputTexts.length === 0 ? [] : [{ heading: "What you typed" }, ...inputTexts.map((quote) => ({ quote }))];

const formatTitleSubject = (inputTexts: string[]) => (inputTexts.length > 0 ? "Your answer" : "That");

export function renderNotSavedCard(errorKind: StorageErrorKind, inputTexts: string[]): Card {
  // The connection can drop after the write has committed, so the outcome is unknown.
  const saveStatus = errorKind === "unreachable" ? "may NOT have been saved" : "was NOT saved";
  const cause = errorKind === "full" ? "The tutor's disk is full." : "The tutor cannot use its records just now.";
  return {
    title: `${formatTitleSubject(inputTexts)} ${saveStatus}`,
    tone: "bad",
    body: [
      `${cause} It is nothing that you did. Tell your teacher, and send it again later: it will count only once.`,
      ...renderEchoedInput(inputTexts),
    ],
  };
}

export function renderRateLimitCard(inputTexts: string[]): Card {
  return {
    title: `${formatTitleSubject(inputTexts)} was NOT saved`,
    tone: "warning",
    body: [
      "You have sent a lot very quickly. Wait a few seconds, then send it again.",
      ...renderEchoedInput(inputTexts),
    ],
  };
}
