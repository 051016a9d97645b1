import { describe, expect, it } from "vitest";
import { table, tableFor } from "./table.ts";

const CLAWS = { name: "Bear", attacks: [{ name: "Claw", damage: "1d4", times: 2 }] };

function brawl(modules?, ...monsters) {
  const game = table(modules)
    .add("Ada", { gear: ["sword"] })
    .add("Bo")
    .fight(...monsters);
  return game.set("Ada", { initiative: 9 }).set("Bo", { initiative: 0 });
}

describe("whose turn it is", () => {
  const turn = (game) => game.status().Turn[0];

  it("follows the order, passes over whoever has acted or cannot, and starts again each round", () => {
    const game = brawl({}, {}, {});
    expect(turn(game)).toBe("It is Ada's turn.");
    game.do("attack", { who: "Orc 1", target: "Bo" }, [1]).do("condition.add", { who: "Orc 2", name: "asleep" });
    expect(turn(game)).toBe("It is Ada's turn.");
    expect(game.do("pass").said).toBe("It is Bo's turn.");
    expect(game.heard).toBe("");
    expect(turn(game.do("pass"))).toBe("Everyone has had a turn this round.");
    expect(game.refusal("pass")).toContain("end the round");
    game.do("attack", { who: "Ada", target: "Orc 1" }, [1]);
    expect(turn(game.do("round"))).toBe("It is Ada's turn.");
    expect(game.status("players").Turn).toBeUndefined();
  });

  it("moves on with a spell", () => {
    const game = table({ magic: "slots" }).add("Cy", { class: "magic-user", spells: ["magic-missile"] });
    game.fight().set("Cy", { initiative: 9 }).arrange("cast", { who: "Cy", spell: "missile", targets: "Orc 1" });
    expect(turn(game)).toBe("It is Orc 1's turn.");
  });
});

describe("a group's attacks", () => {
  it("are whole routines, spread over the targets that still stand", () => {
    const game = brawl({}, CLAWS, CLAWS, CLAWS, CLAWS).set("Bo", { hp: 2 });
    game.do("attack.group", { who: "bears", targets: "Ada,Bo" }, [15, 1, 15, 2, 15, 4, 20, 15, 3, 1, 1, 15, 4]);
    expect(game.said).toMatch(/^In all: Ada hp 20 → 10; Bo hp 2 → 0, unconscious\. Bear 1 hits Ada/);
    expect([game.of("Ada").hp, game.of("Bo").status]).toEqual([10, "unconscious"]);
    expect(game.refusal("attack.group", { who: "bear", targets: "Bo" })).toContain("none of the targets is standing");
  });

  it("leave out those of a kind that are hidden", () => {
    const game = brawl({}, {}, {}).do("monster", { who: "Orc 1", does: "hide" });
    expect(game.do("attack.group", { who: "orc", targets: "Ada" }, [1]).heard).toBe("Orc 2 misses Ada.");
  });

  it("each wait for their answer under Dodge and Block", () => {
    const game = brawl({ attack: "dodge-block" }, {}, {});
    game.do("attack.group", { who: "orcs", targets: "Ada,Bo" }, [10, 3]);
    expect(game.do("defend", { response: "none" }, [10, 5]).said).toContain("Orc 2 attacks Bo");
    game.do("defend", { response: "none" });
    expect([game.of("Ada").hp, game.of("Bo").hp]).toEqual([16, 14]);
  });
});

it("shows the referee the sum of an attack and of a save, and says whose each die is", () => {
  const game = brawl({}, { ac: 15 }).do("attack", { who: "Ada", target: "Orc 1" }, [14, 3]);
  expect(game.said).toBe("Ada hits Orc 1 with Sword. (d20 14 + 2 against AC 15) Orc 1 takes 3. (hp 30 → 27)");
  expect(game.heard).toBe("Ada hits Orc 1 with Sword. Orc 1 takes 3.");
  expect(game.campaign.journal.done.entry.rolls.map(({ label }) => label)).toEqual(["Ada's attack", "Ada's damage"]);
  game.do("save", { who: "Ada", against: "poison", bonus: -2 }, [13]);
  expect(game.said).toBe("Ada fails the save. (Poison: d20 13 − 2 against 12)");
});

it("heals several, with a roll for each, and one whose name has a comma", () => {
  const game = brawl({}, { name: "Bear, Black" });
  const wounded = ["Ada", "Bo", "Bear, Black 1"];
  for (const who of wounded) game.set(who, { hp: 5 });
  game.do("heal", { who: "Ada,Bo" }, [2, 6]).do("heal", { who: "Bear, Black 1" }, [1]);
  expect(wounded.map((who) => game.of(who).hp)).toEqual([7, 11, 6]);
});

it("opens a blast among several with what it came to, for the referee alone", () => {
  const game = brawl({}, {}, { hp: "4" }).do("harm", { targets: "Orc 1,Orc 2", damage: 8, save: "breath" }, [20, 1]);
  expect(game.said).toMatch(/^1 of 2 saved\. In all: Orc 1 hp 30 → 26; Orc 2 dead\. Orc 1 saves/);
  expect(game.heard).toMatch(/^Orc 1 saves/);
});

it("tells of a spell's saves, damage and mishap before its description", () => {
  const pack = "## Zap\n- spell: zap\n- damage: [sum] electrical\n- save: half\n\nA long story of sparks.";
  const game = table({}, pack)
    .add("Cy", { class: "magic-user", level: 2, spells: ["zap"] })
    .fight();
  game.arrange("cast", { who: "Cy", spell: "zap", targets: "Orc 1", dice: 2 }, [3, 3, 1]);
  expect(game.said).toMatch(
    /^Cy casts Zap\. Sum 6.* A mishap follows\. Orc 1 fails.* takes 6\..+\. A long story of sparks\.$/,
  );
});

describe("a monster", () => {
  it("is renamed, though never to another's name", () => {
    const game = brawl({}, {}, {}).do("monster.edit", { who: "Orc 1", name: "Grishnak" });
    expect(game.world.encounters.Brawl).toEqual(["Grishnak", "Orc 2"]);
    expect(game.refusal("monster.edit", { who: "Orc 2", name: "ada" })).toBe("there is someone called Ada already");
    expect(game.refusal("monster.remove", { who: "Ada" })).toContain("is a character");
  });

  it("is removed with its timers and for no XP, and the last takes the fight with it", () => {
    const game = brawl({}, { xp: 10 }, { xp: 10 }).do("condition.add", { who: "Orc 1", name: "deaf", length: 5 });
    game.do("monster.remove", { who: "Orc 1" });
    expect([game.world.order, game.campaign.state.clock.timers]).toEqual([["Ada", "Orc 2", "Bo"], []]);
    game.arrange("harm", { targets: "Orc 2", damage: "99" }).do("monster.remove", { who: "Orc 2" });
    expect([game.world.encounters, game.status().Spoils]).toEqual([{}, undefined]);
  });

  it("that is hidden is neither heard of when it goes, nor betrayed when the others do", () => {
    const game = brawl().arrange("encounter.add", { monster: "bandit", count: 2, hidden: true });
    expect(game.do("monster.remove", { who: "Bandit 1b" }).heard).toBe("");
    expect(game.do("monster.remove", { who: "Orc 1" }).heard).toBe("Orc 1 is gone. The fight is over.");
    expect(game.world.encounters).toEqual({ Brawl: ["Bandit 2b"] });
  });
});

it("an attack takes a bonus for the moment", () => {
  const game = brawl().do("attack", { who: "Ada", target: "Orc 1", bonus: 2 }, [8, 3]);
  expect(game.said).toContain("(d20 8 + 4 against AC 12) Orc 1 takes 3.");
});

it("the sides may roll initiative again every round", () => {
  const game = brawl({ initiative: "every-round" }).do("round", {}, [2, 5]);
  expect(game.said).toBe("Round 2. Initiative: the party 2, the monsters 5.");
  expect(game.world.order).toEqual(["Orc 1", "Ada", "Bo"]);
});

it("nobody is asked about the morale of the dead", () => {
  const game = brawl({}, { morale: 7 }, { morale: 7 }).set("Orc 1", { hp: 0 });
  expect(game.choices).toEqual([["roll", "skip"]]);
  expect(game.set("Orc 2", { hp: 0 }).choices).toEqual([]);
  expect(game.said).toContain("Nobody is left to check morale.");
});

it("an encounter can be renamed, but not after another", () => {
  const game = brawl().prepare("Den", {}).do("encounter.rename", { encounter: "Den", name: "Cellar" });
  expect(Object.keys(game.world.encounters)).toEqual(["Brawl", "Cellar"]);
  expect(game.refusal("encounter.rename", { encounter: "Cellar", name: "brawl" })).toContain("already");
});

it.each([
  [{ monster: "Orc: AC 12, HD 1", count: "1d4-3" }],
  [{ monster: "1d4-3 Orcs: AC 12, HD 1" }],
  [{ monster: "1d4-3 bandits" }],
])("a count that rolls below 0 brings nobody, however it is given: %j", (input) => {
  const game = table().do("encounter.add", input, [1]);
  expect(game.world.encounters).toEqual({});
  expect(game.said).toBe("That brings no monster: the count is 0, or no pack has it.");
});

it.each([
  ["base", 14],
  ["classic", 7],
])("reads the Armor 14 of Lamentations in %s as AC %i", (game, ac) => {
  const fight = tableFor(game).add("Ada");
  fight.arrange("encounter.add", {
    monster: "Chaff man: Armor 14, Move 90', 2 HD, 9hp, flail 1d6, Morale 10",
    now: true,
  });
  expect(fight.arrange("attack", { who: "Ada", target: "Chaff man 1" }).said).toContain(`against AC ${ac})`);
});
