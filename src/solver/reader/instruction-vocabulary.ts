// The closed vocabulary of instructions that `reduceInstruction` reads.
import type { NodeKind } from "../../math/syntax/nodes.ts";

export type Task = "solve" | "factorise" | "expand" | "simplify" | "calculate";

const createWordSet = (words: string): ReadonlySet<string> =>
  new Set(
    words.split(/\s+/).flatMap((word) => (word.endsWith("*") ? [word.slice(0, -1), `${word.slice(0, -1)}s`] : [word])),
  );

export const TASKS_BY_VERB: ReadonlyMap<string, Task> = new Map(
  Object.entries({
    solve: "solve solving",
    factorise: "factor factorise factorize factoring factorising factorizing",
    expand: "expand expanding distribute distributing",
    simplify: "simplify simplifying reduce reducing combine combining collect collecting",
    calculate:
      "calculate calculating evaluate evaluating compute add adding subtract subtracting multiply multiplying divide dividing",
  }).flatMap(([task, verbs]) => verbs.split(" ").map((verb) => [verb, task as Task] as const)),
);

/** Words that may name the formula, and cannot select a part of it. A star marks a noun that also has a plural. */
export const OBJECT_WORDS = createWordSet(
  `and or then of for all given indicated above shown fully completely further carefully
  analytically algebraically exercise* problem* example* question* together calculation* expression* equation* inequality inequalities
  proportion* polynomial* monomial* binomial* trinomial* quadratic* cubic* linear rational radical* surd* algebraic numerical
  exponential logarithmic logarithm* log* natural absolute principal root* higher nth fraction* decimal* integer*

  mixed improper signed number* complex terms like unlike similar bracket* parentheses special product* quotient* sum*
  difference* conjugates pair* operation* basic simple general literal compound factorial* addition
  subtraction multiplication division`,
);

/** Words that start a description of the formula or of a method. */
export const ADJUNCT_OPENERS = createWordSet(
  "with using use by containing involving having that whose when via applying apply in",
);

/** Words that would select a part of the formula if they were the object of the verb. */
export const ADJUNCT_WORDS = createWordSet(
  `to on is are has have contain contains require requires need needs be more than one several multiple both side* variable*
  unknown* constant* coefficient* leading numerator* denominator* exponent* index indices power* base* term factors common
  different same opposite*  negative zero square* cube* perfect property properties rule* law* pattern* method* theorem*
  definition* strategy technique* formula* order distributive commutative associative identity equality inverse foil
  vertical grid box long short column synthetic ac trial error grouping least lowest lcd
  clearing taking removing isolating cross cancelling canceling most appropriate any best convenient change pascal's triangle
  value* symbols bidmas bodmas pemdas calculator simplification`,
);

/** The kinds of node of which the formula must have one, if the word is a verb or names the formula. */
export const KINDS_BY_WORD: readonly (readonly [RegExp, readonly NodeKind[]])[] = [
  [/^(?:add|adding|addition|sums?|subtract|subtracting|subtraction|differences?)$/, ["add", "subtract"]],
  [/^(?:multiply|multiplying|multiplication|products?)$/, ["multiply", "power"]],
  [/^(?:divide|dividing|division|quotients?)$/, ["divide"]],
  [/^(?:roots?|radicals?|surds?)$/, ["root"]],
  [/^(?:logs?|logarithms?|logarithmic)$/, ["call"]],
  [/^absolute$/, ["abs"]],
  [/^factorials?$/, ["factorial"]],
];

const FIND = "(?:find|determine|give|state|what is|what's|what are|what would be|what will be|calculate|work out)";
const WRITE = "(?:write|rewrite|express|give|enter|leave|put|type|list)";

/** Replacements of fixed phrases, on words without articles. `#` is the formula, and `.` ends a sentence. */
export const PHRASE_REPLACEMENTS: readonly (readonly [RegExp, string])[] = Object.entries({
  [`${FIND} (?:all )?(?:real )?(?:solutions?|solution set)(?: to| of| for)?|${FIND} (?:all )?(?:real )?roots of(?= (?:quadratic )?equation)`]:
    ". solve",
  [`${FIND} (?:most |fully )?(?:simplest|simplified) (?:form|version)(?: of)?|${FIND} simplest way (?:to write|of writing)`]:
    ". simplify",
  [`${FIND} (?:exact |numerical |final )?(?:value|answer|result)s?(?: of| to| for)?|work out|perform`]: ". calculate",
  "find(?= (?:special )?(?:product|sum|difference|quotient)s? )": ". calculate",
  [`(?:${WRITE} )(?:expression |it )?(# )?(?:more simply|as simply as possible|in simpler (?:form|way)|using (?:correct )?algebraic notation)`]:
    ". simplify $1",
  [`multiply out|remove (?:brackets|parentheses)|${WRITE} (?:expression )?(# )?without (?:brackets|parentheses)`]:
    ". expand $1",

  "as (?:simply|far|much) as possible|how to|try it|practice makes perfect|for (?:unknown )?variable|for unknown": "",
  "(?:be sure to |make sure to |remember to )?check for extraneous (?:solutions|roots)": "",
  [`(?:${WRITE} (?:your )?(?:answers?|solutions?|terms) )?in (?:descending|ascending|increasing) (?:order|powers)`]: "",
  "separate (?:your |multiple )?(?:answers|solutions) (?:with|by|using) commas?": "",
  [`if (?:it|expression|polynomial|trinomial) (?:cannot be|can't be|can not be|is not|does not) (?:factored|factorised|factorable|factor) (?:${WRITE}|say|state) prime`]:
    "",
  "(?:square|cube|fourth|fifth) (roots?)(?! of)": "$1",

  "absolute values?(?! of)": "absolute",
  "perfect (?:square|cube)(?= trinomial)|(?:rational|fractional) exponent(?= equation)|(?:one|two|multi) step(?= equation| inequalit)":
    "",
  "(?:two|three)(?= [a-z]+s )": "",
  "(?<= factor[a-z]* (?:[a-z]+ ){1,3})of (?:two )?(?:squares|cubes)": "",
  "whole(?= numbers)|as indicated|(?:two|three|four) term(?= polynomial)|power of(?= binomial)": "",
  "and rationali[sz]e denominator": "and simplify",

  "powers? of i(?= \\.| #)": "",
}).map(([source, replacement]) => [new RegExp(`(?<= )(?:${source})(?= )`, "g"), replacement]);
