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
