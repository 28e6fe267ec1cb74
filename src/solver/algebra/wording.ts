const ADJECTIVE =
  "[algebraic|rational|complex|complex rational|radical|quadratic|cubic|polynomial|perfect square|exponential|like|conjugate]";

/** Names of an algebraic expression that say nothing about the task. */
export const EXPRESSION_NOUN = `[[each] of] [pair of] ${ADJECTIVE} (expression|expressions|polynomial|polynomials|monomial|monomials|binomial|binomials|trinomial|trinomials|quadratic|quadratics|fraction|fractions|term|terms|bracket|brackets|parentheses|product|products|quotient|quotients|conjugates|radical|radicals|square root|square roots)`;

export const COMPLETELY = "[fully|completely|as simply as possible]";

/** Methods that leave the answer as it is. */
export const SIMPLIFICATION_METHOD = `(use|using|by using|apply) ([product|quotient|power|zero exponent|negative exponent|distributive|commutative|associative|index|exponent|power of product|power of quotient|product to power|quotient to power] (rule|rules|property|properties|law|laws) [(of|for) (exponents|indices)]
  |(pascal's|pascal’s|pascals) triangle|binomial (theorem|expansion|squares pattern)|foil [method]|(grid|box|vertical) method|product of conjugates pattern|lcd|common denominator) [to]`;

/** The end of a stem that the answer completes. */
export const BECOMES = "(is|becomes|gives|equals|(will|would) (become|be|give)|is (equal to|equivalent to|same as))";
