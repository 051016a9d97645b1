import { type Item, isBomb } from "../../content/item.ts";
import { InputError } from "../../dice/errors.ts";
import { text } from "../../rules/fields.ts";
import { knownFirst, knownTo } from "../audience.ts";
import { kindle } from "../clock/light.ts";
import { isNight } from "../clock/time.ts";
import { entryOf } from "../entry-called.ts";
import { defineAction, defineFeature, type Play, targets, who } from "../feature.ts";
import { burst } from "../fight/areas.ts";
import { harmStepOf, heal } from "../fight/harm.ts";
import { creaturesNamed } from "../fight/named.ts";
import type { Creature } from "../fight/state.ts";
import { noteActed } from "../fight/turns.ts";
import { invoke } from "../house-rules/invoking.ts";
import { castFrom } from "../magic/casting.ts";
import type { Character, Gear } from "./character.ts";
import { findActor } from "./find.ts";
import { findGear } from "./gear.ts";
import { spendOne } from "./holding.ts";

/** Where wounds are counted apart from hit points, what is not magic treats one. */
function treat(play: Play, patient: Creature, dice: string, isMagic: boolean): void {
  if (patient.status === "dead") throw new InputError(`${patient.name} is dead`);
  const { tend, isWounded } = harmStepOf(patient, play);
  if (!isMagic && tend && isWounded?.(patient)) tend(play, patient, "treatment");
  else heal(play, patient, play.dice.roll(dice, "healing"), isMagic);
}

export function applyItem(play: Play, user: Character, gear: Gear, upon: readonly Creature[]): void {
  const { state, content } = play;
  const item = entryOf("item", gear, content);
  if (gear.casts ?? item?.casts) return castFrom(play, user, gear, upon);
  if (item?.nightOnly && !isNight(state.clock.now)) throw new InputError(`${gear.name} works only at night`);
  if (item && isBomb(item) && !item.use) return throwBomb(play, user, gear, item, upon);
  const heals = gear.heals ?? item?.heals;
  if (gear.burns && !item?.use && !heals) return kindle(play, gear.name, user);
  spendOne(user, gear, item);
  if (!item?.use && !heals) return sayUsed(play, user, gear, item);
  const seen = knownTo("players", state, upon).map(({ name }) => name);
  play.say`${user} uses ${gear.name}${seen.length > 0 ? ` on ${seen.join(", ")}` : ""}.`;
  if (upon.length > 1 && heals) throw new InputError(`${gear.name} is for one at a time`);
  if (heals) treat(play, upon[0] ?? user, heals, Boolean(item?.tags?.includes("magic")));
  if (item?.use) invoke(play, content.get("rule", item.use), user, knownFirst(state, upon), { gear });
}

function throwBomb(play: Play, user: Character, gear: Gear, item: Item, victims: readonly Creature[]): void {
  if (victims.length === 0) throw new InputError(`${gear.name} needs a target`);
  spendOne(user, gear, item);
  play.say`${user} lets fly: ${gear.name}.`;
  noteActed(play.state, user);
  burst(play, { ...item, damage: gear.damage, damageType: gear.damageType }, victims);
}

function sayUsed({ content, say }: Play, user: Character, gear: Gear, item: Item | undefined): void {
  say`${user} ${item?.reusable || gear.uses ? "uses" : "uses up"}: ${gear.name}.`;
  const why = item ? "its entry names no rule under use" : "no item in a pack has that name";
  if (!item || !content.packOf(item.id)?.bundled) say(`(${gear.name} is only text: ${why}.)`, true);
}

export const using = defineFeature({
  actions: [
    defineAction({
      id: "gear.use",
      summary: "drink a potion, cast from a scroll, or use anything else",
      input: { who: who(), item: text("the item's name"), targets: targets("who it is used on, if not its holder") },
      positional: 3,
      example: "Dietrich flask",
      run(play, input) {
        const user = findActor(play.state, input.who);
        const gear = findGear(user, input.item, play.content);
        const upon = creaturesNamed(play.state, input.targets);
        if (!play.ruleset.hooks.use(play, user, gear, upon)) applyItem(play, user, gear, upon);
      },
    }),
  ],
});
