// Converts a form to a Discord modal.
import {
  type APIFileUploadComponent,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { truncateText } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Field, Form } from "../../ui/card.ts";
import { escapeMarkdown, truncateMarkdown } from "./markdown.ts";

/** The form's `intro` counts as one component. */
const MAX_COMPONENTS = 5;
const MAX_LABEL_LENGTH = 45;
const MAX_DESCRIPTION_LENGTH = 100;
const MAX_TEXT_LENGTH = 4000;

export function buildModal({ id, title, intro, fields }: Form): APIModalInteractionResponseCallbackData {
  if (fields.length > MAX_COMPONENTS) throw new RangeError(`buildModal: the form has ${fields.length} fields.`);
  const modal = { custom_id: id, title: truncateText(title, MAX_LABEL_LENGTH) };
  const labels = fields.map(buildLabelComponent);
  if (!intro?.trim()) return { ...modal, components: labels };

  if (labels.length < MAX_COMPONENTS) {
    const content = truncateMarkdown(escapeMarkdown(intro), MAX_TEXT_LENGTH);
    return { ...modal, components: [{ type: ComponentType.TextDisplay, content }, ...labels] };
  }
  const description = truncateText(intro, MAX_DESCRIPTION_LENGTH);
  return { ...modal, components: labels.map((label, index) => (index === 0 ? { ...label, description } : label)) };
}

function buildLabelComponent(field: Field): APILabelComponent {
  return {
    type: ComponentType.Label,
    label: truncateText(field.label, MAX_LABEL_LENGTH),
    description: field.label.length > MAX_LABEL_LENGTH ? truncateText(field.label, MAX_DESCRIPTION_LENGTH) : undefined,
    component: field.kind === "file" ? buildFileUpload(field) : buildTextInput(field),
  };
}

function buildFileUpload({ name, required = false }: Field): APIFileUploadComponent {
  return { type: ComponentType.FileUpload, custom_id: name, required, min_values: required ? 1 : 0, max_values: 1 };
}

function buildTextInput(field: Field): APITextInputComponent {
  const { value = "", maxLength = MAX_TEXT_LENGTH } = field;
  // Reject instead of truncating: a truncated `value` would be submitted and saved.
  if (value.length > MAX_TEXT_LENGTH)
    throw new UserError(
      `“${field.label}” is too long to edit in Discord, whose forms hold ${MAX_TEXT_LENGTH} characters.`,
    );
  return {
    type: ComponentType.TextInput,
    custom_id: field.name,
    style: field.kind === "paragraph" || value.includes("\n") ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required: field.required ?? false,
    max_length: Math.min(MAX_TEXT_LENGTH, Math.max(maxLength, value.length)),
    placeholder: field.placeholder ? truncateText(field.placeholder, MAX_DESCRIPTION_LENGTH) : undefined,
    value: value || undefined,
  };
}
