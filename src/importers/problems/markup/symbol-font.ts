// Word and its PDFs store characters of the Symbol font at U+F000 plus their code in that font.

const SYMBOL_CODES =
  "\x2d\x40\x44\x53\x57\x5e\x61\x62\x64\x67\x6c\x6d\x70\x71\x73\xa2\xa3\xa5\xae\xb0\xb1\xb3\xb4\xb7\xb8\xb9\xbb\xc7\xc8\xce\xd0\xd6\xd7\xa7";
const SYMBOL_CHARACTERS = "−≅ΔΣΩ⊥αβδγλμπθσ′≤∞→°±≥×•÷≠≈∩∪∈∠√⋅▪";

export const decodeSymbolFont = (text: string): string =>
  text.replace(/[\uf020-\uf0ff]/g, (character) => {
    const code = String.fromCharCode(character.charCodeAt(0) - 0xf000);
    return SYMBOL_CHARACTERS[SYMBOL_CODES.indexOf(code)] ?? (/[ !%(-?[\]{-}]/.test(code) ? code : character);
  });

const WINGDINGS: Record<number, string> = {
  74: "☺",
  111: "☐",
  113: "☐",
  168: "☐",
  224: "→",
  232: "→",
  252: "✓",
  253: "☒",
  254: "☒",
};

/** Returns the character that `code` has in the Wingdings font, or the replacement character if it is not known. */
export const decodeWingding = (code: number): string => WINGDINGS[code & 0xff] ?? "\ufffd";
