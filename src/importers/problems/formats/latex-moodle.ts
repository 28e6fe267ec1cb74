// Rewrites the question environments of the moodle package as the equivalent exam-class source.
import { rewriteSource, TexScanner } from "./latex-source.ts";

const QUESTION_START = /\\begin\{(multi|numerical|shortanswer|truefalse|essay|matching)\}/g;
const TRUTH_VALUES = ["True", "False"];

interface Answer {
  source: string;
  /** The percentage of the marks, if a star or the `fraction` option states it. */
  fraction?: number;
  tolerance?: string;
}

const parseTolerance = (options: string) => /\btolerance ?= ?([\d.]+)/.exec(options)?.[1];

/** Parses `source`, the text after an \item. */
function parseItem(source: string): Answer {
  const scanner = new TexScanner(source);
  const hasLeadingStar = scanner.take(/\*/y);
  const options = scanner.takeGroup("[") ?? "";
  const fraction = (hasLeadingStar ?? scanner.take(/\*/y)) ? "100" : /\bfraction ?= ?(-?[\d.]+)/.exec(options)?.[1];
  return {
    source: source.slice(scanner.offset).trim(),
    fraction: fraction === undefined ? undefined : Number(fraction),
    tolerance: parseTolerance(options),
  };
}

function formatChoices(answers: Answer[]): string {
  const choices = answers.map(({ source, fraction = 0 }) => `\\${fraction > 0 ? "CorrectChoice" : "choice"} ${source}`);
  return `\\begin{choices}${choices.join("\n")}\\end{choices}`;
}

function formatAnswers(type: string, options: string, answers: Answer[]): string {
  if (type === "multi") return formatChoices(answers);
  if (type === "truefalse") return formatChoices(TRUTH_VALUES.map((source, index) => ({ ...answers[index], source })));
  if (type === "matching") {
    const pairs = answers.map(({ source }) => source.split("\\answer").map((side) => side.trim()));
    const prompts = pairs.flatMap(([prompt]) => prompt || []);
    const matches = pairs.map(([, match = ""]) => match).sort();
    const solution = pairs.filter(([prompt]) => prompt).map((pair) => pair.join(" → "));
    return `\\\\ ${prompts.join("; ")}. With: ${matches.join("; ")}\\begin{solution}${solution.join("\\\\ ")}\\end{solution}`;
  }
  const key = type === "essay" ? undefined : answers.find(({ fraction = 100 }) => fraction === 100);
  const tolerance = Number(key?.tolerance ?? parseTolerance(options) ?? 0);
  return key ? `\\answerline[{${key.source}${tolerance > 0 ? ` +- ${tolerance}` : ""}}]` : "";
}

/** Returns `body` unchanged unless it has a quiz environment. */
export function convertMoodleQuizzes(body: string): string {
  if (!body.includes("\\begin{quiz}") || body.search(QUESTION_START) < 0) return body;
  const untitledBody = rewriteSource(body, /\\begin\{(quiz|cloze)\}|\\end\{cloze\}/g, ([, name], scanner) => {
    if (!name) return "\\end{problem}";
    scanner.takeGroup("[");
    scanner.takeGroup();
    return name === "cloze" ? "\\begin{problem}\\relax " : "";
  });
  return rewriteSource(untitledBody, QUESTION_START, ([, type = ""], scanner) => {
    const options = scanner.takeGroup("[") ?? "";
    // Only the parts of a cloze question have no name.
    const isPart = scanner.takeGroup() === undefined;
    const [stem, ...items] = scanner.takeEnvironment(type).split(/\\item\b/);
    const question = `${stem} ${formatAnswers(type, options, items.map(parseItem))}`;
    return isPart ? `\\part\\relax ${question}` : `\\begin{problem}\\relax ${question}\\end{problem}`;
  });
}
