// Codecs for the arguments of an action id. Parsing never throws, because an id may be stale or malformed.

export const ARGUMENT_SEPARATOR = ":";

export interface ArgumentCodec<Input, Output = Input> {
  label: string;
  formatValue(value: Input): string;
  /** `segments` holds this argument's segment and all later ones. It is empty if the argument is absent. */
  parseSegments(segments: string[]): Output;
}

type Codecs = readonly ArgumentCodec<never, unknown>[];

/** The values that `formatArguments` accepts for the codec tuple `T`. */
export type ArgumentInputs<T> = T extends readonly [ArgumentCodec<infer Input, unknown>, ...infer Rest]
  ? T[0] extends { isOptional: true }
    ? [Input?, ...ArgumentInputs<Rest>]
    : [Input, ...ArgumentInputs<Rest>]
  : [];

/** The values that `parseArguments` returns for the codec tuple `T`. */
export type ArgumentOutputs<T> = {
  -readonly [Index in keyof T]: T[Index] extends ArgumentCodec<never, infer Output> ? Output : never;
};

/** Parses 1 to 9 digits as a row id or an index. Returns 0, which matches no row, for any other `text`. */
export const parseRowId = (text: string | undefined): number => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : 0);

const defineCodec = <Input, Output = Input>(
  label: string,
  parseSegments: (segments: string[]) => Output,
): ArgumentCodec<Input, Output> => ({ label, formatValue: String, parseSegments });

export const arg = {
  /** A row id, index or count. An invalid or absent segment is 0. */
  integer: (label: string) => defineCodec<number>(label, ([segment]) => parseRowId(segment)),
  /** Any number. An invalid or absent segment is NaN. */
  number: (label: string) => defineCodec<number>(label, ([segment]) => Number(segment)),
  /** A row id to page from. An empty or absent segment is null, for the first page. */
  cursor: (label: string) =>
    defineCodec<number, number | null>(label, ([segment]) => (segment ? parseRowId(segment) : null)),
  /** Text without the separator. An absent segment is "". */
  text: (label: string) => defineCodec<string>(label, ([segment = ""]) => segment),
  /** The last argument, which may contain the separator. */
  trailingText: (label: string) => defineCodec<string>(label, (segments) => segments.join(ARGUMENT_SEPARATOR)),
  /** One of `values`. Any other segment is undefined. */
  enum: <Value extends string>(label: string, values: readonly Value[]) =>
    defineCodec<Value, Value | undefined>(label, ([segment]) => values.find((value) => value === segment)),
  /** Any segment other than `trueText` is false. */
  boolean: (label: string, trueText = "1", falseText = "0"): ArgumentCodec<boolean> => ({
    label,
    formatValue: (value) => (value ? trueText : falseText),
    parseSegments: ([segment]) => segment === trueText,
  }),
  /** Allows `codec`'s argument to be omitted from the end of an id. An absent segment is undefined. */
  optional: <Input, Output>(
    codec: ArgumentCodec<Input, Output>,
  ): ArgumentCodec<Input, Output | undefined> & { isOptional: true } => ({
    ...codec,
    isOptional: true,
    parseSegments: (segments) => (segments.length > 0 ? codec.parseSegments(segments) : undefined),
  }),
};

/** Returns `name:argument:...`, without the `values` that are undefined. */
export const formatArguments = (name: string, codecs: Codecs, values: readonly unknown[]): string =>
  [
    name,
    ...codecs.flatMap((codec, index) => (values[index] === undefined ? [] : codec.formatValue(values[index] as never))),
  ].join(ARGUMENT_SEPARATOR);

export const parseArguments = <T extends Codecs>(codecs: T, segments: string[]) =>
  codecs.map((codec, index) => codec.parseSegments(segments.slice(index))) as ArgumentOutputs<T>;
