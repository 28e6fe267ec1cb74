import { defineCommand } from "../../src/app/command.ts";
import {
  groupActions,
  runClassSetupCommand,
  settingActions,
  syllabusActions,
} from "../../src/features/class-setup/index.ts";

export default defineCommand({
  name: "class setup",
  description: "Choose teachers, time zone, help contact, syllabus, concepts, model use and groups.",
  forTeachers: true,
  runCommand: runClassSetupCommand,
  actions: { ...groupActions, ...syllabusActions, ...settingActions },
});
