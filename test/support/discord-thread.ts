import type { MessageOptions } from "./discord-member-message.ts";
import type { View } from "./discord-views.ts";

/** Returns helpers for the thread that `linkCard`, the reply to /tutor, links to. */
export function enterLinkedThread(linkCard: View) {
  const student = linkCard.member;
  const channel = student.state.channels.get(/<#(\d+)>/.exec(linkCard.markdown)?.[1] ?? "");
  if (!channel) throw new Error(`enterLinkedThread: no thread link in linkCard:\n${linkCard.text}`);
  /** Runs `action` and waits for the bot's next message in the thread. */
  const waitForReply = (action: () => unknown) => {
    const messageCount = channel.messages.length;
    action();
    return student.waitForPost(channel, messageCount);
  };
  return {
    student,
    channel,
    openingCard: student.listPosts(channel).at(-1) as View,
    waitForReply,
    sendMessage: (text: string, options?: MessageOptions) =>
      waitForReply(() => student.sendMessage(text, channel, options)),
  };
}
