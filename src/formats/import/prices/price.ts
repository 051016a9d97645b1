import { plainly, readNumber } from "../../../content/printed/numbers.ts";

export interface Price {
  readonly amount: number;
  /** The first letter of its coin's metal, if it names one. */
  readonly coin?: string;
  /** As it is printed, whether or not its worth in gold is known. */
  readonly unit?: string;
  /** What it buys, as in `per day`, or that it may be more, as in `40-60 gp`. */
  readonly terms?: string;
}

/** Each in copper. */
const COINS: Readonly<Record<string, number>> = { c: 1, s: 10, e: 50, g: 100, p: 500 };
/** The source of a pattern for a coin's name. A lone `p` is a pip or a penny, and not platinum. */
export const COIN = String.raw`[csegp]\.?p\b\.?|gold|silver|copper|coins?|obols?|pips?|[gscp]\b`;
/** And for the `5 sp` of `1 gp 5 sp`. After silver, more silver is another price. */
export const SMALL_CHANGE = String.raw`(?:(?:(?<=gp),? \d\d? ?sp|(?<=[gs]p),? \d\d? ?cp)\b)`;
const PRICE = new RegExp(
  String.raw`^[$£]?(1/[2-5](?!\d)|\d(?:\.\d+)?e[-+]?\d{1,2}|\d(?:[\d,]| (?=\d{3}))*(?:\.\d{1,2})?)(\+)? ?(${COIN})?(\+)?(?: pieces?)?(?: ?((?:(?<!\d ?)/|/(?! ?\d)|per |each|\().*))?$`,
  "i",
);
const IN_SEVERAL_COINS = new RegExp(String.raw`^\d+ ?[gs]p${SMALL_CHANGE}+$`, "i");

/** Nothing for `1.200`, which is more than a thousand in some countries, nor for two prices, as in `50/100`. */
export function readPrice(text: string): Price | undefined {
  if (/^free$/i.test(text)) return { amount: 0 };
  const [great, ...small] = IN_SEVERAL_COINS.test(text)
    ? text.split(/(?<=p),? /i).flatMap((part) => readPrice(part) ?? [])
    : [];
  if (great) return { ...great, amount: small.reduce((sum, part) => sum + inCoin(part, great.coin), great.amount) };
  const [, least, most, coin] = /^(\d+)-(\d+) ?(\p{L}.*)$/u.exec(plainly(text)) ?? [];
  const lowest = Number(least) < Number(most) && readPrice(`${least} ${coin}`);
  if (lowest) return { ...lowest, terms: `up to ${most} ${coin}` };
  const [, digits = "", plus, unit, orMore = plus, rest] = PRICE.exec(plainly(text)) ?? [];
  const [whole = "", part = 1] = digits.split("/");
  const amount = readNumber(whole.replace(/,(?=\d\d?$)/, ".")) / Number(part);
  const terms = orMore ? "or more" : rest?.replace(/^\/ ?/, "per ").replace(/^\((.*)\)$/, "$1");
  return Number.isNaN(amount) ? undefined : { amount, coin: coinCalled(unit ?? ""), unit, terms };
}

export function coinCalled(word: string): string | undefined {
  return /^(?:[csegp]\.?p|gold|silver|copper|[gsc]$)/i.test(word) ? word[0]?.toLowerCase() : undefined;
}

/** A price in the coin that a document counts in. */
export function inCoin({ amount, coin }: Price, standard: string | undefined): number {
  return coin && standard ? (amount * (COINS[coin] as number)) / (COINS[standard] as number) : amount;
}

/** What a reader who expects gold pieces must be told of a document's prices. */
export function doubtsInCoins(prices: readonly Price[], standard: string | undefined): string[] {
  if (!standard) return [];
  const unknown = new Set(prices.flatMap(({ coin, unit }) => (unit && !coin ? unit : [])));
  return [
    ...(standard === "g" ? [] : [`they are counted in ${standard}p, as most of them are printed, and not in gp`]),
    ...Array.from(unknown, (unit) => `those in "${unit}" are taken as ${standard}p, since its worth is not known`),
  ];
}

/** Gold, unless silver prices outnumber it by far, as they do in a game with a silver standard. */
export function standardOf(prices: readonly Price[]): string | undefined {
  const count = (metal: string): number => prices.filter(({ coin }) => coin === metal).length;
  return count("g") * 4 >= count("s") && count("g") > 0 ? "g" : ["s", "c"].find((metal) => count(metal) > 0);
}
