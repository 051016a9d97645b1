import { plainText } from "../tables/plain-text.ts";
import type { Content } from "./content.ts";
import { type Attack, type Monster, NO_DAMAGE, routinesOf } from "./monster.ts";
import { formatHitDice } from "./printed/hit-dice.ts";
import { signed } from "./printed/numbers.ts";

function describeAttack(attack: Attack): string {
  const { name, damage, type, missile, ignoreArmor, poisoned, shots, times, bonus, rider } = attack;
  const notes = [
    damage !== NO_DAMAGE && damage,
    type !== "sharp" && type,
    missile && "missile",
    ignoreArmor && "Ignore Armor",
    poisoned && !/poison|venom/i.test(rider ?? "") && "poisoned",
    shots !== undefined && `shots: ${shots}`,
    rider,
  ].filter(Boolean);
  const words = [
    times && `${times} ×`,
    name,
    bonus !== undefined && signed(bonus),
    notes.length > 0 && `(${notes.join(", ")})`,
  ];
  return words.filter(Boolean).join(" ");
}

/** `2 × claw (1d3) and bite (1d6), or spear (1d6)` */
export function describeAttacks(attacks: readonly Attack[]): string {
  const routines = routinesOf(attacks).map((routine) => routine.map(describeAttack).join(" and "));
  return routines.join(routines.length < attacks.length ? ", or " : " or ");
}

const SAVES = ["death", "wands", "paralysis", "breath", "spells"];

function describeSaves({ saves = [], saveAs }: Monster): string {
  const whose = saveAs ? [`as ${saveAs}${Number(saveAs) ? " HD" : ""}`] : [];
  return [...saves.map((save, at) => `${SAVES[at]} ${save}`), ...whose].join(", ");
}

function describeAbilities({ abilities = {}, modifiers = {} }: Monster): string[] {
  const each = (numbers: Readonly<Record<string, number>>, format: (number: number) => string): string[] =>
    Object.entries(numbers).map(([name, number]) => `${name.toUpperCase()} ${format(number)}`);
  return [...each(abilities, String), ...each(modifiers, signed)];
}

/** On both scales, as `AC 7 [12]`, if its source counted down. */
export function printedAc({ ac, descendingAc }: Monster): string | undefined {
  return ac === undefined ? undefined : `AC ${descendingAc === undefined ? ac : `${descendingAc} [${ac}]`}`;
}

function breathLimitOf({ breath, breathEvery }: Monster): string {
  if (breath?.perDay) return `, ${breath.perDay} a day`;
  if (!breathEvery) return "";
  return breathEvery === "1" ? ", every round" : `, every ${breathEvery} rounds`;
}

/** A monster's numbers, traits and text, a line for each kind of fact. */
export function statBlockLines(monster: Monster, content: Content, hasHitDice = true): string[] {
  const { hp, armor, armorName, attackBonus, morale, moraleDice, save, saveUnder, xp } = monster;
  const { breath, manaDice } = monster;
  const names = (ids?: readonly string[]): string | undefined =>
    ids?.map((id) => content.find(id)?.name ?? id).join(", ");
  const numbers = [
    hasHitDice && monster.family !== "odd" && `HD ${formatHitDice(monster)}`,
    hp && `hp ${hp}`,
    printedAc(monster),
    armor && `Armor ${armor}${armorName ? ` (${armorName})` : ""}`,
    attackBonus !== undefined && `Attack ${signed(attackBonus)}`,
    ...describeAbilities(monster),
    morale !== undefined && `Morale ${morale}${moraleDice ? ` on ${moraleDice}` : ""}`,
    save && `Saves on ${save} or more`,
    saveUnder && `Saves on ${saveUnder} or less`,
    manaDice && `Mana Dice ${manaDice}`,
    xp !== undefined && `XP ${xp.toLocaleString("en")}`,
  ];
  const facts = {
    Attacks: describeAttacks(monster.attacks),
    Breath: breath && `${breath.damage} ${breath.type}, save for half${breathLimitOf(monster)}`,
    Saves: describeSaves(monster),
    Resists: monster.resists?.join(", "),
    Immune: monster.immune?.join(", "),
    Bombs: names(monster.bombs) ?? monster.bombCount,
    Spells: names(monster.spells),
    Powers: names(monster.powers),
    Traits: names(monster.traits),
    Movement: monster.movement,
    "Number appearing": monster.appearing,
    Treasure: monster.treasure,
    Alignment: monster.alignment,
    Tactics: monster.tactics?.join("; "),
  };
  return [
    numbers.filter(Boolean).join(" · ").replaceAll("@hd", "HD"),
    ...Object.entries(facts).flatMap(([fact, value]) => (value ? `${fact}: ${value}` : [])),
    ...(monster.text ? [plainText(monster.text, content)] : []),
  ];
}

export function describeStatBlock(monster: Monster, content: Content): string {
  return [monster.name, ...statBlockLines(monster, content)].join("\n").replace(/\n+/g, "\n  ");
}

/** The stat blocks in a generator's result. One that two fields both name, such as a Sage who leads, counts once. */
export function statBlocksIn(result: unknown): Monster[] {
  const found = new Map<string, Monster>();
  for (const field of Object.values(result ?? {})) {
    const twins = new Map<string, number>();
    for (const value of [field].flat()) {
      if ((value as Partial<Monster> | null)?.kind !== "monster") continue;
      const key = JSON.stringify(value);
      twins.set(key, (twins.get(key) ?? 0) + 1);
      found.set(`${twins.get(key)} ${key}`, value as Monster);
    }
  }
  return [...found.values()];
}
