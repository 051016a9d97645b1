// Coins of any metal, as so many of the game's own.
import type { Content } from "../../content/content.ts";
import { OTHER_COINS } from "../../content/printed/coins.ts";
import { readAmount } from "../../content/printed/numbers.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { coinName, coins, gameOf } from "./game.ts";

/** In gold, which any other coin counts as. */
const WORTH: Readonly<Record<string, number>> = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 5 };
const METALS = /^(?:([csegp])\.?p\.?|(copper|silver|electrum|gold|platinum)(?: pieces?| coins?)?)$/;

function goldIn(called: string): number | undefined {
  const [, initial, metal] = METALS.exec(called) ?? [];
  return WORTH[`${initial ?? metal?.[0]}p`];
}

/** A game's coin goes by any metal in its name, as a silver penny does. */
function goldInCoin(coin: string): number {
  const name = coin.toLowerCase();
  return goldIn(name) ?? goldIn(name.split(" ")[0] ?? "") ?? 1;
}

/** What another game's coin is worth in this one's. */
export const exchangeRate = (coin: string, content: Content): number =>
  rateOf(coin.toLowerCase(), content) ?? goldInCoin(coin) / goldInCoin(coinName(content));

/** What the game's coin may be called: silver pennies are pennies too, but gold pieces are not any pieces. */
export function coinNames(content: Content): string[] {
  const names = gameOf(content).coin.map((name) => name.toLowerCase());
  const lastWords = names.map((name) => name.replace(/.* /, "")).filter((word) => !/^pieces?$/.test(word));
  return [...names, ...lastWords, "coin", "coins"];
}

/** What one of some coins is worth in the game's own. */
function rateOf(called: string, content: Content): number | undefined {
  if (coinNames(content).includes(called)) return 1;
  const worth = goldIn(called);
  return worth && worth / goldInCoin(coinName(content));
}

const ANOTHER_COIN = new RegExp(`^(?:(copper|silver|electrum|gold|platinum) )?(${OTHER_COINS})$`);

/** A coin that the game does not have goes by its metal or, with none, one for one. */
function guessAtRate(called: string, content: Content): Pick<Money, "rate" | "isGuessed"> | undefined {
  const [, metal, coin] = ANOTHER_COIN.exec(called) ?? [];
  if (!coin) return undefined;
  if (coinNames(content).includes(coin)) return { rate: 1 };
  return { rate: rateOf(metal ?? coin.replace(/s$/, ""), content) ?? 1, isGuessed: true };
}

/** What the referee must be told, if the worth of some coins is a guess. */
export const doubtAbout = ({ called, rate, isGuessed }: Money, content: Content): string | undefined =>
  isGuessed && `(This game has no ${called}, so each counts as ${coins(rate, content)}.)`;

export interface Money {
  /** A number, or dice. */
  readonly amount: string;
  readonly called: string;
  /** What each is worth in the game's coin. */
  readonly rate: number;
  readonly isGuessed?: true;
}

/** `120 gp in a sack` */
const KEPT_IN = / (?:hidden|buried|scattered|sewn|in|inside|under|on|at|behind|among) .*/i;

/** A range is dice and not a subtraction: `100-400` is `1d4*100`. */
function amountOf(printed: string): string {
  const [, least, zeros = "", most] = /^(\d+?)(0*) ?[-–] ?(\d+)\2$/.exec(printed) ?? [];
  const dice = least && readAmount(`${least}-${most}`);
  return dice ? (zeros ? `(${dice})*1${zeros}` : dice) : printed;
}

/** Nothing, unless a text is only some coins, and perhaps where they are kept. */
export function coinsIn(text: string, content: Content): Money | undefined {
  const money = anyCoinsIn(text, content);
  return money?.isGuessed ? undefined : money;
}

/** The same for treasure, which may have been written in another world's coin. */
export function anyCoinsIn(text: string, content: Content): Money | undefined {
  const [, printed = "", called = ""] = /^(.*\d) ?(\D+)$/.exec(text.replace(KEPT_IN, "").toLowerCase()) ?? [];
  const [amount, rate] = [amountOf(printed.replaceAll(",", "").replace(/[x×]/g, "*")), rateOf(called.trim(), content)];
  const worth = rate ? { rate } : guessAtRate(called.trim(), content);
  return worth && isNotation(amount) ? { amount, called: called.trim(), ...worth } : undefined;
}

/** What a roll on a table is worth: the `coins` that it names or, without that, its `cp`, `sp` and the like. */
export function worthOfRoll(values: Readonly<Record<string, number>>, content: Content): number | undefined {
  const metals = Object.keys(WORTH).filter((metal) => metal in values);
  if (values.coins !== undefined || metals.length === 0) return values.coins;
  return metals.reduce((sum, metal) => sum + (values[metal] ?? 0) * (rateOf(metal, content) ?? 0), 0);
}

/** Rounded down, once sums of tenths have been put right. */
export const wholeCoins = (worth: number): number => Math.floor(Math.round(worth * 1000) / 1000);
