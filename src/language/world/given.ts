import { EVENTS, type Occasion, STEPS, type Told } from "../../content/occasions.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import { optional } from "../../rules/fields.ts";
import { type Input, parseInput, readInputs, thingInput } from "../inputs.ts";

type Occasioned = Pick<RuleEntry, "inputs" | "when" | "replaces" | "source">;

export function occasionsOf({ when = [], replaces }: Occasioned): Occasion[] {
  return [...when.map((event) => EVENTS[event]), ...(replaces ? [STEPS[replaces]] : [])];
}

/** Those that a rule lists, and then those that it is given. */
export const inputsFor: (rule: Occasioned) => readonly Input[] = memoizeFor((rule) => {
  const listed = readInputs(rule.inputs ?? []);
  return [...listed, ...givenInputs(rule).filter(({ name }) => !listed.some((own) => own.name === name))];
});

/** Those that a rule lists or, if it lists none, the numbers of the game that it may change. */
export const resultsOf: (rule: Occasioned & Pick<RuleEntry, "results">) => readonly string[] = memoizeFor((rule) => {
  const changed = new Set(occasionsOf(rule).map(({ changes }) => changes));
  return rule.results?.length
    ? rule.results
    : givenInputs(rule)
        .map(({ name }) => name)
        .filter((name) => changed.has(name));
});

/** The names that a rule is told by what sets it off, of those that it mentions. By hand, they are inputs like any other. */
function givenInputs(rule: Occasioned): Input[] {
  const occasions = occasionsOf(rule);
  const told: Record<string, Told> = Object.assign({}, ...occasions.map(({ names }) => names), {
    self: "creature",
    item: "item",
    ...(occasions.length > 1 && { event: "text" }),
  });
  const code = rule.source
    .toLowerCase()
    .replace(/"[^"\n]*"|“[^”\n]*”|#.*/g, (text) =>
      text.startsWith("#") ? "" : (text.match(/\{.*\}|\[\[.*\]\]/)?.[0] ?? ""),
    );
  const isMentioned = (name: string): boolean => new RegExp(`(?<!\\w|\\w\\.)${name}(?!\\w)`).test(code);
  // A rule that nothing sets off may have names of its own that are spelt the same.
  const isOwn = (name: string): boolean =>
    ["self", "item", "event"].includes(name) && new RegExp(`^\\s*(?:for\\s+${name}\\s|${name}\\s*=)`, "m").test(code);
  const [first] = Object.keys(told).filter((name) => told[name] === "creature" && isMentioned(name));
  return Object.entries(told)
    .filter(([name]) => isMentioned(name) && !isOwn(name))
    .map(([name, kind]) => {
      if (kind === "number") return parseInput(`${name} = 0`);
      if (kind === "text") return { ...parseInput(`${name} = ""`), isGiven: true };
      const input = thingInput(name, kind);
      // Nobody can stand in for a creature that is left out, but nothing has the numbers of an item.
      const isNeeded = name === first || name === "self" || (kind === "item" && code.includes(`${name}.`));
      return isNeeded ? input : { ...input, field: optional(input.field) };
    });
}
