/** Returns the element of `values` at `quantile`, from 0 to 1, or NaN if `values` is empty. */
export function computePercentile(values: readonly number[], quantile: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * quantile))] ?? Number.NaN;
}

export const computeMedian = (values: readonly number[]): number => computePercentile(values, 0.5);
