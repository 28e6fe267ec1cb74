// Tracks the open lists of a LaTeX document, with their label styles and counts.
import { createListMarker } from "../markup/list-labels.ts";
import type { Marker } from "../outline/markers.ts";
import { COUNTER_STYLES } from "./latex-macros.ts";
import { rewriteSource } from "./latex-source.ts";

const NUMBERED_LIST =
  /^(?:\w*enum\w*\*?|questions|(?:sub)*parts|tasks|problems|exercises|(?:sub)?problist|subproblems|subquestions|(?:alpha?|abc|roman)list|teilaufgaben|listEX)$/i;
const OTHER_LIST = /^(?:(?:onepar)?(?:choices|checkboxes)|itemize\*?|compactitem|description|list)$/;
const LETTERED_LIST = /^(?:tasks|parts|sub(?:prob|quest)\w+|(?:alpha?|abc)\w+|teilaufgaben|listEX)$/i;
const DEFAULT_STYLES = ["1", "a", "i", "A"];
const MAX_LIST_DEPTH = 20;

export interface OpenList {
  name: string;
  /** "1", "a", "A", "i" or "I", or undefined for a list that is not numbered. */
  style?: string;
  count: number;
  lastMarker?: Marker;
}

/** Returns the label style that a list's `options` state, "" for a symbol, or undefined if they state none. */
function parseLabelStyle(options: string): string | undefined {
  const text = options.slice(0, 500);
  const counter = [...text.replace(/\bref\s*=[^,]*/, "").matchAll(/\\(alph|Alph|roman|Roman|arabic)\*/g)].at(-1)?.[1];
  if (counter) return COUNTER_STYLES.get(counter);
  if (/label\s*=[\s{$]*\\(?:bullet|textbullet)/.test(text)) return "";
  const template = text.split(",").find((option) => !option.includes("=")) ?? /tsk\[(.)\]/.exec(text)?.[1];
  return /\b[1aAiI]\b/.exec(template?.replace(/\\[a-zA-Z]+/g, " ") ?? "")?.[0];
}

export class ListStack {
  readonly #lists: OpenList[] = [];
  /** The styles that \newlist and \setlist declare, keyed by "NAME" or "NAME,LEVEL". */
  readonly #styles: Map<string, string | undefined>;
  /** The final count of the last list at each depth. */
  readonly #resumedCounts: number[] = [];
  readonly #baseDepth: number;

  /** The lists of a stack with a `parent` are nested in the parent's open lists. */
  constructor(parent?: ListStack) {
    this.#styles = parent ? parent.#styles : new Map();
    this.#baseDepth = parent ? parent.#baseDepth + parent.depth : 0;
  }

  get current(): OpenList | undefined {
    return this.#lists.at(-1);
  }

  /** The number of open lists that are numbered. */
  get depth(): number {
    return this.#lists.filter(({ style }) => style).length;
  }

  declareStyle(selector: string, options: string): void {
    const style = parseLabelStyle(options);
    if (style !== undefined) this.#styles.set(selector.replace(/\s/g, ""), style);
  }

  /** Applies each \newlist and \setlist of `source`, and returns `source` without them. */
  applyDeclarations(source: string): string {
    return rewriteSource(source, /\\(?:newlist|NewTasks(?:Environment)?|settasks)\b/g, ([command], scanner) => {
      const [options = "", [name = "", type] = []] = [scanner.takeGroup("["), scanner.takeGroups()];
      if (command === "\\settasks") this.declareStyle("tasks", name);
      else this.#styles.set(name, type?.startsWith("item") ? "" : parseLabelStyle(options));
      return "";
    });
  }

  isListName(name: string): boolean {
    return NUMBERED_LIST.test(name) || OTHER_LIST.test(name) || this.#styles.has(name);
  }

  openList(name: string, options: string): void {
    const { depth } = this;
    const level = this.#lists.filter((list) => list.name === name).length + 1;
    const defaultStyle = OTHER_LIST.test(name)
      ? ""
      : (this.#styles.get(`${name},${level}`) ??
        this.#styles.get(name) ??
        (LETTERED_LIST.test(name) ? "a" : (DEFAULT_STYLES[this.#baseDepth + depth] ?? "1")));
    const start = Number(/start\s*=\s*(\d+)/.exec(options)?.[1] ?? 1);
    this.#lists.push({
      name,
      count: options.includes("resume") ? (this.#resumedCounts[depth] ?? 0) : start - 1,
      style: (/choices|checkboxes/.test(name) ? "" : (parseLabelStyle(options) ?? defaultStyle)) || undefined,
    });
    if (this.#lists.length > MAX_LIST_DEPTH) this.#lists.shift();
  }

  /** Closes and returns the innermost list, if its name is `name`. */
  closeList(name: string): OpenList | undefined {
    const list = this.current?.name === name ? this.#lists.pop() : undefined;
    if (list?.style) this.#resumedCounts[this.depth] = list.count;
    return list;
  }

  /** A `count` of NaN is a saved counter, with which a list resumes the one before it. */
  setCount(count: number): void {
    if (this.current) this.current.count = Number.isInteger(count) ? count : (this.#resumedCounts[this.depth - 1] ?? 0);
  }

  /** Counts an item of `list` and returns its marker. */
  addItem(list: OpenList): Marker {
    if (!list.style) return { kind: "bullet", label: "" };
    list.lastMarker = createListMarker(list.style, ++list.count, Math.max(0, this.depth - 1));
    return list.lastMarker;
  }
}
