import { readBand, singularOf } from "../../content/bands.ts";
import { hasDice } from "../../dice/notation/parse.ts";
import type { Play } from "../feature.ts";
import { rollCount } from "../roll-count.ts";
import type { Gear } from "./character.ts";
import { readGear } from "./read-gear.ts";

const isPlural = (name: string): boolean => {
  const head = name.replace(/ (?:of |[(+]).*/i, "");
  return singularOf(head) !== head;
};

/** Like `readGear`, and rolls the count of `2d6 torches`, which may come to none. The dice of `d8 sword` are its damage. */
export function rollGear({ dice, content }: Play, written: string, count?: number): Gear[] {
  const { count: amount, monster: name } = readBand(written);
  if (!hasDice(amount) || !isPlural(name)) return [readGear(written, content, count)];
  const rolled = rollCount(dice, amount, name) * (count ?? 1);
  return rolled > 0 ? [readGear(name, content, rolled)] : [];
}
