import { describe, expect, it } from "vitest";
import { AnswerNeeded, roll, sweep } from "../../src/index.ts";
import { contentFor, ruleOf } from "./rules.ts";

const TABLES = `
## Fen loot

- table: loot
- inputs: bonus = 0

| 1d4+@bonus | Result | Weight |
|---|---|---|
| 1-2 | {gold=2d6} gold | 1 |
| 3 | A corpse {#dead} | 9 |
| 4+ | [[double with n = 1d6]] | |
`;
const DOUBLE = ruleOf("double", 'twice = n * 2\nsay "Twice is {twice}"\nsecret "From {n}"', {
  inputs: "n = 1",
  results: "twice",
});
const ARMS = ruleOf("arms", "a = weapon + weapon", { inputs: "weapon = 1d6" });
const INPUTS = 'level = 3; weapon = 1d8; pace = slow | fast; sneaking = no; foe = "the ogre"';

/** Faces that are left over are an error, so each case also shows which dice are not rolled. */
function played(source, faces = [], options = {}) {
  const content = contentFor(source, { inputs: INPUTS, beside: DOUBLE + ARMS + TABLES });
  return roll("test", { content, faces, ...options }).result as Record<string, unknown>;
}

describe("statements", () => {
  it.each([
    ["a = 2d6\nb = a\na = a + b", [3, 4], 14],
    ["a += 1d6\na -= 2", [6], 4],
    ["a = 1d6\na *= 1 + 2\na /= 2", [5], 7],
    ["if d6 > 4\n  a = 1\nelse if d6 > 4\n  a = 2\nelse\n  a = 3", [5], 1],
    ["if d6 > 4\n  a = 1\nelse if d6 > 4\n  a = 2\nelse\n  a = 3", [4, 5], 2],
    ["if d6 > 4\n  a = 1\nelse if d6 > 4\n  a = 2\nelse\n  a = 3", [4, 4], 3],
    ["while d6 != 6\n  a += 1", [1, 2, 6], 2],
    ["n = 2\nrepeat n\n  n += 1\n  a += d6", [1, 5], 6],
    ["repeat 0\n  a = 1", [], 0],
    ["repeat 5\n  a += d6\n  if a > 6\n    stop\na = 100", [4, 4], 8],
    ["for face in pool(3d6)\n  a = a * 10 + face", [5, 1, 3], 135],
    ["for each n in 1..level\n  a = a * 10 + n", [], 123],
    ["for n in 3..1\n  a = 1", [], 0],
    ["# all of it\na = 1 # the rest", [], 1],
  ])("%j with %j gives %i", (source, faces, a) => {
    expect(played(source, faces).a).toBe(a);
  });

  it("takes what a phone types", () => {
    const source = "IF Pace = “SLOW”\r\n\tA\u00a0=\u00a02D6 − 1\r\n\tSay ‘It’s {a}’\r\nElse:\r\n\u00a0\u00a0a = 1";
    expect(played(source, [3, 4])).toEqual({ a: 6, said: "It’s 6" });
  });
});

describe("expressions", () => {
  it.each([
    ["1 or 1d6", [], 1],
    ["0 and 1d6", [], 0],
    ["0 or 1d6", [5], 1],
    ["1 or 0 and 0", [], 1],
    ["not level = 4", [], 1],
    ['"Ogre" = "OGRE"', [], 1],
    ['foe != "The Ogre"', [], 0],
    ["pace = slow", [], 1],
    ['sneaking = "no"', [], 1],
    ["mod(-7, level)", [], 2],
    ["-7 / 2", [], -4],
    ["round(level * 1.5)", [], 5],
    ["@level + min(1, 2) + max(1, 2) + abs(-4)", [], 10],
    ["d(level + 1)", [4], 4],
    ["(level)d10kh(level - 1)", [2, 9, 7], 16],
    ["(level - 3)d6", [], 0],
    ["3d{0, 0, 1, 2}", [0, 2, 1], 3],
    ["weapon + weapon", [8, 1], 9],
    ["sum(pool(2d6, 1d8))", [1, 2, 8], 11],
    ["highest(pool(3d6))", [2, 6, 4], 6],
    ["highest(pool(3d6), 2)", [2, 6, 4], 10],
    ["lowest(pool(3d6), 2)", [2, 6, 4], 6],
    ["nth(pool(3d6), 2)", [2, 6, 4], 4],
    ["nth(pool(1d6), 2)", [2], 0],
    ["count(pool(3d6))", [2, 6, 4], 3],
    ["count(pool(3d6), 6)", [6, 6, 4], 2],
    ["count(pool(3d6), 4..6)", [2, 6, 4], 2],
    ["count(pool(3d6), 6..4)", [2, 6, 4], 0],
    ["alike(pool(5d6))", [2, 6, 2, 6, 2], 3],
    ["count(pool(2d6!))", [6, 1, 3], 3],
    ["[[loot]].gold", [1, 3, 4], 7],
    ["[[loot]].gold", [3], 0],
    ["[[Fen loot]].weight", [3], 9],
    ["[[loot on 1d2 + 1]].total", [2], 3],
    ['[[loot with bonus = 2]] has "dead"', [1], 1],
    ['[[loot]] has "dead"', [1, 1, 1], 0],
    ["[[double with n = level]].twice", [], 6],
    ["[[arms with weapon = 1d12]].a", [12, 11], 23],
    ["[[armor.hit with armor = 0, damage = 4, hp = 10]].hp", [], 6],
  ])("%s with %j is %i", (formula, faces, a) => {
    expect(played(`a = ${formula}`, faces).a).toBe(a);
  });

  it("takes each kind of input", () => {
    const input = { level: "-2", weapon: "2d4", pace: "FAST", sneaking: "yes", foe: "Ada" };
    const { said } = played('say "{level} {weapon} {pace} {sneaking} {foe}"', [4, 3], { input });
    expect(said).toBe("-2 7 fast 1 Ada");
  });

  it("is swept through an input", () => {
    const content = contentFor("a = (level)d6", { inputs: "level = 1" });
    expect(sweep("test", { input: "level", from: 0, to: 2 }, { content }).lines[0].values).toEqual([0, 3.5, 7]);
  });
});

describe("words", () => {
  it("rolls the markup in a text", () => {
    const { said } = played('say "{level * 2} # {1d4} \\{x\\} {red; blue}: [[loot x2]]"', [2, 2, 3, 3]);
    expect(said).toBe("6 # 2 (1d4) {x} blue: A corpse (Weight: 9); A corpse (Weight: 9)");
  });

  it("says the words of a called rule once", () => {
    expect(played('say "So: [[double]]"')).toEqual({ a: 0, said: "So: Twice is 2", secret: "From 1" });
    expect(played("[[double]]").said).toBe("Twice is 2");
    expect(played("a = [[double]].twice").said).toBe("Twice is 2");
  });

  it.each(["secret [[double]]", 'secret "{[[double]].twice}"'])("keeps all of %s secret", (source) => {
    const { said, secret } = played(source);
    expect(said).toBeUndefined();
    expect(secret).toContain("Twice is 2");
  });

  it("lets a row call a rule, whose secret stays one", () => {
    const content = contentFor("a = 1", { beside: DOUBLE + TABLES });
    expect(roll("loot", { content, faces: [4, 5] }).result).toMatchObject({ text: "Twice is 10", secret: "From 5" });
  });
});

describe("ask", () => {
  const source = 'a = ask("Go on at {level}?", level > 2) * 10 + ask("Again?")';

  it.each([
    [{}, 10],
    [{ answer: "yes" }, 11],
    [{ answer: "no" }, 0],
    [{ answers: [false, true] }, 1],
  ])("with %j gives %i", (options, a) => {
    expect(played(source, [], options).a).toBe(a);
  });

  it("stops for the table's answer", () => {
    expect(() => played(source, [], { answer: "ask" })).toThrow(new AnswerNeeded("Go on at 3?", true));
  });
});
