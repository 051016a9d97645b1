// Treasure that is keyed with its worth.
import { COUNT, withCountFirst } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import { anyCoinsIn, type Money } from "../../rules/game/coinage.ts";

export interface Valuable {
  /** With any count before it. */
  readonly thing: string;
  readonly worth: Money;
  /** The worth is that of one, and not of the lot. */
  readonly isEach: boolean;
  /** Whatever else its brackets say. */
  readonly remarks: readonly string[];
}

const EACH = String.raw`(?<each> each| apiece| ea\.?| per \p{L}+| ?/ ?\p{L}+)?`;
const WORTH = new RegExp(String.raw`^(?:worth |value:? )?(?<sum>\d.*?)${EACH}$`, "iu");
const FORMS = [
  // Garnet (50 gp, flawed)
  /^(?<thing>.+?),? \((?<said>[^()]+)\)$/,
  // 3 rings worth 20 gp each
  /^(?<thing>.+?),? (?:worth|valued at) (?<said>\d.*)$/i,
  // a chest with 500 gp
  /^(?<thing>[^()]+?)(?::| with| of| containing| contains| holding| holds) (?<said>\d[^()]*)$/i,
  // tapestry 200 gp, but not a receipt for 200 gp
  /^(?<thing>[^()]*?\p{L})(?<! (?:for|to))(?: [-–—=])? (?<said>\d[^()]*)$/iu,
];
/** `two 500 gp rubies` */
const WORTH_FIRST = new RegExp(String.raw`^((?:${COUNT}) (?:[x×] )?)?(\d[\d,]* ?[csegp]p) (?!each$)(\p{L}.*)$`, "iu");
/** The worths in `3 gems (10, 50 and 100 gp)` or `2 gems (10 gp, 50 gp)`. */
const WORTHS = /(?<=\((?:worth )?)\d[\d,]*(?<coin> ?\p{L}+)?(?:(?:,? and |, )\d[\d,]*\k<coin>)+(?= ?\p{L}*\))/iu;

function summed(listed: string, coin = ""): string {
  const worths = listed.match(/\d+(?:,\d{3})*/g) ?? [];
  return `${worths.reduce((sum, worth) => sum + Number(worth.replaceAll(",", "")), 0)}${coin}`;
}

/** Nothing for bare coins, or for a thing whose worth is not given. */
export function readValuable(written: string, content: Content): Valuable | undefined {
  if (anyCoinsIn(written, content)) return undefined;
  const turned = written.replace(WORTHS, summed).replace(WORTH_FIRST, "$1$3 ($2 each)");
  for (const { thing = "", said = "" } of FORMS.map((form) => form.exec(turned)?.groups ?? {})) {
    const remarks = said.split(/[,;] /);
    for (const remark of remarks) {
      const { sum = "", each } = WORTH.exec(remark)?.groups ?? {};
      const worth = anyCoinsIn(sum, content);
      const others = remarks.filter((other) => other !== remark);
      if (worth) return { thing: withCountFirst(thing), worth, isEach: each !== undefined, remarks: others };
    }
  }
  return undefined;
}
