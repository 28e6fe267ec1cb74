import { type APIGuildMember, type APIRole, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Member } from "../../app/member.ts";
import { UserError } from "../../shared/user-error.ts";
import { convertGuildMember } from "./channel-readers.ts";
import { hasDiscordErrorCode } from "./errors.ts";

/** Discord's maximum. */
const PAGE_SIZE = 1000;

async function fetchMemberPage(rest: REST, classId: string, after: string): Promise<APIGuildMember[]> {
  try {
    return (await rest.get(Routes.guildMembers(classId), {
      query: new URLSearchParams({ limit: String(PAGE_SIZE), after }),
    })) as APIGuildMember[];
  } catch (error) {
    if (!hasDiscordErrorCode(error, RESTJSONErrorCodes.MissingAccess)) throw error;
    throw new UserError(
      "Discord lets me list a role's members only if Server Members Intent is on, under Bot in the developer portal. Ask whoever runs me to turn it on, or upload a file of names.",
    );
  }
}

/** Lists the members who have `role`, without bots. The id of the @everyone role is `classId`. */
export async function fetchRoleMembers(rest: REST, classId: string, role: string): Promise<Member[]> {
  const guild = (await rest.get(Routes.guild(classId))) as { roles: APIRole[]; owner_id: string };
  const members: Member[] = [];
  for (let after = "0"; ;) {
    const page = await fetchMemberPage(rest, classId, after);
    for (const guildMember of page.filter(
      ({ user, roles }) => !user.bot && (role === classId || roles.includes(role)),
    )) {
      const member = convertGuildMember(classId, guildMember, guild.roles);
      members.push({ ...member, managesServer: member.managesServer || member.id === guild.owner_id });
    }
    if (page.length < PAGE_SIZE) return members;
    after = page.at(-1)?.user.id ?? after;
  }
}
