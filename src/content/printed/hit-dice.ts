import type { HitDice } from "../monster.ts";
import { plainly, signed } from "./numbers.ts";

/** Hit Dice are not arithmetic: `4+1` is four dice and a point, `1/2` half a die, and `3-7` or `3 to 7` a range. */
const HIT_DICE = /^(?:1\/([2-8])(?!\d)|(\d{1,3})(?: ?(\+|-|to) ?(\d{1,3}))?(?![d\d]|\.\d))(?: ?(\*+))?/i;
const POINTS_TO_A_DIE = 4;

/** The Hit Dice that a text opens with, and the rest of it. */
export function readHitDice(text: string): (HitDice & { readonly rest: string }) | undefined {
  const plain = plainly(text).trim();
  const [read, divisor, dice = "1", sign, second, stars] = HIT_DICE.exec(plain) ?? [];
  if (read === undefined) return undefined;
  const isRange = sign !== "+" && Number(second) > Number(dice);
  const bonus = isRange ? 0 : Number(`${sign}${second}`);
  return {
    hd: isRange ? `1d${Number(second) - Number(dice) + 1}${dice === "1" ? "" : signed(Number(dice) - 1)}` : dice,
    ...(bonus ? { hdBonus: bonus } : {}),
    ...(divisor && { hdDivisor: Number(divisor) }),
    ...(stars && { hdStars: stars.length }),
    rest: plain.slice(read.length),
  };
}

export function formatHitDice({ hd, hdBonus, hdDivisor, hdStars = 0 }: HitDice): string {
  return `${hd}${hdDivisor ? `/${hdDivisor}` : ""}${hdBonus ? signed(hdBonus) : ""}${"*".repeat(hdStars)}`;
}

/** For a creature from a game without Hit Dice, which other games need. Hit points that are rolled give their dice. */
export function hitDiceWorth(hp: string): string {
  return /^(\d+)d/.exec(hp)?.[1] ?? String(Math.max(1, Math.round(Number.parseInt(hp, 10) / POINTS_TO_A_DIE)));
}

/** A number before a word belongs to it, as in `hp 4, 2 claws`, unless the word is a label with a number of its own. */
const ONE_MORE = String.raw`(?:,? (?:and|&) |, ?)[1-9]\d*(?![\dd]| (?!each\b|and\b|respectively|(?:AC|HD|ML|MV|SV|XP|THAC0|Att?|Dmg):? \d)\p{L})`;
const HIT_POINTS = new RegExp(String.raw`\b(?:hp|hit points):? ?([1-9]\d*(?:${ONE_MORE})*)(?![\dd])`, "iu");

/** As a remark of its own, and not in `regains 3 hp a round`. */
const POINTS_FIRST = /(?:^|(?<=\D), )([1-9]\d*(?:, ?[1-9]\d*)*) ?hp(?: each)?(?=$|,)/i;

/** The numbers in `hp 4, 3, 5` or `20 hp each`, which are one for each creature. */
export const hitPointsListed = (text: string): string[] =>
  (HIT_POINTS.exec(text) ?? POINTS_FIRST.exec(text))?.[1]?.match(/\d+/g) ?? [];
