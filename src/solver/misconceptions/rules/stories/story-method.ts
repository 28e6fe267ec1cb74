import type { MisconceptionId } from "../../../../course/ids.ts";
import type { Frequency, StoryBug } from "../../types.ts";

/** A correct method for one kind of story, with the errors that students make in it. */
interface StoryMethod extends Pick<StoryBug, "cue" | "right" | "isFallback"> {
  readonly example: readonly [question: string, key: string];
  /** `exampleAnswer` is the result of one of the `wrong` formulas on `example`. */
  readonly errors: Readonly<
    Record<MisconceptionId, readonly [frequency: Frequency, wrong: readonly string[], exampleAnswer: string]>
  >;
}

/** Returns one rule for each error of each method. */
export const createStoryBugs = (methods: readonly StoryMethod[]): StoryBug[] =>
  methods.flatMap(({ example: [question, key], errors, ...method }) =>
    Object.entries(errors).map(([misconception, [frequency, wrong, exampleAnswer]]) => ({
      ...method,
      misconception,
      frequency,
      wrong,
      example: [question, exampleAnswer, key],
    })),
  );
