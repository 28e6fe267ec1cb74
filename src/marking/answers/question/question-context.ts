import type { AnswerForm, AnswerSpec, AnswerTolerance } from "../../../course/answer-spec.ts";
import type { AngleMode } from "../../../math/algebra/evaluation-options.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../../math/syntax/parse.ts";
import { splitProse } from "../../../math/syntax/prose.ts";
import { isSum } from "../../../math/syntax/terms.ts";
import { containsNode, getChildren } from "../../../math/syntax/traversal.ts";
import { containsVariable, listFreeVariables } from "../../../math/syntax/variables.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import type { Unit } from "../../../math/units/unit.ts";
import { memoizeByText } from "../../../shared/memoize.ts";
import { convertToWording, removeDelimiters } from "../extraction/chat-markup.ts";
import {
  inferAngleMode,
  inferForms,
  inferOrder,
  inferTolerance,
  inferUnit,
  listGivenUnits,
  PRECISION_WORDING,
} from "./wording.ts";

const MAX_QUESTION_LENGTH = 4000;
const MAX_FORMULA_COUNT = 40;
const REQUEST_WORDING =
  /\?|\b(?:what|how|find|calculate|work out|give|write|express|state|convert|change|round|answer|estimate)\b/;
/** The space after a sentence, but not after "Rs." or "d.p.". */
const SENTENCE_BREAK = /(?<=[.?!])(?<!\b(?:rs|sq|d\.p|s\.f) ?\.)\s+(?=[a-z(])/;
const ALGEBRA_WORDING =
  /expression|in terms of(?! \W?(?:π|pi)(?![a-z,]| and))|simplif|expand|factor|nth term|differentiate|derivative|integra|\b[gh]c[fd]\b/;

/** A question's wording, maths and `AnswerSpec` fields. Each is computed on first use; `declared` takes priority. */
export class QuestionContext implements Omit<AnswerSpec, "type"> {
  readonly source: string;
  readonly declared: Partial<AnswerSpec>;
  readonly #cache = new Map<string, unknown>();

  constructor(question: string, declared: Partial<AnswerSpec> = {}) {
    this.source = question.slice(0, MAX_QUESTION_LENGTH);
    this.declared = declared;
  }

  getCached<Value>(name: string, compute: () => Value): Value {
    if (!this.#cache.has(name)) this.#cache.set(name, compute());
    return this.#cache.get(name) as Value;
  }

  /** The question in lower case, without delimiters or text commands. */
  get wording(): string {
    return this.getCached("wording", () => convertToWording(removeDelimiters(this.source).replace(/[−–]/g, "-")));
  }

  /** The sentences that ask or instruct. */
  get request(): string {
    const findRequest = () => this.wording.split(SENTENCE_BREAK).filter((sentence) => REQUEST_WORDING.test(sentence));
    return this.getCached("request", () => findRequest().join(" ") || this.wording);
  }

  matches(pattern: RegExp): boolean {
    return pattern.test(this.wording);
  }

  /** The likeliest reading of each formula, with lists flattened. */
  get formulas(): MathNode[] {
    return this.getCached("formulas", () =>
      splitProse(this.source)
        .filter(({ kind }) => kind === "math")
        .slice(0, MAX_FORMULA_COUNT)
        .flatMap(
          ({ text }) =>
            parseLikeliest(text, {
              allowMissingSide: true,
              isUnit: (letters) => letters.length > 1 && isUnitName(letters),
            }) ?? [],
        )
        .flatMap((node) => (node.kind === "list" || node.kind === "system" ? node.items : [node])),
    );
  }

  /** The formulas, with each relation replaced by its sides. */
  get expressions(): MathNode[] {
    return this.formulas.flatMap((node) => (node.kind === "relation" ? node.items : [node]));
  }

  /** The letters that the question uses as variables. A letter that only follows a number may be a unit. */
  get variables(): string[] {
    return this.getCached("variables", () => {
      const isAlgebraic = this.matches(ALGEBRA_WORDING);
      const isMeasurement = (node: MathNode) =>
        !isAlgebraic && listFreeVariables(node).every(isUnitName) && !hasBareVariable(node);
      const names = this.expressions.filter((node) => !isMeasurement(node)).flatMap((node) => listFreeVariables(node));
      return [...new Set(names)].filter((name) => this.#usesInFormula(name) || !this.#isProseLetter(name));
    });
  }

  /** Whether the letter `name` is an English word, or a unit as in "sq. m" and "in s". */
  #isProseLetter(name: string): boolean {
    const unitPattern = new RegExp(
      `(?:\\b(?:sq|cu|square|cubic|per|in|degrees)|[°/’']) ?\\.? ?${RegExp.escape(name)}\\b`,
      "i",
    );
    return /^[AaI]$/.test(name) || (isUnitName(name) && this.matches(unitPattern));
  }

  #usesInFormula(name: string): boolean {
    return this.formulas.some(
      (node) =>
        (node.kind === "relation" || isSum(node) || this.isAlgebraic) &&
        node.kind !== "variable" &&
        containsVariable(node, name),
    );
  }

  get isAlgebraic(): boolean {
    return this.matches(ALGEBRA_WORDING);
  }

  get forms(): AnswerForm[] {
    return this.declared.forms ?? this.getCached("forms", () => inferForms(this.wording));
  }

  /** Whether `form` is required. An inferred form is required only if `isSatisfiedByKey`. */
  requiresForm(form: AnswerForm, isSatisfiedByKey: () => boolean): boolean {
    return this.forms.includes(form) && (this.declared.forms !== undefined || isSatisfiedByKey());
  }

  get #namedUnit(): ReturnType<typeof inferUnit> {
    return this.getCached("unit", () => inferUnit(this.request));
  }

  get unit(): string | undefined {
    return this.declared.unit ?? this.#namedUnit?.text;
  }

  /** Whether an answer in another unit is unfinished. */
  get isUnitDemanded(): boolean {
    return this.#namedUnit?.isDemanded ?? false;
  }

  /** The units of the question's own quantities. */
  get givenUnits(): Unit[] {
    return this.getCached("givenUnits", () => listGivenUnits(this.wording));
  }

  get tolerance(): AnswerTolerance | undefined {
    return (
      this.declared.tolerance ??
      this.getCached("tolerance", () =>
        PRECISION_WORDING.test(this.source) ? inferTolerance(this.wording.split(SENTENCE_BREAK)) : undefined,
      )
    );
  }

  get isOrdered(): boolean {
    return this.declared.isOrdered ?? inferOrder(this.wording, this.request);
  }

  get angleMode(): AngleMode {
    return this.declared.angleMode ?? this.getCached("angleMode", () => inferAngleMode(this.wording));
  }
}

/** Whether some variable in `node` has no coefficient: true of "m" and "2m + h", but not of "8 m" or "3 m/s". */
function hasBareVariable(node: MathNode): boolean {
  if (node.kind === "variable") return true;
  if (node.kind === "multiply" && node.notation === "implicit") return hasBareVariable(node.left);
  if (node.kind === "divide" && containsNode(node.left, ({ kind }) => kind === "variable"))
    return hasBareVariable(node.left);
  return getChildren(node).some(hasBareVariable);
}

const getSharedContext = memoizeByText((question) => new QuestionContext(question), {
  maxEntries: 500,
  maxTextLength: MAX_QUESTION_LENGTH,
});

export const getQuestionContext = (question: string, declared?: Partial<AnswerSpec>): QuestionContext =>
  declared ? new QuestionContext(question, declared) : getSharedContext(question);
