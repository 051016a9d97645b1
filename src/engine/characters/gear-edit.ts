import { ARMOR_WEIGHTS, WORN_AS } from "../../content/item.ts";
import { entryMeant } from "../../content/nearness.ts";
import { signed } from "../../content/printed/numbers.ts";
import { actsByItself } from "../../content/rule.ts";
import { InputError } from "../../dice/errors.ts";
import {
  choice,
  damageKind,
  decimal,
  entry,
  integer,
  list,
  notation,
  optional,
  orNone,
  text,
  type Values,
  yesOrNo,
} from "../../rules/fields.ts";
import { entryOf } from "../entry-called.ts";
import { defineAction, defineFeature, type Table, who } from "../feature.ts";
import { ruleCalled } from "../house-rules/actions.ts";
import { nameKey } from "../names.ts";
import { resized } from "../shapes.ts";
import type { Gear } from "./character.ts";
import { findCharacter } from "./find.ts";
import { count, findGear, item, noteWorn, sayLoad, sayTakenFor } from "./gear.ts";
import { gearLabel, isTextOnlyItem } from "./gear-facts.ts";
import { PLUS } from "./gear-remarks.ts";
import { giveUp, leftOf, setLeft } from "./holding.ts";
import { moneyIn, pocket } from "./money.ts";
import { MOST_OF_A_THING, readGear } from "./read-gear.ts";

const whole = (help: string, min: number, max = 1000) => orNone(integer(help, { min, max }));

/** Each is a field of gear by the same name, but for `left`. */
const GEAR_FIELDS = {
  name: optional(text("its new name")),
  count,
  damage: orNone(notation("a weapon's dice")),
  bonus: whole("added to a weapon's attacks and damage, or to the AC that armor gives", -20, 20),
  damageType: orNone(damageKind("its kind of damage")),
  missile: optional(yesOrNo("it is shot or thrown")),
  ammo: optional(text("what each shot uses up, or none")),
  worn: orNone(choice("where it goes, if it is armor", WORN_AS)),
  armorWeight: optional(choice("its weight, if it is a suit of armor", ARMOR_WEIGHTS)),
  ac: whole("how much better it makes AC, if not as its weight says", -20, 20),
  armor: whole("its Armor points", 0),
  heals: orNone(notation("the hit points that using it gives back")),
  casts: orNone(entry("the spell that using it casts", "spell")),
  rules: orNone(list(entry("rules that run for its bearer; a weapon's, for the blows struck with it", "rule"))),
  burns: whole("turns of light", 1),
  uses: whole("the shots, charges or doses in one", 1),
  left: optional(integer("how many of those are left in all", { min: 1, max: MOST_OF_A_THING })),
  slots: optional(decimal("the slots that it fills", 100)),
  stack: whole("how many share a slot", 1, MOST_OF_A_THING),
  cost: orNone(decimal("the price of one", 1e9)),
};

/** Those of its entry need no giving, and would run twice. */
function giveRules({ content }: Table, gear: Gear, typed: readonly string[]): void {
  const rules = typed.map((name) => ruleCalled(name, content));
  const idle = rules.find((rule) => !actsByItself(rule));
  if (idle) throw new InputError(`${idle.name} has no "when", "replaces" or "adds", so nothing would set it off`);
  const brought = entryOf("item", gear, content)?.rules ?? [];
  const ids = [...new Set(rules.map(({ id }) => id))].filter((id) => !brought.includes(id));
  gear.rules = ids.length > 0 ? ids : undefined;
}

/** A slip of the pen, once it is put right, has the numbers of what was meant. */
function rename(table: Table, gear: Gear, name: string): void {
  if (!nameKey(name)) throw new InputError("a name needs a letter or a digit");
  if (isTextOnlyItem(gear, table)) return void Object.assign(gear, readGear(name, table.content, gear.count));
  gear.name = name.trim();
  if (plusIn(gear)) gear.bonus = plusIn(gear);
}

function renumber(
  gear: Gear,
  { armor, left, ...numbers }: Omit<Values<typeof GEAR_FIELDS>, "name" | "casts" | "rules">,
): void {
  for (const [key, value] of Object.entries(numbers)) Object.assign(gear, { [key]: value ?? undefined });
  if (numbers.bonus !== undefined) gear.name = gear.name.replace(PLUS, gear.bonus ? ` ${signed(gear.bonus)}` : "");
  if (armor !== undefined) gear.armor = armor ? resized(gear.armor ?? { now: 0, max: 0 }, armor) : undefined;
  if (armor || (numbers.armorWeight ?? "none") !== "none") gear.worn ??= "body";
  if (gear.damage) gear.size ??= "medium";
  if (gear.ammo && gear.ammo !== "none") gear.missile ??= true;
  gear.spent = Math.min(gear.spent ?? 0, (gear.uses ?? 1) - 1);
  setLeft(gear, left ?? leftOf(gear));
}

const plusIn = ({ name }: Gear): number => Number(PLUS.exec(name)?.[0] ?? 0);

/** Where there is no AC a plus is points of Armor, and only the name tells how many of them it gave. */
function countInArmor(gear: Gear, plusBefore: number): void {
  const { bonus = 0, armor = { now: 0, max: 0 } } = gear;
  gear.armor = resized(armor, Math.max(0, armor.max + bonus - plusBefore));
  if (bonus && !plusIn(gear)) gear.name += ` ${signed(bonus)}`;
  gear.bonus = undefined;
}

export const refitting = defineFeature({
  actions: [
    defineAction({
      id: "gear.edit",
      summary: "rename an item or change its numbers; none takes a number away",
      input: { who: who(), item, ...GEAR_FIELDS },
      positional: 2,
      example: "Heinrich sword --name Biter --bonus 1",
      run(play, { who, item, name, casts, rules, ...numbers }) {
        const character = findCharacter(play.state, who);
        const gear = findGear(character, item, play.content);
        const money = name !== undefined && isTextOnlyItem(gear, play) && moneyIn(name, play.content, gear.count);
        if (money) {
          giveUp(character, gear);
          return pocket(play, character, money);
        }
        noteWorn(play, character, () => {
          const { worn } = gear;
          const plus = plusIn(gear);
          if (name !== undefined) rename(play, gear, name);
          if (casts !== undefined) gear.casts = casts ? entryMeant("spell", casts, play.content).id : undefined;
          if (rules !== undefined) giveRules(play, gear, rules ?? []);
          renumber(gear, numbers);
          if (
            gear.worn &&
            play.ruleset.game.armorClass === "none" &&
            (gear.bonus !== undefined || numbers.bonus === null)
          )
            countInArmor(gear, plus);
          const isRival = (other: Gear): boolean => other !== gear && other.worn === gear.worn;
          if (gear.worn !== worn) gear.equipped = !character.gear.some((other) => other.equipped && isRival(other));
        });
        sayLoad(play, character, `has ${gearLabel(gear)}`);
        sayTakenFor(play, gear);
      },
    }),
  ],
});
