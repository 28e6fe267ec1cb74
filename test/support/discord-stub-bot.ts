// A minimal bot that runs in a child process, for tests that kill the process.
import { pino } from "pino";
import { createDiscordGateway } from "../../src/interfaces/discord/gateway.ts";

const { DISCORD_TOKEN: token = "", DISCORD_API_URL: apiUrl } = process.env;
const discord = createDiscordGateway({ token, apiUrl, log: pino({ level: "silent" }) });
process.once("SIGTERM", () => discord.stop());
await discord.start({
  definitions: [{ name: "ping", description: "Names the process" }],
  handleInput: async () => ({ replace: { body: [`${process.pid}`], buttons: [{ id: "again", label: "Again" }] } }),
  suggestChoices: async () => [],
});
