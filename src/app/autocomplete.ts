import { searchTopics } from "../course/resolve-topic.ts";
import type { Topic } from "../course/topics.ts";
import type { Choice } from "../ui/card.ts";
import type { RequestContext } from "./request-context.ts";
import { listAccessibleGroups, listAccessibleStudents } from "./teacher-scope.ts";

export const MAX_SUGGESTIONS = 25;

/** Returns up to MAX_SUGGESTIONS `choices` whose label contains `query`, ignoring case. */
export const filterChoices = (choices: Choice[], query: string): Choice[] =>
  choices.filter(({ label }) => label.toLowerCase().includes(query.trim().toLowerCase())).slice(0, MAX_SUGGESTIONS);

export const suggestMatchingTopics = (topics: readonly Topic[], query: string): Choice[] =>
  searchTopics(query, topics)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ id, label }) => ({ label, value: id }));

export const suggestTopics = ({ classContext }: RequestContext, query: string): Choice[] =>
  suggestMatchingTopics(classContext.topics, query);

/** Like `suggestTopics`, without the custom concepts that have no problem open to practice. */
export async function suggestPracticeTopics({ classContext }: RequestContext, query: string): Promise<Choice[]> {
  const openProblems = (await classContext.loadCustomProblems()).filter(({ openToPractice }) => openToPractice);
  const hiddenConcepts = new Set(classContext.settings.ownConcepts).difference(
    new Set(openProblems.flatMap(({ content }) => content.concepts)),
  );
  return suggestMatchingTopics(classContext.topics, query).filter(({ value }) => !hiddenConcepts.has(value));
}

export const suggestGroups = (request: RequestContext, query: string): Choice[] =>
  filterChoices(
    listAccessibleGroups(request).map(({ name, role }) => ({ label: name, value: role })),
    query,
  );

export const suggestStudents = async (request: RequestContext, query: string): Promise<Choice[]> =>
  filterChoices(
    (await listAccessibleStudents(request)).map(({ name, id, unlinked }) => ({
      label: name,
      value: unlinked ? name : id,
    })),
    query,
  );
