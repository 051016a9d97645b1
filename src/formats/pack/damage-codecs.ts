import { DAMAGE_WORDS, type DamageType, findDamageType } from "../../content/damage.ts";
import type { Monster } from "../../content/monster.ts";
import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { notationCodec, type Scalar } from "./codecs.ts";

export const TYPE = new RegExp(`^(${DAMAGE_WORDS})$`, "i");
const PER_DAY = /^(\d{1,4})\/day$/i;

/** Takes the words that fit some shapes, in any order, off the end of a line. Each shape captures its value. */
export function takeEnding(
  written: string,
  shapes: readonly RegExp[],
): { words: string[]; taken: (string | undefined)[] } {
  const words = written.split(/ +/);
  const taken: (string | undefined)[] = [];
  while (words.length > 1) {
    const last = words.at(-1) ?? "";
    const at = shapes.findIndex((shape, index) => taken[index] === undefined && shape.test(last));
    if (at < 0) break;
    taken[at] = shapes[at]?.exec(last)?.[1]?.toLowerCase();
    words.pop();
  }
  return { words, taken };
}

export function line(...words: (string | false | undefined)[]): string {
  return words.filter(Boolean).join(" ");
}

export const kindOfDamage: Scalar<DamageType> = { parse: findDamageType, format: (type) => type };

/** `2*[sum] fire` */
export const damage: Scalar<{ readonly amount: string; readonly type?: DamageType }> = {
  parse(written) {
    const { words, taken } = takeEnding(written, [TYPE]);
    return { amount: notationCodec.parse(words.join(" ")), ...(taken[0] && { type: findDamageType(taken[0]) }) };
  },
  format: ({ amount, type }) => line(notationCodec.format(amount), type),
  uses: ({ amount }) => [{ notation: amount }],
};

/** `3d6 fire 3/day` */
export const breath: Scalar<NonNullable<Monster["breath"]>> = {
  parse(written) {
    const { words, taken } = takeEnding(written, [TYPE, PER_DAY]);
    const [type, perDay] = taken;
    if (!type) throw new InputError(`must be dice and a kind of damage, such as 3d6 fire, not ${quote(written)}`);
    return {
      damage: notationCodec.parse(words.join(" ")),
      type: findDamageType(type),
      ...(perDay && { perDay: Number(perDay) }),
    };
  },
  format: ({ damage, type, perDay }) =>
    line(notationCodec.format(damage), type, perDay !== undefined && `${perDay}/day`),
  uses: ({ damage }) => [{ notation: damage }],
};
