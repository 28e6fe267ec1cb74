/** Rounds half away from zero. Negative `decimalPlaces` rounds to tens, hundreds and so on. */
export function roundToPlaces(value: number, decimalPlaces = 0): number {
  const factor = 10 ** Math.abs(decimalPlaces);
  const scaled = decimalPlaces < 0 ? Math.abs(value) / factor : Math.abs(value) * factor;
  const rounded = Math.sign(value) * Math.round(Number.isInteger(scaled) ? scaled : Number(scaled.toPrecision(14)));
  return decimalPlaces < 0 ? rounded * factor : rounded / factor;
}

/** Whether `actual` and `expected` are finite and within `tolerance`, which is relative above magnitude 1. */
export const areValuesClose = (actual: number, expected: number, tolerance = 1e-9): boolean =>
  Number.isFinite(expected) && Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected));

export const includesCloseValue = (value: number, values: number[]): boolean =>
  values.some((other) => areValuesClose(value, other));
