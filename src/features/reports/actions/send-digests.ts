import type { AppContext } from "../../../app/app-context.ts";
import type { Messenger } from "../../../app/protocol.ts";
import { renderDigestCard } from "../cards/digest-cards.ts";
import { sendDueDigests } from "../digest.ts";

export const sendDigests = (app: AppContext, messenger: Messenger, isClassServed: (classId: string) => boolean) =>
  sendDueDigests(app, isClassServed, async (report) => {
    const card = await renderDigestCard(report);
    return (channelId) => messenger.postCard(channelId, card);
  });
