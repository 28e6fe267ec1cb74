import type { ActionHandler, ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { listAccessibleGroups, resolveGroup } from "../../../app/teacher-scope.ts";
import type { Group } from "../../../db/classes.ts";
import { renderDigestSettingsCard } from "../cards/digest-cards.ts";
import { loadDigestStatus, setDigestChannel } from "../digest.ts";
import { findGroupByKey } from "./parse-scope.ts";

/**
 * Sets the digest channel and renders the settings card. `channelId` null disables the digest; undefined leaves it
 * unchanged.
 */
async function applyDigestSettings(
  request: RequestContext,
  selectedGroup: Group | undefined,
  channelId?: string | null,
) {
  if (channelId !== undefined) await setDigestChannel(request, selectedGroup, channelId);
  return renderDigestSettingsCard(await loadDigestStatus(request, selectedGroup?.role));
}

const handleChannelChange: ActionHandler<[groupKey: string]> = async (request, { args, values }) => ({
  replace: await applyDigestSettings(request, findGroupByKey(request, args[0]), values[0] ?? null),
});

export async function runReportDigestCommand(
  request: RequestContext,
  options: { channel?: string; group?: string },
): Promise<Reply> {
  const defaultGroup = request.classContext.isClassTeacher(request.member)
    ? undefined
    : listAccessibleGroups(request)[0];
  const selectedGroup = options.group === undefined ? defaultGroup : resolveGroup(request, options.group);
  return { card: await applyDigestSettings(request, selectedGroup, options.channel) };
}

export const digestActions: ActionHandlers = { "digest-to": handleChannelChange, "digest-off": handleChannelChange };
