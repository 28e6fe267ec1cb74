import { createKeyedMutex } from "../../shared/keyed-mutex.ts";
import type { AppContext } from "../app-context.ts";
import type { Member } from "../member.ts";

const mutexesByApp = new WeakMap<AppContext, ReturnType<typeof createKeyedMutex>>();

/** Serializes the requests of `member`, so that each one observes the effects of the previous one. */
export function withMemberLock<T>(
  app: AppContext,
  member: Pick<Member, "classId" | "id">,
  runOperation: () => Promise<T>,
): Promise<T> {
  const runExclusive = mutexesByApp.get(app) ?? createKeyedMutex();
  mutexesByApp.set(app, runExclusive);
  return runExclusive(`${member.classId} ${member.id}`, runOperation);
}
