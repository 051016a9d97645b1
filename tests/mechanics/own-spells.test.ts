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
