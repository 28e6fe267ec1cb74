// The large symbols of TeX's extension font (cmex), which PDFs often embed with no Unicode mapping.

/** The symbols' character codes, keyed by their height in ems. A tall delimiter is a stack of pieces. */
const CODES_BY_HEIGHT: [number, Record<string, string>][] = [
  [0.3, { "{": ">" }],
  [0.6, { "|": "\x0c", "‖": "\x0d", "(": "B", ")": "C", "[": "6", "]": "7" }],
  [0.9, { "{": "8:", "}": "9;" }],
  [1, { "∑": "P", "∏": "Q", "⋃": "S", "⋂": "T" }],
  [1.11, { "∫": "R" }],
  [
    1.2,
    {
      "(": "\x00",
      ")": "\x01",
      "[": "\x02",
      "]": "\x03",
      "⌊": "\x04",
      "⌋": "\x05",
      "{": "\x08",
      "}": "\x09",
      "⟨": "\x0a",
      "⟩": "\x0b",
    },
  ],
  [1.4, { "∑": "X", "∏": "Y", "⋃": "[", "⋂": "\\" }],
  [
    1.8,
    {
      "(": "\x100@",
      ")": "\x111A",
      "[": "h24",
      "]": "i35",
      "⌊": "j",
      "⌋": "k",
      "{": "n<",
      "}": "o=",
      "⟨": "D",
      "⟩": "E",
    },
  ],
  [2.22, { "∫": "Z" }],
  [2.4, { "(": "\x12", ")": "\x13", "[": "\x14", "]": "\x15", "⌊": "\x16", "⌋": "\x17", "{": "\x1a", "}": "\x1b" }],
  [3, { "(": " ", ")": "!", "[": '"', "]": "#", "{": "(", "}": ")" }],
  [1.2, { "√": "p" }],
  [1.8, { "√": "q" }],
  [2.4, { "√": "r" }],
  [3, { "√": "s" }],
  // The top piece of a radical sign stands for all of its pieces.
  [3.6, { "√": "v", "": "tu" }],
  [0, { ˆ: "bcd" }],
];

export const EXTENSION_GLYPHS = new Map(
  CODES_BY_HEIGHT.flatMap(([height, symbols]) =>
    Object.entries(symbols).flatMap(([text, codes]) =>
      [...codes].map((code) => [code.charCodeAt(0), { text, height }] as const),
    ),
  ),
);

export const isExtensionFont = (name: string): boolean => /cmex|lmex|MathExtension|[tp]xex(?!a)/i.test(name);
