// Moodle XML.
import type { Element } from "domhandler";
import { extractAnnotationTokens } from "../annotations.ts";
import type { AnswerFields } from "../answer-keys.ts";
import {
  BLANK,
  combineAcceptedAnswers,
  combineBlanks,
  createMatchingProblem,
  createNumericAnswer,
  createOrderingProblem,
  createPatternAnswer,
  createTextAnswer,
  createTrueFalseAnswer,
  flagMissingKey,
} from "../answer-keys.ts";
import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import type { HtmlContext } from "../markup/html.ts";
import { convertHtml, convertNode, embedPicture } from "../markup/html.ts";
import { convertMarkdownLines } from "../markup/markdown-inline.ts";
import { findChild, getAttribute, getText, listChildren, listDescendants, parseXml } from "../markup/xml.ts";
import { parseCalculated, parseFormulas } from "./moodle-calculated.ts";
import { hasClozeField, parseCloze } from "./moodle-cloze.ts";
import type { TextReader, UnlabeledProblem } from "./moodle-elements.ts";
import { applyUnit, getField, getRawText, listBestAnswers, parseChoices } from "./moodle-elements.ts";
import { parseStack } from "./moodle-stack.ts";

function parseNumerical(question: Element): AnswerFields {
  const answers = listBestAnswers(question)
    .filter((answer) => getRawText(answer) !== "*")
    .map((answer) => createNumericAnswer(getRawText(answer), Number(getField(answer, "tolerance").replace(",", "."))));
  return applyUnit(question, combineAcceptedAnswers(answers));
}

/** The answers may be translated, and then the first is "true". */
function parseTrueFalse(question: Element): AnswerFields {
  const [answer] = listBestAnswers(question);
  if (!answer) return flagMissingKey({ choices: ["True", "False"] });
  const text = getRawText(answer);
  const isFirst = answer === findChild(question, "answer");
  return createTrueFalseAnswer(/^(?:true|vrai|wahr|verdade|vero)/i.test(text) || (isFirst && !/^fa[lu]/i.test(text)));
}

function convertText(text: string, format: string | undefined, context: HtmlContext): string {
  if (format === "plain_text") return text;
  if (format === "markdown") return convertMarkdownLines(text, context);
  // In Moodle's own format, which is the default, a line break is significant.
  const keepsLines = format !== "html" && !/<\/[a-z]/i.test(text);
  return convertHtml(keepsLines ? text.replaceAll("\n", "<br>") : text, context);
}

function convertFormattedText(element: Element | undefined, context: HtmlContext): string {
  const textElement = findChild(element, "text");
  // A generator may write the markup as child elements, with no CDATA section.
  if (textElement && listChildren(textElement).length > 0) return convertNode(textElement, context).trim();
  return convertText(getRawText(element), getAttribute(element, "format"), context);
}

/** Parses "select missing words" and "drag and drop into text", in which [[2]] is a gap for the second option. */
function parseGaps(question: Element, stem: string): UnlabeledProblem {
  const options = listDescendants(question, "selectoption", "dragbox");
  const optionsByGroup = Map.groupBy(options, (option) => getField(option, "group"));
  const blanks = [...stem.matchAll(/\[\[(\d+)\]\]/g)].map(([, number]) => {
    const option = options[Number(number) - 1];
    return { key: getRawText(option), choices: optionsByGroup.get(getField(option, "group"))?.map(getRawText) };
  });
  return combineBlanks(stem.replace(/\[\[\d+\]\]/g, BLANK), blanks);
}

/** Parses the Gapfill plugin, whose text has each answer between two delimiters, with alternatives after "|". */
function parseDelimitedGaps(question: Element, stem: string): UnlabeledProblem {
  const [open = "", close = ""] = [...(getField(question, "delimitchars") || "[]")].map(RegExp.escape);
  const gap = new RegExp(`${open}([^${open}${close}]+)${close}`, "g");
  const blanks = [...stem.matchAll(gap)].map(([, answers = ""]) => createTextAnswer(answers.split("|")));
  return combineBlanks(stem.replace(gap, BLANK), blanks);
}

/** Parses the Kprime and "multiple true/false" plugins, in which a weight assigns each row to a column. */
function parseStatements(question: Element, stem: string, readText: TextReader): UnlabeledProblem {
  const columns = new Map(
    listChildren(question, "column").map((column) => [
      getAttribute(column, "number"),
      readText(findChild(column, "responsetext")),
    ]),
  );
  const matches = new Map(
    listChildren(question, "weight")
      .filter((weight) => Number(getText(weight)) > 0)
      .map((weight) => [getAttribute(weight, "rownumber"), columns.get(getAttribute(weight, "columnnumber"))]),
  );
  const pairs = listChildren(question, "row").map((row) => ({
    prompt: readText(findChild(row, "optiontext")),
    match: matches.get(getAttribute(row, "number")) ?? "",
  }));
  return createMatchingProblem(stem, [...pairs, ...[...columns.values()].map((match) => ({ prompt: "", match }))]);
}

/** Generators spell the types variously, or omit them. */
function getQuestionType(question: Element): string {
  const type = (getAttribute(question, "type") ?? "").toLowerCase().replace(/[-_ ]/g, "");
  if (hasClozeField(getField(question, "questiontext")) && type !== "description") return "cloze";
  const isUntypedChoice = !type && listChildren(question, "answer").length > 1;
  return isUntypedChoice ? "multichoice" : type || "shortanswer";
}

function parseQuestion(question: Element, context: HtmlContext): UnlabeledProblem[] {
  const readText: TextReader = (element) => convertFormattedText(element, context);
  const type = getQuestionType(question);
  const stemElement = findChild(question, "questiontext");
  const legacyImage = getText(findChild(question, "image_base64"));
  const stem =
    (readText(stemElement) || getRawText(findChild(question, "name"))) +
    (legacyImage && embedPicture(`data:;base64,${legacyImage}`, context));
  const withStem = (fields: AnswerFields) => [{ question: stem, ...fields }];
  switch (type) {
    case "multichoice":
    case "multiplechoice":
    case "multichoiceset":
    case "oumultiresponse":
      return withStem(parseChoices(question, readText));
    case "truefalse":
      return withStem(parseTrueFalse(question));
    case "numerical":
    case "numeric":
      return withStem(parseNumerical(question));
    case "shortanswer":
    case "algebra":
    case "essay":
      return withStem(createPatternAnswer(listBestAnswers(question).map(getRawText)));
    case "essayautograde":
      return withStem({});
    case "kprime":
    case "mtf":
      return [parseStatements(question, stem, readText)];
    case "gapfill":
      return [parseDelimitedGaps(question, stem)];
    case "formulas":
      return parseFormulas(question, stem, readText);
    case "ordering":
      return [createOrderingProblem(stem, listChildren(question, "answer").map(readText))];
    case "matching":
    case "match":
    case "ddmatch":
      return [
        createMatchingProblem(
          stem,
          listChildren(question, "subquestion").map((pair) => ({
            prompt: readText(pair),
            match: readText(findChild(pair, "answer")),
          })),
        ),
      ];
    case "cloze":
    case "multianswer":
      return parseCloze(getRawText(stemElement), (text) =>
        convertText(text, getAttribute(stemElement, "format"), context),
      );
    case "calculated":
    case "calculatedsimple":
    case "calculatedmulti":
      return [parseCalculated(question, stem, readText)];
    case "gapselect":
    case "ddwtos":
      return [parseGaps(question, stem)];
    case "stack":
      return [parseStack(question, stem)];
    default:
      return withStem({ defect: `Its Moodle question type, ${type}, is not one that I can mark.` });
  }
}

/** A problem with no number or picture of its own may depend on the data of the `description` item before it. */
function applyDescription(problem: UnlabeledProblem, description: string): UnlabeledProblem {
  const hasData = (text: string) => /\d/.test(text) || extractAnnotationTokens(text) !== "";
  if (!hasData(description) || hasData(problem.question)) return problem;
  return {
    ...problem,
    question: `${description}\n${problem.question}`,
    warnings: [...(problem.warnings ?? []), "It has no data, so I put the preceding description item in front of it."],
  };
}

export function readMoodle({ text, annotations }: ReaderInput): ParsedProblems {
  const result: ParsedProblems = { problems: [], leftOut: [], warnings: [] };
  if (!/<\/quiz>/.test(text)) result.warnings.push("The file ends before </quiz>, so it may be incomplete.");
  let questionCount = 0;
  let description = "";
  for (const question of listDescendants(parseXml(text), "question")) {
    const type = getQuestionType(question);
    if (type === "category") description = "";
    if (type === "category" || !(getAttribute(question, "type") || findChild(question, "questiontext"))) continue;
    const files = new Map(
      listDescendants(question, "file").map((file) => [
        getAttribute(file, "name"),
        Buffer.from(getText(file), "base64"),
      ]),
    );
    const context = { annotations, findFile: (source: string) => files.get(source.split("/").at(-1)) };
    const readHtml = (name: string) => convertFormattedText(findChild(question, name), context);
    if (type === "description") description = readHtml("questiontext");
    if (type === "description" || type === "random") {
      result.leftOut.push(describeOmission(readHtml("questiontext"), `a Moodle ${type} item, not a question`));
      continue;
    }
    const parts = parseQuestion(question, context);
    const solution = /^(?:calculated|stack|formulas)/.test(type) ? undefined : readHtml("generalfeedback");
    if (parts.length === 0) result.leftOut.push(describeOmission(readHtml("questiontext"), "it has no parts"));
    questionCount++;
    for (const [index, part] of parts.entries()) {
      // The general feedback of a cloze question would reveal the keys of its other parts.
      const label = `${questionCount}${parts.length > 1 ? `.${index + 1}` : ""}`;
      result.problems.push({
        ...applyDescription(part, description),
        solution: parts.length > 1 ? undefined : solution,
        label,
      });
    }
  }
  return result;
}
