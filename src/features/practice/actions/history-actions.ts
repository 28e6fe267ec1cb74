import type { ActionHandlers } from "../../../app/command.ts";
import { discloseAttempt } from "../../../app/disclosure.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { listComments } from "../../../db/notices.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import { renderCommentBlocks } from "../../../ui/comment-blocks.ts";
import { renderHistoryCard, renderPastAttemptCard } from "../cards/history-card.ts";
import { renderProgressCard } from "../cards/progress-card.ts";
import { loadOwnHistoryPage } from "../history.ts";
import { loadProblemCard } from "../load-card.ts";
import { requireOwnedAttempt } from "../post-mark-actions.ts";
import { computeProgress } from "../progress.ts";
import { createInstanceAction } from "./instance-actions.ts";

export const runHistoryCommand = async (request: RequestContext): Promise<Reply> => ({
  card: renderHistoryCard(getLocalCourse(request), await loadOwnHistoryPage(request, null)),
});

export const historyActions: ActionHandlers = {
  older: async (request, { args }) => ({
    replace: renderHistoryCard(getLocalCourse(request), await loadOwnHistoryPage(request, args[0])),
  }),
  async "past-work"(request, { values }) {
    const attempt = await discloseAttempt(request, await requireOwnedAttempt(request, parseRowId(values[0])));
    const card = renderPastAttemptCard(getLocalCourse(request), attempt);
    // An unseen comment is delivered above the card.
    const comments = (await listComments(request.app.store.db, request, 1, attempt.id)).filter(({ seen }) => seen);
    return { card: { ...card, body: [...card.body, ...comments.flatMap(renderCommentBlocks)] } };
  },
  reopen: createInstanceAction(async (request, instance) => ({ replace: await loadProblemCard(request, instance) })),
};

export const runProgressCommand = async (request: RequestContext): Promise<Reply> => ({
  card: await renderProgressCard(request, await computeProgress(request)),
});
