// A reader embeds pictures and doubts in text as single private-use characters, so that they follow the text through
// splitting: a picture in a stem reaches every sub-part.
import { UserError } from "../../shared/user-error.ts";

export type Annotation = { picture: Uint8Array } | { warning: string } | { defect: string };

const FIRST_CODE_POINT = 0xf0000;
const MAX_ANNOTATION_COUNT = 0xfffd;
const ANNOTATION_TOKEN = /[\u{f0000}-\u{ffffd}]/gu;

export const stripAnnotations = (text: string): string => text.replace(ANNOTATION_TOKEN, "");

/** Returns only the annotation tokens of `text`. */
export const extractAnnotationTokens = (text: string): string => text.match(ANNOTATION_TOKEN)?.join("") ?? "";

export const describeMissingPicture = (cause: string): string => `Its picture could not be kept: ${cause}.`;

/** The annotations of one file. Each `add` method returns the token to embed. */
export class Annotations {
  readonly #annotations: Annotation[] = [];
  readonly #tokens = new Map<Uint8Array | string, string>();

  addPicture = (picture: Uint8Array): string => this.#add(picture, { picture });
  addWarning = (warning: string): string => this.#add(warning, { warning });
  addDefect = (defect: string): string => this.#add(defect, { defect });
  addMissingPicture = (cause: string): string => this.addDefect(describeMissingPicture(cause));

  /** Lists the distinct annotations that `text` embeds. */
  list(text: string): Annotation[] {
    return [...new Set(extractAnnotationTokens(text))].flatMap(
      (token) => this.#annotations[(token.codePointAt(0) ?? 0) - FIRST_CODE_POINT] ?? [],
    );
  }

  #add(key: Uint8Array | string, annotation: Annotation): string {
    if (this.#annotations.length >= MAX_ANNOTATION_COUNT)
      throw new UserError("That file has too many pictures. Split it into smaller files.");
    return this.#tokens.getOrInsertComputed(key, () =>
      String.fromCodePoint(FIRST_CODE_POINT + this.#annotations.push(annotation) - 1),
    );
  }
}
