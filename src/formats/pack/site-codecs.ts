// The properties of a site and of its places.

import { COUNT, readBand, withCountFirst } from "../../content/bands.ts";
import { hexAt, hexesIn } from "../../content/hexes.ts";
import { splitOutside } from "../../content/printed/brackets.ts";
import { AMOUNT, plainly } from "../../content/printed/numbers.ts";
import type { Exit, Land, MonsterBand, Place, Point, Rectangle } from "../../content/site.ts";
import { SITE_TYPES } from "../../content/site.ts";
import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { type Codec, flagCodec, id, many, number, one, type Scalar, textCodec, word } from "./codecs.ts";
import { line } from "./damage-codecs.ts";
import { integerFrom, removable } from "./game-codecs.ts";
import { encodeText, unescapeInline } from "./inline-text.ts";
import { encodeFree, encodeHead, remarked, takeRemark, withRemarks } from "./remarks.ts";
import { trapCodec, trapsOnLine } from "./trap-codec.ts";

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const POINT = `${NUMBER} ?, ?${NUMBER}`;

const SORTS = {
  secret: /\b(?:secret|hidden|concealed|disguised|illusory wall)\b/i,
  locked: /(?<!\b(?:not|no longer) )\b(?:(?:pad)?locked|barred|bolted(?! (?:on)?to))\b/i,
  stuck: /(?<!\b(?:not|no longer) )\b(?:stuck|jammed|(?:swollen|spiked|wedged|rusted|nailed) shut)\b/i,
  oneWay: /\b(?:one[- ]way|no way back)\b/i,
  door: /\b(?:trap)?doors?\b/i,
};
/** In `key hidden under the mat` it is not the way that is hidden. */
const OF_SOMETHING_ELSE = /^(?:(?:an?|the|its|hidden|concealed) )*(?:key(?!hole)|needle|trap(?![ -]?door))s?\b/i;
const LENGTH = /^(\d{1,6}) ?(?:feet|foot|ft\.?|['’]|(yards?|yds?\.?))(?: long)?$/i;
const FEET_A_YARD = 3;
const OPENING_SORTS = /^(?:(?:secret|hidden|concealed|locked|stuck|one[- ]way)(?: +|$))*(?:door$)?/i;

/** `2 (locked iron door, 30 feet)`, `[[barrow]] 3 (stairs down)` */
export const exitCodec: Scalar<Exit> = {
  parse(written) {
    const [, site, rest = written] = /^\s*\[\[(.+?)\]\](.*)$/.exec(written) ?? [];
    const [to, remarks] = withRemarks(rest.replace(/\) ?\(/g, ", "));
    if (!site && !to)
      throw new InputError(`each starts with where it leads, as in 2 (locked door), not ${quote(written)}`);
    const [length, yards] = takeRemark(remarks, LENGTH) ?? [];
    const [x, y] = takeRemark(remarks, new RegExp(`^at ${POINT}$`)) ?? [];
    const own = remarks.filter((remark) => !OF_SOMETHING_ELSE.test(remark));
    const sorts = Object.entries(SORTS).filter(([, shape]) => own.some((remark) => shape.test(remark)));
    const label = remarks
      .map((remark) => (own.includes(remark) ? remark.replace(OPENING_SORTS, "") : remark))
      .filter(Boolean);
    return {
      to: unescapeInline(to),
      ...(site && { site: unescapeInline(site) }),
      ...Object.fromEntries(sorts.map(([sort]) => [sort, true])),
      ...(length && { feet: Number(length) * (yards ? FEET_A_YARD : 1) }),
      ...(x && { at: { x: Number(x), y: Number(y) } }),
      ...(label.length > 0 && { label: unescapeInline(label.join(", ")) }),
    };
  },
  format(way) {
    const { to, site, secret, locked, stuck, oneWay, door, feet, at, label } = way;
    const isReadBack = (written: string): boolean => {
      const read = exitCodec.parse(`1 (${written})`);
      return read.label === label && Object.keys(SORTS).every((sort) => !(sort in read) || way[sort as keyof Exit]);
    };
    const words = label && encodeFree(label, isReadBack);
    const isDoor = door && !SORTS.door.test(words ?? "");
    return remarked(line(site && `[[${encodeText(site, /[(\]]/)}]]`, to && encodeHead(to)), [
      line(secret && "secret", locked && "locked", stuck && "stuck", oneWay && "one-way", isDoor && "door"),
      words,
      feet !== undefined && `${feet} feet`,
      at && `at ${at.x},${at.y}`,
    ]);
  },
};

const ONLY_A_COUNT = new RegExp(`^(?:[x×] ?)?(${AMOUNT})$`, "iu");

/** `2d4 goblins (asleep)` */
const band: Scalar<MonsterBand> = {
  parse(written) {
    const [head, remarks] = withRemarks(written);
    // Where no count comes first, it may follow: `Goblins (2d4)`, `Skeleton x2`.
    const [after] = readBand(head).monster === head ? (takeRemark(remarks, ONLY_A_COUNT) ?? []) : [];
    const { count, monster } = readBand(after ? `${after} ${head}` : withCountFirst(head));
    if (!monster) throw new InputError(`each is a count and a monster, as in 2d4 goblins, not ${quote(written)}`);
    return {
      count,
      monster: unescapeInline(monster),
      ...(remarks.length > 0 && { note: unescapeInline(remarks.join(", ")) }),
    };
  },
  format({ count, monster, note }) {
    const counted = readBand(`${count} x`).count === count ? count : `{${count}}`;
    return remarked(`${counted} ${encodeText(monster, /[(]|^[[x×](?!\p{L})|^\[|(?<=,| and| &| \+) /u)}`, [
      note && encodeText(note),
    ]);
  },
  uses: ({ count }) => [{ notation: count }],
};

const BETWEEN_BANDS = new RegExp(String.raw`(?:,|,? (?:and|&|\+)) (?=(?:${COUNT}) [\p{L}[])`, "giu");

/** `3 zombies, 2 ghouls` and `an orc and two goblins` are two bands each, but `Bear, a big one` is one. */
const bandsOnLine = (written: string): string[] =>
  readBand(written).monster === written ? [written] : splitOutside(written, BETWEEN_BANDS).map(({ text }) => text);

const BETWEEN_WAYS = /(?:(?<=\))|(?<=(?:^|, ?| and )\d+[a-z]?)(?=\D+\d+[a-z]?(?:$|,| \(| and )))(?:,? and |, ?)/gi;

/** `2, 3 and 4` and `Hall (door), Well` are several ways, but `Hall, upper` is one. */
const waysOnLine = (written: string): string[] => splitOutside(written, BETWEEN_WAYS).map(({ text }) => text);

/** What a place has. A key often says that there is none. */
function contents<T>(scalar: Scalar<T>, parted = (line: string) => [line]): Codec<readonly T[]> {
  const lines = many({ parse: (line) => line, format: String });
  return {
    ...many(scalar),
    read: (written) =>
      lines
        .read(written)
        .filter((line) => !/^(?:none|nothing|nil|[-–—])\.?$/i.test(line))
        .flatMap(parted)
        .map(scalar.parse),
  };
}

function numbersIn(written: string, shape: string, example: string): number[] {
  const numbers = new RegExp(`^${shape}$`).exec(plainly(written))?.slice(1).map(Number);
  if (!numbers) throw new InputError(`must be written as ${example}, not ${quote(written)}`);
  return numbers;
}

const rectangle: Scalar<Rectangle> = {
  parse(written) {
    const [width = 0, height = 0, x = 0, y = 0] = numbersIn(
      written,
      `${NUMBER} ?[x×] ?${NUMBER} at ${POINT}`,
      "4x3 at 0,2",
    );
    if (width <= 0 || height <= 0) throw new InputError(`${quote(written)} has no area`);
    return { x, y, width, height };
  },
  format: ({ x, y, width, height }) => `${width}x${height} at ${x},${y}`,
};

const pin: Scalar<Point> = {
  parse(written) {
    const [x = 0, y = 0] = numbersIn(written.replaceAll("%", ""), POINT, "25, 60");
    if ([x, y].some((part) => part < 0 || part > 100)) throw new InputError("must be two numbers from 0 to 100");
    return { x, y };
  },
  format: ({ x, y }) => `${x}, ${y}`,
};

const hex: Scalar<string> = {
  parse(written) {
    if (!hexAt(written)) throw new InputError(`must be a column and a row, such as 0304, not ${quote(written)}`);
    return written;
  },
  format: textCodec.format,
};

const land: Scalar<Land> = {
  parse(written) {
    const [, terrain, listed = ""] = /^([^:=]+)[:=](.+)$/.exec(written) ?? [];
    const hexes = listed.split(",").map((range) => range.trim());
    if (!terrain || hexes.some((range) => hexesIn(range).length === 0))
      throw new InputError(`each is written as forest = 0101-0305, 0402, not ${quote(written)}`);
    return { terrain: unescapeInline(terrain), hexes };
  },
  format: ({ terrain, hexes }) => `${encodeText(terrain, /[:=]/)} = ${hexes.join(", ")}`,
};

/** Any other address would need a signal, and would tell its owner who looked. */
const picture: Scalar<string> = {
  parse(written) {
    if (!/^data:image\/(?:png|jpeg|webp|gif);base64,[\w+/=]+$/.test(written))
      throw new InputError("must be a PNG, JPEG, WebP or GIF as a data: address; the web app makes one from a file");
    return written;
  },
  format: (address) => address,
};

const wandering = one(removable(id));

export const SITE_CODECS = {
  type: one(word(SITE_TYPES)),
  knownAs: one(textCodec),
  entrance: one(textCodec),
  wandering,
  wanderingChance: one(integerFrom(0)),
  wanderingTurns: one(integerFrom(1)),
  lit: one(flagCodec),
  hoursAway: one(integerFrom(0)),
  hexMiles: one(number),
  terrain: one(textCodec),
  land: many(land),
  rules: many(id, ";,"),
  picture: one(picture),
};

/** They are written in this order. */
export const PLACE_CODECS: {
  readonly [K in Exclude<keyof Place, "name" | "aloud" | "notes">]-?: Codec<NonNullable<Place[K]>>;
} = {
  key: one(textCodec),
  knownAs: one(textCodec),
  hex: one(hex),
  terrain: one(textCodec),
  exits: contents(exitCodec, waysOnLine),
  monsters: contents(band, bandsOnLine),
  traps: contents(trapCodec, trapsOnLine),
  treasure: contents(textCodec),
  wandering,
  rules: many(id, ";,"),
  lit: one(flagCodec),
  floor: many(rectangle),
  pin: one(pin),
};
