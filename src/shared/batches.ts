/** Rows per statement. Keeps a statement within the bound-parameter limits of SQLite and PostgreSQL. */
export const BATCH_SIZE = 500;
/** Rows per statement, if each may hold kilobytes of text. */
export const TEXT_BATCH_SIZE = 100;

export function* splitIntoBatches<T>(items: readonly T[], batchSize = BATCH_SIZE): Generator<T[]> {
  for (let start = 0; start < items.length; start += batchSize) yield items.slice(start, start + batchSize);
}
