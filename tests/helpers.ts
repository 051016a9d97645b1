import { readPack } from "../src/formats/pack/index.ts";
import { bundledContent, createContent, odds, roll } from "../src/index.ts";
import { fractionsOf } from "../src/odds/format.ts";

/** The result of a rule with these physical dice, all of which must be used. */
export const played = (target, input = {}, faces = []): Record<string, never> =>
  roll(target, { input, faces }).result as never;

export function fractions(target, input?, of?, content?) {
  const answer = odds(target, { input, of, content });
  if (answer.method !== "exact") throw new Error(`${target} is ${answer.method}`);
  const fraction = fractionsOf(answer.total);
  return Object.fromEntries(answer.outcomes.map(({ value, weight }) => [String(value), fraction(weight)]));
}

export function contentWith(markdown) {
  const { pack, problems } = readPack(markdown);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return createContent([...bundledContent().packs, pack]);
}

export const tableOf = (name, dice, rows) =>
  `## ${name}\n\n| ${dice} | Result |\n|---|---|\n${rows.map((row) => `| ${row} |\n`).join("")}\n`;
