import type { MathNode } from "../../math/syntax/nodes.ts";
import type { ParseOptions } from "../../math/syntax/tokens.ts";
import { containsNode, listNodes } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { isUnitName, parseUnit } from "../../math/units/parse-unit.ts";
import { parseAnswerText } from "./extraction/parse-answer.ts";
import { splitLabel } from "./labels.ts";
import type { QuestionContext } from "./question/question-context.ts";
import { isVariableNode } from "./tree-shape.ts";
import { listAnswerItems } from "./types/list-key.ts";

const ERA_OR_DIRECTION = /^(?:bce?|ad|ce|[ns][ew])$/i;
const ERA_OR_DIRECTION_SUFFIX = /\d (?:bce?|ad|ce)\b|(?:m|miles?) [ns]?[nsew]\b/i;
const FUNCTION_NAME = /^(?:sqrt|sin|cos|tan|ln|log|pi|[xyz]{2,3})$/;
/** A letter that cannot be a unit or a label, because of the operator beside it. */
const ALGEBRAIC_OPERAND =
  /(?<![a-z\\])[xyz](?:[+^)}]|\\right)|[-+({][\d.]*[xyz](?![a-z\d]| ?[=,])|(?<![a-z\\])[a-z](?:\^\d)?[-+]\d+[a-z]|(?<![a-z\\ ])[a-z](?:\^\d)?\+|\+[\d.]*[a-z](?![a-z ])/;
const MONEY_WORDING = /cost|price|pay|change|pence|cent|coin|money|spend/;
const MEASUREMENT_WORDING =
  /\bhow (?:long|far|high|tall|wide|deep|heavy|fast|much)|length|height|width|depth|distance|perimeter|area|volume|radius|diameter|mass|weigh|time|speed|force|current|volt|energy|power|temperature/;

export const UNIT_PARSE_OPTIONS: ParseOptions = {
  isUnit: (letters) => isUnitName(letters) || ERA_OR_DIRECTION.test(letters),
};

interface KeyReadings {
  readonly readings: MathNode[];
  readonly parseOptions: ParseOptions;
  /** The reading with units, if nothing shows whether the key's letters are units or variables. */
  readonly unitReading?: MathNode | undefined;
}

/** Whether the `letters` of a key such as "5m" are units rather than variables. Undefined if there is no evidence. */
function areLettersUnits(source: string, letters: readonly string[], context: QuestionContext): boolean | undefined {
  if (context.declared.type) return context.declared.type !== "expression" && context.declared.type !== "equation";
  const isVariable = (letter: string) => context.variables.includes(letter);

  const isItalic = /^\s*(?:\$\$|\\[([])/.test(source) && !/\\(?:text|mathrm)/.test(source);
  const isSpaced = !isItalic && !context.isAlgebraic && /\d [a-z°]/i.test(source);
  if ((source.match(/[a-z]{2,}|°/gi) ?? []).some(isUnitName)) return isSpaced || !letters.every(isVariable);
  if (context.isAlgebraic && !/\d [a-z]|\\(?:text|mathrm)/i.test(source)) return false;
  const dimensions = letters
    .flatMap((letter) => parseUnit(letter))
    .map(({ dimension }) => dimension.replace(/\^\d/, ""));
  const hasGivenUnit = context.givenUnits.some(({ dimension }) =>
    dimensions.some((other) => dimension.includes(other)),
  );

  if (letters.some(isVariable)) return isSpaced && (hasGivenUnit || !letters.every(isVariable));
  if (hasGivenUnit || isSpaced || ERA_OR_DIRECTION_SUFFIX.test(source) || /\\(?:text|mathrm)/.test(source)) return true;
  if (letters.includes("p") || letters.includes("c")) return context.matches(MONEY_WORDING);
  if (context.isAlgebraic) return false;
  return (!isItalic && context.matches(MEASUREMENT_WORDING)) || undefined;
}

const listValueVariables = (node: MathNode): string[] =>
  listAnswerItems(node).flatMap((item) => {
    const { value } = splitLabel(item);
    const sides = value.kind === "relation" ? value.items.filter((side) => !isVariableNode(side)) : [value];
    return listFreeVariables(...sides);
  });

/** The letters of each run that spells a unit but consists of the question's variables, as in 2mg. */
const listUnitLikeVariables = (text: string, context: QuestionContext): string[] =>
  (text.match(/(?<![a-z\\]|\d )[a-z]{2}(?![a-z])/gi) ?? [])
    .filter((run) => isUnitName(run) && [...run].every((letter) => context.variables.includes(letter)))
    .flatMap((run) => [...run]);

/** Parses the extracted `text` of the key `source` as algebra, or with units if that accounts for its letters. */
export function parseKeyReadings(source: string, text: string, context: QuestionContext): KeyReadings {
  // Only a comma between digits gives a key a second acceptable reading.
  const isLikeliestOnly = !/\d,\d/.test(text);
  const letterRuns = text.match(/(?<![\\a-z])[a-z]+/gi) ?? [];
  const hasLetters = letterRuns.length > 0;
  const mayHaveUnits =
    !ALGEBRAIC_OPERAND.test(text) &&
    (!hasLetters ||
      text.includes("°") ||
      letterRuns.some((run) => (run.length > 1 ? !FUNCTION_NAME.test(run) : isUnitName(run) || /[ckr]/i.test(run))));
  const parseWithUnits = (): KeyReadings => ({
    readings: parseAnswerText(text, { isUnit: UNIT_PARSE_OPTIONS.isUnit, isLikeliestOnly }),
    parseOptions: UNIT_PARSE_OPTIONS,
  });
  const withUnits = mayHaveUnits ? parseWithUnits() : undefined;
  const [unitReading] = withUnits?.readings ?? [];
  const isNumeric = unitReading !== undefined && listValueVariables(unitReading).length === 0;
  if (withUnits && isNumeric && !hasLetters) return withUnits;

  const readings = parseAnswerText(text, { variables: listUnitLikeVariables(text, context), isLikeliestOnly });
  const [likeliest] = readings;
  const letters = likeliest ? listValueVariables(likeliest) : [];
  if (!likeliest || (letters.length === 0 && (isNumeric || !withUnits))) return withUnits ?? parseWithUnits();
  const areUnits = isNumeric && areLettersUnits(source, letters, context);
  if (areUnits && withUnits) return withUnits;
  const variables = listFreeVariables(likeliest).filter((name) => name.length === 1);
  const calls = containsNode(likeliest, ({ kind }) => kind === "userCall") ? listNodes(likeliest) : [];
  const functions = calls.flatMap(({ node }) => (node.kind === "userCall" ? [node.name] : []));
  return {
    readings,
    parseOptions: { variables, functions },
    unitReading: areUnits === undefined ? unitReading : undefined,
  };
}
