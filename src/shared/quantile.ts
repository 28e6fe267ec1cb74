/** Returns the finite element of `values` whose rank is nearest to `fraction`, or NaN if there is none. */
export function computeQuantile(values: readonly number[], fraction: number): number {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  return sorted[Math.round(fraction * (sorted.length - 1))] ?? Number.NaN;
}
