// Moodle's questions with numeric variables: the calculated types, and the Formulas plugin.
import type { Element } from "domhandler";
import { BLANK, combineBlanks, createNumericAnswer } from "../answer-keys.ts";
import { findChild, getAttribute, getText, listChildren, listDescendants } from "../markup/xml.ts";
import type { TextReader, UnlabeledProblem } from "./moodle-elements.ts";
import { applyUnit, getField, getRawText, listBestAnswers, parseChoices } from "./moodle-elements.ts";
import { evaluateFormula } from "./moodle-formula.ts";

type Values = Map<string, string | undefined>;

const MAX_STATEMENT_COUNT = 200;
const ALGEBRAIC_ANSWER_TYPE = "1000";

/** Replaces each wildcard, such as {a}, that has a value. A TeX argument keeps its braces. */
const fillValues = (text: string, values: Values) =>
  text.replace(/\{(\w+)\}/g, (wildcard, name, offset: number) => {
    const value = values.get(name);
    if (!value) return wildcard;
    return /(?:\\[dt]?frac|\\sqrt|[}^_])$/.test(text.slice(Math.max(0, offset - 6), offset)) ? `{${value}}` : value;
  });

/** Replaces each wildcard, and each formula such as {={a}+1}. */
const fillText = (text: string, values: Values, evaluate: (formula: string) => string | undefined) =>
  fillValues(
    text.replace(/\{=((?:[^{}]|\{\w+\})+)\}/g, (source, formula) => evaluate(formula) ?? source),
    values,
  );

export function parseCalculated(question: Element, stem: string, readText: TextReader): UnlabeledProblem {
  const values: Values = new Map(
    listDescendants(question, "dataset_definition").map((definition) => [
      getField(definition, "name"),
      getText(listDescendants(definition, "value")[0]) || getField(definition, "maximum"),
    ]),
  );
  const evaluate = (formula: string) =>
    evaluateFormula(formula.replace(/\{(\w+)\}/g, (_, name) => `(${values.get(name) || "?"})`));
  const [answer] = listBestAnswers(question);
  const text = fillText(stem, values, evaluate);
  const warnings = ["It is a calculated question. I used its first set of values."];
  if (text === stem && /\{\w+\}/.test(stem))
    return { question: stem, defect: "The file has no values for its wildcards." };
  if (getAttribute(question, "type") === "calculatedmulti")
    return {
      question: text,
      warnings,
      ...parseChoices(question, (element) => fillText(readText(element), values, evaluate)),
    };
  const key = evaluate(getRawText(answer));
  if (!key) return { question: text, defect: "I could not evaluate its answer's formula with the file's values." };
  const kind = getField(answer, "tolerancetype") === "2" ? "absolute" : "relative";
  return {
    question: text,
    ...applyUnit(question, createNumericAnswer(key, Number(getField(answer, "tolerance")), kind)),
    warnings,
  };
}

/** In the Formulas plugin a variable has no braces, and "^" is a bitwise operator. */
const evaluateExpression = (source: string, values: Values) =>
  /[\^%[\]{}"?]/.test(source)
    ? undefined
    : evaluateFormula(source.replace(/\b[a-z]\w*\b(?! *\()/gi, (name) => `(${values.get(name) ?? "?"})`));

/** Runs the assignments of `program`. A set such as {2, 5} or {2:9} gives its first value. Returns false at any other statement. */
function assignVariables(program: string, values: Values): boolean {
  const statements = program
    .replace(/#.*/g, "")
    .split(";")
    .map((statement) => statement.trim())
    .filter(Boolean);
  return (
    statements.length <= MAX_STATEMENT_COUNT &&
    statements.every((statement) => {
      const [, name, source = ""] = /^(\w+)\s*=([^=]+)$/.exec(statement) ?? [];
      if (name) values.set(name, evaluateExpression(/^\s*\{([^,:}]+)/.exec(source)?.[1] ?? source, values));
      return Boolean(name);
    })
  );
}

/** Returns a problem for each part of a Formulas question. */
export function parseFormulas(question: Element, stem: string, readText: TextReader): UnlabeledProblem[] {
  const randomProgram = getField(question, "varsrandom");
  return listChildren(question, "answers").map((part) => {
    const template = `${stem.replace(/\{#\w+\}/g, "")}\n${readText(findChild(part, "subqtext"))}`
      .replace(/\{_\d+\}/g, BLANK)
      .replaceAll("{_u}", "");
    const values: Values = new Map();
    const isAssigned = [randomProgram, getField(question, "varsglobal"), getField(part, "vars1")].every((program) =>
      assignVariables(program, values),
    );
    const evaluate = (source: string) => evaluateExpression(source, values);
    const text = fillText(template, values, evaluate);
    const answer = getField(part, "answer");
    const keys = (/^\[([^()]*)\]$/.exec(answer)?.[1]?.split(",") ?? [answer]).map(evaluate);
    const hasPlaceholder = [...text.matchAll(/\{(?:[=_]|(\w+)[}[])/g)].some(([, name]) => !name || values.has(name));
    if (
      !isAssigned ||
      hasPlaceholder ||
      keys.includes(undefined) ||
      getField(part, "answertype") === ALGEBRAIC_ANSWER_TYPE
    )
      return { question: template, defect: "It is a Formulas question, whose values only Moodle can compute." };
    const [, errorName, error] = /^_(relerr|err) *<=? *([\d.]+)$/.exec(getField(part, "correctness")) ?? [];
    const problem = combineBlanks(
      text,
      keys.map((key = "") =>
        createNumericAnswer(key, Number(error ?? 0), errorName === "err" ? "absolute" : "relative"),
      ),
    );
    const unit = getField(part, "postunit") || undefined;
    const warnings = randomProgram ? ["It is a Formulas question. I used the first of its random values."] : [];
    return {
      ...problem,
      answerSpec: { ...problem.answerSpec, unit },
      warnings: [...(problem.warnings ?? []), ...warnings],
    };
  });
}
