import type { EntryOf, Kind } from "../../content/entry.ts";
import { ARMOR_WEIGHTS, WORN_AS } from "../../content/item.ts";
import { FAMILIES, type HitDice, type Monster } from "../../content/monster.ts";
import type { Named } from "../../content/named.ts";
import { EVENTS, type EventName, STEPS, type StepName } from "../../content/occasions.ts";
import { ascending } from "../../content/printed/family.ts";
import { hitDiceWorth } from "../../content/printed/hit-dice.ts";
import { signed } from "../../content/printed/numbers.ts";
import { AILMENTS, ENDINGS } from "../../content/sheet-entries.ts";
import { kebabCase } from "../../rules/fields.ts";
import { attacks } from "./attack-codec.ts";
import {
  type Codec,
  d20Faces,
  flagCodec,
  id,
  inputs,
  integerCodec,
  many,
  markup,
  notationCodec,
  number,
  one,
  price,
  textCodec,
  word,
} from "./codecs.ts";
import { breath, damage, kindOfDamage } from "./damage-codecs.ts";
import { adds, CLASS_CODECS, GAME_CODECS } from "./game-codecs.ts";
import { armorClassCodec, fiveSaves, hitDice, namedNumbers } from "./monster-codecs.ts";
import { ruleInputs, ruleResults } from "./rule-codecs.ts";
import { SITE_CODECS } from "./site-codecs.ts";

/** A codec for every field of an entry, but those that its heading, prose and table give. */
type Codecs<E> = {
  readonly [K in Exclude<
    keyof E,
    "kind" | "id" | "name" | "text" | "dice" | "heading" | "rows" | "source" | "levels" | "places"
  >]: Codec<NonNullable<E[K]>>;
};

/** A monster's `hd` and `ac` may each give several fields. */
type MonsterCodecs = Codecs<Omit<Monster, keyof HitDice | "ac">> & {
  readonly hd: typeof hitDice;
  readonly ac: typeof armorClassCodec;
};

const damageTypes = many(kindOfDamage, ";,");

const borneRules = many(id, ";,");

const NAMED: Codecs<Named> = { aliases: many(textCodec), tags: many(textCodec, ";,"), credit: one(textCodec) };

/** The one description of every property, for reading, writing and checking. They are written in this order. */
const CODECS: { readonly [K in Kind]: K extends "monster" ? MonsterCodecs : Codecs<EntryOf<K>> } = {
  table: { inputs, ...NAMED },
  monster: {
    family: one(word(FAMILIES)),
    hd: hitDice,
    hp: one(notationCodec),
    ac: armorClassCodec,
    descendingAc: one(integerCodec),
    armor: one(notationCodec),
    armorName: one(textCodec),
    armorWeight: one(word(ARMOR_WEIGHTS)),
    metal: one(flagCodec),
    resists: damageTypes,
    immune: damageTypes,
    attacks,
    noAttack: one(flagCodec),
    attackBonus: one(integerCodec),
    morale: one(integerCodec),
    moraleDice: one(notationCodec),
    save: one(notationCodec),
    saveUnder: one(notationCodec),
    saves: one(fiveSaves),
    saveAs: one(textCodec),
    abilities: namedNumbers("STR 12", (name, score) => `${name.toUpperCase()} ${score}`),
    modifiers: namedNumbers("STR +2", (name, bonus) => `${name.toUpperCase()} ${signed(bonus)}`),
    xp: one(integerCodec),
    movement: one(textCodec),
    appearing: one(textCodec),
    treasure: one(textCodec),
    alignment: one(textCodec),
    traits: many(id, ";,"),
    tactics: many(textCodec),
    bombs: many(id, ";,"),
    bombCount: one(notationCodec),
    breath: one(breath),
    breathEvery: one(notationCodec),
    manaDice: one(integerCodec),
    spells: many(id, ";,"),
    powers: many(id, ";,"),
    rules: borneRules,
    ...NAMED,
  },
  spell: {
    level: one(integerCodec),
    classes: namedNumbers("cleric 2", (name, level) => `${name} ${level}`),
    range: one(markup),
    target: one(markup),
    duration: one(markup),
    damage: many(damage),
    healing: one(notationCodec),
    save: one(word(["half", "negates", "none"])),
    saveAgainst: one(textCodec),
    ladder: many(notationCodec),
    attackRoll: one(flagCodec),
    area: one(flagCodec),
    repeats: one(flagCodec),
    lingering: one(notationCodec),
    nightOnly: one(flagCodec),
    condition: one(markup),
    resistedByHd: one(flagCodec),
    maxHd: one(integerCodec),
    totalHd: one(notationCodec),
    spares: many(textCodec, ";,"),
    grants: one(id),
    use: one(id),
    personal: one(flagCodec),
    armor: one(notationCodec),
    unarmored: one(flagCodec),
    copies: one(notationCodec),
    summons: one(textCodec),
    summonHp: one(notationCodec),
    summonArmor: one(notationCodec),
    summonDamage: one(notationCodec),
    summonDamageOption: one(integerCodec),
    tierDurations: many(markup),
    tiers: many(markup),
    options: many(markup),
    ...NAMED,
  },
  hazard: {
    save: one(textCodec),
    fullOn: one(d20Faces),
    full: one(markup),
    partial: one(markup),
    saved: one(markup),
    ...NAMED,
  },
  item: {
    slots: one(number),
    stack: one(integerCodec),
    cost: one(price),
    uses: one(integerCodec),
    ammo: one(textCodec),
    bonus: one(integerCodec),
    ac: one(integerCodec),
    heals: one(notationCodec),
    burns: one(integerCodec),
    fuel: one(id),
    damage: one(notationCodec),
    damageType: one(kindOfDamage),
    size: one(word(["small", "medium", "large"])),
    missile: one(flagCodec),
    armor: one(integerCodec),
    armorWeight: one(word(ARMOR_WEIGHTS)),
    worn: one(word(WORN_AS)),
    metal: one(flagCodec),
    stops: damageTypes,
    resists: damageTypes,
    advantage: many(textCodec, ";,"),
    hinders: many(textCodec, ";,"),
    radius: one(integerCodec),
    save: one(word(["half", "condition"])),
    saveAgainst: one(textCodec),
    condition: one(markup),
    aftermath: one(markup),
    nightOnly: one(flagCodec),
    poisoned: one(flagCodec),
    use: one(id),
    casts: one(id),
    reusable: one(flagCodec),
    rules: borneRules,
    ...NAMED,
  },
  rule: {
    inputs: ruleInputs,
    results: ruleResults,
    when: many(word(Object.keys(EVENTS) as EventName[]), ";,"),
    replaces: one(word(Object.keys(STEPS) as StepName[])),
    adds,
    ...NAMED,
  },
  tracker: {
    on: one(word(["character", "party", "item"])),
    start: one(integerCodec),
    min: one(integerCodec),
    max: one(integerCodec),
    secret: one(flagCodec),
    retainers: one(flagCodec),
    ...NAMED,
  },
  condition: {
    helpless: one(flagCodec),
    harmless: one(flagCodec),
    routed: one(flagCodec),
    silenced: one(flagCodec),
    sightless: one(flagCodec),
    attack: one(integerCodec),
    defense: one(integerCodec),
    str: one(integerCodec),
    resists: damageTypes,
    immune: damageTypes,
    attacks,
    copies: one(notationCodec),
    repels: many(textCodec, ";,"),
    fitsAnywhere: one(flagCodec),
    tiring: one(flagCodec),
    unhealing: one(flagCodec),
    fatal: one(flagCodec),
    fails: many(textCodec, ";,"),
    airless: one(flagCodec),
    approach: one(flagCodec),
    ailment: one(word(AILMENTS)),
    prevents: many(id, ";,"),
    ends: many(word(ENDINGS), ";,"),
    rules: borneRules,
    ...NAMED,
  },
  class: { ...CLASS_CODECS, ...NAMED },
  game: { ...GAME_CODECS, ...NAMED },
  site: { ...SITE_CODECS, ...NAMED },
  lore: NAMED,
};

export const KINDS = Object.keys(CODECS) as Kind[];

/** The fields that an entry cannot do without. */
export const REQUIRED: Partial<Record<Kind, readonly string[]>> = {
  monster: ["hd"],
  hazard: ["fullOn", "full", "partial"],
};

/** The fields that every entry of a kind has, although its author may leave them out. */
export const DEFAULTS: Partial<Record<Kind, object>> = {
  monster: { attacks: [] },
  hazard: { saved: "" },
  tracker: { on: "character" },
  site: { type: "dungeon" },
};

/** The fields that follow from others, where they are not given. */
export function impliedBy(kind: Kind, given: Readonly<Record<string, unknown>>): object {
  const { hp, descendingAc, armorWeight, ammo, damage } = given;
  if (kind === "item")
    return {
      ...(Boolean(armorWeight) && { worn: "body" }),
      ...(Boolean(ammo && damage) && ammo !== "none" && { missile: true }),
    };
  if (kind !== "monster") return {};
  return {
    ...(Number(hp) > 0 && { hd: hitDiceWorth(String(hp)) }),
    ...(typeof descendingAc === "number" && !armorWeight && { ac: ascending({ loneAc: descendingAc }, "bx").ac }),
  };
}

export interface Property {
  /** As it is written: the field's name in kebab-case. */
  readonly key: string;
  readonly field: string;
  readonly codec: Codec<unknown>;
}

export function propertiesOf(kind: Kind): Property[] {
  const codecs: Readonly<Record<string, Codec<unknown>>> = CODECS[kind];
  return Object.entries(codecs).map(([field, codec]) => ({ key: kebabCase(field), field, codec }));
}

/** The properties that an entry has, each with its value. */
export function propertiesIn(entry: EntryOf<Kind>): (Property & { readonly value: unknown })[] {
  const values = new Map(Object.entries(entry));
  return propertiesOf(entry.kind)
    .filter(({ field }) => values.get(field) !== undefined)
    .map((property) => ({ ...property, value: property.codec.fields ? entry : values.get(property.field) }));
}

/** The fields of an entry that a property's value gives. With no value, each is `undefined`. */
export function fieldsFrom({ field, codec }: Property, value: unknown): Record<string, unknown> {
  if (!codec.fields) return { [field]: value };
  return value ? { ...value } : Object.fromEntries(codec.fields.map((name) => [name, undefined]));
}
