import type { z } from "zod";

/** The parts of a chain, as plain data, so that LangChain is loaded only when `createChain` is first needed. */
export interface ChainDefinition<Input, Output> {
  /** The name of the runnable, which also identifies the job in failure reports. */
  name: string;
  /** The system message and the human message, as prompt templates with `{variable}` placeholders. */
  systemTemplate: string;
  humanTemplate: string;
  /** Whether the human message ends with the picture in the variable `imageUrl`, a data: URL. */
  hasImage?: boolean;
  getVariables(input: Input): Record<string, string>;
  /** Returns an object schema, whose descriptions are shown to the model. A transform converts the reply to `Output`. */
  getSchema(input: Input): z.ZodType<Output>;
}
