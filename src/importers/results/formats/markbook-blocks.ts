// Splits a sheet that has several tests, one below another.
import { findIdentityColumns } from "../students.ts";
import type { TableReading } from "../types.ts";
import { isMaxScoreLabel } from "../vocabulary.ts";

const MAX_BLOCK_COUNT = 100;

const hasMaxScoreLabel = (cells: string[] = []) => isMaxScoreLabel(cells.find(Boolean));

/**
 * Returns a reading for each header row that has its own headings or maxima. The rows of other blocks are emptied, so
 * that row numbers stay the same.
 */
export function splitBlocks(reading: TableReading): TableReading[] {
  const { table, headerIndex } = reading;
  const { rows } = table;
  const headings = rows[headerIndex] ?? [];
  const [nameColumn = -1] = findIdentityColumns(headings).names.flat();
  const headerIndexes = [headerIndex];
  for (const [index, cells] of rows.entries()) {
    if (index <= headerIndex + 1 || nameColumn < 0 || cells[nameColumn] !== headings[nameColumn]) continue;
    const isRepeat = cells.join() === rows[headerIndexes.at(-1) ?? 0]?.join();
    if (!isRepeat || hasMaxScoreLabel(rows[index - 1]) || hasMaxScoreLabel(rows[index + 1])) headerIndexes.push(index);
  }
  if (headerIndexes.length === 1 || headerIndexes.length > MAX_BLOCK_COUNT) return [reading];
  const hasMaximaAbove = hasMaxScoreLabel(rows[headerIndex - 1]);
  const starts = headerIndexes.map((index, block) =>
    block === 0 ? 0 : index - Number(hasMaximaAbove && hasMaxScoreLabel(rows[index - 1])),
  );
  return headerIndexes.map((index, block) => ({
    ...reading,
    headerIndex: index,
    table: { ...table, rows: rows.slice(0, starts[block + 1]).fill([], 0, starts[block]) },
  }));
}
