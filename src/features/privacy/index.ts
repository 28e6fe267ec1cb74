// Privacy: export and erasure of stored data.

export {
  classErasureActions,
  memberErasureActions,
  runClassEraseCommand,
  runPrivacyDeleteCommand,
  runPrivacyExportCommand,
} from "./actions.ts";
export { renderErasedCard } from "./cards.ts";
export { completeErasures, eraseMember } from "./erase.ts";
export { applyMembershipSnapshot, eraseRemovedClasses } from "./guild-removal.ts";
