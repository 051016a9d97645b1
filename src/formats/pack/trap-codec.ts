import { DAMAGE_WORDS, findDamageType } from "../../content/damage.ts";
import { splitOutside } from "../../content/printed/brackets.ts";
import { AMOUNT, readAmount, signed } from "../../content/printed/numbers.ts";
import type { Trap } from "../../content/site.ts";
import { InputError } from "../../dice/errors.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { quote } from "../../dice/suggest.ts";
import { id, type Scalar } from "./codecs.ts";
import { line } from "./damage-codecs.ts";
import { encodeText, unescapeInline } from "./inline-text.ts";
import { encodeFree, encodeHead, remarked, takeRemark, withRemarks } from "./remarks.ts";

const SAVE =
  /^save(?: (?:vs\.?|versus|against))?(?: (?!for half)(.+?))??(?: DC ?(\d{1,2}))?(?: (?:at )?([-+]\d{1,2}))?( for half)?$/i;
const HALVES = / (?:halves|to halve|(?:for )?half|for 1\/2)(?: (?:it|(?:the )?damage))?$/i;
const HALF_IF_SAVED = /^half(?: damage)? (?:on|with|if)(?: a| you| they)?(?: successful)? save[ds]?$/i;
/** `DC 15 DEX save` is `save vs DEX DC 15`. */
const DC_FIRST = /^(DC ?\d{1,2}) (?!save\b)(\p{L}{3,})(?: (?:save|check))?(?=$| or | for half)/iu;
/** `Poison save` is `save vs Poison`. */
const KIND_FIRST = /^(?!(?:no|a|to|on|one|the|all|each|must|then|failed) )(\p{L}+) save\b/iu;
const AVOIDS = / (?:negates|avoids|to (?:avoid|negate|dodge))(?: (?:it|(?:all |the )?damage))?$/i;
const ROUND_A_SAVE = /(?:[;.]| \+| and| plus| then) (?=(?:\p{L}+ )?save\b)|(?<=\bsave\b.*)(?<!&#?\w+); /iu;
const REGARDLESS = / (?:regardless|anyway|either way)$/i;
const DAMAGE = new RegExp(
  String.raw`^(${AMOUNT}|\{.+\})(?: (${DAMAGE_WORDS}))?(?:(?: [a-z]+)? (?:damage|dmg\.?)| hp)?$`,
  "i",
);

const DAMAGE_IN_WORDS = new RegExp(String.raw`(?:${AMOUNT})(?: (?:${DAMAGE_WORDS}))?(?= (?:\p{L}+ )?damage)`, "iu");

/** A save, and what follows its "or" as a remark of its own. */
function withConsequence(written: string): string[] {
  const [, save = written, then] =
    /^(.+?)(?: or |: | (?:for )?(?=\d*d\d))(?:take |suffer |be |become )?(.+)$/i.exec(written) ?? [];
  if (!then) return [written];
  if (DAMAGE.test(then) || /^die$/i.test(then)) return [save, then];
  const damage = DAMAGE_IN_WORDS.exec(then)?.[0];
  return damage ? [save, damage, then] : [save, `leaves ${then}`];
}

/** Each save as a remark of its own, which opens with that word. */
function withSavesInOrder(part: string): string[] {
  return part
    .replace(/\bsaving throw\b/i, "save")
    .split(ROUND_A_SAVE)
    .map((each) => each.replace(DC_FIRST, "save vs $2 $1").replace(KIND_FIRST, "save vs $1"))
    .map((each) => (isSave(each) ? each.replace(HALVES, " for half").replace(AVOIDS, "") : each));
}

const isSave = (remark: string): boolean => /^save\b/i.test(remark);

function takeDamage(remarks: string[]): Pick<Trap, "damage" | "damageType" | "regardless"> {
  const isDamage = (remark: string): boolean => DAMAGE.test(remark.replace(REGARDLESS, ""));
  // A bare number may be a depth.
  const found = remarks.find((remark) => isDamage(remark) && /\D/.test(remark)) ?? remarks.find(isDamage);
  if (!found) return {};
  remarks.splice(remarks.indexOf(found), 1);
  const [, amount = "", type] = DAMAGE.exec(found.replace(REGARDLESS, "")) ?? [];
  const damage = /^\{(.+)\}$/.exec(amount)?.[1] ?? readAmount(amount) ?? "";
  if (!isNotation(damage)) throw new InputError(`${quote(amount)} is not dice`);
  return {
    damage,
    ...(type && { damageType: findDamageType(type) }),
    ...(REGARDLESS.test(found) && { regardless: true }),
  };
}

function takeSave(remarks: string[]): Pick<Trap, "save" | "dc" | "bonus" | "half"> | undefined {
  const isHalved = takeRemark(remarks, HALF_IF_SAVED) !== undefined;
  const found = takeRemark(remarks, SAVE);
  if (!found && !isHalved) return undefined;
  const [against = "", dc, bonus, half] = found ?? [];
  return {
    save: unescapeInline(against),
    ...(dc && { dc: Number(dc) }),
    ...(Number(bonus) ? { bonus: Number(bonus) } : {}),
    ...((half || isHalved) && { half: true }),
  };
}

/** `Needle (save vs poison, 1d4 damage, leaves asleep)`, `Pit ([[sinkhole]])` */
export const trapCodec: Scalar<Trap> = {
  parse(written) {
    const [name, parts] = withRemarks(written);
    if (!name) throw new InputError(`each starts with its name, as in Pit (1d6 damage), not ${quote(written)}`);
    // "Save vs poison or die" is two remarks.
    const clauses = parts.flatMap(withSavesInOrder).map((part) => (isSave(part) ? withConsequence(part) : [part]));
    // In "1d4 damage, save vs poison or die" the needle has struck already. In "1d6 damage, save or fall" nothing has.
    const isAgainstWorse = clauses.some(
      ([save = "", then]) => /poison|venom|disease/i.test(save) && then !== undefined && !DAMAGE.test(then),
    );
    const remarks = clauses.flat();
    const save = takeSave(remarks);
    const harm = takeDamage(remarks);
    const [condition] = takeRemark(remarks, /^die$/i) ? ["dead"] : (takeRemark(remarks, /^leaves (.+)$/i) ?? []);
    const [hazard] = takeRemark(remarks, /^\[\[(.+)\]\]$/) ?? [];
    return {
      name: unescapeInline(name),
      ...save,
      ...harm,
      ...(harm.damage && !save?.half && isAgainstWorse && { regardless: true }),
      ...(condition && { condition: unescapeInline(condition) }),
      ...(hazard && { hazard: id.parse(hazard) }),
      ...(remarks.length > 0 && { note: unescapeInline(remarks.join(", ")) }),
    };
  },
  format: ({ name, save, dc, bonus, half, damage, damageType, regardless, condition, hazard, note }) =>
    remarked(encodeHead(name), [
      save !== undefined &&
        line(
          "save",
          save && `vs ${encodeText(save, /,|(?<=^| )o(?=r )/i)}`,
          dc !== undefined && `DC ${dc}`,
          bonus !== undefined && signed(bonus),
          half && "for half",
        ),
      damage &&
        line(
          readAmount(damage) === damage && DAMAGE.test(damage) ? damage : `{${damage}}`,
          damageType,
          "damage",
          regardless && "regardless",
        ),
      condition && `leaves ${encodeText(condition, /,/)}`,
      hazard && `[[${hazard}]]`,
      note && encodeFree(note, (written) => trapCodec.parse(`x (${written})`).note === note),
    ]),
  uses: ({ damage, hazard }) => [...(damage ? [{ notation: damage }] : []), ...(hazard ? [{ id: hazard }] : [])],
};

/** `Pit (1d6), Gas (save)` is two traps, and `Pit: 1d6 damage` has its remarks though it has no brackets. */
export const trapsOnLine = (written: string): string[] =>
  splitOutside(written, /(?<=\))(?:,? and |, ?)(?=[^(]+\()/g).map(({ text }) =>
    text.replace(/^([^(]+?)(?:[:,]| [-–—])? ((?:\d*d\d+(?:$|,| damage)|save (?:vs|or)\b)[^()]*?)\.?$/i, "$1 ($2)"),
  );
