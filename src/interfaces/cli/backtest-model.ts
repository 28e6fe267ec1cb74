import { join } from "node:path";
import type { ModelRun, ModelRunUsage } from "../../backtest/model-run.ts";
import { ReplyCache } from "../../backtest/reply-cache.ts";
import type { ModelFailure } from "../../llm/failure.ts";
import { formatCount } from "../../shared/text.ts";
import { requireTextModel } from "./models.ts";
import { type ProgressReporter, startProgress } from "./progress.ts";
import type { Settings } from "./settings.ts";

/** Creates a backtest's model connection and reply cache, and reports the progress of each batch of calls on stderr. */
export function createModelRun(
  settings: Settings,
  cachePath = join(settings.DATA_DIR, "backtest-cache.jsonl"),
): ModelRun {
  let lastFailure: ModelFailure | undefined;
  const model = requireTextModel(settings, "This backtest", (failure) => {
    if (failure.kind !== "down") lastFailure = failure;
  });

  let progress: ProgressReporter | undefined;
  const onProgress = ({ total, asked, cached, failed, tokens }: ModelRunUsage) => {
    progress ??= startProgress(`Asking ${model.name}`, total);
    progress.advance(1, formatCount(tokens, "token"));
    if (asked + cached + failed < total) return;
    progress.finish();
    progress = undefined;
    console.error(`${model.name}: ${asked} asked, ${cached} from ${cachePath}, ${formatCount(tokens, "token")}.`);
    if (failed > 0) console.error(`No usable reply to ${failed}. A second run asks for them again.`);
  };

  const cache = new ReplyCache(cachePath, `${settings.OPENAI_BASE_URL ?? ""} ${model.name}`);
  return { model, cache, onProgress, getLastFailure: () => lastFailure };
}
