// Texts that are expensive for some parser. Each function returns at most `length` characters.

export type GenerateText = (length: number) => string;

const repeatUnit =
  (unit: string, prefix = "", suffix = ""): GenerateText =>
  (length) =>
    (prefix + unit.repeat(Math.max(1, (length - prefix.length - suffix.length) / unit.length)) + suffix).slice(
      0,
      length,
    );

const nestUnit =
  (opening: string, closing: string, prefix = "", suffix = "", maxDepth = Infinity): GenerateText =>
  (length) => {
    const depth = Math.min(maxDepth, (length - prefix.length - suffix.length - 1) / (opening + closing).length);
    return `${prefix}${opening.repeat(Math.max(1, depth))}x${closing.repeat(Math.max(1, depth))}${suffix}`.slice(
      0,
      length,
    );
  };

/** Each number differs, so that no cache shortens the work. */
let counter = 0;
const repeatNumbered =
  (formatUnit: (n: number) => string): GenerateText =>
  (length) => {
    let text = "";
    while (text.length < length) text += formatUnit((counter++ % 9973) + 2);
    return text.slice(0, length);
  };

export const generateOrdinaryText = repeatNumbered((n) => `Find the area of a ${n} m by 3 m lawn. `);

export const generateOrdinaryEquation: GenerateText = () => `x^2 + ${counter++ + 2}x = 12`;

export const HOSTILE_TEXTS: Record<string, GenerateText> = {
  prose: generateOrdinaryText,
  "exponential TeX": nestUnit("\\pmb{", "}", "$$\\sum", "$$", 19),
  "nested fractions": nestUnit("\\frac{1}{", "}", "$$", "$$"),
  "unclosed TeX": repeatUnit("\\(\\sqrt{$a\\["),
  "nested brackets": nestUnit("(", ")", "2 = "),
  "long sum": repeatNumbered((n) => `${n}+`),
  "power tower": repeatUnit("9^", "x = ", "9"),
  digits: repeatUnit("9"),
  spaces: repeatUnit(" ", "1", "x"),
  "one word": repeatUnit("a"),
  equations: repeatNumbered((n) => `x^3 + ${n}x = sqrt(x + ${n})\n`),
  "high powers": repeatNumbered((n) => `(x + ${n})^20 = (x - 1)^19\n`),
  "one number per line": repeatNumbered((n) => `${n}\n`),
  "list items": repeatNumbered((n) => `${n % 10}, a; `),
  Markdown: repeatUnit("*_`|~<@[>"),
  Unicode: repeatUnit("e\u0301\u0301😀\u202e½ﷺ"),
};
