import { saves } from "../../../dice/checks.ts";
import { defineRule } from "../../../rules/define-rule.ts";
import { flag, integer, level, saveTarget } from "../../../rules/fields.ts";
import { coins } from "../../../rules/game/game.ts";
import { plural } from "../../../rules/words.ts";
import { MAKING_MAGIC as credit } from "./craft.ts";

const VIALS_A_SLOT = 5;
const target = saveTarget("the sufferer's save against Law");

export const blessHolyWater = defineRule({
  id: "rite.holy-water",
  name: "Bless Holy Water",
  summary: "A week, for free, makes a vial a level. Each does d8 to undead, demons and elves, and five fill a slot.",
  credit,
  input: { level: level("the cleric's level") },
  run: (_dice, { level }) => ({ weeks: 1, cost: 0, vials: level, slots: Math.ceil(level / VIALS_A_SLOT) }),
  headline: "vials",
  describe: ({ vials }) => `A week of prayer fills ${plural(vials, "vial")}.`,
});

export const hastenRecovery = defineRule({
  id: "rite.hasten-recovery",
  name: "Hasten Recovery",
  summary: "A week and 100 coins take a week off a lingering injury. Several clerics add up.",
  credit,
  rulings: ["The week of the rite counts toward recovery as well."],
  input: {
    injury: integer("weeks of recovery left", { min: 1, max: 1000, default: 4 }),
    clerics: integer("how many clerics take part", { min: 1, max: 100, default: 1 }),
  },
  run: (_dice, { injury, clerics }) => ({
    weeks: 1,
    cost: 100 * clerics,
    weeksOff: clerics,
    weeksLeft: Math.max(0, injury - 1 - clerics),
  }),
  headline: "weeksLeft",
  describe: ({ cost, weeksLeft }, _input, content) =>
    `After a week and ${coins(cost, content)}, ${plural(weeksLeft, "week")} of recovery to go.`,
});

export const treatDisease = defineRule({
  id: "rite.treat-disease",
  name: "Treat Disease",
  summary: "Two weeks and 200 coins halt all of a patient's diseases. A save against Law cures each.",
  credit,
  input: { diseases: integer("how many diseases", { min: 1, max: 100, default: 1 }), target },
  run(dice, { diseases, target }) {
    const cured = dice.count({ dice: diseases, sides: 20, hits: [target, 20] }, "saves against Law");
    return { weeks: 2, cost: 200, cured, halted: diseases - cured };
  },
  headline: "cured",
  describe: ({ cost, cured, halted }, _input, content) =>
    `Two weeks and ${coins(cost, content)}: ${cured} cured, and ${halted} only halted.`,
});

export const transferCurse = defineRule({
  id: "rite.transfer-curse",
  name: "Transfer Curse",
  summary:
    "Two weeks and 500 coins move a curse into a vessel: surely if that is a willing person, and otherwise if the " +
    "sufferer saves against Law. It passes to whoever destroys the vessel.",
  credit,
  input: { willing: flag("the vessel is a willing person"), target },
  run: (dice, { willing, target }) => ({
    weeks: 2,
    cost: 500,
    moved: willing || saves(dice, target, "save against Law"),
  }),
  headline: "moved",
  describe: ({ cost, moved }, _input, content) =>
    `Two weeks and ${coins(cost, content)}: the curse ${moved ? "passes into the vessel" : "stays where it is"}.`,
});

export const sanctifyChurch = defineRule({
  id: "rite.sanctify",
  name: "Sanctify Church",
  summary:
    "Four weeks and 1,000 coins consecrate a building. Demons, elves and undead find it painful and lose their " +
    "powers there, and no corpse can be animated, until worship ends or the altar falls.",
  credit,
  input: { abandoned: flag("worship there has ended"), altarDestroyed: flag("its altar has been destroyed") },
  run(_dice, { abandoned, altarDestroyed }) {
    const holy = !abandoned && !altarDestroyed;
    return { weeks: 4, cost: 1000, holy, wards: holy ? ["demons", "elves", "undead"] : [] };
  },
  headline: "holy",
  describe: ({ cost, holy }, _input, content) =>
    holy ? `Four weeks and ${coins(cost, content)}: the ground is holy.` : "The ground is holy no longer.",
});
