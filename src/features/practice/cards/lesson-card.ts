import type { StudentContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { localizeExplanation } from "../../../course/locale.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card } from "../../../ui/card.ts";
import { renderProblemPicture } from "../../../ui/pictures.ts";
import { renderWorkedExampleBlocks } from "../../../ui/problem-blocks.ts";
import { filterTruthy, renderSection } from "../../../ui/text.ts";
import type { Refresher } from "../learn.ts";

const MAX_MENU_PARTS = 25;

export async function renderLessonCard(
  context: StudentContext,
  { topic, parts, paragraphs, misconceptions, example }: Refresher,
): Promise<Card> {
  const course = getLocalCourse(context);
  const localize = (text: string) => localizeExplanation(text, context.curriculum?.locale);
  const options = parts.slice(0, MAX_MENU_PARTS).map((part) => ({ label: course.getTopicName(part), value: part.id }));
  const isEmpty = paragraphs.length === 0 && !example;
  return {
    title: course.getTopicName(topic).replace(/^./, (letter) => letter.toUpperCase()),
    body: filterTruthy<Block>([
      isEmpty &&
        (parts.length > 1
          ? "Which part?"
          : "This is one of your class's own concepts, so your teacher has the notes on it."),
      ...paragraphs.map(localize),
      ...(example ? renderWorkedExampleBlocks(example) : []),
      ...renderSection(
        "Watch out for",
        misconceptions.map(({ name, remedy }) => [{ bold: `${localize(name)}. ` }, localize(remedy)]),
      ),
    ]),
    picture: example ? await renderProblemPicture(context, example) : undefined,
    menus:
      parts.length > 1
        ? [{ id: createActionId("learn"), label: topic.kind === "category" ? "Concept" : "Skill", options }]
        : [],
    buttons: [{ id: createActionId("practise", topic.id), label: "Practise this", style: "primary" }],
  };
}
