import fc from "fast-check";
import { expect, it } from "vitest";
import { monsterCalled, readBand } from "../../src/content/bands.ts";
import { placeIn, placesOf } from "../../src/content/places.ts";
import type { Site } from "../../src/content/site.ts";
import { yardsAcross } from "../../src/engine/wilds/region.ts";
import { importTables } from "../../src/formats/index.ts";
import { readPlaceTexts, withWaysAbroad } from "../../src/formats/pack/edit-site.ts";
import { checkPack, readPack, writePack } from "../../src/formats/pack/index.ts";
import { bundledContent } from "../../src/index.ts";
import { createContent } from "../../src/language/content.ts";

const BARROW = `## Barrow
- site: barrow

Old and cold.

### 1. Porch
- exits:
  - 2b (locked iron door, north, 30 feet, at 4,1)
  - 9 (secret)
  - [[fen]] 0304 (one-way)
- monsters: 2-8 wolves (asleep); an ogre
- traps: Needle (save vs. poison or die); Jet (save vs breath for half, 2d6 fire, from the left)
- treasure: 1,200 gp; Garnet (50 gp)
- floor: 4x3 at 0,-2

> Bones lie
> about.
>
> It is dark.

They are a sheep's.

### 2b Well

## Wolf
- monster: wolf
- hd: 2
- attacks: Bite 1d6
`;
const siteIn = (markdown: string) => readPack(markdown).pack.entries[0] as Site;

it("reads a site's places", () => {
  expect(siteIn(BARROW)).toEqual({
    kind: "site",
    id: "barrow",
    name: "Barrow",
    type: "dungeon",
    text: "Old and cold.",
    places: [
      {
        key: "1",
        name: "Porch",
        aloud: "Bones lie about.\n\nIt is dark.",
        notes: "They are a sheep's.",
        exits: [
          { to: "2b", locked: true, door: true, feet: 30, at: { x: 4, y: 1 }, label: "iron door, north" },
          { to: "9", secret: true },
          { to: "0304", site: "fen", oneWay: true },
        ],
        monsters: [
          { count: "2d4", monster: "wolves", note: "asleep" },
          { count: "1", monster: "ogre" },
        ],
        traps: [
          { name: "Needle", save: "poison", condition: "dead" },
          { name: "Jet", save: "breath", half: true, damage: "2d6", damageType: "fire", note: "from the left" },
        ],
        treasure: ["1,200 gp", "Garnet (50 gp)"],
        floor: [{ x: 0, y: -2, width: 4, height: 3 }],
      },
      { key: "2b", name: "Well" },
    ],
  });
  expect(siteIn(writePack(readPack(BARROW).pack))).toEqual(siteIn(BARROW));
});

it("imports a site that is written as a pack just as it is, although it has no front matter", async () => {
  expect((await importTables(BARROW, { fileName: "Mine.md" })).others).toEqual([siteIn(BARROW)]);
});

it("does the same for a monster", async () => {
  const text = "## Bog lurker\n\n- monster: lurker\n- hd: 2\n- attacks: Bite 1d6\n";
  expect((await importTables(text, { fileName: "Mine.md" })).monsters).toEqual(readPack(text).pack.entries);
});

it("warns of dead exits and unknown monsters, each at its line", () => {
  expect(
    checkPack(readPack(BARROW), []).map(({ line, severity, message }) => `${line} ${severity} ${message}`),
  ).toEqual([
    '9 warning dead exit: Barrow has no place "9"',
    '10 warning dead exit: unknown site "fen"; choose from barrow',
    '11 warning unknown monster "ogre"; it is only text until a pack has it',
  ]);
});

it.each([0, -3])("warns of a hex %d miles across, and crosses it as a usual one", (miles) => {
  const text = `## Fen\n\n- site: fen\n- type: region\n- hex-miles: ${miles}\n- land: marsh = 0101-0202\n`;
  expect(checkPack(readPack(text), [])).toMatchObject([
    { line: 5, severity: "warning", message: "hex-miles must be more than 0, so a hex counts as 6 miles" },
  ]);
  expect(yardsAcross(siteIn(text))).toBe(6 * 1760);
});

it.each([
  ["Crypt (Level 2)", { site: "deep", to: "" }],
  [
    "crypt (level 2) (locked door, steps down)",
    { site: "deep", to: "", locked: true, door: true, label: "steps down" },
  ],
  ["[[Crypt (Level 2)]] 1 (steps down)", { site: "Crypt (Level 2)", to: "1", label: "steps down" }],
  ["Crypt (steps down)", { site: "crypt", to: "", label: "steps down" }],
  ["Vault (Hidden)", { site: "vault", to: "" }],
  ["Hall (upper) (north)", { to: "2", label: "north" }],
])("reads the way %s, where names have brackets", (exits, way) => {
  const sites = { crypt: "Crypt", deep: "Crypt (Level 2)", vault: "Vault (Hidden)" };
  const { pack } = readPack(
    Object.entries(sites)
      .map(([id, name]) => `## ${name}\n\n- site: ${id}\n\n### 1. Gate\n\n### 2. Hall (upper)\n`)
      .join("\n"),
  );
  const from = siteIn("## Keep\n\n- site: keep\n\n### 1. Gate\n\n### 2. Hall (upper)\n");
  const { place } = readPlaceTexts({ key: "1", exits });
  expect(withWaysAbroad(place, from, createContent([pack])).exits).toEqual([way]);
});

it("writes any words so that they are read back", () => {
  const pieces = [
    "door",
    "secret",
    "save",
    "1d6",
    "3 feet",
    "die",
    " ",
    ",",
    ";",
    "(",
    ")",
    "[[",
    "]]",
    "> ",
    "1.",
    "x",
    "#",
  ];
  const words = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((parts) => `${parts.join("").replace(/ +/g, " ").trim()}z`);
  fc.assert(
    fc.property(words, words, (a, b) => {
      const place = {
        key: a,
        name: b,
        aloud: a,
        notes: b,
        exits: [{ to: a, label: b }],
        monsters: [{ count: "2*1d4", monster: a }],
        traps: [{ name: a, note: b }],
        treasure: [a, b],
      };
      const site: Site = { kind: "site", id: "s", name: "S", text: "", type: "town", places: [place] };
      expect(siteIn(writePack({ name: "P", entries: [site] }))).toEqual(site);
    }),
  );
});

it("fills a region with its land", () => {
  const fen = siteIn("## Fen\n- site: fen\n- type: region\n- land: bog = 0101-0202; hills = 0301\n\n### 0201 Mill\n");
  expect(placesOf(fen).map(({ key, terrain }) => `${key} ${terrain}`)).toEqual([
    "0201 bog",
    "0101 bog",
    "0102 bog",
    "0202 bog",
    "0301 hills",
  ]);
  expect(placeIn(fen, "mill")?.hex).toBe("0201");
});

it.each([
  ["3 wolves", "3", "Wolf"],
  ["two giant rats", "2", "Rat, Giant"],
  ["{1d4+1} men-at-arms", "1d4+1", "Man-at-arms"],
  ["[[wolf]]", "1", "Wolf"],
])("counts %s", (written, count, name) => {
  const entries = ["Wolf", "Rat, Giant", "Man-at-arms"].map((each) => `## ${each}\n- monster:\n- hd: 1\n`);
  const content = createContent([readPack(entries.join("\n")).pack]);
  const band = readBand(written);
  expect([band.count, monsterCalled(band.monster, content)?.name]).toEqual([count, name]);
});

it("warns of a trap whose save no game has", () => {
  const site = "## Cell\n- site: cell\n\n### 1. Cell\n- traps: Gas (save vs Dragon Breath); Bell (save vs noise)\n";
  expect(checkPack(readPack(site), bundledContent().packs)).toMatchObject([
    { line: 5, message: expect.stringContaining('unknown save "noise"') },
  ]);
});

it("takes a form's way to a site's name into that site, unless another place of its own has the name", () => {
  const exits = ["Eelmarket", "Old Mill", "Nowhere"].map((to) => ({ to }));
  const { pack } = readPack(`## Fens\n- site: fens\n\n### 1. Eelmarket\n\n### 2. Old Mill\n
## Eelmarket\n- site: town\n\n## Old Mill\n- site: mill\n`);
  const place = withWaysAbroad({ key: "1", name: "Eelmarket", exits }, pack.entries[0] as Site, createContent([pack]));
  expect(place.exits).toEqual([{ site: "town", to: "" }, ...exits.slice(1)]);
});
