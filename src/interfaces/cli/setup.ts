// Prompts for the settings that have no default, validates them, and saves them in .env.
import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { confirm, intro, isCancel, log, outro, password, text } from "@clack/prompts";
import { UserError } from "../../shared/user-error.ts";
import { type BotAccount, fetchBotAccount } from "../discord/account.ts";
import { checkAccount, checkModels, type Diagnostic } from "./operations/checks.ts";
import { applyProxyVariables } from "./proxy.ts";
import { parseSettings } from "./settings.ts";

type EnvironmentVariables = Record<string, string>;

const ENV_FILE = ".env";
const DEFAULT_OPENAI_BASE_URL = "https://api.openai.com/v1";
const DISABLED_MODEL_VARIABLES = { OPENAI_MODEL: "" };

const stdinAbortController = new AbortController();
const { signal } = stdinAbortController;

async function awaitPromptAnswer<Answer>(prompt: Promise<Answer>): Promise<Exclude<Answer, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new UserError("Setup was stopped, and nothing was changed.");
  return answer as Exclude<Answer, symbol>;
}

const parseSettingsWithOverrides = (variables: EnvironmentVariables) => parseSettings({ ...process.env, ...variables });

function printDiagnostics(diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics) (diagnostic.level === "ok" ? log.success : log.warn)(diagnostic.text);
}

function printUserError(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
  log.error(error.message);
}

/** Returns `currentValue` if the input is empty. */
async function promptForSecret(message: string, currentValue = ""): Promise<string> {
  const input = await awaitPromptAnswer(
    password({ message: currentValue ? `${message} (Enter keeps the old one)` : message, signal }),
  );
  return input?.trim() || currentValue;
}

async function promptForToken(): Promise<{ DISCORD_TOKEN: string; account: BotAccount }> {
  for (;;) {
    const DISCORD_TOKEN = await promptForSecret("Paste the bot's token", process.env.DISCORD_TOKEN);
    if (!DISCORD_TOKEN) continue;
    const fetchTokenAccount = async () =>
      fetchBotAccount(DISCORD_TOKEN, parseSettingsWithOverrides({ DISCORD_TOKEN }).DISCORD_API_URL);
    const account = await fetchTokenAccount().catch(printUserError);
    if (account) return { DISCORD_TOKEN, account };
  }
}

async function promptForModel(): Promise<EnvironmentVariables> {
  const { env } = process;
  let message = "Use a language model? The tutor works without one. With one, students' work is sent to its server.";
  while (await awaitPromptAnswer(confirm({ message, initialValue: Boolean(env.OPENAI_MODEL), signal }))) {
    const promptForText = async (message: string, defaultValue = "") =>
      (
        await awaitPromptAnswer(text({ message, placeholder: defaultValue, defaultValue: defaultValue, signal }))
      ).trim();
    const OPENAI_BASE_URL = await promptForText("The server's address", env.OPENAI_BASE_URL || DEFAULT_OPENAI_BASE_URL);
    // The existing API key is reused only for the base URL that it was configured for.
    const isSameServer = OPENAI_BASE_URL === (env.OPENAI_BASE_URL || DEFAULT_OPENAI_BASE_URL);
    const OPENAI_API_KEY = await promptForSecret(
      "Its API key, if it needs one",
      isSameServer ? env.OPENAI_API_KEY : "",
    );
    const modelVariables = {
      OPENAI_BASE_URL,
      OPENAI_API_KEY,
      OPENAI_MODEL: await promptForText("The model's name", env.OPENAI_MODEL),
    };

    const probeModel = async () => {
      const settings = parseSettingsWithOverrides({
        ...modelVariables,
        OPENAI_VISION_MODEL: "",
        OPENAI_EMBEDDING_MODEL: "",
      });
      applyProxyVariables(settings.OPENAI_BASE_URL);
      return checkModels(settings);
    };
    const diagnostics = await probeModel().catch(printUserError);
    printDiagnostics(diagnostics ?? []);
    if (diagnostics?.every(({ level }) => level === "ok")) return modelVariables;
    message = "Try the model again? You can also add one later.";
  }
  return DISABLED_MODEL_VARIABLES;
}

/** Updates or appends the lines for `variables` in .env, and preserves all other lines. */
async function saveEnvFile(variables: EnvironmentVariables): Promise<void> {
  let contents = existsSync(ENV_FILE) ? await readFile(ENV_FILE, "utf8") : "# .env.example lists the other settings.\n";
  for (const [name, value] of Object.entries(variables)) {
    const line = `${name}=${/^[\w.:/@+=-]*$/.test(value) ? value : `'${value}'`}`;
    const assignmentPattern = new RegExp(`^[ \\t]*(export +)?${name} *=.*$`, "gm");
    contents = assignmentPattern.test(contents)
      ? contents.replace(assignmentPattern, () => line)
      : `${contents.trimEnd()}\n${line}\n`;
  }
  await writeFile(`${ENV_FILE}.new`, contents, { mode: 0o600 });
  await rename(`${ENV_FILE}.new`, ENV_FILE);
}

/** Runs after .env is saved, so cancelling it or a failure loses nothing. */
async function offerEvaluation(variables: EnvironmentVariables): Promise<void> {
  const message =
    "Measure this model now? The token cost is stated first. `concept-tutor evaluate` does it at any time.";
  if ((await confirm({ message, initialValue: false, signal })) !== true) return;
  const { runEvaluateCommand } = await import("./evaluate.ts");
  await runEvaluateCommand({}, parseSettingsWithOverrides(variables)).catch(printUserError);
}

export async function runSetupCommand(): Promise<void> {
  const shellVariables = { ...process.env };
  if (existsSync(ENV_FILE)) process.loadEnvFile(ENV_FILE);
  applyProxyVariables();
  process.stdin.once("end", () => stdinAbortController.abort());

  intro("concept-tutor setup");
  log.info("At https://discord.com/developers/applications, make an application and open Bot.");
  log.info("Switch on Message Content Intent, so that students can just type their steps. Then press Reset Token.");
  const { DISCORD_TOKEN, account } = await promptForToken();
  printDiagnostics(checkAccount(account, parseSettingsWithOverrides({ DISCORD_TOKEN })));
  const variables: EnvironmentVariables = { DISCORD_TOKEN, ...(await promptForModel()) };
  await saveEnvFile(variables);
  log.success(`Saved in ${resolve(ENV_FILE)}, which only you can read.`);
  for (const [name, value] of Object.entries(variables)) {
    if (shellVariables[name] && shellVariables[name] !== value)
      log.warn(`${name} is also set in your shell, which wins. Unset it.`);
  }
  if (variables.OPENAI_MODEL) await offerEvaluation(variables);
  outro(`Run \`concept-tutor start\` in this folder, and add the bot to your server:\n\n${account.inviteLink}`);
}
