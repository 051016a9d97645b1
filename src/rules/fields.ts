import { DAMAGE_TYPES, type DamageType, damageTypeCalled } from "../content/damage.ts";
import type { Kind } from "../content/entry.ts";
import { readNumber } from "../content/printed/numbers.ts";
import { InputError } from "../dice/errors.ts";
import { checkNotation } from "../dice/notation/parse.ts";
import { withRangeAsDice } from "../dice/notation/range.ts";
import { quote, unknownName } from "../dice/suggest.ts";

/** What in a campaign a text may be the name of. */
export type Nameable = "party" | "creature" | "item" | "save" | "ability";

/** What a form or a command line needs to know to ask for a value. */
export type Control =
  | { readonly type: "integer"; readonly min: number; readonly max: number }
  | { readonly type: "flag" }
  | { readonly type: "choice"; readonly choices: readonly (string | number)[] }
  | { readonly type: "dice" }
  | { readonly type: "text"; readonly names?: readonly Nameable[] }
  | { readonly type: "entry"; readonly kind: Kind; readonly tag?: string }
  | { readonly type: "list"; readonly of: Control };

/** One input of a rule or an action. Flags, help, forms and the reference are all made from these. */
export interface Field<T> {
  readonly help: string;
  readonly control: Control;
  /** What each of its choices means. */
  readonly notes?: Readonly<Record<string, string>>;
  readonly default?: T;
  /** Whether it may be left out although it has no default. */
  readonly optional?: boolean;
  /** Checks a value, which may still be the text that was typed. Its error completes "NAME …". */
  parse(raw: unknown): T;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type Values<F extends Fields> = { readonly [K in keyof F]: F[K] extends Field<infer T> ? T : never };

const shown = (raw: unknown): string => quote(String(raw));

export function integer(help: string, limits: { min: number; max: number; default?: number }): Field<number> {
  const { min, max } = limits;
  return {
    help,
    control: { type: "integer", min, max },
    default: limits.default,
    parse(raw) {
      const value = typeof raw === "string" ? readNumber(raw) : raw;
      if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
      throw new InputError(`must be a whole number from ${min} to ${max}, not ${shown(raw)}`);
    },
  };
}

/** From 0 up, with any fraction: a weight or a price. */
export function decimal(help: string, max: number): Field<number> {
  return {
    help,
    control: { type: "text" },
    parse(raw) {
      const value = readNumber(String(raw));
      if (value >= 0 && value <= max) return value;
      throw new InputError(`must be a number from 0 to ${max}, not ${shown(raw)}`);
    },
  };
}

/** A bonus or penalty, 0 unless given. */
export function modifier(help: string): Field<number> {
  return integer(help, { min: -100, max: 100, default: 0 });
}

/** The number that a d20 save must reach. At 21 it cannot be passed. */
export function saveTarget(help = "the d20 roll that passes the save"): Field<number> {
  return integer(help, { min: 1, max: 21, default: 15 });
}

export function level(help = "character level", lowest = 1): Field<number> {
  return integer(help, { min: lowest, max: 36, default: 1 });
}

/** Off unless given. */
export function flag(help: string): Field<boolean> {
  return {
    help,
    control: { type: "flag" },
    default: false,
    parse(raw) {
      if (raw === true || raw === "true") return true;
      if (raw === false || raw === "false") return false;
      throw new InputError(`must be true or false, not ${shown(raw)}`);
    },
  };
}

/** The first choice is the default. */
export function choice<const T extends string | number>(help: string, choices: readonly T[]): Field<T> {
  return {
    help,
    control: { type: "choice", choices },
    default: choices[0],
    parse(raw) {
      const typed = String(raw).trim().toLowerCase();
      const chosen = choices.find((option) => String(option).toLowerCase() === typed);
      if (chosen !== undefined) return chosen;
      throw new InputError(`must be one of ${choices.join(", ")}, not ${shown(raw)}`);
    },
  };
}

export function damageKind(help: string): Field<DamageType> {
  const field = choice(help, DAMAGE_TYPES);
  return { ...field, parse: (raw) => damageTypeCalled(String(raw).trim()) ?? field.parse(raw) };
}

/** For what is left as it is unless it is given, which a flag cannot say. */
export function yesOrNo(help: string): Field<boolean> {
  const { control, parse } = choice(help, ["yes", "no"]);
  return { help, control, parse: (raw) => (typeof raw === "boolean" ? raw : parse(raw) === "yes") };
}

/** A number or dice, to hand to `dice.roll`. */
export function notation(help: string, fallback?: string): Field<string> {
  return {
    help,
    control: { type: "dice" },
    default: fallback,
    parse(raw) {
      const written = withRangeAsDice(String(raw).trim());
      prefixed("must be a number or dice: ", () => checkNotation(written));
      return written;
    },
  };
}

export function text(help: string, fallback?: string): Field<string> {
  return {
    help,
    control: { type: "text" },
    default: fallback,
    parse(raw) {
      if (typeof raw === "string" || typeof raw === "number") return String(raw);
      throw new InputError("must be text");
    },
  };
}

/** A text that names something in a campaign, so that a form can offer what there is. */
export function named(help: string, ...names: Nameable[]): Field<string> {
  return { ...text(help), control: { type: "text", names } };
}

export function explained<T>(field: Field<T>, notes: Readonly<Record<string, string>>): Field<T> {
  return { ...field, notes };
}

/** The id of an entry. It is looked up when the rule runs, since any pack may supply it. */
export function entry(help: string, kind: Kind, options: { default?: string; tag?: string } = {}): Field<string> {
  return {
    help,
    control: { type: "entry", kind, tag: options.tag },
    default: options.default,
    parse: (raw) => String(raw).trim().toLowerCase(),
  };
}

/** Several values, which are typed with commas between them. Empty unless given. */
export function list<T>(item: Field<T>): Field<readonly T[]> {
  return {
    help: item.help,
    control: { type: "list", of: item.control },
    default: [],
    parse(raw) {
      const items: unknown[] = Array.isArray(raw)
        ? raw
        : String(raw)
            .split(",")
            .map((piece) => piece.trim());
      return items.filter((piece) => piece !== "").map((piece) => item.parse(piece));
    },
  };
}

/** A field whose absence means something, such as "roll it". */
export function optional<T>(field: Field<T>): Field<T | undefined> {
  return { ...field, default: undefined, optional: true };
}

/** For an edit: left out, the value stays, and "none" takes it away. */
export function orNone<T>(field: Field<T>): Field<T | null | undefined> {
  return optional({ ...field, parse: (raw) => (raw === null || raw === "none" ? null : field.parse(raw)) });
}

/** `foeAttack` and `foe_attack` are `foe-attack` on the command line and in messages. */
export function kebabCase(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`).replaceAll("_", "-");
}

/** What a message or a form calls a key. Keys count money in the base game's coin, for which this puts the game's own. */
export const nameOfKey = (key: string, coin = "coins"): string => kebabCase(key).replace(/\bobols\b/, () => coin);

/** Checks raw input against its fields, and fills in the defaults. */
export function parseFields<F extends Fields>(
  fields: F,
  raw: Readonly<Record<string, unknown>> = {},
  coin?: string,
): Values<F> {
  for (const key in raw) if (!Object.hasOwn(fields, key)) throw unknownName("input", key, Object.keys(fields));
  const values: Record<string, unknown> = {};
  for (const key in fields) {
    const field = fields[key] as Field<unknown>;
    const given = Object.hasOwn(raw, key) ? raw[key] : undefined;
    if (given !== undefined) values[key] = prefixed(`${nameOfKey(key, coin)} `, () => field.parse(given));
    else if (field.default !== undefined) values[key] = field.default;
    else if (!field.optional)
      throw new InputError(`${nameOfKey(key, `a number of ${coin ?? "coins"}`)} is needed: ${field.help}`);
  }
  return values as Values<F>;
}

function prefixed<T>(prefix: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof InputError ? new InputError(prefix + error.message) : error;
  }
}
