import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGear } from "../../src/engine/characters/read-gear.ts";
import { bundledContent, InputError } from "../../src/index.ts";
import { inGame } from "../../src/language/content.ts";
import { table, tableFor } from "./table.ts";

const read = (typed, game = "base") => readGear(typed, inGame(bundledContent(), game));
const carrying = (gear, game = table()) =>
  game.do("character.enter", { name: "Ada", class: "fighter", hp: "20", gear });
const ada = (item, more = {}) => ({ who: "Ada", item, ...more });

describe("gear as it is written", () => {
  it.each([
    ["Longsword", { name: "Longsword", entry: "sword", damage: "1d8" }],
    ["chain mail", { name: "Chain mail", entry: "chain-tabard", armorWeight: "medium" }],
    ["Plate mail", { entry: "plate-armor", worn: "body" }],
    ["Leather armour", { entry: "leather-armor" }],
    ["Sword +1", { name: "Sword +1", damage: "1d8", bonus: 1, cost: undefined }],
    ["+2 mace", { name: "Mace +2", bonus: 2 }],
    ["Sword −1", { name: "Sword -1", bonus: -1 }],
    ["Sword+1 (1d8+1)", { name: "Sword +1", damage: "1d8", bonus: 1 }],
    ["Warhammer 1d8", { name: "Warhammer", damage: "1d8", damageType: "bludgeoning" }],
    ["Bec de corbin (d10, bulky)", { name: "Bec de corbin", damage: "1d10", slots: 2 }],
    ["Musket (d8 B)", { name: "Musket", damage: "1d8", slots: 2 }],
    ["Flail (d6, rusty)", { name: "Flail (rusty)", damage: "1d6" }],
    ["Bastard sword (1d8/1d10)", { name: "Bastard sword (or 1d10)", damage: "1d8" }],
    ["Spear d6 or d8", { name: "Spear (or d8)", damage: "1d6" }],
    ["Sword, short", { entry: "short-sword" }],
    ["Rusty two-handed sword", { name: "Rusty two-handed sword", entry: "great-sword" }],
    ["Elven chain mail", { entry: "chain-tabard" }],
    ["3 torches", { name: "Torch", count: 3 }],
    ["Torches x6", { name: "Torch", count: 6 }],
    ["rations (7 days)", { name: "Rations", count: 7 }],
    ["2 weeks' iron rations", { entry: "rations", count: 14 }],
    ["2 flasks of oil", { entry: "oil-flask", count: 2 }],
    ["1,200 marbles", { name: "marbles", count: 1200, stack: 1200 }],
    ["a rope", { name: "Rope" }],
    ["healing potion", { entry: "potion-of-healing" }],
    ["iron spikes (12)", { count: 2 }],
    ["10' pole", { entry: "pole", count: 1 }],
    ["50 ft rope", { entry: "rope", count: 1 }],
    ["Rope (50')", { entry: "rope", count: 1 }],
    ["30 arrows", { name: "Arrows", count: 2, spent: 10 }],
    ["Quiver of 12 arrows", { name: "Arrows", count: 1, spent: 8 }],
    ["2 quivers", { name: "Arrows", count: 2 }],
    ["Salve (heals 1d6, 3 doses)", { name: "Salve", heals: "1d6", uses: 3 }],
    ["Banded mail AC 17", { name: "Banded mail", worn: "body", ac: 5 }],
    ["Cloak (AC +1)", { name: "Cloak", ac: 1 }],
  ])("reads %s", (typed, expected) => {
    expect(read(typed)).toMatchObject(expected);
  });

  it.each(["Gold chain", "Wolf pack", "Key to the tower"])("takes %s for nothing but itself", (name) => {
    expect(read(name)).toEqual({ name, count: 1, slots: 1 });
  });

  it("takes the referee's own, then the game's, then the base game's, and never another game's", () => {
    expect(["base", "classic", "odd"].map((game) => read("Longsword", game).damage)).toEqual(["1d8", "1d8", "1d10"]);
    expect([read("plate", "classic").cost, read("bedroll", "classic").entry]).toEqual([60, "bedroll"]);
    expect(read("musket", "classic").entry).toBeUndefined();
    const game = carrying("Longsword +1", tableFor("classic", {}, "## Longsword\n\n- item: mine\n- damage: 2d4\n"));
    expect(game.do("weapon.roll", { who: "Ada" }, [10, 3, 4]).said).toBe(
      "Ada's Longsword +1 hits AC 8 (10+1) and deals 8.",
    );
  });

  it("reads anything, or says why not", () => {
    const pieces = fc.constantFrom(..."sword|arrows|3|0|1,200|+1|-2|d6|0d0|AC|(|)|x|,| |slots|of|'".split("|"));
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 7 }), fc.constantFrom("", " "), (words, gap) => {
        try {
          expect(
            table()
              .add("Ada")
              .do("gear.add", ada(words.join(gap)))
              .of("Ada").load,
          ).toBeGreaterThanOrEqual(0);
        } catch (error) {
          if (!(error instanceof InputError) || /out of range/.test(error.message)) throw error;
        }
      }),
      { numRuns: 150 },
    );
  });
});

describe("gear that acts", () => {
  it("adds a plus to the attack and the damage", () => {
    const game = carrying("Sword +1").fight({ ac: 15 });
    expect(game.do("attack", { who: "Ada", target: "Orc" }, [11]).of("Orc 1").hp).toBe(30);
    expect(game.do("attack", { who: "Ada", target: "Orc" }, [12, 4]).of("Orc 1").hp).toBe(25);
  });

  it("counts a weapon with a plus as magic", () => {
    const hit = (gear) =>
      carrying(gear, tableFor("classic"))
        .fight({ tags: ["needs-magic"] })
        .do("attack", { who: "Ada", target: "Orc" }, [19, 4])
        .of("Orc 1").hp;
    expect([hit("Sword"), hit("Sword +1")]).toEqual([30, 25]);
  });

  it.each([
    ["base", "Plate mail +1, shield, Cloak (AC +1)", { ac: 21 }],
    ["classic", "Chain mail +1, Shield +2", { ac: 1 }],
    ["classic", "Scale mail (AC 6), shield", { ac: 5 }],
    ["odd", "Chain mail +1, Turtle shell shield (1 Armor)", { armor: 4 }],
  ])("protects in %s with %s", (game, gear, numbers) => {
    expect(carrying(gear, tableFor(game)).of("Ada")).toMatchObject(numbers);
  });

  it("says what is only text, and takes the missing number or a better spelling", () => {
    const game = carrying("").do("gear.add", ada("Longswrod"));
    expect(game.said).toContain("Longswrod (did you mean longsword?) is only text");
    expect(game.heard).not.toContain("only text");
    expect(game.do("gear.edit", ada("longswrod", { name: "Longsword" })).said).toContain("(Longsword: 1d8.)");
    game.do("gear.add", ada("Bec de corbin")).do("gear.edit", ada("bec", { damage: "2d4", slots: "1.5" }));
    expect(game.do("weapon.roll", { who: "Ada", weapon: "bec" }, [1, 2, 3]).said).toMatch(/deals 5/);
    expect(game.of("Ada").load).toBe(2.5);
    expect(game.do("gear.edit", ada("bec", { damage: "none" })).said).toContain("only text");
    expect(game.refusal("gear.edit", ada("bec", { slots: "heavy" }))).toBe(
      'slots must be a number from 0 to 100, not "heavy"',
    );
  });

  it("makes armor of anything, renames, and removes without a trace", () => {
    const game = carrying("Barrel, sword, 3 torches").do("gear.edit", ada("barrel", { armorWeight: "light" }));
    expect(game.of("Ada").ac).toBe(14);
    game.do("gear.edit", ada("longsword", { name: "Biter" })).do("gear.remove", ada("torches", { count: 2 }));
    expect(game.do("gear.remove", ada("#1")).of("Ada")).toMatchObject({ ac: 12, gear: { Biter: 1, Torch: 1 } });
    expect(game.status()["Left behind"]).toBeUndefined();
  });

  it.each([
    ["30 gp", 30],
    ["7gp", 7],
    ["30 g.p.", 30],
    ["GP: 12", 12],
    ["gold x12", 12],
    ["15 sp, 5 silver pieces, 1,200 cp", 14],
    ["2 pp 3 gp 4 ep", 15],
    ["a pouch of 50 silver", 5],
    ["20 gp in a boot", 20],
    ["250,000 gp", 250_000],
  ])("reads %s as money", (gear, purse) => {
    const { purse: held, gear: carried } = carrying(gear, tableFor("classic")).of("Ada");
    expect([held, carried]).toEqual([purse, {}]);
  });

  it("says what small change is left out of a purse", () => {
    const game = carrying("Silver dagger", tableFor("classic")).do("gear.add", ada("15 sp"));
    expect(game.said).toContain("15 sp is 1.5 gp");
    expect(game.of("Ada")).toMatchObject({ purse: 1, gear: { "Silver dagger": 1 } });
    expect(game.refusal("gear.add", ada("-5 gp"))).toBe("there cannot be -5 gp");
  });

  it("counts other metals in a game whose coin is silver", () => {
    const pack = "## Grim\n\n- game: grim\n- coin: silver, silver\n";
    expect(carrying("3 gp, 4 sp, 20 cp", tableFor("grim", {}, pack)).of("Ada").purse).toBe(36);
  });

  it("rolls, hands over, drops, picks up and strikes out money, and mends a slip into it", () => {
    const game = carrying("10 gq", tableFor("classic")).do("character.enter", { name: "Bo", class: "thief" });
    game.do("gear.edit", ada("gq", { name: "gp" })).do("gear.add", ada("2d6 pp"), [1, 3]);
    game.do("gear.drop", ada("50 sp", { to: "Bo" })).do("gear.drop", ada("gp", { count: 7 }));
    game.do("gear.take", { who: "Bo", item: "gp" }).do("gear.remove", ada("8 gp"));
    expect([game.of("Ada"), game.of("Bo")].map(({ purse, gear }) => [purse, gear])).toEqual([
      [10, {}],
      [12, {}],
    ]);
    expect(game.refusal("gear.remove", ada("11 gp"))).toBe("Ada has only 10 gp");
  });

  it("puts in the purse the coins that a rule gives", () => {
    const pack = '## Tip\n\n- rule: tip\n- inputs: who = creature\n\n```rule\ngive who, "sp", 30\n```\n';
    const game = carrying("", tableFor("classic", {}, pack)).do("roll", { target: "tip", input: { who: "Ada" } });
    expect(game.of("Ada").purse).toBe(3);
  });

  it("puts coins in the purse, and parts a bow from its arrows", () => {
    const game = carrying("50 gp, crossbow & 10 bolts, quiver with 10 arrows").do("gear.add", ada("1,200 obols"));
    expect(game.of("Ada")).toMatchObject({ purse: 1250, load: 2, gear: { Crossbow: 1, Arrows: 1 } });
  });

  it("keeps a plus in the name and the bonus in step", () => {
    const game = carrying("Sword +1").do("gear.edit", ada("sword", { bonus: 2 }));
    expect(game.said).toContain("(Sword +2: 1d8+2, +2 to hit.)");
    expect(game.do("gear.edit", ada("sword", { name: "Biter -1" })).said).toContain("(Biter -1: 1d8-1, -1 to hit.)");
  });

  it("shoots arrows until there are none, and then draws another weapon", () => {
    const game = carrying("Short bow, dagger, 2 arrows").fight();
    const shoot = (faces, weapon = "bow") => game.do("attack", { who: "Ada", target: "Orc", weapon }, faces);
    expect(shoot([2]).said).not.toContain("last");
    expect(shoot([2]).said).toContain("Ada shoots the last of the arrows.");
    expect(shoot([]).said).toBe("Ada has no arrows left for Short bow.");
    expect(game.do("attack", { who: "Ada", target: "Orc" }, [19, 1]).said).toContain("Dagger");
    game.do("gear.add", ada("arrows", { count: 5 }));
    expect(shoot([19, 3]).of("Orc 1").hp).toBe(26);
    expect(game.do("gear.remove", ada("arrows")).said).toContain("Arrows (4)");
  });

  it("shoots bolts from a crossbow, and trusts a sheet that lists none", () => {
    const game = carrying("Crossbow, 20 arrows", tableFor("classic")).fight();
    expect(game.do("attack", { who: "Ada", target: "Orc" }, [19, 2]).said).toMatch(/lists no bolts.*takes 2/);
    expect(game.do("gear.remove", ada("arrows")).said).toContain("Arrows (20)");
  });

  it.each([
    ["base", "unfed"],
    ["classic", "unfed"],
    ["odd", "deprived"],
  ])("eats rations by any name in %s", (id, hunger) => {
    const game = carrying("Food", tableFor(id)).arrange("go", { place: "wilds" });
    const day = () => {
      game.arrange("wait", { length: 1, unit: "day" });
      while (game.choices.length > 0) game.arrange("decide", { answer: "go on" });
      return game.of("Ada");
    };
    expect(day()).toMatchObject({ gear: {}, conditions: [] });
    expect(day().conditions).toEqual([hunger]);
    expect(game.do("gear.add", ada("2 rations")).do("gear.use", ada("ration")).of("Ada")).toMatchObject({
      gear: { Rations: 1 },
      conditions: [],
    });
  });

  it("heals with bandages and doses, which are used up", () => {
    const game = carrying("bandages, Salve (heals 2d4, 2 doses)").add("Bo").set("Ada", { hp: 5 }).set("Bo", { hp: 5 });
    expect(game.do("gear.use", ada("bandage", { targets: "Bo" }), [3]).of("Bo").hp).toBe(8);
    expect(game.do("gear.use", ada("salve"), [1, 2]).of("Ada")).toMatchObject({ hp: 8, gear: { Salve: 1 } });
    expect(game.do("gear.use", ada("salve"), [1, 2]).of("Ada").gear).toEqual({});
    const wounded = carrying("bandages", table({ harm: "endurance" })).set("Ada", { wounds: 1 });
    expect(wounded.do("gear.use", ada("bandages")).said).toContain("wound is treated");
  });

  it("gives, finds and takes by any name in a rule", () => {
    const rule =
      '## Gift\n\n- rule: gift\n- when: rest\n\n```rule\nfor who in party\n  give who, "Longsword +1"\n  if who has "sword"\n    take who, "torches", 2\n```\n';
    const game = carrying("3 torches", tableFor("classic", {}, rule)).do("rule.on", { rule: "gift" });
    expect(game.arrange("rest", { length: 1, unit: "hour" }).of("Ada").gear).toEqual({ Torch: 1, "Longsword +1": 1 });
  });
});

describe("buying and selling", () => {
  const shopper = () => carrying("50 gp", tableFor("classic"));

  it("pays the game's price in its coin, rounded against the party", () => {
    const game = shopper().do("gear.buy", ada("chain mail"));
    expect(game.said).toContain("Ada buys Chain mail for 40 gp, and has 10 left");
    expect(game.do("gear.buy", ada("6 torches")).of("Ada")).toMatchObject({ purse: 9, ac: 5 });
    expect(game.do("gear.buy", ada("40 arrows", { price: "7" })).of("Ada").purse).toBe(2);
    expect(game.do("gear.sell", ada("torches")).do("gear.sell", ada("chain")).of("Ada")).toMatchObject({
      purse: 42,
      ac: 9,
    });
  });

  it("draws on the party's purse, and takes a named price where there is none or too little", () => {
    const game = shopper();
    expect(game.refusal("gear.buy", ada("plate"))).toMatch(/costs 60 gp, but Ada has 50 and the party's purse 0/);
    expect(game.do("purse", { obols: 15 }).do("gear.buy", ada("plate")).world.purse).toBe(5);
    game.do("gear.add", ada("Sword +1"));
    expect(game.refusal("gear.sell", ada("sword"))).toBe("Sword +1 has no price; name one");
    expect(game.do("gear.sell", ada("sword", { price: "1,200" })).of("Ada").purse).toBe(1200);
  });
});

it("a scroll or a wand casts the spell that it is named after, and is used up", () => {
  const game = carrying("scroll of web, wand of magic missiles (7 charges), odd twig", tableFor("classic")).fight();
  game.do("gear.use", ada("wand", { targets: ["Orc 1"] }), [4]);
  expect(game.of("Orc 1").hp).toBe(25);
  expect(game.campaign.state.characters[0].gear[1]).toMatchObject({ uses: 7, spent: 1 });
  game.arrange("gear.use", ada("scroll", { targets: ["Orc 1"] }));
  expect(game.said).toContain("Ada casts Web.");
  expect(Object.keys(game.of("Ada").gear)).toEqual(["Wand of magic missiles", "odd twig"]);
  expect(game.do("gear.edit", ada("twig", { casts: "sleep" })).said).toContain("(odd twig: casts Sleep.)");
});

it("says what it is that keeps a character from moving, and where something was left", () => {
  const game = carrying("sword, 30 crowbars");
  expect(game.said).toContain("(Ada carries too much to move. Heaviest is 30 × Crowbar, at 30 slots.)");
  expect(game.do("gear.drop", ada("crowbar")).said).toMatch(/^Ada leaves Crowbar in town: 1 slot,/);
});

it("in odd a spellbook casts any spell that is written after it, and in classic none", () => {
  const game = carrying("spellbook (sleep), Spellbook: Toad Rain", tableFor("odd"));
  expect(game.said).toContain("Spellbook: Toad Rain is only text");
  game.fight().arrange("gear.use", ada("#1", { targets: ["Orc 1"] }));
  expect(game.said).toContain("Ada casts Sleep.");
  expect(game.of("Ada").gear).toMatchObject({ "Spellbook (sleep)": 1, Fatigue: 1 });
  expect(read("spellbook (sleep)", "classic").casts).toBeUndefined();
  expect(read("web scroll", "classic").casts).toBe("classic.web");
});

describe("gear that is named with its count", () => {
  const pair = () =>
    tableFor("classic")
      .add("Ada", { gear: ["20 arrows", "6 torches", "7 rations"] })
      .add("Bo");

  it("is handed over, struck out and sold by that count", () => {
    const game = pair().do("gear.drop", { who: "Ada", item: "2 rations", to: "Bo" });
    game.do("gear.remove", { who: "Ada", item: "two torches" }).do("gear.sell", { who: "Ada", item: "3 rations" });
    expect([game.of("Ada"), game.of("Bo")]).toMatchObject([
      { purse: 2, gear: { Torch: 4, Rations: 2 } },
      { gear: { Rations: 2 } },
    ]);
  });

  it("comes out of a bundle piece by piece", () => {
    const game = pair().do("gear.drop", { who: "Ada", item: "5 arrows", to: "Bo" });
    game.do("gear.drop", { who: "Ada", item: "arrows", count: 3, to: "Bo" });
    expect(game.campaign.state.characters.map(({ gear }) => gear[0].spent)).toEqual([8, 12]);
    expect(game.refusal("gear.remove", { who: "Bo", item: "9 arrows" })).toBe("Bo has only 8 of Arrows");
  });
});

it("lights a torch that is used, and does not just use it up", () => {
  const game = table()
    .add("Ada", { gear: ["2 torches"] })
    .do("gear.use", { who: "Ada", item: "torch" });
  expect([game.world.lights, game.of("Ada").gear]).toEqual([1, { Torch: 1 }]);
});

describe("a charm, which is not armor, protects while it is carried", () => {
  const pack =
    "## Bat cloak\n\n- item: bat-cloak\n- resists: cold\n- advantage: poison\n\n" +
    "## Rime plate\n\n- item: rime-plate\n- worn: body\n- resists: fire\n";
  const game = () => carrying("bat cloak, leather, rime plate", tableFor("classic", {}, pack));
  const hpAfter = (type) => game().do("harm", { targets: "Ada", damage: "8", type }).of("Ada").hp;

  it("from damage, which armor in the pack does not", () => {
    expect([hpAfter("cold"), hpAfter("fire")]).toEqual([16, 12]);
  });

  it("on a save, by any name for it", () => {
    expect(game().do("save", { who: "Ada", against: "death" }, [1, 20]).heard).toBe("Ada saves.");
  });
});

it("rolls the dice before a plural as its count, and keeps those before one thing as its damage", () => {
  const game = carrying("").do("gear.add", ada("2d6 torches"), [2, 3]).do("gear.add", ada("d10 glaive"));
  game.do("gear.add", ada("1d4 potions of healing"), [2]).do("gear.add", ada("1d2-1 daggers"), [1]);
  expect(game.campaign.state.characters[0].gear.map(({ count, damage }) => [count, damage])).toEqual([
    [5, undefined],
    [1, "1d10"],
    [2, undefined],
  ]);
});
