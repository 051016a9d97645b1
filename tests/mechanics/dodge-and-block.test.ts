import { expect, it } from "vitest";
import { played } from "../helpers.ts";
import { table, tableFor } from "./table.ts";

const BOW = { name: "Bow", damage: "1d6", missile: true };
const bash = { who: "Orc 1", target: "Ada" };
const swing = { who: "Ada", target: "Orc 1" };

/** Ada has Atk 2 and a d8 sword, and the orc Atk 3 and a d6. */
const duel = (orc = {}, gear = ["sword"]) =>
  table({ attack: "dodge-block" })
    .add("Ada", { gear })
    .fight({ hd: "3", ...orc });
const hitPoints = (game) => [game.of("Ada").hp, game.of("Orc 1").hp];

it("both attack rolls add Atk, and show with the cost of each answer before anyone is hurt", () => {
  const game = duel().do("attack", bash, [10, 4]);
  expect(game.said).toMatch(/13.*7/);
  expect(hitPoints(game)).toEqual([20, 30]);
  // A dodge fails on 1 to 10, for half of 7. A block averages 6.5.
  expect(game.status()["Fight, round 1"].at(-1)).toMatch(/13.*7.*Dodge.* 3\.5.*Block.* 0\.5\.$/);
});

it.each([
  ["dodge", [10], [13, 30], "tries to dodge"],
  ["dodge", [11], [20, 30], "dodges"],
  ["block", [4], [19, 30], "tries to block"],
  ["block", [5], [20, 30], "blocks"],
  ["block", [6], [20, 29], "blocks"],
  ["none", [], [13, 30], /^Ada takes 7/],
])("against attack 13 and damage 7, %s with %j leaves %j", (response, faces, left, told) => {
  const game = duel().do("attack", bash, [10, 4]).do("defend", { response }, faces);
  expect(hitPoints(game)).toEqual(left);
  expect(game.said).toMatch(told);
});

it("a monster answers with its Hit Dice and its own weapon", () => {
  const game = duel().do("attack", swing, [10, 8]).do("defend", { response: "block" }, [2]);
  expect([game.dice, hitPoints(game)]).toEqual([["1d6"], [20, 25]]);
  expect(hitPoints(game.do("attack", swing, [10, 8]).do("defend", { response: "dodge" }, [9]))).toEqual([20, 25]);
});

it("the best answer is the one that expects to lose least", () => {
  expect(duel().do("attack", bash, [10, 4]).do("defend", {}, [1]).dice).toEqual(["1d8"]);
  expect(duel().do("attack", bash, [2, 6]).do("defend", {}, [1]).dice).toEqual(["1d20"]);
});

it("a missile can only be dodged", () => {
  const game = duel({ attacks: [BOW] }).do("attack", bash, [20, 1]);
  expect(game.status()["Fight, round 1"].at(-1)).toMatch(/Dodge.* 4\.0\.$/);
  expect(game.refusal("defend", { response: "block" })).toContain("dodged");
  expect(hitPoints(game.do("defend", {}, [20]))).toEqual([16, 30]);
});

it("a block is made with a melee weapon, and deals that weapon's kind of damage", () => {
  const game = duel({ resists: ["bludgeoning"] }, ["sling", "sword"]);
  expect(hitPoints(game.do("attack", bash, [10, 1]).do("defend", { response: "block" }, [8]))).toEqual([20, 24]);
  const clubbing = duel({ resists: ["bludgeoning"] }, ["short-bow", "mace"]);
  expect(hitPoints(clubbing.do("attack", bash, [10, 1]).do("defend", { response: "block" }, [6]))).toEqual([20, 28]);
});

it("a monster with only missiles blocks with its fists", () => {
  expect(
    duel({ attacks: [BOW] })
      .do("attack", swing, [10, 8])
      .do("defend", { response: "block" }, [2]).dice,
  ).toEqual(["1d2"]);
});

it("a blow keeps its kind and its intent until it is answered", () => {
  const game = duel({ hp: "5", resists: ["sharp"] }).do("attack", { ...swing, subdue: true }, [10, 6]);
  expect(game.do("defend", { response: "none" }).of("Orc 1").hp).toBe(1);
  game.do("attack", { ...swing, subdue: true }, [10, 6]).do("defend", { response: "none" });
  expect(game.of("Orc 1").status).toBe("unconscious");
});

it("the helpless take it all, with no answer", () => {
  const game = duel().do("condition.add", { who: "Ada", name: "held" }).do("attack", bash, [1, 4]);
  expect(hitPoints(game)).toEqual([13, 30]);
  expect(game.refusal("defend")).toContain("no attack");
});

it.each([
  ["attack", swing],
  ["round", {}],
  ["modules", { attack: "classic" }],
  ["character.remove", { who: "Ada" }],
])("%s waits for the answer", (action, input) => {
  expect(duel().prepare("Later", {}).do("attack", bash, [10, 4]).refusal(action, input)).toContain("waiting");
});

it.each([
  // Attack 11 fails half of all dodges, so against 7 damage both answers cost 3.5.
  [{ damage: "7" }, [11, 1], "dodge"],
  [{ damage: "7" }, [12, 1], "block"],
  // No dodge can fail less often than never, nor more often than always.
  [{ damage: "7", defense: 5 }, [1, 1], "block"],
  [{ damage: "1", attack: 30, defenderDamage: "0" }, [20, 1], "dodge"],
  // A block is never worth less than nothing.
  [{ damage: "7", defense: -3, defenderDamage: "1d4" }, [18, 1], "block"],
])("the best answer to %j with %j is %s", (input, faces, response) => {
  expect(played("martial.exchange", { ...input, response: "best" }, faces).response).toBe(response);
});

const NIMBLE = `## Duelist
- class: duelist
- extends: fighter
- adds: ac = 2

## Charm
- item: charm
- ac: 2

## Cloak
- item: cloak
- rules: blur

## Blur
- rule: blur
- adds: ac = 2
`;

it.each([{ class: "duelist" }, { gear: ["charm"] }, { gear: ["cloak"] }])(
  "%j adds to Dodge as it would to AC",
  (sheet) => {
    const game = table({ attack: "dodge-block" }, NIMBLE)
      .add("Ada", sheet)
      .fight({ hd: "3" })
      .do("attack", bash, [10, 4]);
    expect(game.do("defend", { response: "dodge" }, [9]).of("Ada").hp).toBe(20);
    expect(game.undo().do("defend", { response: "dodge" }, [8]).of("Ada").hp).toBe(13);
  },
);

it.each(["base", "classic"])("armor, and the DEX that %s adds to everyone's AC, are no help in a Dodge", (id) => {
  const game = tableFor(id, { attack: "dodge-block" }).add("Ada", { dex: 18, attack: 2, gear: ["shield"] });
  game.fight({ attackBonus: 3 }).do("attack", bash, [10, 4]);
  expect(game.do("defend", { response: "dodge" }, [10]).of("Ada").hp).toBe(13);
});
