import { expect, it } from "vitest";
import { TURN, table } from "./table.ts";

const [FAIL, PASS] = [1, 20];
const type = (game, who, number, value, faces = []) => game.do("set", { who, number, value }, faces).of(who);
const pair = (modules) => table(modules).add("Ada").add("Bo");
const slain = (modules) => pair(modules).do("harm", { targets: "Bo", damage: 99 }, [FAIL]);

it.each(["hp", "max-hp"])("a monster whose %s is typed to 0 is dead, and its fellows' morale is due", (number) => {
  const game = pair().fight({ morale: 7 }, { morale: 7 });
  expect(type(game, "Orc 1", number, 0).status).toBe("dead");
  expect([game.heard, game.choices]).toEqual(["Orc 1 is dead.", [["roll", "skip"]]]);
  expect(game.refusal("attack", { who: "Orc 1", target: "Ada" })).toContain("dead");
});

it("one that dies behind the screen shakes nobody in the fight", () => {
  const game = pair().fight({ morale: 7 }, { morale: 7 }).prepare("Later", { name: "Elf" });
  game.do("harm", { targets: "Orc 1", damage: 30 }).do("decide", { answer: "skip" });
  expect([type(game, "Elf 1", "hp", 0).status, game.heard, game.choices]).toEqual(["dead", "", []]);
});

it.each([
  ["hit-points", [PASS], "unconscious"],
  ["hit-points", [FAIL], "dead"],
  ["armor", [PASS], "unconscious"],
  ["endurance", [], "exhausted"],
])("under %s, a character typed to 0 who rolls %j is %s, once", (harm, faces, status) => {
  const game = pair({ harm });
  expect([type(game, "Bo", "hp", 0, faces).status, type(game, "Bo", "hp", 0).status]).toEqual([status, status]);
  expect(type(game, "Bo", "hp", 5)).toMatchObject({ status: "up", hp: 5, soul: "alive" });
});

it("hit points typed for the dead send the Psychopomp away, and the clock runs", () => {
  const game = slain();
  expect(game.refusal("wait")).toContain("Psychopomp");
  type(game, "Bo", "hp", 5);
  expect([game.choices, game.do("wait").elapsed]).toEqual([[], TURN]);
});

it.each([
  ["con", 0, 9, "dead"],
  ["wis", 0, 9, "unconscious"],
  ["wounds", 2, 1, "dead"],
])("%s typed to %i and back to %i leaves someone %s, and then up", (number, worst, better, status) => {
  const game = pair({ harm: "endurance" });
  expect(type(game, "Bo", number, worst).status).toBe(status);
  expect(type(game, "Bo", number, better)).toMatchObject({ status: "up", [number]: better });
  expect(game.choices).toEqual([]);
});

it("a typed wound halves EP, and stops its return until it is treated", () => {
  const game = pair({ harm: "endurance" });
  expect(type(game, "Bo", "wounds", 1).hp).toBe(10);
  expect(game.set("Bo", { hp: 3 }).do("rest").of("Bo").hp).toBe(3);
});

it("typed XP brings the levels that it reaches", () => {
  expect(type(pair(), "Bo", "xp", 4000, [5, 3])).toMatchObject({ level: 3, maxHp: 28 });
});

it("typed Armor is the total of all that is worn, and is what a blow meets", () => {
  const game = table({ harm: "armor" }).add("Ada", { gear: ["leather-armor", "shield"], spirit: 0 });
  const whole = game.of("Ada").armor;
  for (const value of [2, 0, whole, 1, whole + 5]) expect(type(game, "Ada", "armor", value).armor).toBe(value);
  for (const value of [30, 1, 3]) expect(type(game, "Ada", "max-armor", value)["max-armor"]).toBe(value);
  expect(game.set("Ada", { armor: 2 }).do("harm", { targets: "Ada", damage: 5 }).of("Ada").hp).toBe(17);
});

it("a typed ward stops damage, and none ends the spell that gave it", () => {
  const game = table().add("Ada", { class: "magic-user", spells: ["mage-armor"], ward: 2 });
  expect(game.do("harm", { targets: "Ada", damage: 3 }).of("Ada").hp).toBe(19);
  expect(type(game.do("cast", { who: "Ada", spell: "mage armor" }, [1]), "Ada", "ward", 0).conditions).toEqual([]);
});

it("a typed save holds under single-score saves", () => {
  const game = pair({ saves: "single" }).set("Bo", { poison: 3 });
  const saves = (against) => game.do("save", { who: "Bo", against }, [3]).said;
  expect([saves("poison"), saves("breath")]).toEqual([
    expect.stringMatching(/^Bo saves\. \(Poison: d20 3 against 3\)/),
    expect.stringMatching(/^Bo fails the save/),
  ]);
});

it("a number that no module reads says so", () => {
  expect(pair().do("set", { who: "Bo", number: "wounds", value: 2 }).said).toContain("only while");
  expect(pair().do("set", { who: "Bo", number: "ac", value: 2 }).said).not.toContain("only while");
});

const struck = () => pair({ attack: "dodge-block" }).fight().do("attack", { who: "Orc 1", target: "Bo" }, [10, 4]);

it("an attack lapses when its target dies before answering", () => {
  const game = struck().do("harm", { targets: "Bo", damage: 99 }, [FAIL]);
  expect(game.refusal("defend", { response: "block" })).toContain("no attack is waiting");
  expect(game.do("round").of("Orc 1").hp).toBe(30);
});

it("someone who has fallen asleep before answering can only take the blow", () => {
  const game = struck().do("condition.add", { who: "Bo", name: "asleep" });
  for (const response of ["block", "dodge"]) expect(game.refusal("defend", { response })).toContain("asleep");
  expect(game.do("defend", { response: "best" }).of("Bo").hp).toBe(15);
});

it.each(["submit", "resist"])("the dead who %s roll no initiative and are not announced", (answer) => {
  const game = slain({ initiative: "each" }).do("decide", { answer }).prepare("Brawl", {});
  expect(game.do("fight.start", {}, [2, 4]).heard).toBe("A fight! In order: Orc 1, Ada.");
  expect(game.world.order).toEqual(["Orc 1", "Ada"]);
  type(game, "Bo", "hp", 5, [3]);
  expect(game.world.order).toEqual(["Orc 1", "Bo", "Ada"]);
});

it("those who fell in a fight are not announced when it is taken up again", () => {
  const game = pair().fight({}, {}).do("harm", { targets: "Orc 1", damage: 30 }).do("fight.pause");
  expect(game.do("fight.start").heard).not.toContain("Orc 1");
});

it("whoever returns to life has lost the spells that were on the body, and their Armor", () => {
  const game = table().add("Ada", { class: "magic-user", spells: ["mage-armor"] });
  game.do("cast", { who: "Ada", spell: "mage armor" }, [1]).set("Ada", { con: 0 }).do("decide", { answer: "resist" });
  expect(game.arrange("soul.return", { who: "Ada", body: "repaired" }).of("Ada")).toMatchObject({ ward: 0 });
});

it("adds a number with a plus to one that cannot be negative, and knows the purse by its coin", () => {
  const game = table().add("Ada", { xp: 700, purse: 10 }).set("Ada", { xp: "+500", obols: "+5", attack: "+3" });
  expect(game.of("Ada")).toMatchObject({ xp: 1200, purse: 15, attack: 3 });
});

it("adds a number with a plus to a tracker", () => {
  const game = table({}, "## Dread\n- tracker: dread\n- start: 2\n").add("Ada").set("Ada", { dread: "+3" });
  expect(game.do("track", { who: "Ada", tracker: "dread", value: "+1" }).said).toContain("5 → 6");
});

it("takes a range for the dice that give it, wherever an amount is typed", () => {
  const pack =
    "## Salve\n\n- item: salve\n- heals: 2-7\n\n## Omen\n\n| d1 | Result |\n|---|---|\n| 1 | {3-18} crows |\n";
  const game = table({}, pack).add("Ada", { gear: ["salve"] });
  expect(game.do("harm", { targets: "Ada", damage: "2-12" }, [6, 5]).of("Ada").hp).toBe(9);
  expect(game.do("gear.use", { who: "Ada", item: "salve" }, [3]).of("Ada").hp).toBe(13);
  expect(game.do("ability.damage", { who: "Ada", ability: "str", amount: "1–4" }, [4]).of("Ada").str).toBe(6);
  expect(game.do("roll", { target: "omen" }, [1, 2, 3, 4]).said).toContain("9 (3d6) crows");
  game.do("encounter.add", { monster: "Rat: AC 9, HD 1 (hp 1), bite 1d3", count: "1-4" }, [3]);
  expect(game.world.encounters).toEqual({ Rat: ["Rat 1", "Rat 2", "Rat 3"] });
});

it("says so when harm comes to nothing", () => {
  expect(pair().do("harm", { targets: "Ada", damage: "1d4-2" }, [1]).said).toContain("-1 damage, which does nothing");
});

it.each([
  ["poison +2", "d20 10 + 2 against"],
  ["Poison at –4", "d20 10 − 4 against"],
])("adds the bonus in a save against %s", (against, sum) => {
  expect(pair().do("save", { who: "Ada", against }, [10]).said).toContain(sum);
});
