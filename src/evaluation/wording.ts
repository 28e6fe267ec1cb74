// Literal text matching. It shares no code with the guard, whose faults it has to detect.

const normalizeWording = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\\(?:times|cdot)|[×·]|(?<=\d )(?:x|times|multiplied by)(?= \d)/g, "*")
    .replace(/\\div|÷|divided by/g, "/")
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, "$1/$2")
    .replace(/[−–]/g, "-")
    .replace(/[£$]/g, "")
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(/(?<=\p{L})-(?=\p{L})/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/(?<=\d) ?([-+*/=]) ?(?=\d)/g, "$1");

/** Whether `text` contains `wording` as whole words and numbers, ignoring case, hyphens and the notation of operators. */
export function containsWording(text: string, wording: string): boolean {
  const normalized = normalizeWording(wording);
  const start = /^\d/.test(normalized) ? String.raw`(?<!\d\.?)` : String.raw`(?<!\p{L})`;
  const end = /\d$/.test(normalized) ? String.raw`(?!\d|\.0*[1-9])` : String.raw`(?!\p{L})`;
  return new RegExp(start + RegExp.escape(normalized) + end, "u").test(normalizeWording(text));
}
