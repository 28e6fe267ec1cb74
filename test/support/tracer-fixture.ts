import type { ErrorType } from "../../src/course/error-types.ts";
import { embedQuestion } from "../../src/tagging/embedder.ts";
import type { Item } from "../../src/tracing/evidence.ts";
import { createItem } from "../../src/tracing/item.ts";
import { Tracer } from "../../src/tracing/tracer.ts";
import { course } from "./course.ts";

/** Creates a tracer with helpers that record attempts and heads-ups in the same way as the bot. */
export function createTracerFixture() {
  const vectors = new Map<string, Float32Array>();
  const getVector = (id: string) => vectors.get(id);
  const tracer = new Tracer(course, getVector);
  let attemptCount = 0;
  let problemCount = 0;

  return {
    tracer,
    getVector,
    /** Creates an item, with an embedding if `question` is given. */
    createProblem(concepts: string | string[], difficulty = 0.3, question?: string): Item {
      const item = createItem(course, {
        problem: String(++problemCount),
        question,
        concepts: [concepts].flat(),
        difficulty,
      });
      if (question) vectors.set(item.id, embedQuestion(question));
      return item;
    },
    /** Records an attempt and returns its id. */
    recordAttempt(student: string, item: Item, result: ErrorType | "right" | "aided", missing: string[] = []): number {
      const correct = result === "right" || result === "aided";
      const outcome = { correct, aided: result === "aided", errorType: correct ? null : result, missing };
      tracer.applyEvidence({ kind: "attempt", student, attempt: ++attemptCount, item, at: null, ...outcome });
      return attemptCount;
    },
    presentProblem(student: string, item: Item) {
      const headsUp = tracer.findHeadsUp(student, item, tracer.computeForecast(student, item));
      if (headsUp) tracer.applyEvidence({ kind: "heads-up", student, concept: headsUp.concept, quoted: headsUp.cite });
      return headsUp;
    },
  };
}
