// Word (.docx). Headers, footers, comments, deleted text and hidden text are not read.
import { posix } from "node:path";
import type { Element } from "domhandler";
import { UserError } from "../../../shared/user-error.ts";
import { extractArchive } from "../../archive.ts";
import { type Annotations, extractAnnotationTokens, stripAnnotations } from "../annotations.ts";
import {
  COLORED_ANSWER_WARNING,
  COLORED_TEXT_WARNING,
  isColoredAnswer,
  mayBeColoredAnswer,
} from "../colored-answers.ts";
import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { convertTable } from "../markup/table-lines.ts";
import {
  findChild,
  getAttribute,
  getLocalName,
  getText,
  listChildren,
  listDescendants,
  parseXml,
} from "../markup/xml.ts";
import { stripBoilerplate } from "../outline/boilerplate.ts";
import { hasMath, isQuestion } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { type Marker, startsWithMarker } from "../outline/markers.ts";
import { isReferenceFact } from "../outline/reference-facts.ts";
import { splitDocument } from "../outline/split-document.ts";
import { isSingleValue } from "../outline/stated-answer.ts";
import { asksForVerdict } from "../outline/verdicts.ts";
import { createNumbering } from "./word-numbering.ts";
import { convertRuns, listEmphases } from "./word-runs.ts";
import { createHeadingFinder, hasAnswerColor, isHorizontalRule, isRuleGraphic } from "./word-styles.ts";

interface WordContext {
  annotations: Annotations;
  findMedia(relationshipId: string | undefined): Uint8Array | undefined;
  getMarker(paragraph: Element): Marker | undefined;
  findHeadingDepth(paragraph: Element): number | undefined;
  /** The text of the last paragraph that had any. */
  previousText: string;
  /** Receives the paragraphs of the text boxes that are anchored in the current paragraph. */
  textBoxLines: DocumentLine[];
}

/** A text box with less text than this is a label of a drawing. */
const MIN_TEXT_BOX_LENGTH = 20;

function holdsProse(textBox: Element): boolean {
  const text = getText(textBox);
  return (
    text.length >= MIN_TEXT_BOX_LENGTH ||
    listDescendants(textBox, "numpr").length > 0 ||
    (startsWithMarker(text) && hasMath(text)) ||
    (isQuestion(text) && /\p{L}{3}.*\d|=$/u.test(text))
  );
}

function convertGraphic(graphic: Element, context: WordContext): string {
  const { annotations } = context;
  if (/equation|mathtype/i.test(getAttribute(listDescendants(graphic, "oleobject")[0], "progid") ?? ""))
    return ` [equation] ${annotations.addDefect("It has a MathType or Equation 3.0 object. Convert it to a Word equation.")}`;
  const textBoxes = listDescendants(graphic, "txbxcontent");
  const proseBoxes = textBoxes.filter(holdsProse);
  for (const box of proseBoxes) context.textBoxLines.push(...convertBlocks(box, { ...context, textBoxLines: [] }));
  const images = listDescendants(graphic, "blip", "imagedata");
  const tokens = images.map((image) => {
    const bytes = context.findMedia(getAttribute(image, "embed") ?? getAttribute(image, "id"));
    return bytes ? annotations.addPicture(bytes) : annotations.addMissingPicture("it is linked, not embedded");
  });
  if (images.length > 0 && textBoxes.length > proseBoxes.length)
    tokens.push(annotations.addMissingPicture("its labels are Word shapes"));
  if (images.length > 0 || proseBoxes.length > 0 || isRuleGraphic(graphic)) return tokens.join("");
  return annotations.addMissingPicture("it is drawn with Word shapes");
}

function convertParagraph(paragraph: Element, context: WordContext): DocumentLine[] {
  const isDeleted = findChild(paragraph, "ppr", "rpr", "del") && listChildren(paragraph, "r").length === 0;
  if (isDeleted && !findChild(paragraph, "ins")) return [];
  const marker = context.getMarker(paragraph);
  const children = listChildren(paragraph);
  const coloredIndex = children.findLastIndex((child) => !hasAnswerColor(child)) + 1;
  const runContext = {
    annotations: context.annotations,
    convertGraphic: (graphic: Element) => convertGraphic(graphic, context),
  };
  const head = convertRuns(children.slice(0, coloredIndex), runContext);
  const coloredText = convertRuns(children.slice(coloredIndex), runContext);
  const spacedText = /\s$/.test(head) ? ` ${coloredText}` : coloredText;
  const precedingText = head.trim() || (marker ? "" : context.previousText);
  const hasAnswer =
    (isQuestion(precedingText) || asksForVerdict(precedingText)) && isColoredAnswer(precedingText, spacedText);
  const isProblem = marker !== undefined || startsWithMarker(head);
  const innerText = children
    .slice(0, hasAnswer ? coloredIndex : undefined)
    .filter(hasAnswerColor)
    .map(getText)
    .join("");
  const hasInnerColor = isProblem && coloredIndex > 0 && mayBeColoredAnswer(innerText);
  const warning = hasInnerColor
    ? COLORED_TEXT_WARNING
    : hasAnswer && !isSingleValue(coloredText.trim()) && COLORED_ANSWER_WARNING;
  const text = hasAnswer ? head + extractAnnotationTokens(coloredText) : head + coloredText;
  // A coloured answer may follow a coloured hint.
  if (head.trim() || marker || !isReferenceFact(precedingText, coloredText))
    context.previousText = stripBoilerplate(text) || context.previousText;
  const styleDepth = context.findHeadingDepth(paragraph);
  // Authors also use a heading's style for a task in words, or for an instruction.
  const isTask = isQuestion(text) && !startsWithMarker(text) && !text.endsWith("?") && !hasMath(text);
  const headingDepth = isTask ? undefined : styleDepth;
  const line: DocumentLine = {
    text:
      warning && marker?.kind !== "capital" && !/^\(?[A-H][.)]/.test(text)
        ? text + context.annotations.addWarning(warning)
        : text,
    marker,
    role: headingDepth ? "heading" : undefined,
    headingDepth,
    followsBreak: styleDepth !== undefined || isHorizontalRule(paragraph),
    emphases: listEmphases(paragraph),
  };
  return [
    line,
    ...(hasAnswer ? [{ text: coloredText, role: "solution" } as const] : []),
    ...context.textBoxLines.splice(0),
  ];
}

function convertBlocks(parent: Element | undefined, context: WordContext): DocumentLine[] {
  const listUnwrapped = (element: Element, name: string): Element[] =>
    listChildren(element).flatMap((child) =>
      getLocalName(child) === name ? [child] : /^sdt/.test(getLocalName(child)) ? listUnwrapped(child, name) : [],
    );
  return listChildren(parent).flatMap((element) => {
    const name = getLocalName(element);
    if (name === "p") return convertParagraph(element, context);
    if (name !== "tbl") return name === "del" ? [] : convertBlocks(element, context);
    return convertTable(
      listUnwrapped(element, "tr").map((row) => listUnwrapped(row, "tc").map((cell) => convertBlocks(cell, context))),
    );
  });
}

export function readWord({ name, bytes, annotations }: ReaderInput): ParsedProblems {
  const parts = new Map(Object.entries(extractArchive(name, bytes, /^word\//)));
  const parsePart = (path: string) => parseXml(parts.get(`word/${path}`)?.toString() ?? "");
  const mainPart = [...parts.keys()]
    .map((path) => posix.basename(path))
    .find((path) => /^document\d*\.xml$/.test(path));
  if (!mainPart) throw new UserError(`${name} is damaged: it has no document part. Save it again as .docx.`);
  const relationships = listDescendants(parsePart(`_rels/${mainPart}.rels`), "relationship");
  const targets = new Map(
    relationships.map((element) => [getAttribute(element, "id"), getAttribute(element, "target")]),
  );
  const styles = parsePart("styles.xml");
  const context: WordContext = {
    annotations,
    findMedia: (id) => parts.get(posix.resolve("/word", targets.get(id) ?? "").slice(1)),
    getMarker: createNumbering(parsePart("numbering.xml"), styles),
    findHeadingDepth: createHeadingFinder(styles),
    previousText: "",
    textBoxLines: [],
  };
  const lines = convertBlocks(findChild(parsePart(mainPart), "document", "body"), context);
  const text = lines.map((line) => line.text).join("");
  if (extractAnnotationTokens(text) && !stripAnnotations(text).trim())
    throw new UserError(`${name} holds only pictures. A scan needs the vision model: send it as a PDF or a photo.`);
  return splitDocument(lines);
}
