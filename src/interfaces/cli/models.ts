import { connectModel, type Model } from "../../llm/model.ts";
import type { ServiceOptions } from "../../llm/service.ts";
import { builtInEmbedder, type Embedder } from "../../retrieval/embedder.ts";
import { connectEmbedder } from "../../retrieval/remote-embedder.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Settings } from "./settings.ts";

type FailureHandler = ServiceOptions["onFailure"];
type ModelSetting = "OPENAI_MODEL" | "OPENAI_VISION_MODEL" | "OPENAI_EMBEDDING_MODEL";

/**
 * Returns undefined if `setting` is unset. OPENAI_API_KEY alone enables nothing, because it may be set for another
 * program.
 */
function getServiceOptions(
  setting: ModelSetting,
  settings: Settings,
  onFailure: FailureHandler,
): ServiceOptions | undefined {
  const { [setting]: name, OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseUrl } = settings;
  if (!name) return undefined;
  if (!apiKey && !baseUrl)
    throw new UserError(`Bad setting ${setting}: it needs OPENAI_API_KEY or OPENAI_BASE_URL too`);
  return {
    name,
    apiKey,
    baseUrl,
    timeoutMs: settings.MODEL_TIMEOUT_MS,
    concurrency: settings.MODEL_CONCURRENCY,
    onFailure,
  };
}

export function createTextModel(settings: Settings, onFailure?: FailureHandler): Model | undefined {
  const serviceOptions = getServiceOptions("OPENAI_MODEL", settings, onFailure);
  return serviceOptions && connectModel(serviceOptions);
}

/** Throws a UserError that names `purpose` if no model is configured. */
export function requireTextModel(settings: Settings, purpose: string, onFailure?: FailureHandler): Model {
  const model = createTextModel(settings, onFailure);
  if (!model) throw new UserError(`${purpose} needs a language model. Set OPENAI_MODEL.`);
  return model;
}

/** Creates the model that transcribes photos of working. */
export function createVisionModel(settings: Settings, onFailure?: FailureHandler): Model | undefined {
  const serviceOptions = getServiceOptions("OPENAI_VISION_MODEL", settings, onFailure);
  return serviceOptions && connectModel(serviceOptions);
}

export function createEmbedder(settings: Settings, onFailure?: FailureHandler): Embedder {
  const serviceOptions = getServiceOptions("OPENAI_EMBEDDING_MODEL", settings, onFailure);
  return serviceOptions ? connectEmbedder(serviceOptions) : builtInEmbedder;
}
