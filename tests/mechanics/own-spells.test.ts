import { describe, expect, it } from "vitest";
import { table } from "./table.ts";

const [ROUND, TURN, HOUR] = [10, 600, 3600];

function casting(properties, level = 5) {
  const pack = `## Rime\n\n- spell: rime\n- level: 1\n${properties.map((property) => `- ${property}\n`).join("")}`;
  return table({ magic: "slots" }, pack).add("Ada", { class: "magic-user", level, spells: ["rime"] });
}

/** How long the first condition that someone has will last. */
function secondsLeft(game, name) {
  const { characters, fights, clock } = game.campaign.state;
  const bearer = [...characters, ...fights.flatMap(({ foes }) => foes)].find((each) => each.name === name);
  const [{ until }] = bearer.conditions;
  return until && until - clock.now;
}

describe("a duration that grows with the caster's level", () => {
  const lasts = (duration, level, faces = []) => {
    const game = casting([`duration: ${duration}`, "grants: invisible"], level);
    return secondsLeft(game.do("cast", { who: "Ada", spell: "rime" }, faces), "Ada");
  };

  it.each([
    ["1 turn per level", [], 5 * TURN],
    ["1 round/level", [], 5 * ROUND],
    ["2 rds./level", [], 10 * ROUND],
    ["One hour per caster level", [], 5 * HOUR],
    ["A turn for each level of the caster", [], 5 * TURN],
    ["1d4 rounds per level", [3], 15 * ROUND],
    ["6 turns + 1 turn per level", [], 11 * TURN],
    ["6 turns +1 per level", [], 11 * TURN],
    ["6 turns, plus one per two levels", [], 8 * TURN],
    ["1 turn + 1 round/level", [], TURN + 5 * ROUND],
    ["1d6+1/level turns", [4], 9 * TURN],
    ["6 + caster’s level turns", [], 11 * TURN],
    ["1d6 turns + level", [2], 7 * TURN],
    ["Level x 2 turns", [], 10 * TURN],
    ["Caster level rounds", [], 5 * ROUND],
    ["1 turn/level, or until it rains", [], 5 * TURN],
    ["1 turn, at any level", [], TURN],
    ["{1d6+@level} turns", [4], 9 * TURN],
    ["{(@level)d4} rounds", [1, 1, 1, 1, 2], 6 * ROUND],
    ["Concentration, up to 1 turn/level", [], 5 * TURN],
    ["Up to an hour", [], HOUR],
    ["1d4+1 turns", [2], 3 * TURN],
    ["Until the caster gains a level", [], undefined],
    ["Level ground only", [], undefined],
  ])("%s", (duration, faces, seconds) => {
    expect(lasts(duration, 5, faces)).toBe(seconds);
  });

  it("is never nothing", () => {
    expect([lasts("1 turn per 2 levels", 1), lasts("2 turns + 1 per 2 levels", 1)]).toEqual([TURN, 2 * TURN]);
  });
});

describe("the condition of a spell", () => {
  const [FAIL, PASS] = [1, 20];
  const castAtOrc = (properties, faces) =>
    casting(properties).fight({ save: "11" }).do("cast", { who: "Ada", spell: "rime", targets: "Orc 1" }, faces);

  it.each([
    ["{#blind} for 2 rounds", [FAIL], 2 * ROUND],
    ["blind for 1d4 turns.", [FAIL, 3], 3 * TURN],
    ["Frost seals its eyes for {1d4} hours. {#blind}", [FAIL, 2], 2 * HOUR],
    ["blind ({rounds=1d4} rounds)", [FAIL, 4], 4 * ROUND],
    ["{#blind} It will be dead in 2 hours.", [FAIL], 6 * TURN],
    ["blind", [FAIL], 6 * TURN],
  ])("lasts as long as it says, or else as the spell does: %s", (condition, faces, seconds) => {
    const game = castAtOrc(["duration: 6 turns", `condition: ${condition}`], faces);
    expect([game.of("Orc 1").conditions, secondsLeft(game, "Orc 1")]).toEqual([["blind"], seconds]);
  });

  it("does not say a bare length", () => {
    expect(castAtOrc(["condition: {#blind} for 2 rounds"], [FAIL]).said).not.toContain("for 2 rounds");
  });

  it("is avoided by a save that halves the damage", () => {
    const orcAfter = (face) => castAtOrc(["damage: 8 cold", "save: half", "condition: blind"], [face]).of("Orc 1");
    expect([orcAfter(FAIL), orcAfter(PASS)]).toMatchObject([
      { hp: 22, conditions: ["blind"] },
      { hp: 26, conditions: [] },
    ]);
  });

  it("is given once, though the spell does two kinds of damage", () => {
    const { said } = castAtOrc(["damage: 2 cold; 2 fire", "save: half", "condition: blind"], [FAIL, FAIL]);
    expect(said.match(/is blind/g)).toHaveLength(1);
  });
});

it.each([
  ["Blinded for {turns=1d4} turns. {#blind}", 3 * TURN],
  ["Blinded for 1d4 rounds. {#blind}", 3 * ROUND],
])("a hazard's condition lasts as long as it says: %s", (full, seconds) => {
  const pack = `## Spores\n\n- hazard: spores\n- full-on: 1-4\n- full: ${full}\n- partial: A sneeze.\n`;
  const game = table({}, pack).add("Ada").do("save", { who: "Ada", hazard: "spores" }, [1, 3]);
  expect(secondsLeft(game, "Ada")).toBe(seconds);
});

it("leaves nothing burning on what is immune to it", () => {
  const game = casting(["damage: 4 fire", "lingering: 2", "area: yes"]).fight({ immune: ["fire"] }, {});
  game.do("cast", { who: "Ada", spell: "rime", targets: "Orc 1,Orc 2" });
  expect([game.of("Orc 1").conditions, game.of("Orc 2").conditions]).toEqual([[], ["burning with fire"]]);
});
