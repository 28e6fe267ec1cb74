import type { ActionId } from "./action-ids.ts";

/**
 * A reply that both the Discord and terminal interfaces can render.
 * Every string is plain text and emphasis is structural, so user input is never interpreted as markup.
 */
export interface Card {
  title?: string;
  tone?: "plain" | "good" | "warning" | "bad";
  body: Block[];
  picture?: Picture;
  files?: CardFile[];
  menus?: Menu[];
  buttons?: Button[];
}

export type Inline =
  | string
  | { bold: string }
  | { code: string }
  /** Unix time in milliseconds, displayed in the reader's time zone. */
  | { time: number; style: "date" | "date-time" | "relative" }
  /** Displayed as a name if the interface supports it. Never triggers a notification. */
  | { mention: "member" | "role" | "channel"; id: string };

export type Line = Inline | Inline[];

/** A paragraph. */
export type Block = Line | { heading: string } | { quote: string } | { list: Line[] } | { aside: Line };

export interface Picture {
  png: Uint8Array;
  /** Alt text. */
  description: string;
}

export interface CardFile {
  name: string;
  data: Uint8Array;
}

export interface Button {
  /** Encodes an action name and its row ids, so the button still works after a restart. */
  id: ActionId;
  label: string;
  style?: "primary" | "danger";
}

export interface Choice {
  label: string;
  value: string;
}

export interface Menu {
  id: ActionId;
  label: string;
  /** A static list of choices, or the kind of guild entity to select. */
  options: Choice[] | "roles" | "channels" | "members";
  /** Maximum number of selected values. Defaults to 1. */
  maxSelections?: number;
}

export interface Form {
  id: ActionId;
  title: string;
  /** Displayed above the fields, because a form covers the card on mobile clients. */
  intro?: string;
  fields: Field[];
}

export interface Field {
  name: string;
  label: string;
  kind: "line" | "paragraph" | "file";
  required?: boolean;
  placeholder?: string;
  value?: string;
  maxLength?: number;
}
