import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ruleReference } from "../../scripts/rule-reference.ts";
import { bundledContent, odds, RULES, roll } from "../../src/index.ts";

describe.each(RULES.map((rule) => [rule.id, rule]))("%s", (_id, rule) => {
  it("has exact odds that sum to one, and samples that agree", () => {
    const exact = odds(rule);
    expect(exact.method).toBe("exact");
    expect(exact.outcomes.reduce((sum, { weight }) => sum + weight, 0n)).toBe(exact.total);
    const runs = 2000;
    const seen = Array.from({ length: runs }, (_, seed) => roll(rule, { seed }).result[rule.headline]);
    expect(exact.outcomes.map(({ value }) => value)).toEqual(expect.arrayContaining([...new Set(seen)]));
    for (const { value, probability } of exact.outcomes) {
      const times = seen.filter((other) => other === value).length;
      const spread = Math.sqrt(runs * probability * (1 - probability));
      expect(Math.abs(times - runs * probability)).toBeLessThanOrEqual(4.5 * spread + 2);
    }
  });

  it("replays its recorded faces, and gives plain data", () => {
    for (let seed = 0; seed < 30; seed++) {
      const first = roll(rule, { seed });
      expect(roll(rule, { faces: first.rolls.flatMap(({ faces }) => faces) })).toEqual(first);
      expect(JSON.parse(JSON.stringify(first.result))).toEqual(first.result);
      expect(first.text).not.toMatch(/undefined|NaN|\[object|^$/);
    }
  });

  it("is credited, and hides no entry", () => {
    expect(rule.credit.source).toBeTruthy();
    expect(bundledContent().find(rule.id)).toBeUndefined();
  });
});

it("has an up-to-date reference (run npm run docs)", () => {
  expect(readFileSync("docs/rules.md", "utf8")).toBe(ruleReference());
});
