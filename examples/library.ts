import { FakeListChatModel } from "@langchain/core/utils/testing";
import {
  createHistoryRetriever,
  createPredictionChain,
  fillMissingKey,
  HnswVectorStore,
  loadCourse,
  markAttempt,
  solveQuestion,
} from "concept-tutor";

const course = loadCourse();
const question = "Work out 1/2 + 1/5";

// The solver and the marker need no model.
console.log("Key:", solveQuestion(question)?.key);
const mark = markAttempt(course, fillMissingKey({ question }), { answer: "2/7" });
console.log("Mark:", mark.verdict, mark.misconception);

const store = await HnswVectorStore.fromTexts(["Find the median of 3, 9 and 4.", "Work out 3/8 + 1/3"]);
const [nearest] = await store.asRetriever(1).invoke(question);
console.log("Nearest:", nearest?.pageContent);

const retriever = createHistoryRetriever(course, [
  { question: "Work out 2/3 + 1/4", answer: "3/7", correct: false },
  { question: "Find the median of 3, 9 and 4.", answer: "4", correct: true },
]);
const history = (await retriever.invoke(question)).map(({ metadata }) => metadata);
console.log("History:", history.map((attempt) => attempt.question).join("; "));

// A fixed reply, so that the example runs offline. Any LangChain chat model can replace it.
const concept = "Basic Math Operations";
const reply = { required: [concept], mastery: "Adds denominators.", verdict: "wrong", confidence: 80 };
const chat = new FakeListChatModel({
  responses: [JSON.stringify({ ...reply, missing: [concept], gaps: [{ concept, percent: 50 }] })],
});
const { gaps } = await createPredictionChain(course, chat).invoke({ question, history, variant: "diagnosed" });
console.log("Gaps:", JSON.stringify(gaps));
