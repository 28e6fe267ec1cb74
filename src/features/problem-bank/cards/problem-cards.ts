import type { AnswerSpec } from "../../../course/answer-spec.ts";
import type { Course } from "../../../course/course.ts";
import type { CustomProblem, CustomProblemContent } from "../../../db/custom-problems.ts";
import { getPage } from "../../../shared/pagination.ts";
import { formatCount, formatPercent, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Inline, Menu } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { renderKeySourceNote, renderQuestionBlocks, renderTeacherSolutionBlocks } from "../../../ui/problem-blocks.ts";
import { filterTruthy, formatList, summarizeMathText } from "../../../ui/text.ts";
import type { PendingUpload } from "../queries.ts";
import type { RegradeResult } from "../regrade.ts";
import type { SuspectKey } from "../suspect-keys.ts";

const MAX_PREVIEWS = 25;
const ADD_BUTTON: Button = { id: createActionId("own-new"), label: "Add a problem" };
const LIST_BUTTON: Button = { id: createActionId("own-list", 0), label: "All problems" };

export const formatRegradeSummary = ({ attempts, nowRight, nowWrong }: RegradeResult): string =>
  `Key changed, and ${formatCount(attempts, "attempt")} looked at again: ${nowRight} now right, ${nowWrong} now wrong.`;

export const formatKeyFlag = ({ answer, agreeingCount, correctCount }: SuspectKey): string =>
  `${formatCount(agreeingCount, "student")} answered ${summarizeMathText(answer, 40)}, and ${correctCount} gave the key.`;

export function formatProblemReference({ id, uploadId, content: { template, line, label } }: CustomProblem): string {
  if (uploadId === null) return `No. ${id}`;
  return template ? template.id.replace("own:", "") : line ? `Line ${line}` : `Problem ${label}`;
}

export const renderCustomProblemChoice = (customProblem: CustomProblem) => ({
  label: truncateText(
    `${formatProblemReference(customProblem)}: ${summarizeMathText(customProblem.content.question, 80)}`,
    100,
  ),
  value: String(customProblem.id),
});

const formatAccess = (openToPractice: boolean) => (openToPractice ? "open to practice" : "assignments only");

/** Renders the button that opens the rest of `uploadedProblems` to practice, or closes them if all are open. */
export function renderUploadAccessButtons(uploadedProblems: CustomProblem[]): Button[] {
  const uploadId = uploadedProblems[0]?.originUploadId;
  if (!uploadId) return [];
  const isOpening = uploadedProblems.some(({ openToPractice }) => !openToPractice);
  const label = isOpening ? "Open the whole upload to practice" : "Keep the whole upload for assignments";
  return [{ id: createActionId("own-practice-upload", uploadId, isOpening), label }];
}

const formatKeyConflict = ({ key, conflictingKey }: CustomProblemContent): string | undefined =>
  conflictingKey &&
  `Check the key: you have ${summarizeMathText(key, 30)}, but I get ${summarizeMathText(conflictingKey, 30)}.`;

export const formatDraftWarning = (content: CustomProblemContent): string | undefined =>
  formatKeyConflict(content) ?? content.warnings?.join(" ");

export const renderUndoButton = (uploadId: number): Button => ({
  id: createActionId("own-undo", uploadId),
  label: "Undo the import",
  style: "danger",
});

export function renderProblemLine(course: Course, customProblem: CustomProblem, validationError?: string): Inline[] {
  const { question, key, keySource, concepts, template, pictureId } = customProblem.content;
  const warning = validationError ?? (customProblem.state === "draft" && formatDraftWarning(customProblem.content));
  const state = customProblem.uploadId === null && customProblem.state !== "live" && customProblem.state;
  const notes = filterTruthy([
    key && `Key${keySource ? ", from my solver" : ""}: ${summarizeMathText(key, 30)}`,
    truncateText(formatList(course.getEverydayNames(concepts)), 70),
    pictureId && "picture",
    template && "template",
    state,
    customProblem.state === "live" && formatAccess(customProblem.openToPractice),
  ]);
  const detailText = warning ? `⚠️ ${truncateText(warning, 160)}` : notes.join(" · ");
  return [{ bold: formatProblemReference(customProblem) }, ` ${summarizeMathText(question, 90)}\n${detailText}`];
}

export const renderOpenMenu = (label: string, problems: CustomProblem[]): Menu | false =>
  problems.length > 0 && { id: createActionId("own-open"), label, options: problems.map(renderCustomProblemChoice) };

function renderProblemButtons(
  { id, state, uploadId, content, openToPractice }: CustomProblem,
  validationError?: string,
  flag?: SuspectKey,
): Button[] {
  const isDraft = state === "draft";
  return filterTruthy<Button>([
    isDraft &&
      uploadId === null &&
      !validationError && { id: createActionId("own-save", id), label: "Add it", style: "primary" },
    state === "live" && {
      id: createActionId("own-practice", id, !openToPractice),
      label: openToPractice ? "Keep for assignments only" : "Open to practice",
    },
    !content.template && { id: createActionId("own-edit", id), label: flag ? "Change key" : "Edit" },
    { id: createActionId("own-concepts", id), label: "Change concepts" },
    flag && { id: createActionId("own-vouch", id), label: "The key is right" },
    isDraft && { id: createActionId("own-drop", id), label: "Drop it", style: "danger" },
    state === "live" && { id: createActionId("own-retire", id), label: "Retire" },
    state === "retired" && { id: createActionId("own-revive", id), label: "Bring it back" },
    uploadId === null ? LIST_BUTTON : { id: createActionId("own-preview", uploadId, 0), label: "Back to the preview" },
    state === "live" && ADD_BUTTON,
  ]);
}

function renderAcceptedAnswersBlock({ tolerance, alternatives = [] }: Partial<AnswerSpec>): Block | false {
  const error =
    tolerance &&
    "error" in tolerance &&
    (tolerance.kind === "relative" ? `${Number((tolerance.error * 100).toPrecision(6))}%` : tolerance.error);
  const accepted = filterTruthy([
    error !== false && error !== undefined && `anything within ${error} of the key`,
    ...alternatives,
  ]);
  return accepted.length > 0 && { aside: truncateText(`Also marked right: ${accepted.join("; ")}.`, 300) };
}

function renderTagsBlock(course: Course, { concepts, difficulty, template }: CustomProblemContent): Block {
  const difficultyText = `About ${formatPercent(difficulty)} are expected to get it wrong.`;
  return {
    aside: `Concepts: ${formatList(course.getEverydayNames(concepts)) || "none"}. ${difficultyText}${template ? " Each student gets their own numbers." : ""}`,
  };
}

export function renderCustomProblemCard(
  course: Course,
  customProblem: CustomProblem,
  validationError?: string,
  flag?: SuspectKey,
): Card {
  const { answerSpec, defect } = customProblem.content;
  const warning = validationError ?? formatDraftWarning(customProblem.content);
  const titleByState = {
    draft: "Draft: students can't see it yet",
    live: `Problem ${customProblem.id}`,
    retired: `Problem ${customProblem.id}, retired`,
  };
  return {
    title: titleByState[customProblem.state],
    tone: warning || flag ? "warning" : "plain",
    body: filterTruthy<Block>([
      warning && { bold: `⚠️ ${warning}` },
      defect && "Edit it so that it is complete as text, or drop it.",
      flag && { bold: `⚠️ ${formatKeyFlag(flag)}` },
      ...renderQuestionBlocks(customProblem.content),
      ...renderTeacherSolutionBlocks(customProblem.content),
      renderKeySourceNote(customProblem.content),
      answerSpec && renderAcceptedAnswersBlock(answerSpec),
      customProblem.state === "live" &&
        (customProblem.openToPractice
          ? [{ bold: "Open to practice. " }, "Students can meet it, and see its solution, outside an assignment."]
          : [{ bold: "Assignments only. " }, "Students see it only when you assign it."]),
      renderTagsBlock(course, customProblem.content),
    ]),
    buttons: renderProblemButtons(customProblem, validationError, flag),
  };
}

export function renderCustomProblemListCard(
  course: Course,
  problems: CustomProblem[],
  uploads: PendingUpload[],
  requestedPage: number,
  search: string,
): Card {
  const page = getPage(problems, requestedPage);
  const emptyMessage = search
    ? `None of the class's own problems has “${search}” in it.`
    : "None yet. Add one here, or a file of them with /problems import.";
  const previewOptions = uploads.slice(-MAX_PREVIEWS).map(({ id, name }) => ({ label: name, value: String(id) }));
  const practiceCount = problems.filter(({ state, openToPractice }) => state === "live" && openToPractice).length;
  const liveCount = problems.filter(({ state }) => state === "live").length;
  return {
    title: "The class's own problems",
    body: filterTruthy<Block>([
      problems.length === 0
        ? emptyMessage
        : `${formatCount(liveCount, "problem")} in use. Open to practice: ${practiceCount}.`,
      ...page.entries.map((customProblem) => renderProblemLine(course, customProblem)),
      ...renderPageIndicator(page),
    ]),
    menus: filterTruthy<Menu>([
      renderOpenMenu("Open one", page.entries),
      previewOptions.length > 0 && {
        id: createActionId("own-preview"),
        label: "Go back to a preview",
        options: previewOptions,
      },
    ]),
    buttons: [ADD_BUTTON, ...renderPageButtons(page, (pageIndex) => createActionId("own-list", pageIndex, search))],
  };
}
