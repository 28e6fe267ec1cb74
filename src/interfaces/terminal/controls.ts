// Resolves an input line to a button or menu choice. A bare number is never a control index, because it may be an
// answer: indexes are written as #2.
import type { Input } from "../../app/protocol.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Button, Card } from "../../ui/card.ts";

type ActionInput = Extract<Input, { kind: "press" }>;

/** A button, or one of a menu's choices. */
interface Control {
  id: string;
  label: string;
  value?: string;
}

/** Lists the controls in the order used by the #1, #2, ... indexes. */
export function listControls({ buttons = [], menus = [] }: Card): Control[] {
  const choices = menus.flatMap(({ id, options }) =>
    Array.isArray(options) ? options.map((option) => ({ id, ...option })) : [],
  );
  return [...buttons, ...choices];
}

/** Finds the button that handles an answer entered directly at the prompt. */
export const findAnswerButton = (card: Card): Button | undefined =>
  card.buttons?.find(({ label }) => /^(answer|try again|next step)\b/i.test(label));

/** Whether the button accepts a line of working, in which an "answer:" prefix is significant. */
export const isStepButton = ({ label }: Pick<Button, "label">): boolean => label === "Next step";

const normalizeLabel = (text: string) =>
  text
    .toLowerCase()
    .replace(/^\[(\p{L}.*)\]$/u, "$1")
    .replace(/['’]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Ignores a parenthesized suffix: "warm up" matches "Warm up (2 min)". */
const hasLabel = (control: Control, name: string) =>
  [control.label, control.label.replace(/ \(.*\)$/, "")].some((label) => normalizeLabel(label) === name);

/** Whether `card` shows a problem, before or after its answer. */
export const isProblemCard = (card: Card): boolean =>
  findAnswerButton(card) !== undefined || (card.buttons ?? []).some(({ label }) => label === "Next");

/** Whether `name`, of at least 4 characters, is one or more whole words of the label. */
const hasWords = ({ label }: Control, name: string) =>
  name.length >= 4 && ` ${normalizeLabel(label)} `.includes(` ${name} `);

/** Matches a button of an older card by its label, or by words of it unless it is destructive. */
export function resolveButtonByName({ buttons = [] }: Card, inputText: string): ActionInput | undefined {
  const name = normalizeLabel(inputText);
  const [partialMatch, otherMatch] = buttons.filter((button) => button.style !== "danger" && hasWords(button, name));
  const button = buttons.find((candidate) => hasLabel(candidate, name)) ?? (otherMatch ? undefined : partialMatch);
  return button && { kind: "press", id: button.id, values: [] };
}

export function resolveActionInput(card: Card, inputText: string): ActionInput | undefined {
  const matchedControl = findControl(card, inputText);
  if (matchedControl)
    return {
      kind: "press",
      id: matchedControl.id,
      values: matchedControl.value === undefined ? [] : [matchedControl.value],
    };

  for (const menu of card.menus ?? []) {
    const hasMenuPrefix = inputText.toLowerCase().startsWith(`${menu.label.toLowerCase()}:`);
    const names = (hasMenuPrefix ? inputText.slice(menu.label.length + 1) : inputText)
      .split(/,|\s(?=#)/)
      .filter((name) => name.trim());
    const values = names.map((name) => {
      if (!Array.isArray(menu.options)) return hasMenuPrefix ? name.trim().replace(/^[@#]/, "") : undefined;
      const choice = findControl(card, name);
      return choice?.id === menu.id ? choice.value : undefined;
    });
    if (values.length === 0 || !values.every((value) => value !== undefined)) continue;
    if (values.length > (menu.maxSelections ?? 1))
      throw new UserError(`Please choose no more than ${menu.maxSelections ?? 1}.`);
    return { kind: "press", id: menu.id, values: [...new Set(values)] };
  }
  return undefined;
}

function findControl(card: Card, inputText: string): Control | undefined {
  const controls = listControls(card);
  const name = normalizeLabel(inputText);
  if (/^#\d+$/.test(name)) {
    const control = controls[Number(name.slice(1)) - 1];
    if (!control) throw new UserError(`There is no ${name} on this card.`);
    return control;
  }
  const exactMatch = controls.find((control) => hasLabel(control, name));
  if (exactMatch || !/^\p{L}[\p{L} ]*$/u.test(name)) return exactMatch;

  // Accept a partial label, such as "stuck" or "warm". If the input could be an answer, such as "h" or "no", require a
  // whole word of at least 4 characters.
  const couldBeAnswer = findAnswerButton(card) !== undefined;
  const partialMatches = controls.filter(
    (control) => hasWords(control, name) || (!couldBeAnswer && normalizeLabel(control.label).startsWith(name)),
  );
  const [firstMatch] = partialMatches;
  // A destructive button requires its full label.
  const isDestructive = card.buttons?.some((button) => button === firstMatch && button.style === "danger");
  return partialMatches.length === 1 && !isDestructive ? firstMatch : undefined;
}
