// The saves and damage in a place's text, as traps.

import { damageTypeCalled } from "../../../content/damage.ts";
import { AMOUNT, DICE, plainly, readAmount } from "../../../content/printed/numbers.ts";
import type { Trap } from "../../../content/site.ts";
import { capitalized } from "../../../rules/words.ts";
import { sentencesOf } from "./sentences.ts";
import { AFFLICTIONS, SAVES, TRAP_WORD } from "./vocabulary.ts";

const SAVE =
  /\bsav(?:e|es|ing throws?|ing rolls?)(?: (?:vs?\.?|versus|against)|,? or\b| to (?:avoid|dodge|resist|negate)| (?:for|to) hal| negates)|\b(?:make|makes|fail|fails|failed|successful|STR|DEX|WIL|CON|strength|dexterity|constitution|reflex|fortitude)(?: an?)? sav(?:e|ing)\b/i;
const DAMAGE = new RegExp(
  String.raw`(?<![\w/-])(${AMOUNT}) ?(?:(?:hit )?points? of |hp(?: of)? )?(?:(\p{L}+) )?(?:damage|dmg)\b|(?:damage|dmg):? (${DICE})|\b(?:or takes?|or suffers?|or|fall\w*(?: for)?) (${DICE})(?!\d| (?:rounds|turns|hours|days|\p{L}+ damage))`,
  "iu",
);
const FOR_HALF = /\bhal(?:f|ves?)\b/i;
const SAYS_TRAP = /\btrap(?:ped|s)?\b(?! ?door)/i;
const NO_TRAP = /\b(?:no|not|isn't|without) (?:\w+ )?trap/i;
/** What a weapon, a potion or a monster does is no trap. */
const IS_A_BLOW =
  /\b(?:attacks?|wield\w*|bites?|to hit|on a hit|weapons?|potion|wand|scroll|\+\d (?:sword|dagger|axe|mace))\b/i;
const NO_NAME = /^(?:if|when|on|note|effect|damage|result|fail\w*|touch\w*|any\w*)\b/i;
const LONGEST_NOTE = 200;

export function trapsIn(paragraphs: readonly string[], place: string): Trap[] {
  return paragraphs.flatMap((paragraph) => {
    const sentences = sentencesOf(plainly(paragraph));
    const isTrapped = SAYS_TRAP.test(`${place} ${paragraph}`) && !NO_TRAP.test(paragraph);
    const traps: Trap[] = [];
    for (let at = 0; at < sentences.length; at++) {
      const sentence = sentences[at] as string;
      const [hasSave, hasDamage] = [SAVE.test(sentence), DAMAGE.test(sentence)];
      if ((!hasSave && !hasDamage) || (IS_A_BLOW.test(sentence) && !isTrapped)) continue;
      const lead = sentences.slice(Math.max(0, at - 2), at + 1);
      // The save and its damage may have a sentence each.
      const next = sentences[at + 1] ?? "";
      const isContinued = SAVE.test(next) !== hasSave && DAMAGE.test(next) !== hasDamage;
      traps.push(trapOf(isContinued ? `${sentence} ${sentences[++at]}` : sentence, lead, isTrapped));
    }
    return traps;
  });
}

/** The opening of `Loose bricks: save or take 1d6 damage`. */
function labelOfTrap(words: string): string | undefined {
  const [, label] = /^(\p{L}+(?:[ -]\p{L}+){0,2}): /u.exec(words) ?? [];
  return label && !SAVE.test(label) && !NO_NAME.test(label) ? label : undefined;
}

function trapOf(words: string, lead: readonly string[], isTrapped: boolean): Trap {
  const noun = lead
    .map((sentence) => TRAP_WORD.exec(sentence.replace(/\b(?:vs\.?|versus|against) \w+/gi, ""))?.[0])
    .findLast(Boolean);
  const name = capitalized(noun?.toLowerCase() ?? labelOfTrap(words) ?? (isTrapped ? "trap" : "hazard"));
  const saveAt = words.search(SAVE);
  const [, counted, kind = "", labelled, bare] = DAMAGE.exec(words) ?? [];
  const printed = counted ?? labelled ?? bare;
  const [damage, damageType] = [printed && readAmount(printed), damageTypeCalled(kind)];
  const outcome = saveAt < 0 ? "" : words.slice(saveAt).replace(/^.*?\b(?:vs?\.?|versus|against) \w+/i, "");
  const condition = Object.entries(AFFLICTIONS).find(([, shape]) => shape.test(outcome))?.[0];
  return {
    name,
    ...(saveAt >= 0 && { save: saveNamedAt(words, saveAt) }),
    ...(saveAt >= 0 && damage && FOR_HALF.test(words) && { half: true }),
    ...(damage && { damage }),
    ...(damage && damageType && { damageType }),
    ...(condition && { condition }),
    // With nothing that the rules can do, the referee needs the words.
    ...(!damage && !condition && { note: words.slice(0, LONGEST_NOTE).replace(/[()]|^• |\.$/g, "") }),
  };
}

/** One that every game answers, or empty for the game's first. */
function saveNamedAt(words: string, at: number): string {
  const near = /^.{0,40}?(?= or\b|[,;(]|$)|^.{40}/.exec(words.slice(at))?.[0] ?? "";
  return Object.entries(SAVES).find(([, shape]) => shape.test(near))?.[0] ?? "";
}
