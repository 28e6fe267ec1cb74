import { deserialize } from "node:v8";
import { CONSOLE_ENVIRONMENT, openApp } from "../../src/interfaces/cli/open-app.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";

/** Opens the stopped program's data in this process, and returns a class's attempts, log and tracer state. */
export async function loadClassSnapshot(env, classId) {
  const { app, close } = await openApp(parseSettings(env), CONSOLE_ENVIRONMENT);
  const tracer = await (await app.classRegistry.getClassContext(classId)).modelCache.getTracer();
  const attempts = await app.store.db.selectFrom("attempts").selectAll().orderBy("id").execute();
  const log = await app.store.db.selectFrom("log").select("evidence").orderBy("id").execute();
  await close();
  return {
    attempts,
    log: log.map((row) => JSON.parse(row.evidence)),
    state: deserialize(tracer.serializeState().subarray(4)),
  };
}
