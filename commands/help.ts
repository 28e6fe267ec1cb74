import { type Command, defineCommand } from "../src/app/command.ts";
import { renderHelpCard } from "../src/features/practice/index.ts";

/** Builds /help from the descriptions in `commands`, so the help text cannot become outdated. */
export const createHelpCommand = (commands: readonly Command[]): Command =>
  defineCommand({
    name: "help",
    description: "How the tutor works.",
    allowedWhilePaused: true,
    runCommand: async ({ student }) => ({ card: renderHelpCard(commands, student.teacher) }),
  });
