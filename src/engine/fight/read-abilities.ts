// What a book says of a monster in words, and a fight can act on: its breath, its spells, that it is undead or fearless, and what harms it.

import type { Content } from "../../content/content.ts";
import { damageTypeCalled } from "../../content/damage.ts";
import type { Attack, Monster } from "../../content/monster.ts";
import { NO_DAMAGE } from "../../content/monster.ts";
import { TIMES_A_DAY } from "../../content/printed/routines.ts";
import { spellCalled, TIMES_LISTED } from "../magic/spell-called.ts";

const UNDEAD = /(?:^|[\n.;:,|] ?)undead(?:$|[\n.:;,]| \|)/i;
const HARMED = "(?:harmed|hit|hurt|damaged|wounded|injured|struck)";
const PROOF = new RegExp(
  [
    `(?:only (?:be )?${HARMED}|${HARMED} only) (?:by|with) .*(?:magic|silver|enchanted)`,
    "only (?:silver|magic|enchanted).* (?:harms?|hits?|hurts?) (?:it|them)",
    "immune to (?:all )?(?:normal|mundane|non-?magical) (?:weapons|attacks|damage)",
  ].join("|"),
  "i",
);
/** A tag cannot say that a torch will do too. */
const OTHER_BANES = /\b(?:fire|cold|acid|lightning|iron|holy)\b/i;
const FEARLESS = new RegExp(
  [
    String.raw`(?<!\bnot |n['’]t |\bthe |\btheir )\bfearless\b(?! (?!and\b)\p{L})`,
    String.raw`(?:immune to|unaffected by|not subject to|ignores?) (?:[\p{L}-]+,? ){0,5}morale`,
    String.raw`(?:never|not|n['’]t) (?:\p{L}+ ){0,2}(?:check|test|roll|make|fail|lose)s? (?:for |a |their |its )?morale`,
    String.raw`\bno morale (?:check|test|roll)|\bnever flees?\b|\bfights? to the death`,
    String.raw`\b(?:morale|ML):? (?:never|immune|unbreakable|n/a)\b`,
  ].join("|"),
  "iu",
);
/** A tag cannot say that it holds only at times, or of others. */
const HEDGED =
  /\b(?:if|unless|when|while|until|except|as long as|within|near|in (?:its|their|the)|against|to (?:defend|protect)|allies|followers|minions)\b/i;
const GUARDS = {
  immune: /(?<!\bnot |n['’]t )\b(?:immune to|immunit(?:y|ies)(?: to|:)|un(?:harmed|affected) by|no damage from) /i,
  resists: /(?<!\bnot |n['’]t )\b(?:half damage from|resists?:?|resistan(?:t|ces?)(?: to|:)) /i,
};
const END_OF_LIST = /;|\b(?:but|takes?|half|double|immune|resists?|vulnerable|weak)\b/i;
/** Proof against only some of a kind is no number that a fight has. */
const ONLY_SOME = /\b(?:normal|natural|mundane|non-?magical|magical|its own) \p{L}+|\b(?:piercing|slashing)\b/giu;
const LONGEST_SENTENCE = 300;
const SPELL_LIST = /\bspells(?: known| memori[sz]ed| prepared)?: ?([^.\n]+)/i;

/** The id of each spell in a list, as often as it can be cast, and the names that no pack has. */
export function readSpells(list: string, content: Content): { ids: string[]; unknown: string[] } {
  const [ids, unknown]: [string[], string[]] = [[], []];
  for (const written of list.split(/[,;]/).map((each) => each.trim())) {
    const [, before, times = before ?? 1] = TIMES_LISTED.exec(written) ?? [];
    const spell = written && spellCalled(written.replace(TIMES_LISTED, ""), content);
    if (spell) ids.push(...Array<string>(Number(times)).fill(spell.id));
    else if (written) unknown.push(written);
  }
  return { ids, unknown };
}

/** A breath needs no roll to hit. One of no known kind is left among the attacks. */
function breathOf({ name, damage, type, rider = "" }: Attack): Monster["breath"] {
  if (!/\bbreath/i.test(name) || damage === NO_DAMAGE) return undefined;
  const kind = type ?? `${name} ${rider}`.split(/\W+/).map(damageTypeCalled).find(Boolean);
  const often = TIMES_A_DAY.exec(rider)?.[1]?.toLowerCase();
  const perDay = often && (Number(often) || ["once", "twice", "thrice"].indexOf(often) + 1);
  return kind && { damage, type: kind, ...(perDay && { perDay }) };
}

const sentencesIn = (text: string): string[] => text.split(/[.\n]/).filter((each) => each.length <= LONGEST_SENTENCE);

/** `Immune to fire and cold`, `half damage from edged weapons` */
function guardsIn(text: string): Pick<Monster, "immune" | "resists"> {
  const sentences = sentencesIn(text).filter((each) => !HEDGED.test(each));
  const found = Object.entries(GUARDS).map(([guard, opening]) => {
    const lists = sentences.flatMap((each) => each.split(opening).slice(1));
    const words = lists.flatMap((list) => list.split(END_OF_LIST)[0]?.replace(ONLY_SOME, "").split(/\W+/) ?? []);
    return [guard, [...new Set(words.flatMap((word) => damageTypeCalled(word) ?? []))]] as const;
  });
  return Object.fromEntries(found.filter(([, kinds]) => kinds.length > 0));
}

function tagsIn(text: string): string[] {
  const sentences = sentencesIn(text);
  const proof = sentences.find((each) => PROOF.test(each));
  const needs = proof && !OTHER_BANES.test(proof) ? [/silver/i.test(proof) ? "needs-silver" : "needs-magic"] : [];
  const isFearless = sentences.some((each) => FEARLESS.test(each) && !HEDGED.test(each));
  return [...(UNDEAD.test(text) ? ["undead"] : []), ...needs, ...(isFearless ? ["fearless"] : [])];
}

const saysSomething = (words: string): boolean => tagsIn(words).length + Object.keys(guardsIn(words)).length > 0;

/** Whatever its stat block has as a property already is left as it is. */
export function withAbilitiesRead(monster: Monster, content: Content): Monster {
  const { tags = [] } = monster;
  // In a line with commas, such words may have been taken for one more attack.
  const strays = monster.attacks.filter(({ name, damage }) => damage === NO_DAMAGE && saysSomething(name));
  const attacks = monster.attacks.filter((attack) => !strays.includes(attack));
  const text = [monster.text, ...strays.map(({ name }) => name)].filter(Boolean).join("\n\n");
  const breathed = monster.breath ? undefined : attacks.find(breathOf);
  const spells = monster.spells?.length ? [] : readSpells(SPELL_LIST.exec(text)?.[1] ?? "", content).ids;
  const told = tagsIn([text, ...attacks.map(({ rider = "" }) => rider)].join("\n")).filter(
    (tag) => !tags.includes(tag),
  );
  // Its own rules may do what its text says, and a blow must not be halved twice.
  const guards = monster.rules?.length ? {} : guardsIn(text);
  return {
    ...guards,
    ...monster,
    ...(strays.length > 0 && { attacks, text }),
    ...(breathed && { breath: breathOf(breathed), attacks: attacks.filter((attack) => attack !== breathed) }),
    ...(spells.length > 0 && { spells }),
    ...(told.length > 0 && { tags: [...tags, ...told] }),
  };
}
