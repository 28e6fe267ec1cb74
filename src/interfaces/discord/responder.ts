// Dispatches every interaction to the router, and acknowledges it before Discord's deadline however long the handler
// takes.
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { mapReplyCard } from "../../app/middleware/privacy-notice.ts";
import type { Reply, RequestRouter, ThreadClient } from "../../app/protocol.ts";
import { truncateText } from "../../shared/text.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import { createActionId } from "../../ui/action-ids.ts";
import type { Card, Choice, Form } from "../../ui/card.ts";
import { renderErrorCard } from "../../ui/error-card.ts";
import { MAX_CHOICE_LENGTH, MAX_CHOICES } from "./components.ts";
import { isInteractionUnavailable, sanitizeError } from "./errors.ts";
import { flattenCommandData, parseInput, parseOrigin } from "./input.ts";
import { type ExchangeDependencies, InteractionExchange } from "./interaction-exchange.ts";
import { resolveMemberNames } from "./member-names.ts";
import type { DiscordMessenger } from "./messenger.ts";
import { buildModal } from "./modal.ts";
import type { UploadFactory } from "./uploads.ts";

/**
 * Delay before deferring an interaction: half of Discord's 3000 ms acknowledgement deadline, leaving 1500 ms for
 * network latency.
 */
const DEFER_TIMEOUT_MS = 1500;
const OPEN_PENDING_FORM_ACTION = "~form";

interface ResponderDependencies extends ExchangeDependencies {
  createUpload: UploadFactory;
  post: DiscordMessenger["postCard"];
  createThreadApi(interaction: APIInteraction): ThreadClient;
  log: Logger;
}

export class InteractionResponder {
  /** One promise per interaction being handled, keyed by interaction id. These promises never reject. */
  readonly pendingInteractions = new Map<string, Promise<void>>();
  readonly #answeredIds = new LRUCache<string, true>({ max: 10_000 });
  readonly #pendingForms = new LRUCache<string, Form>({ max: 1000, ttl: 15 * MINUTE_MS, ttlAutopurge: true });
  readonly #dependencies: ResponderDependencies;

  constructor(dependencies: ResponderDependencies) {
    this.#dependencies = dependencies;
  }

  handleInteraction(router: RequestRouter, interaction: APIInteraction): void {
    const { id } = interaction;
    if (this.pendingInteractions.has(id) || this.#answeredIds.has(id)) return;

    const exchange = new InteractionExchange(this.#dependencies, interaction);
    const runHandler = () =>
      interaction.type === InteractionType.ApplicationCommandAutocomplete
        ? this.#sendSuggestions(router, interaction, exchange)
        : this.#sendReply(router, interaction, exchange);
    // Run the handler in a microtask, so that an edit that it starts immediately finds `id` in pendingInteractions.
    const completion = Promise.resolve()
      .then(runHandler)
      .then(() => void this.#answeredIds.set(id, true))
      .catch((error) => this.#logError("warn", "A reply did not reach Discord", interaction, error))
      .finally(() => this.pendingInteractions.delete(id));
    this.pendingInteractions.set(id, completion);
  }

  async #sendReply(router: RequestRouter, interaction: APIInteraction, exchange: InteractionExchange): Promise<void> {
    const timer = setTimeout(() => exchange.deferResponse(), DEFER_TIMEOUT_MS);
    try {
      const reply = await this.#computeReply(router, interaction, exchange)
        .then((computedReply) => this.#resolveReplyNames(interaction, computedReply))
        .finally(() => clearTimeout(timer));
      if ("card" in reply && reply.shared) await exchange.shareCard(reply.card, this.#dependencies.post);
      else if ("card" in reply) await exchange.sendCard(reply.card);
      else if ("replace" in reply) await exchange.sendCard(reply.replace, { replace: true });
      else if (exchange.isDeferred || interaction.type === InteractionType.ModalSubmit)
        await exchange.sendCard(this.#deferForm(reply.form, interaction.id));
      else await exchange.sendInitialResponse({ type: InteractionResponseType.Modal, data: buildModal(reply.form) });
    } catch (error) {
      if (isInteractionUnavailable(error)) throw error;
      if (!(error instanceof UserError)) this.#logError("error", "An interaction failed", interaction, error);
      await exchange.sendCard(renderErrorCard(error));
    }
  }

  async #resolveReplyNames(interaction: APIInteraction, reply: Reply): Promise<Reply> {
    if ("form" in reply) return reply;
    const card = await resolveMemberNames(
      this.#dependencies.rest,
      interaction,
      "card" in reply ? reply.card : reply.replace,
    );
    return mapReplyCard(reply, () => card);
  }

  async #computeReply(
    router: RequestRouter,
    interaction: APIInteraction,
    exchange: InteractionExchange,
  ): Promise<Reply> {
    const input = parseInput(interaction, this.#dependencies.createUpload, router.definitions);
    const threads = this.#dependencies.createThreadApi(interaction);
    const showThinking = (shared: boolean) => exchange.showThinking(shared);
    const postCard = (card: Card) => threads.postCard(interaction.channel?.id ?? "", card);
    if (input.kind !== "press" || !input.id.startsWith(OPEN_PENDING_FORM_ACTION))
      return router.handleInput({ ...parseOrigin(interaction), postCard, threads, showThinking }, input);

    const form = this.#pendingForms.get(input.id);
    if (!form) throw new UserError("That form has expired. Please use the button or command that led to it again.");
    return { form };
  }

  /**
   * Discord cannot open a modal after a deferral or a modal submit, so this caches `form` and returns a card whose
   * button opens it.
   */
  #deferForm(form: Form, interactionId: string): Card {
    const id = createActionId(OPEN_PENDING_FORM_ACTION, interactionId);
    this.#pendingForms.set(id, form);
    return { title: form.title, body: ["Your form is ready."], buttons: [{ id, label: "Open", style: "primary" }] };
  }

  /** Autocomplete cannot be deferred, so an error or a wait beyond DEFER_TIMEOUT_MS yields an empty list. */
  async #sendSuggestions(
    router: RequestRouter,
    interaction: APIApplicationCommandAutocompleteInteraction,
    exchange: InteractionExchange,
  ) {
    const suggestions = await new Promise<Choice[]>((resolve) => {
      const timer = setTimeout(resolve, DEFER_TIMEOUT_MS, []);
      getSuggestions(router, interaction)
        .catch((error) => {
          if (!(error instanceof UserError)) this.#logError("error", "Suggestions failed", interaction, error);
          return [];
        })
        .then(resolve)
        .finally(() => clearTimeout(timer));
    });
    const choices = suggestions
      .filter(({ label, value }) => label !== "" && value.length <= MAX_CHOICE_LENGTH)
      .slice(0, MAX_CHOICES)
      .map(({ label, value }) => ({ name: truncateText(label, MAX_CHOICE_LENGTH), value }));
    await exchange.sendInitialResponse({
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices },
    });
  }

  #logError(level: "warn" | "error", message: string, { id, data }: APIInteraction, error: unknown): void {
    const action = data && ("name" in data ? data.name : data.custom_id.split(":")[0]);
    this.#dependencies.log[level]({ interaction: id, action, error: sanitizeError(error) }, message);
  }
}

async function getSuggestions(
  router: RequestRouter,
  interaction: APIApplicationCommandAutocompleteInteraction,
): Promise<Choice[]> {
  const { name, providedOptions } = flattenCommandData(interaction.data);
  const focusedOption = providedOptions.find((option) => "focused" in option && option.focused);
  return focusedOption
    ? router.suggestChoices(parseOrigin(interaction), name, focusedOption.name, String(focusedOption.value))
    : [];
}
