import { ARMOR_WEIGHTS } from "../../../content/item.ts";
import { InputError } from "../../../dice/errors.ts";
import { remixesAndRevelations } from "../../../rules/credits.ts";
import { defineRule } from "../../../rules/define-rule.ts";
import { choice, damageKind, entry, flag, integer, modifier, notation, optional } from "../../../rules/fields.ts";
import { afterResistance } from "../../../rules/game/damage.ts";
import { rollRow } from "../../../rules/pack-tables.ts";
import { plural, sentences } from "../../../rules/words.ts";
import { takeHit } from "./take-hit.ts";

const credit = remixesAndRevelations("Armor Rules Revision", "August 2020");
const points = (help: string, fallback = 0) => integer(help, { min: 0, max: 10_000, default: fallback });

export const armorHit = defineRule({
  id: "armor.hit",
  name: "A hit on armor",
  summary:
    "Damage drains Armor, then Fighting Spirit, then hit points. Force and psychic damage always skip Armor, " +
    "as does anything tagged Ignore Armor.",
  credit,
  rulings: [
    "Armor absorbs sharp, bludgeoning, ice and acid damage, and fire unless it is metal. Electrical, necrotic, " +
      "radiant and poison damage skip it.",
    "A suit's own list wins over that, and the referee can overrule any hit.",
    "Fire or acid that takes Armor from above 0 to 0 destroys it. Otherwise it only needs repair.",
    "Fighting Spirit a level is 3 for a Fighter, 2 for a Cleric and 1 for others. An hour's rest restores it.",
  ],
  input: {
    armor: points("Armor points left"),
    spirit: points("Fighting Spirit left"),
    hp: points("hit points left", 8),
    damage: notation("the damage of the hit", "1d6"),
    type: damageKind("the kind of damage"),
    metal: flag("the armor is metal"),
    ignoreArmor: flag("the attack is tagged Ignore Armor"),
    suit: optional(entry("the armor worn, for what it stops and resists", "item", { tag: "armor" })),
    overrule: optional(choice("the referee's word on this hit", ["absorbed", "skips"])),
  },
  run(dice, input, content) {
    const suit = input.suit === undefined ? undefined : content.get("item", input.suit);
    const rolled = Math.max(0, dice.roll(input.damage, "damage"));
    const damage = afterResistance(rolled, input.type, suit ? [suit] : []);
    const absorbed = input.overrule && input.overrule === "absorbed";
    const blow = { ...input, metal: input.metal || suit?.metal, stops: suit?.stops, absorbed };
    return { ...takeHit(input, damage, blow), damage };
  },
  headline: "hp",
  describe: ({ damage, armor, spirit, hp, destroyed }) =>
    sentences(
      `${damage} damage leaves Armor ${armor}, Fighting Spirit ${spirit} and ${hp} hp.`,
      destroyed && "The armor is destroyed.",
      hp === 0 && "Down.",
    ),
});

export const armorRepair = defineRule({
  id: "armor.repair",
  name: "Repairing armor",
  summary: "Light armor takes d6 hours less the mender's skill, and at least one. Heavier armor needs a smith.",
  credit,
  input: {
    skill: modifier("the mender's skill; for an adventurer, the COG modifier"),
    weight: choice("the weight of the armor", ["light", "medium", "heavy"]),
  },
  run(dice, { skill, weight }) {
    if (weight !== "light") throw new InputError(`${weight} armor needs a smith`);
    return { hours: Math.max(1, dice.roll("1d6", "repair") - skill) };
  },
  headline: "hours",
  describe: ({ hours }) => `Mended in ${plural(hours, "hour")}.`,
});

export const enemyArmor = defineRule({
  id: "armor.enemy",
  name: "An enemy's armor",
  summary: "Roll its weight and then its quality. An enemy with none has natural armor half the time.",
  credit,
  rulings: ["Natural armor takes its points from the quality table for its weight."],
  input: { majestic: flag("the enemy is mighty enough for heavy natural armor") },
  run(dice, { majestic }, content) {
    const kind = dice.part("weight", () => {
      const worn = rollRow(dice, content, "armor.weight").word("weight", ARMOR_WEIGHTS);
      const natural = worn === "none" && rollRow(dice, content, "armor.natural").cell("natural") === "yes";
      if (!natural) return { weight: worn, natural };
      const row = rollRow(dice, content, "armor.natural-weight", majestic ? {} : { dice: "1d3r3" });
      return { weight: row.word("weight", ARMOR_WEIGHTS), natural };
    });
    const form = dice.part("form", () => (kind().natural ? rollRow(dice, content, "armor.natural-form").text : null));
    const make = dice.part("quality", () => {
      if (kind().weight === "none") return { quality: null, points: 0 };
      const row = rollRow(dice, content, `armor.${kind().weight}-quality`);
      return { quality: row.text, points: dice.roll(row.cell("points"), "Armor points") };
    });
    return { weight: () => kind().weight, points: () => make().points, quality: () => make().quality, form };
  },
  headline: "weight",
  describe: ({ weight, points, quality, form }) =>
    weight === "none"
      ? "No armor."
      : sentences(`${quality} ${form ? "natural " : ""}${weight} armor: ${plural(points, "point")}.`, form),
});
