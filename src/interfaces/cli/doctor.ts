import { UserError } from "../../shared/user-error.ts";
import { fetchBotAccount } from "../discord/account.ts";
import * as checks from "./operations/checks.ts";
import { printResults } from "./output.ts";
import { loadSettings, type Settings } from "./settings.ts";

type DiagnosticCheck = (settings: Settings) => Promise<checks.Diagnostic[]>;

const LEVEL_LABELS = { ok: "ok", note: "note", fault: "FAULT" };
const NATIVE_MODULE_ERROR_PATTERN = /bindings file|NODE_MODULE_VERSION/;

async function checkDiscord(settings: Settings): Promise<checks.Diagnostic[]> {
  if (!settings.DISCORD_TOKEN)
    return [
      checks.createNoteDiagnostic(
        "DISCORD_TOKEN is not set, so the tutor runs at the terminal. Run `concept-tutor setup`.",
      ),
    ];
  const account = await fetchBotAccount(settings.DISCORD_TOKEN, settings.DISCORD_API_URL);
  return [...checks.checkAccount(account, settings), ...checks.checkPermissions(account)];
}

const CHECKS: Record<string, DiagnosticCheck> = {
  Discord: checkDiscord,
  Model: checks.checkModels,
  Store: checks.checkStore,
  Index: checks.checkIndexes,
  Backups: checks.checkBackups,
  Files: checks.checkFiles,
};

function convertErrorToDiagnostic(error: unknown): checks.Diagnostic {
  if (NATIVE_MODULE_ERROR_PATTERN.test(String(error)))
    return checks.createErrorDiagnostic("A native module is not built for this version of Node. Run `npm rebuild`.");
  return checks.createErrorDiagnostic(error instanceof UserError ? error.message : `The check itself failed: ${error}`);
}

/** Sets the exit code to 1 if any diagnostic has level "fault". */
export async function runDoctorCommand(): Promise<void> {
  const settings = loadSettings();
  async function* runChecks() {
    for (const [subject, runCheck] of Object.entries(CHECKS)) {
      for (const diagnostic of await runCheck(settings).catch((error) => [convertErrorToDiagnostic(error)])) {
        if (diagnostic.level === "fault") process.exitCode = 1;
        yield { subject, ...diagnostic };
      }
    }
  }
  await printResults(runChecks(), {
    formatResult: ({ level, subject, text }) => `${LEVEL_LABELS[level].padEnd(6)}${subject.padEnd(9)}${text}`,
  });
}
