import { UserError } from "../shared/user-error.ts";
import type { Card } from "./card.ts";

/** Renders the reply to a request that threw `error`. Only a UserError's message is shown to the member. */
export function renderErrorCard(error: unknown): Card {
  if (error instanceof UserError) return { tone: "warning", body: [error.message] };
  return {
    tone: "bad",
    body: ["Sorry, something went wrong on my side. Please try again, and tell your teacher if it keeps happening."],
  };
}
