// The names that authors and document classes give to problems, solutions, pictures and lists, in several languages.
import { ANSWER_WORDS, EXAMPLE_WORDS, PROBLEM_WORDS, SOLUTION_WORDS, WORD_END } from "../outline/vocabulary.ts";

/** Command names also use abbreviations, and spellings without diacritics. */
const PROBLEM_STEMS = `${PROBLEM_WORDS}|prob|exer|exo|quest?|probleme|questao|cuestion|ubung|tehtava|uloha|cau|bai`;
const SOLUTION_STEMS = `${SOLUTION_WORDS}|${ANSWER_WORDS}|resp|reponse|corrige|solucio|(?:re)?solucao|loe?sung|loigiai`;

export const PROBLEM_NAME = new RegExp(
  `^(?!task)(?:my|new|next|exam|quiz|hw|homework|practice|bonus|star)?(?:${PROBLEM_STEMS})(?:box|env)?\\*?$`,
  "iu",
);
/** These name a problem only where no list is open and the file does not define them. */
export const PROBLEM_ABBREVIATION = /^(?:exe?|q[nu]?|pb|task|aufg|zad)$/i;
/** Matches the title that opens a problem, such as "Exercise 3:". Group 1 is its number. */
export const PROBLEM_TITLE = new RegExp(
  `^(?:(?:${PROBLEM_STEMS}|q)(?!\\p{L})\\.? ?(?:(?:n ?[°o]\\.?|#) ?)?(?:(\\d{1,3}(?:\\.\\d{1,2})?)|(?=[.:]|$)) ?[.:)]?|\\(?(\\d{1,3}(?:\\.\\d{1,2})?)(?: ?[.:)](?!\\d)|$))(?: ?[-–—](?= |$))?`,
  "iu",
);
export const SOLUTION_NAME = new RegExp(
  `^(?!working)(?:my|show)?(?:${SOLUTION_STEMS})(?:or[a-z]+|box|env)?\\*?$`,
  "iu",
);
/** Matches the title of a box that teaches, and sets no problem. */
export const NOTE_TITLE = new RegExp(
  String.raw`^(?:\p{L}+ )?(?:${EXAMPLE_WORDS}|definitions?|définition|theorem|théorème|remark|recall|remember|reminder|rappel|merke|facts?|formulas?|formulae|concepts?|ideas?|objectives?|rules?|steps|summary|tips?|notes?|vocabulary)${WORD_END}`,
  "iu",
);
/** Matches the name of a flag that selects the teacher's version of a sheet. */
export const ANSWER_FLAG = /sol|ans|key|corr|teacher|prof|l(?:oe|o)sung|gabarito/i;
export const PICTURE_ENVIRONMENT =
  /^(?:tikzpicture|ps?picture|picture|asy|venndiagram\w*|circuitikz|forest|mplibcode)\*?$/;
/** The argument of \vspace and its like. */
export const LENGTH =
  /^\s*(?:-?[\d.]+\s*(?:pt|pc|ex|em|cm|mm|in|\\[a-z]+(?:width|skip|height))|\\fill|\\stretch\{[\d.]+\})\s*$/;
