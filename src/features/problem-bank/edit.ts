import { appendAuditEntry } from "../../app/audit-log.ts";
import { runComputation } from "../../app/computation.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { CustomProblem, CustomProblemContent } from "../../db/custom-problems.ts";
import type { Db } from "../../db/tables.ts";
import { UserError } from "../../shared/user-error.ts";
import { listProblemCopies } from "./copy-queries.ts";
import { requireProblemManager } from "./manage.ts";
import { saveCustomProblem } from "./queries.ts";
import { planRegrade, type RegradeResult, regradeAttempts, retagCopies } from "./regrade.ts";
import type { ProblemInput } from "./validation.ts";
import { computeContentItemId, VALIDATE_PROBLEM_COMPUTATION } from "./validation.ts";

const serializeWording = ({ question, choices }: ProblemInput) => JSON.stringify([question, choices]);

/** Returns the imported fields of `content` that still apply after the edit `input`. */
function getRetainedFields({ answerSpec, defect, ...content }: CustomProblemContent, input: ProblemInput) {
  const isKeyChanged = input.key !== content.key;
  // The key of a problem with several correct choices lists them all, so choosing one removes that defect.
  const isRepaired =
    input.question !== content.question ||
    (isKeyChanged && content.key.includes(" | ") && !/picture/.test(defect ?? ""));
  return {
    answerSpec: isKeyChanged && answerSpec ? { ...answerSpec, alternatives: undefined } : answerSpec,
    defect: isRepaired ? undefined : defect,
  };
}

async function saveDraft(request: RequestContext, draft: CustomProblem): Promise<undefined> {
  await request.app.store.write(request, (db) =>
    saveCustomProblem(db, { ...draft, item: computeContentItemId(draft.content) }),
  );
}

/**
 * If only the key changes, regrades past attempts and resolves to the regrade result. If the wording also changes, past
 * attempts keep their marks, because the new key may not apply to them.
 */
export async function editCustomProblem(
  request: RequestContext,
  customProblem: CustomProblem,
  problemInput: ProblemInput,
): Promise<RegradeResult | undefined> {
  requireProblemManager(request, customProblem);
  const previousContent = customProblem.content;
  if (previousContent.template) throw new UserError("To change a template, import its file again with the same id.");
  const content = {
    ...previousContent,
    ...(await runComputation(request, VALIDATE_PROBLEM_COMPUTATION, {
      ...getRetainedFields(previousContent, problemInput),
      ...problemInput,
    })),
    warnings: undefined,
  };
  if (customProblem.state === "draft") return saveDraft(request, { ...customProblem, content });
  if (content.fault) throw new UserError(`Nothing was changed. ${content.fault}`);

  const { app, classId, classContext } = request;
  const isReworded = serializeWording(content) !== serializeWording(previousContent);
  const isKeyChanged = content.key !== previousContent.key;
  const listCopies = async (db: Db) =>
    (await listProblemCopies(db, classId, customProblem.item)).filter((copy) => copy.key === previousContent.key);
  const plan = isKeyChanged && !isReworded && (await planRegrade(request, await listCopies(app.store.db), content));
  return classContext.updateCustomProblems(request, async (history) => {
    const { db } = history;
    await saveCustomProblem(db, {
      ...customProblem,
      content,
      checkedAt: isKeyChanged ? app.now() : customProblem.checkedAt,
    });
    if (isReworded) await appendAuditEntry(db, request, `Reworded it from “${previousContent.question}”`, content);
    if (content.solution !== previousContent.solution)
      await appendAuditEntry(db, request, "Changed the solution", content);
    if (!isKeyChanged) return undefined;
    await appendAuditEntry(db, request, `Key: ${previousContent.key} → ${content.key}`, content);
    return plan ? regradeAttempts(history, request, await listCopies(db), plan) : undefined;
  });
}

/** Sets the `concepts` of `customProblem` and retags its past attempts. */
export async function setProblemConcepts(
  request: RequestContext,
  customProblem: CustomProblem,
  concepts: ConceptId[],
): Promise<void> {
  requireProblemManager(request, customProblem);
  const content = { ...customProblem.content, concepts, taggedBy: "teacher" } as const;
  if (customProblem.state === "draft") return saveDraft(request, { ...customProblem, content });
  if (concepts.join() === customProblem.content.concepts.join()) return;

  await request.classContext.updateCustomProblems(request, async (history) => {
    const { db, classId } = history;
    await saveCustomProblem(db, { ...customProblem, content });
    await appendAuditEntry(
      db,
      request,
      `Concepts: ${request.app.course.getNames(customProblem.content.concepts).join(", ")} → ${request.app.course.getNames(concepts).join(", ")}`,
      content,
    );
    await retagCopies(history, await listProblemCopies(db, classId, customProblem.item), concepts);
  });
}

/** Records that the teacher confirmed a key that was flagged because many students gave a different answer. */
export async function confirmProblemKey(request: RequestContext, customProblem: CustomProblem): Promise<void> {
  requireProblemManager(request, customProblem);
  await request.app.store.write(request, async (db) => {
    await saveCustomProblem(db, { ...customProblem, checkedAt: request.app.now() });
    await appendAuditEntry(db, request, `Kept the key ${customProblem.content.key}`, customProblem.content);
  });
}
