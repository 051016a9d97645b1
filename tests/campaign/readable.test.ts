import { describe, expect, it } from "vitest";
import { demoCampaign, perform, readCampaign, reportOf, statusOf, textOf, writeCampaign } from "../../src/campaign.ts";
import { checkPack, readPack } from "../../src/formats/pack/index.ts";
import { bundledContent } from "../../src/index.ts";

const entry = (kind, ...properties) =>
  `## Odd\n\n${[`${kind}: odd`, ...properties].map((line) => `- ${line}\n`).join("")}\n`;
const problemsIn = (markdown) => checkPack(readPack(markdown), bundledContent().packs);
const said = (campaign) => textOf(campaign.journal.done.entry);

/** Plays some steps with a pack. After each, the campaign is saved, opened again and read by both audiences. */
function playing(markdown, ...steps) {
  const packs = [readPack(markdown).pack];
  return steps.reduce(
    (campaign, [id, input, faces]) => {
      const opened = readCampaign(writeCampaign(perform(campaign, id, input, { packs, faces, seed: 1 })));
      for (const audience of ["referee", "players"] as const) reportOf(opened, audience);
      return opened;
    },
    demoCampaign({ attack: "dodge-block", harm: "hit-points" }),
  );
}

const FIGHT = [
  ["encounter.add", { monster: "odd", encounter: "Odd" }],
  ["fight.start", { encounter: "Odd" }],
];
const STRUCK = [...FIGHT, ["attack", { who: "Heinrich", target: "odd" }, [10, 1]]];

describe("a monster's dice may use its Hit Dice", () => {
  const ogre = entry(
    "monster",
    "hd: 4",
    "attacks: Club 1d6+@hd",
    "breath: 1d4+@hd fire",
    "breath-every: @hd+1",
    "morale: 7",
    "morale-dice: 2d6-@hd",
  );

  it("in its attack and its block", () => {
    expect(problemsIn(ogre)).toEqual([]);
    const struck = playing(ogre, ...STRUCK);
    expect(reportOf(struck, "referee")).toContain("On average Dodge costs");
    const blocked = perform(struck, "defend", { response: "block" }, { faces: [2], rest: "random", seed: 1 });
    expect(blocked.journal.done.entry.rolls[0]).toMatchObject({ notation: "1d6+4", total: 6 });
  });

  it("in its breath and its morale", () => {
    const breathed = playing(ogre, ...FIGHT, ["breathe", { who: "odd", targets: "Heinrich" }, [1, 1, 1]]);
    expect(said(breathed)).toContain("Heinrich takes 5");
    expect(breathed.state.fights.at(-1).foes[0].breathesFrom).toBe(6);
    expect(said(playing(ogre, ...FIGHT, ["morale", {}, [5, 6]]))).toContain("holds");
    expect(said(playing(ogre, ...FIGHT, ["morale", {}, [6, 6]]))).toContain("flees");
  });
});

it("fills in a spell's ladder", () => {
  const blade = entry("spell", "duration: 9 hours", "ladder: 1d4; 1d6+[sum]");
  const cast = playing(
    blade,
    ["spell.learn", { who: "Dietrich", spell: "odd" }],
    ["cast", { who: "Dietrich", spell: "odd" }, [3]],
  );
  expect(cast.state.characters[3].conditions[0].facts.weapon).toBe("1d6+3");
});

it.each([
  ["@level", "monster", "hd: 2", "attacks: Club 1d6+@level"],
  ["@hd", "monster", "attacks: Club 1d6", "hd: 1d4+@hd"],
  ["[sum]", "monster", "hd: 2", "breath: [sum] fire"],
  ["@str", "item", "damage: 1d6+@str"],
  ["@hd", "item", "radius: 5", "aftermath: Smoke for {@hd} rounds"],
  ["@str", "spell", "damage: 1d6*@str fire"],
  ["@str", "spell", "duration: {@str} rounds"],
  ["[sum]", "spell", "condition: asleep for [sum] rounds"],
  ["@depth", "hazard", "full-on: 1-4", "partial: Bruised", "full: [[base.potion x@depth]]"],
])("check names %s in a %s", (name, kind, ...properties) => {
  expect(problemsIn(entry(kind, ...properties))).toMatchObject([
    {
      severity: "error",
      line: 3 + properties.length,
      message: expect.stringContaining(`${name} has no value in play`),
    },
  ]);
});

it("check warns of a value that a spell's text cannot have in play", () => {
  expect(problemsIn(`${entry("spell")}It heals {[sum]+@str}.\n`)).toMatchObject([{ severity: "warning" }]);
});

it.each(["1d6+@str", "6/(1d2-1)", "1d0"])(
  "an attack on one who would block with %s can be read and answered",
  (dice) => {
    const struck = playing(
      entry("item", `damage: ${dice}`, "size: small"),
      ["gear.add", { who: "Heinrich", item: "odd" }],
      ["gear.equip", { who: "Heinrich", item: "odd" }],
      ["fight.start"],
      ["attack", { who: "raider 1", target: "Heinrich" }, [2, 1]],
      ["note", { text: "Still here" }],
    );
    expect(reportOf(struck, "referee")).toMatch(/Attack \d+, damage \d+\.\n/);
    expect(said(perform(struck, "defend", { response: "best" }, { faces: [20] }))).toBe("Heinrich dodges.");
  },
);

it.each([
  ["attacks.0.name", { attacks: [{ damage: "1d6" }] }],
  ["attacks.0.damage", { attacks: [{ name: "Club", damage: "lots" }] }],
  ["text", { text: { long: true } }],
  ["hp", { hp: 5 }],
  ["breath.type", { breath: { damage: "1d6" } }],
  ["morale", { morale: "high" }],
])("refuses a typed stat block whose %s cannot be used", (field, fields) => {
  const statBlocks = JSON.stringify({ name: "Odd", hd: "1", attacks: [], ...fields });
  expect(() => perform(demoCampaign(), "encounter.enlist", { statBlocks })).toThrow(`its ${field} `);
});

it("takes the stat block of every bundled monster", () => {
  const monsters = bundledContent().all("monster");
  const enlisted = perform(demoCampaign(), "encounter.enlist", { statBlocks: JSON.stringify(monsters) }, { seed: 1 });
  expect(enlisted.state.fights.at(-1).foes).toHaveLength(monsters.length);
});

describe("a faulty override", () => {
  const override = (id) => `## Odd\n\n- table: ${id}\n\n| 1d1 | Result |\n|---|---|\n| 1 | Foundling |\n`;
  const lit = perform(perform(demoCampaign({ attack: "classic" }), "light"), "fight.start", {}, { seed: 1 });
  const under = (id) => ({ ...lit, packs: [readPack(override(id)).pack] });

  it("of any bundled entry leaves the campaign readable", () => {
    for (const { id } of bundledContent().packs.flatMap(({ entries }) => entries))
      for (const audience of ["referee", "players"] as const)
        expect(reportOf(under(id), audience), id).toContain("hp 8/8");
  });

  it("of a table of settings is named, and leaves the number as it was", () => {
    const slowed = under("base.speed");
    const fault = 'base.speed has no feet in the row "Foundling"';
    expect(statusOf(slowed, "referee")[1].lines[0]).toContain("speed 90; 2000 XP");
    expect(statusOf(slowed, "referee").at(-1).lines).toContain(`Left as it was: ${fault}`);
    expect(problemsIn(override("base.speed"))).toMatchObject([{ severity: "error", line: 5, message: fault }]);
  });

  it("gets a warning from check for each column that it drops", () => {
    expect(problemsIn(override("cave.length"))).toMatchObject([
      { severity: "warning", line: 5, message: expect.stringContaining('a column "feet"') },
    ]);
    expect(
      problemsIn("## Odd\n\n- table: cave.length\n\n| 1d1 | Result | Feet |\n|---|---|---|\n| 1 | A | 9 |\n"),
    ).toEqual([]);
  });
});
