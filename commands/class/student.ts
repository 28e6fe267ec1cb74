import { suggestStudents } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { runClassStudentCommand, studentActions } from "../../src/features/corrections/index.ts";

export default defineCommand({
  name: "class student",
  description: "Correct a student's attempts, void them, pause the student or erase their data.",
  forTeachers: true,
  options: { student: { type: "text", description: "Their name", required: true, autocomplete: true } },
  suggestChoices: suggestStudents,
  runCommand: runClassStudentCommand,
  actions: studentActions,
});
