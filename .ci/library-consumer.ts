// Type-checked against the installed package. An unresolved declaration would be `any`, and leave a directive unused.
import type { Embeddings } from "@langchain/core/embeddings";
import type { BaseRetriever } from "@langchain/core/retrievers";
import type { Runnable } from "@langchain/core/runnables";
import type { VectorStore } from "@langchain/core/vectorstores";
import { ChatOpenAI } from "@langchain/openai";
import * as tutor from "concept-tutor";
import { createAgent } from "langchain";

const course: tutor.Course = tutor.loadCourse();
const chat = new ChatOpenAI();
const question = "Solve 3x + 5 = 26";

export const embeddings: Embeddings = new tutor.QuestionEmbeddings();
export const store: VectorStore = new tutor.HnswVectorStore(embeddings);
export const retriever: BaseRetriever<tutor.PastAttempt> = tutor.createHistoryRetriever(course, []);
export const chain: Runnable<tutor.TaggingInput, tutor.Tags | undefined> = tutor.createTaggingChain(course, chat);
export const agent = createAgent({
  model: chat,
  middleware: [
    tutor.createGuardMiddleware((reply) =>
      tutor.findReplyViolation(reply, { problem: { question, key: "7" }, visibleText: "" }),
    ),
  ],
});

// @ts-expect-error The input needs `question`.
await tutor.createVerifiedSolvingChain(chat).invoke({});
// @ts-expect-error `pWrong` is a number.
(await tutor.createPredictionChain(course, chat).invoke({ question, history: [] })).pWrong satisfies string;
// @ts-expect-error `verdict` is a string.
tutor.markAttempt(course, { question }, { answer: "7" }).verdict satisfies number;
// @ts-expect-error The solver may abstain.
tutor.solveQuestion(question).key;
