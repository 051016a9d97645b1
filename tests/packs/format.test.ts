import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { checkPack, formatProblem, readPack, writePack } from "../../src/formats/pack/index.ts";
import { bundledContent } from "../../src/index.ts";
import { tableOf } from "../helpers.ts";

it.each(bundledContent().packs.map((pack) => [pack.name, pack]))(
  "writes %s and reads it back unchanged",
  (_name, { bundled: _, ...pack }) => {
    expect(readPack(writePack(pack))).toMatchObject({ pack, problems: [] });
  },
);

it("keeps any text through a round trip", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab |<>&#-*\\\n`;:é1."), minLength: 1 });
  fc.assert(
    fc.property(text, text, (name, cell) => {
      const table = { kind: "table", id: "t", name, text: cell, dice: "1d2", rows: [{ min: 1, max: 2, text: cell }] };
      expect(readPack(writePack({ name: "P", entries: [table] })).pack.entries).toEqual([table]);
    }),
  );
});

it("warns of a numbered table that no dice head, unless it is called lore", () => {
  const table = "| Roll | Result |\n|---|---|\n| 3-9 | Rain |\n| 10-18 | Sun |\n";
  const problemsOf = (text) => readPack(`## Sky\n\n${text}`).problems;
  expect(problemsOf(table)).toMatchObject([
    { line: 3, severity: "warning", message: expect.stringContaining("only text") },
  ]);
  expect(problemsOf(`- lore: sky\n\n${table}`)).toEqual([]);
  expect(problemsOf(table.replace("3-9", "Dawn"))).toEqual([]);
});

it("reports every problem with its line", () => {
  const source =
    tableOf("A", "1d6", ["1-3 | [[nowhere]]", "3-5 | {2d0}"]) +
    tableOf("B", "1d2", ["1-2 | [[b]]"]) +
    "## C\n- monster: c\n- hd: 1\n- moral: 3\n- attacks: Bite 1\n";
  expect(checkPack(readPack(source), []).map(formatProblem)).toEqual([
    "pack.md:3: warning: gap: no row for 6",
    expect.stringMatching(/^pack.md:5: error: dead reference/),
    expect.stringMatching(/^pack.md:6: error: \{2d0\} is not dice/),
    "pack.md:6: warning: overlap: 2 rows for 3",
    "pack.md:10: error: this loop has no way out: b → b",
    expect.stringMatching(/^pack.md:17: error: .*did you mean morale/),
  ]);
});

it("reads a pack as people save it", () => {
  const clean = tableOf("A", "1d6", ["1-3 | x", "4-6 | y"]);
  const saved = `\ufeff# Title\n\n${clean}`
    .replace("1-3", "**01 – 03**")
    .replace("1d6", "dice: 1d6")
    .replaceAll("\n", "\r\n");
  expect(readPack(saved).pack).toEqual(readPack(clean).pack);
});

it("refuses a newer format", () => {
  expect(readPack("---\nformat: 2\n---\n## A").problems[0].message).toContain("format 2");
});

it("never throws, however a pack is damaged", () => {
  const source = readFileSync("packs/anxiety-wizard/hazards.md", "utf8");
  fc.assert(
    fc.property(
      fc.nat(source.length),
      fc.nat(40),
      fc.constantFrom("", "|", "{", "[[", "\n## ", "\n- ", "---\n"),
      (at, cut, put) => {
        const damaged = source.slice(0, at) + put + source.slice(at + cut);
        expect(checkPack(readPack(damaged), []).every(({ line }) => line >= 1)).toBe(true);
      },
    ),
  );
});
