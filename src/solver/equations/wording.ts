const KIND =
  "[linear|quadratic|cubic|polynomial|rational|radical|absolute value|exponential|logarithmic|log|compound|double|two step|one step|multi step|multistep|literal]";
const REPLY = "(enter|write|type|state|say|answer|input|put|choose|select) [that]";
const NONE = "(none|dne|no [real] (solution|solutions|roots)|there (is|are) no (solution|solutions)) [as your answer]";

const FEATURE =
  "(absolute (value|values)|(fraction|decimal) coefficients|fractions|decimals|brackets|parentheses|radicals|square roots|rational exponents|(variables|constants|unknowns|variables and constants) on both sides)";

export const EQUATION_NOUN = `${KIND} (equation|equations|proportion|proportions|formula) [(with|involving|containing) ${FEATURE}]`;
export const INEQUALITY_NOUN = `${KIND} (inequality|inequalities) [(with|involving|containing) ${FEATURE}]`;
export const SOLUTIONS = "(solution|solutions|root|roots|solution set)";

/** Instructions about how to present solutions, which leave the solutions as they are. */
export const PRESENTATION_PHRASES: readonly string[] = [
  "algebraically|analytically|graphically|by graphing|by hand|and [then] (check|verify) [it|solution|solutions]",
  "by clearing (fractions|decimals|denominators)|[(be|make) sure] to (eliminate|check for|reject) extraneous (solutions|roots)",
  "if there (is|are) (multiple|more than one|two|several) (answer|answers|solution|solutions) [separate them (with|by) (comma|commas) [and space]]",
  `if there (is|are) no [real] (solution|solutions) [(for|to) equation] ${REPLY} ${NONE}`,
  `if no (solution exists|solutions exist) ${REPLY} ${NONE}`,
  `[and] (check for|reject|discard|eliminate|identify) [any] extraneous ${SOLUTIONS}`,
  "[(enter|list|write|give) [your|all] (solutions|answers)] (separated by|separate [multiple] (solutions|answers) (with|by)) (comma|commas)",
  "[(enter|list|write|give) [your|all] (solutions|answers)] (in (increasing|ascending) order|from (least|smallest) to (greatest|largest))",
  `(giving|give|find|finding) (all|both) [possible] ${SOLUTIONS}`,
  "in one variable|for [value of] (variable|unknown)|for unknown (variable|value)",
  "(using|by using|by|use) (addition|subtraction|multiplication|division) [(and|or) (addition|subtraction|multiplication|division)] (property|properties) of (equality|inequality) [to]",
];
