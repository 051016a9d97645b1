import { InputError } from "../../dice/errors.ts";
import { quote, unknownName } from "../../dice/suggest.ts";
import { numberIn } from "../../tables/row-text.ts";
import type { Name, PoolQuestion } from "../syntax/tree.ts";
import { fieldKey, TRUTHS } from "../syntax/words.ts";
import { charged } from "./meter.ts";

/** The faces of a pool, lowest first. */
export type Faces = readonly number[];

/** A pool of which odds know only what has been asked so far. */
export abstract class Unseen {
  abstract answer(question: PoolQuestion, frame: Frame, first?: number, second?: number): Value;
  /** The pool itself if its name is not read again, and otherwise its faces, so that two names cannot part ways. */
  abstract handOver(from: Name, frame: Frame): Value;
}

/** The keys of a row's own text and of its tags, which no field can have. */
export const AS_TEXT = " text";
export const TAGS = " tags";

/** What a table or a rule gave. Its fields are worked out when they are asked for. */
export class CallResult {
  readonly source: string;
  readonly get: (key: string) => Value | undefined;
  readonly fields: () => readonly string[];

  constructor(source: string, get: (key: string) => Value | undefined, fields: () => readonly string[]) {
    this.source = source;
    this.get = get;
    this.fields = fields;
  }

  field(name: string, key = fieldKey(name)): Value {
    const value = this.get(key);
    if (value === undefined) throw unknownName(`field of ${this.source}`, name, this.fields());
    return value;
  }

  /** 1 if it has a tag. */
  has(tag: string): number {
    return Number(asText(this.get(TAGS) ?? "").includes(`\n${tag.toLowerCase().replace(/^#/, "")}\n`));
  }
}

/** Something in a campaign: a creature, an item, the party. Its fields are read as they stand at that moment. */
export abstract class Thing extends CallResult {
  /** The world finds it again by this. It is empty for nobody. */
  readonly key: string;

  constructor(kind: string, key: string, get: CallResult["get"], fields: CallResult["fields"]) {
    super(kind, get, fields);
    this.key = key;
  }

  get isThere(): boolean {
    return this.key !== "";
  }

  abstract set(key: string, value: number): void;

  /** By any name but its own, as a Longsword +1 is a "sword". */
  goesBy(_name: string): boolean {
    return false;
  }

  members(): readonly Thing[] {
    throw new InputError(`${quote(asText(this))} is not a list of things`);
  }
}

export type Value = number | string | Faces | CallResult | Unseen;
/** What each name holds, by its slot. */
export type Frame = Value[];

export function asNumber(value: Value): number {
  if (typeof value === "number") return value;
  if (value instanceof Thing) return Number(value.isThere);
  // A blank cell in a column of numbers is none.
  const number = typeof value === "string" ? (/^[-–—]?$/.test(value) ? 0 : numberIn(charged(value))) : undefined;
  if (number !== undefined && Number.isInteger(number)) return number;
  throw new InputError(`${quote(asText(value))} is not a whole number`);
}

export function asText(value: Value): string {
  if (value instanceof CallResult) return asText(value.get(AS_TEXT) ?? value.source);
  return charged(Array.isArray(value) ? value.join(", ") : String(value));
}

export function asRow(value: Value): CallResult {
  if (value instanceof CallResult) return value;
  throw new InputError(
    value === 0 ? "nothing has been rolled for this name yet" : `${quote(asText(value))} has no fields`,
  );
}

export function asThing(value: Value): Thing {
  if (value instanceof Thing) return value;
  throw new InputError(`${quote(asText(value))} is nothing in the campaign`);
}

/** Texts are equal whatever their case, and `"yes"` is `yes`. */
export function areEqual(left: Value, right: Value): boolean {
  if (typeof left === "number" && typeof right === "number") return left === right;
  if (left instanceof Thing && right instanceof Thing) return left === right;
  if (left instanceof Thing ? left.goesBy(asText(right)) : right instanceof Thing && right.goesBy(asText(left)))
    return true;
  const [first, second] = [asText(left).toLowerCase(), asText(right).toLowerCase()];
  return first === second || TRUTHS.get(first) === right || TRUTHS.get(second) === left;
}

/** What one of our own rules gave, as a rule of a pack sees it. */
export function valueOfData(data: unknown, source: string): Value {
  if (typeof data === "number") return Number.isInteger(data) ? data : String(data);
  if (typeof data === "string") return data;
  if (typeof data !== "object" || data === null) return data === true ? 1 : 0;
  if (Array.isArray(data)) {
    if (data.every((item) => typeof item === "number")) return data.toSorted((a, b) => a - b);
    return data.map((item) => asText(valueOfData(item, source))).join(", ");
  }
  const fields = new Map(Object.entries(data).map(([name, value]) => [fieldKey(name), value]));
  const get = (key: string): Value | undefined => {
    if (key === AS_TEXT) return String(fields.get("name") ?? fields.get("text") ?? JSON.stringify(data));
    return fields.has(key) ? valueOfData(fields.get(key), source) : undefined;
  };
  return new CallResult(source, get, () => Object.keys(data));
}
