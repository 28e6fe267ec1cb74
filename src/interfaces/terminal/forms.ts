// Prompts for a form's fields in order.
import type { Input, Upload } from "../../app/protocol.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Field, Form } from "../../ui/card.ts";
import { renderErrorCard } from "../../ui/error-card.ts";
import { createLocalUpload } from "./local-file.ts";
import type { Prompt } from "./prompt.ts";
import type { Screen } from "./screen.ts";

const CANCEL_COMMAND = "/cancel";
const CLEAR_COMMAND = "/clear";

/**
 * Resolves to undefined if the form is canceled. If `answer` is given, it fills the first non-file field, and only
 * required fields are prompted for.
 */
export async function fillForm(
  form: Form,
  prompt: Prompt,
  screen: Screen,
  answer?: string,
): Promise<Input | undefined> {
  if (answer === undefined)
    screen.printCard({ title: form.title, body: [form.intro ?? "", { aside: `Type ${CANCEL_COMMAND} to go back.` }] });

  const fields: Record<string, string> = {};
  const uploads: Upload[] = [];
  const answerField = form.fields.find((field) => field.kind !== "file");
  for (const field of form.fields) {
    let value: string | Upload | undefined;
    if (answer !== undefined && field === answerField) value = parseFieldValue(field, answer);
    else if (answer !== undefined && !field.required) value = field.value ?? "";
    else value = await promptUntilValid(field, prompt, screen);

    if (value === undefined) return undefined;
    if (typeof value !== "string") uploads.push(value);
    else if (field.kind !== "file") fields[field.name] = value;
  }
  return { kind: "form", id: form.id, fields, uploads };
}

async function promptUntilValid(field: Field, prompt: Prompt, screen: Screen): Promise<string | Upload | undefined> {
  screen.printNote(formatFieldInstructions(field));
  while (true) {
    const inputText = field.kind === "paragraph" ? await promptForParagraph(prompt) : await prompt.readLine("  > ");
    // If piped input ends after the required fields, the form is still submitted.
    if (inputText === CANCEL_COMMAND || prompt.hasQuit || (inputText === undefined && field.required)) return undefined;
    try {
      return parseFieldValue(field, inputText === CLEAR_COMMAND ? "" : inputText || (field.value ?? ""));
    } catch (error) {
      screen.printCard(renderErrorCard(error));
    }
  }
}

async function promptForParagraph(prompt: Prompt): Promise<string | undefined> {
  const lines: string[] = [];
  let line = await prompt.readLine("  > ");
  for (; line; line = await prompt.readLine("  > ")) {
    if (line === CANCEL_COMMAND || line === CLEAR_COMMAND) return line;
    lines.push(line);
  }
  return lines.length > 0 ? lines.join("\n") : line;
}

function parseFieldValue(field: Field, text: string): string | Upload {
  if (field.required && !text) throw new UserError(`“${field.label}” is needed. Type ${CANCEL_COMMAND} to go back.`);
  if (field.maxLength && text.length > field.maxLength && text !== field.value)
    throw new UserError(`“${field.label}” can have ${field.maxLength} characters, and that was ${text.length}.`);
  return field.kind === "file" && text ? createLocalUpload(text) : text;
}

function formatFieldInstructions({ label, kind, required, placeholder, value }: Field): string {
  const hints = [];
  if (kind === "file") hints.push("the path of a file");
  if (kind === "paragraph") hints.push("end with an empty line");
  if (value) hints.push(`Enter keeps what is below, ${CLEAR_COMMAND} empties it`);
  else if (!required) hints.push("Enter skips it");
  const heading = hints.length > 0 ? `${label} (${hints.join("; ")})` : label;
  const sample = value || placeholder?.replace(/^(?!e\.g\.|for example)/i, "e.g. ");
  return sample ? `${heading}\n${sample.replace(/^/gm, "    ")}` : heading;
}
