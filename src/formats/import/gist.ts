import type { Entry } from "../../content/entry.ts";
import { formatHitDice } from "../../content/printed/hit-dice.ts";
import { describeAttacks, printedAc } from "../../content/stat-block.ts";
import { plural } from "../../rules/words.ts";

/** An entry's kind and what it was read to do, so that a misreading shows before it is saved. */
export function entryGist(entry: Entry): string {
  return [entry.kind, ...factsOf(entry)].filter(Boolean).join(", ");
}

function factsOf(entry: Entry): unknown[] {
  if (entry.kind === "monster") {
    const { family, hp, attacks } = entry;
    return [family === "odd" ? `${hp} HP` : `HD ${formatHitDice(entry)}`, printedAc(entry), describeAttacks(attacks)];
  }
  if (entry.kind === "site") {
    const holding = (what: "exits" | "monsters" | "traps" | "treasure"): unknown => {
      const { length } = entry.places.filter((place) => place[what]);
      return length > 0 && `${length} with ${what}`;
    };
    const { type, places, wandering } = entry;
    const contents = (["exits", "monsters", "traps", "treasure"] as const).map(holding);
    return [type, plural(places.length, "place"), ...contents, wandering && "a wandering table"];
  }
  if (entry.kind === "spell") {
    const { level, damage, healing, save, condition, repeats } = entry;
    const harm = damage?.map(({ amount }) => amount).join(" and ");
    return [
      level && `level ${level}`,
      harm && `${harm} damage${repeats ? " each round" : ""}`,
      healing && `heals ${healing}`,
      condition && `leaves ${condition}`,
      save === "negates" && "a save negates",
    ];
  }
  return entry.kind === "item"
    ? [
        entry.damage,
        entry.heals && `heals ${entry.heals}`,
        entry.worn && "armor",
        entry.cost !== undefined && `costs ${entry.cost}`,
      ]
    : [];
}
