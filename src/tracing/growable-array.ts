/**
 * A million attempts as objects would take hundreds of megabytes and seconds to load, so the tracer appends its numbers
 * to these arrays as rows, and stores the offset of each row.
 */
export interface GrowableFloat64Array {
  values: Float64Array;
  usedLength: number;
}

export const createGrowableArray = (): GrowableFloat64Array => ({ values: new Float64Array(0), usedLength: 0 });

/** Appends `width` zeros to `buffer`, and returns the offset of the first. */
export function allocateRow(buffer: GrowableFloat64Array, width: number): number {
  const offset = buffer.usedLength;
  buffer.usedLength += width;
  if (buffer.usedLength > buffer.values.length) {
    const resized = new Float64Array(Math.ceil(buffer.usedLength * 1.25) + 4 * width);
    resized.set(buffer.values);
    buffer.values = resized;
  }
  return offset;
}

export const readCell = (buffer: GrowableFloat64Array, offset: number): number => buffer.values[offset] ?? 0;

export function incrementCell(buffer: GrowableFloat64Array, offset: number, amount: number): void {
  buffer.values[offset] = readCell(buffer, offset) + amount;
}
