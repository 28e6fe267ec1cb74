import { getFullRuleIndex } from "../solver/misconceptions/rule-index.ts";
import { loadSkillModel } from "../tagging/skill-tagger.ts";
import { tagQuestion } from "../tagging/tagger.ts";
import type { AppContext } from "./app-context.ts";

/** Loads every lazily loaded resource, so that the first request does not incur the latency. */
export async function preloadResources(app: AppContext): Promise<void> {
  tagQuestion(app.course, "");
  loadSkillModel();
  getFullRuleIndex();
  // Importing LangChain blocks the event loop for long enough to miss an interaction's acknowledgement deadline.
  if (app.models?.text || app.models?.vision)
    await Promise.all([import("../llm/openai.ts"), import("../llm/create-chain.ts")]);
  if (app.models?.text) await import("../llm/conversation-chain.ts");
  // Indexing the templates parses them, and so the lessons that they refer to.
  const { vectors } = await app.indexLoader.getTemplateIndex();
  void app.backgroundTasks.trackTask(vectors.save(), "saving the course's index");
}
