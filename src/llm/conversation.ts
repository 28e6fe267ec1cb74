import type { Problem } from "../course/problem.ts";
import type { PastAttempt } from "./predict.ts";

export interface ConversationTurn {
  text: string;
  /** The checker's verdict on each line of `text`. */
  verdicts: string;
  /** The reply that the student got, whether built-in or the model's. The last turn has none. */
  reply: string | null;
}

export interface Conversation {
  /** The guard uses the key. It is never in the prompt, so that no message can extract it. */
  problem: Pick<Problem, "question" | "key" | "choices"> & Partial<Pick<Problem, "concepts">>;
  /** The model replies to the last turn. */
  turns: ConversationTurn[];
  /** The hints shown so far. */
  hints?: string[];
  history?: readonly Omit<PastAttempt, "order">[];
  /** A line of the last turn that the student must correct unaided. */
  falseLine?: string;
  isSolved?: boolean;
}

export type ConversationReply = { kind: "reply"; text: string } | { kind: "off-topic" | "needs-care" };

/** Observes the parts of a turn that the student never sees. */
export interface ConversationListener {
  onRejection?(draft: string): void;
  /** Called if the agent ran the calculator and then replied. */
  onToolResult?(): void;
}
