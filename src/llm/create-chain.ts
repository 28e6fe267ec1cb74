import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { type Runnable, RunnableLambda } from "@langchain/core/runnables";
import { z } from "zod";
import { DEFAULT_CAPABILITIES, type ReplyFormat, type ServerCapabilities } from "./capabilities.ts";
import type { ChainDefinition } from "./chain-definition.ts";
import { parseJsonReply } from "./parse-reply.ts";

/** Keywords that OpenAI's strict mode or llama.cpp's grammars reject. */
const UNPORTABLE_KEYWORDS = ["minLength", "maxLength", "pattern", "default"];
const BOUND_KEYWORDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems"];

// Some servers enforce the schema without showing it to the model, so the prompt always includes it.
const FORMAT_TEMPLATE =
  "Reply with one JSON object and nothing else. Inside its strings, double every backslash. It must fit this JSON Schema:\n{schema}";
const IMAGE_PART = { type: "image_url", image_url: { url: "{imageUrl}" } };

/** Returns the runnable prompt → `chat` → JSON → zod. It throws if the reply does not match the schema. */
export function createChain<Input, Output>(
  definition: ChainDefinition<Input, Output>,
  chat: BaseChatModel,
  { format, acceptsSchemaBounds }: ServerCapabilities = DEFAULT_CAPABILITIES,
): Runnable<Input, Output> {
  const { name, systemTemplate, humanTemplate, hasImage } = definition;
  const prompt = ChatPromptTemplate.fromMessages([
    ["system", `${systemTemplate}\n\n${FORMAT_TEMPLATE}`],
    ["human", hasImage ? [{ type: "text", text: humanTemplate }, IMAGE_PART] : humanTemplate],
  ]);
  return RunnableLambda.from<Input, Output>((input, config) => {
    const schema = definition.getSchema(input);
    const jsonSchema = buildPortableSchema(schema);
    const enforcedSchema = acceptsSchemaBounds ? jsonSchema : buildPortableSchema(schema, BOUND_KEYWORDS);
    const callOptions: object = { response_format: buildResponseFormat(format, enforcedSchema) };
    return prompt
      .pipe(chat.withConfig(callOptions))
      .pipe(new StringOutputParser())
      .pipe((reply) => schema.parse(parseJsonReply(reply)))
      .invoke({ ...definition.getVariables(input), schema: JSON.stringify(jsonSchema) }, config);
  }).withConfig({ runName: name });
}

function buildResponseFormat(format: ReplyFormat, schema: Record<string, unknown>) {
  if (format === "text") return undefined;
  if (format === "json_object") return { type: format };
  // $parseRaw stops the OpenAI client from parsing the reply before parseJsonReply repairs its backslashes.
  return { type: format, json_schema: { name: "reply", strict: true, schema }, $parseRaw: () => null };
}

/** Returns a JSON Schema without UNPORTABLE_KEYWORDS or `omittedKeywords`. zod still validates those keywords. */
function buildPortableSchema(schema: z.ZodType, omittedKeywords: string[] = []): Record<string, unknown> {
  const { $schema: _dialect, ...portable } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema: node }) => {
      for (const keyword of [...UNPORTABLE_KEYWORDS, ...omittedKeywords]) delete node[keyword];
      if (node.type !== "object") return;
      node.required = Object.keys(node.properties ?? {});
      node.additionalProperties = false;
    },
  });
  return portable;
}
