// Properties that are well formed, and that would do nothing beside the others of their entry.

import { monsterCalled } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import type { Entry, EntryOf } from "../../content/entry.ts";
import { type Item, isBomb } from "../../content/item.ts";
import type { Monster } from "../../content/monster.ts";
import type { Spell } from "../../content/spell.ts";
import { inGame } from "../../language/content.ts";
import { savesAs } from "../../rules/game/family.ts";
import { gamesIn } from "../../rules/game/game.ts";
import { USUAL_SAVES } from "../../rules/game/saves.ts";
import { faultInSave } from "./check-site.ts";

/** Some fields, and why they do nothing. With no reason, they act. */
type Doubt<E> = [fields: readonly (keyof E & string)[], why: string | false | undefined];

const unless = (given: unknown, needed: string): string | false => !given && `does nothing without ${needed}`;
const beside = (given: unknown, other: string): string | false => Boolean(given) && `does nothing beside ${other}`;

function doubtsOfSpell(spell: Spell, content: Content): Doubt<Spell>[] {
  const { damage, condition, summons, save, saveAgainst, duration, tierDurations, grants, armor, copies } = spell;
  const isAimed = damage ?? condition;
  const hasNoNumbers = summons && !spell.summonHp && !monsterCalled(summons, content);
  return [
    [["saveAgainst"], unless(save ?? condition, "save or condition") || faultInSave(saveAgainst, content)],
    [
      ["repeats"],
      unless(isAimed ?? spell.ladder, "damage or condition") || unless(duration ?? tierDurations, "a duration"),
    ],
    [["lingering"], unless(isAimed, "damage or condition")],
    [["resistedByHd"], unless(condition, "condition") || beside(damage, "damage")],
    [["personal"], beside(isAimed, "damage or condition")],
    [["unarmored"], unless(grants ?? armor ?? copies ?? duration, "something that lasts")],
    [["summonHp", "summonArmor", "summonDamage", "summonDamageOption"], unless(summons, "summons")],
    [["summonArmor", "summonDamage"], Boolean(summons) && !hasNoNumbers && unless(spell.summonHp, "summon-hp")],
    [["summons"], hasNoNumbers && `no pack has a monster called ${summons}, so give it summon-hp and summon-damage`],
    [["damage", "condition", "healing", "grants", "armor", "copies", "use"], beside(summons, "summons")],
    [["damage"], beside(spell.ladder, "ladder")],
  ];
}

function doubtsOfItem(item: Item, content: Content): Doubt<Item>[] {
  const { damage, worn, casts, use, heals, burns } = item;
  const isUsed = casts ?? use ?? heals ?? burns ?? isBomb(item);
  return [
    [["armor", "stops"], unless(worn, "worn")],
    [["bonus"], unless(damage ?? worn, "damage or worn; ac makes its bearer harder to hit")],
    [["damageType", "missile", "ammo", "poisoned"], unless(damage ?? isBomb(item), "damage")],
    [
      ["condition", "save", "saveAgainst", "aftermath"],
      !isBomb(item) && "is for a bomb, which has a radius; a weapon needs a rule with when: hit",
    ],
    [["saveAgainst"], faultInSave(item.saveAgainst, content)],
    [["nightOnly"], !isUsed && "holds only for what is used, and not for a weapon or armor"],
    [["uses"], Boolean(damage) && !isUsed && "an attack spends none; name what it shoots under ammo"],
    [["fuel"], unless(burns, "burns")],
    [["heals", "use"], beside(casts, "casts")],
  ];
}

function doubtsOfMonster(monster: Monster, content: Content): Doubt<Monster>[] {
  const isKnown = (): boolean =>
    gamesIn(content).some(({ id }) => {
      const { class: calling, level } = savesAs(monster, inGame(content, id));
      return calling ?? level === 0;
    });
  const namesAClass = /\p{L}/u.test(monster.saveAs ?? "") && gamesIn(content).length > 0;
  return [
    [["breathEvery"], unless(monster.breath, "breath")],
    [["saveAs"], namesAClass && !isKnown() && "no game has that class, so it saves as monsters usually do"],
  ];
}

const UNNAMED_DAMAGE = /(?<![=\w])(\d*d\d+(?:[-+]\d+)?)\}? (?:\p{L}+ )?damage/u;

function doubtsOfHazard(hazard: EntryOf<"hazard">, content: Content): Doubt<EntryOf<"hazard">>[] {
  const outcomes = (["full", "partial", "saved"] as const).map((field): Doubt<EntryOf<"hazard">> => {
    const dice = hazard[field]?.includes("{damage=") ? undefined : UNNAMED_DAMAGE.exec(hazard[field] ?? "")?.[1];
    return [[field], dice && `its ${dice} is not dealt; write {damage=${dice}}`];
  });
  return [[["save"], faultInSave(hazard.save, content)], ...outcomes];
}

const given = <E>(entry: E, doubts: Doubt<E>[]): [string, string][] =>
  doubts.flatMap(([fields, why]) =>
    why ? fields.filter((field) => entry[field]).map((field): [string, string] => [field, why]) : [],
  );

/** Each such field, with the reason. */
export function idleIn(entry: Entry, content: Content): [field: string, why: string][] {
  if (entry.kind === "spell") return given(entry, doubtsOfSpell(entry, content));
  if (entry.kind === "item") return given(entry, doubtsOfItem(entry, content));
  if (entry.kind === "monster") return given(entry, doubtsOfMonster(entry, content));
  if (entry.kind === "hazard") return given(entry, doubtsOfHazard(entry, content));
  const save = entry.kind === "condition" && USUAL_SAVES.find((each) => entry.fails?.includes(each));
  return save
    ? [["fails", `is for skills and abilities, and ${save} is a save; a rule with when: save can change that`]]
    : [];
}
