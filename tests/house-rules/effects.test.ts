import { describe, expect, it } from "vitest";
import { oddsIn, perform, readCampaign, writeCampaign } from "../../src/campaign.ts";
import { checkPack, readPack } from "../../src/formats/pack/index.ts";
import { AnswerNeeded, bundledContent, roll } from "../../src/index.ts";
import { contentWith, tableOf } from "../helpers.ts";
import { entry, gameWith, rule } from "./game.ts";

const STRESS = entry("Strain", "tracker: strain", "start: 2", "max: 5");

function having(statements, { faces = [], beside = "", ada = {} } = {}) {
  const game = gameWith(rule("test", "inputs: who = creature", statements) + beside, { on: [], ada });
  return game.do("roll", { target: "test", input: { who: "Ada" } }, faces);
}

describe("effects", () => {
  it.each([
    ['hurt who, 1d6, "fire"', [4], { hp: 16 }],
    ["hurt who, 9\nheal who, 4", [], { hp: 15 }],
    ["who.hp -= 5\nwho.max_hp = 12", [], { hp: 12, maxHp: 12 }],
    ["who.hp += 5", [], { hp: 20 }],
    ['give who, "2d6 torches"', [2, 3], { gear: { Torch: 5 } }],
    ['give who, "30 gp"\ntake who, "1d6 coins"\ntake who, "50 sp"', [4], { purse: 21 }],
    ['afflict who, "blind for 1d4 turns"\npass 2 turns', [3], { conditions: ["blind"] }],
    ['afflict who, "blind for 1d4 turns"\npass 3 turns', [3], { conditions: [] }],
    ["who.hp /= 1d4", [3], { hp: 6 }],
    ["who.hp = 0", [20], { hp: 0, status: "unconscious" }],
    ["who.str -= 3\nwho.dex += 1", [], { str: 7, dex: 11 }],
    ["who.coins += 30\nwho.coins -= 50", [], { purse: 0 }],
    ["who.xp += 2000", [3], { level: 2, maxHp: 23 }],
    ['give who, "torch", 3\ntake who, "Torch"\ngive who, "Odd stone"', [], { gear: { Torch: 2, "Odd stone": 1 } }],
    ['afflict who, "lame"\nafflict who, "sick"\ncure who, "LAME"', [], { conditions: ["sick"] }],
    ['afflict who, "lame", 2 turns\npass 1 turn', [], { conditions: ["lame"] }],
    ['afflict who, "lame", 2 turns\npass 20 minutes', [], { conditions: [] }],
    ['if not save(who, "poison")\n  hurt who, 2', [1], { hp: 18 }],
    ['if not save(who, "poison")\n  hurt who, 2', [20], { hp: 20 }],
  ])("%s", (statements, faces, numbers) => {
    expect(having(statements, { faces }).of("Ada")).toMatchObject(numbers);
  });

  it("counts what someone has by its id or its whole name", () => {
    const game = having('give who, "torch", 3\nafflict who, "lame"');
    expect(['"torch"', '"Lame"', '"tor"'].map((what) => game.read(`who has ${what}`))).toEqual([3, 1, 0]);
  });

  it("shortens the light, and puts it out", () => {
    const game = gameWith(rule("test", "", "party.light -= 4"), { on: [], ada: { gear: ["torch"] } }).do("light");
    expect(game.do("roll", { target: "test" }).read("party.light")).toBe(2);
    expect(game.do("roll", { target: "test" }).world.lights).toBe(0);
    expect(game.heard).toContain("goes out");
  });

  it.each([
    ['encounter "wolves", 3', []],
    ['encounter "1d4 wolves"', [3]],
  ])("offers a fight with %s", (statement, faces) => {
    const beside = entry("Wolf", "monster: wolf", "hd: 2", "attacks: Bite 1d6");
    expect(having(statement, { faces, beside }).said).toContain("meets 3 × Wolf");
  });

  it("lets a table act", () => {
    const pack =
      tableOf("Omens", "1d2", ["1 | Nothing", "2 | A chill. [[chill]]"]) +
      rule("chill", "", "for who in party\n  hurt who, 2");
    expect(gameWith(pack, { on: [] }).do("roll", { target: "omens" }, [2]).of("Ada").hp).toBe(18);
  });

  it("passes a creature to another rule", () => {
    const game = having("[[sting with victim = who]]", {
      beside: rule("sting", "inputs: victim = creature", "hurt victim, 3"),
    });
    expect(game.of("Ada").hp).toBe(17);
  });

  it("are one entry and one Undo, and none if the rule fails", () => {
    const game = having('hurt who, 3\ngive who, "torch"');
    expect(game.undo().of("Ada")).toMatchObject({ hp: 20, gear: {} });
    expect(() => having("hurt who, 3\nwhile 1\n  a = who.coins")).toThrow(/test, line 2, column 1: this runs on/);
  });

  it("need a campaign", () => {
    const content = contentWith(rule("test", "", "party.coins += 1"));
    expect(() => roll("test", { content })).toThrow("needs a campaign");
  });
});

describe("a tracker", () => {
  it("starts at its start, and stays within its bounds", () => {
    expect(having("a = who.strain", { beside: STRESS }).read("who.strain")).toBe(2);
    expect(having("who.strain += 9", { beside: STRESS }).read("who.strain")).toBe(5);
    expect(having("who.strain -= 9", { beside: STRESS }).read("who.strain")).toBe(0);
  });

  it("is shown once a rule that uses it is on, and can be typed over", () => {
    const game = gameWith(STRESS + rule("test", "when: turn", "self.strain += 1"), { on: [] });
    expect(game.status()["The party"][0]).not.toContain("Strain");
    expect(game.do("rule.on", { rule: "test" }).status("players")["The party"][0]).toContain("Strain 2/5");
    expect(game.do("track", { who: "Ada", tracker: "strain", value: 4 }).read("who.strain")).toBe(4);
  });

  it("is kept by each item", () => {
    const pack =
      entry("Edge", "tracker: edge", "on: item", "start: 3") + rule("test", "when: miss", "weapon.edge -= 1");
    const game = gameWith(pack, { ada: { gear: ["sword", "dagger"] } }).fight();
    game
      .do("attack", { who: "Ada", target: "Orc 1", weapon: "dagger" }, [1])
      .do("attack", { who: "Ada", target: "Orc 1", weapon: "dagger" }, [1]);
    expect(game.heard).toContain("Ada's Dagger: Edge 2 → 1.");
    expect(game.do("attack", { who: "Ada", target: "Orc 1", weapon: "sword" }, [1]).heard).toContain(
      "Sword: Edge 3 → 2.",
    );
  });

  it("of an item is reached through its bearer, and is that of the item which brings the rule", () => {
    const lamps = entry("Lamp", "item: lamp", "rules: test") + entry("Censer", "item: censer", "rules: test");
    const pack =
      entry("Oil", "tracker: oil", "on: item", "start: 9") + lamps + rule("test", "when: turn", "self.oil -= 1");
    const game = gameWith(pack, { on: [], ada: { gear: ["lamp"] } });
    expect(game.read("who.oil")).toBe(9);
    game.do("wait", { length: 2 }).do("gear.add", { who: "Ada", item: "censer" }).do("wait");
    expect(game.read("who.oil")).toBe(6);
    expect(game.do("gear.drop", { who: "Ada", item: "lamp" }).read("who.oil")).toBe(8);
  });

  it("outlives saving, with the rules that are on and what they have waiting", () => {
    const game = gameWith(STRESS + rule("test", "when: damage", "after 1 turn\n  who.strain += damage")).do("harm", {
      targets: "Ada",
      damage: "2",
    });
    game.campaign = perform(readCampaign(writeCampaign(game.campaign)), "wait", { length: 1 });
    expect(game.read("who.strain")).toBe(4);
  });
});

describe("secrets", () => {
  it("keeps a secret tracker, and any line that shows it, from the players", () => {
    const beside = entry("Doom", "tracker: doom", "secret: yes");
    const game = having(
      'who.doom += 1\nsay "Doom is {who.doom}."\nsecret "Hush."\nif who.doom > 0\n  say "A bell tolls."',
      { beside },
    );
    expect(game.said).toMatch(/Doom 0 → 1.*Doom is 1.*Hush/);
    expect(game.heard).toBe("A bell tolls.");
    expect(game.status("players")["The party"][0]).not.toContain("Doom");
  });

  it.each([
    ["damage += who.doom", "test: damage 4 → 6. Ada takes 6: hp 20 → 14.", "Ada takes 6: hp 20 → 14."],
    ['if who has "curse"\n  damage += 1', "test: damage 4 → 5. Ada takes 5: hp 20 → 15.", "Ada takes 5: hp 20 → 15."],
    [
      'say "Ouch."\ndamage = who.doom',
      "test: Ouch. damage 4 → 2. Ada takes 2: hp 20 → 18.",
      "Ouch. Ada takes 2: hp 20 → 18.",
    ],
    ["heal who, who.doom\ndamage = 0", expect.stringContaining("test:"), expect.not.stringMatching(/test|damage 4/)],
  ])("keeps the name and the sums of a rule that goes by a secret: %s", (source, said, heard) => {
    const doom = entry("Doom", "tracker: doom", "secret: yes", "start: 2");
    const game = gameWith(doom + rule("test", "when: damage", source));
    game.do("condition.add", { who: "Ada", name: "curse", secret: true }).do("harm", { targets: "Ada", damage: "4" });
    expect([game.said, game.heard]).toEqual([said, heard]);
  });

  it("keeps what is said of a hidden monster, or of any monster's numbers", () => {
    const game = gameWith(
      rule("test", "when: round", 'for foe in foes\n  say "{foe} snarls."\n  say "It has {foe.hp}."\n  hurt foe, 1'),
    ).fight();
    game.arrange("encounter.add", { monster: "gralei-raider", hidden: true }).do("round");
    expect(game.heard).toBe("Round 2. test: Orc 1 snarls. Orc 1 takes 1.");
  });

  it("keeps what a secret condition does", () => {
    const game = gameWith(
      entry("Rot", "condition: rot", "rules: test") + rule("test", "when: turn", 'say "It itches."'),
      { on: [] },
    );
    game.do("condition.add", { who: "Ada", name: "rot", secret: true }).do("wait");
    expect([game.said.includes("itches"), game.heard.includes("itches")]).toEqual([true, false]);
  });
});

it("asks the table, and takes the usual answer where nobody can be asked", () => {
  const game = gameWith(rule("test", "when: damage", 'if ask("Shrug it off?", damage > 5)\n  damage = 0'));
  const hpAfter = (damage, options) =>
    perform(game.campaign, "harm", { targets: "Ada", damage }, options).state.characters[0].hp.now;
  expect([hpAfter("5"), hpAfter("6"), hpAfter("5", { answer: "yes" }), hpAfter("6", { answers: [false] })]).toEqual([
    15, 20, 20, 14,
  ]);
  expect(() => hpAfter("5", { answer: "ask" })).toThrow(AnswerNeeded);
});

it("gives odds from the sheets, with effects in their turn, and changes nothing", () => {
  const pack =
    rule("test", ["inputs: who = creature", "results: left"], "hurt who, 1d2 * 5\nleft = who.hp") +
    rule("duel", ["inputs: who = creature", "results: blows"], "hp = who.hp\nwhile hp > 0\n  hp -= 1d2\n  blows += 1");
  const { campaign } = gameWith(pack, { on: [] });
  const options = { input: { who: "Ada" }, packs: contentWith(pack).packs.slice(-1) };
  expect(oddsIn(campaign, "test", options).outcomes).toMatchObject([
    { value: 10, probability: 0.5 },
    { value: 15, probability: 0.5 },
  ]);
  const { method, outcomes } = oddsIn(campaign, "duel", options);
  expect([method, outcomes[0].value, outcomes[0].probability]).toEqual(["exact", 10, 2 ** -10]);
});

it.each([
  ["when: hit", "hurt damage, 1", "1:6", "damage is a number, where a creature is needed"],
  ["when: hit", "a = target.hitpoints", "1:12", "unknown field"],
  ["when: hit", "target.hd = 3", "1:8", "can be read, but not set"],
  ["when: hit", "face = 20", "1:1", "would change nothing"],
  ["when: hit", "damage = target + 1", "1:10", "target is a creature"],
  ["when: turn", "hurt who, 1", "1:6", "inputs: who = creature"],
  ["when: turn", 'encounter "gralei-rader"', "1:11", "did you mean gralei-raider"],
  ["when: turn", "pass 3", "1:7", "say in what unit"],
  ["when: down", "kill", "1:1", "kill is written as in kill who"],
  ["when: down", "heal(who, 2)", "1:9", "heal takes no brackets, as in heal who, 1d4"],
  ["when: down", 'Afflict (who, "lame", 3 days)', "1:13", "afflict takes no brackets"],
  ["when: down", 'hurt who, 1, "frie"', "1:14", "did you mean fire"],
])("finds the mistake in a rule with %s: %s", (property, statements, place, message) => {
  const [problem] = checkPack(readPack(rule("test", property, statements)), bundledContent().packs);
  expect(`${problem.line - 6}:${problem.column}`).toBe(place);
  expect(problem.message).toContain(message);
});

it("plays a rule again when a roll is taken back, with its earlier answer", () => {
  const pack = rule("test", "when: attack", 'if ask("Press?", no)\n  bonus = 10\n  attacker.coins += 1');
  const game = gameWith(pack, { ada: { gear: ["Ritual kit", "Fae"] } });
  game.arrange("ritual", { who: "Ada", ritual: "fortune" }).fight();
  game.campaign = perform(game.campaign, "attack", { who: "Ada", target: "Orc 1" }, { answer: "yes", faces: [1] });
  game.do("reroll", { who: "Ada", roll: 2 }, [2, 2]);
  expect([game.of("Orc 1").hp, game.of("Ada").purse]).toEqual([28, 1]);
});
