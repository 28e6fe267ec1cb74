import { join } from "node:path";
import { COMMANDS } from "../../../commands/index.ts";
import type { Member } from "../../app/member.ts";
import { addStorageErrorHandler } from "../../app/middleware/rate-limit.ts";
import type { Origin, RequestRouter } from "../../app/protocol.ts";
import { createRouter } from "../../app/router.ts";
import { startScheduler } from "../../app/scheduler.ts";
import { describeStorageError } from "../../db/storage-errors.ts";
import { createTerminal } from "../terminal/terminal.ts";
import { CONSOLE_ENVIRONMENT, openApp } from "./open-app.ts";
import { createTutoringJobs } from "./periodic-jobs.ts";
import { openSampleApp } from "./sample-class/sample-app.ts";
import { SAMPLE_USER } from "./sample-class/simulation.ts";
import {
  LEAVE_SAMPLE_BUTTON,
  renderSampleWelcomeCard,
  renderTerminalWelcomeCard,
  SAMPLE_BUTTON,
} from "./sample-class/welcome-card.ts";
import type { Settings } from "./settings.ts";

export interface TerminalFlags {
  class: string;
  as?: string;
  teacher?: boolean;
}

/** Wraps `realRouter`, handling the buttons that switch to and from the simulated class. */
function addSampleClassRouting(realRouter: RequestRouter, member: Member): RequestRouter {
  let sampleRouter: RequestRouter | undefined;
  const resolveRoute = (origin: Origin): [RequestRouter, Origin] =>
    sampleRouter ? [sampleRouter, { ...origin, member: SAMPLE_USER }] : [realRouter, origin];
  return {
    ...realRouter,
    async handleInput(origin, input) {
      const actionId = input.kind === "press" && input.id;
      if (actionId === SAMPLE_BUTTON.id) {
        sampleRouter = createRouter(await openSampleApp(), COMMANDS);
        return { card: renderSampleWelcomeCard(SAMPLE_USER) };
      }
      if (actionId === LEAVE_SAMPLE_BUTTON.id) {
        sampleRouter = undefined;
        return { card: renderTerminalWelcomeCard(member) };
      }
      const [router, routedOrigin] = resolveRoute(origin);
      return router.handleInput(routedOrigin, input);
    },
  };
}

export async function runTerminalSession(settings: Settings, flags: TerminalFlags): Promise<void> {
  const id = flags.as ?? "you";
  // Without --as, the user has teacher permissions by default.
  const member = {
    classId: flags.class,
    id,
    name: id,
    roles: [],
    managesServer: flags.teacher ?? flags.as === undefined,
  };
  const filesDirectory = join(settings.DATA_DIR, "files");
  const terminal = createTerminal({
    input: process.stdin,
    output: process.stdout,
    member,
    outputDirectory: filesDirectory,
  });
  await using stack = new AsyncDisposableStack();
  const { app } = stack.use(await openApp(settings, { ...CONSOLE_ENVIRONMENT, messenger: terminal.messenger }));
  stack.defer(() => app.backgroundTasks.waitUntilIdle());
  const stopScheduler = startScheduler(
    app,
    createTutoringJobs(app, terminal.messenger, (classId) => classId === member.classId),
  );
  stack.defer(stopScheduler);
  const router = addStorageErrorHandler(createRouter(app, COMMANDS), (errorKind) =>
    console.error(describeStorageError(errorKind, app.store.location)),
  );
  await terminal.run(addSampleClassRouting(router, member), renderTerminalWelcomeCard(member));
}
