import { readNumber } from "../../content/printed/numbers.ts";
import { InputError } from "../../dice/errors.ts";
import { checkNotation } from "../../dice/notation/parse.ts";
import { withRangeAsDice } from "../../dice/notation/range.ts";
import { quote, unknownName } from "../../dice/suggest.ts";
import { toId } from "../../tables/ids.ts";
import { formatRange, parseRange } from "../../tables/range.ts";
import { encodeText, splitList, unescapeInline } from "./inline-text.ts";

/** A property as it stands in the file: what follows its colon, and the bullets under it. */
export interface Written {
  readonly inline: string;
  readonly bullets: readonly string[];
}

/** What a value holds that can only be checked against the rest of the pack. */
export type Use = { readonly markup: string } | { readonly notation: string } | { readonly id: string };

/** Reads and writes a value that fits on one line. */
export interface Scalar<T> {
  parse(written: string): T;
  format(value: T): string;
  uses?(value: T): Use[];
}

/** Reads and writes a whole property. */
export interface Codec<T> {
  read(written: Written): T;
  write(value: T): Written;
  uses(value: T): Use[];
  /** The fields of the entry that its value holds, where one property gives several. */
  readonly fields?: readonly string[];
}

/** One item of a list is wrong, and can be pointed to. */
export class BadItem extends InputError {
  readonly item: string;

  constructor(message: string, item: string) {
    super(message);
    this.item = item;
  }
}

export function one<T>(scalar: Scalar<T>): Codec<T> {
  return {
    read({ inline, bullets }) {
      if (bullets.length > 0) throw new InputError("takes one value, not a list");
      return scalar.parse(inline);
    },
    write: (value) => ({ inline: scalar.format(value), bullets: [] }),
    uses: (value) => scalar.uses?.(value) ?? [],
  };
}

const SHORT_LIST = 80;

/** A list, as `a; b` or as bullets. Where no item can hold a comma, `separators` may allow those too. */
export function many<T>(scalar: Scalar<T>, separators = ";"): Codec<readonly T[]> {
  return {
    read: ({ inline, bullets }) => [...splitList(inline, separators), ...bullets].map((item) => scalar.parse(item)),
    write(values) {
      const bullets = values.map((value) => scalar.format(value));
      const inline = bullets.join("; ");
      const isPlain = inline.length <= SHORT_LIST && !/[;,{}\\&]/.test(bullets.join(""));
      // A bracket that one item opens and another closes would join them.
      return isPlain && splitList(inline).length === bullets.filter(Boolean).length
        ? { inline, bullets: [] }
        : { inline: "", bullets };
    },
    uses: (values) => values.flatMap((value) => scalar.uses?.(value) ?? []),
  };
}

export const textCodec: Scalar<string> = { parse: unescapeInline, format: (value) => encodeText(value) };

export const markup: Scalar<string> = { ...textCodec, uses: (value) => [{ markup: value }] };

export const id: Scalar<string> = {
  parse: (written) => toId(unescapeInline(written).replace(/^\[\[|\]\]$/g, "")),
  format: textCodec.format,
  uses: (value) => [{ id: value }],
};

export const notationCodec: Scalar<string> = {
  parse(written) {
    const value = withRangeAsDice(unescapeInline(written));
    checkNotation(value);
    return value;
  },
  format: textCodec.format,
  uses: (value) => [{ notation: value }],
};

export const number: Scalar<number> = {
  parse(written) {
    const value = readNumber(written);
    if (!Number.isFinite(value)) throw new InputError(`must be a number, not ${quote(written)}`);
    return value;
  },
  format: String,
};

/** No coin is named, since an item may be bought in any game. */
export const price: Scalar<number> = {
  ...number,
  parse(written) {
    const [, figure, coin] = /^(\d[\d,.]*) ?(\p{L}+)$/u.exec(written) ?? [];
    if (coin)
      throw new InputError(
        `is counted in the game's own coin, so write ${figure} without ${quote(coin)}, or a fraction such as 0.5`,
      );
    return number.parse(written);
  },
};

export const integerCodec: Scalar<number> = {
  parse(written) {
    const value = number.parse(written);
    if (!Number.isSafeInteger(value)) throw new InputError(`must be a whole number, not ${quote(written)}`);
    return value;
  },
  format: String,
};

export const flagCodec: Scalar<boolean> = {
  parse(written) {
    if (!/^(yes|true|no|false)$/i.test(written)) throw new InputError(`must be yes or no, not ${quote(written)}`);
    return /^(yes|true)$/i.test(written);
  },
  format: (value) => (value ? "yes" : "no"),
};

export function word<const T extends string>(words: readonly T[]): Scalar<T> {
  return {
    parse(written) {
      const chosen = words.find((known) => known === written.toLowerCase());
      if (chosen === undefined) throw unknownName("value", written, words);
      return chosen;
    },
    format: (value) => value,
  };
}

export const d20Faces: Scalar<readonly [number, number]> = {
  parse(written) {
    const range = parseRange(written);
    const [min, max] = [range?.min ?? 1, range?.max ?? 20];
    if (!range || min < 1 || max > 20 || min > max) {
      throw new InputError(`must be faces of a d20, such as 1-4, not ${quote(written)}`);
    }
    return [min, max];
  },
  format: ([min, max]) => formatRange({ min, max }),
};

const inputList = many<[string, number]>(
  {
    parse(written) {
      const [, name, fallback = "0"] = /^@?([a-z_]\w*)(?:\s*[=:](.*))?$/i.exec(written) ?? [];
      if (!name) throw new InputError(`must be a name and its default, such as cha = 0, not ${quote(written)}`);
      return [name, integerCodec.parse(fallback.trim())];
    },
    format: ([name, fallback]) => `${name} = ${fallback}`,
  },
  ";,",
);

export const inputs: Codec<Readonly<Record<string, number>>> = {
  read: (written) => Object.fromEntries(inputList.read(written)),
  write: (value) => inputList.write(Object.entries(value)),
  uses: () => [],
};
