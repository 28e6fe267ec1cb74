// A real Discord client connected to the fake server, with command handlers that the test supplies.
import { pino } from "pino";
import { onTestFinished } from "vitest";
import type { CommandDefinition, Input, Origin, RequestRouter } from "../../src/app/protocol.ts";
import { createDiscordGateway, type DiscordOptions } from "../../src/interfaces/discord/gateway.ts";
import type { FakeDiscord } from "./fake-discord.ts";
import { startTestDiscord } from "./servers.ts";

const definitions: CommandDefinition[] = [
  {
    name: "practice",
    description: "Practise",
    options: { topic: { type: "text", description: "Topic", autocomplete: true } },
  },
  {
    name: "ask",
    description: "Ask",
    options: { problem: { type: "text", description: "Problem", required: true, maxLength: 200 } },
  },
  {
    name: "report class",
    description: "A long description. ".repeat(10),
    options: {
      period: { type: "text", description: "Period", choices: ["week", "term"] },
      page: { type: "integer", description: "Page" },
      anonymous: { type: "boolean", description: "Hide names" },
      group: { type: "role", description: "Group" },
      channel: { type: "channel", description: "Channel" },
    },
  },
  {
    name: "report student",
    description: "One student",
    options: {
      topic: { type: "text", description: "Topic", autocomplete: true },
      student: { type: "member", description: "Who", required: true },
    },
  },
  { name: "import", description: "Import", options: { file: { type: "file", description: "File", required: true } } },
  { name: "help", description: "Help" },
];

type RespondHandler = (
  input: Input,
  origin: Origin,
) => ReturnType<RequestRouter["handleInput"]> | Awaited<ReturnType<RequestRouter["handleInput"]>>;

/** Creates a router that delegates to `respond` and `suggest`, and records each input and origin. */
export function createStubRouter(respond: RespondHandler, suggest: RequestRouter["suggestChoices"] = async () => []) {
  const inputs: Input[] = [];
  const origins: Origin[] = [];
  const router: RequestRouter = {
    definitions,
    suggestChoices: suggest,
    async handleInput(origin, input) {
      inputs.push(input);
      origins.push(origin);
      return respond(input, origin);
    },
  };
  return { router, inputs, origins };
}

export async function startDiscordClient(
  discord: FakeDiscord,
  router: RequestRouter,
  options: Partial<DiscordOptions> = {},
) {
  const logLines: string[] = [];
  const log = pino({}, { write: (line) => logLines.push(line) });
  const bot = createDiscordGateway({ token: discord.token, apiUrl: discord.apiUrl, log, ...options });
  onTestFinished(() => bot.stop());
  return { bot, logLines, ...(await bot.start(router)) };
}

export async function startStubBot(respond: RespondHandler, suggest?: RequestRouter["suggestChoices"]) {
  const discord = await startTestDiscord();
  const stub = createStubRouter(respond, suggest);
  return {
    discord,
    ana: discord.createMember({ name: "Ana" }),
    ...stub,
    ...(await startDiscordClient(discord, stub.router)),
  };
}
