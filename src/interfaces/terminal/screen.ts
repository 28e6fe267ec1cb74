// Renders cards as text, and saves their pictures and files to disk.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { Writable } from "node:stream";
import { styleText } from "node:util";
import type { Member } from "../../app/member.ts";
import type { Button, Card, CardFile } from "../../ui/card.ts";
import { formatCardBody, plainTextFormatter, type TextFormatter } from "../../ui/layout.ts";
import { findAnswerButton, isStepButton, listControls } from "./controls.ts";

const TONE_COLORS = { plain: "blue", good: "green", warning: "yellow", bad: "red" } as const;
/** Control characters could move the cursor or change colors, and bidirectional overrides could reorder a line. */
const UNPRINTABLE_PATTERN = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const stripControlCharacters = (text: string): string => text.replace(UNPRINTABLE_PATTERN, "");

export class Screen {
  readonly #output: Writable & { hasColors?(): boolean };
  readonly #outputDirectory: string;
  readonly #formatter: TextFormatter;

  constructor(output: Writable, member: Member, outputDirectory: string) {
    this.#output = output;
    this.#outputDirectory = outputDirectory;
    this.#formatter = {
      formatTime: plainTextFormatter.formatTime,
      formatText: stripControlCharacters,
      formatBold: (text) => this.#applyStyle("bold", stripControlCharacters(text)),
      formatCode: (text) => this.#applyStyle("cyan", stripControlCharacters(text)),
      formatAside: (formatted) => this.#applyStyle("dim", formatted),
      formatMention: (target) =>
        stripControlCharacters(
          target.mention === "member" && target.id === member.id
            ? member.name
            : plainTextFormatter.formatMention(target),
        ),
    };
  }

  /** Prints a dimmed message from the terminal interface itself, outside any card. */
  printNote(text: string): void {
    this.#output.write(`${this.#applyStyle("dim", stripControlCharacters(text))}\n`);
  }

  printCard(card: Card): void {
    const body = [
      { heading: card.title ?? "" },
      ...card.body,
      this.#saveAttachments(card),
      ...renderControlBlocks(card),
    ];
    const border = this.#applyStyle(TONE_COLORS[card.tone ?? "plain"], "│");
    const lines = formatCardBody(body, this.#formatter).split("\n");
    this.#output.write(`\n${lines.map((line) => `${border} ${line}`.trimEnd()).join("\n")}\n\n`);
  }

  #saveAttachments({ picture, files = [] }: Card): string {
    const lines = files.map((file) => `File: ${this.#saveFile(file)}`);
    if (picture)
      lines.unshift(picture.description, `Picture: ${this.#saveFile({ name: "picture.png", data: picture.png })}`);
    return lines.join("\n");
  }

  /** Never overwrites a file with different contents. Returns the path, or an error message on failure. */
  #saveFile(file: CardFile): string {
    const { name, ext } = parse(stripControlCharacters(file.name));
    let path = join(this.#outputDirectory, `${name}${ext}`);
    try {
      for (let copyNumber = 2; existsSync(path) && !readFileSync(path).equals(file.data); copyNumber++)
        path = join(this.#outputDirectory, `${name}-${copyNumber}${ext}`);
      mkdirSync(this.#outputDirectory, { recursive: true, mode: 0o700 });
      writeFileSync(path, file.data, { mode: 0o600 });
      return path;
    } catch (error) {
      return `${file.name} could not be saved (${(error as Error).message})`;
    }
  }

  #applyStyle(style: Parameters<typeof styleText>[0], text: string): string {
    return text && this.#output.hasColors?.() ? styleText(style, text) : text;
  }
}

const formatInputHint = ({ label }: Button) =>
  isStepButton({ label })
    ? "Type a step, a question, “answer: …” or a button's name."
    : `Type your answer, or a button's name. “${label}” lets you add your working.`;

function renderControlBlocks(card: Card): Card["body"] {
  const controls = listControls(card);
  const menus = (card.menus ?? []).map(({ id, label, options, maxSelections = 1 }) => {
    const multiSelectHint = maxSelections > 1 ? ` (up to ${maxSelections}, with commas between)` : "";
    if (!Array.isArray(options)) return `To choose from the ${options}, type “${label}: NAME”${multiSelectHint}.`;
    const choices = controls.flatMap((control, index) =>
      control.id === id && control.value !== undefined ? [`  #${index + 1} ${control.label}`] : [],
    );
    return choices.length > 0 ? [`${label}${multiSelectHint}`, ...choices].join("\n") : "";
  });
  const buttons = (card.buttons ?? []).flatMap(({ label }, index) => [index > 0 ? "  " : "", { code: `[${label}]` }]);
  const answerButton = findAnswerButton(card);
  const inputHint = answerButton ? formatInputHint(answerButton) : "";
  return [...menus, buttons, { aside: inputHint }];
}
