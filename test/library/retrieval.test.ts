import { describe, expect, test } from "vitest";
import { createHistoryRetriever, HnswVectorStore } from "../../src/index.ts";
import { course } from "../support/course.ts";
import { startTestModel } from "../support/servers.ts";
import { startTestClass } from "../support/test-class.ts";

const areaQuestion = "Find the area of a rectangle 8 cm long and 5 cm wide.";
const medianQuestion = "Find the median of 3, 9 and 4.";
const query = "Find the area of a rectangle 6 cm long and 2 cm wide.";

describe("HnswVectorStore", () => {
  test("ranks, filters, replaces and deletes documents", async () => {
    const store = await HnswVectorStore.fromTexts([medianQuestion, areaQuestion], [{ year: 7 }, { year: 8 }]);
    const [[nearest, highScore], [, lowScore]] = await store.similaritySearchWithScore(query, 5);
    expect(nearest).toMatchObject({ pageContent: areaQuestion, metadata: { year: 8 } });
    expect(highScore).toBeGreaterThan(lowScore);
    const retriever = store.asRetriever({ k: 1, filter: ({ metadata }) => metadata.year === 7 });
    expect(await retriever.invoke(query)).toMatchObject([{ pageContent: medianQuestion }]);

    await store.addDocuments([{ id: nearest.id, pageContent: query, metadata: {} }]);
    expect(await store.similaritySearch(query)).toMatchObject([
      { pageContent: query },
      { pageContent: medianQuestion },
    ]);
    await store.delete({ ids: [nearest.id] });
    expect(await store.similaritySearch(query)).toMatchObject([{ pageContent: medianQuestion }]);
  });

  test("scores unnormalized vectors by cosine at graph size, and rejects invalid ones without losing any", async () => {
    const store = new HnswVectorStore();
    const vectors = Array.from({ length: 1100 }, (_, index) => [5 * Math.cos(index / 400), 5 * Math.sin(index / 400)]);
    const documents = vectors.map((_, index) => ({ pageContent: `${index}`, metadata: {} }));
    await store.addVectors(vectors, documents);
    await expect(store.addVectors([[1, 2, 3]], [documents[0]])).rejects.toThrow("2 dimensions, got 3");
    await expect(store.addVectors([[0, 0]], [documents[0]])).rejects.toThrow("nonzero norm");
    await expect(store.addVectors([], [documents[0]])).rejects.toThrow("0 vectors for 1 documents");
    const [[document, score]] = await store.similaritySearchVectorWithScore(vectors[700], 1);
    expect([document.pageContent, score]).toEqual(["700", expect.closeTo(1)]);
  });
});

test("the history retriever selects the attempts that the bot sends to the model", async () => {
  const attempts = [
    { question: areaQuestion, answer: "40", correct: true },
    { question: medianQuestion, answer: "4", correct: true },
    { question: "A rectangle is 9 m long and 4 m wide. Find its area.", answer: "26", correct: false },
  ];
  const selection = { strategy: "misconception-first" } as const;
  const documents = await createHistoryRetriever(course, attempts, { selection }).invoke(query);
  expect(documents.map(({ id }) => id)).toEqual(["2", "0"]);
  expect(documents[0].metadata).toMatchObject({ errorType: "wrong-concept", missing: ["area-calculation"] });
  expect(await createHistoryRetriever(course, attempts, { k: 1 }).invoke(query)).toHaveLength(1);

  const model = await startTestModel();
  model.setDefaultReply({ status: 400 });
  const student = (await startTestClass({ ...model.env, FORECAST: "blend" })).createStudent();
  for (const { question, answer } of attempts) {
    const card = await student.runCommand("ask", { problem: question });
    await (await card.press("Answer")).submit({ answer });
  }
  await student.runCommand("ask", { problem: query });
  const { prompt } = model.requests.findLast((request) => request.prompt.includes("You forecast"));
  expect(attempts.flatMap(({ question }, index) => (prompt.includes(question) ? `${index}` : []))).toEqual(["0", "2"]);
});
