import { unknownName } from "../dice/suggest.ts";

export const DAMAGE_TYPES = [
  "sharp",
  "bludgeoning",
  "fire",
  "ice",
  "acid",
  "electrical",
  "necrotic",
  "radiant",
  "poison",
  "force",
  "psychic",
] as const;

export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What a blow is meant to do. */
export const INTENTS = ["accident", "kill", "subdue"] as const;
export type SpellIntent = (typeof INTENTS)[number];

const OTHER_TYPES: Readonly<Record<string, DamageType>> = {
  piercing: "sharp",
  slashing: "sharp",
  edged: "sharp",
  blunt: "bludgeoning",
  cold: "ice",
  lightning: "electrical",
  electric: "electrical",
  electricity: "electrical",
};

/** Any name for any kind, as a pattern. */
export const DAMAGE_WORDS = [...DAMAGE_TYPES, ...Object.keys(OTHER_TYPES)].join("|");

export function damageTypeCalled(word: string): DamageType | undefined {
  const name = word.toLowerCase();
  return Object.hasOwn(OTHER_TYPES, name) ? OTHER_TYPES[name] : DAMAGE_TYPES.find((type) => type === name);
}

/** Like `damageTypeCalled`, where nothing else could be meant. */
export function findDamageType(word: string): DamageType {
  const type = damageTypeCalled(word.trim());
  if (!type) throw unknownName("kind of damage", word, DAMAGE_TYPES);
  return type;
}
