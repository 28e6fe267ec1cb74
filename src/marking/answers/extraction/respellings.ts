// Other readings of a typed answer, which count only if they make it correct.

import { hasVariableX, replaceTimesLetters } from "../../../math/text/times-letter.ts";
import { listMultipartRespellings } from "./multipart-respellings.ts";

const RESPELLINGS: [RegExp, string][] = [
  [/^(\d+)-(\d+\/\d+)/, "$1 $2"],
  [/(?<=\d) ?pie\b/i, " pi"],
  [/(?<=\d)o$/, "°"],
  [/^([-+*/\d. ()]*[-+][-+*/\d. (]*)[jI](?=\)?$)/, "$1i"],
  [/(?<=(?<![a-z\\])[a-z])(\d)(?![\d.])/gi, "_$1"],
  [/(?<=\d) ?k(?=\/h)/i, " km"],
  [/(?<=\/\d+) ?(?:th|rd)s?\b/i, ""],
  [/(?<=^[$£€]\d+)[:;](?=\d\d$)/, "."],
  [/(?<=[<>])_/g, "="],
  [/^\([^()]*,[^()]*$/, "$&)"],
  // Working or a note beside the result.
  [/^.*\d.* round(?:ed|s)(?: up| down)? (?:to|is|=) /i, ""],
  [/ \([^()]*\b(?:rounded|goes|going)\b(?!(?: up| down)?(?: to)? [\d.]+\))[^()]*\)$/i, ""],
  [/^[^=]*[\w)] ?= ?0[,;]? (?=[a-z] ?=)(?<!^[a-z] ?=.*)/i, ""],
  [/(?<=^[£$€][\d.,]+)\/\d+ (?:year|month|week|day)s$/i, ""],
  [
    /(?<=^(?:[a-z] ?= ?)?[\d.]+(?:°| degrees)?),? (?!and |.*\b(?:or|maybe|perhaps|possibly)\b\D*\d)[a-z -]*\bangles\b.*/i,
    "",
  ],
  [/(?<=[<>≤≥].*\d) (?=[a-z] ?[<>≤≥])/i, " or "],
  [/(?<=[<>≤≥].*\d) (?=[a-z] ?[<>≤≥])/i, " and "],
  [/(?<![(\d.,-])(-?\d+),(-?\d+)(?= and |$)(?<=^[^ ]+| and [^ ]+)(?<!^[^ ]+$)/g, "($1, $2)"],
  [/(?<=(?<![a-z\\])[a-z]|[a-z][^()]*\))([2-9]|[1-9]\d)(?![\d.])/gi, "^$1"],
  [/(?<=\d ?[x×*] ?10) ?([-−]?[1-9]\d?)$/i, "^($1)"],
  [/(?<![a-z])rt ?(?=[\d(])/gi, "√"],
  [/^.*\b(?:so|therefore),? (?=(?:yes|no)$)/i, ""],
  // Lists: "x4 y3", "(1 -4)", "x = y = 3", "4 & -4", "x=3/x=4" and "5 -4".
  [/(?<=^|[\d,;] ?|and )([a-z]) ?:? ?([-−]?\d[\d./]*)(?:[,;]? (?:and )?|[,;]|$)(?<!^[a-z][^a-z]*$)/gi, "$1 = $2; "],
  [/^\(([-−]?[\d./]+) ([-−]?[\d./]+)\)$/, "($1, $2)"],
  [/^([a-z]) ?= ?([a-z]) ?= ?([^=]+)$/i, "$1 = $3, $2 = $3"],
  [/(?<=\d)(?: ?(?:&|\/(?= ?[a-z] ?=)) ?| n |\. (?=[a-z] ?=))/gi, ", "],
  [/^([-−]?[\d./]+) (?!\1$)(?=[-−][\d./]+$)/, "$1, "],
  [/(?<=\d) to the (-?\d+)(?:th)?$/i, "^($1)"],
  [/\.(\d{2,}) ?(?:recurring|repeating)/i, ".$1$1$1..."],
  [/^(\d+), ?(?=\d+\/\d+$)/, "$1 "],
  [/(?<=\d)\\(?=\d)/, "/"],
  [/\+ or [-−] ?/i, "±"],
  [/\b([mk])\.p\.h\b\.?/i, "$1ph"],
  [/(?<=\)) ?x ?(?=\()/gi, ""],
  [/(?<=\d) ?ea\.?$/i, ""],
];

const STATED_FORM = /\bin the form ([^,.?]+?)(?= where| and|[,.?]|$)/i;
const ASSIGNMENT = /(?<![a-z])([a-z]) ?= ?([-−]?[\d./]+)/gi;

/** Rewrites "a = 3, b = -7" as (x + 3)² − 7, where `question` asks for the form (x + a)² + b. */
function fillStatedForm(text: string, question: string): string {
  const form = STATED_FORM.exec(question)?.[1];
  if (!form || !/^(?:[ ,;&]|and)*$/i.test(text.replace(ASSIGNMENT, ""))) return text;
  const values = new Map(text.matchAll(ASSIGNMENT).map(([, name, value]) => [name, value]));
  if (values.size !== text.match(ASSIGNMENT)?.length) return text;
  return form
    .replace(/[a-z]/gi, (name) => values.get(name) ?? name)
    .replace(/([-−+]) ?[-−]/g, (_, sign) => (sign === "+" ? "- " : "+ "));
}

/** Rewrites "x = 4" as (4, 0), where `question` asks where a graph meets the x-axis and not for coordinates. */
function completeIntercept(text: string, question: string): string {
  const axis = /^where\b.* ([xy])[- ]axis\W*$/i.exec(question)?.[1]?.toLowerCase();
  if (!axis) return text;
  const value = new RegExp(String.raw`(?<=^|, ?| and | or )(?:at )?(?:${axis} ?= ?)?([-−]?[\d./]+)`, "g");
  return text.includes("(") ? text : text.replace(value, axis === "x" ? "($1, 0)" : "(0, $1)");
}

/** Rewrites "10-20" with the signs of the key 10 < t ≤ 20, where `question` asks for a class interval. */
function completeClassInterval(text: string, question: string, key: string): string {
  const signs = /\bclass\b/i.test(question) ? /[<≤]=? ?[a-z] ?[<≤]=?/i.exec(key)?.[0] : undefined;
  return signs ? text.replace(/(?<=^[\d.]+) ?(?:-|to) ?(?=[\d.]+$)/i, ` ${signs} `) : text;
}

const EVEN_CHANCE = /^(?:an? )?(?:(?:50|fifty)[-/: ]+(?:50|fifty)(?: chance)?|evens|even chance)$/i;

/** Rewrites "at most 8" as 8 where `question` asks for a maximum, and "at least 4" as 4 where it asks for a minimum. */
const removeLimitWords = (text: string, question: string): string =>
  text.replace(/\b(?:(at least)|at most|up to) /i, (words, isMinimum) =>
    (isMinimum ? /\b(?:least|fewest|smallest|minimum|need)/i : /\b(?:greatest|most|largest|maximum|can)\b/i).test(
      question,
    )
      ? ""
      : words,
  );

export const TRAILING_COMPARISON = / (more|less|[a-z]+er) than [a-z][a-z ]+$/i;

/** Rewrites "15 more than Jo" as 15, where `question` asks for a difference with the same comparative. */
const removeComparison = (text: string, question: string): string =>
  text.replace(TRAILING_COMPARISON, (comparison, comparative: string) => {
    const requested = /how (?:many|much) (more|less|[a-z]+er)\b/i.exec(question)?.[1];
    const normalize = (word?: string) => word?.toLowerCase().replace("fewer", "less");
    return normalize(requested) === normalize(comparative) ? "" : comparison;
  });

/** Rewrites "x = ±√y" as x = √y, where `question` changes the subject and does not require a positive root. */
const selectPositiveRoot = (text: string, question: string): string =>
  /\b(?:subject|rearrange)\b/i.test(question) && !/positive|[>≥]|\\g[et]/i.test(question)
    ? text.replace(/(?<=^|= ?)(?:±|\+\/?-|\\pm) ?(?=\(?(?:√|\\?sqrt(?!\[)))/, "")
    : text;

/** Spellings that count only if they make the answer correct: "3-1/4" for 3¼, "25 pie", "65o", "3 - 4j", and "x2" for x². */
export const listRespellings = (text: string, question: string, key: string): string[] =>
  [
    ...RESPELLINGS.map(([pattern, replacement]) => text.replace(pattern, replacement).replace(/; $/, "")),
    fillStatedForm(text, question),
    completeIntercept(text, question),
    selectPositiveRoot(text, question),
    removeLimitWords(text, question),
    completeClassInterval(text, question, key),
    ...listMultipartRespellings(text, question, key),
    removeComparison(text, question),
    /\bterm\b/i.test(question) ? text.replace(/^(?:(?:term |[atu])\d+ ?=|n ?= ?\d+[,:] ) ?/i, "") : text,
    /°|degree/i.test(key) ? text.replace(/(?<=\d) ?o?([cf])$/i, "°$1") : text,
    /probab|chance|likel/i.test(question) ? text.replace(EVEN_CHANCE, "1/2") : text,
    hasVariableX(`${question} ${key}`) ? text : replaceTimesLetters(text),
  ].filter((result) => result !== text);
