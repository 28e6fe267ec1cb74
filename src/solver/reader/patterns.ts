import type { SlotReader, Topic } from "../types.ts";
import { SLOT_READERS } from "./slots.ts";

/** A state of a compiled pattern. Undefined is the accepting state. */
export type PatternState =
  | { readonly kind: "word"; readonly word: string; readonly next?: PatternState }
  | { readonly kind: "slot"; readonly name: string; readonly read: SlotReader; readonly next?: PatternState }
  | { readonly kind: "choice"; readonly options: readonly (PatternState | undefined)[] }
  | { readonly kind: "capture"; readonly name: string; readonly text: string; readonly next?: PatternState };

/** Words that carry no condition. Patterns ignore them, and questions may have them anywhere. */
export const FILLER_WORDS = new Set("the a an this these following each please below".split(" "));

type Builder = (next: PatternState | undefined) => PatternState | undefined;

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "<": ">" };

/**
 * Compiles wording: `word`, `(a|b c)`, `[optional|other]`, `{name:type}` for a formula, and `<name:a|b c>`, which
 * records the alternative that matched.
 */
export function compilePattern(pattern: string, slotReaders: Topic["slotReaders"] = {}): PatternState | undefined {
  const parts = pattern.match(/\{[^}]*\}|<\w+:|[()[\]>|]|[^\s()[\]<>|{}]+/g) ?? [];
  let index = 0;
  const parseElement = (part: string): Builder => {
    const closer = CLOSERS[part.charAt(0)];
    if (closer) return parseChoice(closer, closer === ">" ? part.slice(1, -1) : undefined);
    if (!part.startsWith("{")) return (next) => (FILLER_WORDS.has(part) ? next : { kind: "word", word: part, next });
    const [name = "", type = "math"] = part.slice(1, -1).split(":");
    const read = slotReaders[type] ?? SLOT_READERS[type];
    if (!read) throw new SyntaxError(`unknown slot type "${type}" in pattern "${pattern}"`);
    return (next) => ({ kind: "slot", name, read, next });
  };
  const parseChoice = (closer: string | undefined, name?: string): Builder => {
    const options: Builder[] = [];
    do {
      const start = index;
      const elements: Builder[] = [];
      while (index < parts.length && !/^[)\]>|]$/.test(parts[index] ?? ""))
        elements.push(parseElement(parts[index++] ?? ""));
      const text = parts.slice(start, index).join(" ");
      if (name) elements.push((next) => ({ kind: "capture", name, text, next }));
      options.push((next) => elements.reduceRight((state, build) => build(state), next));
    } while (parts[index++] === "|");
    if (parts[index - 1] !== closer) throw new SyntaxError(`unbalanced brackets in pattern "${pattern}"`);
    if (closer === "]") options.push((next) => next);
    return (next) => ({ kind: "choice", options: options.map((build) => build(next)) });
  };
  return parseChoice(undefined)(undefined);
}

type ConsumingState = Extract<PatternState, { kind: "word" | "slot" }>;

/** A state that consumes a token, or the accepting state, with the captures on the way to it. */
export interface Transition<State = ConsumingState> {
  readonly state: State;
  readonly captures: readonly { name: string; text: string }[];
}

export interface TransitionTable {
  readonly byWord: Map<string, Transition[]>;
  readonly slots: Transition[];
  readonly accepting: Transition<undefined>[];
}

const ACCEPTING_TABLE: TransitionTable = {
  byWord: new Map(),
  slots: [],
  accepting: [{ state: undefined, captures: [] }],
};
const transitionTables = new WeakMap<PatternState, TransitionTable>();

/** Returns what can follow from `start` without consuming a token, indexed by word. */
export function getTransitions(start: PatternState | undefined): TransitionTable {
  if (!start) return ACCEPTING_TABLE;
  return transitionTables.getOrInsertComputed(start, () => {
    const table: TransitionTable = { byWord: new Map(), slots: [], accepting: [] };
    const visited = new Set<PatternState | undefined>();
    const visitState = (state: PatternState | undefined, captures: Transition["captures"]): void => {
      if (visited.has(state)) return;
      visited.add(state);
      if (!state) table.accepting.push({ state, captures });
      else if (state.kind === "choice") for (const option of state.options) visitState(option, captures);
      else if (state.kind === "capture") visitState(state.next, [...captures, state]);
      else if (state.kind === "slot") table.slots.push({ state, captures });
      else table.byWord.getOrInsert(state.word, []).push({ state, captures });
    };
    visitState(start, []);
    return table;
  });
}
