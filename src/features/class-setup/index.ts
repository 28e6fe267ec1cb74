// Class setup: settings, groups, staff and syllabus.

export { classListActions, runClassListCommand } from "./actions/class-list-actions.ts";
export { groupActions } from "./actions/group-actions.ts";
export { runClassSetupCommand, settingActions } from "./actions/setting-actions.ts";
export { syllabusActions } from "./actions/syllabus-actions.ts";
export { GUILD_WELCOME_CARD } from "./cards/wizard.ts";
export { setCustomConcepts } from "./syllabus.ts";
