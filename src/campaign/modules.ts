import { choice, type Values } from "../rules/fields.ts";

export const MAGIC_MODULES = ["mana", "slots", "lexestins", "drain"] as const;

/** The rules that a campaign chooses between. The first of each is the default. */
export const MODULE_FIELDS = {
  attack: choice("how attacks are made", ["classic", "dodge-block"]),
  harm: choice("how damage is taken", ["hit-points", "armor", "endurance"]),
  saves: choice("how saves are made", ["categories", "single", "single-no-criticals"]),
  failures: choice("whether a failed save against a hazard can be partial", ["partial", "whole"]),
  initiative: choice("who rolls initiative", ["side", "each"]),
  magic: choice("the magic of new casters", MAGIC_MODULES),
};

export type Modules = Values<typeof MODULE_FIELDS>;
