// The optional /health and /metrics endpoints. Neither exposes class or student identifiers.
import { once } from "node:events";
import { createServer } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { AppContext } from "../../../app/app-context.ts";
import type { RequestRouter } from "../../../app/protocol.ts";
import { findClass } from "../../../db/classes.ts";
import { awaitWithTimeout } from "../../../shared/timeout.ts";
import { UserError } from "../../../shared/user-error.ts";
import { getBackupDirectory } from "../paths.ts";
import type { Settings } from "../settings.ts";
import type { Alerts } from "./alerts.ts";
import { listBackups } from "./backups.ts";

const STORE_PROBE_TIMEOUT_MS = 2000;

interface MonitorDependencies {
  app: AppContext;
  alerts: Alerts;
  isConnected(): boolean;
}

export interface Monitor {
  /** Wraps `router`, recording the latency of each reply. */
  instrumentRouter(router: RequestRouter): RequestRouter;
  stop(): void;
}

async function checkHealth({ app, alerts, isConnected }: MonitorDependencies) {
  const storeProbe = findClass(app.store.db, "").then(
    () => true,
    () => false,
  );
  const isStoreUp = (await awaitWithTimeout(STORE_PROBE_TIMEOUT_MS, storeProbe)) ?? false;
  const isGatewayUp = isConnected();
  // Model status does not affect `ok`, because the built-in tutor is the fallback when the model is down.
  return {
    ok: isGatewayUp && isStoreUp,
    gateway: isGatewayUp,
    store: isStoreUp,
    model: app.models?.text?.isUp() ?? null,
    alerts: alerts.activeMessages,
  };
}

function createMetrics(settings: Settings, dependencies: MonitorDependencies) {
  const registry = new Registry();
  const createMetricOptions = (name: string, help: string) => ({
    name: `concept_tutor_${name}`,
    help,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  const replyHistogram = new Histogram({
    ...createMetricOptions("reply_seconds", "Time taken to make each reply."),
    labelNames: ["outcome"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 3, 10],
  });
  const upGauge = new Gauge({ ...createMetricOptions("up", "Whether each part is working."), labelNames: ["part"] });
  const alertGauge = new Gauge(createMetricOptions("alerts", "How many alerts stand."));
  const lastBackupGauge = new Gauge(
    createMetricOptions("last_backup_timestamp_seconds", "When the newest backup was made."),
  );

  async function collectMetrics(): Promise<string> {
    const health = await checkHealth(dependencies);
    for (const component of ["gateway", "store", "model"] as const) {
      if (health[component] !== null) upGauge.set({ part: component }, Number(health[component]));
    }
    alertGauge.set(health.alerts.length);
    lastBackupGauge.set(((await listBackups(getBackupDirectory(settings)))[0]?.at ?? 0) / 1000);
    return registry.metrics();
  }
  return { replyHistogram, collectMetrics, contentType: registry.contentType };
}

export async function startMonitor(settings: Settings, dependencies: MonitorDependencies): Promise<Monitor> {
  const { HEALTH_HOST: host, HEALTH_PORT: port } = settings;
  const metrics = createMetrics(settings, dependencies);

  async function handleRequest(path: string | undefined): Promise<[status: number, type: string, body: string]> {
    if (path === "/metrics") return [200, metrics.contentType, await metrics.collectMetrics()];
    if (path !== "/health") return [404, "text/plain", "Try /health or /metrics.\n"];
    const health = await checkHealth(dependencies);
    return [health.ok ? 200 : 503, "application/json", JSON.stringify(health)];
  }
  const server = createServer((request, response) =>
    handleRequest(request.url?.split("?")[0]).then(
      ([status, contentType, body]) => response.writeHead(status, { "content-type": contentType }).end(body),
      () => response.writeHead(500).end(),
    ),
  );
  await once(server.listen(port, host), "listening").catch(({ code }) => {
    throw new UserError(`Cannot listen on ${host}:${port} (${code}). Choose another HEALTH_PORT or HEALTH_HOST.`);
  });

  return {
    instrumentRouter: (router) => ({
      ...router,
      async handleInput(origin, input) {
        const stopTimer = metrics.replyHistogram.startTimer();
        try {
          const reply = await router.handleInput(origin, input);
          stopTimer({ outcome: "answered" });
          return reply;
        } catch (error) {
          stopTimer({ outcome: error instanceof UserError ? "refused" : "failed" });
          throw error;
        }
      },
    }),
    stop: () => server.close().closeAllConnections(),
  };
}
