// The registry of problem formats. Each reader is loaded on first use.
import { extname } from "node:path";
import type { Course } from "../../course/course.ts";
import { UserError } from "../../shared/user-error.ts";
import type { RecordSource } from "../source.ts";
import { openFile, readAllBytes } from "../source.ts";
import { Annotations } from "./annotations.ts";
import { decodeDocument } from "./decode-document.ts";
import { extractFilledAnswers } from "./filled-answers.ts";
import { finalizeProblems } from "./finalize.ts";
import type { ParsedProblems, ProblemFile, ReaderInput } from "./imported-problem.ts";
import { MAX_PROBLEM_COUNT, MAX_PROBLEM_FILE_BYTES } from "./imported-problem.ts";

type Reader = (input: ReaderInput) => ParsedProblems | Promise<ParsedProblems>;

interface FileTraits {
  /** From the magic bytes for a binary file, and otherwise from the file name. */
  extension: string;
  text: string;
}

interface ProblemFormat {
  name: string;
  isBinary?: boolean;
  matches(traits: FileTraits): boolean;
  loadReader(): Promise<Reader>;
}

const hasExtension =
  (extensions: string) =>
  ({ extension }: FileTraits) =>
    extensions.split(" ").includes(extension);
const isMarkupWith =
  (pattern: RegExp) =>
  ({ text }: FileTraits) =>
    /^\s*</.test(text) && pattern.test(text);
/** True if every line of `text` has the same number of cells between pipes, which are not absolute-value bars. */
function isPipeSeparated(text: string): boolean {
  const rows = text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => line.split("|"));
  const width = rows[0]?.length ?? 0;
  const isRecord = (cells: string[]) =>
    cells.length === width && cells[0] && /^\s*(?:-?[^\s=<>≤≥+.?-])/.test(cells.at(-1) ?? "");
  return rows.length > 1 && width > 1 && width !== 3 && rows.every(isRecord);
}

/** True if `text` starts with a Blackboard question type, or with a header that names the questions and another column. */
const startsWithQuestionTable = (text: string) =>
  /^\s*"?question"? ?[,;] ?"?(?:correct )?answer\b/i.test(text) ||
  /^\s*(?:(?:MC|MA|TF|ESS|ORD|MAT|FIB|NUM|SR)\t|(?:[\w #]{1,20}\t){0,3}question(?: text)?\t(?:answer|option|choice|correct|a\t))/i.test(
    text,
  );

/**
 * True if `text` has options followed by "ANSWER: B". In mixed case that line is also common in worksheets, so then
 * every list of options must have one, and no question may be numbered.
 */
function isAiken(text: string): boolean {
  if (/^[A-Z][.)] .*\n\s*ANSWER ?: *[A-Z] *$/m.test(text)) return true;
  const countMatches = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const answerCount = countMatches(/^[A-Z][.)] .*\n\s*answer ?: *[A-Z] *$/gim);
  return (
    answerCount > 0 &&
    answerCount === countMatches(/^A[.)] /gim) &&
    answerCount === countMatches(/^answer ?:/gim) &&
    !/^(?:(?:question|problem|q) ?\d|\d{1,3}[.):]\s)/im.test(text)
  );
}

const loadQtiReader = async () => (await import("./formats/qti.ts")).readQti;
const loadTableReader = async () => (await import("./formats/table.ts")).readTable;

/** The first match is used. */
const FORMATS: ProblemFormat[] = [
  {
    name: "Word",
    isBinary: true,
    matches: hasExtension("docx docm dotx"),
    loadReader: async () => (await import("./formats/word.ts")).readWord,
  },
  {
    name: "PDF",
    isBinary: true,
    matches: hasExtension("pdf"),
    loadReader: async () => (await import("./formats/pdf.ts")).readPdf,
  },
  { name: "Excel", isBinary: true, matches: hasExtension("xlsx xlsm xltx"), loadReader: loadTableReader },
  { name: "QTI", isBinary: true, matches: hasExtension("zip"), loadReader: loadQtiReader },
  {
    name: "photo",
    isBinary: true,
    matches: hasExtension("png jpg webp"),
    loadReader: async () => (await import("./formats/photo.ts")).readPhoto,
  },
  {
    name: "Moodle XML",
    matches: isMarkupWith(/<quiz[\s>]/),
    loadReader: async () => (await import("./formats/moodle.ts")).readMoodle,
  },
  {
    name: "QTI",
    matches: isMarkupWith(/<(?:\w+:)?(?:questestinterop|assessmentItem|qti-assessment-item|POOL)[\s>]/),
    loadReader: loadQtiReader,
  },
  {
    name: "LaTeX",
    matches: (traits) =>
      hasExtension("tex ltx")(traits) ||
      (!hasExtension("md")(traits) &&
        /^[^\S\n]*\\(?:documentclass|begin\{(?:questions|enumerate)\})/m.test(traits.text)),
    loadReader: async () => (await import("./formats/latex.ts")).readLatex,
  },
  {
    name: "table",
    matches: (traits) =>
      hasExtension("csv tsv json jsonl ndjson xlsx xls")(traits) ||
      /^\s*\{"/.test(traits.text) ||
      (traits.extension === "txt" && (isPipeSeparated(traits.text) || startsWithQuestionTable(traits.text))),
    loadReader: loadTableReader,
  },
  {
    name: "GIFT",
    matches: ({ extension, text }) =>
      extension === "gift" ||
      (extension !== "md" &&
        /^\$CATEGORY:|^::[^\n]+::|(?<![\\^_}])\{\s*(?:[=~]|#\s*[-=\d])[^{}]*\}|\s\{(?:T|F|TRUE|FALSE)\}/m.test(text)),
    loadReader: async () => (await import("./formats/gift.ts")).readGift,
  },
  {
    name: "Aiken",
    matches: ({ extension, text }) => extension === "aiken" || (extension !== "md" && isAiken(text)),
    loadReader: async () => (await import("./formats/aiken.ts")).readAiken,
  },
  {
    name: "Markdown",
    matches: hasExtension("md markdown qmd rmd mdx"),
    loadReader: async () => (await import("./formats/markdown.ts")).readMarkdown,
  },
  {
    name: "plain text",
    matches: (traits) => hasExtension("txt text ")(traits) && !/^\s*(?:<[?!a-z][^>]*>|\[\s*\{)/i.test(traits.text),
    loadReader: async () => (await import("./formats/plain-text.ts")).readPlainText,
  },
];

function createUnknownFormatError(name: string, { extension, text }: FileTraits): UserError {
  const rootElement = /^\s*(?:<[?!][^>]*>\s*)*<([\w:-]+)/.exec(text)?.[1];
  const namedFormats: Record<string, string> = { cfb: "an old or password-protected Office file", html: "a web page" };
  const description =
    namedFormats[rootElement?.toLowerCase() ?? extension] ??
    (rootElement
      ? `XML with the root element <${rootElement}>`
      : extension
        ? `a .${extension} file`
        : "in an unknown format");
  return new UserError(
    `${name} is ${description}, which I can't read. Save it as Word (.docx), PDF, LaTeX, Markdown, plain text, GIFT, Aiken, Moodle XML, QTI, CSV or .xlsx.`,
  );
}

async function runReader(format: ProblemFormat, input: Omit<ReaderInput, "annotations">): Promise<ProblemFile> {
  const annotations = new Annotations();
  const parsed = await (await format.loadReader())({ ...input, annotations });
  if (parsed.scanPages) return { ...parsed, format: format.name };
  if (parsed.problems.length > MAX_PROBLEM_COUNT)
    throw new UserError(`${input.name} has more than ${MAX_PROBLEM_COUNT} problems. Split it into smaller files.`);
  const finalized = await finalizeProblems(parsed, annotations);
  const problems = extractFilledAnswers(finalized.problems, finalized.leftOut);
  if (problems.length > 0) return { ...finalized, problems, format: format.name };
  const omissions = finalized.leftOut.length > 0 ? ` Left out: ${finalized.leftOut.slice(0, 3).join("; ")}.` : "";
  throw new UserError(`${input.name} has no problems in it that I can find, read as ${format.name}.${omissions}`);
}

/** Reads the problems of `source`. Throws a UserError if its format is unknown, or if it has no problems. */
export async function readProblems(course: Course, source: RecordSource): Promise<ProblemFile> {
  const file = await openFile(source);
  const { name } = file;
  const bytes = await readAllBytes(file, MAX_PROBLEM_FILE_BYTES);
  if (bytes.length === 0) throw new UserError(`${name} has no problems in it: it is empty.`);
  const { fileTypeFromBuffer } = await import("file-type");
  const detectedExtension = (await fileTypeFromBuffer(bytes))?.ext;
  // Text can begin with the magic bytes of a binary format by chance, as "BM" and "GIFT" do.
  const isBinary =
    detectedExtension !== undefined &&
    detectedExtension !== "xml" &&
    (/^(?:pdf|rtf)$/.test(detectedExtension) || bytes.includes(0));
  const text = isBinary ? "" : decodeDocument(name, bytes).replace(/\r\n?/g, "\n");
  const traits = { text, extension: isBinary ? detectedExtension : extname(name).slice(1).toLowerCase() };
  const format = FORMATS.find((candidate) => Boolean(candidate.isBinary) === isBinary && candidate.matches(traits));
  if (format) return runReader(format, { name, bytes, text, course });
  if (FORMATS.some((candidate) => candidate.isBinary && candidate.matches(traits)))
    throw new UserError(`${name} is damaged: its content is not that of a .${traits.extension} file. Save it again.`);
  throw createUnknownFormatError(name, traits);
}
