// An interactive terminal interface with the same commands and cards as Discord.
import { randomUUID } from "node:crypto";
import type { Readable, Writable } from "node:stream";
import type { Member } from "../../app/member.ts";
import { hasDistressLanguage } from "../../app/middleware/distress-phrases.ts";
import type { Input, Messenger, RequestRouter } from "../../app/protocol.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Card } from "../../ui/card.ts";
import { renderErrorCard } from "../../ui/error-card.ts";
import { addCommandSlash, parseCommandLine } from "./command-line.ts";
import {
  findAnswerButton,
  isProblemCard,
  isStepButton,
  listControls,
  resolveActionInput,
  resolveButtonByName,
} from "./controls.ts";
import { fillForm } from "./forms.ts";
import { Prompt } from "./prompt.ts";
import { Screen } from "./screen.ts";

const MAX_RETAINED_CARDS = 20;

export interface TerminalOptions {
  input: Readable;
  output: Writable;
  /** The current user. Read again for every input line. */
  member: Member;
  /** Directory in which pictures and files are saved. */
  outputDirectory: string;
}

/** A displayed card whose buttons are still active. */
interface DisplayedCard {
  card: Card;
  /** Undefined for a post, which is never replaced. */
  replyHandle?: string;
}

export const createTerminal = (options: TerminalOptions): Terminal => new Terminal(options);

class Terminal {
  readonly #options: TerminalOptions;
  readonly #screen: Screen;
  /** Newest first. */
  #displayedCards: DisplayedCard[] = [];
  /** Lowercase labels of all buttons displayed so far, excluding values that could be an answer. */
  readonly #buttonLabels = new Set<string>();
  #prompt: Prompt | undefined;
  #pendingReply: Promise<unknown> | undefined;

  constructor(options: TerminalOptions) {
    this.#options = options;
    this.#screen = new Screen(options.output, options.member, options.outputDirectory);
  }

  readonly messenger: Messenger = {
    editReply: async (replyHandle, card) => {
      await this.#pendingReply;
      const displayed = this.#displayedCards.find((candidate) => candidate.replyHandle === replyHandle);
      if (!displayed) return false;
      displayed.card = card;
      this.#printNotification("Updated:", card);
      return true;
    },
    // A post is visible only to the user of this terminal.
    listChannelReaders: async () => ({ roles: [], members: [] }),
    postCard: async (channelId, card) => {
      this.#retainCard({ card });
      this.#printNotification(`Posted in #${channelId}:`, card);
    },
  };

  /** Resolves at /quit or the end of input. */
  async run(router: RequestRouter, welcomeCard: Card): Promise<void> {
    const commands = [...router.definitions.map(({ name }) => `/${name}`), "/quit"];
    const prompt = new Prompt(this.#options.input, this.#options.output, () => [
      ...commands,
      ...this.#listControlLabels(),
    ]);
    this.#prompt = prompt;
    this.#retainCard({ card: welcomeCard, replyHandle: randomUUID() });
    this.#screen.printCard(welcomeCard);

    for (let line = await prompt.readLine("> "); line !== undefined; line = await prompt.readLine("> ")) {
      if (line === "") continue;
      try {
        await this.#handleLine(router, prompt, line);
      } catch (error) {
        this.#screen.printCard(renderErrorCard(error));
        // The terminal user is also the operator, so internal errors are printed.
        if (!(error instanceof UserError)) this.#screen.printNote(String(error));
      }
    }
    prompt.close();
  }

  async #handleLine(router: RequestRouter, prompt: Prompt, line: string): Promise<void> {
    const { input, source, answer } = this.#parseLine(router, line);
    let form = await this.#dispatchInput(router, input, source);
    if (!form && answer) this.#screen.printNote(`“${answer}” has not been sent as an answer.`);
    for (let prefilledAnswer = answer; form; prefilledAnswer = undefined) {
      const formInput = await fillForm(form, prompt, this.#screen, prefilledAnswer);
      if (!formInput) return this.#screen.printNote("Nothing was sent.");
      form = await this.#dispatchInput(router, formInput, source);
    }
  }

  #parseLine(router: RequestRouter, line: string): { input: Input; source?: DisplayedCard; answer?: string } {
    // Distress phrases must reach the router from any input. If the card accepts answers, the line is submitted as one,
    // so any math in it is saved.
    const isAnswerInput = findAnswerButton(this.#findActiveCard()?.card ?? { body: [] }) && !line.startsWith("/");
    if (!isAnswerInput && hasDistressLanguage(line))
      return { input: { kind: "form", id: "", fields: { line }, uploads: [] } };
    if (line.startsWith("/")) return { input: parseCommandLine(line, router.definitions) };

    const activeCard = this.#findActiveCard();
    const actionInput = activeCard && resolveActionInput(activeCard.card, line);
    if (actionInput) return { input: actionInput, source: activeCard };

    // A label of an earlier button, such as "hint", must not be submitted as a wrong answer.
    const isButtonLabel = this.#buttonLabels.has(line.toLowerCase());
    const commandLine = addCommandSlash(line, router.definitions);
    if (commandLine && !(isButtonLabel && line.includes(" ")))
      return { input: parseCommandLine(commandLine, router.definitions) };

    // A problem stays open when a later card, such as /help or /learn, is displayed.
    const isAwaitingAnswer = ({ card }: DisplayedCard) =>
      card.buttons?.some((button) => button.label === "Answer" || isStepButton(button));
    const answerTarget =
      activeCard && findAnswerButton(activeCard.card) ? activeCard : this.#displayedCards.find(isAwaitingAnswer);
    const button = answerTarget && findAnswerButton(answerTarget.card);
    if (button && !isButtonLabel) {
      const answer = isStepButton(button) ? line : line.replace(/^answer\b[:\s]+(?=\S)/i, "");
      return { input: { kind: "press", id: button.id, values: [] }, source: answerTarget, answer };
    }

    for (const source of this.#displayedCards) {
      const input = resolveButtonByName(source.card, line);
      if (input) return { input, source };
      // The buttons of an earlier problem must not act on it while the user means this one.
      if (isProblemCard(source.card)) break;
    }
    const options = this.#listControlLabels().map((label, index) => `#${index + 1} ${label}`);
    const controlsHint = options.length > 0 ? `Type one of these, by name or with its #: ${options.join(", ")}.\n` : "";
    throw new UserError(
      `I did not follow that. ${controlsHint}Commands start with a slash: /help lists them, /quit leaves.`,
    );
  }

  /** Sends `input` to the router. Returns the form if the reply is a form; otherwise prints the card. */
  #dispatchInput(router: RequestRouter, input: Input, source: DisplayedCard | undefined) {
    const id = randomUUID();
    const showThinking = () => this.#screen.printNote("Thinking…");
    const post = (card: Card) => this.messenger.postCard("terminal", card);
    const origin = {
      id,
      postCard: post,
      member: this.#options.member,
      channelId: "terminal",
      replyHandle: id,
      showThinking,
    };
    // Defer the handler by one microtask, so that #pendingReply is set before any edit that the handler starts
    // synchronously.
    const replyPromise = Promise.resolve().then(async () => {
      const reply = await router.handleInput(origin, input);
      if ("form" in reply) return reply.form;
      if ("replace" in reply && source?.replyHandle)
        this.#displayedCards = this.#displayedCards.filter((displayed) => displayed !== source);
      const card = "card" in reply ? reply.card : reply.replace;
      this.#retainCard({ card, replyHandle: id });
      this.#screen.printCard(card);
      return undefined;
    });
    this.#pendingReply = Promise.allSettled([replyPromise]);
    return replyPromise;
  }

  /** Returns the newest card that has a button or menu. */
  #findActiveCard(): DisplayedCard | undefined {
    return this.#displayedCards.find(({ card }) => card.buttons?.length || card.menus?.length);
  }

  #listControlLabels(): string[] {
    const activeCard = this.#findActiveCard();
    return activeCard ? listControls(activeCard.card).map(({ label }) => label) : [];
  }

  #retainCard(displayed: DisplayedCard): void {
    for (const { label } of displayed.card.buttons ?? [])
      if (/^\p{L}[\p{L}' ]{3,}$/u.test(label)) this.#buttonLabels.add(label.toLowerCase());
    this.#displayedCards = [displayed, ...this.#displayedCards].slice(0, MAX_RETAINED_CARDS);
  }

  #printNotification(heading: string, card: Card): void {
    const writeOutput = () => {
      this.#screen.printNote(heading);
      this.#screen.printCard(card);
    };
    if (this.#prompt) this.#prompt.writeAbovePrompt(writeOutput);
    else writeOutput();
  }
}
