// Finds a word that a teacher's copy has filled in as a question's answer, such as "Is 17 prime? Yes".
import { BLANK } from "./answer-keys.ts";
import { hasTaskWord } from "./outline/classify-line.ts";
import { asksForVerdict, findVerdict } from "./outline/verdicts.ts";

export interface WordAnswer {
  question: string;
  key: string;
  solution?: string;
  /** True if `question` asks for a word of the kind that `key` is. */
  isConfirmed: boolean;
}

const WORDS = String.raw`(?:a )?\p{L}[\p{L}'’-]+(?: [\p{L}'’-]+){0,2}`;
const FILLED_BLANK = new RegExp(String.raw`(?<![\w\\])_{2,} ?(${WORDS}) ?_{2,}`, "gu");
/** The groups are a question, and the words after its last sentence, an arrow or a dash, or in final brackets. */
const WORD_SUFFIX = new RegExp(
  String.raw`^(.+?)(?:(?<=[?.])\s|\s?(?:→|⇒|[-=]>|—)\s?|\s[-–]\s|:\s|\s(?=[([]))(?:[([](${WORDS})[)\]]|(${WORDS}))\.?$`,
  "isu",
);
/** Matches a question whose answer is a name or a category. */
const NAMING_TASK =
  /\b(?:name|called|(?:type|kind|sort) of|classify|which|who|in words|what (?:shape|solid|polygon|word|term|do (?:we|you) call))\b|\p{L} or \p{L}/iu;
const VERDICT = /^(?:yes|no|true|false)$/i;
/** The groups are a question, and a verdict with its reason. */
const REASONED_VERDICT = /^(.+[?.]) ((?:yes|no|true|false)\b.+ .+)$/is;
/** Matches words that instruct the student, offer alternatives, or tag the problem. */
const REMARK =
  /\b(?:or|your?|answers?|working|reasons?|marks?|points?$|calc(?:ulator)?|tick|hint|because|optional|bonus|extension|challenge|easy|medium|hard|discuss|please|below|above|scale)\b/i;
/** Matches a question that is answered by a quantity, so that a word after it is the unit of its answer line. */
const QUANTITY_TASK = /\bhow (?!would|do|can)|\b(?:calculate|work out|solve|convert|find)\b/i;

export const isStudentRemark = (text: string): boolean => hasTaskWord(text) || REMARK.test(text);

export function findWordAnswer(text: string): WordAnswer | undefined {
  const [blank, ...otherBlanks] = text.matchAll(FILLED_BLANK);
  // In "___ and ___", the word lies between two empty blanks.
  if (blank?.[1] && otherBlanks.length === 0 && !/^_+ .* _+$/.test(blank[0]))
    return { question: text.replace(blank[0], BLANK), key: blank[1], isConfirmed: true };
  const [, task = "", solution = ""] = REASONED_VERDICT.exec(text) ?? [];
  const verdict = findVerdict(task, solution);
  if (verdict) return { question: task, key: verdict, solution, isConfirmed: true };
  const [, question = "", bracketedKey, bareKey] = WORD_SUFFIX.exec(text) ?? [];
  const key = bracketedKey ?? bareKey;
  if (!key || text.includes(BLANK) || isStudentRemark(key)) return undefined;
  // In "Name the shape: a square", the words after the colon are the subject.
  const isSubject = text[question.length] === ":" || /\b(?:this|these|each|following)\b/i.test(question);
  if (VERDICT.test(key)) return { question, key, isConfirmed: asksForVerdict(question) };
  // "Look carefully." is a further sentence of the question, and "The mode." is not.
  const isSentence = bareKey !== undefined && /^(?!(?:an?|the) \S+$)\S+ /i.test(key) && text.endsWith(".");
  if (isSentence || /\btrue or false\b/i.test(question)) return undefined;
  if (isSubject && !/\bcalled(?: an?| the)?$/.test(question)) return undefined;
  if (NAMING_TASK.test(question)) return { question, key, isConfirmed: true };
  const isComplete = question.endsWith("?") || (question.endsWith(".") && bracketedKey !== undefined);
  return isComplete && !QUANTITY_TASK.test(question) ? { question, key, isConfirmed: false } : undefined;
}
