// One item of QTI 1.2.
import type { Element } from "domhandler";
import type { AnswerFields } from "../answer-keys.ts";
import {
  BLANK,
  combineBlanks,
  createMatchingProblem,
  createOrderingProblem,
  parseNumericAnswer,
} from "../answer-keys.ts";
import type { HtmlContext } from "../markup/html.ts";
import { findChild, getAttribute, getLocalName, getText, listChildren, listDescendants } from "../markup/xml.ts";
import { evaluateFormula } from "./moodle-formula.ts";
import { readMaterial, readStem, SELECTION_NAMES } from "./qti-1-material.ts";
import { listCorrectValues, listScoringConditions, parseResponse } from "./qti-1-scoring.ts";

export interface QtiItem {
  question: string;
  isQuestion: boolean;
  fields: AnswerFields & { solution?: string };
}

type Problem = AnswerFields & { question: string };

const RESPONSE_NAMES = [...SELECTION_NAMES, "response_str", "response_num"];

const listLabels = (parent: Element | undefined) => listDescendants(parent, "response_label");
const findLabel = (parent: Element, identifier: string | undefined) =>
  listLabels(parent).find((label) => getAttribute(label, "ident") === identifier);
const findFlow = (item: Element, className: string) =>
  listDescendants(item, "flow").find((flow) => getAttribute(flow, "class") === className);

/** Fills a Canvas or Blackboard formula question, such as "5 plus [x]", from its first set of values. */
function parseCalculatedItem(item: Element, stem: string, valueSet: Element): Problem {
  const question = listDescendants(valueSet, "var").reduce(
    (text, variable) => text.replaceAll(`[${getAttribute(variable, "name")}]`, () => getText(variable)),
    stem,
  );
  const [tolerance] = listDescendants(item, "answer_tolerance");
  const isPercent = Object.values(tolerance?.attribs ?? {}).includes("percent") || getText(tolerance).endsWith("%");
  const error = `${Number.parseFloat(getText(tolerance)) || 0}${isPercent ? "%" : ""}`;
  return {
    question,
    ...parseNumericAnswer(`${getText(findChild(valueSet, "answer"))}:${error}`),
    warnings: ["It is a formula question. I used its first set of values."],
  };
}

/** Fills a Brightspace arithmetic question, such as "5 plus {x}", with the minimum of each variable. */
function parseArithmeticItem(item: Element, stem: string, formula: string): Problem {
  const values = new Map(
    listDescendants(item, "variable").map((variable) => [
      getAttribute(variable, "name"),
      getText(findChild(variable, "minvalue")),
    ]),
  );
  const fillValues = (text: string, formatValue: (value: string) => string) =>
    text.replace(/\{(\w+)\}/g, (source, name) => (values.has(name) ? formatValue(values.get(name) ?? "") : source));
  // Brightspace's "log" has base 10, unlike that of `evaluateFormula`.
  const key = evaluateFormula(
    fillValues(formula.replace(/\blog\(/gi, "log10(").replace(/\bln\(/gi, "log("), (value) => `(${value})`),
  );
  if (!key) return { question: stem, defect: "I could not evaluate its answer's formula with the file's values." };
  const [tolerance] = listDescendants(item, "tolerance");
  const unit = getAttribute(tolerance, "type") === "percent" ? "%" : "";
  return {
    question: fillValues(stem, String),
    ...parseNumericAnswer(`${key}:${Number(getText(tolerance)) || 0}${unit}`),
    warnings: ["It is a formula question. I used the minimum of each variable."],
  };
}

/** Returns the texts of the choices of an ordering `response`, in the correct order. */
function listOrderedChoices(item: Element, response: Element, context: HtmlContext): string[] {
  const conditions = listScoringConditions(item).map(({ condition }) => listDescendants(condition, "varequal"));
  const tests = (conditions[0]?.length ?? 0) > 1 ? (conditions[0] ?? []) : conditions.flat();
  return tests
    .map((test) => {
      // Brightspace tests each choice for its position. ILIAS tests each position, given as `index`, for its choice.
      const subject = findLabel(response, getAttribute(test, "respident"));
      const position = Number(subject ? getText(test) : (getAttribute(test, "index") ?? 0));
      return { position, text: readMaterial(subject ?? findLabel(response, getText(test)), context) };
    })
    .sort((a, b) => a.position - b.position)
    .map(({ text }) => text);
}

/** Blackboard lists the matches in a block of their own, in the order of each prompt's empty labels. */
function parseBlackboardMatching(item: Element, matchBlock: Element, context: HtmlContext): Problem {
  const matches = listChildren(matchBlock, "flow").map((flow) => readMaterial(flow, context));
  const pairs = listChildren(findFlow(item, "RESPONSE_BLOCK"), "flow").map((flow) => {
    const [response = flow] = listDescendants(flow, "response_lid");
    const [value] = listCorrectValues(item, response, false);
    const index = listLabels(response).findIndex((label) => getAttribute(label, "ident") === value);
    return { prompt: readMaterial(flow, context), match: matches[index] ?? "" };
  });
  const distractors = matches.map((match) => ({ prompt: "", match }));
  return createMatchingProblem(readMaterial(findFlow(item, "QUESTION_BLOCK"), context), [...pairs, ...distractors]);
}

/** ILIAS and Sakai put both sides in one group of labels, of which the prompts have a `match_group`. */
function parseGroupMatching(item: Element, stem: string, response: Element, context: HtmlContext): Problem {
  const prompts = listLabels(response).filter((label) => getAttribute(label, "match_group"));
  const rewardedPairs = listScoringConditions(item).flatMap(({ condition }) =>
    listDescendants(condition, "varsubset").map((test) => getText(test).split(",")),
  );
  const pairs = prompts.map((label) => {
    const identifier = getAttribute(label, "ident") ?? "";
    const partner = rewardedPairs.find((pair) => pair.includes(identifier))?.find((other) => other !== identifier);
    return { prompt: readMaterial(label, context), match: readMaterial(findLabel(response, partner), context) };
  });
  return createMatchingProblem(stem, pairs);
}

function parseBlanks(item: Element, sourceStem: string, responses: Element[], context: HtmlContext): Problem {
  const readPrompt = (response: Element) =>
    SELECTION_NAMES.includes(getLocalName(response)) ? readMaterial(response, context, "response_label") : "";
  // Canvas names a blank by its prompt and Blackboard by its identifier, and neither lists them in the text's order.
  const getPlaceholder = (response: Element) => `[${readPrompt(response) || getAttribute(response, "ident")}]`;
  const findOffset = (response: Element) => sourceStem.indexOf(getPlaceholder(response));
  const sortedResponses = responses.toSorted((a, b) => findOffset(a) - findOffset(b));
  let stem = sourceStem;
  for (const response of sortedResponses) {
    const prompt = readPrompt(response);
    if (findOffset(response) >= 0) stem = stem.replaceAll(getPlaceholder(response), BLANK);
    else if (prompt) stem += responses.length > 1 ? `\n${prompt} → ${BLANK}` : `\n${prompt}`;
  }
  const blanks = sortedResponses.map((response) => parseResponse(item, response, responses.length === 1, context));
  return combineBlanks(stem, blanks);
}

function parseProblem(item: Element, responses: Element[], context: HtmlContext): Problem {
  const stem = readStem(findChild(item, "presentation"), context);
  const [valueSet] = listDescendants(item, "var_set");
  if (valueSet) return parseCalculatedItem(item, stem, valueSet);
  const [formula] = listDescendants(item, "respcond_extension").flatMap((extension) =>
    listChildren(extension, "formula"),
  );
  if (formula) return parseArithmeticItem(item, stem, getText(formula));
  const matchBlock = findFlow(item, "RIGHT_MATCH_BLOCK");
  if (matchBlock) return parseBlackboardMatching(item, matchBlock, context);
  const group = responses.find((response) => listLabels(response).some((label) => getAttribute(label, "match_group")));
  if (group) return parseGroupMatching(item, stem, group, context);
  const ordering = responses.find(
    (response) =>
      SELECTION_NAMES.includes(getLocalName(response)) &&
      /^ordered$/i.test(getAttribute(response, "rcardinality") ?? ""),
  );
  const orderedChoices = ordering ? listOrderedChoices(item, ordering, context) : [];
  if (orderedChoices.length > 1) return createOrderingProblem(stem, orderedChoices);
  return parseBlanks(item, stem, responses, context);
}

export function parseQti1Item(item: Element, context: HtmlContext): QtiItem {
  const presentation = findChild(item, "presentation");
  const responses = listDescendants(presentation, ...RESPONSE_NAMES);
  const { question, ...fields } = parseProblem(item, responses, context);
  if (listDescendants(presentation, "render_hotspot", "response_xy").length > 0)
    fields.defect = "Its answer is a position on a picture, which I can't mark.";
  // ILIAS keeps a formula question's variables outside the standard elements.
  const metadata = getText(findChild(item, "itemmetadata"));
  if (!fields.key && metadata.includes("assFormulaQuestion"))
    fields.defect = "It is a formula question, and the file has no values for its variables.";
  const feedback = listChildren(item, "itemfeedback").find((element) =>
    /^(?:general|solution)/i.test(getAttribute(element, "ident") ?? ""),
  );
  return {
    question,
    isQuestion:
      responses.length > 0 || Boolean(fields.key || fields.defect) || /essay|upload|long answer/i.test(metadata),
    fields: { ...fields, solution: readMaterial(feedback, context) },
  };
}
