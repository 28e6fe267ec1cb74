import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { createRouter } from "../../src/app/router.ts";
import { createActionId, ROUTED_ACTIONS } from "../../src/ui/action-ids.ts";
import { RELEASED_STUDENT_IDS, RELEASED_TEACHER_IDS } from "../fixtures/released-action-ids.ts";
import { startTestClass } from "../support/test-class.ts";

const RELEASED_IDS = [...RELEASED_STUDENT_IDS, ...RELEASED_TEACHER_IDS];
const getActionName = (id) => id.split(":")[0];

/** Returns a function that routes a button press through COMMANDS, and resolves to the handler's name and `args`. */
async function createButtonPresser({ managesServer }) {
  let handlerCall: unknown;
  const createRecorder =
    (name) =>
    async (_request, { args }) => {
      handlerCall = { name, args };
      return { card: { body: [] } };
    };
  const commands = COMMANDS.map((command) => ({
    ...command,
    actions: Object.fromEntries(Object.keys(command.actions ?? {}).map((name) => [name, createRecorder(name)])),
  }));
  const router = createRouter((await startTestClass()).app, commands);
  const member = { classId: "class", id: "1", name: "Ana", roles: [], managesServer };
  return async (id) => {
    await router.handleInput({ id, member, channelId: "1", replyHandle: "" }, { kind: "press", id, values: [] });
    return handlerCall;
  };
}

/** The router itself handles "pick", by routing the chosen id. */
const COMMAND_ACTIONS = Object.keys(ROUTED_ACTIONS).filter((name) => name !== "pick");

test("every routed action has exactly one handler", () => {
  const handledNames = COMMANDS.flatMap((command) => Object.keys(command.actions ?? {}));
  expect(handledNames.toSorted()).toEqual(COMMAND_ACTIONS.toSorted());
});

test("every routed action has an id in the released list", () => {
  expect(new Set(RELEASED_IDS.map(([id]) => getActionName(id)))).toEqual(new Set(COMMAND_ACTIONS));
});

test("every released id reaches its handler with the expected arguments", async () => {
  const pressButton = await createButtonPresser({ managesServer: true });
  for (const [id, args] of RELEASED_IDS) expect(await pressButton(id), id).toEqual({ name: getActionName(id), args });
});

test("createActionId reproduces every released id", () => {
  for (const [id, args] of RELEASED_IDS) expect(createActionId(getActionName(id), ...args)).toBe(id);
});

test("a student can use the released student ids, and none of the teacher ids", async () => {
  const pressButton = await createButtonPresser({ managesServer: false });
  for (const [id, args] of RELEASED_STUDENT_IDS)
    expect(await pressButton(id), id).toEqual({ name: getActionName(id), args });
  for (const [id] of RELEASED_TEACHER_IDS) await expect(pressButton(id), id).rejects.toThrow("That is for teachers");
});

test("an unknown action name is rejected with a user-facing message", async () => {
  const pressButton = await createButtonPresser({ managesServer: true });
  for (const id of ["", "hand-out:41", "constructor", "~form:1"])
    await expect(pressButton(id), id).rejects.toThrow("That button no longer works");
});
