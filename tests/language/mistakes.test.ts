import { expect, it } from "vitest";
import { checkPack, formatProblem, readPack } from "../../src/formats/pack/index.ts";
import { bundledContent, odds, roll } from "../../src/index.ts";
import { contentFor, ruleOf } from "./rules.ts";

const LOOT = "## Loot\n\n- inputs: bonus = 0\n\n| d2+@bonus | Result |\n|---|---|\n| 1+ | {gold=2d6} gold |\n";
const inputs = "level = 3; weapon = 1d6; pace = slow | fast";
const LINES_ABOVE = 7;

const problemsIn = (markdown) => checkPack(readPack(markdown), bundledContent().packs);

it.each([
  ["a = levle", 1, 5, "did you mean level?"],
  ["b += 1", 1, 1, "start it with b = 0"],
  ["damage += 1", 1, 1, 'it is given by "when: hit, miss, damage'],
  ["damge += 1", 1, 1, "did you mean damage?"],
  ["a = b\nb = 1", 1, 5, "b is read before it is set"],
  ['say "You have {levle}"', 1, 16, "did you mean level?"],
  ["d6 = 1", 1, 1, "reads as dice"],
  ["x = 1", 1, 1, "reads as dice"],
  ["a = leveld6", 1, 5, "write (level)d6"],
  ["a = dlevel", 1, 5, "write d(level)"],
  ["if level > 2\na = 1", 2, 1, "indent this line"],
  ["a = 1\n  a = 2", 2, 3, "this indent matches no line"],
  ["if level > 2\n  a = 1\n else\n  a = 2", 3, 2, "this indent matches no line"],
  ["if level > 2", 1, 13, "an indented line must follow"],
  ["else\n  a = 1", 1, 1, "no if above it"],
  ["if level > 2\n  a = 1\nelse level > 1\n  a = 2", 3, 6, '"else if"'],
  ["if level > 2 then a = 1", 1, 19, "a line of its own"],
  ["whlie level = 2\n  a = 1", 1, 1, "did you mean while?"],
  ["foe hp = 3", 1, 1, "write foe_hp"],
  ["let b = 3", 1, 1, "write b = …"],
  ["roll 2d6", 1, 1, "total = 2d6"],
  ["b *= 2", 1, 1, "b is read before it is set"],
  ["if d6 is 6\n  a = 1", 1, 7, 'write = for "is"'],
  ["if d6 => 5\n  a = 1", 1, 8, "write >="],
  ["if d6 = 1 or 2\n  a = 1", 1, 11, "compare on each side of or"],
  ["if 1 < level < 5\n  a = 1", 1, 14, "two things at a time"],
  ["a = (1 + 2", 1, 11, 'expected ")"'],
  ["a =", 1, 4, "expected a number or dice"],
  ["say Hello there", 1, 11, "put the words in quotes"],
  ['say "Hello', 1, 5, "never closed"],
  ['say "You have", level', 1, 15, "in braces"],
  ['if pace = "slwo"\n  a = 1', 1, 11, "did you mean slow?"],
  ["a = higest(pool(2d6))", 1, 5, "did you mean highest?"],
  ["a = highest(1d6, 1d8)", 1, 5, "highest(pool("],
  ["a = count(5d6, >= 5)", 1, 16, "count(dice, 5..6)"],
  ["p = pool(2d6)\na = p + 1", 2, 5, "write sum(p)"],
  ["p = 2d6\na = highest(p)", 2, 13, "keep the dice with pool"],
  ["weapon = 3", 1, 1, "weapon is dice"],
  ["a = level.hp", 1, 5, "level is a number, so it has no fields"],
  ["a = [[lot]].gold", 1, 5, "did you mean loot?"],
  ["a = [[loot]].gld", 1, 14, "did you mean gold?"],
  ["a = [[loot]] + 1", 1, 5, "as in [[loot]].total"],
  ["a = [[loot with bonsu = 1]].gold", 1, 17, "did you mean bonus?"],
  ["a = [[armor.hit with armour = 1]].hp", 1, 22, "did you mean armor?"],
])("places the mistake in %j at %i:%i", (source, line, column, words) => {
  expect(problemsIn(ruleOf("test", source, { inputs }) + LOOT)).toMatchObject([
    { line: LINES_ABOVE + line, column, severity: "error", message: expect.stringContaining(words) },
  ]);
});

it("finds every line that cannot be read", () => {
  expect(problemsIn(ruleOf("test", "a = (\na = 1\nsay 'x", { inputs })).map(({ line }) => line - LINES_ABOVE)).toEqual([
    1, 3,
  ]);
});

it.each([
  ["a = 1\nif a\n  a = levle", "test, line 3, column 7: levle is never set"],
  ["b = 0\nif d1\n  a = 1 / b", "test, line 3, column 3: cannot divide by zero"],
])("gives the place in %j when it is run", (source, message) => {
  const content = contentFor(source);
  expect(() => roll("test", { content })).toThrow(message);
  expect(() => odds("test", { content })).toThrow(message);
});

it.each([
  [{ inputs: "n = 1, size = big" }, "pack.md:4:18: error: inputs: size must start as a whole number"],
  [{ inputs: "size = 1; Size = 2" }, "pack.md:4:21: error: inputs: size is listed twice"],
  [{ inputs: "size = 1", results: "a, d6" }, "pack.md:5:15: error: results: d6 reads as dice"],
  [{ inputs: "size = 1\n- result: b" }, 'pack.md:5: error: unknown rule property "result"; did you mean results?'],
])("leaves out a rule with the properties %j", (properties, message) => {
  const markdown = ruleOf("test", "a = size", properties);
  expect(readPack(markdown).pack.entries).toEqual([]);
  expect(problemsIn(markdown).map(formatProblem)).toEqual([expect.stringContaining(message)]);
});

it.each([
  [
    ruleOf("test", "uses = 1", { results: "use" }),
    "warning: the result use is never set, so it is always 0; did you mean uses?",
  ],
  [ruleOf("armor.hit", "a = 1"), "error: armor.hit is one of Houserule's own rules"],
  [ruleOf("d20", "a = 1"), "error: d20 reads as dice"],
  [`${ruleOf("test", "a = 1")}- inputs: n = 1`, 'error: put "- inputs:" straight under "- rule:"'],
  ["## Test\n\n- rule: test\n", "error: a rule needs its statements"],
  ["## Test\n\n```rule\na = 1\n```\n", 'error: these statements need "- rule: its-id"'],
  ["## Test\n\n- rule: test\n\n```rule\nsay 1\n\n## Next\n", "error: this block is never closed"],
])("reports what is wrong with %j", (markdown, message) => {
  expect(problemsIn(markdown).map(formatProblem)[0]).toContain(message);
});
