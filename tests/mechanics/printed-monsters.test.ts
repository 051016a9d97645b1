import { describe, expect, it } from "vitest";
import { ROUND, TURN, table, tableFor } from "./table.ts";

const GOBLIN = "Goblin: AC 6 [13], HD 1-1 (3hp), Att 1 × spear (1d6), THAC0 19 [0], ML 7, XP 5";
const TROLL =
  "Troll\nArmor Class: 16\nHit Dice: 6\nNo. of Attacks: 2 claws/1 bite\nDamage: 1d6/1d6/1d10\nSave As: Fighter: 6\nMorale: 10";
const GRIFFON = "Griffon: 5 HP, 1 Armor, 12 STR, 15 DEX, beak (d8)";
const BAT = "Bat: AC 12, HP 9, ATK 1 bite +2 (1d6), MV near, S -1, D +2, C +0, I -3, W +1, Ch -3, AL N, LV 2";

const GAMES = `
## Downward
- game: downward
- armor-class: descending
- unarmored: 10
- monster-attack: 0 = 0; 2 = @hd-1
- switches: none

## Unrolled
- game: unrolled
- abilities: str, dex, wil
- modifiers: 0
- dead-at-zero: str
- out-at-zero: wil
- reads-as: con = str; int = wil; wis = wil; cha = wil
- attack-roll: none
- armor-class: none
- unarmored: 10
- monster-armor: 0 = 0; 2 = 1; 4 = 2; 6 = 3
- switches: none
`;

const meeting = (monster, game?) =>
  (game ? tableFor(game, {}, GAMES) : table()).add("Ada").arrange("encounter.add", { monster }).arrange("fight.start");

describe("a monster from a line of a book", () => {
  it.each([
    [GOBLIN, undefined, "Goblin 1", { ac: 15, attack: 2, hp: 3 }],
    [GOBLIN, "downward", "Goblin 1", { ac: 6, attack: 0 }],
    [GOBLIN, "unrolled", "Goblin 1", { armor: 1 }],
    [TROLL, undefined, "Troll 1", { ac: 17, attack: 6 }],
    [TROLL, "downward", "Troll 1", { ac: 4, attack: 5 }],
    [TROLL, "unrolled", "Troll 1", { armor: 2 }],
    [GRIFFON, undefined, "Griffon 1", { ac: 14, attack: 1, hp: 5, dex: 15 }],
    [GRIFFON, "downward", "Griffon 1", { ac: 7 }],
    [GRIFFON, "unrolled", "Griffon 1", { armor: 1, str: 12 }],
    [BAT, undefined, "Bat 1", { ac: 14, str: 8, dex: 16, con: 10, int: 3 }],
    [BAT, "unrolled", "Bat 1", { str: 8, dex: 14 }],
    ["Ogre: AC 5, HD 4+1, club 1d10", "downward", "Ogre 1", { ac: 5, attack: 4 }],
  ])("%s is read on the scale of %s", (line, game, name, numbers) => {
    expect(meeting(line, game).of(name)).toMatchObject(numbers);
  });

  it("has the bonus of one attack on the game's scale, until the referee types another", () => {
    const bite = (game) => game.do("attack", { who: "Bat 1", target: "Ada" }, [2]).said;
    const game = meeting(BAT);
    expect(bite(game)).toContain("(d20 2 + 4 against AC 12)");
    expect(bite(game.set("Bat 1", { attack: -1 }))).toContain("(d20 2 − 1 against AC 12)");
  });

  it.each([
    ["Fighter: 6", 10],
    ["F7", 8],
    ["Cleric 1", 11],
    ["C1", 11],
    ["Dwarf 4", 10],
    ["Normal human", 16],
  ])("saves as %s", (saveAs, target) => {
    const game = table().fight({ saveAs }).do("save", { who: "Orc 1", against: "poison" }, [9]);
    expect(game.said).toContain(`(Poison: d20 9 against ${target})`);
  });

  it("is refused with the reason if it has no Hit Dice", () => {
    expect(table().refusal("encounter.add", { monster: "Orc: AC 6, axe 1d8" })).toContain(
      "needs Hit Dice or hit points",
    );
  });

  it("is flagged if it has no attack, and can be given one", () => {
    const game = table().add("Ada").arrange("encounter.add", { monster: "Troll: AC 4, HD 6", count: 2 });
    expect(game.said).toContain("Troll has no attack in its stat block");
    expect(game.arrange("fight.start").status().Monsters).toEqual(["Troll: AC 17 · No attack"]);
    expect(game.do("attack", { who: "Troll 1", target: "Ada" }, [1]).said).toContain("has no attack in its stat block");
    expect(game.refusal("monster.edit", { who: "Troll 1", attacks: "claws" })).toContain("has no damage in it");
    game.do("monster.edit", { who: "Troll 1", attacks: "2 claws 1d6, bite 1d10" });
    game.do("attack", { who: "Troll 2", target: "Ada", routine: true }, [15, 1, 15, 2, 15, 9]);
    expect(game.of("Ada").hp).toBe(8);
  });
});

describe("a rider", () => {
  const struck = (attack, faces) =>
    meeting(`Thing: AC 6, HD 2, Att 1 × ${attack}`).do("attack", { who: "Thing 1", target: "Ada" }, faces);

  it.each([
    ["claw (1d3 + paralysis)", "Paralysis", "paralysed"],
    ["beak (1d3 + turn to stone)", "Paralysis", "petrified"],
    ["bite (1d3 + disease)", "Poison", "diseased"],
    ["spit (1d3 + blindness)", "Magic", "blind"],
    ["sting (1d3 + paralysing poison)", "Poison", "paralysed"],
  ])("of %s calls for one save, against %s", (attack, save, condition) => {
    const failed = struck(attack, [15, 2, 3]);
    expect(failed.said).toContain(`Ada fails the save. (${save}: d20 3 against`);
    expect(failed.of("Ada")).toMatchObject({ hp: 18, conditions: [condition] });
    expect(struck(attack, [15, 2, 20]).of("Ada").conditions).toEqual([]);
  });

  it("lasts as long as it says, and is not saved against again meanwhile", () => {
    const game = struck("claw (1d3 + paralysis for 2 turns)", [15, 2, 3]);
    game.do("attack", { who: "Thing 1", target: "Ada" }, [15, 1]);
    expect(game.status()["The party"][0]).toContain("paralysed, 2 turns");
    game.do("fight.end").do("wait", { length: (2 * TURN) / ROUND - 3, unit: "round" });
    expect(game.status()["The party"][0]).toContain("paralysed, 3 rounds");
    expect(game.status("players")["The party"][0]).toMatch(/paralysed$/);
    expect(game.do("wait", { length: 3, unit: "round" }).of("Ada").conditions).toEqual([]);
  });

  it.each(["web (save or webbed 1d4 rounds)", "web (webbed for 1-4 rounds)", "web (webbed, 1d4 rounds)"])(
    "keeps the dice of its length, which are no damage: %s",
    (attack) => {
      const game = struck(attack, [15, 2, 3]);
      expect([game.of("Ada").hp, game.status()["The party"][0]]).toEqual([
        20,
        expect.stringContaining("webbed, 3 rounds"),
      ]);
    },
  );

  it.each(["ages 1d4x10 years", "pushed 1d6 feet"])("that counts anything else is told whole: %s", (rider) => {
    const game = struck(`touch (${rider})`, [15]);
    expect([game.of("Ada").hp, game.said]).toEqual([20, expect.stringContaining(`(touch: ${rider}. That is yours`)]);
  });

  it.each([
    "bite 1d3 + 5% disease",
    "bite 1d3 + 1-in-20 chance of disease",
    "bite 1d3 + 25% poison",
    "bite 1d3 (on 18+ knocked prone)",
    "bite 1d3 (if both hit, target is held)",
    "bite 1d3 (+4 vs sleeping targets)",
    "bite 1d3 + paralysis (except elves)",
  ])("that does not follow every hit is left to the referee: %s", (attack) => {
    const game = struck(attack, [12, 2]);
    expect(game.of("Ada")).toMatchObject({ hp: 18, conditions: [] });
    expect(game.said).toMatch(/\(bite: [\da-z].*That is yours to rule/);
  });

  it.each([
    ["bite 1d3 + paralysis (save at +4)", [10], [], "Paralysis: d20 10 + 4"],
    ["bite 1d3 + save vs. breath or blind", [2], ["blind"], "Breath: d20 2"],
    ["bite 1d3 and save vs paralysis or be blinded", [2], ["blind"], "Paralysis: d20 2"],
    ["bite 1d3 + paralysis unless saved", [2], ["paralysed"], "Paralysis: d20 2"],
    ["bite 1d3 + stunned 1 round (no save)", [], ["stunned"], "Ada is stunned"],
    ["bite 1d3 + save vs poison or die in 1 turn", [2], ["dying of poison"], "Poison: d20 2"],
  ])("has the save that it names: %s", (attack, save, conditions, sum) => {
    const game = struck(attack, [15, 2, ...save]);
    expect([game.of("Ada").conditions, game.said]).toEqual([conditions, expect.stringContaining(sum)]);
  });

  it("with dice of its own is an attack, though nothing labels it one", () => {
    const [{ stats }] = meeting("Shade: AC 7, HD 2, touch 1d4+1 strength").campaign.state.fights[0].foes;
    expect(stats.attacks).toMatchObject([{ name: "touch", damage: "0", rider: "1d4+1 strength" }]);
  });

  it.each(["drains 1d4 STR", "1d4 Strength damage", "d4 STR drain"])("of %s comes off that ability", (rider) => {
    expect(struck(`touch (${rider})`, [15, 3]).of("Ada")).toMatchObject({ hp: 20, str: 7 });
  });

  it("of poison may be halved by the save", () => {
    const hpAfter = (save) =>
      struck("sting 1d3 + poison (2d6 damage, save for half)", [15, 2, save, 5, 4]).of("Ada").hp;
    expect([hpAfter(2), hpAfter(20)]).toEqual([9, 14]);
  });

  it("of poison does 1d6 more on a failed save", () => {
    expect(struck("bite (1d3 + poison)", [15, 2, 3, 5]).of("Ada").hp).toBe(13);
  });

  it("that is no condition is told to the referee, and only on a hit", () => {
    const game = struck("touch (1d3 + energy drain)", [15, 2]);
    expect(game.said).toContain("(touch: energy drain. That is yours to rule.)");
    expect(game.heard).not.toContain("drain");
    expect(game.do("attack", { who: "Thing 1", target: "Ada" }, [1]).said).not.toContain("drain");
  });

  it("is left to the monster's own rule for its hits", () => {
    const pack = '## Chill\n- rule: chill\n- when: hit\n\n```rule\nsay "Cold."\n```';
    const attacks = [{ name: "Claw", damage: "1", rider: "paralysis" }];
    const game = table({}, pack)
      .add("Ada")
      .fight({ attacks, rules: ["chill"] });
    expect(game.do("attack", { who: "Orc 1", target: "Ada" }, [15]).said).not.toMatch(/save|yours to rule/);
  });
});

it("monsters that are prepared take the numbers of a new game, and keep what was typed", () => {
  const game = tableFor("classic").prepare("Den", GOBLIN, GOBLIN).set("Goblin 2", { ac: 4, hp: 2 });
  game.do("game", { game: "base" });
  expect([game.of("Goblin 1").ac, game.of("Goblin 2").ac, game.of("Goblin 2").hp]).toEqual([15, 17, 2]);
  expect(game.do("game", { game: "odd" }).of("Goblin 1").armor).toBe(1);
});

describe("what a stat block says in words", () => {
  const facing = (monster) =>
    tableFor("classic").add("Osk", { class: "cleric", level: 4 }).arrange("encounter.add", { monster, now: true });

  it("a breath is breathed, for half on a save", () => {
    const game = facing("Drake: AC 2, HD 6, Att bite (2d8) or breath (2d6 fire, save for half), ML 9");
    expect(game.do("breathe", { who: "Drake 1", targets: ["Osk"] }, [6, 4, 20]).of("Osk").hp).toBe(15);
  });

  it("its spells are cast as often as they are listed, and others can be given", () => {
    const game = facing("Witch: AC 9, HD 2, Att dagger (1d4), ML 7. Spells: magic missile x2, hex of toads");
    const missile = { who: "Witch 1", spell: "magic missile", targets: ["Osk"] };
    expect(game.do("cast", missile, [2]).do("cast", missile, [3]).of("Osk").hp).toBe(13);
    expect(game.refusal("cast", missile)).toContain("in mind");
    expect(game.refusal("monster.edit", { who: "Witch 1", spells: "hex" })).toBe("no pack has the spell hex");
    game.do("monster.edit", { who: "Witch 1", spells: "web" });
    expect(game.arrange("cast", { ...missile, spell: "web" }).said).toContain("Witch 1 casts Web.");
  });

  it.each([
    ["Mundane damage immunity: Can only be harmed by magical attacks.", [9, 9, 6]],
    ["Immune to non-magical weapons.", [9, 9, 6]],
    ["It is hit only by silver or magic weapons.", [9, 7, 4]],
    ["Can only be harmed by fire or magic.", [7, 5, 2]],
    ["Only magic interests it.", [7, 5, 2]],
  ])("%s leaves it so many hit points after steel, silver and magic", (words, left) => {
    const game = facing(`Shade: AC 8, HD 2 (9 hp), Att claw (1d4), ML 12. ${words}`);
    const after = ["Dagger", "Silver dagger", "Dagger +1"].map((weapon) => {
      game.do("gear.add", { who: "Osk", item: weapon });
      return game.do("attack", { who: "Osk", target: "Shade 1", weapon }, [19, 2]).of("Shade 1").hp;
    });
    expect(after).toEqual(left);
  });

  it("the undead can be turned, and a tag can be given", () => {
    const game = facing("Husk: AC 8, HD 2, Att claw (1d4), ML 12. Undead: Makes no noise.");
    game.do("monster.edit", { who: "Husk 1", tags: "undead, needs-magic" });
    expect(game.do("attack", { who: "Osk", target: "Husk 1" }, [20, 2]).said).toContain("leaves no mark");
    expect(game.undo().undo().arrange("power", { who: "Osk", power: "turn" }).of("Husk 1").fled).toBe(true);
  });
});

describe("a rider that the monster's text explains", () => {
  const ghoul = (rider, text) => `Ghast: AC 11, HP 11, ATK 1 claw +2 (1d6 + ${rider}), MV near, AL C, LV 2\n${text}`;
  const claw = { who: "Ghast 1", target: "Ada" };

  it.each([
    ["paralyze", "Undead. Immune to morale checks.\nParalyze. DC 12 CON or be paralyzed 1d4 rounds.", "1d4", 3 * ROUND],
    ["toxin", "Burrow. Digs for 2 turns. Toxin. DC 12 CON or paralyzed 1d4+1 rounds.", "1d4+1", 4 * ROUND],
    ["paralysis", "Immune to paralysis for 1 day. Its touch causes paralysis for 2-5 turns.", "1d4+1", 4 * TURN],
  ])("lasts as long as that says: %s", (rider, text, dice, seconds) => {
    const game = meeting(ghoul(rider, text)).do("attack", claw, [19, 1, 1, 3]);
    expect([game.dice.at(-1), game.of("Ada").conditions]).toEqual([dice, ["paralysed"]]);
    const { clock, characters } = game.campaign.state;
    expect(characters[0].conditions[0].until - clock.now).toBe(seconds);
  });

  it("has its DC in a game whose saves reach a number", () => {
    const pack = "## High\n- game: high\n- saves: CON: 1d20 >= 18; DEX: 1d20 >= 18\n- modules: failures = whole";
    const monster = ghoul("paralyze", "Paralyze. DC 12 DEX or paralyzed 1d4 rounds.");
    const game = tableFor("high", {}, pack).add("Ada").arrange("encounter.add", { monster }).arrange("fight.start");
    expect(game.do("attack", claw, [19, 1, 12]).said).toMatch(/Ada saves.*DEX: d20 12/);
  });
});

it("keeps the attack of a monster whose critical damage is on the same line", () => {
  const game = meeting("Root Goblin: 4 HP, 8 STR, 14 DEX, 8 WIL, spear (d6). Critical Damage: it drags you off", "odd");
  expect(game.status().Monsters.join()).toMatch(/spear \(1d6\)/);
});

describe("a line of an adventure", () => {
  const foesOf = (game) => game.campaign.state.fights[0].foes.map(({ name, hp }) => `${name} ${hp.max}`);

  it.each([
    ["Orcs (3): AC 6; HD 1; hp 5, 4, 7; #AT 1; D 1-6; ML 8", ["Orc 1 5", "Orc 2 4", "Orc 3 7"]],
    ["2 dire wolves (AC 5, HD 3, hp 13 each, #AT 1, D 1-8)", ["Dire wolf 1 13", "Dire wolf 2 13"]],
    ["Bandits x2: AC 7, HD 1, hp 3, 1 sword (1d6)", ["Bandit 1 3", "Bandit 2 3"]],
  ])("brings as many as it counts: %s", (line, foes) => expect(foesOf(meeting(line, "classic"))).toEqual(foes));

  it("brings the count that is given in place of its own", () => {
    const game = tableFor("classic").do("encounter.add", { monster: "Orcs (6): AC 6; HD 1; hp 5; D 1-6", count: 2 });
    expect(foesOf(game)).toEqual(["Orc 1 5", "Orc 2 5"]);
  });

  it("does not take what a troll regrows for its hit points", () => {
    const monster = "Troll: HD 2+3; AC 4[15]; Atk 1 bite (1d8); Special: Regenerate 3hp/round.";
    const game = tableFor("classic").add("Ada").do("encounter.add", { monster }, [8, 8]).arrange("fight.start");
    expect(foesOf(game)).toEqual(["Troll 1 19"]);
    expect(game.status().Monsters[0]).toContain("Regenerate 3hp/round");
  });

  it("is named in the plural as targets, and so is the party", () => {
    const game = meeting("2 wolves (AC 7, HD 2, hp 9, #AT 1, D 1)", "classic").add("Bo", {
      class: "magic-user",
      spells: ["sleep"],
    });
    game.do("harm", { targets: "wolves,party", damage: "2" });
    expect(["Wolf 1", "Wolf 2", "Ada", "Bo"].map((name) => game.of(name).hp)).toEqual([7, 7, 18, 18]);
    expect(game.do("attack.group", { who: "wolves", targets: "party" }, [1, 1]).said).toMatch(/misses Ada.*misses Bo/);
    game
      .arrange("spell.memorize", { who: "Bo", spells: "sleep" })
      .arrange("cast", { who: "Bo", spell: "sleep", targets: "wolves" }, [4, 4, 4, 4, 4, 4]);
    expect(game.of("Wolf 2").conditions).toEqual(["asleep"]);
  });
});

it("takes the plural of a kind's last word for all of that kind", () => {
  const game = meeting("Ash wolves (2): HD 2 (hp 9), AC 7, bite 1d6");
  game.do("encounter.add", { monster: "Werewolf: HD 4 (hp 9), AC 5, bite 2d4" });
  game.do("harm", { targets: "wolves", damage: "2" });
  expect(game.campaign.state.fights[0].foes.map(({ hp }) => hp.now)).toEqual([7, 7, 9]);
});

it("takes Undead among the attacks for the tag", () => {
  const [{ stats }] = meeting("Shade: HD 4, AC 3, Att 1 touch (1d6), Undead, ML 12").campaign.state.fights[0].foes;
  expect(stats).toMatchObject({ tags: ["undead"], attacks: [{ name: "touch" }] });
});

it("rolls a treasure of a type and some coins", () => {
  const game = meeting("Brute: HD 1, AC 5, Att club 1d10, TT P + 1000gp", "classic");
  game.arrange("harm", { targets: "Brute 1", damage: "99" });
  expect(game.do("fight.end", {}, [1, 1, 1, 1]).said).toMatch(/1000 gp.*3 \(3d8\) cp/);
});

describe("what a monster's words say that it shrugs off", () => {
  const blob = (words) => meeting(`Blob: AC 7, HD 4 (hp 30), bite 1d6, ML 8. ${words}`);

  it.each([
    ["Immune to fire.", "fire", 30],
    ["Immune to sleep, poison and cold", "ice", 30],
    ["Half damage from edged weapons.", "sharp", 26],
    ["Immune to fire, but takes double damage from cold.", "ice", 22],
    ["Immune to fire and takes half damage from lightning.", "electrical", 26],
    ["Immune to normal fire.", "fire", 22],
    ["Half damage from piercing weapons.", "sharp", 22],
    ["Immune to fire while it is wet.", "fire", 22],
    ["It is not immune to fire.", "fire", 22],
  ])("%s: 8 %s leaves %i", (words, type, hp) => {
    expect(blob(words).do("harm", { targets: "Blob 1", damage: "8", type }).of("Blob 1").hp).toBe(hp);
  });

  it("is shown, and spares it a save against a poisoned blade", () => {
    const game = blob("Immune to poison.").do("gear.add", { who: "Ada", item: "Poisoned dagger" });
    game.do("attack", { who: "Ada", target: "Blob 1", weapon: "poisoned dagger" }, [19, 3]);
    expect([game.of("Blob 1").hp, game.status().Monsters.join()]).toEqual([
      27,
      expect.stringContaining("Immune to poison"),
    ]);
  });
});

it.each([
  ["2 claws 1d4, hug 2d8 if both claws hit, bite 1d6", ["claws", "claws", "bite"]],
  ["spit 2d6 acid (1/day), bite 1d6, tail 1d4", ["bite", "tail"]],
  ["bow 1d6, sword 1d8", ["sword"]],
  ["2 claws 1d4 (if both hit, it rakes), bite 1d6", ["claws", "claws", "bite"]],
])("leaves out of a routine what is not made every round: %s", (attacks, made) => {
  const game = meeting(`Thing: AC 7, HD 2, ${attacks}`);
  game.do(
    "attack",
    { who: "Thing 1", target: "Ada", routine: true },
    made.map(() => 1),
  );
  expect(game.said.match(/misses/g)).toHaveLength(made.length);
  expect(game.campaign.state.fights[0].foes[0].stats.attacks[0].name).toBe(made[0]);
});

it.each([
  ["3/day", 3],
  ["twice a day", 2],
])("breathes %s, if that is printed", (often, perDay) => {
  const [{ stats }] = meeting(`Drake: AC 7, HD 2, bite 1d6, breath 3d6 fire (${often})`).campaign.state.fights[0].foes;
  expect(stats.breath).toEqual({ damage: "3d6", type: "fire", perDay });
});
