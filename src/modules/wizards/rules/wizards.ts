import { gamesWithOthers, remixesAndRevelations } from "../../../rules/credits.ts";
import { defineRule } from "../../../rules/define-rule.ts";
import { severalOf } from "../../../rules/distinct.ts";
import { flag, integer, list, saveTarget, text } from "../../../rules/fields.ts";
import { coins } from "../../../rules/game/game.ts";
import { readRow, rollRow } from "../../../rules/pack-tables.ts";
import { plural, sentences } from "../../../rules/words.ts";

export const GNOSIS = gamesWithOthers("Gnosis, Logos and Esoterica", "July 2013");
export const complexity = integer("the spell's complexity", { min: 1, max: 6, default: 1 });

const BOUNTY_A_LEVEL = 500;

export const bountyFor = (level: number): number => BOUNTY_A_LEVEL * level;

export const sageSource = defineRule({
  id: "sage.source",
  name: "A Sage's source of magic",
  summary: "A Sage casts no spells. One who wins a source of magic may take levels as a Magic-User.",
  credit: remixesAndRevelations("The Sage to Wizard Pipeline", "August 2020"),
  input: {},
  run(dice, _input, content) {
    const row = rollRow(dice, content, "sage.sources");
    return { source: row.cell("source"), description: row.text, opensClass: "magic-user" };
  },
  headline: "source",
  describe: ({ description }) => `${description} Win it, and Magic-User levels are open to you.`,
});

export const memorize = defineRule({
  id: "wizard.memorize",
  name: "The mark of a spell",
  summary: "Memorizing a new spell leaves a mark on the mind, and the more complex the spell, the worse the mark.",
  credit: GNOSIS,
  rulings: ["The post's marks are ranked from 1 to 6. Roll a d2, and add the complexity less 1."],
  input: { complexity },
  run(dice, input, content) {
    const severity = Math.min(6, dice.roll("1d2", "mark") + input.complexity - 1);
    return { severity, mark: readRow(dice, content, "wizard.mark", severity).text };
  },
  headline: "severity",
  describe: ({ mark }) => mark,
});

export const eatBrain = defineRule({
  id: "wizard.brain",
  name: "A wizard's brain",
  summary: "A Magic-User who eats another's brain learns d3 of its memorized spells. It is addictive, and has a price.",
  credit: GNOSIS,
  rulings: ["The eater saves against magic, or is addicted.", `Uneaten, it fetches ${BOUNTY_A_LEVEL} coins a level.`],
  input: {
    spells: list(text("the spells that it had memorized")),
    level: integer("the dead wizard's level", { min: 1, max: 36, default: 1 }),
    layman: flag("the eater is no Magic-User"),
    target: saveTarget(),
  },
  run(dice, { spells, level, layman, target }) {
    const rolled = layman ? 0 : dice.roll("1d3", "spells learned");
    const known = [...new Set(spells)];
    return {
      count: known.length > 0 ? Math.min(rolled, known.length) : rolled,
      learned: dice.part("spells", () => severalOf(dice, known, rolled, "spell")),
      addicted: dice.pick("1d20", (face) => face < target, "save"),
      bounty: bountyFor(level),
    };
  },
  headline: "count",
  describe: ({ count, learned, addicted, bounty }, _input, content) =>
    sentences(
      `You learn ${learned.join(", ") || plural(count, "spell")}.`,
      addicted && "You crave another.",
      `It would have fetched ${coins(bounty, content)}.`,
    ),
});
