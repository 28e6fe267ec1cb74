// Checks that do not depend on a layout. Each turns a likely misreading of a document into a warning.
import { formatCount } from "../../../shared/text.ts";
import type { ImportedProblem } from "../imported-problem.ts";
import { countWords, hasMath, hasTaskWord, hasWorking, isQuestion, statesGivens } from "./classify-line.ts";
import { isSingleValue } from "./stated-answer.ts";

const MIN_SIBLING_COUNT = 3;
/** A question is suspect if it has more than this many characters, and is `MAX_LENGTH_RATIO` times the median. */
const LONG_QUESTION_LENGTH = 500;
const MAX_LENGTH_RATIO = 5;
/** A document is suspect if more than this many characters, and most of its text, are in no problem. */
const MAX_EXCLUDED_LENGTH = 600;

const INLINE_PARTS = /(?<![\w(^_]|[-+=*/,] ?)\(?a\)(?![-+=^/*)]).{1,200}?(?<![\w(^_]|[-+=*/] ?)\(?b\)(?![-+=^/*)])/is;
const BLANK_OR_LEAD_IN = /___|\\square|=\W*$|: \W*[\d\\]/;

const asksSomething = ({ question, choices, key }: ImportedProblem) =>
  Boolean(choices ?? key) || isQuestion(question) || hasTaskWord(question) || BLANK_OR_LEAD_IN.test(question);

/** True if the number of `problem`'s successor occurs in it as a label, and no problem has that number. */
function containsNextProblem({ label, question }: ImportedProblem, labels: Set<number>): boolean {
  const nextNumber = Number.parseInt(label, 10) + 1;
  return (
    !labels.has(nextNumber) &&
    new RegExp(`[.?!$)]\\s+(?:Q|Question )?${nextNumber}[.):]\\s+\\p{Lu}`, "u").test(question)
  );
}

/** Returns `problems`, with a warning on each that looks merged with other text, or that looks like no problem. */
export function flagSuspectProblems(problems: ImportedProblem[]): ImportedProblem[] {
  const lengths = problems.map(({ question }) => question.length).sort((a, b) => a - b);
  const maxLength = Math.max(LONG_QUESTION_LENGTH, MAX_LENGTH_RATIO * (lengths[Math.floor(lengths.length / 2)] ?? 0));
  // Tasks are recognized by English words, so only a document that mostly has them can show one to be missing.
  const isEnglish =
    problems.length >= MIN_SIBLING_COUNT &&
    problems.filter(asksSomething).length > problems.length / 2 &&
    problems.some(({ question }) => /\b(?:the|of|find|solve|what)\b/i.test(question));
  const numbers = new Set(problems.map(({ label }) => Number.parseInt(label, 10)));
  return problems.map((problem, index) => {
    const { label, question } = problem;
    const repeatsPart =
      /\d[a-z]$/.test(label) && label.endsWith("a") && problems[index - 1]?.label.slice(0, -1) === label.slice(0, -1);
    const warnings = [
      question.length > maxLength && "It is far longer than the other problems, so it may include other text.",
      isEnglish &&
        !asksSomething(problem) &&
        countWords(question) > 2 &&
        "It seems to ask nothing. It may be a note, or lack its instruction.",
      !asksSomething(problem) &&
        isSingleValue(question) &&
        "It is only a value. It may be an answer or an option, or lack its instruction.",
      hasWorking(question) && "It may include its own solution.",
      INLINE_PARTS.test(question) &&
        !/\bparts? \(?a\)|\bmatch/i.test(question) &&
        "It seems to have parts or options that I did not separate.",
      containsNextProblem(problem, numbers) && "It seems to include the next problem.",
      repeatsPart && "Its letter repeats an earlier part's, so it may be an answer or belong to another problem.",
    ].filter((warning) => warning !== false);
    return warnings.length > 0 ? { ...problem, warnings: [...(problem.warnings ?? []), ...warnings] } : problem;
  });
}

/** Lists doubts about `excludedTexts`, the lines that are in no problem and are no instruction for one. */
export function listCoverageWarnings(problems: ImportedProblem[], excludedTexts: string[]): string[] {
  const problemText = problems
    .map(({ question, choices, solution }) => [question, choices, solution].join(""))
    .join("");
  const unusedTexts = excludedTexts.filter((text) => !problemText.includes(text));
  const [excludedLength, taskCount] = [
    unusedTexts.join("").length,
    unusedTexts.filter(
      (text) =>
        hasMath(text) &&
        /\d/.test(text) &&
        (statesGivens(text) || (isQuestion(text) && (hasTaskWord(text) || /[=?]/.test(text)))),
    ).length,
  ];
  const percentage = Math.round((100 * excludedLength) / (excludedLength + problemText.length));
  if (excludedLength > MAX_EXCLUDED_LENGTH && percentage > 50)
    return [`${percentage}% of the text is in no problem, so check what was left out.`];
  return taskCount > 0 ? [`I left out ${formatCount(taskCount, "line")} with maths that may belong to a problem.`] : [];
}
