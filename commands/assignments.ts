import { defineCommand } from "../src/app/command.ts";
import {
  prependUnseenNotices,
  runAssignmentsCommand,
  studentAssignmentActions,
} from "../src/features/assignments/index.ts";

export default defineCommand({
  name: "assignments",
  description: "See the work that has been set, and how it is going.",
  runCommand: runAssignmentsCommand,
  annotateReply: prependUnseenNotices,
  actions: studentAssignmentActions,
});
