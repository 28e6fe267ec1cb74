const JSON_STRING_PATTERN = /"(?:[^"\\]|\\.)*"/gs;
const ESCAPE_PATTERN = /\\(?:u[\da-fA-F]{4}|.)/gs;
const VALID_ESCAPE_PATTERN = /^\\(?:u....|["\\/bfnrt])/;

/**
 * Matches LaTeX commands whose first letter JSON would parse as a backspace, form feed, tab, carriage return or newline
 * escape.
 */
const LATEX_COMMAND_PATTERN = new RegExp(
  `^\\\\(?:${[
    "[bf][a-z]",
    "t(?:imes|ext|heta|an|frac|riangle|herefore|au|ilde|o\\b)",
    "r(?:ight|ho|angle|floor|ceil|vert|brace|m\\b)",
    "n(?:eq\\b|e (?!=)|otin|ot\\b|mid|abla|leq|geq|ewline)",
  ].join("|")})`,
);
const MAX_COMMAND_LENGTH = 12;

/**
 * Parses the JSON object in `reply`, ignoring any <think> block, code fence or surrounding prose. Throws if there is
 * none.
 */
export function parseJsonReply(reply: string): unknown {
  const answer = reply.trimStart().startsWith("{") ? reply : (reply.split("</think>").at(-1) ?? "");
  const json = answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1);
  return JSON.parse(json.replace(JSON_STRING_PATTERN, repairJsonString));
}

/** Escapes the single-backslash LaTeX commands and raw line breaks that models emit inside JSON strings. */
function repairJsonString(literal: string): string {
  const escaped = literal.replace(ESCAPE_PATTERN, (sequence: string, offset: number) => {
    const isJsonEscape =
      VALID_ESCAPE_PATTERN.test(sequence) &&
      !LATEX_COMMAND_PATTERN.test(literal.slice(offset, offset + MAX_COMMAND_LENGTH));
    return isJsonEscape ? sequence : `\\${sequence}`;
  });
  return escaped.replace(/[\n\r\t]/g, (character) => JSON.stringify(character).slice(1, -1));
}
