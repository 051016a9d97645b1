// The monsters and the traps of a place.

import { monsterCalled } from "../../content/bands.ts";
import { titleOf } from "../../content/places.ts";
import type { Trap } from "../../content/site.ts";
import { InputError } from "../../dice/errors.ts";
import { plainText } from "../../tables/plain-text.ts";
import { afflict, die } from "../characters/conditions.ts";
import { living } from "../characters/find.ts";
import { rollDuration, withoutDuration } from "../clock/duration.ts";
import type { Play } from "../feature.ts";
import { enlist, startFight } from "../fight/encounters.ts";
import { hurt, isStanding, MISCHANCE } from "../fight/harm.ts";
import { victimsNamed } from "../fight/named.ts";
import { saveAgainst } from "../fight/perils.ts";
import { conditionIn } from "../fight/read-riders.ts";
import { DYING, sufferLoss } from "../fight/riders.ts";
import { faceThreat } from "../fight/saves.ts";
import type { Creature, Fight } from "../fight/state.ts";
import { findNamed } from "../names.ts";
import { whereNow } from "./arriving.ts";
import { contentsOf, isTextOnlyTrap, nameOfKind } from "./contents.ts";
import { setTrap } from "./marking.ts";
import { rollBands } from "./meeting.ts";
import { remember, spotOf } from "./position.ts";
import { LAIR, SITES } from "./state.ts";

const OUT_OF_SIGHT =
  /(?<!\bnot )\b(?:invisible|unseen|hidden|hiding|concealed)(?=$|[,;]| (?:in|on|under|behind|among|above|by|until)\b)/i;
const CHANGES_NUMBERS = /\b(?:AC|HD|THAC0|ML|morale|damage|dmg|to hit|chance|\d-in-\d+)\b|\d%/i;

export function fightHere(play: Play): void {
  const { state, content } = play;
  const here = whereNow(play);
  const { bands, survivors, fight: begun } = contentsOf(state, here);
  if (begun) return startFight(play, begun);
  const known = bands.filter(({ monster }) => monsterCalled(monster, content));
  const unknown = bands.filter((band) => !known.includes(band)).map(({ monster }) => monster);
  const missing = `no pack has ${unknown.join(" or ")}; write the monster, or give its stat block to encounter.add`;
  if (known.length + survivors.length === 0)
    throw new InputError(unknown.length > 0 ? missing : "there are no monsters here");
  if (unknown.length > 0) play.say(`Left out, since ${missing}.`, true);
  const unseen = known.filter(({ note = "" }) => OUT_OF_SIGHT.test(note));
  const kinds = rollBands(
    play,
    known.filter((band) => !unseen.includes(band)),
  );
  const lurkers = rollBands(play, unseen);
  for (const { monster, note = "" } of known)
    if (CHANGES_NUMBERS.test(note))
      play.say(`(Yours to rule, for ${nameOfKind(monster, content)}: ${note}. A note changes no number but hp.)`, true);
  const memory = remember(state, spotOf(here));
  memory.met = [...(memory.met ?? []), ...known.map(({ monster }) => monster)];
  delete memory.survivors;
  if (kinds.length + lurkers.length + survivors.length === 0) return play.say("There turn out to be none.", true);
  const fight = enlist(play, [], { encounter: titleOf(here.place), separate: true, hidden: false });
  fight.foes.push(...survivors);
  enlist(play, kinds, { encounter: fight.name, separate: false, hidden: false });
  if (lurkers.length > 0) enlist(play, lurkers, { encounter: fight.name, separate: false, hidden: true });
  LAIR.set(fight, spotOf(here));
  startFight(play, fight);
}

/** The fallen stay where they fell, and a place's own monsters that are still standing stay in it, with their wounds. */
export function noteFight({ state }: Play, fight: Fight): void {
  const spot = LAIR.isKept(fight) ? LAIR.of(fight) : SITES.of(state).at;
  const foes = fight.foes.filter(({ ally }) => !ally);
  const slain = foes.filter((foe) => !isStanding(foe) && !foe.hidden).map(({ stats }) => stats.name);
  const left = LAIR.isKept(fight) ? foes.filter((foe) => isStanding(foe) && !foe.fled) : [];
  if (!spot || slain.length + left.length === 0) return;
  const memory = remember(state, spot);
  if (slain.length > 0) memory.slain = [...(memory.slain ?? []), ...slain];
  if (left.length > 0) memory.survivors = left.map((foe) => ({ ...foe, conditions: [], ward: 0, breathesFrom: 0 }));
}

interface Springing {
  readonly trap?: string | undefined;
  readonly targets: readonly string[];
  readonly damage?: string | undefined;
  readonly save?: string | undefined;
}

export function spring(play: Play, input: Springing): void {
  const { state } = play;
  const { traps } = contentsOf(state, whereNow(play));
  const keyed = input.trap
    ? findNamed("trap", traps, input.trap)
    : (traps.find(({ is }) => is === "hidden" || is === "found") ?? traps[0]);
  if (!keyed) throw new InputError("there is no trap here; deal damage from anything else with harm");
  const trap = { ...keyed, damage: input.damage ?? keyed.damage, save: input.save ?? keyed.save };
  const victims = input.targets.length > 0 ? victimsNamed(state, input.targets) : living(state).slice(0, 1);
  if (victims.length === 0) throw new InputError("there is nobody to catch");
  setTrap(play, trap, "sprung");
  play.say(/^trap$/i.test(trap.name) ? "A trap!" : `A trap: ${trap.name}.`);
  if (isTextOnlyTrap(trap)) return play.say("It is only text: give it a damage or a save, here or in its site.", true);
  if (trap.note) play.say(`(Yours to rule: ${plainText(trap.note, play.content)}.)`, true);
  if (!trap.hazard) return catchIn(play, trap, victims);
  for (const victim of victims) saveAgainst(play, victim, { hazard: trap.hazard });
}

/** One roll of damage, and a save for each victim. */
function catchIn(play: Play, trap: Trap, victims: readonly Creature[]): void {
  const against = trap.save === "" ? play.ruleset.game.saves[0]?.name : trap.save;
  const threat =
    against === undefined ? undefined : faceThreat(play, victims, against, { bonus: trap.bonus, dc: trap.dc });
  const shares = { failed: 1, saved: trap.regardless ? 1 : trap.half ? 0.5 : 0, spared: 0 };
  let damage: number | undefined;
  for (const victim of threat?.isUnravelled ? [] : victims) {
    const fate = threat?.fateOf(victim) ?? "failed";
    const share = shares[fate];
    if (trap.damage && share > 0) {
      damage ??= play.dice.roll(trap.damage, trap.name);
      hurt(play, victim, Math.floor(damage * share), { ...MISCHANCE, type: trap.damageType });
    }
    if (fate === "failed" && trap.condition && victim.status !== "dead") leaveWith(play, victim, trap.condition);
  }
}

/** The words may hold a length, as in "fall asleep for 1d6 turns". */
function leaveWith(play: Play, victim: Creature, words: string): void {
  const [written, lasts] = withoutDuration(words);
  if (sufferLoss(play, victim, words)) return;
  if (/^(?:dead|death|die|killed)\b/i.test(written) && !/ (?:in|within|after)$/i.test(written))
    return die(play, victim);
  const name = /^die\b/i.test(written) ? DYING : (conditionIn(written, play.content)?.name ?? written);
  afflict(play, victim, { name }, rollDuration(play, lasts));
}
