// The coins in a place's text, and the things that it gives a worth.

import { splitOutside } from "../../../content/printed/brackets.ts";
import { OTHER_COINS } from "../../../content/printed/coins.ts";
import { HEADS_IN_WORDS } from "../../../content/printed/number-words.ts";
import { DICE, plainly } from "../../../content/printed/numbers.ts";
import { isNotation } from "../../../dice/notation/parse.ts";
import { capitalized } from "../../../rules/words.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { countAround } from "./counts.ts";
import { armAsListed, MAGIC_ARM } from "./magic-arms.ts";
import { sentencesOf } from "./sentences.ts";
import { anyWordOf } from "./vocabulary.ts";

const NUMBER = String.raw`\d{1,3}(?:,\d{3})+|\d{1,7}`;
const METAL = "copper|silver|electrum|gold|platinum";
const COINS = new RegExp(
  String.raw`(?<![\w.-])((?:${DICE})(?: ?[x×*] ?(?:${NUMBER}))?|${NUMBER}) ?(?:((?:(?:${METAL}) )?(?:${OTHER_COINS})\b)|([csegp])\.?p\b|(${METAL})(?: (?:pieces?|coins?)\b|(?! (?!(?:and|or|in|each|are|is)\b)\p{L})\b)|coins\b)( each| apiece)?`,
  "giu",
);
/** These are things too, so a few of them are money only where they are a worth or in a list of treasure. */
const ALSO_THINGS = /^\d (?:\w+ )?(?:marks|crowns|sovereigns|credits)/i;
const SPEAKS_OF_MONEY =
  /\b(?:purses?|pouch|sack|bag|chest|coffer|strongbox|treasure|loot|hoard|carr(?:y|ies)|each has)\b/i;
const MADE_ON_SOMETHING =
  /^ (?:are |have been )?(?:scratched|carved|cut|chalked|painted|scored|tallied|on the (?:wall|door|lid)|of (?!gold|silver)|deep|high|long|wide)/i;
/** `worth 300 zorkmids` */
const WORTH_IN_ANY_COIN = new RegExp(String.raw`\b(?:worth|valued at) (?:${NUMBER}) \p{L}+`, "giu");
const GIVES_A_WORTH =
  /(?:,? (?:(?:which |that )?(?:is |are )?(?:each )?(?:worth|valued at)(?: (?:about|up to|a total of|around))?)| ?\((?:each )?(?:worth |value:? )?) ?$/i;
const IS_A_PRICE =
  /\b(?:costs?|pay|pays|paid|charges?|sells?|offers?|reward|bribe|fee|toll|bounty|demands?|price|buys?|will give|ransom|trades?)\b/i;
/** The name of a thing runs back to the nearest of these. */
const BEFORE_A_THING = new RegExp(
  String.raw`^.*(?:[.,;:()•] ?|\b${anyWordOf(`an?, the, as, and, or, is, are, his, her, its, their, some, \\d+, holds?, contains?, containing, wears?, wearing, has, have, ${HEADS_IN_WORDS}`)} )`,
  "i",
);
const MORE_ABOUT_IT =
  /(?<!,) (?:set |studded |inlaid )?(?:with|on|in|around|that|which|depicting) (?:(?!\b(?:is|are|and|lies?|wear(?:s|ing)|hold(?:s|ing))\b)[^,;:\d])*$/i;
const JOINED_TO_ANOTHER = /,? (?:along|together) with /g;
const COUNTED_IN_BRACKETS = /^(.+) \((\d+)$/;
const HOLDS_COINS = /\b(?:coin|purse|pouch|sack|bag|chest|coffer)s?$/i;
export const LISTS_TREASURE = /^(?:• )?(?:treasure|loot|hoard): ?(.+)/i;
const EACH_HAS = /\beach (?:\p{L}+ )?(?:has|have|carries|carry) $/iu;
const MAGIC_ITEM =
  /\b(?:[Pp]otion|[Ss]croll|Wand|Ring|Staff|Rod) of \p{Lu}[\p{L}-]+(?: (?:to |of )?\p{Lu}[\p{L}-]+)*|\b(?:[Pp]otion|[Ss]croll) of (?!the\b|an?\b|paper|parchment|vellum)\p{Ll}+/gu;
const MOST_WORDS = 5;
const LONGEST_ITEM = 40;

/** Each as a place's `treasure` lists it. `heads` is how many monsters are there, for "each has 1d6 sp". */
export function treasureIn(paragraphs: readonly string[], heads: number): string[] {
  return paragraphs.map(plainly).flatMap((paragraph) => {
    const valuables = sentencesOf(paragraph).flatMap((sentence) => valuablesIn(sentence, heads));
    const isNew = (thing: string): boolean => !valuables.some((valued) => valued.startsWith(`${thing} (`));
    return [...valuables, ...(LISTS_TREASURE.test(paragraph) ? listedIn(paragraph) : magicIn(paragraph).filter(isNew))];
  });
}

/** The words that give a worth in something that is no known coin. */
export const unreadWorthsIn = (paragraphs: readonly string[]): string[] =>
  paragraphs.flatMap((each) =>
    Array.from(plainly(each).matchAll(WORTH_IN_ANY_COIN)).flatMap(({ 0: said, index, input }) =>
      input.slice(index, index + said.length + LONGEST_ITEM).search(COINS) === said.search(/\d/) ? [] : said,
    ),
  );

const magicIn = (paragraph: string): string[] =>
  [...(paragraph.match(MAGIC_ITEM) ?? []), ...Array.from(paragraph.matchAll(MAGIC_ARM), armAsListed)].map(asListed);

const coinOf = (metal?: string): string => (metal ? `${metal[0]}p` : "coins");

const isNoMoney = (before: string, counted: string, after: string): boolean =>
  (ALSO_THINGS.test(counted) && !SPEAKS_OF_MONEY.test(before)) || MADE_ON_SOMETHING.test(after);

function valuablesIn(sentence: string, heads: number): string[] {
  return Array.from(sentence.matchAll(COINS)).flatMap((found) => {
    const { 0: whole, 1: printed = "", 2: other, 3: initial, 4: metal, 5: each, index } = found;
    const amount = printed.replace(/[, ]/g, "").replace(/[x×]/i, "*").toLowerCase().replace(/^d/, "1d");
    const before = sentence.slice(Math.max(0, index - 120), index);
    if (!isNotation(amount) || IS_A_PRICE.test(before)) return [];
    const coin = (other ?? coinOf(initial ?? metal)).toLowerCase();
    const thing = thingValuedBy(before);
    if (other && !thing && isNoMoney(before, whole, sentence.slice(index + whole.length))) return [];
    if (!thing)
      return `${(each || EACH_HAS.test(before)) && heads > 1 ? times(String(heads), amount) : amount} ${coin}`;
    const isEach = thing.count !== "1" && (each !== undefined || /\beach\b/.test(before.slice(-20)));
    return `${asListed(thing.name)} (${isEach ? times(thing.count, amount) : amount} ${coin})`;
  });
}

/** Six times 1d6 is 6d6. */
function times(count: string, amount: string): string {
  const [, number, die = ""] = /^(\d+)(d\d+)?$/.exec(amount) ?? [];
  return number && /^\d+$/.test(count) ? Number(count) * Number(number) + die : `(${count})*(${amount})`;
}

/** The thing that some words end by giving a worth. */
function thingValuedBy(words: string): { name: string; count: string } | undefined {
  const worth = GIVES_A_WORTH.exec(words);
  if (!worth) return undefined;
  const said = words.slice(0, worth.index).replace(JOINED_TO_ANOTHER, ", ");
  // `tapestries (4 worth 50 gp each)`
  const [, things, howMany] = COUNTED_IN_BRACKETS.exec(said) ?? [];
  const phrase = (things ?? said).replace(MORE_ABOUT_IT, "");
  const name = phrase
    .replace(BEFORE_A_THING, "")
    .split(" ")
    .slice(-MOST_WORDS)
    .join(" ")
    .replace(/^(?:lbs?|pounds)? ?of /, "")
    .trim();
  if (!name || (HOLDS_COINS.test(name) && !/worth|value/i.test(worth[0]))) return undefined;
  return { name, count: howMany ?? countAround(phrase, phrase.length - name.length, phrase.length) ?? "1" };
}

/** After "Treasure:", whatever has no worth is a find too. */
function listedIn(paragraph: string): string[] {
  const listed = (LISTS_TREASURE.exec(paragraph)?.[1] ?? "").replace(MAGIC_ARM, (...found) =>
    found[3] && found[3].search(COINS) < 0 ? armAsListed(found) : found[0],
  );
  const [list = ""] = sentencesOf(listed);
  return splitOutside(list.replace(/\.$/, ""), /,(?!\d{3})|;| and /g)
    .map(({ text }) => text.replace(/^(?:and )?(?:an? )?/i, ""))
    .filter(
      (text) =>
        /\p{L}{3}/u.test(text) &&
        (text.length <= LONGEST_ITEM || text.search(MAGIC_ARM) >= 0) &&
        text.search(COINS) < 0 &&
        !/^(?:none|nothing)/i.test(text),
    )
    .map(asListed);
}

const asListed = (words: string): string => escapeMarkup(capitalized(words));
