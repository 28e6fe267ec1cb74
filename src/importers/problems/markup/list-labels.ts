import type { Marker } from "../outline/markers.ts";

const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/** Creates the marker of the 1-based item `number` of a list. `style` is "1", "a", "A", "i" or "I". */
export function createListMarker(style: string, number: number, level: number): Marker {
  const roman = "x".repeat(Math.min(9, Math.max(0, Math.floor(number / 10)))) + (ROMAN_UNITS[number % 10] ?? "");
  const letter = String.fromCharCode("a".charCodeAt(0) + ((number + 25) % 26));
  if (style === "a") return { kind: "letter", label: letter, level };
  if (style === "A") return { kind: "capital", label: letter.toUpperCase(), level };
  if (style === "i" || style === "I")
    return { kind: "roman", label: style === "I" ? roman.toUpperCase() : roman, level };
  return { kind: "number", label: String(number), level };
}
