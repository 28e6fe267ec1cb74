// One item of QTI 2.x or 3.
import type { Element } from "domhandler";
import type { AnswerFields } from "../answer-keys.ts";
import {
  BLANK,
  combineBlanks,
  createChoiceAnswer,
  createNumericAnswer,
  createTextAnswer,
  flagMissingKey,
} from "../answer-keys.ts";
import type { HtmlContext } from "../markup/html.ts";
import { convertNode } from "../markup/html.ts";
import { findChild, getAttribute, getLocalName, getText, listChildren, listDescendants } from "../markup/xml.ts";
import type { QtiItem } from "./qti-1.ts";

const CHOICE_NAMES = ["simplechoice", "inlinechoice", "hottext", "simpleassociablechoice", "gaptext", "gapimg"];
const HIDDEN_ELEMENT = /^(?:feedback(?:inline|block)|endattemptinteraction)$/;

const referencesVariable = (parent: Element, identifier: string | undefined) =>
  listDescendants(parent, "variable").some((variable) => getAttribute(variable, "identifier") === identifier);

const findDeclaration = (item: Element, identifier: string | undefined) =>
  listChildren(item, "responsedeclaration").find((element) => getAttribute(element, "identifier") === identifier);

/** Lists the declared correct values, or else those that the mapping or the response processing rewards. */
function listCorrectValues(item: Element, identifier: string | undefined, isTyped: boolean): string[] {
  const declaration = findDeclaration(item, identifier);
  const declared = listChildren(findChild(declaration, "correctresponse"), "value").map(getText);
  const getScore = (entry: Element) => Number(getAttribute(entry, "mappedvalue"));
  const entries = listDescendants(declaration, "mapentry").filter((entry) => getScore(entry) > 0);
  const isSingle = getAttribute(declaration, "cardinality") === "single";
  const mapped = entries
    .filter((entry) => !isSingle || getScore(entry) === Math.max(...entries.map(getScore)))
    .map((entry) => getAttribute(entry, "mapkey") ?? "");
  if (declared.length + mapped.length > 0)
    return declared.length === 0 || isTyped ? [...declared, ...mapped] : declared;
  const awardsMarks = (branch: Element) =>
    listChildren(branch, "setoutcomevalue").some(
      (setter) => /score/i.test(getAttribute(setter, "identifier") ?? "") && !(Number.parseFloat(getText(setter)) <= 0),
    );
  const branch = listDescendants(item, "responseif", "responseelseif").find(
    (element) => referencesVariable(element, identifier) && awardsMarks(element),
  );
  return listDescendants(listChildren(branch)[0], "basevalue").map(getText);
}

function parseTypedAnswer(item: Element, identifier: string | undefined): AnswerFields {
  const values = listCorrectValues(item, identifier, true);
  const cardinality = getAttribute(findDeclaration(item, identifier), "cardinality");
  if (cardinality === "multiple" || cardinality === "ordered")
    return { key: [...new Set(values)].join(", "), answerSpec: { isOrdered: cardinality === "ordered" } };
  const comparison = listDescendants(item, "equal").find((element) => referencesVariable(element, identifier));
  const error = Number.parseFloat(getAttribute(comparison, "tolerance") ?? "");
  const mode = getAttribute(comparison, "tolerancemode");
  if (!values[0] || !(error > 0) || mode === "exact") return createTextAnswer(values);
  return mode === "relative"
    ? createNumericAnswer(values[0], error / 100, mode)
    : createNumericAnswer(values[0], error);
}

/** Returns the text that stands for `interaction` in the question, and the answer of each of its blanks. */
function parseInteraction(
  item: Element,
  interaction: Element,
  context: HtmlContext,
): { text: string; blanks: AnswerFields[] } {
  const name = getLocalName(interaction).replace(/interaction$/, "");
  const identifier = getAttribute(interaction, "responseidentifier");
  const texts = new Map(
    listDescendants(interaction, ...CHOICE_NAMES).map((choice) => [
      getAttribute(choice, "identifier"),
      convertNode(choice, context).trim(),
    ]),
  );
  const values = listCorrectValues(item, identifier, false);
  const prompt = `\n${listChildren(interaction, "prompt")
    .map((element) => convertNode(element, context))
    .join("")}`;
  const parseChoices = () => [
    flagMissingKey(
      createChoiceAnswer([...texts].map(([id, text]) => ({ text, isCorrect: values.includes(id ?? "") }))),
    ),
  ];
  const pairs = values.map((value) => value.split(/\s+/));
  // Exporters write a pair in either direction.
  const listPartners = (id = "") =>
    pairs.filter((pair) => pair.includes(id)).map(([first, second]) => texts.get(first === id ? second : first));
  switch (name) {
    case "choice":
      return { text: prompt, blanks: parseChoices() };
    case "inlinechoice":
      return { text: BLANK, blanks: parseChoices() };
    case "hottext":
      return {
        text: interaction.children.map((child) => convertNode(child, context)).join(""),
        blanks: parseChoices(),
      };
    case "textentry":
      return { text: ` ${BLANK} `, blanks: [parseTypedAnswer(item, identifier)] };
    case "upload":
      return { text: prompt, blanks: [{}] };
    case "extendedtext":
    case "slider":
      return { text: prompt, blanks: [parseTypedAnswer(item, identifier)] };
    case "order": {
      const identifiers = values.length > 0 ? values : [...texts.keys()].map(() => "");
      return { text: prompt, blanks: identifiers.map((id) => ({ key: texts.get(id), choices: [...texts.values()] })) };
    }
    case "associate":
    case "match": {
      const [sources = [], targets = []] =
        name === "match"
          ? listChildren(interaction, "simplematchset").map((set) =>
              listChildren(set).map((choice) => getAttribute(choice, "identifier")),
            )
          : [pairs.map(([source]) => source), pairs.map(([, target]) => target)];
      const choices = targets.map((id) => texts.get(id) ?? "");
      const rows = sources.flatMap((source) => {
        const partners = listPartners(source);
        return (pairs.length > 0 ? partners : [undefined]).map((key) => ({
          key,
          line: `${texts.get(source)} → ${BLANK}`,
        }));
      });
      return {
        text: [prompt, ...rows.map(({ line }) => line)].join("\n"),
        blanks: rows.map(({ key }) => ({ key, choices })),
      };
    }
    case "gapmatch": {
      const findKey = (gap: Element) => listPartners(getAttribute(gap, "identifier"))[0];
      const text = listChildren(interaction)
        .filter((child) => !CHOICE_NAMES.includes(getLocalName(child)))
        .map((child) => convertNode(child, context))
        .join("");
      return {
        text,
        blanks: listDescendants(interaction, "gap").map((gap) => ({ key: findKey(gap), choices: [...texts.values()] })),
      };
    }
    default:
      return {
        text: prompt + context.annotations.addDefect(`Its QTI interaction, ${name}, is not one that I can mark.`),
        blanks: [{}],
      };
  }
}

export function parseQti2Item(item: Element, fileContext: HtmlContext): QtiItem {
  const blanks: AnswerFields[] = [];
  let isQuestion = false;
  const context: HtmlContext = {
    ...fileContext,
    hasEscapedHtml: true,
    convertElement(element) {
      const name = getLocalName(element);
      const isStaffRubric = name === "rubricblock" && !getAttribute(element, "view")?.includes("candidate");
      if (HIDDEN_ELEMENT.test(name) || isStaffRubric) return "";
      if (name === "gap") return BLANK;
      if (name === "printedvariable") return `[${getAttribute(element, "identifier")}]`;
      if (!name.endsWith("interaction")) return undefined;
      const interaction = parseInteraction(item, element, context);
      isQuestion = true;
      blanks.push(...interaction.blanks);
      return interaction.text;
    },
  };
  const stem = listChildren(item, "itembody")
    .map((body) => convertNode(body, context))
    .join("")
    .replace(/\n *___\s*$/, "");
  const { question, ...fields } = combineBlanks(stem, blanks);
  if (findChild(item, "templateprocessing"))
    fields.defect = "Its values are generated from a QTI template, which I can't run.";
  return { question, isQuestion, fields };
}
