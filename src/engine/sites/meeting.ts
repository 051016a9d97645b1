// Monsters out of a table or a text, and how the party comes upon them.

import { monsterCalled } from "../../content/bands.ts";
import { bandsIn, bandsInResult } from "../../content/bands-in-text.ts";
import type { Monster } from "../../content/monster.ts";
import { hitPointsListed } from "../../content/printed/hit-dice.ts";
import type { MonsterBand } from "../../content/site.ts";
import { tableCalled } from "../../content/table-called.ts";
import { chance } from "../../dice/checks.ts";
import { InputError } from "../../dice/errors.ts";
import { expand } from "../../tables/expand.ts";
import { toId } from "../../tables/ids.ts";
import { openFight } from "../audience.ts";
import { living } from "../characters/find.ts";
import { ask, interrupt, WANDERERS } from "../clock/advance.ts";
import type { Decision } from "../clock/state.ts";
import type { Play } from "../feature.ts";
import { enlist, MOST_FOES, rollReaction, startFight } from "../fight/encounters.ts";
import { noteActed } from "../fight/turns.ts";
import { rollCount } from "../roll-count.ts";
import { describeBands } from "./contents.ts";
import { positionOf, wanderersAt } from "./position.ts";

const SURPRISE_DIE = 6;
const COUNTS_SOMETHING = /^\d/;

/** A stat block for each monster. */
export function rollBands(play: Play, bands: readonly MonsterBand[]): Monster[] {
  return bands.flatMap(({ count, monster, note = "" }) => {
    const kind = monsterCalled(monster, play.content);
    const many = kind ? rollCount(play.dice, count, monster) : 0;
    if (many > MOST_FOES) throw new InputError(`a fight holds at most ${MOST_FOES} monsters, not ${many} ${monster}`);
    const usual = kind && play.content.get("monster", kind.id);
    const listed = hitPointsListed(note);
    return Array.from({ length: many }, (_, at) => {
      const hp = listed.length === 1 ? listed[0] : listed[at];
      return (hp ? { ...usual, hp } : usual) as Monster;
    });
  });
}

function rollOn(play: Play, table: string): { text: string; bands: MonsterBand[] } {
  const { text } = expand(play.dice, `[[${table}]]`, play.content);
  return { text: text.replace(/(?<![.!?])$/, "."), bands: bandsInResult(text, play.content) };
}

/** The monsters of a roll on a table, or of a text such as "2d4 goblins". Nothing, if it is neither. */
export function monstersIn(play: Play, typed: string): Monster[] | undefined {
  const table = tableCalled(typed, play.content);
  const counted = table ? [] : bandsIn(typed, play.content);
  if (counted.length > 0) return rollBands(play, counted);
  const one = monsterCalled(typed, play.content);
  if (!table) return one && rollBands(play, [{ count: "1", monster: one.id }]);
  const { text, bands } = rollOn(play, table);
  play.say(text, true);
  return rollBands(play, bands);
}

/** Rolls on a table, the site's own unless one is given, and puts what comes to the referee. */
export function meet(play: Play, { table: typed }: { readonly table?: string | undefined }): void {
  const { dice, state, ruleset } = play;
  const called = typed ?? wanderersAt(positionOf(play)) ?? ruleset.hooks.wanderers(play);
  if (!called) throw new InputError("nothing wanders here; name a table");
  const table = tableCalled(called, play.content);
  if (!table && typed) return void play.content.get("table", toId(called));
  if (!table) return interrupt(play, `Something wanders by, but no pack has the table ${called}.`);
  const { text, bands } = rollOn(play, table);
  const counts = bands.map((band) => ({
    ...band,
    count: String(Math.min(MOST_FOES, rollCount(play.dice, band.count, band.monster))),
  }));
  const kinds = rollBands(play, counts).slice(0, MOST_FOES);
  const unknown = bands.length === 0 && COUNTS_SOMETHING.test(text) ? " (Only text: no pack has such a monster.)" : "";
  if (kinds.length === 0) return interrupt(play, `${WANDERERS}${text}${unknown}`);
  const { distance, wildDistance, surprise } = ruleset.game;
  const feet = dice.roll(state.party.place === "wilds" ? wildDistance : distance, "distance");
  const isCaught = (side: string): boolean =>
    surprise > 0 && chance(dice, surprise, SURPRISE_DIE, `surprise of ${side}`);
  const [party, monsters] = [ruleset.hooks.surprises(play) ?? isCaught("the party"), isCaught("the monsters")];
  const surprised = party === monsters ? "" : party ? "party" : "monsters";
  const alarm = party ? (monsters ? "Both sides are" : "The party is") : monsters ? "They are" : "Nobody is";
  const met = describeBands(kinds.map(({ name }) => name));
  const reaction = rollReaction(play, living(state)[0]);
  ask(play, {
    kind: "meeting",
    question: `${WANDERERS}${text === `${met}.` ? met : `${text} That is ${met}`}, ${feet} feet away. ${alarm} surprised.${reaction ? ` ${reaction}` : ""}`,
    options: ["fight", "go on", "stop here"],
    secret: true,
    facts: { monsters: kinds.map(({ id }) => `[[${id}]]`).join(" "), surprised },
  });
}

export function answerMeeting(play: Play, { facts = {} }: Decision, answer: string): void {
  if (answer !== "fight")
    return play.say(`There is no fight, and the party ${answer === "go on" ? "goes on" : "stops"}.`, true);
  const kinds = String(facts.monsters)
    .split(" ")
    .map((link) => play.content.get("monster", link.slice(2, -2)));
  const fight = enlist(play, kinds, { encounter: undefined, separate: !openFight(play.state), hidden: false });
  if (fight.status !== "active") startFight(play, fight);
  if (!facts.surprised) return;
  play.say(`The ${facts.surprised === "party" ? "party is" : "monsters are"} surprised, with no turn in this round.`);
  const caught = facts.surprised === "party" ? living(play.state) : fight.foes.slice(-kinds.length);
  for (const creature of caught) noteActed(play.state, creature);
}
