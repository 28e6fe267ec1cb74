import { expect, test } from "vitest";
import { createSharedBot } from "../support/discord-shared-bot.ts";
import { startTestModel } from "../support/servers.ts";

const { discord, getOutput, restartBot, openThread } = await createSharedBot();

const IMPORT_LOGGER = `import { registerHooks } from "node:module";
registerHooks({ resolve(specifier, context, next) {
  if (/^@?langchain/.test(specifier)) console.error("Imported", specifier);
  return next(specifier, context);
} });`;
const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(IMPORT_LOGGER)}`;

test("the bot without a model never imports LangChain", async () => {
  await restartBot({ NODE_OPTIONS, FORECAST: "blend" });
  const thread = await openThread();
  expect((await thread.sendMessage("3x = 31")).text).toContain("3x = 31");
  await thread.student.runCommand("practice");
  expect(getOutput()).not.toContain("Imported");
});

test("with a model, history goes through the retriever, which ignores LangChain's tracing variables", async () => {
  const [model, tracingServer] = [await startTestModel(), await startTestModel()];
  model.setDefaultReply({ status: 400 });
  const tracingEnv = { LANGSMITH_TRACING: "true", LANGSMITH_ENDPOINT: tracingServer.url, LANGCHAIN_VERBOSE: "true" };
  await restartBot({ NODE_OPTIONS, FORECAST: "blend", ...model.env, ...tracingEnv });
  await discord.createMember().runCommand("practice");
  expect(getOutput()).toContain("Imported @langchain/core/retrievers");
  expect(getOutput()).not.toContain("retriever/start");
  expect(tracingServer.requests).toEqual([]);
});
