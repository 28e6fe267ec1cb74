import { UserError } from "../../shared/user-error.ts";
import { computeValueSize, type Value } from "./value.ts";

export type Expression<T = Value> = (scope: EvaluationScope) => T;

/** Limits the number of evaluation steps, so that no template can block the event loop. */
export class StepBudget {
  #remainingSteps: number;

  constructor(steps: number) {
    this.#remainingSteps = steps;
  }

  get isExhausted(): boolean {
    return this.#remainingSteps < 0;
  }

  consumeSteps(steps: number): void {
    this.#remainingSteps -= steps;
    if (this.isExhausted) throw new UserError("it takes too much work to draw: simplify it, or loosen `require`");
  }
}

type Definitions = Pick<ReadonlyMap<string, Expression>, "get">;

/** The variables of one sample. Each is evaluated lazily, so a sample that fails `require` is cheap. */
export class EvaluationScope {
  private readonly definitions: Definitions;
  readonly budget: StepBudget;
  readonly #values = new Map<string, Value>();

  constructor(definitions: Definitions, budget: StepBudget) {
    this.definitions = definitions;
    this.budget = budget;
  }

  /** Returns a scope that shares this one's variables and budget, except that `name` is `value`. */
  bindVariable(name: string, value: Value): EvaluationScope {
    const getDefinition = (other: string) => () => (other === name ? value : this.getVariable(other));
    return new EvaluationScope({ get: getDefinition }, this.budget);
  }

  getVariable(name: string): Value {
    const cachedValue = this.#values.get(name);
    if (cachedValue !== undefined) return cachedValue;
    const value = this.definitions.get(name)?.(this);
    if (value === undefined)
      throw new Error(`"${name}" is missing from EvaluationScope.definitions, although an expression references it.`);
    this.budget.consumeSteps(computeValueSize(value));
    this.#values.set(name, value);
    return value;
  }
}
