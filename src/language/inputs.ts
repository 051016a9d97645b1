import { InputError } from "../dice/errors.ts";
import { hasDice, isNotation } from "../dice/notation/parse.ts";
import { rollableOf } from "../dice/rolling/compile.ts";
import { quote } from "../dice/suggest.ts";
import { choice, type Field, integer, named, notation, text } from "../rules/fields.ts";
import { MAX_INPUT } from "./limits.ts";
import { QUOTES } from "./syntax/text.ts";
import { faultInName } from "./syntax/words.ts";

export interface Input {
  readonly name: string;
  /** Dice are rolled wherever they are named. A truth is a choice of yes or no, and is 1 or 0. */
  readonly holds: "number" | "dice" | "text" | "truth" | "creature" | "item";
  readonly field: Field<string | number | undefined>;
  /** It is not listed, but comes from the event that sets the rule off. */
  readonly isGiven?: boolean;
}

const WHOLE = /^[-+–−]?\d+$/;

/** A name as a rule has it, or an error that says why it cannot be one. */
export function checkedName(written: string): string {
  const name = written.trim().replace(/^@/, "").toLowerCase();
  const fault = faultInName(name);
  if (fault) throw new InputError(fault);
  return name;
}

/** Reads `size = 8`, `weapon = 1d6`, `pace = slow | fast`, `sneaking = no` or `foe = "the ogre"`. */
export function parseInput(written: string): Input {
  const at = written.search(/[=:]/);
  const name = checkedName(at < 0 ? written : written.slice(0, at));
  const usual = at < 0 ? "0" : written.slice(at + 1).trim();
  const help = name.replaceAll("_", " ");
  const limits = { min: -MAX_INPUT, max: MAX_INPUT };
  if (WHOLE.test(usual)) {
    return { name, holds: "number", field: integer(help, { ...limits, default: integer(help, limits).parse(usual) }) };
  }
  if (/^creature$/i.test(usual)) return thingInput(name, "creature");
  if (usual.includes("|")) return { name, ...choiceOf(help, usual.split(/\\?\|/).map(unquoted)) };
  if (/^(?:yes|true)$/i.test(usual)) return { name, ...choiceOf(help, ["yes", "no"]) };
  if (/^(?:no|false)$/i.test(usual)) return { name, ...choiceOf(help, ["no", "yes"]) };
  if (unquoted(usual) !== usual) return { name, holds: "text", field: text(help, unquoted(usual)) };
  if (isNotation(usual) && hasDice(usual)) {
    rollableOf(usual);
    return { name, holds: "dice", field: notation(help, usual) };
  }
  throw new InputError(
    `${name} must start as a whole number, dice, a text in quotes, a choice such as slow | fast, or creature, not ${quote(usual)}`,
  );
}

export function thingInput(name: string, holds: "creature" | "item"): Input {
  const help = holds === "creature" ? "the name of someone in the campaign" : "someone's item, as Ada/sword";
  return { name, holds, field: named(help, holds) };
}

function choiceOf(help: string, choices: readonly string[]): Omit<Input, "name"> {
  if (choices.includes("")) throw new InputError(`a choice for ${help} is blank`);
  const lowered = choices.map((option) => option.toLowerCase());
  if (lowered.toSorted().join() === "no,yes") return { holds: "truth", field: truth(help, lowered) };
  if (choices.every((option) => WHOLE.test(option))) {
    return {
      holds: "number",
      field: choice(
        help,
        choices.map((option) => Number(option.replace(/[–−]/, "-"))),
      ),
    };
  }
  const areDice = choices.every(isNotation) && choices.some(hasDice);
  return { holds: areDice ? "dice" : "text", field: choice(help, choices) };
}

function truth(help: string, choices: readonly string[]): Field<string> {
  const field = choice(help, choices);
  const spellings = new Map([
    ["1", "yes"],
    ["true", "yes"],
    ["0", "no"],
    ["false", "no"],
  ]);
  return { ...field, parse: (raw) => field.parse(spellings.get(String(raw).toLowerCase()) ?? raw) };
}

function unquoted(written: string): string {
  const bare = written.trim();
  const isQuoted = bare.length > 1 && QUOTES.includes(bare.charAt(0)) && QUOTES.includes(bare.slice(-1));
  return isQuoted ? bare.slice(1, -1) : bare;
}

export function readInputs(written: readonly string[]): Input[] {
  const inputs = written.map(parseInput);
  const twice = inputs.find(({ name }, at) => inputs.findIndex((other) => other.name === name) < at);
  if (twice) throw new InputError(`${twice.name} is listed twice`);
  return inputs;
}
