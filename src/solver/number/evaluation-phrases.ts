import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation } from "../reader/slots.ts";
import type { SlotReader } from "../types.ts";
import { readCalculation } from "./spoken-calculation.ts";

const OPERATION = "(add|subtract|multiply|divide)";
const ADJECTIVE =
  "[numerical|numeric|radical|rational|complex|complex rational|exponential|logarithmic|square|cube|square root|cube root|absolute value|mixed]";
const NOUN = `${ADJECTIVE} (brackets|expression|expressions|calculation|calculations|fraction|fractions|decimals|integers|number|numbers|surd|surds|radical|radicals|root|roots|power|powers|logarithm|logarithms|sum|sums|product|products|quotient|quotients|factorial|factorials|binomial coefficient|difference|addition|subtraction|multiplication|division)`;
const METHOD = `(order of operations|bidmas|bodmas|pemdas|(long|short|column) (division|multiplication|addition|subtraction|method)|written method|mental math
  |[product|quotient|power|zero exponent|negative exponent|distributive|commutative|associative] (rule|rules|property|properties|law|laws) [(of|for) (exponents|indices|logarithms|radicals|square roots)]|lcd|common denominator)`;

/** Instructions that ask for the value of the expression beside them. */
export const EVALUATION_PHRASES = [
  `[and|then] (${FIND}|<verb:simplify|reduce>|solve|complete|expand|multiply out) [fully] [[each] of] [${NOUN}]`,
  `[and] ${FIND} (result|answer|solution|total) [of|to|for] [${NOUN}]`,
  "what is (equal to|equivalent to|same as)|what does|is|simplifies to|gives|makes|is what|[when] [fully] (simplified|evaluated|expanded [and simplified]) [is]",
  `${FIND} <verb:simplest|simplified> form of [fraction]`,
  "[fully] <verb:cancel> [down] [fraction]|(here is|look at|consider) (calculation|sum|fraction|expression)",
  "[use|using|given [that]|if|we know [that]|you are told [that]|you know [that]] [fact [that]] {fact:fact} [then]",
  "(use|using) (fact|information|calculation|result|that|it) [above] [to [help you]]",
  `${OPERATION} [(or|and) ${OPERATION}] [${NOUN}]`,
  "(perform|do|carry out) [indicated] (operation|operations|calculation|addition|subtraction|multiplication|division)",
  `(use|using|by using|apply) ${METHOD} [to]`,
  "by (writing|rewriting) it as division|fully|completely|mentally|by hand|how much is|what number is|which number is",
  "(write|express|rewrite|give) [fraction|expression] [<verb:as simply as possible>]",
  "[and] [(write|writing|give|giving) your answer] as simply as possible",
  "(rationalise|rationalize) [denominator|denominators] [of|in] [fraction]|[written] with rational denominator",
  `${FIND} exact value [of] [${NOUN}]`,
  `${FIND} (sum|difference|product|quotient) of (fractions|decimals|integers)`,
  `equals|is (equal to|equivalent to|same as)|what do you get (if|when) you|as single number|fill in answer`,
  "[written] as <fraction:fraction|improper fraction|single fraction>",
  "[[and] (write|give|giving|express) [your answer]] in form {surdForm:surdForm} [where {names:list} (is|are) (integer|integers)]",
  "(enter|write as|give) integer [value]|by (converting|changing) to radical [first]",
  "(condense|combine) into single (term|logarithm)",
  "(determine|state) whether expression is defined [if so find solution]",
  "if (result is not real number|it (cannot|can not) be simplified) [then] (type|write|state|enter) (complex|not real [number]|undefined)",
];

export const EVALUATION_SLOT_READERS: Readonly<Record<string, SlotReader>> = {
  calculation: readCalculation,
  surdForm: createSlotReader((node) => /^(?:[a-z] [+−] )?[a-z]√(?:[a-z]|\d+)$/.test(formatText(node))),
  /** A true numeric equation that is offered as a shortcut. */
  fact: createSlotReader((node) => isEquation(node) && !hasVariables(node) && evaluateStatement(node) === true),
};
