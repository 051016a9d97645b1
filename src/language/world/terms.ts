// The texts that the game gives a rule. An author may know one by another name, and a comparison must not fail for that.

import type { Content } from "../../content/content.ts";
import { DAMAGE_TYPES, damageTypeCalled } from "../../content/damage.ts";
import { WORN_AS } from "../../content/item.ts";
import { EVENTS, SETTINGS, STEPS } from "../../content/occasions.ts";
import { isWeather } from "../../content/weather.ts";
import { classCalled } from "../../rules/game/classes.ts";
import { isSaveAgainst, savesOfAnyGame, USUAL_SAVES } from "../../rules/game/saves.ts";
import { kindOfTerrain } from "../../rules/game/terrains.ts";
import { slug } from "../../tables/ids.ts";
import type { Names } from "../check/names.ts";
import type { Formula } from "../syntax/tree.ts";
import { fieldKey } from "../syntax/words.ts";
import { isThingKind } from "./vocabulary.ts";

export interface Term {
  readonly what: string;
  /** Whether what the game gave is what the author wrote, though they are spelt differently. */
  means(given: string, written: string, content: Content): boolean;
  /** All that it can be, where that is known before play. */
  choices?(content: Content): readonly string[];
}

const areNamesakes = (one: string, other: string): boolean => slug(one) !== "" && slug(one) === slug(other);

const named = (what: string, choices?: readonly string[]): Term => ({
  what,
  means: areNamesakes,
  ...(choices && { choices: () => choices }),
});

/** By the name that an event gives, or the field of a thing. */
const TERMS = new Map<string, Term>([
  ["event", named("event", Object.keys({ ...EVENTS, ...STEPS }))],
  ["place", named("place", SETTINGS)],
  ["worn", named("way to wear a thing", WORN_AS)],
  [
    "class",
    {
      what: "class",
      means: (given, written, content) => areNamesakes(given, classCalled(written, content)?.name ?? written),
    },
  ],
  ["spell", named("spell")],
  // Skeleton 2 is a skeleton, and a Sword +1 a sword.
  ["name", { what: "name", means: (given, written) => areNamesakes(given.replace(/ [-+]?\d+b?$/, ""), written) }],
  [
    "type",
    {
      what: "kind of damage",
      means: (given, written) => given !== "" && damageTypeCalled(given) === damageTypeCalled(written),
      choices: () => DAMAGE_TYPES,
    },
  ],
  [
    "against",
    {
      what: "save",
      means: isSaveAgainst,
      choices: (content) => [...new Set([...USUAL_SAVES, ...savesOfAnyGame(content)])],
    },
  ],
  ["terrain", { what: "terrain", means: (given, written, content) => given === kindOfTerrain(written, content) }],
  ["weather", { what: "weather", means: isWeather }],
]);

function termIn(formula: Formula, names: Names): Term | undefined {
  if (formula.type === "name") return names.isGiven(formula.name) ? TERMS.get(formula.name) : undefined;
  const isOfAThing = formula.type === "field" && isThingKind(names.kindOf(formula.of));
  return isOfAThing && names.kindOf(formula) === "text" ? TERMS.get(fieldKey(formula.name)) : undefined;
}

/** The two sides of a comparison, if either is one of the game's texts. */
export function termBetween(
  left: Formula,
  right: Formula,
  names: Names,
): { term: Term; given: Formula; written: Formula } | undefined {
  const [ofLeft, ofRight] = [termIn(left, names), termIn(right, names)];
  if (ofLeft) return { term: ofLeft, given: left, written: right };
  return ofRight && { term: ofRight, given: right, written: left };
}
