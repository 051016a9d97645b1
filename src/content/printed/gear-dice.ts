// What the dice beside a piece of gear are for. A sword's are its damage, but caltrops and candles only name a die.
import { DICE } from "./numbers.ts";
import { HAND_WEAPON } from "./weapon-names.ts";

const HEALS = /\bheal|salve|\bbalm|poultice|bandage|\b(?:cure|restore|regain)s? \d*d\d/i;
const NOT_WIELDED =
  /\b(?:caltrop|trap|snare|marble|die|dice|card|candle|ration|food|waterskin|potion|poison|venom|antitoxin|herb|rope|chalk|scroll|kit|mule|pony|horse|dog)s?\b/i;
/** It heals whoever rests in it, and is not used up. */
const LODGING = /\b(?:tent|bed(?:roll)?|blanket|room|inn|lodging)s?\b/i;
const MEASURES = new RegExp(
  String.raw`${DICE} (?:(?:round|minute|turn|hour|day|week|use|dose|charge|coin)s?\b|usage|[cseg]p\b)|\b(?:usage(?: die)?|lasts?|roll|ud):? ${DICE}`,
  "iu",
);
/** In `1d4 damage to anyone who steps on them`, nobody strikes a blow. */
const BEFALLS = /\b(?:any(?:one|thing)|whoever|those|creatures?|victims?|save|steps?)\b/i;

/** `words` hold the dice. They are "damage" wherever nothing says otherwise. */
export function purposeOfDice(name: string, words: string): "damage" | "healing" | "other" {
  if (LODGING.test(name)) return "other";
  if (HEALS.test(words) && !/damage|dmg/i.test(words)) return "healing";
  if (HAND_WEAPON.test(name) || /\b(?:dart|whip|knife|blade|lance)s?\b/i.test(name)) return "damage";
  if (HEALS.test(name)) return "healing";
  return NOT_WIELDED.test(name) || MEASURES.test(words) || BEFALLS.test(words) ? "other" : "damage";
}
