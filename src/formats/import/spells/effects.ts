// What a spell's words say that it does, where they say it plainly.

import { readCount } from "../../../content/bands.ts";
import { DAMAGE_TYPES, damageTypeCalled } from "../../../content/damage.ts";
import { NUMBER_WORD } from "../../../content/printed/number-words.ts";
import { DICE, plainly, readAmount } from "../../../content/printed/numbers.ts";
import type { Spell } from "../../../content/spell.ts";
import { isNotation } from "../../../dice/notation/parse.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { AFFLICTIONS, SAVES } from "../sites/vocabulary.ts";

const MANA = String.raw`\[(?:dice|sum)\]`;
const FORMULA = new RegExp(String.raw`((?:\d{1,4}(?:/\d)? ?[*x×]? ?)?${MANA}(?: ?\+ ?${MANA})?)`, "i");
const MANA_AMOUNT = String.raw`(?:\d ?[x×*]? ?)?${MANA}(?:d\d{1,3}| ?\+ ?${MANA})?`;
const AMOUNT = String.raw`(?<![/\w])(${MANA_AMOUNT}|${DICE}|\d+-\d+)(?: \([^)]{1,12}\))?`;
const POINTS = "(?:(?:hit )?points?(?: of)? |hp(?: of)? )";
const DAMAGE = new RegExp(String.raw`${AMOUNT} ?${POINTS}?(?:(\p{L}+) )?damage`, "giu");
/** `Damage is 1d6`, which is turned round to be read like any other. */
const DAMAGE_IS = new RegExp(String.raw`\bDamage(?: is|:) (${DICE})(?! points| hit| hp)`, "g");
/** `caster level × d6 fire damage`, which is turned round too. */
const LEVEL_TIMES = new RegExp(
  String.raw`\b(?:caster )?level ?[×x*] ?(${DICE}) ((?:\p{L}+ )?(?:damage|hp|hit points))`,
  "giu",
);
/** And so is `1d6/level damage`. */
const DICE_A_LEVEL = new RegExp(
  String.raw`(${DICE})(?: ?/ ?| per )level ((?:\p{L}+ )?(?:damage|hp|hit points))`,
  "giu",
);
const HEALING = new RegExp(
  String.raw`\b(?:heal|cur[ei]|restor|regain|recover)[^.]{0,70}?${AMOUNT}(?= ?(?:hit points?|hp|points?|damage|STR|[,.(]|$))`,
  "giu",
);
const A_LEVEL = "(?:per|for (?:each|every)|/) ?(?:[\\p{L}’'-]+ ){0,2}level";
const EACH_LEVEL = new RegExp(String.raw`^[^.;\d]{0,60}?${A_LEVEL}`, "iu");
/** `plus 1 point per level`, `plus 1d8 per level` */
const MORE_EACH_LEVEL = new RegExp(
  String.raw`^[^.;\d]{0,40}?(?:plus|\+) ?(?:an additional |another )?(one|\d*d\d+|\d+)[\p{L} ]{0,24}?${A_LEVEL}`,
  "iu",
);
/** What a spell plainly does, it says early. */
const OPENING = 500;
const SAVE_FOR_HALF = /\bsav(?:e|ing)[^.]{0,90}\bhal(?:f|ve)|\bhal(?:f|ve)[^.]{0,70}\bsav(?:e|ing)/i;
const SAVE_NEGATES =
  /\bsav(?:e|ing)[^.]{0,40}\b(?:negates|to (?:avoid|negate)(?: (?:it|the damage|all damage))?(?=$|[.,;)])|for no(?:ne| damage))/i;
const SAVE_OR_TAKE = /\bsav(?:e|ing)[^.]{0,40} or (?:take|suffer)s? $/i;
const SAVE_AGAINST = /\bsav(?:e|es|ing throws?) (?:vs?\.?|versus|against) (\p{L}+(?: \p{L}+)?)/iu;
/** `must save or be blinded` */
const SAVE_OR = /\bsav(?:e|ing throw)[^.]{0,30}? or (?:be|become|fall|is|are) ((?:\p{L}+ ){0,2}\p{L}+)/iu;
const EACH_ROUND = /^[^.;]{0,25}?\b(?:each|every|per) round\b/i;
const LEVELS_A_STEP = new RegExp(
  String.raw`(?:per|for (?:each|every)|/) ?([2-9]|${NUMBER_WORD}) (?:[\p{L}’'-]+ )?levels`,
  "iu",
);
const MOST_DICE = /^[^.]{0,70}?\b(?:max(?:imum|\.)?|up to)(?: of)?:? (\d+)d\d/i;
const AREA = /\b(?:radius|diameter|cone|(?:all|every|any) (?:creatures?|targets?)|creatures (?:caught|in|within))\b/i;
/** The damage of a weapon that it conjures or blesses, of a mishap or of a special case is not the spell's own. */
const NOT_ITS_OWN =
  /\b(?:extra|additional|bonus|weapons?|attacks? (?:for|with)|summon\w*|animated|instead|boost|upcast|higher levels?|reduc\w+|absorb\w*|ignor\w+|prevent\w*|caster (?:takes|suffers|must save)|destroys (?:it|the \w+)|you take|if|when|all but|except\w*|(?!falls? (?:up)?on\b)fall\w*|each day)\b[^.]*$/i;

export const usesMana = (text: string): boolean => /[[{](?:dice|sum)[\]}]/i.test(text);

const withSquareBrackets = (text: string): string => text.replace(/\{(dice|sum)\}/gi, "[$1]");

/** `10*[dice]` is worked out as a whole, and not as a 10 beside a number. */
export function withMana(words: string): string {
  return withSquareBrackets(words)
    .split(FORMULA)
    .map((piece, at) => {
      if (at % 2 === 0) return escapeMarkup(piece);
      const formula = piece.toLowerCase().replace(/^(\d+)\/(\d) ?\*?(.*)/, "$1*$3/$2");
      return isNotation(formula) ? `{${formula}}` : escapeMarkup(piece);
    })
    .join("");
}

type Effects = Pick<Spell, "damage" | "healing" | "save" | "saveAgainst" | "condition" | "area" | "repeats">;

export function effectsIn(text: string): Effects {
  const words = plainly(withSquareBrackets(text))
    .replace(/\bvs\./g, "vs")
    .replace(DAMAGE_IS, "$1 damage")
    .replace(LEVEL_TIMES, "$1 $2 per level")
    .replace(DICE_A_LEVEL, "$1 $2 per level");
  const [opening = ""] = words.slice(0, OPENING).split(/\brevers/i);
  const isOwn = ({ 0: whole, 1: amount = "", index }: RegExpExecArray): boolean =>
    amount.includes("[") || !NOT_ITS_OWN.test(opening.slice(Math.max(0, index - 100), index + whole.indexOf(amount)));
  const [healed] = [...opening.matchAll(HEALING)].filter(isOwn);
  const harms = [...opening.matchAll(DAMAGE)].filter(isOwn);
  // In "cures 1d6 points of damage", the damage is what it heals.
  if (healed && healed.index <= (harms[0]?.index ?? Infinity)) {
    const healing = amountOf(healed, words);
    return healing ? { healing } : {};
  }
  // A spell for Mana Dice may do two kinds at once. In any other, later dice are for special cases.
  const damage = harms
    .filter(
      ({ 1: amount = "", index }, at) =>
        at === 0 || (amount.includes("[") && !opening.slice(harms[0]?.index, index).includes("\n")),
    )
    .flatMap((found) => {
      const [amount, kind = ""] = [amountOf(found, words), found[2]?.toLowerCase()];
      const type = damageTypeCalled(kind) ?? DAMAGE_TYPES.find((known) => kind.length > 2 && known.startsWith(kind));
      return amount ? { amount, ...(type && { type }) } : [];
    });
  const condition = conditionOnAFailure(opening);
  if (damage.length === 0 && !condition) return {};
  const repeats = harms[0] && EACH_ROUND.test(opening.slice(harms[0].index + harms[0][0].length));
  return {
    ...(damage.length > 0 && { damage, ...saveForDamage(words, harms[0]?.index) }),
    ...(condition && { condition }),
    ...savingThrowIn(opening),
    ...(AREA.test(words) && { area: true }),
    ...(repeats && { repeats }),
  };
}

function conditionOnAFailure(opening: string): string | undefined {
  const found = SAVE_OR.exec(opening);
  if (!found || NOT_ITS_OWN.test(opening.slice(Math.max(0, found.index - 100), found.index))) return undefined;
  return Object.entries(AFFLICTIONS).find(([, shape]) => shape.test(found[1] ?? ""))?.[0];
}

function saveForDamage(words: string, damageAt = 0): Pick<Spell, "save"> {
  if (SAVE_FOR_HALF.test(words)) return { save: "half" };
  return SAVE_NEGATES.test(words) || SAVE_OR_TAKE.test(words.slice(0, damageAt)) ? { save: "negates" } : {};
}

/** Nothing, for the usual one. */
function savingThrowIn(opening: string): Pick<Spell, "saveAgainst"> {
  const named = SAVE_AGAINST.exec(opening)?.[1] ?? "";
  const [saveAgainst = "magic"] = Object.entries(SAVES).find(([, shape]) => shape.test(named)) ?? [];
  return saveAgainst === "magic" ? {} : { saveAgainst };
}

/** With what the words after it add for the caster's level. */
function amountOf({ 0: whole, 1: printed = "", index }: RegExpExecArray, words: string): string | undefined {
  if (printed.includes("[")) return printed.toLowerCase().replace(/^(\d) ?[x×] ?/, "$1*");
  const dice = readAmount(printed);
  const after = words.slice(index + whole.lastIndexOf(printed) + printed.length, index + whole.length + 100);
  if (!dice) return undefined;
  const more = MORE_EACH_LEVEL.exec(after)?.[1];
  if (more) return `${dice}+${eachLevel(more.replace(/one|^(?=d)/i, "1"), "@level")}`;
  const steps = LEVELS_A_STEP.exec(after);
  if (!EACH_LEVEL.test(after.replace(LEVELS_A_STEP, "per level"))) return dice;
  const levels = steps ? `max(1, @level/${readCount(steps[1] ?? "")})` : "@level";
  const most = Number(MOST_DICE.exec(after)?.[1]) / Number.parseInt(dice, 10);
  return eachLevel(dice, Number.isInteger(most) ? `min(${most}, ${levels})` : levels);
}

/** `1d6+1` for each level is `(@level)d6+@level`. */
function eachLevel(amount: string, levels: string): string {
  return amount.replace(/(?<![d\d])(\d+)(d?)/g, (_, count: string, die: string) => {
    const times = count === "1" ? levels : `${count}*${levels}`;
    return die ? `(${times})d` : times;
  });
}
