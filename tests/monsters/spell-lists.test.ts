import { expect, it } from "vitest";
import { importTables } from "../../src/formats/import/import-tables.ts";
import { toPack } from "../../src/formats/import/to-pack.ts";
import { checkPack, readPack, writePack } from "../../src/formats/pack/index.ts";

async function spellsIn(text: string) {
  const result = await importTables(text);
  const saved = readPack(writePack(toPack(result)));
  expect(checkPack(saved, [])).toEqual([]);
  return result.spells;
}

it("reads a name, classes and levels, range, duration and text", async () => {
  const spells = await spellsIn(
    "Knit Flesh*\tRange: touch\nCleric 1, Druid 2\tDuration: instantaneous\n\nIt heals 1d6+1 hit points. Reversed, it does 1d6+1 damage.\n\n" +
      "Cinder Burst\nMagic-User Level 3\nDuration: Instant\nRange: 100'\nAll creatures in a 20' radius take 1d6 points of fire damage per\ncaster level, or half with a save.",
  );
  expect(spells).toMatchObject([
    {
      name: "Knit Flesh",
      level: 1,
      classes: { cleric: 1, druid: 2 },
      tags: ["cleric", "druid"],
      range: "touch",
      healing: "1d6+1",
    },
    {
      name: "Cinder Burst",
      level: 3,
      range: "100'",
      duration: "Instant",
      damage: [{ amount: "(@level)d6", type: "fire" }],
      save: "half",
      area: true,
    },
  ]);
  expect(spells[0]).not.toHaveProperty("damage");
});

it("takes the class and level from the headings above", async () => {
  const spells = await spellsIn(
    "# Cleric Spells\n## Second Level\n### Hush\n**Duration:** 2 turns\n**Range:** 30'\n\nAll is quiet.\n" +
      "## 3rd Level\n### Keen Edge\n**Duration:** 1 turn\n**Range:** 0\n\nA weapon does an extra 1d6 damage.",
  );
  expect(spells.map(({ name, classes, text, damage }) => [name, classes, text, damage])).toEqual([
    ["Hush", { cleric: 2 }, "All is quiet.", undefined],
    ["Keen Edge", { cleric: 3 }, "A weapon does an extra 1d6 damage.", undefined],
  ]);
});

it("reads spells for Mana Dice", async () => {
  const [scald] = await spellsIn(
    "Scald\nR: 10*[dice]' T: creature D: one action\n\nIt takes 2[sum] fire damage, save for half.",
  );
  expect(scald).toMatchObject({ range: "{10*[dice]}'", damage: [{ amount: "2[sum]", type: "fire" }], save: "half" });
  expect(scald).not.toHaveProperty("level");
});

it("reads one-line spells, and a numbered list of them is a table too", async () => {
  const lines = [
    "Bloom: Every bud in sight opens.",
    "Sting: A target takes d6 damage.",
    "Tidy: A room puts itself in order.",
  ];
  const listed = await importTables(`## Spellbooks\n${lines.map((line) => `- ${line}`).join("\n")}`);
  const numbered = await importTables(`## d3 Spells\n${lines.map((line, at) => `${at + 1}. ${line}`).join("\n")}`);
  expect(listed.spells).toMatchObject([{ name: "Bloom", level: 1 }, { damage: [{ amount: "1d6" }] }, { name: "Tidy" }]);
  expect([listed.tables.length, numbered.tables.length, numbered.spells.length]).toEqual([0, 1, 3]);
});

it("accounts for a spell without a name", async () => {
  const { skipped } = await importTables("It is old.\nRange: 10'\nDuration: 1 turn\nIt hums.", { allowEmpty: true });
  expect(skipped).toMatchObject([{ kind: "spell", lines: { from: 2, to: 4 } }]);
});

it.each([
  ["It does 2d8 damage, plus another d8 per level of the caster.", { damage: [{ amount: "2d8+(@level)d8" }] }],
  [
    "It burns for 1d6+1 fire damage per caster’s wizard level.",
    { damage: [{ amount: "(@level)d6+@level", type: "fire" }] },
  ],
  ["It cures 2d6 points of damage plus 1 point per caster level.", { healing: "2d6+@level" }],
  ["It does 1d6 damage per two levels (max 5d6).", { damage: [{ amount: "(min(5, max(1, @level/2)))d6" }] }],
  ["It does 2d4 damage per level, up to 10d4.", { damage: [{ amount: "(2*min(5, @level))d4" }] }],
  ["It does 2d6 damage. Save negates.", { damage: [{ amount: "2d6" }], save: "negates" }],
  [
    "It does 2d6 damage, save vs. breath for half.",
    { damage: [{ amount: "2d6" }], save: "half", saveAgainst: "breath" },
  ],
  ["It must save or take 2d6 damage.", { damage: [{ amount: "2d6" }], save: "negates" }],
  ["It takes 1d8 damage, and must save or take 2d6 more.", { damage: [{ amount: "1d8" }] }],
  ["The victim takes 1d4 damage each round.", { damage: [{ amount: "1d4" }], repeats: true }],
  ["One creature must save vs spells or be blinded.", { condition: "blind" }],
  ["If it is undead, it must save or be stunned.", {}],
  ["A stone falls on one target, dealing 2d4 damage.", { damage: [{ amount: "2d4" }] }],
  ["The caster floats, and a fall does 1d6 damage.", {}],
  ["The caster ignores the first 2d6 damage.", {}],
  ["It cures a fever. Reversed, it does 1d6 damage.", {}],
  ["If the oath is broken, the victim takes 3d6 damage.", {}],
  ["It cures all but 1d4 points of damage.", {}],
])("makes of %j only what it plainly does", async (text, effects) => {
  const [{ damage, healing, save, saveAgainst, condition, repeats }] = await spellsIn(
    `TEST\nLEVEL Wizard 3\nRANGE 60ft\nDURATION Instant\n${text}`,
  );
  expect({ damage, healing, save, saveAgainst, condition, repeats }).toEqual(effects);
});

it("reads a header that is a list of definitions, under its level and school", async () => {
  const spells = await spellsIn(
    "<h3>Scald</h3><h4>3rd lvl Evocation (Reversible)</h4><dl><dt>Range:</dt><dd>30 ft.</dd><dt>AOE:</dt><dd>1 foe</dd>" +
      "<dt>Duration:</dt><dd>Instant</dd><dt>Description:</dt><dd><p>It does 2d6 damage.</p></dd></dl>",
  );
  expect(spells).toMatchObject([
    { name: "Scald", level: 3, range: "30 ft.", target: "1 foe", duration: "Instant", text: "It does 2d6 damage." },
  ]);
});

it("reads a header that comes after the text", async () => {
  const spells = await spellsIn(
    "## Wizard Spells Level 2\n\n### 1. Scald\n\nSteam bursts out.\nDamage is 1d4 per level.\nRange 30'; duration: instant.\n\n" +
      "### 2. Hush\n\nNothing is heard.\nRange: touch; duration: 1 turn.",
  );
  expect(spells).toMatchObject([
    { name: "Scald", level: 2, range: "30'", damage: [{ amount: "(@level)d4" }] },
    { name: "Hush", range: "touch", text: "Nothing is heard." },
  ]);
});

it("takes no label for a name, and no rules for spells", async () => {
  const spells = await spellsIn(
    "## Preparing Spells\n- Wizards: They study for an hour.\n- Priests: They pray for an hour.\n- Elves: They sing for an hour.\n\n" +
      "## First Level Spells\n\n### Hush\nRev.: No, Duration: 1 turn, Range: touch\n\nNothing is heard.",
  );
  expect(spells).toMatchObject([{ name: "Hush", level: 1, text: "Nothing is heard.\n\nRev.: No" }]);
});

it("accounts for a spell whose header it cannot follow", async () => {
  const text = "Hush\nRange: touch\nNothing is heard there.\nDuration: 1 turn";
  const { spells, skipped } = await importTables(text, { allowEmpty: true });
  expect(spells).toEqual([]);
  expect(skipped).toMatchObject([{ kind: "spell", lines: { from: 2 } }]);
});

it("takes a bare number among one-line spells for their level, and a chart of slots for no table", async () => {
  const list = (...names: string[]) => names.map((name) => `* **${name} :** It does as its name says.`).join("\n");
  const { spells, tables, skipped } = await importTables(
    "## Slots\n\n| | 1 | 2 |\n|-|-|-|\n| 1 | - | - |\n| 2 | 1 | - |\n| 3 | 2 | 1 |\n\n" +
      `## Arcane spells\n\n**1**\n\n${list("Glim", "Hush", "Snag")}\n\n**2**\n\n${list("Fog", "Knock", "Rust")}`,
  );
  expect(spells.map(({ name, level }) => `${name} ${level}`).join()).toBe("Glim 1,Hush 1,Snag 1,Fog 2,Knock 2,Rust 2");
  expect([tables, skipped]).toMatchObject([[], [{ reason: "a chart of numbers, with no die" }]]);
});

it("takes an Effect that is a sentence for the spell's text", async () => {
  const [spell] = await spellsIn(
    "## Dart\n- Level: 1\n- Range: 30'\n- Duration: Instant\n- Effect: One creature takes 1d4+1 damage.",
  );
  expect(spell).toMatchObject({ text: "One creature takes 1d4+1 damage.", damage: [{ amount: "1d4+1" }] });
  expect(spell?.target).toBeUndefined();
});

it.each([
  ["It deals caster level × d6 fire damage.", [{ amount: "(@level)d6", type: "fire" }]],
  ["It ends a fever. Upcast: it deals 1d6 damage to the plague's bearer.", undefined],
])("reads the damage of %j", async (text, damage) => {
  const [spell] = await spellsIn(`Scald\nCleric 3\nRange: 30'\nDuration: Instant\n${text}`);
  expect(spell?.damage).toEqual(damage);
});

const HEADED =
  "### Ember\nIt deals 1d6 fire damage per level.\n### Hush\nNo sound.\n\n|Size|Turns|\n|-|-|\n|Hut|3|\n\nIt ends at dawn.\n### Mend\nIt heals 1d4 hp.";

it("reads spells that are only a heading and text, with the class and level of the headings above", async () => {
  expect(await spellsIn(`# Druid Spells\n## Level 2 - Of the Fen\n${HEADED}`)).toMatchObject([
    { name: "Ember", classes: { druid: 2 }, damage: [{ amount: "(@level)d6", type: "fire" }] },
    { name: "Hush", level: 2, text: "No sound.\n\nIt ends at dawn." },
    { name: "Mend", healing: "1d4" },
  ]);
  expect(await importTables(`# Chapter 5: Magic\n## Spell Descriptions\n${HEADED}`)).toMatchObject({
    spells: [{ level: 1 }, {}, {}],
    skipped: [{ kind: "table", name: "Hush" }],
    warnings: ["Spell Descriptions: no level was found for its spells, so each is taken for 1"],
  });
});

it("reads a spell with no range among others that have one", async () => {
  const spells = await spellsIn(
    `## Level 1 Cleric Spells\n${HEADED.replace("Ember", "Ember\nRange: 10'\nDuration: 1 turn")}`,
  );
  expect(spells.map(({ name }) => name).sort()).toEqual(["Ember", "Hush", "Mend"]);
});

it.each([
  "# Spells\n## Learning a Spell\nRead it.\n## Range\nIn feet.\n## Casting in Armor\nNever.\n## Targets\nSeen.",
  "# Spells\n## Fire\n- Ember.\n- Flare.\n- Pyre.\n## Ice\n- Rime.\n- Hail.\n- Floe.\n## Air\n- Gust.\n- Gale.\n- Calm.",
  `## Feats\n${HEADED}`,
  `# Spells\n${["Fire", "Ice", "Air"].map((school) => `## ${school}\nA school.\n${"1. Gust of it.\n".repeat(6)}`).join("\n")}`,
  "# Spells\n## Page 1\nSo.\n## Page 2\nAnd so.\n## Page 3\nOn.",
])("makes no spells of the headings in %j", async (text) => {
  expect((await importTables(`Fish (d2)\n1. Eel\n2. Pike\n\n${text}`)).spells).toEqual([]);
});

it("reads a note for each spell, with its header in its front matter", async () => {
  const { spells, skipped } = await importTables([
    {
      path: "a.md",
      data: "---\ntitle: Ember\nlevel: Magic user 3\nrange: 30 ft\nduration: Instant\naoe: Hut\ndraft: false\n---\nIt deals 2d6 damage.",
    },
    {
      path: "b.md",
      data: '---\nspell_level: 2\nclasses: ["[[Cleric]]", Druid]\nrange: Touch\n---\n# Mend\nIt heals 1d4 hp.',
    },
    { path: "Hush.md", data: "---\nlevel: 1\nrange: Self\ncastingTime: 1 round\n---\nNo sound." },
    { path: "Sling.md", data: "---\nrange: 40 ft\n---\nA strap." },
  ]);
  expect(spells).toMatchObject([
    {
      name: "Ember",
      classes: { "magic-user": 3 },
      range: "30 ft",
      duration: "Instant",
      target: "Hut",
      text: "It deals 2d6 damage.",
    },
    { name: "Mend", classes: { cleric: 2, druid: 2 }, healing: "1d4" },
    { name: "Hush", text: "No sound.\n\nCasting Time: 1 round" },
  ]);
  expect(skipped).toEqual([]);
});

it("reads a range and a duration that open a spell of one line, and only its own damage", async () => {
  const list = [
    "Ember - Far. Instant. Each foe takes 1d6/level damage.",
    "Silk - Near. 5 rounds. It clings. Fire destroys it, and deals 1d4 damage.",
    "Blight - Touch. It withers. Foes take 2x[dice] damage.",
  ];
  const [ember, silk, blight] = await spellsIn(`# Spells\n${list.join("\n")}`);
  expect(ember).toMatchObject({ range: "Far", duration: "Instant", damage: [{ amount: "(@level)d6" }] });
  expect([silk.duration, silk.damage]).toEqual(["5 rounds", undefined]);
  expect([blight.duration, blight.damage]).toEqual([undefined, [{ amount: "2*[dice]" }]]);
});

it("reads a header in a grid that opens with a rank, and one that stands below a chart", async () => {
  const ranked =
    "#### Ember\n\n| | |\n|-|-|\n| Rank: Mage 2 | Cost: 1 |\n| Range: Touch | Duration: Instant |\n\nIt burns.";
  expect(await spellsIn(ranked)).toMatchObject([
    { classes: { mage: 2 }, range: "Touch", text: "It burns.\n\nCost: 1" },
  ]);
  const charted =
    "## Level 1 Spells\n### Hush\nNo sound.\n\n|Size|Turns|\n|-|-|\n|Hut|3|\n\nRange: 10'; duration: 1 turn";
  expect(await spellsIn(charted)).toMatchObject([{ name: "Hush", range: "10'", text: "No sound." }]);
});

it("keeps a numbered list in a spell's text, and makes a table only of one that is rolled on", async () => {
  const spell = (lead: string) =>
    `## Mend\nLevel: 1\nRange: Touch\n\n${lead}\n\n1. It heals 1d4 hp.\n2. It wakes a sleeper.\n\nIt glows.`;
  expect(await importTables(spell("It has two uses:"))).toMatchObject({
    spells: [{ healing: "1d4", text: expect.stringMatching(/sleeper.*glows/s) }],
    tables: [],
    skipped: [],
  });
  expect((await importTables(spell("Roll d2:"))).tables).toMatchObject([{ dice: "1d2" }]);
});

it("reads Mana Dice in braces", async () => {
  const rows = [
    "Ember|{dice} turns|It deals 3 x {sum} fire damage.",
    "Hush|{sum} turns|No sound is heard here.",
    "Mend|0|It heals {sum} hp at once.",
  ];
  const spells = await spellsIn(`Spell|Duration|Effect\n-|-|-\n${rows.join("\n")}`);
  expect(spells).toMatchObject([
    { damage: [{ amount: "3*[sum]" }] },
    { tags: ["mana"], duration: "{[sum]} turns" },
    { healing: "[sum]" },
  ]);
});

it("reads spells whose text is in points under their names, but no index by school", async () => {
  const list = (point: string) =>
    `## Spells\n${["Ember", "Hush", "Mend"].map((name) => `- **${name}**\n  - Loud\n  - ${point}`).join("\n")}`;
  const spells = await spellsIn(list("Effect: it lasts for [sum] rounds"));
  expect(spells.map(({ name, text }) => [name, text])).toEqual(
    ["Ember", "Hush", "Mend"].map((name) => [name, "Loud\n\nEffect: it lasts for {[sum]} rounds"]),
  );
  expect(await spellsIn(`Fish (d2)\n1. Eel\n2. Pike\n\n${list("Wall of Whispering Reeds")}`)).toEqual([]);
});

it.each(["--- \nlevel: 2 \nrange: Touch \n---  ", '+++ \nlevel = 2 \nrange = "Touch" \n+++  '])(
  "reads the front matter %j, with spaces after its lines",
  async (matter) => {
    expect(await spellsIn(`${matter}\n# Ember\nIt burns.`)).toMatchObject([
      { name: "Ember", level: 2, range: "Touch" },
    ]);
  },
);

const THREE = [
  ["Fog Hand", "A hand of fog carries ten pounds for you."],
  ["Ember", "Deals 1d6 damage to one target."],
  ["Wall of Moths", "You are hidden for an hour."],
];
const headed = (marks: string) => THREE.map(([name, text]) => `${marks} ${name}\n${text}`).join("\n\n");
const NAMES = THREE.map(([name]) => ({ name }));

it.each(["## Spells", "### New Spells", "**Spells**", "## Spells\nThese are from my own game."])(
  "reads the spells that follow %s and are not nested under it, and says how far it went",
  async (title) => {
    const { spells, warnings } = await importTables(
      `# Post\n\n${title}\n\n${headed("##")}\n\n## Credits\nThanks to all.`,
    );
    expect(spells).toMatchObject(NAMES);
    expect(warnings).toContainEqual(expect.stringContaining("as far as Wall of Moths"));
  },
);

it("takes a level from a heading that is no higher than its spells", async () => {
  const spells = await spellsIn(`## Spells\n\n## Level 2\n\n${headed("##")}\n\n## Level 3\n\n## Hush\nNobody speaks.`);
  expect(spells.map(({ level }) => level)).toEqual([2, 2, 2, 3]);
});

it("leaves the sections of rules that follow one about spells", async () => {
  const rules =
    "## Spells\nWizards have them.\n\n## Combat\nRoll high.\n\n## Travel\nSix miles a day.\n\n## Rest\nA night heals.";
  expect(await spellsIn(`${rules}\n\nFinds (d2)\n1. Key\n2. Coin`)).toEqual([]);
});

it.each(["1. **NAME** TEXT", "- __NAME__ TEXT", "**NAME** TEXT\n", "1. NAME TEXT"])(
  "reads spells listed as %s",
  async (shape) => {
    const lines = THREE.map(([name, text]) => shape.replace("NAME", name).replace("TEXT", text));
    expect(await spellsIn(`## Spells\n\n${lines.join("\n")}`)).toMatchObject(
      THREE.map(([name, text]) => ({ name, text })),
    );
  },
);

it.each([
  "- **Range:** how far away the target may be.\n- **Duration:** how long the spell lasts.\n- **Save:** the target may roll to avoid it.",
  "- **Reversible:** may be cast backwards.\n- **Ritual:** takes a turn to be cast.\n- **Fizzle:** the spell is lost to no effect.",
])("makes no spells of a glossary (%#)", async (glossary) => {
  const { spells, skipped } = await importTables(`## Spells\n\n${glossary}`, { allowEmpty: true });
  expect(spells).toEqual([]);
  expect(skipped).toMatchObject([{ reason: "it explains the terms of spells, and is not one" }]);
});

it.each([
  "## Spells\n1st level\n\nStink - One target retches.\nSocks - Feet stay dry all day.\nFrog - A frog hits a target.\n\n2nd level\n\nMire - A square turns to mud.",
  "## Spells\nStink (level 1): One target retches.\nSocks, L1. Feet stay dry all day.\nFrog (MU 1): A frog hits a target.\nMire (2nd level) — A square turns to mud.",
  "## Spells\n**Stink** One target retches.\n**Socks** Feet stay dry all day.\n**Frog** A frog hits a target.\n**Mire** (level 2) A square turns to mud.",
  "| Spell | Lvl | Effect |\n|-|-|-|\n| Stink | 1 | One target retches. |\n| Socks | 1 | Feet stay dry all day. |\n| Frog | 1 | A frog hits a target. |\n| Mire | 2 | A square turns to mud. |",
])("finds the level of a spell of one line, wherever it stands (%#)", async (text) => {
  expect((await spellsIn(text)).map(({ name, level }) => `${name} ${level}`)).toEqual([
    "Stink 1",
    "Socks 1",
    "Frog 1",
    "Mire 2",
  ]);
});

it("parts a header from the text that runs on after it", async () => {
  expect(
    await spellsIn(
      "Wither. R: 30' T: creature D: 1 turn. Target takes [sum] damage, save for half.\n\nPosted by Al at 10:14 PM",
    ),
  ).toMatchObject([
    { name: "Wither", duration: "1 turn", text: "Target takes {[sum]} damage, save for half.", save: "half" },
  ]);
  expect(await spellsIn("Mend — Cleric 1 — Range: touch — Duration: permanent\nHeals 1d6 hp.")).toMatchObject([
    { range: "touch" },
  ]);
});

it("reads a circle as a level", async () => {
  const spells = await spellsIn(
    `# Witchery\n## First circle\n${headed("##")}\n## Second circle\n## Hush\nNobody speaks.`,
  );
  expect(spells.map(({ level }) => level)).toEqual([1, 1, 1, 2]);
});

it("reads a header whose labels are short sentences", async () => {
  expect(await spellsIn("### Ripen\nLevel 2. Range 30'. Duration instant. One tree fruits at once.")).toMatchObject([
    { name: "Ripen", level: 2, range: "30'", duration: "instant", text: "One tree fruits at once." },
  ]);
});

it.each(["- ", ""])("accounts for every line of a list, and for each level that it guesses (%j)", async (mark) => {
  const lines = [
    "Ash Veil (level 2): A cloud of ash hides the caster.",
    "whatever the bog wants it takes",
    "Reed Song: All who hear it must save or sleep.",
    "Mire (level 3): The ground turns to mud for a turn.",
    "Wisp: a light",
  ];
  const text = `# Spells\n\nThese come from the fen.\n\n${lines.map((line) => mark + line).join("\n")}\n\nThat is all of them.`;
  const { spells, skipped, warnings } = await importTables(text);
  expect(spells.map(({ level }) => level)).toEqual([2, 1, 3]);
  expect(skipped.filter(({ kind }) => kind === "spell").map(({ name }) => name)).toEqual([lines[1], lines[4]]);
  expect(warnings).toEqual(["Spells: no level was found for Reed Song, so it is taken for 1"]);
});

it("takes a single line for a spell where it is all that stands under Spells", async () => {
  const line = "Ember Moth: A moth of fire lands on a target and deals d6 damage.";
  const namesIn = async (text) => (await importTables(`# Soot\n\n## Spells\n\n${text}`)).spells.map(({ name }) => name);
  expect(await namesIn(line)).toEqual(["Ember Moth"]);
  await expect(namesIn(`what follows is how we play, and has no bearing on any spell\n\n${line}`)).rejects.toThrow(
    "no table was found",
  );
});
