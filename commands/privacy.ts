import { defineCommand } from "../src/app/command.ts";
import {
  applyMembershipSnapshot,
  classErasureActions,
  memberErasureActions,
  runClassEraseCommand,
  runPrivacyDeleteCommand,
  runPrivacyExportCommand,
} from "../src/features/privacy/index.ts";

export default [
  defineCommand({
    name: "privacy export",
    description: "Get a copy of all that the tutor keeps about you.",
    allowedWhilePaused: true,
    runCommand: runPrivacyExportCommand,
  }),
  defineCommand({
    name: "privacy delete",
    description: "Erase all that the tutor keeps about you.",
    allowedWhilePaused: true,
    runCommand: runPrivacyDeleteCommand,
    actions: memberErasureActions,
  }),
  defineCommand({
    name: "class erase",
    description: "Erase all of this server's data.",
    forTeachers: true,
    handleGuildSnapshot: applyMembershipSnapshot,
    runCommand: runClassEraseCommand,
    actions: classErasureActions,
  }),
];
