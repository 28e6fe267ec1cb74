import { ErasedDataError, rethrowWithErasureCause } from "../db/write-guard.ts";
import { UserError } from "../shared/user-error.ts";
import { parseActionId } from "../ui/action-ids.ts";
import type { AppContext } from "./app-context.ts";
import type { ActionHandler, Command } from "./command.ts";
import type { Member } from "./member.ts";
import { containsDistressPhrase, handleDistressMessage } from "./middleware/distress.ts";
import { withMemberLock } from "./middleware/member-lock.ts";
import { isPaused, PAUSED_MESSAGE } from "./middleware/pause.ts";
import { appendPrivacyNotice } from "./middleware/privacy-notice.ts";
import type { Input, Origin, Reply, RequestRouter } from "./protocol.ts";
import type { StudentContext } from "./request-context.ts";
import { createRequestContext, createStudentContext, type RequestContext } from "./request-context.ts";

const canUseCommand = (request: RequestContext, command: Command) => !command.forTeachers || request.student.teacher;

/** Creates the router that dispatches member input from any interface to `commands`. */
export function createRouter(app: AppContext, commands: readonly Command[]): RequestRouter {
  const commandsByName = new Map(commands.map((command) => [command.name, command]));
  const commandsByAction = new Map<string | undefined, Command>(
    commands.flatMap((command) => Object.keys(command.actions ?? {}).map((name) => [name, command])),
  );
  const annotatingCommands = commands.filter((command) => command.annotateReply);
  const createContext = ({ classId, id }: Member) => createStudentContext(app, { classId, studentId: id });

  async function handleRequest<T>(
    context: StudentContext,
    { member, id, replyHandle }: Origin,
    handle: (request: RequestContext) => Promise<T>,
  ): Promise<T> {
    try {
      return await createRequestContext(context, member, id, replyHandle)
        .then(handle)
        .catch((error) => rethrowWithErasureCause(app.store.db, context, error));
    } catch (error) {
      // The erasure may be another process's. Applying it lets the member's next request start afresh.
      if (error instanceof ErasedDataError) await app.classRegistry.applyErasures(context.classId);
      throw error;
    }
  }

  function authorizeCommand(request: RequestContext, command: Command): Command {
    if (!command.allowedWhilePaused && !request.student.teacher && isPaused(request.classContext, request.studentId))
      throw new UserError(PAUSED_MESSAGE);
    if (canUseCommand(request, command)) return command;
    throw new UserError("That is for teachers: members with Manage Server, or those named in /class setup.");
  }

  function routeInput(request: RequestContext, input: Input, origin: Origin, arrivedAt: number): Promise<Reply> {
    if (input.kind === "command") {
      const command = commandsByName.get(input.name);
      if (!command) throw new UserError(`I don't have a /${input.name} command. /help lists them.`);
      return authorizeCommand(request, command).runCommand(request, input.options, origin);
    }
    const action = parseActionId(input.id);
    if (action?.name === "pick") {
      const [id = ""] = (input.kind === "press" && input.values) || [];
      return routeInput(request, { kind: "press", id, values: [] }, origin, arrivedAt);
    }
    const command = commandsByAction.get(action?.name);
    if (!action || !command)
      throw new UserError("That button no longer works. /practice carries on from where you are.");
    // `action.args` was parsed by the codecs of `action.name`, so it has the type that this handler declares.
    const handleAction = authorizeCommand(request, command).actions?.[action.name] as ActionHandler;
    return handleAction(request, {
      values: [],
      fields: {},
      uploads: [],
      ...input,
      args: action.args,
      origin,
      arrivedAt,
    });
  }

  /** Handles `input` with a distress phrase in any text field of any command. */
  function routeDistressInput(request: RequestContext, input: Input, origin: Origin): Promise<Reply> {
    const command =
      input.kind === "command" ? commandsByName.get(input.name) : commandsByAction.get(parseActionId(input.id)?.name);
    // arrivedAt = -Infinity skips the model call; replyHandle = "" stops background jobs from editing the support
    // reply.
    const routeWithoutModel = (filteredInput: Input) =>
      routeInput({ ...request, replyHandle: "" }, filteredInput, origin, Number.NEGATIVE_INFINITY);
    return handleDistressMessage(request, input, command?.forTeachers === true, routeWithoutModel);
  }

  return {
    definitions: commands,
    async handleInput(origin, input) {
      const arrivedAt = performance.now();
      // The context is created on arrival, so a request that queues behind an erasure counts as in flight.
      const context = await createContext(origin.member);
      return withMemberLock(app, origin.member, () =>
        handleRequest(context, origin, async (request) => {
          if (containsDistressPhrase(input)) return routeDistressInput(request, input, origin);
          let reply = await routeInput(request, input, origin, arrivedAt);
          for (const command of annotatingCommands) reply = (await command.annotateReply?.(request, reply)) ?? reply;
          return appendPrivacyNotice(request, reply);
        }),
      );
    },

    async handleMessage(message) {
      await Promise.all(commands.map((command) => command.handleMessage?.(app, message)));
    },
    recordGuildMembership(snapshot) {
      const handlers = Promise.all(commands.map((command) => command.handleGuildSnapshot?.(app, snapshot)));
      void app.backgroundTasks.trackTask(handlers, "noting which servers are left");
    },
    async suggestChoices(origin, name, optionName, query) {
      const command = commandsByName.get(name);
      return handleRequest(
        await createContext(origin.member),
        origin,
        async (request) =>
          (command &&
            canUseCommand(request, command) &&
            (await command.suggestChoices?.(request, query, optionName))) ||
          [],
      );
    },
  };
}
