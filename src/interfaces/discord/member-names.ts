// Replaces member mentions with names. In an embed, a client shows the raw id of any member that it has not cached.
import { type APIGuildMember, type APIInteraction, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Block, Card, Inline, Line } from "../../ui/card.ts";
import { hasDiscordErrorCode } from "./errors.ts";
import { isSnowflake } from "./markdown.ts";

/** Maximum time to fetch the members of one card. A member that is not fetched by then remains a mention. */
const FETCH_TIMEOUT_MS = 20_000;
const FORMER_MEMBER_LABEL = "a former member";

type NamedMember = Pick<APIGuildMember, "nick" | "user">;

export const getDisplayName = ({ nick, user }: NamedMember): string => nick ?? user.global_name ?? user.username;

/** Includes the username, because a display name is not unique and can be impersonated. */
const formatMemberLabel = (member: NamedMember) => `${getDisplayName(member)} (@${member.user.username})`;

/** Replaces each member mention in `body` for which `findLabel` returns a string. */
function replaceMemberMentions(body: Block[], findLabel: (memberId: string) => string | undefined): Block[] {
  const replaceInline = (inline: Inline) =>
    typeof inline === "object" && "mention" in inline && inline.mention === "member" && isSnowflake(inline.id)
      ? (findLabel(inline.id) ?? inline)
      : inline;
  const replaceLine = (line: Line) => (Array.isArray(line) ? line.map(replaceInline) : replaceInline(line));
  return body.map((block) => {
    if (typeof block === "string" || "heading" in block || "quote" in block) return block;
    if ("list" in block) return { list: block.list.map(replaceLine) };
    return "aside" in block ? { aside: replaceLine(block.aside) } : replaceLine(block);
  });
}

/** Returns `card` with names in place of the mentions of members of the guild of `interaction`. */
export async function resolveMemberNames(rest: REST, interaction: APIInteraction, card: Card): Promise<Card> {
  const { guild_id: guildId, member: sender } = interaction;
  const memberIds = new Set<string>();
  replaceMemberMentions(card.body, (id) => void memberIds.add(id));
  if (!guildId || memberIds.size === 0) return card;

  const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const labelsById = new Map<string, string>();
  // Requests to one guild's member route share a rate limit bucket, so concurrency would gain nothing.
  for (const id of memberIds) {
    try {
      const member = id === sender?.user.id ? sender : await rest.get(Routes.guildMember(guildId, id), { signal });
      labelsById.set(id, formatMemberLabel(member as NamedMember));
    } catch (error) {
      if (!hasDiscordErrorCode(error, RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser)) break;
      labelsById.set(id, FORMER_MEMBER_LABEL);
    }
  }
  return { ...card, body: replaceMemberMentions(card.body, (id) => labelsById.get(id)) };
}
