import { findDamageType } from "../../content/damage.ts";
import { type Attack, hasAttack } from "../../content/monster.ts";
import { BLOWS_IN_WORDS } from "../../content/printed/attack-phrases.ts";
import { readAttacks } from "../../content/printed/attacks.ts";
import { signed } from "../../content/printed/numbers.ts";
import { HAND_WEAPON } from "../../content/printed/weapon-names.ts";
import { InputError } from "../../dice/errors.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { quote } from "../../dice/suggest.ts";
import { type Codec, many } from "./codecs.ts";
import { line, TYPE, takeEnding } from "./damage-codecs.ts";
import { encodeText, unescapeInline } from "./inline-text.ts";

const TIMES = /^[x×](\d{1,4})$/i;
const MISSILE = /^(missile)$/i;
const IGNORE_ARMOR = /^(ignore-armou?r)$/i;
const POISONED = /^(poisoned)$/i;
const SHOTS = /^(\d{1,4})-shots?$/i;
const BONUS = /^([-+]\d{1,4})-to-hit$/i;
const RIDER = / \(([^()]+)\)$/;
const MOST_WORDS_OF_DICE = 12;
/** A name that holds a count or another attack's damage. */
const PRINTED_NAME = /^\d+ ?[x× ]|(?:^|[ (])\d*d\d|\(\d|\d,|^\[/i;
/** A name that holds its blows or their bonus: `+5/+5 claws`, `two claws`, `claw x2`, `bite +3`. */
const NAME_WITH_BLOWS = new RegExp(String.raw`(?:^| )(?:[-+]\d|[x×]\d+$)|^(?!one )${BLOWS_IN_WORDS}`, "i");
/** Whatever in a name could be taken for the dice, a count or a joining word. */
const MISLEADING = new RegExp(
  String.raw` (?!\p{L}{2})| (?=min|max|abs|df)|^[-+\d[]|^[x×](?=\d)|(?<=^(?!one )${BLOWS_IN_WORDS}) |^a(?=nd\b)|(?<=^|\()d(?=\d)|\((?=\d)|(?<=\d),`,
  "u",
);
/** Its plus is part of its name. */
const MAGIC_WEAPON = new RegExp(String.raw`(?:${HAND_WEAPON.source}) [-+]\d$`, "i");
/** Dice in brackets, a range, and the damage of several blows are not arithmetic. */
const PRINTED_DAMAGE = /^\([\dd +-]+\)$|^\d+[-–]\d+(?:$|\/)|\/\d*d\d|^\d+ ?[x×] ?\d*d/i;

/** A list of attacks. Each item is one attack as a pack spells it, or any number as a book prints them. */
export const attacks: Codec<readonly Attack[]> = (() => {
  const list = many<readonly Attack[]>({ parse: readItem, format: (item) => item.map(spell).join() });
  return {
    read: (written) => list.read(written).flat(),
    write: (value) => list.write(value.map((attack) => [attack])),
    uses: (value) => value.map(({ damage }) => ({ notation: damage })),
  };
})();

function readItem(written: string): Attack[] {
  const item = written.replace(/^and /, "");
  const spelt = readWithRider(item) ?? readSpelt(item);
  const [first, ...others] = spelt ? [spelt] : readAttacks(unescapeInline(item));
  // `Bite 1d` is a slip, and no attack without damage.
  const isSound = spelt || (first && hasAttack({ attacks: [first, ...others] }) && !/\dd(?!\d)|\dd0/.test(item));
  if (!first || !isSound)
    throw new InputError(`must be a name and then dice, such as Claws 1d6 x2, not ${quote(written)}`);
  return [item === written ? first : { ...first, joined: true }, ...others];
}

/** `Spit 1d4 acid missile ignore-armor x2` */
function readSpelt(written: string): Attack | undefined {
  const { words, taken } = takeEnding(written, [TYPE, TIMES, MISSILE, IGNORE_ARMOR, POISONED, SHOTS, BONUS]);
  const [type, times, missile, ignoreArmor, poisoned, shots, bonus] = taken;
  const diceFrom = (at: number): string => words.slice(at).join(" ");
  const earliest = Math.max(1, words.length - MOST_WORDS_OF_DICE);
  const split = words.findIndex((_, at) => at >= earliest && isNotation(unescapeInline(diceFrom(at))));
  const name = words.slice(0, split).join(" ");
  if (split < 0 || PRINTED_NAME.test(name) || PRINTED_DAMAGE.test(diceFrom(split))) return undefined;
  if (NAME_WITH_BLOWS.test(name) && !MAGIC_WEAPON.test(name)) return undefined;
  return {
    name: unescapeInline(name),
    damage: unescapeInline(diceFrom(split)),
    ...(type && { type: findDamageType(type) }),
    ...(missile && { missile: true }),
    ...(ignoreArmor && { ignoreArmor: true }),
    ...(poisoned && { poisoned: true }),
    ...(shots && { shots: Number(shots) }),
    ...(times && { times: Number(times) }),
    ...(bonus && { bonus: Number(bonus) }),
  };
}

function readWithRider(written: string): Attack | undefined {
  const [ending, rider = ""] = RIDER.exec(written) ?? [];
  // In `claw +3 (1d6)` the brackets hold the damage.
  const attack = ending && !/^\d*d?\d/i.test(rider) ? readSpelt(written.slice(0, -ending.length)) : undefined;
  return attack && { ...attack, rider: unescapeInline(rider) };
}

function spell(attack: Attack): string {
  const { name, damage, type, missile, ignoreArmor, poisoned, shots, times, joined, bonus, rider } = attack;
  return line(
    joined && "and",
    encodeText(name, MISLEADING),
    encodeText(damage, PRINTED_DAMAGE.test(damage) ? /^.|[/ ]/ : / (?=[x× ])/),
    type,
    missile && "missile",
    ignoreArmor && "ignore-armor",
    poisoned && "poisoned",
    shots !== undefined && `${shots}-shots`,
    bonus !== undefined && `${signed(bonus)}-to-hit`,
    times !== undefined && `x${times}`,
    rider && `(${encodeText(rider, /[()]|^(?=d?\d)./)})`,
  );
}
