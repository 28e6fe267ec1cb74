// The checks run by `doctor` and `setup`. All are read-only, so they can run while the bot is running.
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { checkDatabaseSettings, checkIntegrity, checkSchemaVersion, countRows } from "../../../db/inspect.ts";
import { formatDatabaseLocation } from "../../../db/location.ts";
import { translateStorageError } from "../../../db/storage-errors.ts";
import { Store } from "../../../db/store.ts";
import { probeVision } from "../../../llm/probe-vision.ts";
import { formatCount } from "../../../shared/text.ts";
import { DAY_MS } from "../../../shared/time.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { BotAccount } from "../../discord/account.ts";
import { createEmbedder, createTextModel, createVisionModel } from "../models.ts";
import { getBackupDirectory, getCacheDirectory, getDatabaseLocation, getSqlitePath } from "../paths.ts";
import type { Settings } from "../settings.ts";
import { checkDiskSpace, listBackups } from "./backups.ts";

const MAX_BACKUP_AGE_MS = 2 * DAY_MS;
const GROUP_OTHER_PERMISSION_MASK = 0o077;

/** Level "fault" means that a feature is broken, and "note" is informational. For both, `text` includes the remedy. */
export interface Diagnostic {
  level: "ok" | "note" | "fault";
  text: string;
}

export const createOkDiagnostic = (text: string): Diagnostic => ({ level: "ok", text });
export const createNoteDiagnostic = (text: string): Diagnostic => ({ level: "note", text });
export const createErrorDiagnostic = (text: string): Diagnostic => ({ level: "fault", text });

function checkPlainTyping({ hasMessageContentIntent }: BotAccount, plainTyping: boolean | undefined): Diagnostic {
  const intentRemedy = "Switch on Message Content Intent, on the application's Bot page, and restart.";
  if (plainTyping && !hasMessageContentIntent)
    return createErrorDiagnostic(`PLAIN_TYPING needs Message Content. ${intentRemedy}`);
  const remedies = filterTruthy([
    plainTyping === false && "Remove PLAIN_TYPING=false.",
    !hasMessageContentIntent && intentRemedy,
  ]);
  return remedies.length > 0
    ? createNoteDiagnostic(`Students must mention the bot with each step. ${remedies.join(" ")}`)
    : createOkDiagnostic("Students can type steps in their threads without a mention.");
}

export function checkAccount(account: BotAccount, { PLAIN_TYPING }: Settings): Diagnostic[] {
  const diagnostics = [createOkDiagnostic(`Discord accepts the token, for ${account.name}.`)];
  if (account.hasEndpoint)
    diagnostics.push(
      createErrorDiagnostic("Commands go to a web address. Empty Interactions Endpoint URL in the Developer Portal."),
    );
  return [...diagnostics, checkPlainTyping(account, PLAIN_TYPING)];
}

export function checkPermissions({ servers, inviteLink }: BotAccount): Diagnostic[] {
  if (servers.length === 0) return [createNoteDiagnostic(`The bot is in no server yet. Invite it: ${inviteLink}`)];
  const splitCamelCase = (name: string) => name.replace(/\B[A-Z]/g, " $&");
  const errors = servers
    .filter(({ missingPermissions }) => missingPermissions.length > 0)
    .map(({ name, missingPermissions }) =>
      createErrorDiagnostic(
        `In ${name} it lacks ${missingPermissions.map(splitCamelCase).join(", ")}. Open ${inviteLink}`,
      ),
    );
  return errors.length > 0
    ? errors
    : [createOkDiagnostic(`It has all that it needs, in ${formatCount(servers.length, "server")}.`)];
}

export async function checkModels(settings: Settings): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const visionModel = createVisionModel(settings);
  for (const model of [createTextModel(settings), visionModel]) {
    if (!model) continue;
    const failure = await (model === visionModel ? probeVision(model) : model.probeServer());
    diagnostics.push(
      failure
        ? createErrorDiagnostic(`${model.name}: ${failure.message}`)
        : createOkDiagnostic(`${model.name} ${model === visionModel ? "reads images" : "answers"}.`),
    );
  }
  const name = settings.OPENAI_EMBEDDING_MODEL;
  const embedder = createEmbedder(settings, ({ message }) =>
    diagnostics.push(createErrorDiagnostic(`${name}: ${message}`)),
  );
  if (!embedder.isLocal && (await embedder.embed(["What is 2 + 2?"])))
    diagnostics.push(createOkDiagnostic(`${name} answers.`));
  return diagnostics.length > 0
    ? diagnostics
    : [createOkDiagnostic("None is set, so the built-in tutor does everything.")];
}

export async function checkStore(settings: Settings): Promise<Diagnostic[]> {
  const location = getDatabaseLocation(settings);
  const name = formatDatabaseLocation(location);
  const uninitializedDiagnostic = createOkDiagnostic(`${name} will be set up at the first start.`);
  if ("file" in location && !existsSync(location.file)) return [uninitializedDiagnostic];
  try {
    await using store = await Store.connect(location, { readonly: true });
    await checkDatabaseSettings(store);
    const { applied, pending } = await checkSchemaVersion(store);
    if (applied === 0) return [uninitializedDiagnostic];
    await checkIntegrity(store);
    const summary = `${name} is sound, and holds ${formatCount(await countRows(store.db, "attempts"), "attempt")}.`;
    return [
      pending > 0
        ? createNoteDiagnostic(`${summary} The next start brings it up to this release: back it up first.`)
        : createOkDiagnostic(summary),
    ];
  } catch (error) {
    throw translateStorageError(error, location);
  }
}

export async function checkIndexes(settings: Settings): Promise<Diagnostic[]> {
  const { isIndexIntact } = await import("../../../retrieval/index-file.ts");
  const directory = getCacheDirectory(settings);
  const names = existsSync(directory) ? await readdir(directory, { recursive: true }) : [];
  const files = names.filter((name) => basename(name).endsWith("index")).map((name) => join(directory, name));
  const corruptionDiagnostics: Diagnostic[] = [];
  for (const file of files) {
    if (!(await isIndexIntact(file)))
      corruptionDiagnostics.push(createNoteDiagnostic(`${file} is damaged. A restart rebuilds it, losing nothing.`));
  }
  const { HNSW_BACKEND } = await import("../../../retrieval/hnsw-storage.ts");
  const searchDiagnostic = HNSW_BACKEND
    ? createOkDiagnostic("Wide searches use HNSW.")
    : createNoteDiagnostic(
        "hnswlib-node is not built, so every search is exact, which is slower only in a very large class. To use HNSW, install Python, make and a C++ compiler, then install concept-tutor again.",
      );
  if (corruptionDiagnostics.length > 0) return [searchDiagnostic, ...corruptionDiagnostics];
  return [
    searchDiagnostic,
    createOkDiagnostic(
      files.length > 0 ? `${formatCount(files.length, "index", "indexes")}, intact.` : "None has been saved yet.",
    ),
  ];
}

export async function checkBackups(settings: Settings): Promise<Diagnostic[]> {
  const [newestBackup] = await listBackups(getBackupDirectory(settings));
  if (!newestBackup)
    return [
      createNoteDiagnostic("There is none yet. The running bot makes one a day, as does `concept-tutor backup`."),
    ];
  if (Date.now() - newestBackup.at < MAX_BACKUP_AGE_MS)
    return [createOkDiagnostic(`The newest is ${newestBackup.file}`)];
  return [
    createNoteDiagnostic(`The newest, ${newestBackup.file}, is over two days old. Run \`concept-tutor backup\`.`),
  ];
}

export async function checkFiles(settings: Settings): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const warning = await checkDiskSpace(settings);
  if (warning) diagnostics.push(createErrorDiagnostic(warning));
  // Windows has no POSIX permission bits.
  const sensitiveFiles = process.platform === "win32" ? [] : [".env", getSqlitePath(settings)].filter(existsSync);
  for (const file of sensitiveFiles) {
    if ((await stat(file)).mode & GROUP_OTHER_PERMISSION_MASK)
      diagnostics.push(createNoteDiagnostic(`Other users may be able to read ${file}. Run: chmod 600 "${file}"`));
  }
  return diagnostics.length > 0 ? diagnostics : [createOkDiagnostic("The disk has room, and the files are private.")];
}
