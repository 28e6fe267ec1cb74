import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { classListActions, runClassListCommand } from "../../src/features/class-setup/index.ts";

export default defineCommand({
  name: "class list",
  description: "See the class list, or add to it, so that those who have not started show up.",
  forTeachers: true,
  options: {
    file: { type: "file", description: "Names: CSV or .xlsx with a Name column, or text with one a line" },
    role: { type: "role", description: "Add everyone who has this role" },
    group: {
      type: "text",
      description: "The group that the file's students are in",
      autocomplete: true,
      maxLength: 100,
    },
  },
  suggestChoices: suggestGroups,
  runCommand: runClassListCommand,
  actions: classListActions,
});
