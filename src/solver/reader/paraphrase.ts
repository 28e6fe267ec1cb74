// Rewrites the framing of a question as a plain instruction. Every replacement is padded, so offsets are preserved.
import { markRecurringDigits } from "../../math/syntax/format-helpers.ts";

const IMPERATIVES: Readonly<Record<string, string>> = {
  adding: "add",
  calculating: "calculate",
  converting: "convert",
  decreasing: "decrease",
  increasing: "increase",
  sharing: "share",
  dividing: "divide",
  evaluating: "evaluate",
  expanding: "expand",
  factoring: "factor",
  factorising: "factorise",
  finding: "find",
  multiplying: "multiply",
  rearranging: "rearrange",
  rounding: "round",
  simplifying: "simplify",
  solving: "solve",
  subtracting: "subtract",
  "working out": "work out",
  writing: "write",
};
const GERUND = Object.keys(IMPERATIVES).join("|");
const SENTENCE_START = String.raw`(?<=^\s*|[.?!:\n]\s*|\\[)\]]\s*)`;
const PERSON = "(?:I|You|We|(?:Mr|Mrs|Ms|Miss) [A-Z][a-z]+|[A-Z][a-z]+|(?:A|The) student)";
const INTENTION = "(?:wants?|needs?|has|have|(?:is|am|are) (?:trying|asked|going)|(?:was|ha(?:s|ve) been) asked) to";
const OPTION = `which (?:one )?of (?:the following|these)(?: (?:expression|number|option|answer|fraction|decimal|value)s?)?`;

type Paraphrase = readonly [pattern: RegExp, replace: (...groups: string[]) => string];

const MARKUP: readonly Paraphrase[] = [
  [/(?<=[a-z] [a-z]{2,})\n(?=[a-z]{3}|[a-z]{2} [a-z])/g, () => " "],
  [/\\(?:[Ll]arge|LARGE|[Hh]uge)\b/g, () => ""],
  [/\\text\s*\{\s*\?\s*\}/g, () => "?"],
  [
    /\\boxed\{\s*\?\s*\}|\\underline\{(?:\\q?quad|\\hspace\{\w+\}|\\ |\s)*\}|(?:\\_){2,}|(?<!,\s*|dots\s*)\\ldots(?:\s*\\ldots)+/g,
    () => "□",
  ],
  // Converted documents space out bold digits, as in \mathbf{3 . 7 2}.
  [
    /\\mathbf\{[-\d., ]+\}/g,
    (text) =>
      text
        .replaceAll(" ", "")
        .slice("\\mathbf{".length, -1)
        .padStart(text.length - 1),
  ],
  [/\\(?:boldsymbol|mathbf)\{([a-zA-Z])\}/g, (text, letter) => letter.padStart(text.length)],
];

/** Writes 0.1(6) with dots over its recurring digits. Where the task is not a conversion, it may be a product. */
const BRACKETED_PERIOD: Paraphrase = [
  /(?<=(?:^|[a-z:]\s+|\\\(\s*|\$)\d+\.\d+)\((\d+)\)(?=\s*(?:\\\)|\$|[.?]?\s*$|(?:as|to|into|in) ))/g,
  (_, digits) => markRecurringDigits(digits, (digit) => `${digit}\u0307`),
];
const RECURRING_TASK =
  /recurring|repeating|^(?!.*(?:multiply|product|work out|calculate|evaluate|simplify)).*\bfraction/is;

const FRAMING: readonly Paraphrase[] = [
  // The u of chat would be read as a variable.
  [/^\s*(?:can|could) u(?= [a-z]{3})/gi, () => ""],
  [
    new RegExp(
      `${SENTENCE_START}${PERSON} (?:has |have )?(?:correctly )?(?:worked|works) out(?=[^?]*\\bcorrectly\\b|(?<=correctly \\w+ out))`,
      "g",
    ),
    () => "work out",
  ],
  [/\bwhat (?:answer )?(?:did|does|will) (?:he|she|they) get\b(?<=\bcorrectly\b[^?]*)/gi, () => ""],
  [
    /\bwhat does( [^?]+ )round to\b,?(?= (?:to|when|correct) )/gi,
    (text, subject) => "round".padEnd(text.indexOf(subject)) + subject,
  ],
  [/\bwhat is (?:another|a different|an equivalent) way (?:of writing|to write)/gi, () => "what is equivalent to"],
  [/\bwhat(?: number| answer)? (?:do|would|will) (?:you|we|i) get\b(?: (?:if|when) (?:you|we|i)\b)?/gi, () => ""],
  [
    new RegExp(
      String.raw`(?:${SENTENCE_START}|\bwhat is the (?:answer|result) )(?:if|when) (?:you|we|i)(?= (?:${Object.values(IMPERATIVES).join("|")})\b)`,
      "gi",
    ),
    () => "",
  ],
  [
    new RegExp(String.raw`\bwhat is the (?:correct )?(?:answer|result) (?:of|from|when|after) (${GERUND})\b`, "gi"),
    (_, verb) => IMPERATIVES[verb.toLowerCase()] ?? verb,
  ],
  [
    /\bwhat (?:would|will)( [^?]+ )be(?= (?:when|if|as|in|rounded|written) )/gi,
    (text, subject) => "what is".padEnd(text.indexOf(subject)) + subject,
  ],
  [/\bwhich (?:(?:expression|number|option|answer|one) )?(?:is|shows|gives)(?= the )/gi, () => "what is"],
  [
    /\b(?:what|which(?: one)?(?: of (?:the following|these))?) is (?:a|the) correct way to(?= (?:factorise|expand|simplify) )/gi,
    () => "",
  ],

  [/\bwhat (?:fraction|decimal|value)(?= (?:is|lies) (?:exactly )?half ?way )/gi, () => "what number"],
  [
    new RegExp(
      `${SENTENCE_START}${PERSON} (solve|expand|factorise|calculate|evaluate|round|convert|rearrange)s(?=[^?]*\\bcorrectly\\b)`,
      "g",
    ),
    (_, verb) => verb,
  ],
  [/\bwhat (?:is|was) (?:his|her|their) (?:final )?answer\b(?<=\bcorrectly\b[^?]*)/gi, () => ""],
  [
    /\bhow (?:can|could|would|should)( [^?]+ )be(?= written )/gi,
    (text, subject) => "what is".padEnd(text.indexOf(subject)) + subject,
  ],
  [/^\s*(?:step [1-9]|part [a-h1-9])\s*[:.)](?!\d)/gi, () => ""],
  // A stem that the options complete: "… simplifies to...".
  [/(?<=[a-z]{2})\s*(?:\.{2,}|…|\\\(\s*\\l?dots\s*\\\))[\s?]*$/gi, () => ""],
  [new RegExp(`${SENTENCE_START}${PERSON} ${INTENTION} (?=[a-z])`, "g"), () => ""],
  [
    new RegExp(String.raw`${SENTENCE_START}${PERSON} (?:is|am|are) (${GERUND})\b`, "g"),
    (_, verb) => IMPERATIVES[verb] ?? verb,
  ],
  [
    /\bwhat (?:(?:final )?answer )?should (?:he|she|they|i|you|we) get\b|\bwhat should (?:his|her|their|my|your) (?:final )?answer be\b/gi,
    () => "",
  ],
  // "Which of these is a solution" has many answers, so the indefinite article is not paraphrased.
  [
    new RegExp(
      String.raw`\b${OPTION} (?:is|are|shows|gives)(?= (?:(?:the|equal to|equivalent to|a correct) |\$|\\[([]))`,
      "gi",
    ),
    () => "what is",
  ],
];

const applyParaphrases = (question: string, paraphrases: readonly Paraphrase[]): string =>
  // Most patterns do not match, and a search is cheaper than a replacement with a callback.
  paraphrases.reduce(
    (text, [pattern, replace]) =>
      text.search(pattern) < 0
        ? text
        : text.replace(pattern, (...groups) => replace(...groups).padEnd(groups[0].length)),
    question,
  );

/** Joins wrapped lines, removes sizes and bold type, and writes each kind of empty box as □. */
export const normalizeMarkup = (question: string): string => applyParaphrases(question, MARKUP);

/** Removes a named person who only sets the task, a multiple-choice stem and a trailing ellipsis. */
export const paraphraseFraming = (question: string): string =>
  applyParaphrases(normalizeMarkup(question), RECURRING_TASK.test(question) ? [BRACKETED_PERIOD, ...FRAMING] : FRAMING);

/** Words that describe the given expression or a method, and cannot change what an instruction asks for. */
const DESCRIPTIVE_WORDS =
  `the a an this these each following given below of for with and or in involving containing using
  exercise problem example expression equation inequality system polynomial monomial binomial trinomial term like unlike
  linear quadratic rational radical complex algebraic exponential logarithmic logarithm log absolute square cube higher nth
  root fraction decimal integer whole real mixed signed number variable unknown denominator common different same exponent
  power base negative zero product quotient special sum difference rule property properties law pattern method theorem
  definition strategy general order operation distributive commutative associative identity equality addition subtraction
  multiplication division foil vertical that contain contains have has more than several multiple form`
    .split(/\s+/)
    .join("|");
const DESCRIPTION = String.raw`(?: +(?:${DESCRIPTIVE_WORDS})s?\b)`;
const VERB = "simplify|evaluate|solve|add|subtract|multiply|divide|expand|factor|factorise";
/** "Add the denominators" asks about a part of the expression. */
const PART = String.raw`(?: +(?:the|each|these|following|given))* +(?:exponent|denominator|base|power|variable|unknown)s?\b`;
/** "The square root of the expression" and "the sum of the squares" apply an operation that the formula does not show. */
const UNWRITTEN_OPERATION = String.raw`[a-z ]*\b(?:(?:root|square|cube|log|logarithm|absolute value)s? of (?:the |this |each )?(?:following |given )?(?:expression|number|fraction)|(?<!factor[a-z ]*)of (?:the )?(?:squares|cubes))`;
const SENTENCE_END = String.raw`(?=\s*(?:[.:\n]|\$|\\[([]|$|without\b))`;

const HEADINGS: readonly Paraphrase[] = [
  [
    /(?<=\b(?:these|following|the|here are) )(?:two|three|four|five|six|seven|eight|nine|ten)(?= (?:numbers|values|fractions|decimals|points|solutions|roots|brackets|equations|expressions)\b)/gi,
    () => "",
  ],
  // A general form, such as "of the form ax² + bx + c", has no coefficient in digits.
  [
    /\bof the form (?:\$\$|\\\()?\s*a?x\^\{?2\}?\s*\+\s*bxy?\s*\+\s*c(?:y\^\{?2\}?)?(?:\s*=\s*0)?\s*(?:\$\$|\\\))?/gi,
    () => "",
  ],
  [new RegExp(String.raw`${SENTENCE_START}(${GERUND})\b`, "gi"), (_, verb) => IMPERATIVES[verb.toLowerCase()] ?? verb],
  [
    new RegExp(
      String.raw`${SENTENCE_START}(?:use|using|apply|applying)${DESCRIPTION}+(?: to(?= (?:${VERB})\b)|(?=\s*[.:,]))`,
      "gi",
    ),
    () => "",
  ],
  [new RegExp(String.raw`(?<=\b(?:${VERB})\b[a-z ]*) (?:by )?using${DESCRIPTION}+(?=\s*[.:,])`, "gi"), () => ""],
  [
    new RegExp(`${SENTENCE_START}(${VERB})(?!${PART}|${UNWRITTEN_OPERATION})${DESCRIPTION}+${SENTENCE_END}`, "gi"),
    (_, verb) => verb,
  ],
  // A later instruction says what "solve" means for an expression.
  [new RegExp(String.raw`${SENTENCE_START}(?:solve|evaluate)\s*[.:](?=\s*(?:${VERB})\b)`, "gi"), () => ""],
];

/** Reduces each textbook heading, such as "Multiplying Polynomials Using the Distributive Property", to its verb. */
export const reduceHeadings = (question: string): string => applyParaphrases(question, HEADINGS);
