import { DAMAGE_WORDS, findDamageType } from "../../content/damage.ts";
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
const HALVES = / (?:halves|to halve|for half|for 1\/2)(?: (?:it|(?:the )?damage))?$/i;
const HALF_IF_SAVED = /^half(?: damage)? (?:on|with|if)(?: a| you| they)?(?: successful)? save[ds]?$/i;
/** `DC 15 DEX save` is `save vs DEX DC 15`. */
const DC_FIRST = /^(DC ?\d{1,2}) (?!save\b)(\p{L}{3,})(?: (?:save|check))?(?=$| or | for half)/iu;
const DAMAGE = new RegExp(
  String.raw`^(${AMOUNT}|\{.+\})(?: (${DAMAGE_WORDS}))?(?:(?: [a-z]+)? (?:damage|dmg\.?)| hp)?$`,
  "i",
);

const DAMAGE_IN_WORDS = new RegExp(String.raw`(?:${AMOUNT})(?: (?:${DAMAGE_WORDS}))?(?= (?:\p{L}+ )?damage)`, "iu");

/** A save, and what follows its "or" as a remark of its own. */
function withConsequence(written: string): string[] {
  const [, save = written, then] = /^(.+?) or (?:take |suffer |be |become )?(.+)$/i.exec(written) ?? [];
  if (!then) return [written];
  if (DAMAGE.test(then) || /^die$/i.test(then)) return [save, then];
  const damage = DAMAGE_IN_WORDS.exec(then)?.[0];
  return damage ? [save, damage, then] : [save, `leaves ${then}`];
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
    const remarks = parts
      .map((part) => part.replace(DC_FIRST, "save vs $2 $1"))
      .map((part) => (/^save\b/i.test(part) ? part.replace(HALVES, " for half") : part))
      .flatMap((part) => (/^save\b/i.test(part) ? withConsequence(part) : part));
    const save = takeSave(remarks);
    const [amount, type] = takeRemark(remarks, DAMAGE) ?? [];
    const damage = amount && (/^\{(.+)\}$/.exec(amount)?.[1] ?? readAmount(amount));
    if (amount && !isNotation(damage ?? "")) throw new InputError(`${quote(amount)} is not dice`);
    const [condition] = takeRemark(remarks, /^die$/i) ? ["dead"] : (takeRemark(remarks, /^leaves (.+)$/i) ?? []);
    const [hazard] = takeRemark(remarks, /^\[\[(.+)\]\]$/) ?? [];
    return {
      name: unescapeInline(name),
      ...save,
      ...(damage && { damage }),
      ...(type && { damageType: findDamageType(type) }),
      ...(condition && { condition: unescapeInline(condition) }),
      ...(hazard && { hazard: id.parse(hazard) }),
      ...(remarks.length > 0 && { note: unescapeInline(remarks.join(", ")) }),
    };
  },
  format: ({ name, save, dc, bonus, half, damage, damageType, condition, hazard, note }) =>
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
        line(readAmount(damage) === damage && DAMAGE.test(damage) ? damage : `{${damage}}`, damageType, "damage"),
      condition && `leaves ${encodeText(condition, /,/)}`,
      hazard && `[[${hazard}]]`,
      note && encodeFree(note, (written) => trapCodec.parse(`x (${written})`).note === note),
    ]),
  uses: ({ damage, hazard }) => [...(damage ? [{ notation: damage }] : []), ...(hazard ? [{ id: hazard }] : [])],
};
