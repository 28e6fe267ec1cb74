import { filterChoices } from "../../../app/autocomplete.ts";
import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { hashImportedId } from "../../../db/links.ts";
import { formatCount } from "../../../shared/text.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { Card, Choice, Inline } from "../../../ui/card.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import { hashLinkMatches, renderLinkMatchesCard, renderLinkStudentCard } from "../cards/student-cards.ts";
import { findNameMatches, linkImportedIds, listImportedIds } from "../link-students.ts";

export const listUnlinkedIds = async (request: RequestContext) =>
  (await listImportedIds(request)).flatMap(({ id, memberId }) => (memberId ? [] : id));

const loadNextLinkCard = async (request: RequestContext, skippedCount = 0): Promise<Card> =>
  renderLinkStudentCard(await listUnlinkedIds(request), skippedCount);

/** Renders the imported ids that match member names or, if there are none, the first unlinked id. */
async function loadFirstLinkCard(request: RequestContext): Promise<Card> {
  const matches = await findNameMatches(request);
  return matches.length > 0 ? renderLinkMatchesCard(matches) : loadNextLinkCard(request);
}

async function linkAndLoadNextCard(
  request: RequestContext,
  id: string,
  memberId: string | undefined,
  skippedCount = 0,
): Promise<Card> {
  const attemptCountText = formatCount(await linkImportedIds(request, [{ id, memberId }]), "attempt");
  const statusMessage: Inline[] = memberId
    ? [`Linked ${id}, with ${attemptCountText}, to `, { mention: "member", id: memberId }, "."]
    : [`${id} is linked to nobody.`];
  return prependStatusBlock(statusMessage, await loadNextLinkCard(request, skippedCount));
}

export async function runClassLinkCommand(
  request: RequestContext,
  { id, member }: { id?: string; member?: string },
): Promise<Reply> {
  if (member && !id) throw new UserError("Give the imported id too, so that I know whose work to link.");
  return { card: await (id ? linkAndLoadNextCard(request, id.trim(), member) : loadFirstLinkCard(request)) };
}

export async function suggestImportedIds(request: RequestContext, query: string): Promise<Choice[]> {
  const ids = request.classContext.isClassTeacher(request.member) ? await listImportedIds(request) : [];
  const choices = ids.map(({ id, memberId }) => ({ label: memberId ? `${id} (linked)` : id, value: id }));
  return filterChoices(choices, query);
}

export const linkActions: ActionHandlers = {
  "link-first": async (request) => ({ replace: await loadFirstLinkCard(request) }),

  async "link-matches"(request, { args: [tag] }) {
    const matches = await findNameMatches(request);
    if (hashLinkMatches(matches) !== tag)
      return {
        replace: prependStatusBlock("The names have changed, so nothing was linked.", await loadFirstLinkCard(request)),
      };
    const statusMessage = `Linked ${formatCount(matches.length, "student")}, with ${formatCount(await linkImportedIds(request, matches), "attempt")}.`;
    return { replace: prependStatusBlock(statusMessage, await loadFirstLinkCard(request)) };
  },

  "link-next": async (request, { args }) => ({ replace: await loadNextLinkCard(request, args[0]) }),

  async "link-member"(request, { args: [tag, skippedCount], values: [memberId] }) {
    const id = (await listUnlinkedIds(request)).find((importedId) => hashImportedId(importedId) === tag);
    return {
      replace: await (id ? linkAndLoadNextCard(request, id, memberId, skippedCount) : loadNextLinkCard(request)),
    };
  },
};
