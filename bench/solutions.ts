// Helpers for the benchmarks on real solutions.

export const formatProportion = (count: number, total: number): string =>
  `${((100 * count) / total).toFixed(1)}% (${count} of ${total})`;

export const formatMatchRate = <Item>(items: Item[], predicate: (item: Item) => unknown): string =>
  formatProportion(items.filter(predicate).length, items.length);

/** Splits `work`, which the dataset stores as one line, into the rows that a student would send to a thread. */
export const splitWorkingRows = ({ work = "" }: { work?: string }): string[] =>
  work.split(/\\\\|\$\$|\n/).filter((row) => row.trim());
