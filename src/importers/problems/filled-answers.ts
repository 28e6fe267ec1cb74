// Finds the answers that a teacher's copy has in the text of its questions, such as "7 × 8 = 56".
import { isAnswerCorrect } from "../../marking/answers/compare-answer.ts";
import { findSolverKey } from "../../marking/solver-key.ts";
import { describeOmission, type ImportedProblem } from "./imported-problem.ts";
import { countWords, hasTaskWord } from "./outline/classify-line.ts";
import { isSingleValue } from "./outline/stated-answer.ts";
import { findWordAnswer } from "./word-answers.ts";

interface FilledAnswer {
  question: string;
  key: string;
  solution?: string;
  /** True if the layout or the solver shows that `key` answers `question`. */
  isConfirmed: boolean;
  /** True if an arrow after a complete sentence points to `key`, which needs no support from other problems. */
  isExplicit?: boolean;
}

const MAX_QUESTION_LENGTH = 500;
/** Matches a question in which a complete statement is the subject or a premise. */
const STATEMENT_TASK =
  /\b(?:true|false|(?:in)?correct|wrong|mistakes?|errors?|check|verify|prove|show that|explain|why|propert(?:y|ies)|facts?|given|insert|brackets to)\b/i;
const MARK_ALLOCATION = /\d ?(?:marks?|pts?)\W*$/i;
const FILLED_BLANK = /_+ ?([-−£$€]?\d[\d.,/]*%?) ?_+/g;
/** The groups are a question, and the text after its question mark or an "Ans =" label. */
const AFTER_QUESTION =
  /^(\P{L}*\p{L}.*(?<=[\p{L}\d)$%²³])\?|.+?(?= ans(?:wer)? ?=))(?:(?: ans(?:wer)? ?=)? |[,;] ?)(.+)$/isu;
const AFTER_ARROW = /^(.+?) ?(?:→|⇒|[-=]>|—) ?(.+)$/s;
/** The groups are a question and its possible answer: in final brackets, or after an arrow, a dash, punctuation, "=" or a space. */
const SUFFIX_PATTERNS = [
  /^(?!solve)(.+\.) (\([^(),]+, [^(),]+\))$/is, // A point keeps its brackets.
  /^(.+) [([]([^()[\]]+)[)\]]$/s,
  AFTER_ARROW,
  /^([^,;]+?) ?(?:;|(?<!\d),|,(?!\d)) ?([^,;]+)$/s, // A longer list, such as a sequence, is the data.
  /^(.+(?:\.|(?= [a-z] ?= ?[^=]+$)))\s(.+)$/s,
  /^(.+?) ?= ?([^=]+?)\.?$/s,
  /^(.+\S): (.+)$/s,
  /^(.+(?:[-−+×÷*]| of| x) \S*[\w)²³]) (\d[\w.]*)$/s,
];

/** Closes and reopens the formula, if any, that was split between `question` and `key`. */
function balanceDelimiters(question: string, key: string): [string, string] {
  if (question.lastIndexOf("\\(") > question.lastIndexOf("\\)")) return [`${question}\\)`, `\\(${key}`];
  return key.endsWith("$") && question.split("$").length % 2 === 0 ? [`${question}$`, `$${key}`] : [question, key];
}

export function isSolverKey(question: string, input: string): boolean {
  const key = findSolverKey({ question })?.key;
  return key !== undefined && isAnswerCorrect({ question, key }, input);
}

function findFilledAnswer({ question: text, key, choices }: ImportedProblem): FilledAnswer | undefined {
  if (key || choices || text.length > MAX_QUESTION_LENGTH) return undefined;
  const [, sentence = "", value = ""] = AFTER_ARROW.exec(text) ?? [];
  const isResult = /\d/.test(value) && countWords(value) < 2 && !hasTaskWord(value) && !/[?_]|=$|=.*=/.test(value);
  const isSentence = /[.?]$/.test(sentence) && /\p{L}{3}\D*\d/u.test(sentence);
  if (isSentence && isResult && !MARK_ALLOCATION.test(text))
    return { question: sentence, key: value, isConfirmed: true, isExplicit: true };
  const wordAnswer = findWordAnswer(text);
  if (wordAnswer || STATEMENT_TASK.test(text)) return wordAnswer;
  const [blank, ...otherBlanks] = text.matchAll(FILLED_BLANK);
  if (blank?.[1] && otherBlanks.length === 0 && !/\w/.test(text[blank.index - 1] ?? "") && blank[0].startsWith("__"))
    return { question: text.replace(blank[0], "___"), key: blank[1], isConfirmed: true };
  if (text.includes("___")) return undefined;
  const [, question = "", suffix = ""] = AFTER_QUESTION.exec(text) ?? [];
  if (MARK_ALLOCATION.test(text)) return undefined;
  // In "Is this number over 5? 7" and "How many cm? 2 m", the value belongs to the question.
  const isSelfContained = /\d|(?: \S+){4}/.test(question) && !/\b(?:it|this|these|each|following)\b/i.test(question);
  if (isSingleValue(suffix) && isSelfContained)
    return { question, key: suffix, isConfirmed: !findSolverKey({ question }) || isSolverKey(question, suffix) };
  const candidates = [AFTER_QUESTION, ...SUFFIX_PATTERNS].flatMap((pattern) => {
    const [, head, tail] = pattern.exec(text) ?? [];
    if (!head || !tail) return [];
    const [question, key] = balanceDelimiters(head, tail);
    return { question, key, isConfirmed: isSolverKey(question, key) };
  });
  // In "Solve 2x = 8" and "Find 3a if a = 2", the equation belongs to the question.
  const isPossible = ({ question, key }: FilledAnswer) =>
    isSingleValue(key) &&
    /\d.*(?:[-−+×x*÷/^]|\bof\b|\\[a-z]+).*\d/.test(question) &&
    !/[=?□]|(?<![\p{L}\\])\p{L}(?!\p{L})/u.test(question.replace(/(?<=\d ?)x(?= ?\d)/g, ""));
  return candidates.find(({ isConfirmed }) => isConfirmed) ?? candidates.find(isPossible);
}

/**
 * Moves each filled answer to its problem's key, if at least half of the problems with no key have a confirmed one.
 * Otherwise moves the explicit ones, and warns of the confirmed ones.
 * Appends the unfilled copies of filled problems to `leftOut`.
 */
export function extractFilledAnswers(problems: ImportedProblem[], leftOut: string[]): ImportedProblem[] {
  const candidates = problems.map(findFilledAnswer);
  // One question with different values after it is a shared instruction.
  const candidatesByQuestion = Map.groupBy(candidates, (answer) => answer?.question);
  const answers = candidates.map((answer) =>
    answer && candidatesByQuestion.get(answer.question)?.every((other) => other?.key === answer.key)
      ? answer
      : undefined,
  );
  const confirmedCount = answers.filter((answer) => answer?.isConfirmed).length;
  const isTeacherCopy = confirmedCount > 1 && confirmedCount * 2 >= problems.filter(({ key }) => !key).length;
  const addWarning = (problem: ImportedProblem, warning: string) => ({
    ...problem,
    warnings: [...(problem.warnings ?? []), warning],
  });
  const filledQuestions = new Set(answers.map((answer) => answer?.question));
  return problems.flatMap((problem, index) => {
    const { question, key, solution = problem.solution, isConfirmed, isExplicit } = answers[index] ?? {};
    if (question && isExplicit) return { ...problem, question, key };
    if (!isTeacherCopy)
      return isConfirmed
        ? addWarning(problem, `Its text seems to include its answer, ${key}, which students would see.`)
        : problem;
    if (question)
      return addWarning({ ...problem, question, key, solution }, `Its text included ${key}, which I moved to its key.`);
    if (problem.key) return problem;
    if (!filledQuestions.has(problem.question) && !filledQuestions.has(problem.question.replace(/ ?=(?: _+)?$/, "")))
      return addWarning(problem, "Other problems included their answers. Check that this one does not.");
    leftOut.push(describeOmission(`Problem ${problem.label}`, "the file repeats it with its answer"));
    return [];
  });
}
