import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { perform, readCampaign, recapOf, writeCampaign } from "../../src/campaign.ts";
import { playersViewOf } from "../campaign/players-view.ts";
import { contentWith } from "../helpers.ts";
import { HOUR, MINUTE, TURN, table, tableFor } from "./table.ts";

const BEASTS = `
## Mire wolf
- monster: mire-wolf
- hd: 1
- hp: 4
- attacks: Bite 1d6

## Strays
- table: strays

| 1d4 | Result |
|---|---|
| 1 | {1d4} mire wolves |
| 2 | 2d4 hungry mire wolves, sniffing |
| 3 | Mire wolf (1d6) |
| 4 | A cold draught |

## Fumes
- rule: fumes
- when: turn

\`\`\`rule
for who in party
  who.hp -= 1
\`\`\`
`;

const TOMB = `## Tomb
- site: tomb
- wandering: none

### 1. Porch
- exits: 2 (door, north); 3 (stuck door); 4 (secret); 9

> Bones lie about.

They are a sheep's.

### 2. Hall
- monsters: 1d4 mire wolves (asleep); 2 grues
- treasure: 120 coins; Garnet (50 gp); 3 torches; {1d6} opals worth 10 gp each
- exits: 5 (360 feet)

### 3. Pit
- traps: Spikes (save vs breath for half, 2d6 damage); Needle (save vs poison or die); Bell
- exits: 5 (one-way)

### 4. Vault
- rules: fumes

### 5. Well
- exits: [[moor]] 0202 (locked door)

## Moor
- site: moor
- type: region
- wandering: none
- land: heath = 0101-0303
${BEASTS}`;

const inTomb = (pack = TOMB, game = table({}, pack)) => game.add("Ada").add("Bo").do("site.enter", { site: "tomb" });
const place = (game, site = "Tomb") => game.status()[site][0];
const go = (game, ...keys) => keys.reduce((each, to) => each.do("site.move", { to }), game);

describe("moving", () => {
  it("reads a place aloud once, and keeps its key, notes and ways for the referee", () => {
    const game = inTomb();
    expect(game.heard).toBe(
      "The party goes underground. The party comes to Porch, in Tomb. Bones lie about. The party has no light.",
    );
    expect(game.said).toContain(
      "[1. Porch] They are a sheep's. Ways: 2. Hall (door, north); 3. Pit (door, stuck); 4. Vault (secret way, not found); 9 (no such place)",
    );
    expect(go(game, "north", "south").heard).toBe("The party is back at Porch. The party has no light.");
  });

  it("takes a turn, or the time of its length, and a third of that on known ground", () => {
    const game = inTomb();
    expect([go(game, "2").elapsed, go(game, "well").elapsed, go(game, "2").elapsed]).toEqual([
      TURN,
      4 * TURN,
      5 * TURN,
    ]);
  });

  it.each([
    ["3", "stuck"],
    ["9", "no such place"],
    ["5", "knows no open way"],
    ["1", "already there"],
    ["attic", "choose from 2, 3, 4, 9"],
  ])("refuses the way to %s", (to, why) => expect(inTomb().refusal("site.move", { to })).toContain(why));

  it("has no way back along one that is one-way", () => {
    const game = go(inTomb().do("site.mark", { thing: "3", as: "open" }), "3", "5");
    expect(game.refusal("go", { place: "town" })).toContain("no open way out");
    expect(game.do("go", { place: "town", now: true }).world.place).toBe("town");
  });

  it("goes to town by known ways and then by road, stopping where monsters are", () => {
    const game = go(inTomb(TOMB.replace("- wandering: none", "- wandering: none\n- hours-away: 2")), "2", "5");
    expect(game.elapsed).toBe(2 * HOUR + 4 * TURN);
    expect(place(game.do("go", { place: "town" }))).toBe("2. Hall");
    expect([game.do("go", { place: "town" }).world.place, game.elapsed]).toEqual([
      "town",
      4 * HOUR + 5 * TURN + 3 * MINUTE,
    ]);
  });

  it("leads into another site and back, and from hex to hex", () => {
    const game = go(inTomb(), "2", "5").do("site.mark", { thing: "moor", as: "open" });
    expect([go(game, "moor").world.place, place(game, "Moor")]).toEqual(["wilds", "0202"]);
    const before = game.elapsed;
    expect([place(go(game, "south-east"), "Moor"), game.elapsed - before]).toEqual(["0303", 170 * 60]);
    expect(place(go(game, "0202", "tomb"))).toBe("5. Well");
  });

  it("leaves by the way that it came in, although that is not the entrance", () => {
    const game = inTomb()
      .do("site.enter", { site: "moor", place: "0202" })
      .do("site.mark", { thing: "tomb", as: "open" });
    expect(place(go(game, "tomb", "2").do("site.leave"), "Moor")).toBe("0202");
  });

  it("runs a place's rules only while the party is there", () => {
    const game = go(inTomb(), "4").do("wait", { length: 2 });
    expect(game.of("Ada").hp).toBe(18);
    expect(go(game, "1").do("wait", { length: 2 }).of("Ada").hp).toBe(18);
  });

  it("goes on where it was when the site is edited in play", () => {
    const game = go(inTomb(), "2")
      .do("site.take", { treasure: "torches" })
      .do("gear.drop", { who: "Ada", item: "torch" });
    const { packs } = contentWith(TOMB.replace("2. Hall", "2. Nave").replace("120 coins", "Chalk; 120 coins"));
    game.campaign = perform(game.campaign, "gear.take", { who: "Bo", item: "torch" }, { packs: packs.slice(-1) });
    expect([place(game), game.of("Bo").gear]).toEqual(["2. Nave", { Torch: 3 }]);
    expect(game.status().Tomb.join()).toMatch(
      /Treasure: Chalk; 120 coins; Garnet \(50 gp\); 1d6 opals.*Taken: 3 torches/,
    );
  });

  it("keeps what is dropped in the place where it was dropped", () => {
    const game = inTomb().do("gear.add", { who: "Ada", item: "rope" }).do("gear.drop", { who: "Ada", item: "rope" });
    expect(go(game, "2").refusal("gear.take", { who: "Ada", item: "rope" })).toContain("rope");
    expect(go(game, "1").do("gear.take", { who: "Bo", item: "rope" }).of("Bo").gear).toEqual({ Rope: 1 });
  });
});

describe("doors", () => {
  it("a search takes a turn and the same dice, and says the same, whether or not there is anything to miss", () => {
    const game = inTomb().do("site.search", {}, [2, 1]);
    expect([game.elapsed, game.heard]).toEqual([TURN, go(inTomb(), "2").do("site.search", {}, [1, 1]).heard]);
    expect(game.do("site.search", {}, [1, 6]).heard).toContain("finds a way");
    expect(game.status("players").Tomb.at(-1)).toContain("secret way");
  });

  it("the best at a skill tries it, by the game's own numbers", () => {
    const game = inTomb(TOMB, tableFor("classic", {}, TOMB)).add("Cy", { class: "elf" });
    expect(game.do("site.listen", { way: "2" }, [2]).heard).toBe("Cy listens, and hears something beyond.");
    expect(game.do("site.listen", { way: "2", who: "Ada" }, [2]).heard).toBe("Ada listens, and hears nothing.");
    expect(game.do("site.listen", { way: "3" }, [1]).heard).toBe("Cy listens, and hears nothing.");
  });

  it("a forced door stays open from both sides", () => {
    const game = inTomb().set("Bo", { str: 13 });
    expect(game.do("site.force", { way: "pit" }, [3]).said).toContain("Bo fails to force the door.");
    expect(place(go(game.do("site.force", { way: "pit" }, [2]), "3", "1"))).toBe("1. Porch");
    expect(game.refusal("site.force", { way: "3" })).toContain("neither stuck nor locked");
  });

  it("only someone with the skill picks a lock", () => {
    const game = go(inTomb(TOMB, tableFor("classic", {}, TOMB)), "2", "5");
    game.do("rule.off", { rule: "base.darkness" });
    expect(game.refusal("site.pick", { way: "moor" })).toContain("nobody has a skill");
    expect(game.add("Cy", { class: "thief" }).do("site.pick", { way: "moor" }, [1]).said).toContain(
      "Cy picks the lock.",
    );
  });
});

describe("what a place holds", () => {
  it("remembers the fallen, and keeps the wounded for next time", () => {
    const game = go(inTomb(), "2").arrange("site.fight", {}, [3]);
    expect(game.said).toContain("no pack has grues");
    game
      .do("harm", { targets: "Mire wolf 1", damage: "3" })
      .arrange("harm", { targets: "Mire wolf 2", damage: "40" })
      .arrange("fight.end");
    game.campaign = readCampaign(writeCampaign(game.campaign));
    expect(go(game, "1", "2").heard).toContain("Fell here: 1 × Mire wolf.");
    expect(game.arrange("site.fight").world.encounters).toEqual({ "2. Hall": ["Mire wolf 1", "Mire wolf 3"] });
    expect(game.of("Mire wolf 1").hp).toBe(1);
    expect(game.do("fight.pause").arrange("site.fight").world.encounters["2. Hall"]).toHaveLength(2);
  });

  it("shares out money and valuables with their XP, hands over the rest, and is then empty", () => {
    const game = go(inTomb(), "2").do("site.take", { treasure: "garnet" });
    expect(game.of("Bo")).toMatchObject({ purse: 25, xp: 25 });
    expect(game.do("site.take", { who: "Bo" }, [4]).of("Bo")).toMatchObject({
      purse: 105,
      xp: 105,
      gear: { Torch: 3 },
    });
    expect(game.refusal("site.take")).toContain("no treasure left");
    expect(game.do("site.mark", { thing: "garnet", as: "back" }).do("site.take").of("Bo").purse).toBe(130);
    expect(game.do("site.reset", { site: "tomb", place: "2" }).status().Tomb.join()).toContain("120 coins; Garnet");
  });

  it("springs a trap with its save and its damage, and says when one is only text", () => {
    const game = inTomb().do("site.enter", { site: "tomb", place: "pit" });
    game.do("site.trap", { targets: "Ada,Bo" }, [19, 3, 4, 2]);
    expect([game.of("Ada").hp, game.of("Bo").hp]).toEqual([17, 13]);
    expect(game.do("site.trap", { trap: "bell" }).said).toContain("only text");
    expect(game.do("site.trap", { trap: "bell", damage: "2" }).of("Ada").hp).toBe(15);
    expect(game.arrange("site.trap", {}, [2]).of("Ada").status).toBe("dead");
  });
});

describe("wandering monsters", () => {
  const haunted = () =>
    inTomb(TOMB.replace("- wandering: none", "- wandering: strays\n- wandering-turns: 1\n- wandering-chance: 2"));

  it.each([
    [[1, 3], 3],
    [[2, 1, 1], 2],
    [[3, 5], 5],
  ])("come from the site's table on %j, with distance, surprise and reaction", (faces, count) => {
    const game = haunted().do("wait", {}, [2, ...faces, 3, 4, 6, 1, 1, 1]);
    expect(game.said).toContain(`${count} × Mire wolf, 70 feet away. They are surprised. Reaction: Hostile`);
    expect(game.heard).not.toContain("wolf");
    expect(game.arrange("decide", { answer: "fight" }).world.encounters["Mire wolf"]).toHaveLength(count);
    expect(game.do("pass").do("pass").said).toBe("Everyone has had a turn this round.");
  });

  it("may be no monster at all, and come under the hazard die too", () => {
    const game = haunted().do("rule.on", { rule: "hazard.die" }).do("wait", {}, [1, 4]);
    expect(game.said).toContain("Wandering: A cold draught.");
  });

  it("stop a long way, which keeps the time that was put into it", () => {
    const game = haunted()
      .do("site.move", { to: "2" }, [6])
      .do("site.move", { to: "5" }, [2, 4])
      .do("decide", { answer: "stop here" });
    expect([place(game), game.elapsed]).toEqual(["2. Hall", 2 * TURN]);
    expect([place(game.do("site.move", { to: "5" }, [6, 6])), game.elapsed]).toEqual(["5. Well", 4 * TURN]);
  });

  it.each([
    [{ monster: "mire-wolf", count: "2d4" }, [1, 2], 3],
    [{ monster: "1d6 mire wolves and a mire wolf" }, [4], 5],
    [{ monster: "strays" }, [1, 2], 2],
  ])("encounter.add takes %j", (input, faces, count) => {
    const game = table({}, BEASTS)
      .add("Ada")
      .arrange("encounter.add", { ...input, now: true }, faces);
    expect(game.world.encounters[game.world.fight]).toHaveLength(count);
  });
});

it("the players see the same of two sites that differ only in what they have not found", () => {
  const siteWith = (keys, shift, extra) => {
    const rooms = [
      `### ${keys[0]}. Porch\n- exits: ${extra ? "99 (secret, east); " : ""}${keys[1]} (door); ${keys[2]} (west)\n- floor: 2x2 at ${shift},0`,
      `### ${keys[1]}. Hall\n- exits: ${extra ? keys[2] : "98"} (door, down)\n- floor: 3x3 at ${shift},2`,
      `### ${keys[2]}. ${extra ? "Lair" : "Cupboard"}\n- floor: 1x${extra ? 9 : 1} at -5,0`,
      `### 98. Cellar\n\n### 99. Hoard`,
    ];
    return `## Tomb\n- site: tomb\n- wandering: none\n- entrance: ${keys[0]}\n\n${(extra ? rooms.toReversed() : rooms).join("\n\n")}\n`;
  };
  const viewOf = (keys, shift, extra) => playersViewOf(go(inTomb(siteWith(keys, shift, extra)), "hall").campaign);
  const plain = viewOf([1, 2, 3], 0, false);
  expect(plain.pictures.map).toMatchObject({
    places: ["Porch", "Hall", "?", "?"].map((name) => ({ name })),
    here: "1",
  });
  const keys = fc.uniqueArray(fc.integer({ min: 1, max: 90 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(keys, fc.nat(30), (each, shift) => void expect(viewOf(each, shift, true)).toEqual(plain)),
    { numRuns: 5 },
  );
});

describe("names that give things away", () => {
  const KEY = `## Tomb of the Vampire
- site: tomb
- known-as: The old barrow
- wandering: none

### 1. Porch (ambush!)
- exits: 2

### 2. Trapped corridor
- exits: 3

### 3. Mimic
- known-as: Storeroom
`;

  it("reach nothing that the players see", () => {
    const game = go(inTomb(KEY).do("gear.add", { who: "Ada", item: "rope" }), "2", "3");
    game.do("gear.drop", { who: "Ada", item: "rope" }).do("site.leave");
    const left = game.report("players");
    game.undo();
    const shown = JSON.stringify([left, playersViewOf(game.campaign), recapOf(game.campaign, "players")]);
    expect(shown).not.toMatch(/vampire|ambush|trapped|mimic/i);
    expect(shown).toContain("in The old barrow: Porch → an unnamed place → Storeroom.");
    expect(place(game, "Tomb of the Vampire")).toBe("3. Mimic");
  });

  it("keep what the players call them in a saved campaign", () => {
    const game = go(inTomb(KEY), "2", "3");
    expect(playersViewOf(readCampaign(writeCampaign(game.campaign))).pictures.map).toEqual(game.map);
    expect(game.map.places.map(({ name }) => name)).toEqual(["Porch", "", "Storeroom"]);
  });
});

const wander = (row) =>
  inTomb(`${TOMB}\n## Odd\n- table: odds\n\n| 1d1 | Result |\n|---|---|\n| 1 | ${row} |\n`).arrange("site.wander", {
    table: "odds",
  });

it.each([
  ["2d1 x 10 goblins", "20 × Goblin"],
  ["2d1×10 goblins", "20 × Goblin"],
  ["2 goblins or 3 goblins", "2 × Goblin"],
  ["Tracks of 2 goblins", undefined],
  ["Goblin graffiti", undefined],
  ["3 goblin skulls", undefined],
])("a wandering row of %s brings %s", (row, brought) => {
  expect(/That is (.*?), \d+ feet/.exec(wander(row).said)?.[1]).toBe(brought);
});

it("knows a wandering monster under any one word of the referee's, and says when no pack has it", () => {
  expect(wander("{1d1+1} brine goblins").said).toContain("That is 2 × Goblin");
  expect(wander("{1d1+1} grues").said).toContain("Only text: no pack has such a monster");
  expect(wander("A cold draught").said).not.toContain("Only text");
});

it("counts neighbours of one name in the recap", () => {
  const game = go(inTomb("## Tomb\n- site: tomb\n\n### 1. Cell\n- exits: 2\n\n### 2. Cell\n"), "2");
  expect(recapOf(game.campaign, "players").chapters[0].sections[0].lines).toEqual([
    { text: "Day 1, in Tomb: 2 × Cell." },
  ]);
});

it("leads a search with what came of it, and then gives its dice", () => {
  expect(inTomb().do("site.search", {}, [6, 6]).said).toMatch(/^The party searches.*\(Ada's search for doors: d6 6/s);
});

it("names a trap's save as the game does, and speaks of no XP where coins give none", () => {
  const pack =
    "## Tomb\n- site: tomb\n\n### 1. Porch\n- traps: Blade (save vs breath, 1d6 damage)\n- treasure: 20 coins";
  const game = inTomb(pack, tableFor("odd", {}, pack));
  expect(game.said).toContain("Blade (save vs DEX, 1d6 damage)");
  expect(game.do("site.take").said).toMatch(/Each gains 10 \w+\.$/);
});

it.each([
  ["DC 15 DEX or 1d6 damage", "save vs DEX DC 15", 15],
  ["DC 9 dex save for half, 1d6 damage", "save vs dex DC 9 for half", 9],
  ["save vs DEX at -2 or 1d6", "save vs DEX -2", 14],
])("makes the save of a trap as hard as it is written: %s", (remarks, shown, needed) => {
  const pack = `## Dark\n- game: dark\n- saves: DEX: 1d20 + @dex_mod >= 12\n\n## Tomb\n- site: tomb\n\n### 1. Porch\n- traps: Darts (${remarks})`;
  const game = inTomb(pack, tableFor("dark", {}, pack));
  expect(game.said.toLowerCase()).toContain(`darts (${shown.toLowerCase()}, 1d6 damage)`);
  expect(game.arrange("site.trap", {}, [needed - 1]).said).toContain("Ada fails the save");
  expect(game.arrange("site.trap", {}, [needed]).said).toContain("Ada saves");
});

it.each([
  ["hp 7, 2, 5", [7, 2, 5]],
  ["asleep, hp 6", [6, 6, 6]],
  ["hp 7, 2", [7, 2, 4]],
  ["asleep", [4, 4, 4]],
  ["asleep, 7 hp each", [7, 7, 7]],
  ["4, 5, 6 hp", [4, 5, 6]],
])("gives a place's monsters the hit points in their note: %s", (note, hp) => {
  const den = `${BEASTS}\n## Den\n- site: den\n\n### 1. Mouth\n- monsters: 3 mire wolves (${note})\n`;
  const game = table({}, den).add("Ada").arrange("site.enter", { site: "den" }).arrange("site.fight");
  expect([1, 2, 3].map((number) => game.of(`Mire wolf ${number}`).hp)).toEqual(hp);
});

describe("a room in a referee's own words", () => {
  const room = (property) =>
    tableFor("classic", {}, `## Cell\n- site: cell\n- wandering: none\n\n### 1. Cell\n- ${property}\n`)
      .add("Ada")
      .arrange("site.enter", { site: "cell", place: "1" });

  it.each([
    ["chest with 500 gp and a ruby (200 gp)", 700],
    ["ruby (200 gp), pearl (100 gp)", 300],
    ["a 500 gp ruby", 500],
    ["3 50gp gems", 150],
    ["3 sacks of 100 sp each", 30],
    ["20 gp 50 sp", 25],
    ["two 100 gp pearls", 200],
    ["4 × 50 gp gems", 200],
    ["gems x3 (50gp ea.)", 150],
    ["5 barrels of wine (20 gp per barrel)", 100],
    ["statue (heavy, 1,500 gp)", 1500],
    ["jewelled dagger (300 gp)", 300],
    ["gold and jade idol valued at 80 gp", 80],
    ["3 gems (10, 50 and 1,000 gp)", 1060],
    ["2 gems (10 gp, 50 gp)", 60],
    ["tapestry 200gp", 200],
    ["necklace - 300 gp", 300],
  ])("takes %s", (treasure, purse) => {
    expect(room(`treasure: ${treasure}`).do("site.take").of("Ada")).toMatchObject({ purse, gear: {}, load: 0 });
  });

  it.each([
    ["potion of healing (50 gp)", "Potion of healing", 50],
    ["2 potions of healing (60 gp)", "Potion of healing", 30],
    ["Sword +1 worth 2,000 gp", "Sword +1", 2000],
    ["Potion of moonlight (400 sp)", "Potion of moonlight", 40],
  ])("keeps %s, which sells for that", (treasure, item, price) => {
    const game = room(`treasure: ${treasure}`).do("site.take");
    expect(game.of("Ada")).toMatchObject({ purse: 0, xp: 0 });
    expect(game.do("gear.sell", { who: "Ada", item, count: 1 }).of("Ada").purse).toBe(price);
  });

  it("tells only the referee what else is said beside a worth", () => {
    const { said, heard } = room("treasure: Opal ring (100 gp, cursed)").do("site.take");
    expect([said, heard]).toEqual([expect.stringContaining("cursed"), expect.not.stringContaining("cursed")]);
  });

  it.each(["Sword +1: cursed", "Sword +1, actually a mimic", "Sword +1 - cursed"])("keeps quiet about %s", (thing) => {
    const game = room(`treasure: ${thing}`).do("site.take");
    expect([game.heard, game.of("Ada").gear]).toEqual(["Ada takes Sword +1.", { "Sword +1": 1 }]);
  });

  it("rolls a range of coins, and keeps quiet about where they were and what is cursed", () => {
    const game = room("treasure: 100-400 gp; 50gp hidden under a stone; Opal ring (cursed, it drowns you)").do(
      "site.take",
      {},
      [3],
    );
    expect(game.of("Ada")).toMatchObject({ purse: 350, gear: { "Opal ring": 1 } });
    expect([game.said, game.heard]).toEqual([
      expect.stringContaining("it drowns you"),
      expect.not.stringMatching(/cursed|stone/),
    ]);
  });

  it("counts monsters by a number that follows them", () => {
    const { encounters } = room("monsters: Goblins (2, asleep); Skeleton x2").arrange("site.fight").world;
    expect(Object.values(encounters)).toEqual([["Goblin 1", "Goblin 2", "Skeleton 1", "Skeleton 2"]]);
  });

  it.each(["2 orcs, 1 ogre", "2 orcs + 1 ogre (asleep, a fool)", "two orcs and an ogre"])(
    "fights all of %s",
    (monsters) => {
      const { encounters } = room(`monsters: ${monsters}`).arrange("site.fight").world;
      expect(Object.values(encounters)).toEqual([["Orc 1", "Orc 2", "Ogre 1"]]);
    },
  );

  it.each([
    ["monsters: none", "site.fight", "no monsters"],
    ["treasure: Nothing.", "site.take", "no treasure"],
    ["traps: -", "site.trap", "no trap"],
  ])("takes %s at its word", (property, action, refusal) => {
    expect(room(property).refusal(action)).toContain(refusal);
  });

  it("deals falling damage, and lets the party through a door that is not locked", () => {
    expect(room("traps: Pit (10 ft deep, 1d6 falling damage)").do("site.trap", {}, [4]).of("Ada").hp).toBe(16);
    expect(room("exits: 2 (door, not locked)\n\n### 2. Hall").arrange("site.move", { to: "2" }).heard).toContain(
      "Hall",
    );
  });

  it.each([
    ["3d6 fire, save vs breath halves", 16],
    ["3d6, save vs breath for half damage", 16],
    ["3d6 dmg, half on a save", 16],
    ["3d6 hp, save vs breath, half damage if saved", 16],
    ["3d6, save vs breath", 20],
  ])("after a save against a trap of %s, leaves %i hp", (remarks, hp) => {
    const game = room(`traps: Jet (${remarks})`).do("site.trap", {}, hp < 20 ? [20, 3, 3, 3] : [20]);
    expect(game.of("Ada").hp).toBe(hp);
  });

  it.each([
    ["oak door, trapped", "oak door", "trapped"],
    ["locked door, key in room 3", "door", "key in room 3"],
    ["north, leads to the ghouls", "north", "leads to the ghouls"],
    ["stairs down to room 2", "stairs down", "to room 2"],
    ["false door", "door", "false door"],
    ["trap door, poison needle", "trap door", "poison needle"],
  ])("shows the players no more of a way (%s) than they can see", (remarks, seen, aside) => {
    const game = room(`exits: 2 (${remarks})\n\n### 2. Hall`);
    expect([game.status("players").Cell.at(-1), game.said]).toEqual([`Ways: ${seen}.`, expect.stringContaining(aside)]);
  });

  it.each([
    ["2 (door, key hidden under the mat)", "2. Hall (door, key hidden under the mat)"],
    ["2 (door, no longer locked)", "2. Hall (door, no longer locked)"],
    ["2 (jammed door)", "2. Hall (door, stuck, jammed door)"],
    ["2 (illusory wall)", "2. Hall (secret way, not found, illusory wall)"],
    ["2 (100 yards long)", "2. Hall (passage, 300 feet)"],
    ["2 (oak; very low)", "2. Hall (oak; very low)"],
    ["2 (door), 3 (north)", "2. Hall (door); 3. Well (north)"],
    ["2, 3", "2. Hall (passage); 3. Well (passage)"],
  ])("reads the ways %s", (exits, ways) => {
    expect(room(`exits: ${exits}\n\n### 2. Hall\n\n### 3. Well`).said).toContain(`Ways: ${ways}.`);
  });

  it.each([
    ["Needle (1d4 damage, save vs poison or die)", { hp: 18, status: "dead" }, 18],
    ["Needle (1d4 damage + poison save or sleep)", { hp: 18, conditions: ["asleep"] }, 18],
    ["Jet (1d6 fire, save vs breath half)", { hp: 18 }, 19],
    ["Jet (1d6 fire, DEX save for half)", { hp: 18 }, 19],
    ["Gas (save vs poison: 1d6 damage)", { hp: 18 }, 20],
    ["Blade (1d8 damage; save vs wands to avoid)", { hp: 18 }, 20],
    ["Blade (1d8 damage, saving throw negates)", { hp: 18 }, 20],
    ["Pit (1d6 damage, save or fall in)", { hp: 18 }, 20],
    ["Pit (20, 1d6 damage, save)", { hp: 18 }, 20],
    ["Pit: 1d6 damage, save vs paralysis", { hp: 18 }, 20],
    ["Pit (1d6, save), Bell (rings)", { hp: 18 }, 20],
  ])("does what %s says, whether the save is failed or passed", (trap, { hp, ...failed }, saved) => {
    const game = room(`traps: ${trap}`).do("site.trap", {}, [1, 2]);
    expect(game.said).toContain(`→ ${hp}`);
    expect(game.of("Ada")).toMatchObject(failed);
    game.undo().do("site.trap", {}, saved < 20 ? [20, 2] : [20]);
    expect(game.of("Ada")).toMatchObject({ hp: saved, conditions: [] });
  });

  it("keeps a room's invisible monsters from the players, and says which notes are only text", () => {
    const game = room("monsters: an orc (AC 2); an ogre (invisible)").arrange("site.fight");
    expect([game.of("Orc 1").hidden, game.of("Ogre 1b").hidden]).toEqual([false, true]);
    expect(game.heard).not.toContain("Ogre");
    expect(game.said).toContain("Yours to rule, for orc: AC 2.");
  });

  it("rolls for a treasure that may not be there", () => {
    const game = room("treasure: 30% chance of 100 gp");
    expect(game.do("site.take", {}, [30]).of("Ada").purse).toBe(100);
    expect([game.undo().do("site.take", {}, [31]).of("Ada").purse, game.heard]).toEqual([0, ""]);
  });

  it.each([
    ["Cursed Sword +1", "Sword +1"],
    ["Bone key (opens room 3)", "Bone key"],
    ["Receipt for 200 gp", "Receipt for 200 gp"],
  ])("tells the players of %s as %s", (thing, known) => {
    expect(room(`treasure: ${thing}`).do("site.take").heard).toBe(`Ada takes ${known}.`);
  });

  it.each(["Guardroom: 4 orcs", "Guardroom - 1d6 orcs"])(
    "keeps the count in the heading %s from the players",
    (name) => {
      const { heard } = room(`exits: 2\n\n### 2. ${name}`).arrange("site.move", { to: "2" });
      expect(heard).toContain("comes to Guardroom.");
    },
  );

  it.each([
    ["road, 12 miles", 4 * HOUR],
    ["two hours' walk", 2 * HOUR],
    ["half an hour", 30 * MINUTE],
    ["3 turns", 3 * TURN],
  ])("takes as long over a way (%s) as it says, there and back", (remarks, seconds) => {
    const game = room(`exits: 2 (${remarks})\n\n### 2. Hall`).set("Ada", { speed: 120 });
    expect([go(game, "2").elapsed, go(game, "1").elapsed]).toEqual([seconds, 2 * seconds]);
  });

  it("takes from an ability what a trap says is lost", () => {
    const game = room("traps: Gas (save vs poison or lose d4 STR)").do("site.trap", {}, [1, 3]);
    expect(game.of("Ada")).toMatchObject({ str: 7, hp: 20, conditions: [] });
  });

  it("tells the referee of whatever a trap's words leave to them", () => {
    const { said, heard } = room("traps: Blade (attacks as 3 HD, 1d8 damage)").do("site.trap", {}, [1]);
    expect([said, heard]).toEqual([expect.stringContaining("attacks as 3 HD"), expect.not.stringContaining("HD")]);
  });

  it("rolls a type of treasure, and takes two things as two", () => {
    expect(room("treasure: Treasure type P").do("site.take", {}, [1, 8, 8, 8]).said).toContain("24 (3d8) cp");
    expect(room("treasure: sword and shield").do("site.take").of("Ada").gear).toEqual({ Sword: 1, Shield: 1 });
  });

  it.each([
    ["save vs poison or sleep 1d6 turns", "Death", { conditions: ["asleep"] }],
    ["save vs. Dragon Breath or be blinded for 1d6 turns", "Breath", { conditions: ["blind"] }],
    ["save vs Magic Wands or fall 20' for 1d6 damage", "Wands", { hp: 18 }],
    ["save vs Death Ray or die in 1d6 turns", "Death", { conditions: ["dying of poison"] }],
  ])("springs a trap of %s", (remark, save, sheet) => {
    const game = room(`traps: Gas (${remark})`).do("site.trap", {}, [1, 2]);
    expect([game.said, game.of("Ada")]).toMatchObject([expect.stringContaining(`(${save}: `), sheet]);
    expect(game.arrange("wait", { length: 2 }).of("Ada").conditions).toEqual([]);
  });

  it.each([
    ["A lone wolf", ["Wolf 1"]],
    ["Goblin patrol (1)", ["Goblin 1"]],
    ["Bandits x 2 led by an ogre", ["Bandit 1", "Bandit 2", "Ogre 1"]],
  ])("meets %s", (row, names) => {
    const game = tableFor("classic", {}, `## Met\n- table: met\n\n| 1d2 | Result |\n|---|---|\n| 1-2 | ${row} |`);
    expect(Object.values(game.arrange("encounter.add", { monster: "met" }).world.encounters)).toEqual([names]);
  });
});
