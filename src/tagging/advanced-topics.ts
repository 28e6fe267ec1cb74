/** A function name matches only before an argument, because "cos" and "log" are also English words. */
const FUNCTION_NAME_PATTERN = String.raw`(?:sin|cos|tan|cot|csc|cosec|(?<!\d |per |/ )sec|ln|(?<!\b(?:a|the|each|one) )log)`;
const ARGUMENT_PATTERN = String.raw`(?:[\d(^_]|(?:[b-hj-tv-z]|theta|alpha|pi|base)\b|a (?:[-+=/.?]|$))`;

const ADVANCED_TOPIC_PATTERN = new RegExp(
  [
    `${FUNCTION_NAME_PATTERN} ${ARGUMENT_PATTERN}`,
    "(?:sin|cos|tan|log|ln)(?:x|theta)\\b",
    "(?:arcsin|arccos|arctan|sine|cosine|sohcahtoa|trigonometr|logarithm)",
    "(?:differentiate(?! between)|derivatives?|antiderivative|integrate|(?:in)?definite integral|integral of|lim)\\b",
    "d[a-z]? / d[xt]\\b",
    "(?:[bpv]matrix|matrices|determinant|eigen)",
  ]
    .map((pattern) => `\\b${pattern}`)
    .join("|"),
);

/**
 * Returns true if `tokens` explicitly mention calculus, trigonometry, logarithms or matrices. The classifier alone can
 * misclassify these: in "Differentiate y = 3x² − 2x", all tokens but one indicate algebra.
 */
export const hasAdvancedTopic = (tokens: readonly string[]): boolean => ADVANCED_TOPIC_PATTERN.test(tokens.join(" "));
