// Taking what a place holds: coins and valuables are shared out with their XP, and anything else is carried.

import { readBand } from "../../content/bands.ts";
import { splitOutside } from "../../content/printed/brackets.ts";
import { attempt } from "../../dice/attempt.ts";
import { chance } from "../../dice/checks.ts";
import { InputError } from "../../dice/errors.ts";
import type { Money } from "../../rules/game/coinage.ts";
import { anyCoinsIn, doubtAbout, wholeCoins, worthOfRoll } from "../../rules/game/coinage.ts";
import { capitalized } from "../../rules/words.ts";
import { expand, withoutFormulas } from "../../tables/expand.ts";
import type { Character, Gear } from "../characters/character.ts";
import { findCharacter, living } from "../characters/find.ts";
import { factsOf, gearLabel, sayIfOnlyText } from "../characters/gear-facts.ts";
import { thingsOnLine } from "../characters/gear-list.ts";
import { receive } from "../characters/holding.ts";
import { shareOut } from "../characters/party-actions.ts";
import { itemCalled, readGear } from "../characters/read-gear.ts";
import { rollGear } from "../characters/roll-gear.ts";
import type { Play, Table } from "../feature.ts";
import { BETWEEN_PARTS, treasureTable } from "../fight/loot.ts";
import { findNamed } from "../names.ts";
import { rollCount } from "../roll-count.ts";
import { whereNow } from "./arriving.ts";
import { contentsOf } from "./contents.ts";
import { remember, spotOf } from "./position.ts";
import type { Valuable } from "./valuables.ts";
import { readValuable } from "./valuables.ts";

const TELLING = String.raw`\b(?:cursed?|fake|false|actually|really|secretly|trapped|illusion|worthless|secret|opens|unlocks|room \d+)\b`;
/** What is written of a thing for the referee alone, in brackets or after it. */
const TELLING_REMARK = new RegExp(
  String.raw` ?\((?![^()]*\d ?[csegp]p\b)[^()]*${TELLING}[^()]*\)|(?:[:,]| [-–—]) (?![^()]*\d ?[csegp]p\b)[^(),:]*${TELLING}[^()]*$`,
  "i",
);
const TELLING_NAME = /(?<=^(?:an? |\d+ )?)(?:cursed|fake) /i;
/** `50% chance of 100 gp`, `2-in-6 chance of a key` */
const ODDS = /^(?:an? )?(\d+)(?: ?%|[- ]in[- ]([1-9]\d*)) chance(?: of|:) (.+)$/i;
const BETWEEN_METALS = /(?<=\d ?[csegp]p) (?=\d)/i;

const MAGIC_ITEM = /^(?:potion|scroll|wand)s? /i;

/** What it is worth in the game's coin. */
function rollCoins(play: Play, money: Money, times = 1, thing?: string): number {
  const count = rollCount(play.dice, money.amount, money.called) * times;
  play.say(`The party takes ${thing ? `${thing}, worth ` : ""}${count} ${money.called}.`);
  const doubt = doubtAbout(money, play.content);
  if (doubt) play.say(doubt, true);
  return count * money.rate;
}

function carry(play: Play, bearer: Character, found: readonly Gear[]): void {
  for (const gear of found) {
    receive(bearer, gear);
    play.say`${bearer} takes ${gearLabel(gear)}.`;
  }
  sayIfOnlyText(play, found);
}

/** A jewelled dagger is loot, but nobody means a potion or a Sword +1 to be sold on the spot. */
function isForUse(name: string, gear: Gear, table: Table): boolean {
  const item = itemCalled(name, table.content);
  return Boolean(gear.bonus || gear.casts || MAGIC_ITEM.test(name) || (item && (item.use || factsOf(gear, table))));
}

function takeValuable(play: Play, { thing, worth, isEach, remarks }: Valuable, bearer: Character): number {
  const { count: dice, monster: name } = readBand(thing);
  const count = rollCount(play.dice, dice, name);
  if (count === 0) return 0;
  if (remarks.length > 0) play.say(`(${capitalized(name)}: ${remarks.join(", ")}.)`, true);
  const gear = attempt(() => readGear(name, play.content, count > 1 ? count : undefined));
  if (!gear || !isForUse(name, gear, play))
    return rollCoins(play, worth, isEach ? count : 1, count === 1 ? name : `${count} ${name}`);
  const price = rollCount(play.dice, worth.amount, worth.called) * worth.rate;
  carry(play, bearer, [{ ...gear, cost: (isEach ? price * count : price) / gear.count }]);
  return 0;
}

/** Gives what is to be shared out for it. */
function takeThing(play: Play, keyed: string, bearer: Character): number {
  const bare = keyed.replace(TELLING_REMARK, "");
  // A pack's item goes by its own name.
  const written = itemCalled(bare, play.content) ? bare : bare.replace(TELLING_NAME, "");
  if (written !== keyed) play.say(`(${keyed}: the players hear only of the ${written}.)`, true);
  const [money, valuable] = [anyCoinsIn(written, play.content), readValuable(written, play.content)];
  if (money) return rollCoins(play, money);
  if (valuable) return takeValuable(play, valuable, bearer);
  const found = thingsOnLine(written, play.content).flatMap((line) => rollGear(play, line));
  carry(play, bearer, found);
  return 0;
}

function takeLine(play: Play, line: string, bearer: Character): number {
  const [, faces, sides = 100, prize] = ODDS.exec(line) ?? [];
  if (prize) {
    if (chance(play.dice, Number(faces), Number(sides), prize)) return takeLine(play, prize, bearer);
    play.say(`(${line}: there is none.)`, true);
    return 0;
  }
  const table = treasureTable(line, play.content);
  const { text, values } = expand(play.dice, table ? `[[${table}]]` : line, play.content);
  const worth = worthOfRoll(values, play.content);
  if (worth !== undefined) {
    play.say(`The party takes: ${text}`);
    return worth;
  }
  const whole = withoutFormulas(text).trim().replace(/\.$/, "");
  const parts = splitOutside(whole, new RegExp(BETWEEN_PARTS, "gu"))
    .flatMap((part) => part.text.trim().split(BETWEEN_METALS))
    .filter(Boolean);
  // "Rope and grapnel" and "gold and jade idol (50 gp)" are one thing, and "20 gp and a key" is two.
  const isSeveral =
    parts.some((part) => anyCoinsIn(part, play.content)) ||
    parts.slice(0, -1).some((part) => readValuable(part, play.content));
  return (isSeveral ? parts : [whole].filter(Boolean)).reduce((sum, part) => sum + takeThing(play, part, bearer), 0);
}

export function take(
  play: Play,
  input: { readonly treasure?: string | undefined; readonly who?: string | undefined },
): void {
  const { state } = play;
  const here = whereNow(play);
  const { treasure } = contentsOf(state, here);
  if (treasure.length === 0) throw new InputError("there is no treasure left here");
  const bearer = input.who ? findCharacter(state, input.who) : living(state)[0];
  if (!bearer) throw new InputError("there is nobody alive to take it");
  const things = treasure.map((name) => ({ name }));
  const lines = input.treasure ? [findNamed("treasure", things, input.treasure).name] : treasure;
  const coins = wholeCoins(lines.reduce((sum, line) => sum + takeLine(play, line, bearer), 0));
  const memory = remember(state, spotOf(here));
  memory.taken = [...(memory.taken ?? []), ...lines];
  if (coins > 0) shareOut(play, coins, 0);
}
