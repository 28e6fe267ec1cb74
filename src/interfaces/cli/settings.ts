import { existsSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { UserError } from "../../shared/user-error.ts";
import { applyProxyVariables } from "./proxy.ts";

const httpUrlSchema = z.url({
  protocol: /^https?$/,
  error: "must be a web address that starts with http:// or https://",
});
const createIntegerSchema = (minValue: number, maxValue: number) => {
  const error = `must be a whole number from ${minValue} to ${maxValue}`;
  return z.coerce.number({ error }).int({ error }).min(minValue, { error }).max(maxValue, { error });
};

/** All settings, keyed by environment variable name. .env.example documents each. */
const baseSettingsSchema = z.object({
  DISCORD_TOKEN: z.string().regex(/^\S+$/, "must be the token alone, with no spaces").optional(),
  DISCORD_API_URL: httpUrlSchema
    .refine((url) => !/\/v\d+\/?$/.test(url), "must not end in a version such as /v10")
    .optional(),
  PLAIN_TYPING: z.stringbool({ error: "must be true or false" }).optional(),
  DATA_DIR: z
    .string()
    .default(envPaths("concept-tutor", { suffix: "" }).data)
    .transform((path) => resolve(path)),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "must start with postgres://" }).optional(),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  BACKUPS_KEPT: createIntegerSchema(0, 3650).default(14),
  ALERT_CHANNEL: z
    .string()
    .regex(/^\d{17,20}$/, "must be a channel's id, from Copy Channel ID")
    .optional(),
  STUDENT_BURST: createIntegerSchema(1, 1_000_000_000).default(60),
  SHARD_COUNT: createIntegerSchema(1, 10_000).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, "must be shard numbers with commas between, such as 0,1")
    .transform((list) => [...new Set(list.split(",").map(Number))])
    .optional(),
  HEALTH_PORT: createIntegerSchema(1, 65_535).optional(),
  HEALTH_HOST: z.string().default("127.0.0.1"),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: httpUrlSchema.optional(),
  OPENAI_MODEL: z.string().optional(),
  OPENAI_EMBEDDING_MODEL: z.string().optional(),
  OPENAI_VISION_MODEL: z.string().optional(),
  MODEL_CONCURRENCY: createIntegerSchema(1, 256).default(4),
  MODEL_TIMEOUT_MS: createIntegerSchema(100, 600_000).default(20_000),
  THREAD_REPLY_MS: createIntegerSchema(0, 120_000).default(8000),
  STUDENT_DAILY_TOKENS: createIntegerSchema(0, 1_000_000_000).default(60_000),
  CLASS_DAILY_TOKENS: createIntegerSchema(0, 1_000_000_000).default(1_000_000),
  FORECAST: z.enum(["built-in", "model", "blend"]).default("built-in"),
  FORECAST_PROMPT: z.enum(["paper", "diagnosed"]).default("paper"),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export type Settings = z.infer<typeof baseSettingsSchema>;

const settingsSchema = baseSettingsSchema.refine(
  ({ SHARD_IDS = [], SHARD_COUNT = 0 }) => SHARD_IDS.every((id) => id < SHARD_COUNT),
  {
    path: ["SHARD_IDS"],
    error: "each must be less than SHARD_COUNT, which must be set too",
    when: ({ issues }) => issues.length === 0,
  },
);

export function parseSettings(variables: Record<string, string | undefined>): Settings {
  // `NAME=` in a .env file means "not set".
  const nonEmptyEntries = Object.entries(variables).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const result = settingsSchema.safeParse(Object.fromEntries(nonEmptyEntries));
  if (result.success) return result.data;
  throw new UserError(
    result.error.issues.map((issue) => `Bad setting ${issue.path[0]?.toString()}: ${issue.message}`).join("\n"),
  );
}

/**
 * Loads settings from the environment and from .env in the working directory, and applies the proxy variables. The
 * environment takes precedence.
 */
export function loadSettings(): Settings {
  if (existsSync(".env")) process.loadEnvFile();
  const settings = parseSettings(process.env);
  applyProxyVariables(settings.OPENAI_BASE_URL);
  return settings;
}
