// What a monster's hit does besides damage. A book gives that in words, which are read once, as the monster enters play.

import type { Content } from "../../content/content.ts";
import type { Attack, Monster } from "../../content/monster.ts";
import { OF_ITSELF, POISON, poisonIn, readPoison } from "../../content/printed/poison.ts";
import type { ConditionEntry } from "../../content/sheet-entries.ts";
import { attempt } from "../../dice/attempt.ts";
import { findSave, ownSave } from "../../rules/game/saves.ts";
import { trialKey } from "../../rules/game/trials.ts";
import { durationIn } from "../clock/duration.ts";
import { entryOf } from "../entry-called.ts";
import { rulesCalled } from "../house-rules/in-force.ts";
import { nameKey } from "../names.ts";

const MOST_WORDS = 3;
const BEFORE_HEADING = /\n+|(?<=\.) (?=\p{Lu}\p{L}+(?: \p{L}+)?[.:] )/u;
const DIFFICULTY = /\bDC ?(\d{1,2}) (\p{L}+)/iu;
const ON_A_FAILURE = /\b(?:DC|save)\b[^.]{0,30}? or ([^.]{1,30})/i;
const SAVE_NAMED = /\bsav(?:e|es|ing throw) (?:vs?\.?|versus|against) (\p{L}+(?: (?!or\b|at\b)\p{L}+)?)/iu;
/** `save vs paralysis or blind` blinds. */
const SAVE_BEFORE_OR = new RegExp(`${SAVE_NAMED.source}(?= or )`, "iu");
/** It does not follow every hit: `5% disease`, `prone on a 20`, `held if both hit`, `+4 against the sleeping`. */
const QUALIFIED =
  /\d ?%|\d[- ]in[- ]\d|\bon (?:an? )?\d|\b(?:chance|except|only|both|natural|crit\w*|double)\b|\b(?:if|when|unless)\b(?![^,;]{0,20}\b(?:sav|fail))|(?:\d|damage|to hit) (?:to|vs\.?|versus|against) (?!poison|(?:the )?sav)/i;

/** The first condition that some words name, and the longest name of those that start at one word. */
export function conditionIn(rider: string, content: Content): ConditionEntry | undefined {
  const words = nameKey(rider).split("-");
  for (const at of words.keys()) {
    for (let length = MOST_WORDS; length > 0; length--) {
      const entry = entryOf("condition", { name: words.slice(at, at + length).join("-") }, content);
      if (entry) return entry;
    }
  }
  return undefined;
}

function saveAgainst({ helpless, ailment, tags }: ConditionEntry): string {
  return helpless ? "paralysis" : ailment === "disease" || tags?.includes("poison") ? "poison" : "magic";
}

/** What a monster's text says of a rider: the passage under its name, or else the first sentence about its condition. */
function passageOn(rider: string, text: string, content: Content): string {
  const headed = text.split(BEFORE_HEADING).find((each) => nameKey(/^[^.:]*/.exec(each)?.[0] ?? "") === nameKey(rider));
  const condition = conditionIn(rider, content);
  const isAbout = (words: string): boolean => !OF_ITSELF.test(words) && conditionIn(words, content) === condition;
  return headed ?? (condition && text.split(/\n|(?<=\.) /).find((each) => durationIn(each) && isAbout(each))) ?? "";
}

/** `DC 12 CON` holds in a game where that save is a roll to reach a number. Any other keeps its own. */
function difficultyIn(words: string, content: Content): { save: string; dc?: number } | undefined {
  const [, dc, called = ""] = DIFFICULTY.exec(words) ?? [];
  const save = dc ? attempt(() => ownSave(called, content)) : undefined;
  return save?.test ? { save: trialKey(save), ...(save.test.includes(">") && { dc: Number(dc) }) } : undefined;
}

/** `save vs wands`, `save at +4` or `no save`. One that no game has is the usual one. */
function saveIn(rider: string, usual: string, content: Content): { save: string; bonus?: number } {
  if (/\bno sav/i.test(rider)) return { save: "" };
  const named = SAVE_NAMED.exec(rider)?.[1]?.toLowerCase();
  const bonus = /\bsav/i.test(rider) && readPoison(rider).bonus;
  return { save: named && attempt(() => findSave(named, content)) ? named : usual, ...(bonus && { bonus }) };
}

function resolved(attack: Attack, text: string, content: Content): Attack {
  const { rider = "" } = attack;
  const isPoisonous = Boolean(attack.poisoned) || POISON.test(rider);
  const isPlain = isPoisonous && !conditionIn(rider, content) && !readPoison(rider).harm;
  const words = isPlain ? `${rider} ${poisonIn(text)}` : rider;
  const passage = isPlain || !rider ? "" : passageOn(rider, text, content);
  const venom = isPoisonous ? readPoison(words) : {};
  // In running prose, "poisoned" is only how the sentence goes.
  const entry =
    conditionIn((isPlain ? words.replace(/poisoned/gi, "") : words).replace(SAVE_BEFORE_OR, ""), content) ??
    conditionIn(ON_A_FAILURE.exec(passage)?.[1] ?? "", content);
  const own = Object.keys(venom).length > 0 && { venom };
  if (!entry || (venom.harm && isPlain)) return isPoisonous ? { ...attack, poisoned: true, ...own } : attack;
  const inflicts = {
    condition: entry.name,
    ...saveIn(rider, isPoisonous ? "poison" : saveAgainst(entry), content),
    lasts: durationIn(words) ?? durationIn(passage),
    ...difficultyIn(`${words} ${passage}`, content),
  };
  // A paralysing venom calls for one save, and not two.
  return { ...attack, inflicts, ...own, ...(POISON.test(words) && { poisoned: false }) };
}

function withRider(attack: Attack, text: string, content: Content): Attack {
  const { rider = "" } = attack;
  if (!QUALIFIED.test(rider)) return resolved(attack, text, content);
  return POISON.test(rider) ? { ...attack, poisoned: false } : attack;
}

/** A monster that bears a rule for its hits has left its riders to that. */
export const hasRuleForHits = ({ rules }: Monster, content: Content): boolean =>
  rulesCalled(rules, content).some(({ when }) => when?.includes("hit"));

export function withRiders(monster: Monster, content: Content): Monster {
  if (!monster.attacks.some(({ rider, poisoned }) => rider || poisoned) || hasRuleForHits(monster, content))
    return monster;
  return { ...monster, attacks: monster.attacks.map((attack) => withRider(attack, monster.text ?? "", content)) };
}
