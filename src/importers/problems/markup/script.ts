/** Formats `text` as a superscript (^) or subscript (_). An ordinal suffix or a degree sign stays inline. */
export function formatScript(mark: "^" | "_", text: string): string {
  const script = text.trim();
  if (/^(?:st|nd|rd|th|[°′'®™]*)$/.test(script)) return text;
  if (mark === "^" && /^[o◦∘]$/.test(script)) return "°";
  const trailingSpace = text.endsWith(" ") ? " " : "";
  return `${mark}${mark === "^" && /^\d+$/.test(script) ? script : `{${script}}`}${trailingSpace}`;
}
