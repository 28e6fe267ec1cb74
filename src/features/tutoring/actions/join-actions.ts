import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { UserError } from "../../../shared/user-error.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import type { Card } from "../../../ui/card.ts";
import { listJoinableThreads } from "../joinable.ts";

const STATE_LABELS = { open: "working now", idle: "paused", ended: "stopped", finished: "finished" };

const MAX_LISTED_THREADS = 100;

export async function runThreadsCommand(request: RequestContext): Promise<Reply> {
  const candidates = (await listJoinableThreads(request)).slice(0, MAX_LISTED_THREADS);
  const choices = candidates.map(({ name, thread }) => ({
    label: `${name}: ${STATE_LABELS[thread.state]}`,
    value: `${thread.id}`,
  }));
  const card: Card = {
    title: "Tutoring threads",
    body: [
      choices.length > 0
        ? "Each student's latest thread of the past week. What you write there is never marked."
        : "None of your students has used a thread in the past week.",
    ],
    menus: [{ id: createActionId("thread-join"), label: "Join a thread", options: choices }],
  };
  return { card };
}

export const joinActions: ActionHandlers = {
  async "thread-join"(request, { values, origin }) {
    const selectedEntry = (await listJoinableThreads(request)).find(
      ({ thread }) => thread.id === parseRowId(values[0]),
    );
    const channelId = selectedEntry?.thread.channelId;
    if (!channelId || !origin.threads)
      throw new UserError("That thread is no longer open to you. /threads lists those that are.");
    // Post first: it unarchives the thread (an archived thread cannot be joined) and notifies the student of the new
    // reader.
    await origin.threads.postCard(channelId, {
      body: [[{ mention: "member", id: request.member.id }, " is joining us."]],
    });
    await origin.threads.addMember(channelId);
    return { card: { body: [["You have joined ", { mention: "channel", id: channelId }]] } };
  },
};
