import { describe, expect, it } from "vitest";
import { bundledContent } from "../../src/index.ts";
import { tableFor } from "../mechanics/table.ts";

const withAda = (sheet = {}) => tableFor("odd").add("Ada", { class: "wanderer", hp: 4, ...sheet });
const atAda = { who: "Ogre 1", target: "Ada" };

describe("a blow", () => {
  it("rolls only its damage, less Armor", () => {
    const table = withAda({ gear: ["sword"] }).fight("ogre");
    expect(table.do("attack", { who: "Ada", target: "ogre" }, [5]).of("Ogre 1").hp).toBe(4);
    expect(table.dice).toEqual(["1d8"]);
  });

  it("loses at most 3 to Armor", () => {
    const table = withAda({ gear: ["Plate mail", "shield", "helm"] }).fight("ogre");
    expect(table.do("attack", atAda, [3]).of("Ada").hp).toBe(4);
    expect(table.do("attack", atAda, [5]).of("Ada").hp).toBe(2);
  });

  it("passes Armor by if its weapon does", () => {
    const table = withAda({ gear: ["plate"] }).fight("lamp eater");
    expect(table.do("attack", { who: "lamp", target: "Ada" }, [3]).of("Ada").hp).toBe(1);
  });

  it("deals 1d4 when impaired", () => {
    const table = withAda().fight("ogre").do("condition.add", { who: "Ogre 1", name: "impaired" });
    expect(table.do("attack", atAda, [10, 2]).of("Ada").hp).toBe(2);
  });

  it("runs on into STR, and calls for a save on what is left", () => {
    const table = withAda().fight("ogre");
    expect(table.do("attack", atAda, [7, 7]).of("Ada")).toMatchObject({ hp: 0, str: 7, status: "up", conditions: [] });
    expect(table.do("attack", atAda, [2, 6]).of("Ada")).toMatchObject({ str: 5, conditions: ["critical damage"] });
    expect(table.do("attack", atAda, [5]).of("Ada")).toMatchObject({ str: 0, status: "dead" });
  });

  it("leaves a scar at exactly 0", () => {
    const table = withAda().fight("ogre").do("attack", atAda, [4, 2, 3, 3]);
    expect(table.of("Ada")).toMatchObject({ hp: 0, maxHp: 6, str: 10 });
    expect(table.said).toContain("Two teeth");
  });

  it("finishes a monster that fails its critical save, and tests the nerve of the rest", () => {
    const table = withAda({ gear: ["sword"] }).fight("tunnel goblin", "tunnel goblin");
    const blow = { who: "Ada", target: "goblin 1" };
    expect(table.do("attack", blow, [5, 6]).of("Tunnel goblin 1")).toMatchObject({ str: 6, status: "up" });
    expect(table.do("attack", blow, [1, 6]).of("Tunnel goblin 1").status).toBe("dead");
    expect(table.do("decide", { answer: "roll" }, [9]).of("Tunnel goblin 2").fled).toBe(true);
  });

  it("gives a monster of another game Armor for its AC", () => {
    expect(withAda().fight("classic.troll").of("Troll 1").armor).toBe(2);
  });
});

describe("critical damage", () => {
  const felled = () =>
    withAda()
      .add("Bo", { class: "deserter", gear: ["bandages"] })
      .do("harm", { targets: ["Ada"], damage: "7" }, [20]);

  it("kills in an hour, with nobody to help", () => {
    expect(
      felled().do("character.remove", { who: "Bo" }).do("wait", { length: 1, unit: "hour" }).of("Ada").status,
    ).toBe("dead");
  });

  it("ends with bandages", () => {
    const table = felled().do("gear.use", { who: "Bo", item: "bandages", targets: ["Ada"] }, [4]);
    expect(table.do("wait", { length: 1, unit: "hour" }).of("Ada")).toMatchObject({ status: "up", str: 10 });
  });

  it("ends with a rest beside a friend, however long", () => {
    expect(felled().do("rest", { length: 8, unit: "hour" }).of("Ada")).toMatchObject({ status: "up", hp: 4, str: 7 });
  });
});

describe("a save", () => {
  it("is a d20 at or under an ability, where 20 always fails", () => {
    const table = withAda({ dex: 12, wil: 20 });
    expect(table.do("save", { who: "Ada", against: "dex" }, [12]).said).toContain("Ada saves");
    expect(table.do("save", { who: "Ada", against: "breath" }, [13]).said).toContain("fails");
    expect(table.do("save", { who: "Ada", against: "wil" }, [20]).said).toContain("fails");
  });
});

describe("rest", () => {
  it("restores hit points in a turn, and abilities in a week", () => {
    const table = withAda().do("harm", { targets: ["Ada"], damage: "7" }, [1]);
    expect(table.do("rest", { length: 1, unit: "turn" }).of("Ada")).toMatchObject({ hp: 4, str: 7 });
    expect(table.do("rest", { length: 6, unit: "day" }).of("Ada").str).toBe(7);
    expect(table.do("rest", { length: 1, unit: "week" }).of("Ada").str).toBe(10);
  });

  it("does nothing for the deprived", () => {
    const table = withAda().set("Ada", { hp: 1 }).do("condition.add", { who: "Ada", name: "deprived" });
    expect(table.do("rest", { length: 1, unit: "turn" }).of("Ada").hp).toBe(1);
  });
});

describe("slots", () => {
  const glow = { who: "Ada", spell: "glow" };

  it("take a Fatigue for each spell from a book, until a night's rest", () => {
    const table = withAda({ gear: ["Book of Glow"] })
      .do("cast", glow)
      .do("gear.use", { who: "Ada", item: "book" });
    expect(table.of("Ada")).toMatchObject({ gear: { "Book of Glow": 1, Fatigue: 2 }, load: 3 });
    expect(table.world.lights).toBe(1);
    expect(table.do("rest", { length: 1, unit: "hour" }).of("Ada").load).toBe(3);
    expect(table.do("rest", { length: 8, unit: "hour" }).of("Ada").load).toBe(1);
  });

  it("leave 0 hit points when all ten are full, and no scar", () => {
    const table = withAda({ gear: ["Book of Glow", "plate", "halberd", "bow", "pole"] });
    expect(table.of("Ada")).toMatchObject({ load: 9, hp: 4 });
    expect(table.do("cast", glow).of("Ada")).toMatchObject({ load: 10, hp: 0, status: "up" });
    expect(table.do("rest", { length: 1, unit: "turn" }).of("Ada").hp).toBe(0);
    table.do("gear.drop", { who: "Ada", item: "pole" }).do("rest", { length: 1, unit: "turn" });
    expect(table.of("Ada").hp).toBe(4);
    expect(table.do("gear.take", { who: "Ada", item: "pole" }).of("Ada").hp).toBe(0);
  });
});

it("calls for the save that a spell names", () => {
  const table = withAda({ gear: ["Book of Root"] }).fight("ogre");
  const root = { who: "Ada", spell: "root", targets: ["ogre"] };
  expect(table.do("cast", root, [3, 17]).of("Ogre 1").conditions).toEqual([]);
  expect(table.do("cast", root, [3, 18]).of("Ogre 1").conditions).toEqual(["held"]);
});

it.each(bundledContent().all("spell", "odd"))("casts $name from its book", ({ name }) => {
  const table = withAda({ gear: [`Book of ${name}`] }).fight("wolf");
  expect(table.arrange("cast", { who: "Ada", spell: name, targets: ["wolf"] }).of("Ada").gear.Fatigue).toBe(1);
  expect(table.said).not.toMatch(/only text|odd\./);
});

it("a plus that is given to a shield later is Armor too", () => {
  const game = tableFor("odd").do("character.enter", { name: "Pell", class: "poacher", hp: "3", gear: "Shield" });
  const after = (edit) => game.do("gear.edit", { who: "Pell", item: "#1", ...edit }).of("Pell").armor;
  const edits = [{ bonus: 1 }, { bonus: 1 }, { name: "Aegis +2" }, { bonus: "none" }];
  expect(edits.map(after)).toEqual([2, 2, 3, 1]);
});
