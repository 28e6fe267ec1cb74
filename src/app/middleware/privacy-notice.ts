import type { Card } from "../../ui/card.ts";
import { isModelEnabled } from "../model-budget.ts";
import type { Reply } from "../protocol.ts";
import type { RequestContext } from "../request-context.ts";

/** Applies `transformCard` to `reply.card` or `reply.replace`. Returns a form reply unchanged. */
export function mapReplyCard(reply: Reply, transformCard: (card: Card) => Card): Reply {
  if ("card" in reply) return { ...reply, card: transformCard(reply.card) };
  return "replace" in reply ? { replace: transformCard(reply.replace) } : reply;
}

/** Adds the privacy notice to a member's first card. */
export async function appendPrivacyNotice(request: RequestContext, reply: Reply): Promise<Reply> {
  if (request.student.noticed || "form" in reply) return reply;
  await request.classContext.updateStudent(request, { ...request.student, noticed: true });
  const usesExternalService =
    isModelEnabled(request) || isModelEnabled(request, "vision") || !request.app.embedder.isLocal;
  const notice = [
    "I keep your name, answers and working. Your teachers can see them; other students can't.",
    usesExternalService ? " Your work, without your name, is also read by an AI service." : "",
    " /privacy export gives you a copy, and /privacy delete erases it.",
  ];
  return mapReplyCard(reply, (card) => ({ ...card, body: [...card.body, { aside: notice }] }));
}
