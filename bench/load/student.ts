// A virtual user that simulates a student's practice session, one interaction per step.

import type { Problem } from "../../src/course/problem.ts";
import { pickRandom, type Random } from "../../src/shared/random.ts";
import { enterLinkedThread } from "../../test/support/discord-thread.ts";
import type { TestMember, View } from "../../test/support/fake-discord.ts";

type Action = [kind: string, act: () => Promise<unknown>];

const MISSED_DEADLINE_KIND = "missed deadline";
const TOPICS = ["area", "fractions", "Probability", "Finance", "quadratics", "ratio"];

export interface BenchClass {
  random: Random;
  getProblem(instanceId: number): Problem;
  /** Returns the announcement of the latest quiz. */
  getQuizPost(): View;
}

/** Homework that the solver marks. */
function createSolvableQuestion(random: Random): string {
  const [a, b, c] = [2, 3, 4].map((minimum) => minimum + Math.floor(random() * 30)) as [number, number, number];
  const questions = [
    `Solve ${a}x + ${b} = ${a * c + b}`,
    `Work out 1/${a} + 2/${b}`,
    `Expand ${a}(x - ${b})`,
    `Find ${a}% of ${c * 20}`,
  ];
  return pickRandom(questions, random);
}

export class BenchStudent {
  readonly member: TestMember;
  readonly #random: Random;
  readonly #benchClass: BenchClass;
  readonly #usesThreads: boolean;
  #thread: ReturnType<typeof enterLinkedThread> | undefined;
  #startedQuizPost: View | undefined;
  #view: View | undefined;
  #problem: Problem | undefined;

  constructor(member: TestMember, benchClass: BenchClass, usesThreads: boolean) {
    this.member = member;
    this.#random = benchClass.random;
    this.#benchClass = benchClass;
    this.#usesThreads = usesThreads;
  }

  /** Performs one interaction and returns its kind, or `MISSED_DEADLINE_KIND` if Discord would have failed it. */
  async runStep(): Promise<string> {
    const [kind, performAction] = this.#view?.isForm
      ? this.#createSubmitAction(this.#view)
      : (this.#chooseSideAction() ?? this.#choosePracticeAction());
    try {
      await performAction();
      return kind;
    } catch (error) {
      if (!/not acknowledged within|timed out waiting for a post/.test(String(error))) throw error;
      this.#view = undefined;
      this.#thread = undefined;
      return MISSED_DEADLINE_KIND;
    }
  }

  #createViewAction(kind: string, loadNextView: () => Promise<View>): Action {
    return [
      kind,
      async () => {
        this.#view = await loadNextView();
        // A view with no buttons is a rejection, which is fast and would understate latency.
        if (!this.#view.isForm && this.#view.buttons.length === 0) throw new Error(`${kind}: ${this.#view.text}`);
      },
    ];
  }

  /** About one interaction in seven is outside the practice loop. */
  #chooseSideAction(): Action | undefined {
    const { member } = this;
    const randomValue = this.#random() * 100;
    const [length, width] = [2, 2].map((minimum) => minimum + Math.floor(this.#random() * 40));
    if (randomValue < 5)
      return [
        "autocomplete",
        () => member.requestSuggestions("practice", "topic", pickRandom(TOPICS, this.#random).slice(0, 3)),
      ];
    if (randomValue < 8) return ["/history", () => member.runCommand("history")];
    if (randomValue < 9) return ["/progress", () => member.runCommand("progress")];
    if (randomValue < 11)
      return ["/learn", () => member.runCommand("learn", { concept: pickRandom(TOPICS, this.#random) })];
    if (randomValue < 13) return this.#createViewAction("/review", () => member.runCommand("review"));
    const problem = `A field is ${length} m long and ${width} m wide. What is its area?`;
    if (randomValue < 14) return this.#createViewAction("/ask, a story", () => member.runCommand("ask", { problem }));
    if (randomValue < 16)
      return this.#createViewAction("/ask, solved", () =>
        member.runCommand("ask", { problem: createSolvableQuestion(this.#random) }),
      );
    const quizPost = this.#benchClass.getQuizPost();
    if (randomValue < 17 && quizPost !== this.#startedQuizPost) {
      this.#startedQuizPost = quizPost;
      return this.#createViewAction("quiz", () => member.press(quizPost.getCustomId("Start"), quizPost.message));
    }
    return this.#usesThreads && randomValue > 85
      ? this.#createThreadAction(`${length} × ${width} = ${length * width + 10}`)
      : undefined;
  }

  #createThreadAction(step: string): Action {
    const thread = this.#thread;
    if (thread) return ["thread message", () => thread.sendMessage(this.#random() < 0.8 ? step : "hint")];
    const openThread = async () => {
      this.#thread = enterLinkedThread(
        await this.member.runCommand("tutor", { topic: pickRandom(TOPICS, this.#random) }),
      );
    };
    return ["/tutor", openThread];
  }

  #choosePracticeAction(): Action {
    const view = this.#view;
    const randomValue = this.#random();
    const createButtonAction = (label: string) =>
      view?.buttons.includes(label) && this.#createViewAction(label, () => view.press(label));
    if (view?.buttons.includes("Answer")) {
      this.#problem = this.#benchClass.getProblem(Number(view.getCustomId("Answer").split(":")[1]));
      return (
        (randomValue < 0.15 && createButtonAction("Hint")) ||
        (randomValue > 0.96 && createButtonAction("Skip")) ||
        createButtonAction("Answer") ||
        this.#createStartAction()
      );
    }
    if (view?.title.startsWith("Heads-up"))
      return (
        (randomValue < 0.5 && createButtonAction("Warm up")) ||
        createButtonAction("Go to problem") ||
        this.#createStartAction()
      );
    const shouldViewSolution = randomValue < 0.4 && view?.buttons.includes("Try again");
    return (
      (shouldViewSolution && createButtonAction("See solution")) ||
      (randomValue < 0.9 && (createButtonAction("Next") || createButtonAction("Go to problem"))) ||
      this.#createStartAction()
    );
  }

  #createStartAction(): Action {
    const topic = this.#random() < 0.3 ? pickRandom(TOPICS, this.#random) : undefined;
    return this.#createViewAction("/practice", () => this.member.runCommand("practice", { topic }));
  }

  /** 75% of answers are correct, and 50% include working. */
  #createSubmitAction(form: View): Action {
    const { key = "60", solution = "12 × 5 = 60", wrongAnswers } = this.#problem ?? {};
    const randomValue = this.#random();
    const wrongAnswer = randomValue < 0.15 ? wrongAnswers?.[0]?.answer : String(Math.floor(randomValue * 1000));
    const answer = randomValue < 0.25 && wrongAnswer ? wrongAnswer : key;
    return this.#createViewAction("handing in", () =>
      form.submit({ answer, work: this.#random() < 0.5 ? solution : "" }),
    );
  }
}
