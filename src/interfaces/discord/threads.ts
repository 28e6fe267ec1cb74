// Creates private threads and adds members to them.
import {
  type APIInteraction,
  ChannelType,
  type Client,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  Routes,
} from "discord.js";
import type { Messenger, ThreadClient } from "../../app/protocol.ts";
import { ChannelUnavailableError } from "../../app/protocol.ts";
import { truncateText } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { formatList } from "../../ui/text.ts";
import { hasMessageContentIntent } from "./client.ts";
import { isPermanentError } from "./errors.ts";
import { resolveMemberNames } from "./member-names.ts";
import type { ThreadCreator } from "./thread-creator.ts";

const MAX_NAME_LENGTH = 100;
const REQUIRED_PERMISSIONS = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Create Private Threads": PermissionFlagsBits.CreatePrivateThreads,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
};

/**
 * Returns the id of the text channel in which to create the interaction's thread. Throws UserError if none is usable.
 */
function requireParentChannelId({ channel, app_permissions }: APIInteraction): string {
  const missingPermissions = Object.entries(REQUIRED_PERMISSIONS).flatMap(([name, bit]) =>
    BigInt(app_permissions) & bit ? [] : [name],
  );
  if (missingPermissions.length > 0)
    throw new UserError(
      `I can't make a thread: a teacher needs to give me ${formatList(missingPermissions)} in this channel.`,
    );
  if (channel?.type === ChannelType.GuildText) return channel.id;
  const isThread = channel?.type === ChannelType.PrivateThread || channel?.type === ChannelType.PublicThread;
  if (isThread && channel.parent_id) return channel.parent_id;
  throw new UserError("I can't make a thread: Discord has private threads only in ordinary text channels.");
}

const createErrorHandler = (operation: string) => (error: unknown) => {
  if (isPermanentError(error))
    throw new ChannelUnavailableError(`I can't ${operation}: Discord said “${error.message}”.`);
  throw new UserError(`I can't ${operation}: Discord did not answer.`);
};

interface ThreadDependencies {
  rest: REST;
  createThread: ThreadCreator;
  postCard: Messenger["postCard"];
  client: Client;
}

export function createThreadClient(
  { rest, createThread, postCard, client }: ThreadDependencies,
  interaction: APIInteraction,
): ThreadClient {
  const { id: interactionId, guild_id: guildId = "", member } = interaction;
  return {
    canReadMessageContent: hasMessageContentIntent(client),
    canMemberSendMessages: new PermissionsBitField(BigInt(member?.permissions ?? 0)).has("SendMessagesInThreads"),
    postCard: async (threadId, card) => postCard(threadId, await resolveMemberNames(rest, interaction, card)),
    async createThread(fullName) {
      const parentId = requireParentChannelId(interaction);
      const botId = client.user?.id;
      const name = truncateText(fullName, MAX_NAME_LENGTH);
      return createThread({ botId, guildId, parentId, name, interactionId }).catch(createErrorHandler("make a thread"));
    },
    async addMember(threadId) {
      const route = Routes.threadMembers(threadId, member?.user.id);
      await rest.put(route).catch(createErrorHandler("add you to the thread"));
    },
  };
}
