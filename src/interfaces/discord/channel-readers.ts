// Computes who can read a channel from Discord's permission rules. Uncached; needs no privileged intent.
import {
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  type APITextChannel,
  type APIUser,
  OverwriteType,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { ChannelReaders, Member } from "../../app/member.ts";
import { UserError } from "../../shared/user-error.ts";
import { POSTABLE_CHANNEL_TYPES } from "./components.ts";
import { hasDiscordErrorCode } from "./errors.ts";
import { getDisplayName } from "./member-names.ts";

const { ViewChannel, ManageGuild, Administrator } = PermissionFlagsBits;

const hasAnyPermission = (permissions: string | undefined, mask: bigint) => (BigInt(permissions ?? 0) & mask) !== 0n;
const canManageServer = (role: APIRole) => hasAnyPermission(role.permissions, ManageGuild | Administrator);

/** Whether a member with only `role` can read the channel. Combining roles grants no access that none grants alone. */
function canReadChannel(role: APIRole, everyoneRole: APIRole, overwrites: APIOverwrite[]): boolean {
  let isAllowed = [everyoneRole, role].some(({ permissions }) =>
    hasAnyPermission(permissions, ViewChannel | Administrator),
  );
  for (const { id } of [everyoneRole, role]) {
    const overwrite = overwrites.find((candidate) => candidate.id === id);
    isAllowed =
      hasAnyPermission(overwrite?.allow, ViewChannel) || (isAllowed && !hasAnyPermission(overwrite?.deny, ViewChannel));
  }
  return isAllowed;
}

export function convertGuildMember(classId: string, member: APIGuildMember, allRoles: APIRole[]): Member {
  const managesServer = allRoles.some((role) => member.roles.includes(role.id) && canManageServer(role));
  return { classId, id: member.user.id, name: getDisplayName(member), roles: member.roles, managesServer };
}

/** Returns the member as a one-element array, or an empty array if `id` has left the guild. */
async function fetchMember(rest: REST, classId: string, id: string, allRoles: APIRole[]): Promise<Member[]> {
  try {
    const member = (await rest.get(Routes.guildMember(classId, id))) as APIGuildMember;
    return [convertGuildMember(classId, member, allRoles)];
  } catch (error) {
    if (hasDiscordErrorCode(error, RESTJSONErrorCodes.UnknownMember)) return [];
    throw error;
  }
}

export async function fetchChannelReaders(rest: REST, classId: string, channelId: string): Promise<ChannelReaders> {
  const channel = (await rest.get(Routes.channel(channelId))) as APITextChannel;
  // Threads are rejected because they have no permission overwrites of their own.
  if (channel.guild_id !== classId || !POSTABLE_CHANNEL_TYPES.includes(channel.type))
    throw new UserError("Please choose one of this server's text channels.");
  const guild = (await rest.get(Routes.guild(classId))) as { roles: APIRole[]; owner_id: string };
  const bot = (await rest.get(Routes.user())) as APIUser;
  const overwrites = channel.permission_overwrites ?? [];
  const everyoneRole = guild.roles.find(({ id }) => id === classId);
  if (!everyoneRole || canReadChannel(everyoneRole, everyoneRole, overwrites))
    return { roles: [{ id: classId, name: "@everyone" }], members: [] };

  const roles = guild.roles.filter(
    (role) => canReadChannel(role, everyoneRole, overwrites) && !canManageServer(role) && role.tags?.bot_id !== bot.id,
  );
  const memberOverwrites = overwrites.filter(
    ({ id, type, allow }) =>
      type === OverwriteType.Member && hasAnyPermission(allow, ViewChannel) && id !== bot.id && id !== guild.owner_id,
  );
  const members = await Promise.all(memberOverwrites.map(({ id }) => fetchMember(rest, classId, id, guild.roles)));
  return { roles: roles.map(({ id, name }) => ({ id, name })), members: members.flat() };
}
