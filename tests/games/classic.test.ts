import { describe, expect, it } from "vitest";
import { bundledContent, mean, odds, roll } from "../../src/index.ts";
import { tableFor } from "../mechanics/table.ts";

const classic = (modules?, pack?) => tableFor("classic", modules, pack);
const withFighter = (numbers = {}) => classic().add("Ada", { gear: ["Longsword", "Plate mail", "shield"], ...numbers });

describe("a character", () => {
  it("has the saves and THAC0 of a class and a level", () => {
    const table = classic().add("Bo", { class: "dwarf", level: 4 }).add("Cy", { class: "thief", level: 5 });
    expect(table.of("Bo")).toMatchObject({ death: 6, wands: 7, paralysis: 8, breath: 10, attack: 2 });
    expect(table.of("Cy")).toMatchObject({ death: 12, wands: 13, paralysis: 11, breath: 14, xp: 9600 });
  });

  it("is an ordinary person at level 0", () => {
    expect(classic().add("Tam", { level: 0 }).of("Tam")).toMatchObject({ death: 14, wands: 15, attack: -1, ac: 9 });
  });

  it("has a descending AC, and is slowed by the weight of armor", () => {
    expect(withFighter({ dex: 13 }).of("Ada")).toMatchObject({ ac: 1, speed: 60 });
    expect(
      classic()
        .add("Bo", { gear: ["chain mail"] })
        .of("Bo"),
    ).toMatchObject({ ac: 5, speed: 120 });
  });

  it("adds WIS to saves against magic alone", () => {
    const table = withFighter({ wis: 16 });
    expect(table.do("save", { who: "Ada", against: "spells" }, [14]).said).toContain("Ada saves");
    expect(table.do("save", { who: "Ada", against: "spells" }, [13]).said).toContain("fails");
    expect(table.do("save", { who: "Ada", against: "breath" }, [14]).said).toContain("fails");
    expect(table.do("save", { who: "Ada", against: "poison" }, [12]).said).toContain("Ada saves");
  });

  it("opens locks 25 times in 100 as a thief of level 3", () => {
    const table = classic().add("Cy", { class: "thief", level: 3 });
    expect(table.do("check", { who: "Cy", what: "open locks" }, [25]).said).toContain("succeeds");
    expect(table.do("check", { who: "Cy", what: "open locks" }, [26]).said).toContain("fails");
  });

  it("heals 1d3 for a day of rest", () => {
    const table = withFighter().set("Ada", { hp: 5 });
    expect(table.do("rest", { length: 1, unit: "day" }, [3]).of("Ada").hp).toBe(8);
  });
});

describe("a fight", () => {
  it("needs 19 less the AC, with STR added to the roll and the damage", () => {
    const table = withFighter({ str: 16 }).fight("ogre").set("Ogre 1", { "max-hp": 20, hp: 20 });
    const blow = { who: "Ada", target: "Ogre 1" };
    expect(table.do("attack", blow, [11]).of("Ogre 1")).toMatchObject({ ac: 5, hp: 20 });
    expect(table.do("attack", blow, [12, 8]).of("Ogre 1").hp).toBe(10);
  });

  it("kills at 0 hit points", () => {
    const table = withFighter({ hp: 6 }).fight("orc");
    expect(table.do("attack", { who: "Orc 1", target: "Ada" }, [16]).of("Ada").hp).toBe(6);
    expect(table.do("attack", { who: "Orc 1", target: "Ada" }, [17, 6]).of("Ada").status).toBe("dead");
  });

  it("lets a ghoul paralyse anyone but an elf", () => {
    const table = classic().add("Ada").add("Eli", { class: "elf" }).fight("ghoul");
    table.do("attack", { who: "Ghoul 1", target: "Eli", routine: true }, [9, 1, 8, 9, 3]);
    expect(table.of("Eli")).toMatchObject({ hp: 16, conditions: [] });
    table.do("attack", { who: "Ghoul 1", target: "Ada" }, [9, 2, 13, 1, 1]);
    expect(table.of("Ada")).toMatchObject({ hp: 18, conditions: ["paralysed"] });
  });

  it("kills with the sting of a scorpion, and not with its pincers", () => {
    const table = classic().add("Ada").fight("giant scorpion");
    const blow = { who: "scorpion", target: "Ada" };
    expect(table.do("attack", { ...blow, weapon: "pincer" }, [15, 4]).of("Ada").hp).toBe(16);
    expect(table.do("attack", { ...blow, weapon: "sting" }, [15, 1, 11]).of("Ada").status).toBe("dead");
  });

  it("has a wight shrug off steel, feel silver and drain a level", () => {
    const table = classic()
      .add("Ada", { level: 4, gear: ["sword", "silver dagger"] })
      .fight("wight");
    table.set("Wight 1", { "max-hp": 12, hp: 12 });
    expect(table.do("attack", { who: "Ada", target: "wight" }, [19, 8]).of("Wight 1").hp).toBe(12);
    expect(table.do("attack", { who: "Ada", target: "wight", weapon: "dagger" }, [19, 4]).of("Wight 1").hp).toBe(8);
    table.do("attack", { who: "wight", target: "Ada" }, [19]);
    expect(table.of("Ada")).toMatchObject({ level: 3, xp: 6000, maxHp: 15, attack: 0 });
  });

  it("lets only a magic weapon harm a gargoyle", () => {
    const table = classic()
      .add("Ada", { gear: ["silver dagger", "Sword +1"] })
      .fight("gargoyle");
    const blow = { who: "Ada", target: "gargoyle" };
    table.set("Gargoyle 1", { "max-hp": 20, hp: 20 });
    expect(table.do("attack", { ...blow, weapon: "dagger" }, [14, 4]).of("Gargoyle 1").hp).toBe(20);
    expect(table.do("attack", { ...blow, weapon: "sword" }, [13, 4]).of("Gargoyle 1").hp).toBe(15);
  });

  it("gives a backstab +4 and double damage", () => {
    const table = classic()
      .add("Cy", { class: "thief", gear: ["dagger"] })
      .fight({ ac: 14 });
    table.do("power", { who: "Cy", power: "backstab", targets: ["Orc 1"] }, [10, 3]);
    expect([table.of("Orc 1").hp, table.of("Cy").conditions]).toEqual([24, []]);
  });

  it("saves a monster by its own numbers", () => {
    const table = classic().add("Ada").fight("doppelganger");
    expect(table.do("save", { who: "doppel", against: "spells" }, [10]).said).toContain("saves");
    expect(table.do("save", { who: "doppel", against: "spells" }, [9]).said).toContain("fails");
  });
});

describe("turning", () => {
  const facing = (level, ...monsters) =>
    classic()
      .add("Ivo", { class: "cleric", level })
      .fight(...monsters);
  const turn = { who: "Ivo", power: "turn" };
  const fled = (table) => table.world.encounters.Brawl.filter((name) => table.of(name).fled);

  it("takes 7 for skeletons, 9 for zombies and 11 for ghouls at level 1", () => {
    const undead = ["ghoul", "zombie", "skeleton", "wight", "orc"];
    expect(fled(facing(1, ...undead).do("power", turn, [3, 3]))).toEqual([]);
    expect(fled(facing(1, ...undead).do("power", turn, [3, 4, 6, 6]))).toEqual(["Skeleton 1"]);
    expect(fled(facing(1, ...undead).do("power", turn, [4, 6, 6, 6]))).toEqual(["Zombie 1", "Skeleton 1"]);
    expect(fled(facing(1, ...undead).do("power", turn, [6, 6, 6, 6]))).toEqual(["Ghoul 1", "Zombie 1", "Skeleton 1"]);
  });

  it("affects 2d6 Hit Dice, and always one creature", () => {
    expect(fled(facing(3, "zombie", "zombie", "zombie").do("power", turn, [1, 1, 2, 3]))).toHaveLength(2);
    expect(fled(facing(3, "wraith", "wraith").do("power", turn, [5, 6, 1, 1]))).toEqual(["Wraith 1"]);
  });

  it("destroys skeletons from level 4", () => {
    expect(facing(4, "skeleton").do("power", turn, [1, 1, 1, 1]).of("Skeleton 1").status).toBe("dead");
  });
});

describe("magic", () => {
  const wizard = (level, spells) =>
    classic().add("Ada").add("Mo", { class: "magic-user", level, spells }).do("spell.memorize", { who: "Mo", spells });

  it("casts only what is memorized, until a night's sleep", () => {
    const table = wizard(2, ["magic missile", "magic missile"]).fight();
    const cast = { who: "Mo", spell: "magic missile", targets: ["Orc 1"] };
    expect(table.do("cast", cast, [3]).do("cast", cast, [6]).of("Orc 1").hp).toBe(19);
    expect(table.refusal("cast", cast)).toContain("does not have Magic Missile in mind");
    table.arrange("fight.end").arrange("rest", { length: 8, unit: "hour" }).fight();
    expect(table.do("cast", cast, [1]).of("Orc 1").hp).toBe(28);
  });

  it("throws three missiles from level 6, and a die of fire for each level", () => {
    const table = wizard(6, ["magic missile", "fire ball"]).fight({}, {});
    table.do("cast", { who: "Mo", spell: "magic missile", targets: ["Orc 1"] }, [1, 1, 1]);
    table.do("cast", { who: "Mo", spell: "fireball", targets: ["Orc 1", "Orc 2"] }, [1, 2, 3, 4, 5, 6, 16, 15]);
    expect([table.of("Orc 1").hp, table.of("Orc 2").hp]).toEqual([14, 9]);
  });

  it("puts 2d8 Hit Dice to sleep with no save, the weakest first, and never the undead or the mighty", () => {
    const table = wizard(1, ["sleep"]).fight("ogre", "gnoll", "orc", "zombie", "troll");
    const targets = table.world.encounters.Brawl;
    table.do("cast", { who: "Mo", spell: "sleep", targets }, [1, 1, 1, 1, 3, 3]);
    expect(targets.filter((name) => table.of(name).conditions.includes("asleep"))).toEqual(["Gnoll 1", "Orc 1"]);
  });

  it("gives a spell the level that it has for the caster's class", () => {
    const table = classic().add("Ivo", { class: "cleric", level: 4 });
    table.add("Mo", { class: "magic-user", level: 4, spells: ["hold person"] });
    expect(table.do("spell.memorize", { who: "Ivo", spells: ["hold person"] }).said).toContain("Hold Person");
    expect(table.refusal("spell.memorize", { who: "Mo", spells: ["hold person"] })).toContain("slots of level 3");
  });

  it("gives a cleric no spell at level 1, and at level 2 one that heals and frees", () => {
    const table = classic().add("Ivo", { class: "cleric" }).add("Ada").set("Ada", { hp: 3 });
    const cure = { who: "Ivo", spell: "cure light", targets: ["Ada"] };
    expect(table.refusal("cast", cure)).toContain("in mind");
    table.set("Ivo", { xp: 1500 }).do("condition.add", { who: "Ada", name: "paralysed" });
    expect(table.do("cast", cure, [4]).of("Ada")).toMatchObject({ hp: 8, conditions: [] });
  });

  it("says nothing of a cure's rule when there is no paralysis to end", () => {
    const table = classic().add("Ivo", { class: "cleric", level: 2 }).set("Ivo", { hp: 3 });
    expect(table.do("cast", { who: "Ivo", spell: "cure light" }, [1]).said).toMatch(/Ivo heals 2\. Gives back/);
  });

  it("blesses for 6 turns", () => {
    const table = classic()
      .add("Ivo", { class: "cleric", level: 4 })
      .add("Ada", { gear: ["sword"] })
      .fight();
    table.do("cast", { who: "Ivo", spell: "bless", targets: ["Ada"] });
    expect(table.do("attack", { who: "Ada", target: "Orc 1" }, [11, 4]).of("Orc 1").hp).toBe(25);
    expect(table.arrange("fight.end").do("wait", { length: 6, unit: "turn" }).of("Ada").conditions).toEqual([]);
  });

  it("shields a caster to AC 4", () => {
    const table = wizard(1, ["shield"]).fight("orc").do("cast", { who: "Mo", spell: "shield" });
    expect(table.do("attack", { who: "Orc 1", target: "Mo" }, [14]).of("Mo").hp).toBe(20);
    expect(table.do("attack", { who: "Orc 1", target: "Mo" }, [15, 2]).of("Mo").hp).toBe(18);
  });

  it("raises the dead", () => {
    const table = classic().add("Ivo", { class: "cleric", level: 7 }).add("Ada").set("Ada", { hp: 0 });
    table.do("spell.memorize", { who: "Ivo", spells: ["raise dead"] });
    table.do("cast", { who: "Ivo", spell: "raise dead", targets: ["Ada"] });
    expect(table.of("Ada")).toMatchObject({ status: "up", hp: 1, conditions: ["feeble"] });
  });

  it.each(
    bundledContent()
      .all("spell")
      .filter(({ id }) => id.startsWith("classic.")),
  )("casts $name", ({ id, name }) => {
    const table = classic()
      .add("Mo", { class: "magic-user", level: 14, spells: [id] })
      .fight();
    table
      .do("spell.memorize", { who: "Mo", spells: [id] })
      .arrange("cast", { who: "Mo", spell: id, targets: ["Orc 1"] });
    expect(table.said).toContain(`Mo casts ${name}.`);
    expect(table.said).not.toMatch(/only text|classic\.|undefined|NaN/);
  });
});

describe("a retainer", () => {
  const hired = () =>
    classic()
      .add("Ada", { cha: 16 })
      .add("Tam", { level: 1 })
      .do("roll", { target: "classic.hire", input: { who: "Tam", employer: "Ada" } }, [3, 3, 4, 4]);
  const home = (faces) => hired().do("go", { place: "wilds" }).do("go", { place: "town" }, faces);

  it("has a loyalty of 7 and the employer's CHA modifier, which nobody else's sheet shows", () => {
    const table = hired();
    expect(table.said).toContain("Tam haggles. Tam takes service with Ada.");
    expect(table.status()["The party"].filter((line) => line.includes("Loyalty"))).toEqual([
      expect.stringMatching(/^Tam.*Loyalty 9/),
    ]);
  });

  it("gives notice in town on a roll over it", () => {
    expect(home([4, 5]).of("Tam").conditions).toEqual([]);
    expect(home([5, 5]).of("Tam").conditions).toEqual(["given notice"]);
  });

  it("earns half a share of XP", () => {
    const table = hired().do("share", { obols: 200 });
    expect([table.of("Ada").xp, table.of("Tam").xp]).toEqual([100, 50]);
  });
});

describe("rewards", () => {
  it("gives XP for gold, with a prime requisite's bonus, and the level that it reaches", () => {
    const table = classic().add("Ada", { str: 16 }).add("Mo", { class: "magic-user", int: 8 });
    table.do("share", { obols: 3700 }, [5]);
    expect(table.of("Ada")).toMatchObject({ xp: 2035, level: 2, maxHp: 25, purse: 1850 });
    expect(table.of("Mo")).toMatchObject({ xp: 1665, level: 1 });
  });

  it("gives the XP of a stat block, or else XP by Hit Dice and stars, and leaves a lair's hoard unrolled", () => {
    const table = classic().add("Ada").fight("orc", { name: "Hag", hd: "4", hdBonus: 1, hdStars: 2 });
    table.arrange("harm", { targets: ["Orc 1", "Hag 1"], damage: "30" }).do("fight.end");
    expect(table.said).toContain("In a lair, and not rolled: D");
    expect(table.do("spoils.take").of("Ada")).toMatchObject({ xp: 10 + 125 + 2 * 75, purse: 0 });
  });

  it("rolls out a hoard, and says what it is worth", () => {
    // Type J is 25% 1d4 thousand copper, and 10% 1d3 thousand silver.
    expect(mean(odds("classic.treasure-j", { of: "coins" }))).toBeCloseTo(0.25 * 25 + 0.1 * 200);
    expect(roll("classic.treasure-t", { faces: [1, 4] }).text).toContain("4 (1d6) pp, worth 20 gp");
  });

  it.each([..."abcdefghijklmnopqrstuv"])("rolls treasure type %s", (type) => {
    for (let seed = 0; seed < 20; seed++)
      expect(roll(`classic.treasure-${type}`, { seed }).text).toMatch(/^[^{}@[]*(?:[cseg]p|Nothing more)\.$/);
  });
});

it.each(
  bundledContent()
    .all("monster")
    .filter(({ id }) => id.startsWith("classic.")),
)("lets $name do all that it can", ({ id, name, attacks, powers = [] }) => {
  const table = withFighter({ level: 9, hp: 200 }).fight(id).arrange("round");
  const start = table.campaign;
  for (const weapon of attacks) {
    table.campaign = start;
    table.arrange("attack", { who: name, target: "Ada", weapon: weapon.name }, [20]);
    expect(table.said).toContain(`hits Ada with ${weapon.name}`);
    expect(table.said).not.toMatch(/classic\./);
  }
  for (const power of powers) {
    table.campaign = start;
    expect(table.arrange("power", { who: name, power, targets: ["Ada"] }, [1]).said).toContain("fails the save");
  }
});

it("sells at the book's prices, and sling stones weigh nothing", () => {
  const game = tableFor("classic").do("character.enter", { name: "Osk", class: "M-U", coins: 9, gear: "20 stones" });
  for (const item of ["spear", "6 torches", "7 rations"]) game.do("gear.buy", { who: "Osk", item });
  expect(game.of("Osk")).toMatchObject({ purse: 0, speed: 120, class: "classic.magic-user" });
});

it("a referee's own monster of 2+1 Hit Dice attacks as one of 3, as the bundled ones do", () => {
  const pack = "## Ash wight\n\n- monster: ash-wight\n- hd: 2+1\n- attacks: Claw 1d4\n";
  const attackIn = (game) => tableFor(game, {}, pack).prepare("Kiln", "ash-wight").of("Ash wight 1").attack;
  expect([attackIn("classic"), attackIn("base")]).toEqual([2, 2]);
});
