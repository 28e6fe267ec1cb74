import { UserError } from "../../shared/user-error.ts";
import type { Input, Reply } from "../protocol.ts";
import type { RequestContext } from "../request-context.ts";
import { extractMathLines, hasDistressLanguage } from "./distress-phrases.ts";
import { mapReplyCard } from "./privacy-notice.ts";
import { renderSupportCard } from "./support-card.ts";

export function containsDistressPhrase(input: Input): boolean {
  if (input.kind === "press") return false;
  const inputValues = Object.values(input.kind === "form" ? input.fields : input.options);
  return inputValues.some((value) => typeof value === "string" && hasDistressLanguage(value));
}

/** Runs `saveWork` and resolves to undefined on any error, so that a failure cannot prevent the support reply. */
export function trySaveWork<T>(
  { app }: Pick<RequestContext, "app">,
  saveWork: () => Promise<T>,
): Promise<T | undefined> {
  return Promise.resolve()
    .then(saveWork)
    .catch((error) => {
      if (!(error instanceof UserError)) app.reportError(error, "saving work");
      return undefined;
    });
}

/**
 * Returns the support reply for `input` that contains a distress phrase. Math in the same form is still passed to
 * `routeInput`, with the distress text removed. A teacher's input to a teacher-only command, such as helpline text, is
 * routed unchanged.
 */
export async function handleDistressMessage(
  request: RequestContext,
  input: Input,
  isForTeachers: boolean,
  routeInput: (input: Input) => Promise<Reply>,
): Promise<Reply> {
  const { helpContact } = request.classContext.settings;
  if (isForTeachers && request.student.teacher) {
    const supportReply = renderSupportCard({ helpContact });
    const reply = (await trySaveWork(request, () => routeInput(input))) ?? {
      card: { body: ["That did not go through."] },
    };
    return mapReplyCard(reply, (card) => ({ ...card, body: [...card.body, ...supportReply.body] }));
  }

  let isMathSaved = false;
  if (input.kind === "form") {
    const filteredFields = Object.entries(input.fields).map(([name, text]) => [
      name,
      hasDistressLanguage(text) ? extractMathLines(text) : text,
    ]);
    const hasWork = input.uploads.length > 0 || filteredFields.some(([, text]) => text?.trim());
    if (hasWork)
      isMathSaved = Boolean(
        await trySaveWork(request, () => routeInput({ ...input, fields: Object.fromEntries(filteredFields) })),
      );
  }
  return { card: renderSupportCard({ helpContact, messageHandling: "dropped", isMathSaved }) };
}
