import { expect, it } from "vitest";
import { played } from "../helpers.ts";
import { table } from "./table.ts";

const wizard = (modules = {}) => table(modules).add("Ada", { class: "magic-user", level: 4, spells: ["misty-step"] });
const step = (dice) => ({ who: "Ada", spell: "misty step", dice });

it.each([
  ["magic-user", 1, 1],
  ["cleric", 3, 3],
  ["magic-user", 5, 4],
  ["sage", 5, undefined],
])("a %s of level %i has %s Mana Dice", (calling, level, mana) => {
  expect(table().add("Ada", { class: calling, level }).of("Ada")).toMatchObject({ mana, maxMana: mana });
});

it.each([
  [[3], 4],
  [[4], 3],
  [[1, 3, 4, 6], 2],
])("of %j, those showing 1 to 3 return, leaving %i of 4", (faces, left) => {
  const game = wizard().do("cast", step(faces.length), faces);
  expect(game.of("Ada").mana).toBe(left);
  expect(game.said).toMatch(new RegExp(`Sum ${faces.reduce((sum, face) => sum + face)}; ${4 - left} di`));
});

it("nobody spends more dice than are left", () => {
  const game = wizard().do("cast", step(3), [4, 5, 6]);
  expect(game.refusal("cast", step(2))).toContain("1 Mana Die left");
  expect(game.do("cast", step(), [6]).refusal("cast", step())).toContain("0 Mana Dice left");
});

it.each([
  ["a pair is a mishap", [2, 5, 2], [1, 4], { hp: 16, conditions: [] }],
  ["two pairs are one mishap", [2, 5, 2, 5], [3, 2], { hp: 20, conditions: ["Dazzled"] }],
  ["three alike are a doom", [2, 2, 5, 2], [4, 3, 4, 1, 1], { hp: 13, conditions: [] }],
  ["a doom may last for good", [1, 1, 1], [3, 4], { conditions: ["Remade", "Tail"] }],
])("%s", (_rule, faces, consequence, numbers) => {
  expect(
    wizard()
      .do("cast", step(faces.length), [...faces, ...consequence])
      .of("Ada"),
  ).toMatchObject(numbers);
});

it("a mishap lasts as long as was rolled, and only some stop casting", () => {
  const game = wizard().do("cast", step(2), [1, 1, 3, 2]).do("cast", step(2), [1, 1, 2, 3]);
  expect(game.do("wait", { length: 2, unit: "round" }).of("Ada").conditions).toEqual(["Struck dumb"]);
  expect(game.refusal("cast", step(1))).toContain("struck dumb");
  expect(game.do("wait", { unit: "round" }).do("cast", step(1), [6]).of("Ada").mana).toBe(3);
});

it("the unmoored can do nothing until they are back", () => {
  const game = wizard().do("cast", step(3), [1, 1, 1, 2, 5]).do("wait", { length: 4, unit: "hour" });
  expect(game.refusal("cast", step(1))).toContain("Unmoored");
  expect(game.do("wait", { unit: "hour" }).of("Ada").conditions).toEqual([]);
});

it.each([
  [[6], "dead"],
  [[3, 4], "up"],
])("after the doom %j twice, the caster is %s", (doom, status) => {
  const game = wizard().do("cast", step(3), [1, 1, 1, ...doom]);
  expect(game.of("Ada").status).toBe("up");
  expect(game.do("cast", step(3), [1, 1, 1, ...doom]).of("Ada").status).toBe(status);
});

it("a new caster knows Magic Missile and two other spells", () => {
  const { spells } = table().add("Ada", { class: "magic-user" }).of("Ada");
  expect([spells[0], new Set(spells).size]).toEqual(["magic-missile", 3]);
});

it("a spell is learned once, by a caster, and only one that is known can be cast", () => {
  const game = wizard().add("Bo");
  const { spells } = game.of("Ada");
  expect(game.refusal("cast", { who: "Ada", spell: "fire ball" })).toMatch(/Ada's.*fire ball/);
  game
    .arrange("spell.learn", { who: "Ada", spell: "fire-ball" })
    .arrange("spell.learn", { who: "Ada", spell: "fire-ball" });
  expect(game.of("Ada").spells).toEqual([...spells, "fire-ball"]);
  expect(game.refusal("spell.learn", { who: "Bo", spell: "sleep" })).toContain("no magic");
});

it.each([
  [{ spell: "meteor-swarm", dice: 2 }, [2, 5], { sum: 7, returned: 1, damage: 21 }],
  [{ spell: "incendiary-cloud", dice: 2 }, [2, 5, 6, 3], { damage: 9 }],
  [{ spell: "arcane-sword", dice: 1 }, [2, 6], { damage: 6 }],
  [
    { spell: "levitate", dice: 2 },
    [2, 5],
    { effect: { range: "30 feet", duration: "2 rounds", tier: expect.stringContaining("man") } },
  ],
  [{ spell: "levitate", dice: 5 }, [1, 2, 3, 4, 5], { effect: { tier: expect.stringContaining("cottage") } }],
  [
    { spell: "faithful-hound", dice: 3, options: [2, 2] },
    [1, 2, 3],
    { effect: { picksLeft: 1, summons: { armor: 3, damage: undefined } } },
  ],
  [{ spell: "magnificent-mansion", dice: 6 }, [1, 2, 3, 4, 5, 6], { effect: { picksLeft: 4 } }],
  [
    { spell: "misty-step", dice: 3 },
    [1, 2, 3],
    { damage: 0, effect: { picksLeft: 0, text: expect.stringContaining("30 feet") } },
  ],
])("glog.cast %j", (input, faces, { effect = {}, ...result }) => {
  const cast = played("glog.cast", input, faces);
  expect(cast).toMatchObject(result);
  expect({ ...cast.effect, summons: { damage: undefined, ...cast.effect.summons } }).toMatchObject(effect);
});

it("the sword stops at the top of its ladder", () => {
  expect(played("glog.cast", { spell: "arcane-sword", dice: 12 }, [...Array(12).fill(1), 10, 10, 10, 10]).damage).toBe(
    40,
  );
});

it("each die after the first picks one of a spell's options", () => {
  const hound = (options) => () => played("glog.cast", { spell: "faithful-hound", dice: 2, options }, [1, 2]);
  expect(hound([1, 2])).toThrow("allow 1");
  expect(hound([5])).toThrow("no option 5");
});

it("a mishap names its mutation once", () => {
  const { said } = wizard().do("cast", step(2), [2, 2, 5, 5]);
  expect(said.match(/Glass skin: /g)).toHaveLength(1);
  expect(said).not.toContain("name:");
});
