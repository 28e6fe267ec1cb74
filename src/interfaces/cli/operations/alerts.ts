import type { Logger } from "pino";
import type { Messenger } from "../../../app/protocol.ts";
import { DAY_MS } from "../../../shared/time.ts";

type AlertSubject = "backup" | "disk" | "store";

/**
 * Conditions that require operator action. Each is logged, reported by /health, and posted at most once a day per
 * subject.
 */
export class Alerts {
  private readonly log: Logger;
  private readonly messenger: Messenger;
  private readonly channelId: string | undefined;
  readonly #activeAlerts = new Map<AlertSubject, string>();
  readonly #lastPostTimes = new Map<AlertSubject, number>();

  constructor(log: Logger, messenger: Messenger, channelId: string | undefined) {
    this.log = log;
    this.messenger = messenger;
    this.channelId = channelId;
  }

  get activeMessages(): string[] {
    return [...this.#activeAlerts.values()];
  }

  raiseAlert(subject: AlertSubject, message: string): void {
    this.log.error({ alert: subject }, message);
    this.#activeAlerts.set(subject, message);
    if (!this.channelId || Date.now() - (this.#lastPostTimes.get(subject) ?? 0) < DAY_MS) return;
    this.#lastPostTimes.set(subject, Date.now());
    this.messenger
      .postCard(this.channelId, { title: "The tutor needs attention", tone: "bad", body: [message] })
      .catch((error) => this.log.warn(`An alert did not reach ALERT_CHANNEL. ${error.message}`));
  }

  clearAlert(subject: AlertSubject): void {
    this.#activeAlerts.delete(subject);
  }
}
