import type { Marker } from "./markers.ts";

/** The text that precedes a problem in its section and belongs to no problem. An absent field is "". */
export interface Section {
  instruction: string;
  /** The sentences that state data. */
  context: string;
  /** The tokens of the pictures. */
  tokens: string;
  /** True if no title lies between the last picture and the problems. */
  isPictureAdjacent: boolean;
  /** The rows of the tables. */
  table: string;
  heading: string;
  /** The last title, heading or note. */
  title: string;
}

/** A problem or a part of one, with its nested `parts`. */
export interface OutlineEntry {
  kind: Marker["kind"] | "plain";
  label: string;
  level: number;
  /** The `level` of the top-level entry that contains this one. */
  rootLevel: number;
  text: string;
  /** The text between earlier parts, which each later part needs. */
  interveningText: string;
  /** The text after the last part, which every part needs. */
  trailingText: string;
  tokens: string;
  parts: OutlineEntry[];
  section: Section;
  /** The bold or coloured spans of its text, key and solution. */
  emphases: string[];
  key?: string;
  solution?: string;
}
