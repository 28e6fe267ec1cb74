const normalizeAndPad = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")} `;

/**
 * A number matches a whole token and a Latin word matches a token prefix. Other scripts match any substring, because
 * they may not separate words with spaces.
 */
function buildSearchPattern(word: string): string {
  if (/^\d+$/.test(word)) return ` ${word} `;
  return /^[a-z]/.test(word) ? ` ${word}` : word;
}

/** Returns a predicate that is true if `text` contains every word of `query`, ignoring order, case and punctuation. */
export function createWordMatcher(query: string): (text: string) => boolean {
  const patterns = normalizeAndPad(query).split(" ").filter(Boolean).map(buildSearchPattern);
  return (text) => {
    const normalizedText = normalizeAndPad(text);
    return patterns.every((pattern) => normalizedText.includes(pattern));
  };
}
