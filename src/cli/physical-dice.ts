import type { Command } from "commander";
import type { Entered } from "../dice/rolling/hand.ts";
import type { PlayOptions } from "../dice/rolling/play.ts";
import { parseFaces } from "./options.ts";

export interface DiceOptions {
  readonly seed?: string;
  readonly rolled?: Entered[];
  readonly ask?: boolean;
}

export function addDiceOptions(command: Command): Command {
  return command
    .option("--seed <seed>", "the same seed gives the same roll", (typed) => typed.trim())
    .option(
      "--rolled <faces>",
      "physical dice in order, as 19,6,8; =12 is a roll's total, and ? leaves one to chance",
      parseFaces,
    )
    .option("--ask", "prompt for each physical die");
}

/** Runs something with the generator, the faces given, or those that it asks for. */
export async function withDice<T>({ seed, rolled, ask }: DiceOptions, run: (options: PlayOptions) => T): Promise<T> {
  if (!ask) return run({ seed, faces: rolled });
  const { askForDice } = await import("./ask.ts");
  // What is left to chance must come up the same each time that the roll is replayed.
  const steady = seed ?? Math.random();
  return askForDice((faces) => run({ seed: steady, faces }), rolled);
}
