import { InputError } from "../../dice/errors.ts";
import { unknownName } from "../../dice/suggest.ts";
import { fieldKey } from "../../language/syntax/words.ts";
import { trackersIn } from "../../language/world/vocabulary.ts";
import { flag, integer, optional, text } from "../../rules/fields.ts";
import { columnKey } from "../../rules/game/classes.ts";
import { coinNames } from "../../rules/game/coinage.ts";
import { toId } from "../../tables/ids.ts";
import type { CreatureNumber } from "../feature.ts";
import { defineAction, type Play, who } from "../feature.ts";
import { minding } from "../fight/harm.ts";
import type { Fight } from "../fight/state.ts";
import { isFoe } from "../fight/state.ts";
import { track } from "../house-rules/actions.ts";
import { findNamed, nameKey } from "../names.ts";
import { orMore, valueAfter } from "../or-more.ts";
import { activeFight, encounterOf, findAnyone, findEncounter } from "./find.ts";
import { offerWhatFollows } from "./levels.ts";
import { numberName, numbersFor, whyUncounted } from "./numbers.ts";

/** With no value, it goes back to its start. */
function setTracker(
  play: Play,
  who: string,
  typed: string,
  value: number | string | undefined,
  others: Iterable<string>,
): void {
  const trackers = [...trackersIn(play.content).values()];
  const tracker = trackers.find(({ id, name }) => [id, name].some((called) => nameKey(called) === nameKey(typed)));
  if (!tracker) throw unknownName("number", typed, [...others, ...trackers.map(({ id }) => id)]);
  track(play, who, tracker, value ?? tracker.start ?? 0);
}

const isFollowed = (name: string, value: number | undefined, isOffered: boolean): boolean =>
  value !== undefined && !(isOffered && name === "xp") && (value === 0 || !name.startsWith("max-"));

function leastOf(name: string, { canBeNegative }: CreatureNumber, { ruleset: { game } }: Play): number {
  if (game.abilities.includes(name)) return game.lowestScore;
  return canBeNegative ? -Infinity : 0;
}

const VALUE = orMore(
  integer("its new value, or +5 for so many more; leave it out to have AC, attack, speed or a save worked out again", {
    min: -100,
    max: 1e12,
  }),
);

/** On a number that can be negative, such as a bonus, a plus is only its sign. */
function valueMeant(written: number | string | undefined, called: string, least: number, now = 0): number | undefined {
  const value = written === undefined ? written : valueAfter(written, least < 0 ? 0 : now);
  if (value !== undefined && value < least) throw new InputError(`${called} cannot be below ${least}`);
  return value;
}

/** The purse also goes by the name of the coin. */
function numberMeant(typed: string, { content }: Play): string {
  const name = columnKey(typed);
  return coinNames(content).map(columnKey).includes(name) ? "purse" : name;
}

export const overrule = defineAction({
  id: "set",
  summary: "overrule any number of a character or a monster",
  input: {
    who: who("the character or monster"),
    number: text(
      "hp, max-hp, an ability, a save, a skill, ac, attack, level, xp, purse, initiative, a tracker or any other on the sheet",
    ),
    value: optional(VALUE),
    encounter: optional(text("the encounter that the monster is in; the fight in progress is looked in first")),
    offer: flag("for XP: only offer the levels that they reach, which level.gain then takes"),
  },
  positional: 3,
  example: "Heinrich max-hp 14",
  run(play, { who, number: typed, value: written, encounter, offer }) {
    const { state, say, regarding } = play;
    const isTracker = trackersIn(play.content).has(fieldKey(toId(typed)));
    const name = isTracker ? columnKey(typed) : numberMeant(typed, play);
    if (isTracker && (who === "party" || who.includes("/"))) return setTracker(play, who, typed, written, []);
    const named = encounter ? findEncounter(state, encounter) : undefined;
    const creature = named
      ? findNamed("character or monster", [...state.characters, ...named.foes], who)
      : findAnyone(state, who);
    const fight = named ?? encounterOf(state, creature) ?? activeFight(state) ?? state.fights.at(-1);
    const numbers = new Map([...numbersFor(creature, play), ["initiative", initiativeIn(fight)]]);
    const number = numbers.get(name);
    if (!number) return setTracker(play, who, typed, written, numbers.keys());
    const called = numberName(name, creature, play);
    const value = valueMeant(written, called, leastOf(name, number, play), number.read(creature, play));
    const before = numbers.get(name.replace("max-", ""))?.read(creature, play) ?? 0;
    const uncounted = value !== undefined && whyUncounted(name, play);
    regarding(name === "initiative" && fight ? fight : creature, () => {
      say(`${creature.name}'s ${called} is ${value ?? "worked out as usual"}.`, isFoe(creature));
      if (uncounted) say(uncounted, true);
    });
    if (!number.write(creature, value, play))
      throw new InputError(
        `${creature.name}'s ${called} cannot be set${value === undefined ? " without a value" : ""}`,
      );
    if (isFollowed(name, value, offer)) minding(play, creature, () => number.follow?.(play, creature, before));
    if (!isFoe(creature)) offerWhatFollows(play, creature, name);
  },
});

function initiativeIn(fight: Fight | undefined): CreatureNumber {
  return {
    canBeNegative: true,
    read: ({ id }) => fight?.initiative[id],
    write({ id }, value) {
      if (fight && value !== undefined) fight.initiative[id] = value;
      return fight !== undefined && value !== undefined;
    },
  };
}
