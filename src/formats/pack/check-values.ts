// Play gives an entry only a few named values. Dice that ask for any other cannot be rolled there.
import type { Entry } from "../../content/entry.ts";
import { namesIn } from "../../dice/notation/format.ts";

/** A game's dice that are not formulas. */
const ROLLED_FOR_NOBODY = [
  "abilityDice",
  "startingCoins",
  "attackRoll",
  "unarmed",
  "poison",
  "initiative",
  "morale",
  "distance",
  "wildDistance",
];

/** What is wrong with the named values in some dice in one field of an entry, if anything. */
export function faultInValues(entry: Entry, field: string, notation: string): string | undefined {
  const given = valuesGiven(entry, field);
  const name = given && namesIn(notation).find((asked) => !given.includes(asked));
  if (!given || !name) return undefined;
  const known = given.length > 0 ? `only ${new Intl.ListFormat("en-GB").format(given.map(written))}` : "no named value";
  return `${written(name)} has no value in play; ${known} can be used here`;
}

/** Nothing, where whoever rolls the entry may give any value. */
function valuesGiven({ kind }: Entry, field: string): readonly string[] | undefined {
  if (kind === "spell") return field === "condition" ? [] : ["dice", "sum", "level"];
  if (field === "text") return undefined;
  if (kind === "game") return ROLLED_FOR_NOBODY.includes(field) ? [] : undefined;
  if (kind === "monster") return field === "hd" ? [] : ["hd"];
  return kind === "item" || kind === "hazard" || kind === "condition" ? [] : undefined;
}

const written = (name: string): string => (name === "dice" || name === "sum" ? `[${name}]` : `@${name}`);
