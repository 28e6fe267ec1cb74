import { beforeEach, describe, expect, it } from "vitest";
import { predictWithModel } from "../../src/llm/predict.ts";
import { course } from "../support/course.ts";
import type { ScriptedModel } from "../support/scripted-model.ts";
import { startTestModel } from "../support/servers.ts";

const question = "Find the area of a square of side 3 cm.";
const reply = { required: [], mastery: "Mixes up area and perimeter.", verdict: "wrong", confidence: 80, missing: [] };
const createPastAttempt = (order: number) => ({
  order,
  question: `Problem ${order}.`,
  work: "{a} + b",
  answer: "12",
  correct: false,
});

describe("the paper's method", () => {
  let server: ScriptedModel;
  beforeEach(async () => {
    server = await startTestModel();
  });

  it("sends the history oldest first, and keeps only known concepts", async () => {
    server.queueReplies({
      json: { ...reply, missing: ["area calculation", "Squareology", "nets", "Area Calculation"] },
    });
    const request = { question, history: [createPastAttempt(2), createPastAttempt(1)], ownConcepts: ["custom:Nets"] };
    expect(await predictWithModel(course, server.connectModel(), request)).toEqual({
      pWrong: 0.8,
      missing: ["area-calculation", "custom:Nets"],
      gaps: { "area-calculation": 0.8, "custom:Nets": 0.8 },
      reasoning: reply.mastery,
    });
    expect(server.requests[0]?.prompt).toMatch(/Problem 1\..*\{a\} \+ b.*Problem 2\..*side 3 cm/s);
  });

  it("returns no missing concepts when it predicts a correct answer", async () => {
    server.queueReplies({ json: { ...reply, verdict: "correct", confidence: 10, missing: ["Prime"] } });
    expect(await predictWithModel(course, server.connectModel(), { question, history: [] })).toMatchObject({
      pWrong: 0.49,
      missing: [],
    });
  });

  it("ranks the missing concepts by probability, and rates gaps even if it predicts a correct answer", async () => {
    const gaps = [
      { concept: "Prime", percent: 25 },
      { concept: "Area Calculation", percent: 50 },
      { concept: "Squareology", percent: 90 },
    ];
    const json = { ...reply, missing: ["Prime", "Area Calculation"], gaps };
    server.queueReplies({ json }, { json: { ...json, verdict: "correct" } });
    const fetchPrediction = () => predictWithModel(course, server.connectModel(), { question, history: [] });
    const wrongPrediction = await fetchPrediction();
    expect(wrongPrediction?.missing).toEqual(["area-calculation", "prime"]);
    expect(wrongPrediction?.gaps).toEqual({ "area-calculation": 0.4, prime: 0.2 });
    expect(await fetchPrediction()).toMatchObject({ missing: [], gaps: { "area-calculation": 0.1, prime: 0.05 } });
  });

  it("drops the lowest-ranked attempts until the history fits the context", async () => {
    const overflowReply = { status: 400, error: "the request exceeds the available context size" };
    server.setDefaultReply(({ prompt }) => (prompt.includes("Problem 3.") ? overflowReply : { json: reply }));
    const history = [1, 2, 3, 4, 5, 6, 7, 8].map(createPastAttempt);
    expect(await predictWithModel(course, server.connectModel(), { question, history })).toBeDefined();
    expect(server.requests.at(-1)?.prompt.match(/Problem \d/g)).toEqual(["Problem 1", "Problem 2"]);
  });

  it("returns undefined for a reply that does not match the schema", async () => {
    server.setDefaultReply({ text: "Probably wrong." });
    expect(
      await predictWithModel(course, server.connectModel(), { question, history: [createPastAttempt(1)] }),
    ).toBeUndefined();
  });
});
