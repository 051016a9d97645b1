import { createStore } from "zustand/vanilla";
import { AnswerNeeded, DieNeeded, type Entered } from "../../dice/rolling/hand.ts";
import type { PlayOptions } from "../../dice/rolling/play.ts";
import { useSettings } from "../data/settings.ts";
import { dismissNotice, showProblem } from "../ui/notices.ts";
import { hookOf } from "../ui/store.ts";

/** Something that the table has given: a die, or yes or no. */
type Step = Entered | boolean | "roll the rest";
type Answer = Step | "back" | "cancel";

export interface Question<Need = DieNeeded | AnswerNeeded> {
  readonly title: string;
  readonly need: Need;
  /** The answers so far. */
  readonly steps: readonly Step[];
  answer(answer: Answer): void;
}

/** What the table is being asked, if anything. */
export const useQuestion = hookOf(createStore<{ readonly question?: Question }>(() => ({})));

// An action is kept only once it is whole, so a reload would drop the dice and the answers given so far.
window.addEventListener(
  "beforeunload",
  (event) => useQuestion.getState().question?.steps.length && event.preventDefault(),
);

/**
 * Every roll and action in the app goes through here. `attempt` is run again after each physical die and each answer
 * to a rule's question, until it has all that it needs, so it must change nothing before the last of them. A refusal
 * is shown to the user. Gives `undefined` if it was refused or cancelled.
 */
export async function withDice<T>(
  title: string,
  attempt: (options: PlayOptions) => T | Promise<T>,
): Promise<T | undefined> {
  const seed = String(Math.random());
  const { physicalDice } = useSettings.getState();
  const steps: Step[] = [];
  /** Where the steps are that the table gave, and that Back can take away. */
  const asked: number[] = [];
  try {
    while (true) {
      try {
        return await attempt({ seed, ...optionsAfter(steps, physicalDice) });
      } catch (error) {
        if (hasOneFace(error)) {
          steps.push(error.lowest);
          continue;
        }
        const answer = isNeed(error) ? await ask(title, error, [...steps]) : refuse(error, steps[asked.at(-1) ?? -1]);
        if (answer === "cancel") return undefined;
        if (answer === "back") steps.length = asked.pop() ?? 0;
        else asked.push(steps.push(answer) - 1);
      }
    }
  } finally {
    useQuestion.setState({ question: undefined });
  }
}

const isNeed = (error: unknown): error is Question["need"] =>
  error instanceof DieNeeded || error instanceof AnswerNeeded;

/** A table of one row is rolled on a d1, which nobody need be asked for. */
const hasOneFace = (need: unknown): need is DieNeeded =>
  need instanceof DieNeeded && need.lowest === need.highest && !need.marks;

export function facesIn(steps: readonly Step[]): Entered[] {
  return steps.filter((step) => typeof step !== "boolean" && step !== "roll the rest");
}

function optionsAfter(steps: readonly Step[], physicalDice: boolean): PlayOptions {
  return {
    faces: facesIn(steps),
    rest: physicalDice && !steps.includes("roll the rest") ? "ask" : "random",
    answers: steps.filter((step) => typeof step === "boolean"),
    answer: "ask",
  };
}

async function ask(title: string, need: Question["need"], steps: readonly Step[]): Promise<Answer> {
  const given = await new Promise<Answer>((answer) =>
    useQuestion.setState({ question: { title, need, steps, answer } }),
  );
  dismissNotice();
  return given;
}

/** The keypad offers only possible faces, but a typed total may be impossible. That is asked for again. */
function refuse(error: unknown, last: Step | undefined): Answer {
  showProblem(error);
  return typeof last === "object" ? "back" : "cancel";
}
