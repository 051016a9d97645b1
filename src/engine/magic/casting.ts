import type { Content } from "../../content/content.ts";
import { entriesToOffer } from "../../content/nearness.ts";
import type { Spell } from "../../content/spell.ts";
import { InputError, refuse } from "../../dice/errors.ts";
import { integer, list, notation, optional, orNone, text } from "../../rules/fields.ts";
import { isSecret } from "../audience.ts";
import type { Character, Gear } from "../characters/character.ts";
import { findActor, findCharacter, findCreature, whyUnable } from "../characters/find.ts";
import { spellIn, spendOne } from "../characters/holding.ts";
import { entryOf } from "../entry-called.ts";
import { fire, standIn } from "../events.ts";
import type { Table } from "../feature.ts";
import { defineAction, defineFeature, type Play, targets, who } from "../feature.ts";
import { creaturesNamed, whyNotAct } from "../fight/named.ts";
import { revealBy } from "../fight/sight.ts";
import { type Creature, type Foe, isFoe } from "../fight/state.ts";
import { findNamed } from "../names.ts";
import { asCastBy, fitMagic } from "./caster.ts";
import { takeEffect, whyNotAim } from "./effects.ts";
import { learn, spellKnownTo } from "./known-spells.ts";
import { spellTimers } from "./later-strikes.ts";
import { payFor, payNothing, whyNoMagic, whyNotPay } from "./pay.ts";

export const canCast = (caster: Creature, table: Table): boolean =>
  caster.magic !== undefined && (!whyUnable(caster) || Boolean(table.ruleset.hooks.castsThoughUnable(caster)));

export function findCaster(table: Table, name: string): Character {
  const character = findCharacter(table.state, name);
  return canCast(character, table) ? character : findActor(table.state, name);
}

export function knownSpell(caster: Character, typed: string): Character["spells"][number] {
  return findNamed(`spell of ${caster.name}'s`, caster.spells, typed);
}

const strengthFor = ({ level = 1 }: Spell, dice = 1): number => Math.max(dice, level);

/** Why a spell cannot be cast at its least strength. */
export function whyNotCast(
  table: Table,
  caster: Creature,
  spell: Spell,
  victims: readonly Creature[],
): string | undefined {
  const own = asCastBy(caster, spell, table.content);
  return whyNotPay(table, caster, own, strengthFor(own)) ?? whyNotAim(table.state, spell, victims);
}

interface Manner {
  readonly dice?: number;
  readonly options?: readonly number[];
  readonly flaw?: string;
  /** An item supplies the magic. */
  readonly isFree?: boolean;
}

export function castSpell(
  play: Play,
  caster: Creature,
  listed: Spell,
  victims: readonly Creature[],
  { dice, options, flaw, isFree }: Manner,
): void {
  const spell = asCastBy(caster, listed, play.content);
  play.say`${caster} casts ${spell.name}.`;
  const own = play.ruleset.spells.get(spell.id);
  const { mana, aftermath } = isFree
    ? payNothing(caster, strengthFor(spell))
    : payFor(play, caster, spell, own?.strength ?? strengthFor(spell, dice), flaw);
  const trying = { who: caster, spell: spell.name, level: spell.level ?? mana.dice, works: 1 };
  if (standIn(play, "casting", trying)?.().works === 0) {
    play.say`${caster}'s spell fails.`;
    return aftermath();
  }
  if (own?.takeEffect) {
    own.takeEffect(play, caster, spell, victims, dice);
    aftermath();
  } else takeEffect(play, caster, spell, mana, victims, options, aftermath);
  fire(play, "cast", { who: caster, spell: spell.name });
  own?.after?.(play);
}

type AtHand = Character["spells"][number] & { readonly source?: Gear };

/** Those that a character knows, and then any others that their gear casts. */
function spellsAtHand({ spells, gear }: Character, content: Content): AtHand[] {
  const carried = gear.flatMap((source) => {
    const spell = spellIn(source, content);
    return spell && !spells.some(({ id }) => id === spell.id) ? { id: spell.id, name: spell.name, source } : [];
  });
  return [...spells, ...carried];
}

/** Casts the spell that an item holds, as anyone may. */
export function castFrom(play: Play, user: Character, gear: Gear, victims: readonly Creature[]): void {
  const spell = spellIn(gear, play.content);
  if (!spell) throw new InputError(`no pack has the spell of ${gear.name}`);
  spendOne(user, gear, entryOf("item", gear, play.content));
  castSpell(play, user, spell, victims, { isFree: true });
}

/** Those of its stat block. One that lists none may cast any that the referee picks. */
export function spellsOf({ stats }: Foe, { content, ruleset }: Table): readonly Spell[] {
  const spells = stats.spells?.length
    ? content.all("spell").filter(({ id }) => stats.spells?.includes(id))
    : entriesToOffer("spell", content);
  return spells.filter(({ id }) => !ruleset.spells.get(id)?.instead);
}

function castAsMonster(play: Play, foe: Foe, input: Manner & { spell: string; targets: readonly string[] }): void {
  refuse(whyNotAct(foe) ?? whyNoMagic(foe));
  const spell = findNamed(`spell of ${foe.name}'s`, spellsOf(foe, play), input.spell);
  const victims = creaturesNamed(play.state, input.targets);
  revealBy(play, foe, victims);
  if (isSecret(play.state, foe) && (spell.summons || play.ruleset.spells.get(spell.id)?.isPlainToSee))
    throw new InputError(`${spell.name} cannot be cast from hiding; let ${foe.name} appear first`);
  play.regarding(foe, () => castSpell(play, foe, spell, victims, input));
}

export const casting = defineFeature({
  slots: { magic: "the magic of new casters" },
  timers: spellTimers,
  actions: [
    defineAction({
      id: "cast",
      summary: "cast a character's or a monster's spell",
      input: {
        who: who("the caster"),
        spell: text("the spell"),
        targets: targets("who it is cast on"),
        dice: optional(
          integer("Mana Dice or the level of the casting; for Hellfire, the dice risked", { min: 1, max: 37 }),
        ),
        options: list(integer("the spell's options that are picked, by number", { min: 1, max: 20 })),
      },
      positional: 3,
      example: 'Dietrich "magic missile" "raider 1" --dice 2',
      run(play, input) {
        const named = findCreature(play.state, input.who);
        if (isFoe(named)) return castAsMonster(play, named, input);
        const caster = findCaster(play, named.id);
        const known = findNamed(`spell of ${caster.name}'s`, spellsAtHand(caster, play.content), input.spell);
        const victims = creaturesNamed(play.state, input.targets);
        if (known.source) return castFrom(play, caster, known.source, victims);
        const instead = play.ruleset.spells.get(known.id)?.instead;
        if (instead) return instead(play, caster);
        const spell = spellKnownTo(caster, known.id, play.content);
        castSpell(play, caster, spell, victims, { ...input, flaw: known.flaw });
      },
    }),
    defineAction({
      id: "spell.learn",
      summary: "add any spell to those that a caster knows, or give one numbers",
      input: {
        who: who("the caster"),
        spell: text("the spell's name or id"),
        level: orNone(integer("its level", { min: 1, max: 9 })),
        damage: orNone(notation("what its target takes")),
        healing: orNone(notation("what its target gets back")),
      },
      positional: 2,
      example: "Dietrich my-spell",
      run(play, { who, spell, ...numbers }) {
        const notes = Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, value ?? undefined]));
        learn(play, findCharacter(play.state, who), spell, notes);
      },
    }),
    defineAction({
      id: "spell.forget",
      summary: "strike a spell from a character's sheet",
      input: { who: who("the caster"), spell: text("the spell") },
      positional: 2,
      example: "Dietrich sleep",
      run(play, input) {
        const caster = findCharacter(play.state, input.who);
        const known = knownSpell(caster, input.spell);
        caster.spells.splice(caster.spells.indexOf(known), 1);
        fitMagic(caster, play);
        play.say`${caster} no longer knows ${known.name}.`;
      },
    }),
  ],
});
