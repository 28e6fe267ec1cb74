import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { EMBEDDING_SIZE, embedQuestion } from "../../src/tagging/embedder.ts";

function computeSimilarity(first: string, second: string) {
  const secondVector = embedQuestion(second);
  return embedQuestion(first).reduce((sum, value, i) => sum + value * (secondVector[i] ?? 0), 0);
}

describe("the built-in embedder", () => {
  it("ranks the same wording, then the same concept, then another concept", () => {
    const question = "A rug is 3 m long and 2 m wide. Find its area.";
    const sameWordingScore = computeSimilarity(question, "A rug is 7 m long and 4 m wide. Find its area.");
    const sameConceptScore = computeSimilarity(question, "What is the area of a circle of radius 11 cm?");
    const otherConceptScore = computeSimilarity(question, "Two coins are tossed. Find the probability of two tails.");
    expect(sameWordingScore).toBeGreaterThan(0.95);
    expect(sameWordingScore).toBeGreaterThan(sameConceptScore);
    expect(sameConceptScore).toBeGreaterThan(otherConceptScore + 0.2);
  });

  it("distinguishes topics outside the course", () => {
    const question = "Name the organelle where respiration happens in a cell.";
    expect(computeSimilarity(question, "Name the organelle where photosynthesis happens in a cell.")).toBeGreaterThan(
      computeSimilarity(question, "Why did Napoleon invade Russia?"),
    );
  });

  it("returns a unit vector for any text", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        const vector = embedQuestion(text);
        expect(vector).toHaveLength(EMBEDDING_SIZE);
        expect(Math.hypot(...vector)).toBeCloseTo(1, 4);
      }),
      { seed: 1, examples: [[""]] },
    );
  });
});
