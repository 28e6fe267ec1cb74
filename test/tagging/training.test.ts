import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readTrainingExamples, type TrainingExample } from "../../scripts/text-models/examples.ts";
import { fitTextModels } from "../../scripts/text-models/fit.ts";
import { PAPER_CONCEPT_COUNT } from "../../src/course/concepts.ts";
import { tagQuestionWithWeights } from "../../src/tagging/tagger.ts";
import { CONCEPT_IDS, course } from "../support/course.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import { formatJsonLines } from "../support/test-data.ts";

const ATTEMPTS = [
  "Find the area of a square kite with side 2 m.",
  "How much carpet covers a hall 9 m by 2 m?",
  "A circle has radius 8. Work out its area.",
  "Calculate how many tiles fill 6 square metres.",
  "What area does a triangle of base 3 and height 8 have?",
  "The lawn measures 5 by 12 feet. Give its size in square feet.",
].map((question, i) => ({ student: "1", question, concepts: ["area-calculation"], difficulty: 0.2, correct: i < 3 }));

let examples: TrainingExample[] = [];
const sampleExamples = () => examples.filter((example, i) => example.source === "mathedu" || i % 40 === 0);

const tempDirectory = createTempDirectory(afterAll);

beforeAll(async () => {
  writeFileSync(join(tempDirectory, "mathedu-history.jsonl"), formatJsonLines(ATTEMPTS));
  writeFileSync(
    join(tempDirectory, "tagged-problems.jsonl"),
    '{"question":"Name a fish.","concepts":[],"difficulty":0.1}',
  );
  examples = await readTrainingExamples(tempDirectory);
});

describe("training the text models", () => {
  it("has at least 20 training problems for each of the 55 concepts", () => {
    const trainingExamples = examples.filter(({ source }) => source === "training");
    const underrepresentedConcepts = CONCEPT_IDS.slice(0, PAPER_CONCEPT_COUNT).filter(
      (name) => trainingExamples.filter(({ concepts }) => concepts[0] === name).length < 20,
    );
    expect(underrepresentedConcepts).toEqual([]);
  });

  it("fits weights deterministically", () => {
    expect(fitTextModels(sampleExamples()).version).toBe(fitTextModels(sampleExamples()).version);
  });

  it("rates a training question out of fold, independently of its own outcome", () => {
    const question = ATTEMPTS[0]?.question ?? "";
    const computeDifficulty = (correct: boolean, foldCount: number) => {
      const modifiedExamples = sampleExamples().map((example) =>
        example.question === question ? { ...example, correct } : example,
      );
      return tagQuestionWithWeights(course, fitTextModels(modifiedExamples, foldCount), question).difficulty;
    };
    expect(computeDifficulty(false, 0)).toBeGreaterThan(computeDifficulty(true, 0));
    expect(computeDifficulty(false, 3)).toBe(computeDifficulty(true, 3));
  });
});
