// Classifies errors caused by the disk or the database server, as opposed to application bugs.
import { UserError } from "../shared/user-error.ts";
import type { DatabaseLocation } from "./location.ts";
import { formatDatabaseLocation } from "./location.ts";

/**
 * Patterns for SQLite, PostgreSQL and operating system error codes. The pg library's errors have no code, so their
 * messages are matched.
 */
const ERROR_PATTERNS = {
  full: /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100|ENOSPC|EDQUOT|EFBIG)$/,
  damaged: /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/,
  busy: /^SQLITE_BUSY/,
  unwritable: /^(SQLITE_(READONLY|CANTOPEN|IOERR)|25006|42501|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)/,
  refused: /^(28...|3D000)$|^SASL/,
  unreachable:
    /^(08...|57P0.|53300|55000|ECONN.*|ENOTFOUND|EAI_AGAIN|E.*UNREACH|ETIMEDOUT|EPIPE)$|^Connection terminated|not queryable|^timeout (exceeded|expired)|^Query read timeout/,
};

export type StorageErrorKind = keyof typeof ERROR_PATTERNS;

const ERROR_DESCRIPTIONS: Record<StorageErrorKind, string> = {
  full: "cannot be written, because its disk is full. Free some space.",
  damaged: "is damaged, and has been left as it is. Bring back the newest backup with `concept-tutor restore`.",
  busy: "is locked by another program. Close that program.",
  unwritable: "cannot be opened for writing. Check that the place exists, and that this user may write there.",
  refused: "refused the connection. Check the user, password and database name in DATABASE_URL.",
  unreachable: "cannot be reached. Check DATABASE_URL, and that the server is running.",
};

export function classifyStorageError(error: unknown): StorageErrorKind | undefined {
  if (!(error instanceof Error) || error instanceof UserError) return undefined;
  const codeOrMessage = "code" in error ? String(error.code) : error.message;
  return (Object.keys(ERROR_PATTERNS) as StorageErrorKind[]).find((errorKind) =>
    ERROR_PATTERNS[errorKind].test(codeOrMessage),
  );
}

/** True if PostgreSQL rolled the transaction back to resolve a deadlock, after which it can be run again. */
export const isDeadlockError = (error: unknown): boolean =>
  error instanceof Error && "code" in error && error.code === "40P01";

/** Returns an operator-facing message with the cause and the remedy. */
export const describeStorageError = (errorKind: StorageErrorKind, location: DatabaseLocation): string =>
  `${formatDatabaseLocation(location)} ${ERROR_DESCRIPTIONS[errorKind]}`;

/** PostgreSQL configuration errors. Each pattern is tested against the error's code and message. */
const CONFIGURATION_ERRORS: [pattern: RegExp, description: string][] = [
  [
    /^28000 .*(no encryption|SSL off)|(SSL|TLS) .*required/,
    "does not accept this user and address without TLS. Add ?sslmode=verify-full to DATABASE_URL, or check the server's pg_hba.conf.",
  ],
  [/^28000 .*pg_hba/, "does not accept this user from this address. Check the server's pg_hba.conf."],
  [
    /^\w*(SELF_SIGNED_CERT|UNABLE_TO_(VERIFY|GET_ISSUER))/,
    "has a TLS certificate that is self-signed or from an unknown authority. Add sslrootcert=/path/to/that/certificate to DATABASE_URL.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, "has a TLS certificate for another host name. Use that name in DATABASE_URL."],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    "has a TLS certificate that is out of date. Renew it, or check this machine's clock.",
  ],
  [/does not support SSL/, "does not offer TLS. Switch it on at the server, or remove sslmode from DATABASE_URL."],
  [/^3D000/, "does not exist. Create that database, or correct its name in DATABASE_URL."],
];

/** Returns a UserError if `error` is a recognized storage error, and otherwise `error` itself. */
export function translateStorageError(error: unknown, location: DatabaseLocation): unknown {
  if (error instanceof Error && !(error instanceof UserError)) {
    const codeAndMessage = `${"code" in error ? error.code : ""} ${error.message}`;
    const [, description] = CONFIGURATION_ERRORS.find(([pattern]) => pattern.test(codeAndMessage)) ?? [];
    if (description) return new UserError(`${formatDatabaseLocation(location)} ${description}`);
  }
  const errorKind = classifyStorageError(error);
  return errorKind ? new UserError(describeStorageError(errorKind, location)) : error;
}
