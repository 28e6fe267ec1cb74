// Converts a card's buttons and menus to Discord action rows.

import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
} from "discord.js";
import { splitIntoBatches } from "../../shared/batches.ts";
import { truncateText } from "../../shared/text.ts";
import type { Button, Card, Menu } from "../../ui/card.ts";

export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;
/** The channel types that a card can be posted in. */
export const POSTABLE_CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

const MAX_BUTTON_LABEL_LENGTH = 80;
const MAX_BUTTONS_PER_ROW = 5;
const MAX_ROWS = 5;
const MAX_CUSTOM_ID_LENGTH = 100;
/** Discord requires unique custom ids within a message, so a duplicate is suffixed with this separator and a number. */
const DUPLICATE_ID_SEPARATOR = "␟";
const BUTTON_STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

type Component = APIButtonComponentWithCustomId | APISelectMenuComponent;

export function buildActionRows({
  menus = [],
  buttons = [],
}: Card): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const rows: Component[][] = [
    ...menus.flatMap(buildSelectMenus).map((select) => [select]),
    ...splitIntoBatches(buttons.map(buildButton), MAX_BUTTONS_PER_ROW),
  ];
  if (rows.length > MAX_ROWS)
    throw new RangeError(`buildActionRows: the card needs ${rows.length} action rows, which exceeds MAX_ROWS`);

  const usedIds = new Set<string>();
  for (const component of rows.flat()) {
    if (usedIds.has(component.custom_id)) component.custom_id += `${DUPLICATE_ID_SEPARATOR}${usedIds.size}`;
    if (component.custom_id.length > MAX_CUSTOM_ID_LENGTH)
      throw new RangeError("buildActionRows: custom_id exceeds MAX_CUSTOM_ID_LENGTH");
    usedIds.add(component.custom_id);
  }
  return rows.map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** Returns the card's original action id: `customId` without any duplicate suffix. */
export const stripDuplicateSuffix = (customId: string): string => customId.split(DUPLICATE_ID_SEPARATOR)[0] ?? customId;

/** Returns the button, menu and choice labels that exceed Discord's length limits. */
export function listOverlongLabels({ menus = [], buttons = [] }: Card): string[] {
  const menuItems = menus.flatMap((menu) => (Array.isArray(menu.options) ? [menu, ...menu.options] : [menu]));
  return [
    ...buttons.filter(({ label }) => label.length > MAX_BUTTON_LABEL_LENGTH),
    ...menuItems.filter(({ label }) => label.length > MAX_CHOICE_LENGTH),
  ].map(({ label }) => label);
}

function buildButton({ id, label, style }: Button): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: truncateText(label, MAX_BUTTON_LABEL_LENGTH),
    style: style ? BUTTON_STYLES[style] : ButtonStyle.Secondary,
  };
}

/** Splits the choices into select menus of at most MAX_CHOICES. An empty list yields no menu. */
function buildSelectMenus({ id, label, options, maxSelections = 1 }: Menu): APISelectMenuComponent[] {
  const commonFields = {
    custom_id: id,
    placeholder: truncateText(label, MAX_CHOICE_LENGTH),
    max_values: Math.min(maxSelections, MAX_CHOICES),
  };
  if (options === "roles") return [{ ...commonFields, type: ComponentType.RoleSelect }];
  if (options === "members") return [{ ...commonFields, type: ComponentType.UserSelect }];
  if (options === "channels")
    return [{ ...commonFields, type: ComponentType.ChannelSelect, channel_types: [...POSTABLE_CHANNEL_TYPES] }];
  return [...splitIntoBatches(options, MAX_CHOICES)].map((choices, index, groups) => ({
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder:
      groups.length > 1 ? `${commonFields.placeholder} (${index + 1} of ${groups.length})` : commonFields.placeholder,
    max_values: Math.min(maxSelections, choices.length),
    options: choices.map((choice) => ({ label: truncateText(choice.label, MAX_CHOICE_LENGTH), value: choice.value })),
  }));
}
