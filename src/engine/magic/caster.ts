// Whoever has magic, by whichever module.

import type { Content } from "../../content/content.ts";
import { entriesToOffer } from "../../content/nearness.ts";
import type { Spell } from "../../content/spell.ts";
import { unknownName } from "../../dice/suggest.ts";
import { severalOf } from "../../rules/distinct.ts";
import { classOf, isOnSpellList } from "../../rules/game/classes.ts";
import { slug } from "../../tables/ids.ts";
import type { Character } from "../characters/character.ts";
import type { Play, Table } from "../feature.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import type { Pool } from "../shapes.ts";
import { totalOf } from "../shapes.ts";
import type { MagicSystem, Wishes } from "../steps.ts";

const STARTING_LEVEL = 1;

export function systemOf({ magic }: Creature, { ruleset }: Pick<Table, "ruleset">): MagicSystem | undefined {
  return magic && ruleset.magics.get(magic.kind);
}

/** Such as Mana Dice or spell slots. Some kinds of magic have none. */
export function castingPools(creature: Creature, table: Table): readonly Pool[] {
  return (creature.magic && systemOf(creature, table)?.pools?.(creature.magic)) ?? [];
}

export function castingsLeft(creature: Creature, table: Table): number {
  return (
    (creature.magic && systemOf(creature, table)?.left?.(creature.magic)) ?? totalOf(castingPools(creature, table)).now
  );
}

export function magicOf(creature: Creature, table: Table): string {
  return (creature.magic && systemOf(creature, table)?.glance(creature.magic, table.content)) ?? "";
}

export function sleepOn(creature: Creature, table: Table): void {
  if (creature.magic) systemOf(creature, table)?.sleep?.(creature.magic);
  for (const pool of castingPools(creature, table)) pool.now = pool.max;
}

export function fitMagic(character: Character, table: Table): void {
  if (character.magic) systemOf(character, table)?.fit?.(character.magic, character, table);
}

/** Spells that are known stay known, and what has been given up stays lost. */
export function awakenMagic(table: Table, character: Character, kind?: string, wishes: Wishes = {}): void {
  const { ruleset } = table;
  const wanted =
    kind?.trim().toLowerCase() ?? [...ruleset.magics].find(([, each]) => each === ruleset.magic)?.[0] ?? "";
  const system = ruleset.magics.get(wanted);
  if (!system) throw unknownName("kind of magic", wanted, ruleset.magics.keys());
  const { magic } = character;
  const awakened = system.awaken(magic?.kind === wanted ? magic : undefined, character, wishes, table);
  character.magic = { ...awakened, ...(magic?.lost && { lost: magic.lost }) };
  fitMagic(character, table);
}

/** A spell with the level that it has for someone's class, or for the list that the class learns from. */
export function asCastBy(caster: Creature, spell: Spell, content: Content): Spell {
  if (!spell.classes || isFoe(caster)) return spell;
  const { name, spellList } = classOf(caster.class, content);
  const levels = new Map(Object.entries(spell.classes).map(([calling, level]) => [slug(calling), level]));
  return { ...spell, level: levels.get(slug(name)) ?? levels.get(spellList ?? "") ?? spell.level };
}

/** Gives a caster who knows no spells some to start with. */
export function prime(play: Play, character: Character): void {
  if (character.spells.length > 0) return;
  const { spellList, startingSpells = 1, knowsAllSpells } = classOf(character.class, play.content);
  const listed =
    spellList === undefined
      ? undefined
      : entriesToOffer("spell", play.content)
          .filter((spell) => isOnSpellList(spell, spellList))
          .map((spell) => asCastBy(character, spell, play.content));
  const easiest = listed?.filter(({ level = STARTING_LEVEL }) => level === STARTING_LEVEL);
  const known = knowsAllSpells ? listed : easiest && severalOf(play.dice, easiest, startingSpells, "starting spell");
  character.spells = (known ?? systemOf(character, play)?.primer?.(play) ?? []).map(({ id, name }) => ({ id, name }));
  fitMagic(character, play);
}

/** One spell, and two more at random from some others. */
export function primerOf({ dice, content }: Play, first: string, others: readonly Spell[]): Spell[] {
  const rest = others.filter(({ id }) => id !== first);
  return [content.get("spell", first), ...severalOf(dice, rest, 2, "starting spell")];
}
