// What can be wrong in the parts of a rule that read or change a campaign.
import { bandMeant } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import { findDamageType } from "../../content/damage.ts";
import { EVENTS, type Occasion, STEPS, type Told } from "../../content/occasions.ts";
import { nearest, unknownName } from "../../dice/suggest.ts";
import { columnKey } from "../../rules/game/classes.ts";
import { coinsIn } from "../../rules/game/coinage.ts";
import { definitionsIn } from "../../rules/game/game.ts";
import { findSave, savesOfAnyGame } from "../../rules/game/saves.ts";
import { toId } from "../../tables/ids.ts";
import type { Deed, FieldOf, Formula, Put } from "../syntax/tree.ts";
import { termBetween } from "../world/terms.ts";
import {
  DEEDS,
  type DeedName,
  fieldNamesOf,
  fieldOf,
  isThingKind,
  type ThingKind,
  WANDERING,
} from "../world/vocabulary.ts";
import type { Checking } from "./findings.ts";

export function checkDeed({ deed, given }: Deed, check: Checking): void {
  given.forEach((formula, at) => {
    const takes = DEEDS[deed].takes[at];
    if (takes === "creature" || takes === "number") check.expect(formula, takes);
    else if (takes === "name" && check.names.kindOf(formula) === "number") check.expect(formula, "text");
    else check.formula(formula);
    const [written, more] = formula.type === "text" ? formula.parts : [];
    if (typeof written === "string" && !more)
      check.found.attempt(() => checkNamed(deed, written, check.content), formula);
  });
}

/** Throws if a text that is given to a deed names nothing. An item or a condition may be called anything. */
function checkNamed(deed: DeedName, written: string, content: Content): void {
  if (deed === "save") checkSaveName(written, content);
  if (deed === "column") checkColumnName(written, content);
  if (deed === "encounter" && written !== WANDERING && content.find(toId(written))?.kind !== "table")
    bandMeant(written, content);
  if (deed === "hurt") findDamageType(written);
}

/** A rule may be played in any game, so any game's name for a save will do. */
function checkSaveName(written: string, content: Content): void {
  if (!savesOfAnyGame(content).includes(columnKey(written))) findSave(written, content);
}

function checkColumnName(written: string, content: Content): void {
  const rows = [...definitionsIn(content).values()].flat().flatMap(({ levels = [] }) => levels);
  const known = new Set(rows.flatMap(({ cells }) => Object.keys(cells).map(columnKey)));
  if (!known.has(columnKey(written))) throw unknownName("column", written, known);
}

/** A text that the game never gives makes a branch that never runs. */
export function checkTerm(left: Formula, right: Formula, { names, content, found }: Checking): void {
  const { term, written } = termBetween(left, right, names) ?? {};
  const [text, more] = written?.type === "text" ? written.parts : [];
  const choices = term?.choices?.(content);
  if (!term || !choices || typeof text !== "string" || text === "" || more) return;
  if (!choices.some((choice) => choice === text.toLowerCase() || term.means(choice, text, content)))
    found.doubt(`these are never equal: ${unknownName(term.what, text, choices).message}`, written);
}

export function checkFieldOfThing(field: FieldOf, owner: ThingKind, { content, found }: Checking): void {
  const { name } = field;
  if (fieldOf(owner, name, content)) return;
  const known = fieldNamesOf(owner, content);
  if (owner !== "item" && known.includes("coins") && coinsIn(`1 ${name}`, content))
    return found.note(`money is counted in the game's own coin, so write coins in place of ${name}`, field);
  const advice = nearest(name, known) ? "" : `; for a number of your own, add an entry with "- tracker: ${name}"`;
  found.note(unknownName("field", name, known).message + advice, field);
}

export function checkPut({ field, value }: Put, check: Checking): void {
  const { names, content, found } = check;
  const isSound = found.passes(() => check.formula(field));
  check.expect(value, "number");
  const owner = names.kindOf(field.of);
  if (!isSound || owner === "any") return;
  if (!isThingKind(owner)) found.note("only a field of a creature, an item or the party can be set", field);
  else if (!fieldOf(owner, field.name, content)?.canBeSet) found.note(`${field.name} can be read, but not set`, field);
}

/** To set any other number that an event gives would seem to change the game, and would not. */
export function faultInChanging(name: string, occasions: readonly Occasion[]): string | undefined {
  const giving = occasions.filter(({ names }) => Object.hasOwn(names, name) && names[name] === "number");
  if (giving.length === 0 || giving.some(({ changes }) => changes === name)) return undefined;
  return `the game does not read ${name} back, so setting it would change nothing; keep the number under another name`;
}

const OCCASIONS: Readonly<Record<string, Readonly<Record<string, Occasion>>>> = { when: EVENTS, replaces: STEPS };

/** Every name that some event or step gives, with what it holds. */
export const GIVEN_NAMES: ReadonlyMap<string, Told> = new Map(
  Object.values(OCCASIONS).flatMap((all) => Object.values(all).flatMap(({ names }) => Object.entries(names))),
);

/** Which events give a name, for a rule that uses one and follows none of them. */
export function occasionsGiving(name: string): string[] {
  return Object.entries(OCCASIONS).flatMap(([property, all]) => {
    const keys = Object.keys(all).filter((key) => Object.hasOwn(all[key]?.names ?? {}, name));
    return keys.length > 0 ? [`by "${property}: ${keys.join(", ")}"`] : [];
  });
}
