// A learner model that deliberately differs from the tracer's: latent skills, learning by practice and noisy diagnoses.
import type { Random } from "../src/shared/random.ts";
import type { Outcome } from "../src/tracing/attempt-log.ts";
import type { Item } from "../src/tracing/evidence.ts";
import { CONCEPT_IDS, course } from "../test/support/course.ts";

/** The minimum skill, on a scale of 0 to 1, that counts as mastered. */
const MASTERY_THRESHOLD = 0.8;
const SLIP_PROBABILITY = 0.07;

export class SimulatedLearner {
  readonly #skills = new Map<string, number>();
  readonly #learningRate: number;
  readonly #random: Random;

  /** Randomizes the fraction of concepts initially mastered and the learning rate. */
  constructor(random: Random) {
    this.#random = random;
    this.#learningRate = 0.15 + 0.2 * random();
    const initialMasteredFraction = 0.1 + 0.5 * random();
    for (const concept of CONCEPT_IDS) {
      this.#skills.set(
        concept,
        random() < initialMasteredFraction ? MASTERY_THRESHOLD + 0.2 * random() : 0.6 * random(),
      );
    }
  }

  countMasteredConcepts(): number {
    return [...this.#skills.values()].filter((skill) => skill >= MASTERY_THRESHOLD).length;
  }

  /** The weakest of `concepts` determines the outcome. 60% of wrong attempts have a diagnosed cause. */
  simulateAttempt({ concepts, difficulty }: Item): Pick<Outcome, "correct" | "errorType" | "missing"> {
    const [weakestConcept = ""] = concepts.toSorted((a, b) => this.#getSkill(a) - this.#getSkill(b));
    const successProbability = 1 / (1 + Math.exp(-6 * (this.#getSkill(weakestConcept) - (difficulty ?? 0.3) - 0.15)));
    const knowsMethod = this.#random() < successProbability;
    for (const concept of concepts) this.#updateSkill(concept, successProbability);

    const isDiagnosed = this.#random() < 0.6;
    if (knowsMethod && this.#random() >= SLIP_PROBABILITY) return { correct: true, errorType: null, missing: [] };
    if (!isDiagnosed) return { correct: false, errorType: "unclear", missing: [] };
    return {
      correct: false,
      errorType: knowsMethod ? "calculation" : "wrong-concept",
      missing: knowsMethod ? [] : [weakestConcept],
    };
  }

  /** The skill gain is smaller when `successProbability` is near 0 or 1, and when a prerequisite is weak. */
  #updateSkill(concept: string, successProbability: number): void {
    const difficultyFactor = 0.4 + 0.6 * 4 * successProbability * (1 - successProbability);
    const prerequisiteFactor = Math.min(
      1,
      ...course.getPrerequisites(concept).map((name) => Math.max(0.2, this.#getSkill(name) / MASTERY_THRESHOLD)),
    );
    const skill = this.#getSkill(concept);
    this.#skills.set(concept, skill + this.#learningRate * difficultyFactor * prerequisiteFactor * (1 - skill));
  }

  #getSkill(concept: string): number {
    return this.#skills.get(concept) ?? 0;
  }
}
