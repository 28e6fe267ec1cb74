import { suggestGroups, suggestTopics } from "../../../app/autocomplete.ts";
import type { Reply, Upload } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { truncateText } from "../../../shared/text.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { Choice } from "../../../ui/card.ts";
import { formatList } from "../../../ui/text.ts";
import { renderSlotChoice } from "../cards/draft-card.ts";
import { importFileSlots } from "../file-slots.ts";
import { createAssignmentDraft, MAX_ASSIGNMENT_TITLE_LENGTH, resolveTargetGroup } from "../manage.ts";
import {
  MAX_ASSIGNMENT_PROBLEMS,
  parseTopicList,
  resolveSlot,
  searchSlots,
  selectSlotsForTopics,
} from "../select-problems.ts";
import { importDueDateModule, loadAssignmentCard } from "./render-assignment.ts";

export const DEFAULT_PROBLEM_COUNT = 5;

interface AssignOptions {
  topics?: string;
  problem?: string;
  file?: Upload;
  due?: string;
  group?: string;
  count?: number;
  title?: string;
  "hold-solutions"?: boolean;
  "require-working"?: boolean;
}

export async function runAssignCommand(request: RequestContext, options: AssignOptions): Promise<Reply> {
  const { classContext, app } = request;
  const group = resolveTargetGroup(request, options.group);
  const topics = parseTopicList(options.topics ?? "", classContext);
  const selectedSlots = options.problem ? [await resolveSlot(request, options.problem)] : [];
  const maxCount = MAX_ASSIGNMENT_PROBLEMS - selectedSlots.length;
  const problemCount = options.count ?? Math.min(Math.max(DEFAULT_PROBLEM_COUNT, topics.length), maxCount);
  if (problemCount < 1 || problemCount > maxCount) throw new UserError(`The count must be from 1 to ${maxCount}.`);
  const { timeZone } = classContext.settings;
  const dueAt = options.due ? (await importDueDateModule()).parseDueDate(options.due, timeZone, app.now()) : null;

  const audience = { roles: group ? [group.role] : [] };
  const generatedSlots = await selectSlotsForTopics(
    request,
    topics,
    problemCount,
    classContext.getSyllabus(audience),
    classContext.findCurriculum(audience),
  );
  const course = request.app.course.forLocale(classContext.findCurriculum(audience)?.locale);
  const topicNames = new Set([
    ...topics.map((topic) => course.getTopicName(topic)),
    ...selectedSlots.map(({ concept }) => course.getEverydayName(concept)),
  ]);
  const subject = formatList([...topicNames].filter(Boolean)).replace(/^./, (letter) => letter.toUpperCase());
  const fileSlots = options.file && (await importFileSlots(request, options.file, maxCount - generatedSlots.length));
  if (fileSlots && fileSlots.slots.length === 0)
    return {
      card: {
        title: "No problem in that file is ready to set",
        tone: "warning",
        body: fileSlots.blocks,
        buttons: fileSlots.buttons,
      },
    };
  const draft = await createAssignmentDraft(request, {
    title: truncateText(
      options.title?.trim() || options.file?.name.replace(/\.\w+$/, "").replaceAll("_", " ") || subject || "Assignment",
      MAX_ASSIGNMENT_TITLE_LENGTH,
    ),
    slots: [...(fileSlots?.slots ?? []), ...selectedSlots, ...generatedSlots],
    groupRole: group?.role ?? null,
    dueAt,
    holdsSolutions: options["hold-solutions"] ?? false,
    needsWorking: options["require-working"] ?? false,
  });
  const card = await loadAssignmentCard(request, draft);
  if (!fileSlots) return { card };
  return {
    card: {
      ...card,
      body: [...fileSlots.blocks, ...card.body],
      buttons: [...(card.buttons ?? []), ...fileSlots.buttons],
    },
  };
}

export async function suggestAssignChoices(
  request: RequestContext,
  query: string,
  optionName: string,
): Promise<Choice[]> {
  if (optionName === "group") return suggestGroups(request, query);
  if (optionName === "problem") return (await searchSlots(request, query)).map(renderSlotChoice);
  // Autocomplete only the last topic of the list in `query`.
  const completedTopics = query.split(/[,;]/).map((name) => name.trim());
  const partialTopic = completedTopics.pop() ?? "";
  return suggestTopics(request, partialTopic).map(({ label, value }) => ({
    label: [...completedTopics, label].join("; "),
    value: [...completedTopics, value].join("; "),
  }));
}
