/** Computes FNV-1a over text[start, end), truncated to 30 bits so that V8 stores it as a small integer. */
export function hashText(text: string, start = 0, end = text.length): number {
  let value = 0x811c9dc5;
  for (let i = start; i < end; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >>> 2;
}

/** Returns an order-dependent hash of `first` and `second`. */
export function combineHashes(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2;
}
