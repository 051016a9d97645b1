// The properties of games and classes.

import type { Scale, Trial } from "../../content/game.ts";
import { AC_STYLES, AT_ZERO } from "../../content/game.ts";
import { readWrittenGear } from "../../content/printed/gear.ts";
import type { Adding } from "../../content/rule.ts";
import { ADDED_TO } from "../../content/rule.ts";
import { InputError } from "../../dice/errors.ts";
import { parseTest } from "../../dice/notation/test.ts";
import { quote } from "../../dice/suggest.ts";
import { toId } from "../../tables/ids.ts";
import type { Codec, Scalar } from "./codecs.ts";
import { flagCodec, id, integerCodec, many, notationCodec, number, one, textCodec, word } from "./codecs.ts";
import { encodeText, unescapeInline } from "./inline-text.ts";

function split(written: string, example: string): [name: string, value: string] {
  const [, name, value] = /^([^:=]+)[:=](.+)$/.exec(unescapeInline(written)) ?? [];
  if (!name || !value) throw new InputError(`each is written as ${example}, not ${quote(written)}`);
  return [name.trim(), value.trim()];
}

function pairs(example: string, key: Scalar<string>, value: Scalar<string>): Codec<Readonly<Record<string, string>>> {
  const list = many<[string, string]>({
    parse(written) {
      const [name, given] = split(written, example);
      return [key.parse(name), value.parse(encodeText(given))];
    },
    format: ([name, given]) => `${name} = ${value.format(given)}`,
    uses: ([, given]) => value.uses?.(given) ?? [],
  });
  return {
    read: (written) => Object.fromEntries(list.read(written)),
    write: (given) => list.write(Object.entries(given)),
    uses: (given) => list.uses(Object.entries(given)),
  };
}

const key: Scalar<string> = { parse: (written) => toId(unescapeInline(written)), format: textCodec.format };
const isCounted = (line: string): boolean =>
  /^\d*d\d/i.test(line) || /^\d+[a-z]p$/i.test(line) || readWrittenGear(line).count !== undefined;
const names = many(key, ";,");
/** A line with a count, such as `3 torches` or `2d6 gp`, stays as it is written. */
const kit = many(
  { ...textCodec, parse: (written: string) => (isCounted(textCodec.parse(written)) ? textCodec : key).parse(written) },
  ";,",
);
const ids = many(id, ";,");

/** "none" takes away what the game that is extended has. */
export const removable = (scalar: Scalar<string>): Scalar<string> => ({
  parse: (written) => (/^none$/i.test(written) ? "" : scalar.parse(written)),
  format: (value) => (value === "" ? "none" : scalar.format(value)),
  uses: (value) => (value === "" ? [] : (scalar.uses?.(value) ?? [])),
});

const diceOrDeath: Scalar<string> = {
  ...notationCodec,
  parse: (written) => (/^death$/i.test(written) ? "death" : notationCodec.parse(written)),
  uses: (value) => (value === "death" ? [] : [{ notation: value }]),
};

const orEmpty = <T>(codec: Codec<readonly T[]>): Codec<readonly T[]> => ({
  ...codec,
  read: (written) => (/^none$/i.test(written.inline) ? [] : codec.read(written)),
  write: (values) => (values.length === 0 ? { inline: "none", bullets: [] } : codec.write(values)),
});

export const integerFrom = (least: number): Scalar<number> => ({
  ...integerCodec,
  parse(written) {
    const value = integerCodec.parse(written);
    if (value < least) throw new InputError(`must be at least ${least}, not ${value}`);
    return value;
  },
});

const test: Scalar<string> = {
  ...textCodec,
  parse(written) {
    parseTest(unescapeInline(written));
    return unescapeInline(written);
  },
};

const trial: Scalar<Trial> = {
  parse(written) {
    const [name = "", ...rest] = written.split(":");
    return { name: unescapeInline(name).trim(), ...(rest.length > 0 && { test: test.parse(rest.join(":").trim()) }) };
  },
  format: ({ name, test }) => encodeText(test ? `${name}: ${test}` : name),
};

const steps = many<Scale[number]>({
  parse(written) {
    const [, from, value = written] = /^([-−]?\d+)\+?\s*[:=](.+)$/.exec(written) ?? [];
    return { from: from ? integerCodec.parse(from) : 0, value: notationCodec.parse(value.trim()) };
  },
  format: ({ from, value }) => `${from} = ${notationCodec.format(value)}`,
});
const scale: Codec<Scale> = {
  ...steps,
  read(written) {
    const read = steps.read(written).toSorted((a, b) => a.from - b.from);
    if (read.length === 0) throw new InputError("needs a formula, or steps such as 3 = -1; 9 = 0");
    return read;
  },
};

export const adds = pairs("melee = @str_mod", word(ADDED_TO), notationCodec) as Codec<NonNullable<Adding["adds"]>>;

const CALLING_CODECS = {
  hitDie: one(notationCodec),
  topLevel: one(integerFrom(0)),
  skills: orEmpty(many(trial)),
  kit: orEmpty(kit),
  powers: orEmpty(ids),
  caster: one(flagCodec),
  spellList: one(key),
  startingSpells: one(integerFrom(0)),
  knowsAllSpells: one(flagCodec),
  adds,
  rules: orEmpty(ids),
};

export const CLASS_CODECS = { extends: one(key), countsAs: one(key), prime: orEmpty(names), ...CALLING_CODECS };

export const GAME_CODECS = {
  extends: one(key),
  abilities: names,
  abilityDice: one(notationCodec),
  averageScore: one(integerFrom(-100)),
  lowestScore: one(integerFrom(-100)),
  modifiers: scale,
  abilityCheck: one(test),
  deadAtZero: orEmpty(names),
  outAtZero: orEmpty(names),
  saves: many(trial),
  readsAs: pairs("death = poison", key, key),
  classes: orEmpty(names),
  hitPointBonus: one(notationCodec),
  nextXp: one(notationCodec),
  xpPerCoin: one(number),
  primeBonus: scale,
  retainerShare: one(integerFrom(0)),
  coin: many(textCodec, ";,"),
  startingCoins: one(notationCodec),
  traits: orEmpty(ids),
  attackRoll: one(removable(notationCodec)),
  armorClass: one(word(AC_STYLES)),
  descendsFrom: one(integerCodec),
  unarmored: one(integerCodec),
  lightArmor: one(integerCodec),
  mediumArmor: one(integerCodec),
  heavyArmor: one(integerCodec),
  shield: one(integerCodec),
  unarmed: one(notationCodec),
  poison: one(diceOrDeath),
  itemSlots: one(number),
  atZero: one(word(AT_ZERO)),
  encumbrance: orEmpty(many(notationCodec)),
  encumbranceLevels: orEmpty(many(integerCodec, ";,")),
  speeds: many(integerFrom(0), ";,"),
  roundSeconds: one(integerFrom(1)),
  turnMinutes: one(integerFrom(1)),
  weekDays: one(integerFrom(1)),
  monthDays: one(integerFrom(1)),
  dailyHealing: one(notationCodec),
  dailyAbilityHealing: one(integerFrom(0)),
  initiative: one(notationCodec),
  morale: one(notationCodec),
  reaction: one(id),
  wanderingChance: one(integerFrom(0)),
  wanderingDie: one(integerFrom(1)),
  wanderingTurns: one(integerFrom(1)),
  surprise: one(integerFrom(0)),
  distance: one(notationCodec),
  wildDistance: one(notationCodec),
  provisions: one(removable(key)),
  terrains: one(id),
  monstersHaveHitDice: one(flagCodec),
  monsterHitDie: one(integerFrom(1)),
  monsterAttack: scale,
  monsterPlusCounts: one(flagCodec),
  monsterArmor: scale,
  monsterClass: one(removable(key)),
  monsterSave: one(removable(key)),
  treasure: one(removable(key)),
  modules: pairs("magic = slots", key, key),
  without: pairs("endurance = the reason", key, removable(textCodec)),
  switches: orEmpty(ids),
  ...CALLING_CODECS,
};
