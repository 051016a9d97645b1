import { produce } from "immer";
import type { Content } from "../content/content.ts";
import { type PlayOptions, play } from "../dice/play.ts";
import { parseFields } from "../rules/fields.ts";
import type { Campaign } from "./campaign.ts";
import { FEATURES, findAction } from "./features.ts";
import { changesBetween } from "./journal/changes.ts";
import type { JournalEntry } from "./journal/journal.ts";
import type { Line } from "./shapes.ts";
import { stateSchema } from "./state.ts";

export interface PerformOptions extends PlayOptions {
  readonly content: Content;
}

export interface Performed {
  readonly campaign: Campaign;
  readonly entry: JournalEntry;
}

/** Takes one action and records it. A refusal, or a `DieNeeded`, leaves nothing behind. */
export function perform(
  campaign: Campaign,
  id: string,
  input: Readonly<Record<string, unknown>>,
  { content, ...diceOptions }: PerformOptions,
): Performed {
  const action = findAction(id);
  const values = parseFields(action.input, input);
  const { journal } = campaign;
  const lines: Line[] = [];
  const say = (text: string): void => void lines.push({ text });
  const secret = (text: string): void => void lines.push({ text, secret: true });

  const { result: state, rolls } = play(
    (dice) =>
      produce(campaign.state, (draft) => {
        action.run({ state: draft, dice, content, say, secret, features: FEATURES, journal }, values);
      }),
    diceOptions,
  );
  // A state that could not be read back must never be saved.
  stateSchema.parse(state);

  const entry: JournalEntry = {
    number: (journal.done?.entry.number ?? 0) + 1,
    action: id,
    input: values,
    time: campaign.state.clock.now,
    lines,
    rolls,
    changes: changesBetween(campaign.state, state),
  };
  return {
    campaign: { ...campaign, state, journal: { done: { entry, rest: journal.done }, undone: undefined } },
    entry,
  };
}
