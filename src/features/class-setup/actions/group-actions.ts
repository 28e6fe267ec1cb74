import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { listAccessibleStudents, resolveGroup } from "../../../app/teacher-scope.ts";
import { GROUPS_BUTTON, renderGroupCard, renderGroupNameForm, renderRemoveGroupCard } from "../cards/group-cards.ts";
import { removeGroup, updateGroup, upsertGroup, validateGroupRole } from "../staff.ts";

async function createGroupReply(request: RequestContext, role: string): Promise<Reply> {
  const group = resolveGroup(request, role);
  const students = await listAccessibleStudents(request, group);
  return {
    replace: renderGroupCard(
      request.app.course,
      group,
      students.length,
      request.classContext.isClassTeacher(request.member),
    ),
  };
}

/** A group is identified by its role id, taken from the menu value or the action arguments. */
export const groupActions: ActionHandlers = {
  "group-open": (request, { values, args }) => createGroupReply(request, values[0] ?? args[0] ?? ""),

  async "group-add"(request, { values, args }) {
    const role = values[0] ?? args[0] ?? "";
    validateGroupRole(request, role);
    return {
      form: renderGroupNameForm(role, request.classContext.settings.groups.find((group) => group.role === role)?.name),
    };
  },

  async "group-name"(request, { args: [role], fields }) {
    await upsertGroup(request, role, fields.name ?? "");
    return createGroupReply(request, role);
  },

  async "group-teachers"(request, { args: [role], values: teachers }) {
    await updateGroup(request, role, { teachers });
    return createGroupReply(request, role);
  },

  async "group-remove"(request, { args: [role, confirmation] }) {
    const group = resolveGroup(request, role);
    if (!confirmation) return { replace: renderRemoveGroupCard(group) };
    await removeGroup(request, group.role);
    return { replace: { body: [`The group ${group.name} is removed.`], buttons: [GROUPS_BUTTON] } };
  },
};
