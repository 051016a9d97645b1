import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Place, Site } from "../../src/content/site.ts";
import { checkPack, type ImportOptions, importTables, readPack, toPack, writePack } from "../../src/formats/index.ts";

const TALLOW = readFileSync("tests/formats/fixtures/tallow-works.md", "utf8");

async function sitesIn(source: string, options: ImportOptions = {}): Promise<Site[]> {
  const { others } = await importTables(source, { name: "P", allowEmpty: true, ...options });
  return others.filter((entry) => entry.kind === "site");
}
const titlesIn = async (source: string): Promise<string[][]> =>
  (await sitesIn(source)).map(({ places }) => places.map(({ key, name }) => `${key} ${name}`.trim()));

/** The first of five rooms, with this text. */
async function room(text: string, options?: ImportOptions): Promise<Place> {
  const others = ["Hall", "Crypt", "Old well", "Vault"].map((name, at) => `Room ${at + 2}: ${name}\n\nDust.`);
  const [site] = await sitesIn([`Room 1: Porch\n\n${text}`, ...others].join("\n\n"), options);
  return site.places[0];
}

describe("a whole adventure", () => {
  it("is a site, with its monsters and tables beside it", async () => {
    const { others, monsters, tables, warnings, placeLines } = await importTables(TALLOW, { name: "T" });
    expect(tables.map(({ id }) => id)).toEqual(["t.wandering-monsters", "t.what-is-in-the-ledger"]);
    expect(monsters.map(({ name }) => name)).toEqual(["Goblin", "Tallow Hulk", "Skeleton", "Wick-man"]);
    expect(others).toMatchObject([
      {
        wandering: "t.wandering-monsters",
        wanderingChance: 2,
        wanderingTurns: 2,
        places: [
          { key: "1", aloud: "Weeds push up between the cobbles.", exits: [{ to: "2", stuck: true }, { to: "4" }] },
          { monsters: [{ count: "3", monster: "t.goblin", note: "hp 3, 4, 5" }], treasure: ["45 sp"] },
          {
            traps: [{ name: "Needle", save: "poison", condition: "dead" }],
            notes: expect.stringContaining("[[t.what"),
          },
          {
            monsters: [
              { count: "1", monster: "t.tallow-hulk" },
              { count: "2d4", monster: "t.skeleton" },
            ],
            treasure: ["Garnets (150 gp)", "2d6*10 gp", "Potion of healing", "Rope"],
          },
        ],
      },
    ]);
    expect(placeLines?.["t.t"]["2"]).toEqual({ from: 20, to: 24 });
    expect(warnings).toEqual(["The Tallow Works: there is no place at the end of 2 → 9"]);
  });

  it("is saved whole, and a dead exit is only a warning", async () => {
    const pack = toPack(await importTables(TALLOW));
    const read = readPack(writePack(pack));
    expect(read.pack.entries.at(-1)).toEqual(pack.entries.at(-1));
    expect(checkPack(read, [read.pack])).toMatchObject([
      { severity: "warning", message: expect.stringMatching(/^dead exit/) },
    ]);
  });

  it("reads the same from HTML", async () => {
    const { marked } = await import("marked");
    const [fromHtml] = await sitesIn(await marked(TALLOW));
    const facts = ({ places }: Site): unknown => places.map(({ notes: _, ...place }) => place);
    expect(facts(fromHtml)).toEqual(facts((await sitesIn(TALLOW))[0]));
  });
});

describe("keys", () => {
  const WAYS = ["A door leads to 2.", "A passage leads to 3.", "Dust."];
  it.each<[string, (key: number, name: string, text: string) => string]>([
    ["headings", (key, name, text) => `## ${key}. ${name}\n${text}`],
    ["colons", (key, name, text) => `${key}: ${name}\n${text}`],
    ["run-in names", (key, name, text) => `**${key}) ${name}.** ${text}`],
    ["labels", (key, name, text) => `Area #${key} – ${name}\n${text}`],
    ["bullets", (key, name, text) => `- ${key}. ${name}: ${text}`],
    ["numbers last", (key, name, text) => `### ${name} (${key})\n${text}`],
  ])("may be set with %s", async (_how, set) => {
    const source = ["Gate", "Hall", "Crypt"].map((name, at) => set(at + 1, name, WAYS[at])).join("\n\n");
    expect(await titlesIn(source)).toEqual([["1 Gate", "2 Hall", "3 Crypt"]]);
  });

  it.each([
    ["a table", "| Room | Name | Notes |\n|-|-|-|\n| 1 | Gate | Cold. |\n| 2 | Hall | Wet. |", [["1 Gate", "2 Hall"]]],
    ["bare headings", "### 1. Gate\nDark.\n### 2. Hall\nDark.\n### 3. Well\nDark.", [["1 Gate", "2 Hall", "3 Well"]]],
    [
      "wings",
      "Room A1: Gate\n\nRoom A2: Hall\n\nRoom B1: Well\n\nRoom B2: Pit",
      [["A1 Gate", "A2 Hall", "B1 Well", "B2 Pit"]],
    ],
    [
      "parts",
      "## Room 1: Gate\n## Room 2: Hall\n### 2a. Niche\n## Room 3: Pit",
      [["1 Gate", "2 Hall", "2a Niche", "3 Pit"]],
    ],
    [
      "names alone",
      "## Gate\nA door leads to the Hall.\n## Hall\nStairs go down to the crypt.\n## Crypt\nDust.",
      [["gate Gate", "hall Hall", "crypt Crypt"]],
    ],
    [
      "a list inside a room",
      "1. Gate\nA door leads to 2.\n\n2. Hall\nA door leads to 3. Levers:\n1. rings a bell\n2. does nothing\n\n3. Crypt\nDust.",
      [["1 Gate", "2 Hall", "3 Crypt"]],
    ],
  ])("may be %s", async (_what, source, titles) => expect(await titlesIn(source)).toEqual(titles));

  it("joins levels that each count from 1", async () => {
    const level = (number: number, text: string): string =>
      `## Level ${number}\n### Room 1: Stair\nA door leads to 2.\n### Room 2: Hall\n${text}\n`;
    const [{ places }] = await sitesIn(level(1, "Stairs go down to level 2, room 1.") + level(2, "Dust."));
    expect(places.map(({ key, exits = [] }) => [key, ...exits.map(({ to }) => to)])).toEqual([
      ["1-1", "1-2"],
      ["1-2", "2-1"],
      ["2-1", "2-2"],
      ["2-2"],
    ]);
  });

  it("reads a hex key as a region", async () => {
    const [site] = await sitesIn("0304 Ruined mill\nIn a marsh. 2d4 bandits.\n\n03.05: Old oak (forest)\n\n0204 Ford");
    expect(site).toMatchObject({
      type: "region",
      places: [
        { key: "0304", name: "Ruined mill", terrain: "swamp", monsters: [{ count: "2d4", monster: "bandit" }] },
        { key: "0305", terrain: "forest" },
        { key: "0204", name: "Ford" },
      ],
    });
  });

  it.each([
    ["a table of rooms", "d4 Rooms\n1. Crypt. A door leads to 2.\n2. Hall. A door leads to 3.\n3. Well\n4. Cell"],
    ["a list of rooms with no die", "Odd rooms\n1. Crypt, with a wet floor\n2. Hall of doors\n3. Well\n4. Cell"],
    ["years", "1974 The first box\n1977 The blue book\n1981 The red book"],
    ["chapters", "## 1. Characters\nRoll them.\n## 2. Combat\nGo to 3.\n## 3. Magic\nIt is odd."],
  ])("are not %s", async (_what, source) => expect(await sitesIn(source).catch(() => [])).toEqual([]));

  it("accounts for a key that is used twice, a room with no key round it, and rooms with no way in", async () => {
    const twice = await importTables("## Room 1: Gate\n## Room 2: Hall\n## Room 2: Well\nWet.", { name: "P" });
    expect(twice.skipped).toEqual([
      {
        kind: "place",
        name: "Room 2: Well",
        lines: { from: 3, to: 4 },
        reason: "an earlier place has the key 2 already",
      },
    ]);
    expect(twice.warnings).toEqual(["P: no way leads from the entrance to 2; add those that only the map shows"]);
    const { skipped } = await importTables("Room 7: Well\n\nWet.", { allowEmpty: true });
    expect(skipped).toMatchObject([{ kind: "place", name: "Room 7: Well" }]);
  });

  it("keeps every room and way of any dungeon", async () => {
    const dungeons = fc.array(fc.nat(), { minLength: 2, maxLength: 30 });
    const property = fc.asyncProperty(dungeons, async (seeds) => {
      const ways = seeds.map((seed, at) => ((at + 1 + (seed % (seeds.length - 1))) % seeds.length) + 1);
      const [{ places }] = await sitesIn(ways.map((to, at) => `${at + 1}. Cell\nA door leads to ${to}.`).join("\n\n"));
      expect(places.map(({ exits }) => exits)).toEqual(ways.map((to) => [{ to: String(to), door: true }]));
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

it.each([
  [
    "Doors lead north to 2 and east to 3.",
    [
      { to: "2", door: true, label: "north" },
      { to: "3", door: true, label: "east" },
    ],
  ],
  ["The west door is locked. It opens into area 4.", [{ to: "4", locked: true, door: true, label: "west" }]],
  [
    "Exits: N 2, SE 5 (secret door)",
    [
      { to: "2", label: "north" },
      { to: "5", secret: true, door: true, label: "southeast" },
    ],
  ],
  ["A chute drops to the old well.", [{ to: "4", oneWay: true, label: "chute" }]],
  ["Stairs descend to the Crypt (3), and the door here is locked.", [{ to: "3", label: "stairs down" }]],
  ["The passage is 2 to 3 feet wide, and leads to 4 cots.", undefined],
  ["Orcs from room 3 listen at the door. By the gate hangs the key to room 5.", undefined],
])("reads the exits of: %s", async (text, exits) => expect((await room(text)).exits).toEqual(exits));

it.each([
  ["A pair of hungry wolves and a dozen giant bats live here.", ["2 wolf", "12 giant bat"]],
  ["Kobolds (2d4) hide behind an ogre, who is asleep.", ["2d4 kobold", "1 ogre"]],
  ["3 skeleton guards stand by a goblin dagger and two dead orcs.", ["3 skeleton"]],
  ["A mural of six trolls. The 4 ghouls from room 2 come here to eat.", []],
  ["Five bog lurkers wait.", ["5 Bog lurker"]],
  ["4 Sludge Men: AC 14, HD 2, #At 1, Dam 1d6, Mv 20', Sv F2, Ml 9", ["4 p.sludge-man"]],
  ["Two rust hounds sleep here.\n\nRust hound\nHD 2\nAC 5\nAttack: bite 1d6", ["2 p.rust-hound"]],
  ["Eel (x3): 4 HP, 1 Armor, 12 STR, bite (d8)", ["3 p.eel"]],
  ["The bog lurker waits here.", ["1 Bog lurker"]],
  ["Behind the altar, the ogre sleeps.", ["1 ogre"]],
  ["The ogre fears this room.", []],
])("reads the monsters of: %s", async (text, bands) => {
  const { monsters = [] } = await room(text, { monsterNames: () => ["Bog lurker"] });
  expect(monsters.map(({ count, monster }) => `${count} ${monster}`)).toEqual(bands);
});

it.each([
  ["Darts fly from the wall. Save vs. wands or take 1-6 damage.", [{ name: "Darts", save: "device", damage: "1d6" }]],
  ["Gas fills the room. Save versus poison or fall asleep.", [{ name: "Gas", save: "poison", condition: "asleep" }]],
  [
    "The idol is trapped (DEX save or d8 fire damage).",
    [{ name: "Fire", save: "breath", damage: "1d8", damageType: "fire" }],
  ],
  ["The prince begs them to save him. His sword attacks for 1d8 damage.", undefined],
])("reads the traps of: %s", async (text, traps) => expect((await room(text)).traps).toEqual(traps));

it.each([
  ["A chest holds 1,200 sp, 30 gold pieces and 3d6 x 10 cp.", ["1200 sp", "30 gp", "3d6*10 cp"]],
  ["She wears a jade comb set with pearls, worth 200gp.", ["Jade comb (200 gp)"]],
  ["There are 2 silver cups here. The ferryman charges 5 gp.", undefined],
  ["On the bier lie a Sword +1 and a +2 war hammer.", ["Sword +1", "+2 war hammer"]],
  ["The guard strikes with a spear +2 to hit.", undefined],
  ["Four imps (AC 7, HD 1, claw 1d4, ML 6) squat here. They have 2d6 sp each.", ["8d6 sp"]],
])("reads the treasure of: %s", async (text, treasure) => expect((await room(text)).treasure).toEqual(treasure));

it("reads a key that was copied from a PDF", async () => {
  const orcs = (count: string): string => `${count}: AC 14, HD 1, #At 1 spear, Dam 1d6,\nMv 30', Sv F1, ML 8`;
  const source = [
    "1. GUARD ROOM: Four orcs sit by the east door. Each has 1d6 sp. Their chief has the\nkey to the west door (see room #3).",
    orcs("4 Orcs"),
    orcs("Orc Chief"),
    "2-3. CELLS: Gas seeps from a chest by the north wall, and all must save vs.\nPoison or die. In it is a Potion of Healing.",
    "B. LOWER CAVES\nThese are damp, and a stair leads up to 3.",
    orcs("1d6 Wandering Orcs"),
    "4. PIT OF THE ORCS: The floor is mud.",
  ].join("\n");
  const [{ places }] = await sitesIn(source);
  expect(places.map(({ notes: _, name: __, ...place }) => place)).toEqual([
    {
      key: "1",
      monsters: [
        { count: "4", monster: "p.orc" },
        { count: "1", monster: "p.orc-chief" },
      ],
      treasure: ["5d6 sp"],
    },
    { key: "2", traps: [{ name: "Gas", save: "poison", condition: "dead" }], treasure: ["Potion of Healing"] },
    { key: "B", exits: [{ to: "2", label: "stair up" }] },
    { key: "4", monsters: [{ count: "1", monster: "p.orc", note: "the text gives no number" }] },
  ]);
});

it("reads a sheet of hexes under a title, with its columns in any order, and no chart of areas", async () => {
  const sheet = "The marches,,\nName,Hex,Terrain\nRuined mill,304,marsh\nCairn,1001,hills";
  const [{ places }] = await sitesIn(sheet, { fileName: "hexes.csv" });
  expect(places.map(({ key, name, terrain }) => [key, name, terrain])).toEqual([
    ["0304", "Ruined mill", "swamp"],
    ["1001", "Cairn", "hills"],
  ]);
  expect(await sitesIn("| Area | Cost |\n|-|-|\n| 10 | 5 |\n| 20 | 9 |")).toEqual([]);
});

it("takes a heading for the entrance as the first place, and a hex's key as it is printed", async () => {
  const rooms = "## Entrance\nSteps lead down to 1.\n## 1. Hall\nA door leads to 2.\n## 2. Crypt\nDust.";
  expect(await titlesIn(rooms)).toEqual([["entrance Entrance", "1 Hall", "2 Crypt"]]);
  const [{ places }] = await sitesIn(
    "## 0101 ⇗ ⇘\nA tunnel leads to 0608.\n## 0608\nThe sun sets west of here, towards 0101.",
  );
  expect(places).toMatchObject([
    { name: "", exits: [{ to: "0608" }] },
    expect.not.objectContaining({ exits: expect.anything() }),
  ]);
});

describe("a One Page Dungeon", () => {
  const square = (x: number, y: number): object => ({ x, y, w: 1, h: 1 });
  const door = (x: number, y: number, east: number, south: number, type: number): object => ({
    x,
    y,
    dir: { x: east, y: south },
    type,
  });
  const dungeon = {
    title: "Den of the Moth",
    story: "It was {once} a mill.",
    rects: [
      { x: 1, y: -1, w: 3, h: 3 },
      { x: 5, y: 0, w: 2, h: 1 },
      square(8, 0),
      { x: 7, y: 2, w: 3, h: 3, rotunda: true },
      ...[square(0, 0), square(4, 0), square(7, 0), square(8, 1)],
    ],
    doors: [door(0, 0, 1, 0, 3), door(4, 0, 1, 0, 1), door(7, 0, 1, 0, 0), door(8, 1, 0, 1, 6)],
    notes: [{ text: "Three goblins guard 20 gp.", ref: "1", pos: { x: 8.5, y: 3.5 } }],
  };

  it("keeps its floor plan, its doors and the numbers on its map", async () => {
    const [site] = await sitesIn(JSON.stringify(dungeon));
    expect(site).toMatchObject({ name: "Den of the Moth", text: "It was \\{once\\} a mill.", entrance: "2" });
    const [rotunda, hall, passage] = site.places;
    expect(rotunda).toMatchObject({ key: "1", aloud: "A round room, 30 feet across.", monsters: [{ count: "3" }] });
    expect(hall.floor).toEqual([{ x: 1, y: 0, width: 3, height: 3 }]);
    expect(hall.exits).toEqual([
      { to: "out", at: { x: 0, y: 1 }, label: "stairs west" },
      { to: "3", door: true, at: { x: 4, y: 1 }, label: "east" },
    ]);
    expect(passage).toMatchObject({
      aloud: "A passage, 40 feet in all.",
      exits: [{ to: "2" }, { to: "1", secret: true, label: "south" }],
    });
  });

  it("says where it is damaged", async () => {
    await expect(importTables(JSON.stringify({ ...dungeon, rects: [{ x: 1, y: 1, w: "wide" }] }))).rejects.toThrow(
      "damaged at rects.0.w",
    );
  });
});

describe("ways that only the map shows", () => {
  const KEY =
    "# The Mill\n\n## 1. Porch\nA stuck door leads to 2.\n\n## 2. Weighing\n30 gp.\n\n## 3. Grinding\n> Dust.\n\n## 4. Race\nWater.";
  const exitsWith = async (ways: string) => (await sitesIn(KEY, { ways }))[0].places.map(({ exits }) => exits);

  it("are added in chains, and keep what the text said of a way unless they say otherwise", async () => {
    const stuck = { to: "2", door: true, stuck: true };
    expect(await exitsWith("1-2-3; 3 4 (secret door, 60 feet)\n4 - out")).toEqual([
      [stuck],
      [{ to: "3" }],
      [{ to: "4", secret: true, door: true, feet: 60 }],
      [{ to: "out" }],
    ]);
    expect(await exitsWith("2-1 (locked)")).toEqual([undefined, [{ to: "1", locked: true }], undefined, undefined]);
    expect((await importTables(KEY, { ways: "2-3-4" })).warnings).toEqual([]);
  });

  it.each([
    ["1-9", /The Mill has no place "9"/],
    ["1", /write a way as 1-2/],
    ["2-2", /to itself/],
  ])("refuses %s", (ways, reason) => expect(exitsWith(ways)).rejects.toThrow(reason));
});

it("reads monsters that hide or nest, and a potion in small letters", async () => {
  expect(await room("3 goblins hide here, with a potion of healing and a wolf hide.")).toMatchObject({
    monsters: [{ count: "3", monster: "goblin" }],
    treasure: ["Potion of healing"],
  });
});

it.each([
  ["An illusory wall to the south hides a passage to 4.", { to: "4", secret: true }],
  ["A tapestry conceals a door to 3.", { to: "3", secret: true, door: true }],
  ["Stairs up lead outside.", { to: "out", label: "stairs up" }],
])("reads the way in %s", async (text, exit) => {
  expect((await room(text)).exits).toMatchObject([exit]);
});

it("finds a key of fanciful names by what its rooms hold, or else says how to have it found", async () => {
  const key = (...texts: string[]) =>
    ["Throat", "Folly", "Annealing", "Cullet"]
      .map((name, at) => `## ${at + 1}. ${name}\n${texts[at] ?? "Glass."}`)
      .join("\n\n");
  expect(await titlesIn(key("> Wind hums.", "250 gp.", "A blade trap."))).toEqual([
    ["1 Throat", "2 Folly", "3 Annealing", "4 Cullet"],
  ]);
  expect((await importTables(key(), { allowEmpty: true })).skipped[0].reason).toMatch(/a line that says Key/);
  expect(await sitesIn(`# Warrens\n\nKey\n\n${key()}`)).toHaveLength(1);
});

it("reads the coins in a note of One Page Dungeon", async () => {
  const notes = [{ text: "A troll sleeps on 40 gp.", ref: "1", pos: { x: 1, y: 1 } }];
  const [site] = await sitesIn(
    JSON.stringify({ version: "1", title: "Den", rects: [{ x: 0, y: 0, w: 3, h: 3 }], doors: [], notes }),
  );
  expect(site.places[0].treasure).toEqual(["40 gp"]);
});

it.each([
  ["THE REED FLATS - hex key\n\n0101 Plains. A farm.\n0102 Swamp. A hut.", "THE REED FLATS"],
  ["Eel Barrow\n\nFor level 1.\n\n1. Porch. A door leads to 2.\n2. Tomb. Dust.", "Eel Barrow"],
  ["Hex key\n\n0101 Plains. A farm.\n0102 Swamp. A hut.", "notes"],
  ["Room 1: Porch\n\nDust.\n\nRoom 2: Tomb\n\nDust.", "notes"],
])("names the pack and the site of %j", async (source, name) => {
  expect(await importTables(source, { fileName: "notes.txt" })).toMatchObject({ name, others: [{ name }] });
});

it("reads named paragraphs under a title that says that they are a key, but no legend of symbols", async () => {
  const more = "The floor is wet, and the walls are black with the smoke of many years.";
  const key = (text: string) =>
    `### Map Key\n${["Guard Cave", "Kennel", "Store"].map((name) => `- **${name}:** ${text}`).join("\n")}`;
  expect(await titlesIn(key(more))).toEqual([["guard-cave Guard Cave", "kennel Kennel", "store Store"]]);
  expect(await titlesIn(`Fish (d2)\n1. Eel\n2. Pike\n\n${key("a square with a door")}`)).toEqual([]);
});

it.each([
  ["2 goblins standing guard.", ["2 goblin"]],
  ["1 wolf, chained here as a guard.", ["1 wolf"]],
  ["1 Orc Necromancer chants.", ["1 orc"]],
  ["It holds a dried bat skeleton, and a ring that turns into a snake.", []],
  ["Monsters:\n- Mudlark Scout (Health: 15, Damage: 3-5)", ["1 p.mudlark-scout"]],
  ["A skeleton wearing a tin ring.", []],
  ["Each box holds a Mudlark (HD\n2, AC 7, ATK 1d6 [Throttle]) who wakes.", ["1 p.mudlark"]],
])("counts the monsters in %j", async (text, bands) => {
  expect(((await room(text)).monsters ?? []).map(({ count, monster }) => `${count} ${monster}`)).toEqual(bands);
});

it.each([
  ["It is hung with tapestries (4 worth 50 gp each).", "200 gp"],
  ["There are two poles, along with a silver icon worth 5gp.", "Silver icon (5 gp)"],
  ["There are 200 lbs of wool worth 50 gp.", "Wool (50 gp)"],
])("values the treasure in %j", async (text, treasure) => {
  expect((await room(text)).treasure).toEqual([expect.stringContaining(treasure)]);
});

describe("a monster that a room only speaks of", () => {
  it.each([
    "The three goblins from room 4 fear this place.",
    "The 6 goblins who live in room 4 sometimes fish.",
    "Goblins from room 4 (AC 6, HD 1-1, D 1-6) avoid it.",
    "Six goblins (AC 6, HD 1-1, D 1-6) never come here.",
    "Two ogres once lived here.",
    "2d4 orcs will arrive if the gong is struck.",
    "It smells of 2 ghouls.",
    "A prisoner is afraid of an ogre.",
    "The 2 wolves in the Crypt hear any noise.",
  ])("is not put in it, and is warned of: %s", async (text) => {
    expect((await room(text)).monsters).toBeUndefined();
    const { warnings } = await importTables(
      `Room 1: Porch\n\n${text}\n\nRoom 2: Crypt\n\nDust.\n\nRoom 3: Well\n\nDust.`,
    );
    expect(warnings).toContainEqual(expect.stringMatching(/place 1 only seems to speak of \w+; add any/));
  });

  it.each([
    "2 goblins from room 4 are drinking here.",
    "The 2 goblins in room 1 are asleep.",
    "2 goblins fear the dark, and huddle by a fire.",
    "2 goblins in the old well throw stones.",
  ])("is not one that is there: %s", async (text) => {
    expect((await room(text)).monsters).toMatchObject([{ count: "2" }]);
  });
});

it("keeps each monster to its own room, and a stat block after the key to none", async () => {
  const [{ places }] = await sitesIn(
    "Room 1: Porch\nThree bandits wait. An eel hag comes by at night.\n\nRoom 2: Office\nThe 2 skeletons in 1 can be heard. A mural shows three dragons.\n\n" +
      "Room 3: Crypt\nThe Salt King (mummy) lies on a slab wearing a gold mask (500gp) and chain +1. He hunts the three bandits.\n\nEel hag: AC 5, HD 3, 2 claws 1d6",
  );
  expect(places.slice(1).map(({ monsters }) => monsters)).toEqual([undefined, [{ count: "1", monster: "mummy" }]]);
  expect(places[2].treasure).toEqual(["Gold mask (500 gp)", "Chain +1"]);
});

it("keeps the hit points beside a monster's name, and warns of a printed monster that ends up in no place", async () => {
  const { others, warnings } = await importTables(
    "# Foundry\n\n## Monsters\n\nSlag hound: HD 2, AC 6, bite 1d6\n\nGolem: HD 4, AC 3, fist 2d6\n\nSoot imp: HD 1, AC 7, claw 1d4\n\n## Rooms\n\n" +
      "1. Yard. Three slag hounds (hp 5, 9, 7) sleep. A door leads to 2.\n\n2. Belfry. The golem stands guard. Stairs lead to 3.\n\n3. Flue. Soot imps giggle in the dark.",
    { name: "F" },
  );
  expect((others[0] as Site).places.map(({ monsters }) => monsters)).toEqual([
    [{ count: "3", monster: "f.slag-hound", note: "hp 5, 9, 7" }],
    [{ count: "1", monster: "f.golem" }],
    undefined,
  ]);
  expect(warnings).toEqual(["Foundry: place 3 only seems to speak of soot imp; add any that are there"]);
  expect((others[0] as Site).text).toBe("");
});

it("reads a key of letters, whose ways name them bare", async () => {
  const [{ places }] = await sitesIn(
    "A. Towpath. A locked door leads to B.\nB. Engine room. Stairs down to C. It wakes the two trolls in C.\nC. Sump. Two trolls sleep.",
  );
  expect(places).toMatchObject([
    { exits: [{ to: "B", locked: true }] },
    { exits: [{ to: "C" }] },
    { monsters: [{ count: "2" }] },
  ]);
  expect(places[1].monsters).toBeUndefined();
});

it.each([
  ["A strongbox holds 1,200 marks.", ["1200 marks"]],
  [
    "Under the bed are 2d6 x 10 silver pennies and a comb worth 40 florins.",
    ["2d6*10 silver pennies", "Comb (40 florins)"],
  ],
  ["His purse has 3 crowns.", ["3 crowns"]],
  ["There are 3 marks by the door, and 40 marks scratched in the plaster.", undefined],
  ["There are 12 marks of claws on the door. The well is 30 marks deep.", undefined],
  ["Here lies a dagger +1 (worth 300 gp).", ["Dagger +1 (300 gp)"]],
  ["On the rack is a sword +1, flaming.", ["Sword +1 (flaming)"]],
  ["On the rack is a sword +1, lying in dust.", ["Sword +1"]],
  ["He wears a cursed shield -1 and a +2 flaming mace.", ["Shield -1 (cursed)", "+2 flaming mace"]],
  ["Here lies a spear +1, +3 vs. undead.", ["Spear +1 (+3 vs. undead)"]],
  [
    "Here lies a dagger +2 (returns when thrown) and an axe +1 of cleaving.",
    ["Dagger +2 (returns when thrown)", "Axe +1 of cleaving"],
  ],
  [
    "Treasure: 1,200 marks, sword +1, flaming, shield +1, earring.",
    ["1200 marks", "Sword +1 (flaming)", "Shield +1", "Earring"],
  ],
])("loses no coin and no power from: %s", async (text, treasure) =>
  expect((await room(text)).treasure).toEqual(treasure),
);

it("says so when a worth is in a coin that it does not know", async () => {
  const rooms = ["A harp worth 300 zorkmids.", "A cup worth 20 gold pieces.", "A pin worth 5 silver marks."];
  const { warnings } = await importTables(rooms.map((text, at) => `Room ${at + 1}: Hall\n\n${text}`).join("\n\n"));
  expect(warnings.filter((each) => each.includes("coin"))).toEqual([expect.stringMatching(/place 1 .*300 zorkmids/)]);
});

it("knows headed rooms with odd names by the ways between them and what they hold", async () => {
  const key =
    "### 1. Hearth\nLadder up to 2.\n\n### 2. Bend\nA tin holds 40gp. A hatch leads to 3.\n\n### 3. Cowl\nWind.";
  expect(await titlesIn(key)).toEqual([["1 Hearth", "2 Bend", "3 Cowl"]]);
});

it.each(["Cleric Level 1", "Level: 1"])("ends the last room of plain text at a spell of %s", async (rank) => {
  const key = "Area 1 - Porch\nA door leads to Area 2.\n\nArea 2 - Shrine\nDust.";
  const spell = `Winnow\n${rank}\nDuration: 1 turn\nRange: 30'\nThe target is blinded.`;
  for (const between of ["", "New spells\n\n"]) {
    const { spells, others } = await importTables(`${key}\n\n${between}${spell}`);
    expect(spells).toMatchObject([{ name: "Winnow", level: 1 }]);
    expect(others).toMatchObject([{ places: [{}, { notes: "Dust." }] }]);
  }
});

it("names a hazard by the words before its colon", async () => {
  expect((await room("Rotten beams: save vs. breath or take 2d6 damage.")).traps).toMatchObject([
    { name: "Rotten beams" },
  ]);
  expect((await room("If touched: save vs. breath or take 2d6 damage.")).traps).toMatchObject([{ name: "Hazard" }]);
});
