// The block containers of Markdown dialects: <details> folds, callouts, admonitions, directives and fenced divs.
import { countWords } from "../outline/classify-line.ts";
import { startsWithMarker } from "../outline/markers.ts";
import {
  ANSWER_SECTION_WORDS,
  ANSWER_WORDS,
  HINT_WORDS,
  PROBLEM_WORDS,
  SOLUTION_WORDS,
  WORD_END,
} from "../outline/vocabulary.ts";

/** A line of Markdown, with the role that its container gives it. */
export interface SourceLine {
  source: string;
  role?: "solution" | "note";
}

interface Container {
  /** The declared type, such as "tip", or "". */
  type: string;
  title: string;
  body: string[];
  /** The index of the first line after the container. */
  endIndex: number;
}

const MAX_DEPTH = 6;
/** Private-use characters that replace the tags of a fold. */
const [FOLD_START, FOLD_END] = ["\ue102", "\ue103"];

const buildWordPattern = (words: string) => new RegExp(`(?<!\\p{L})(?:${words})${WORD_END}`, "iu");
const ANSWER_TITLE = buildWordPattern(ANSWER_WORDS);
const ANSWER_SECTION_TITLE = buildWordPattern(`${ANSWER_SECTION_WORDS}|key`);
const SOLUTION_TITLE = buildWordPattern(`${ANSWER_WORDS}|${SOLUTION_WORDS}|${ANSWER_SECTION_WORDS}|reveal|success`);
const HINT_TITLE = buildWordPattern(HINT_WORDS);
const PROBLEM_TYPE = buildWordPattern(`${PROBLEM_WORDS}|exr`);

/** Returns the index of the first line after `startIndex` that satisfies `isEnd`, or the line count. */
function findEndIndex(lines: string[], startIndex: number, isEnd: (line: string) => boolean): number {
  let index = startIndex + 1;
  while (index < lines.length && !isEnd(lines[index] ?? "")) index++;
  return index;
}

function parseFold(lines: string[], index: number): Container | undefined {
  const line = lines[index] ?? "";
  if (!line.startsWith(FOLD_START)) return undefined;
  let depth = 1;
  const closingIndex = findEndIndex(lines, index, (candidate) => {
    depth += Number(candidate.startsWith(FOLD_START)) - Number(candidate === FOLD_END);
    return depth === 0;
  });
  return { type: "", title: line.slice(1), body: lines.slice(index + 1, closingIndex), endIndex: closingIndex + 1 };
}

/** Parses "> [!tip] Title". */
function parseCallout(lines: string[], index: number): Container | undefined {
  const [, type, title = ""] = /^ *> ?\[!([\p{L}-]+)\][-+]? ?(.*)/u.exec(lines[index] ?? "") ?? [];
  if (!type) return undefined;
  const endIndex = findEndIndex(lines, index, (line) => !/^ *>(?! ?\[!)/.test(line));
  return { type, title, body: lines.slice(index + 1, endIndex).map((line) => line.replace(/^ *> ?/, "")), endIndex };
}

/** Parses `!!! tip "Title"`, whose body is indented. */
function parseAdmonition(lines: string[], index: number): Container | undefined {
  const [, indent = "", type, title = ""] = /^( *)(?:!!!|\?\?\?\+?) +([^\s"]*) ?(.*)/.exec(lines[index] ?? "") ?? [];
  if (type === undefined) return undefined;
  const endIndex = findEndIndex(lines, index, (line) => line.trim() !== "" && line.search(/\S/) <= indent.length);
  const body = lines.slice(index + 1, endIndex).map((line) => line.replace(/^(?: {1,4}|\t)/, ""));
  return { type, title: title.replaceAll('"', ""), body, endIndex };
}

/** Parses "```{solution}" or "::: {.solution}", up to its closing fence. */
function parseDirective(lines: string[], index: number): Container | undefined {
  const [, fence, type = "", rest = ""] =
    /^ *(`{3,}(?=\{)|:{3,}) *\{?[.#]?([\p{L}][\p{L}\d-]*)(.*)/u.exec(lines[index] ?? "") ?? [];
  if (!fence) return undefined;
  let depth = 1;
  const closingIndex = findEndIndex(lines, index, (line) => {
    const text = line.trim();
    if (fence.startsWith("`")) return text === fence;
    if (text.startsWith(":::")) depth += /^:+$/.test(text) ? -1 : 1;
    return depth === 0;
  });
  // Options follow the opening fence, as YAML between rules or as lines of ":name: value".
  const optionsEndIndex =
    lines[index + 1] === "---" ? findEndIndex(lines, index + 1, (line) => !/^[\w-]+: /.test(line)) : index;
  const body = lines.slice(optionsEndIndex + 1, closingIndex).filter((line) => !/^ *:[\w-]+:/.test(line));
  const isCallout = type.startsWith("callout");
  const headingIndex = isCallout ? body.findIndex((line) => line.trim()) : -1;
  const heading = /^#+ (.*)/.exec(body[headingIndex] ?? "")?.[1];
  const title = heading ?? /"([^"]*)"(?<=(?:title=|^ )".*)/.exec(rest)?.[1] ?? rest.slice(rest.lastIndexOf("}") + 1);
  return { type, title: title.trim(), body: heading ? body.slice(headingIndex + 1) : body, endIndex: closingIndex + 1 };
}

/** Marks `body` as a solution. Under an "Answer" title, a short first paragraph is the key. */
function markSolution(title: string, body: SourceLine[]): SourceLine[] {
  const lines = body.slice(
    Math.max(
      0,
      body.findIndex(({ source }) => source.trim()),
    ),
  );
  const [first = "", second = ""] = lines.slice(0, 2).map(({ source }) => source.trim());
  if (!first) return [{ source: "Solution:" }];
  const isKey =
    ANSWER_TITLE.test(title) &&
    !second &&
    countWords(first) < 3 &&
    !/answer|^\W*[a-h]\).*\b[a-h]\)|(?<!(?:^|[$,] ?)[a-z] ?)=|:\W*$/i.test(first);
  return lines.map(({ source }, index) => ({
    source: index === 0 && isKey ? `Answer: ${first}` : source,
    role: "solution",
  }));
}

/** Replaces the containers of `text` with their lines, and numbers each untitled problem container. */
export function expandContainers(text: string): SourceLine[] {
  const sourceLines = text
    .replace(
      /(?:<details[^<>]{0,200}>\s{0,200})?<summary[^<>]{0,200}>(.{0,600}?)<\/summary>/gis,
      (_, title) => `\n${FOLD_START}${title.replace(/\s+/g, " ").trim()}\n`,
    )
    .replace(/<\/details>/gi, `\n${FOLD_END}\n`)
    .split("\n");
  const hasProblemCallouts = new RegExp(`^ *> ?\\[!${PROBLEM_WORDS}\\]`, "imu").test(text);
  let problemCount = 0;

  function convertContainer({ type, title, body }: Container, depth: number): SourceLine[] {
    const name = `${type} ${title.replace(/<[^<>]*>/g, "")}`;
    const isTitleOnly = !title.includes("?") && !startsWithMarker(title.replace(/^(?:<[^<>]*>|\*)+/, ""));
    const lines = expandLines(body, depth + 1);
    const firstText = lines.find(({ source }) => source.trim())?.source ?? "";
    if (isTitleOnly && ANSWER_SECTION_TITLE.test(name) && /^\W*(?:[AQ]|\p{L}+ )?1[.):*]|^\|/u.test(firstText.trim()))
      return [{ source: "# Answers" }, ...lines];
    if (isTitleOnly && SOLUTION_TITLE.test(name)) return markSolution(name, lines);
    if (PROBLEM_TYPE.test(type)) {
      const heading = startsWithMarker(title) ? title : `Exercise ${++problemCount} ${isTitleOnly ? "" : title}`;
      return [{ source: "" }, { source: heading }, ...lines, { source: "---" }];
    }
    if (isTitleOnly && (HINT_TITLE.test(name) || (hasProblemCallouts && type))) {
      const source = [title || type, ...lines.map((line) => line.source)].join(" ");
      return [{ source: source.slice(0, 200), role: "note" }];
    }
    if (type === "tab-item" && /^[a-h]$/.test(title)) return [{ source: `${title})` }, ...lines];
    // The fold under a question in its summary holds the answer.
    if (!type && title.includes("?")) return [{ source: title }, ...markSolution("Answer", lines)];
    return [{ source: title }, ...lines, { source: "" }];
  }

  function expandLines(lines: string[], depth: number): SourceLine[] {
    const groups: SourceLine[][] = [];
    for (let index = 0; index < lines.length;) {
      const container =
        depth < MAX_DEPTH
          ? (parseFold(lines, index) ??
            parseCallout(lines, index) ??
            parseAdmonition(lines, index) ??
            parseDirective(lines, index))
          : undefined;
      const source = (lines[index] ?? "").replace(/^ *(?:> ?)* *(?:```|~~~|:::).*|^ *(?:> ?)+|^[\ue102\ue103]/, "");
      groups.push(container ? convertContainer(container, depth) : [{ source }]);
      index = container?.endIndex ?? index + 1;
    }
    return groups.flat();
  }

  return expandLines(sourceLines, 0);
}
