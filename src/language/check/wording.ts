// What to say of a formula that is of the wrong kind, or of a name that nothing sets.
import { nearest } from "../../dice/suggest.ts";
import type { Formula } from "../syntax/tree.ts";
import { FIELDS, isThingKind } from "../world/vocabulary.ts";
import { calleeOf, fieldsOf } from "./callee.ts";
import type { Checking } from "./findings.ts";
import type { Names, ValueKind } from "./names.ts";
import { GIVEN_NAMES, occasionsGiving } from "./worldly.ts";

export const KIND_NAMES: Readonly<Record<ValueKind, string>> = {
  number: "a number",
  text: "a text",
  pool: "a pool of dice",
  row: "the outcome of a table or a rule",
  creature: "a creature",
  item: "an item",
  party: "the party",
  foes: "the monsters",
  gear: "a list of items",
  any: "anything",
};

export function wrongKind(formula: Formula, wanted: ValueKind, check: Checking): string {
  const kind = check.names.kindOf(formula);
  const what = formula.type === "name" ? formula.name : "this";
  const clash = wanted === "row" ? "so it has no fields or tags" : `where ${KIND_NAMES[wanted]} is needed`;
  const advice =
    wanted === "number"
      ? howToGetANumber(formula, kind, check)
      : wanted === "pool" && howToGetAPool(formula, kind, check.names);
  return `${what} is ${KIND_NAMES[kind]}, ${clash}${advice ? `; ${advice}` : ""}`;
}

function howToGetAPool(formula: Formula, kind: ValueKind, names: Names): string | undefined {
  if (formula.type === "name" && names.dice.has(formula.name)) return `write pool(${formula.name})`;
  return kind === "number" ? "keep the dice with pool(3d6), or count with 1..6" : undefined;
}

function howToGetANumber(formula: Formula, kind: ValueKind, { names, content }: Checking): string | undefined {
  const name = formula.type === "name" ? formula.name : formula.type === "call" ? `[[${formula.callee}]]` : "…";
  if (kind === "pool") return `write sum(${name}), highest(${name}) or count(${name})`;
  if (kind === "text")
    return formula.type === "text" ? 'to join texts, write them as one: "{first} {second}"' : undefined;
  const [callee] = names.callsIn(formula).map((call) => calleeOf(call.callee, content));
  const ofCallee = callee && ("kind" in callee ? fieldsOf(callee, content)?.[0] : callee.headline);
  return `name one of its fields, as in ${name}.${isThingKind(kind) ? Object.keys(FIELDS[kind])[0] : (ofCallee ?? "total")}`;
}

export function notSet(name: string, names: Names): string {
  if (names.has(name)) return `${name} is read before it is set`;
  const [told, giving] = [GIVEN_NAMES.get(name), occasionsGiving(name).join(", ")];
  if (told === "creature" || told === "item")
    return `${name} is never set; it is given ${giving}, or by "inputs: ${name} = ${told}"`;
  const [, count = "", sides] = /^(.+)d(\d+)$/.exec(name) ?? [];
  if (names.has(count)) return `for that many dice, write (${count})d${sides}`;
  if (name.startsWith("d") && names.has(name.slice(1))) return `for a die of that size, write d(${name.slice(1)})`;
  const meant =
    nearest(name, [...names.all(), ...names.words]) ?? (told ? undefined : nearest(name, [...GIVEN_NAMES.keys()]));
  if (told && !meant) return `${name} is never set; it is given ${giving}, or you can start it with ${name} = 0`;
  return `${name} is never set; ${meant ? `did you mean ${meant}?` : `start it with ${name} = 0, or list it among the inputs`}`;
}
