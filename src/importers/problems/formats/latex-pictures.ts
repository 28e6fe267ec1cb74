// Tells the TikZ code that draws a picture from the code that only frames text or an answer space.
import { TexScanner } from "./latex-source.ts";

const MAX_DECORATION_LENGTH = 400;

/** Returns the LaTeX source that the TikZ `code` stands for if it is a decoration, or undefined if it is a picture. */
export function convertDecoration(code: string): string | undefined {
  if (/^[^;]{0,200}\bremember picture\b/.test(code) && code.includes("current page")) return "";
  if (code.length > MAX_DECORATION_LENGTH || code.split(";").length !== 2) return undefined;
  if (/\\draw\s*(?:\[[^\]]*\])?\s*\([^()]*\)\s*rectangle[\s+]*\([^()]*\)\s*;/.test(code)) return " ___ ";
  const node = /\\node\b\s*(?:\[[^\]]*\]|\([^()]*\)|at|\s)*(?=\{)/.exec(code);
  if (!node || /\\draw|\\fill|polygon|includegraphics/.test(code)) return undefined;
  return new TexScanner(code.slice(node.index + node[0].length)).takeGroup();
}
