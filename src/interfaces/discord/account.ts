// Fetches the bot's application and guild details over REST, without a gateway login.
import {
  type APIApplication,
  ApplicationFlags,
  PermissionsBitField,
  type REST,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from "discord.js";
import { createStartupError } from "./errors.ts";
import { createRetryingRestClient, resolveApiBaseUrl } from "./rest.ts";

const GUILD_PAGE_SIZE = 200;
const MESSAGE_CONTENT_FLAGS = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export interface BotAccount {
  name: string;
  inviteLink: string;
  /**
   * True if the application has an interactions endpoint URL, so Discord sends interactions there instead of to the
   * gateway.
   */
  hasEndpoint: boolean;
  hasMessageContentIntent: boolean;
  /** Each guild, with the required permissions that the bot's roles lack. Channel overwrites are not considered. */
  servers: { name: string; missingPermissions: string[] }[];
}

export const fetchApplication = (rest: REST) => rest.get(Routes.currentApplication()) as Promise<APIApplication>;

/** True if Message Content is switched on in the Developer Portal. Otherwise, requesting it closes the gateway. */
export const allowsMessageContent = ({ flags }: APIApplication): boolean => (flags & MESSAGE_CONTENT_FLAGS) !== 0;

/** Rejects with a UserError that tells the operator how to fix the failure. */
export async function fetchBotAccount(token: string, apiUrl: string | undefined): Promise<BotAccount> {
  const rest = createRetryingRestClient(resolveApiBaseUrl(apiUrl), token);
  async function fetchGuildsAfter(after: string): Promise<RESTGetAPICurrentUserGuildsResult> {
    const query = new URLSearchParams({ after, limit: String(GUILD_PAGE_SIZE) });
    const page = (await rest.get(Routes.userGuilds(), { query })) as RESTGetAPICurrentUserGuildsResult;
    const lastGuild = page[GUILD_PAGE_SIZE - 1];
    return lastGuild ? [...page, ...(await fetchGuildsAfter(lastGuild.id))] : page;
  }

  try {
    const application = await fetchApplication(rest);
    const servers = (await fetchGuildsAfter("0")).map(({ name, permissions }) => ({
      name,
      missingPermissions: new PermissionsBitField(BigInt(permissions)).missing(REQUIRED_PERMISSIONS),
    }));
    return {
      name: application.name,
      inviteLink: buildInviteLink(application.id),
      hasEndpoint: Boolean(application.interactions_endpoint_url),
      hasMessageContentIntent: allowsMessageContent(application),
      servers,
    };
  } catch (error) {
    throw createStartupError(error, resolveApiBaseUrl(apiUrl));
  }
}

export const REQUIRED_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePrivateThreads",
  "SendMessagesInThreads",
]);

export function buildInviteLink(applicationId: string): string {
  const query = {
    client_id: applicationId,
    scope: "bot applications.commands",
    permissions: String(REQUIRED_PERMISSIONS),
  };
  return `https://discord.com/oauth2/authorize?${new URLSearchParams(query)}`;
}
