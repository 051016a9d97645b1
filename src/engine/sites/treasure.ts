// Taking what a place holds: coins and valuables are shared out with their XP, and anything else is carried.
import { readBand } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import { splitOutside } from "../../content/printed/brackets.ts";
import { InputError } from "../../dice/errors.ts";
import { coinsIn, wholeCoins, worthOfRoll } from "../../rules/game/coinage.ts";
import { expand } from "../../tables/expand.ts";
import type { Character } from "../characters/character.ts";
import { findCharacter, living } from "../characters/find.ts";
import { gearLabel, sayIfOnlyText } from "../characters/gear-facts.ts";
import { thingsOnLine } from "../characters/gear-list.ts";
import { receive } from "../characters/holding.ts";
import { shareOut } from "../characters/party-actions.ts";
import { readGear } from "../characters/read-gear.ts";
import type { Play } from "../feature.ts";
import { BETWEEN_PARTS, treasureTable } from "../fight/loot.ts";
import { findNamed } from "../names.ts";
import { rollCount } from "../roll-count.ts";
import { whereNow } from "./arriving.ts";
import { contentsOf } from "./contents.ts";
import { remember, spotOf } from "./position.ts";

/** `Garnet (50 gp)`, `3 rings worth 20 gp each` */
const VALUABLE =
  /^(.+?),? (?:\((?:worth |value:? )?(\d[^()]*?)( each| apiece)?\)|(?:worth|valued at) (\d.*?)( each| apiece)?)$/i;
/** `a 500 gp ruby`, `3 50gp gems` */
const WORTH_FIRST = /^(an? |\d+ (?:x )?)?(\d[\d,]* ?[csegp]p) (\p{L}.*)$/iu;
/** `a chest with 500 gp`, `3 sacks of 100 sp each` */
const HOLDING = /^([^()]+?)(?::| with| of| containing| contains| holding| holds) (\d[^()]*?)( each)?$/i;
/** What is written of a thing for the referee alone. */
const TELLING_REMARK =
  / ?\((?![^()]*\d ?[csegp]p\b)[^()]*\b(?:cursed?|fake|false|actually|really|secretly|trapped|illusion|worthless)\b[^()]*\)/i;
const BETWEEN_METALS = /(?<=\d ?[csegp]p) (?=\d)/i;

/** Anything with a worth, in the words that `VALUABLE` reads. */
function asValuable(written: string, content: Content): string | undefined {
  if (coinsIn(written, content)) return undefined;
  const turned = written
    .replace(WORTH_FIRST, (_, count = "", worth, thing) => `${count}${thing} (${worth} each)`)
    .replace(HOLDING, "$1 ($2$3)");
  return [written, turned].find((each) => {
    const [, , bracketed, , worth = bracketed] = VALUABLE.exec(each) ?? [];
    return worth && coinsIn(worth, content);
  });
}

/** A roll is followed by its dice: `7 (2d6) gems`. */
const FORMULA = /(?<=\d) \([^()]*d\d[^()]*\)/g;

/** What it is worth in the game's coin, if it is money. */
function rollCoins(play: Play, written: string, times = 1, thing?: string): number | undefined {
  const money = coinsIn(written, play.content);
  if (!money) return undefined;
  const count = rollCount(play.dice, money.amount, money.called) * times;
  play.say(`The party takes ${thing ? `${thing}, worth ` : ""}${count} ${money.called}.`);
  return count * money.rate;
}

/** Gives what is to be shared out for it. */
function takeThing(play: Play, keyed: string, bearer: Character): number {
  const written = keyed.replace(TELLING_REMARK, "");
  if (written !== keyed) play.say(`(${keyed}: the players hear only of the ${written}.)`, true);
  const [, thing = "", bracketed, each, worth = bracketed, apiece = each] =
    VALUABLE.exec(asValuable(written, play.content) ?? "") ?? [];
  const isValuable = worth !== undefined;
  const coins = isValuable ? undefined : rollCoins(play, written);
  if (coins !== undefined) return coins;
  const { count: dice, monster: name } = readBand(isValuable ? thing : written);
  const count = rollCount(play.dice, dice, name);
  if (count === 0) return 0;
  if (isValuable) return rollCoins(play, worth, apiece ? count : 1, count === 1 ? name : `${count} ${name}`) ?? 0;
  // Gear reads a plain number itself, and knows that "10 ft pole" has no count.
  const isRead = /^\d+ /.test(written) || written === name;
  const found = isRead
    ? thingsOnLine(written, play.content).map((line) => readGear(line, play.content))
    : [readGear(name, play.content, count)];
  for (const gear of found) {
    receive(bearer, gear);
    play.say`${bearer} takes ${gearLabel(gear)}.`;
  }
  sayIfOnlyText(play, found);
  return 0;
}

function takeLine(play: Play, line: string, bearer: Character): number {
  const table = treasureTable(line, play.content);
  const { text, values } = expand(play.dice, table ? `[[${table}]]` : line, play.content);
  const worth = worthOfRoll(values, play.content);
  if (worth !== undefined) {
    play.say(`The party takes: ${text}`);
    return worth;
  }
  const whole = text.replace(FORMULA, "").trim().replace(/\.$/, "");
  const parts = splitOutside(whole, new RegExp(BETWEEN_PARTS, "gu"))
    .flatMap((part) => part.text.trim().split(BETWEEN_METALS))
    .filter(Boolean);
  // "Rope and grapnel" and "gold and jade idol (50 gp)" are one thing, and "20 gp and a key" is two.
  const isSeveral =
    parts.some((part) => coinsIn(part, play.content)) ||
    parts.slice(0, -1).some((part) => asValuable(part, play.content));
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
