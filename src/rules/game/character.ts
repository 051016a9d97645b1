import type { Content } from "../../content/content.ts";
import { signed } from "../../content/printed/numbers.ts";
import { oneOf } from "../../dice/checks.ts";
import { type Dice, settle } from "../../dice/dice.ts";
import { BASE_GAME } from "../credits.ts";
import { defineRule } from "../define-rule.ts";
import { choice, integer, level, optional } from "../fields.ts";
import { readRow, rollRow } from "../pack-tables.ts";
import { lines } from "../words.ts";
import { describeAbilities, rollAbilities } from "./abilities.ts";
import { classesIn, classField, className, classOf, findClass } from "./classes.ts";
import { wholeCoins } from "./coinage.ts";
import { coinName, coins, gameOf } from "./game.ts";
import { hitPointDice } from "./hit-points.ts";
import { readKit } from "./kit.ts";
import type { Person } from "./person.ts";
import { attackBonus, levelNumber } from "./person.ts";
import { saveTargets } from "./saves.ts";

const birthPick = optional(integer("the row of a birth trait, to pick it", { min: 1, max: 20 }));
const backgroundPick = optional(integer("the row of a background trait, to pick it", { min: 3, max: 60 }));

interface Wishes {
  readonly level: number;
  readonly traits: number;
  readonly birth?: number | undefined;
  readonly background?: number | undefined;
}

export function rollCharacter(dice: Dice, input: Wishes, content: Content, pickClass: () => string) {
  const game = gameOf(content);
  const abilities = dice.part("abilities", () => rollAbilities(dice, content));
  const calling = dice.part("class", pickClass);
  const person = (): Person => ({
    class: calling(),
    level: input.level,
    score: (ability) => abilities()[ability]?.(),
  });
  const hp = dice.part("hp", () => Math.max(1, dice.roll(hitPointDice(person(), content), "hit points")));
  const traits = game.traits.slice(0, input.traits).map((table, at) => {
    const key = at === 0 ? "birth" : "background";
    const pick = input[key];
    return dice.part(key, () => (pick ? readRow(dice, content, table, pick) : rollRow(dice, content, table)).text);
  });
  const kit = () => readKit(classOf(calling(), content).kit ?? [], content);
  const rollCoins = (): number =>
    kit().money.reduce(
      (sum, { amount, called, rate }) => sum + dice.roll(amount, called) * rate,
      dice.roll(game.startingCoins, coinName(content)),
    );
  return {
    class: calling,
    level: input.level,
    abilities: () => settle(abilities()),
    hp,
    attack: () => attackBonus(person(), content),
    spirit: () => levelNumber(person(), "spirit", content) ?? input.level,
    saves: () => saveTargets(person(), content),
    traits: () => traits.map((trait) => trait()),
    kit: () => kit().items.map(({ id }) => id),
    obols: dice.part("obols", () => wholeCoins(rollCoins())),
  };
}

function kitOf(ids: readonly string[], content: Content): string {
  return [...new Set(ids)]
    .map((id) => {
      const count = ids.filter((other) => other === id).length;
      return `${count > 1 ? `${count} × ` : ""}${content.get("item", id).name}`;
    })
    .join(", ");
}

export const character = defineRule({
  id: "character.generate",
  name: "Character",
  summary: "Abilities, class, hit points, saves, up to two traits, a kit and coins.",
  credit: BASE_GAME,
  input: {
    class: optional(classField("character class; rolled unless given")),
    level: level("character level", 0),
    traits: choice("how many traits", [2, 1, 0]),
    birth: birthPick,
    background: backgroundPick,
  },
  run(dice, input, content) {
    const ids = classesIn(content).map(({ id }) => id);
    const pick = (): string =>
      input.class === undefined ? oneOf(dice, ids, "class") : findClass(input.class, content).id;
    return rollCharacter(dice, input, content, pick);
  },
  headline: "class",
  describe: (made, _input, content) =>
    lines(
      `Level ${made.level} ${className(made.class, content)}. ${made.traits.join("; ")}`.trim(),
      describeAbilities(made.abilities, content),
      `${made.hp} hp${classOf(made.class, content).columns.includes("spirit") ? `, Fighting Spirit ${made.spirit}` : ""}${gameOf(content).attackRoll ? `, attack ${signed(made.attack)}` : ""}`,
      `Saves: ${Object.entries(made.saves)
        .map(([against, target]) => `${against} ${target}`)
        .join(", ")}`,
      `Carries: ${[kitOf(made.kit, content), coins(made.obols, content)].filter(Boolean).join(", and ")}`,
    ),
});
