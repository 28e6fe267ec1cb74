// Keeps a student's card to a few buttons. The other actions go in a menu, and the router treats a choice as a press.

import { createActionId } from "./action-ids.ts";
import type { Button, Card, Menu } from "./card.ts";

const MAX_STUDENT_BUTTONS = 4;

/** `name` distinguishes the menus of one card. Returns no menu if there are no `buttons`. */
export const renderActionMenus = (name: string, label: string, buttons: readonly Button[]): Menu[] =>
  buttons.length > 0
    ? [
        {
          id: createActionId("pick", name),
          label,
          options: buttons.map((button) => ({ label: button.label, value: button.id })),
        },
      ]
    : [];

/** `buttons` must have the most useful first. */
export const limitButtons = (
  buttons: readonly Button[],
  menus: readonly Menu[] = [],
): Pick<Card, "buttons" | "menus"> => ({
  buttons: buttons.slice(0, MAX_STUDENT_BUTTONS),
  menus: [...menus, ...renderActionMenus("more", "More", buttons.slice(MAX_STUDENT_BUTTONS))],
});
