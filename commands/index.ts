import type { Command } from "../src/app/command.ts";
import ask from "./ask.ts";
import assign from "./assign.ts";
import assignments from "./assignments.ts";
import pastAttempts from "./class/import.ts";
import classList from "./class/list.ts";
import classSetup from "./class/setup.ts";
import classStudent from "./class/student.ts";
import disputes from "./disputes.ts";
import { createHelpCommand } from "./help.ts";
import history from "./history.ts";
import learn from "./learn.ts";
import practice from "./practice.ts";
import privacy from "./privacy.ts";
import problems from "./problems.ts";
import progress from "./progress.ts";
import quiz from "./quiz.ts";
import { reportCommands } from "./report/index.ts";
import review from "./review.ts";
import threads from "./threads.ts";
import tutor from "./tutor.ts";

/** Every command except /help, in /help's display order. */
const baseCommands = [
  practice,
  ask,
  tutor,
  learn,
  review,
  assignments,
  progress,
  history,
  ...reportCommands,
  assign,
  quiz,
  ...problems,
  disputes,
  classSetup,
  classList,
  classStudent,
  ...pastAttempts,
  ...privacy,
  threads,
];

export const COMMANDS: readonly Command[] = [...baseCommands, createHelpCommand(baseCommands)];
