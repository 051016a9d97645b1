import { InputError } from "../errors.ts";
import { quote } from "../suggest.ts";

/** `@level`, `[dice]` or `[sum]`. */
export const NAME = /@([\p{L}\p{N}_]+)|\[(dice|sum)\]/iuy;
const DIGITS = /\d+/y;
const GROUPED_DIGITS = /\d{1,3}(?:,\d{3})+(?!\d)|\d+/y;
/** What a name counts as while its notation is only being checked. */
const STAND_IN = 2;

/** A place in some notation. Patterns must be sticky. */
export class Scanner {
  readonly text: string;
  /** The names met so far, as they were written. */
  readonly names: string[] = [];
  at = 0;
  /** How many lists are open. Inside one, a comma parts items and not thousands. */
  lists = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Takes a pattern only if it stands right here. */
  touch(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    const taken = this.text.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return taken;
  }

  /** Takes a pattern after any spaces, in lower case. */
  take(pattern: RegExp): string | undefined {
    const start = this.at;
    this.touch(/\s*/y);
    const taken = this.touch(pattern);
    if (taken === undefined) this.at = start;
    return taken?.toLowerCase();
  }

  sees(pattern: RegExp): boolean {
    const start = this.at;
    const seen = this.take(pattern) !== undefined;
    this.at = start;
    return seen;
  }

  /** A whole number, or a name that stands for one. */
  number(): number | undefined {
    const name = this.take(NAME);
    if (name) {
      this.names.push(this.text.slice(this.at - name.length, this.at));
      return STAND_IN;
    }
    const digits = this.take(this.lists > 0 ? DIGITS : GROUPED_DIGITS);
    if (digits === undefined) return undefined;
    if (this.sees(/\.\d/y)) this.fail("expected a whole number");
    const value = Number(digits.replaceAll(",", ""));
    if (!Number.isSafeInteger(value)) throw new InputError(`${quote(digits)} is too large a number`);
    return value;
  }

  fail(problem: string): never {
    this.touch(/\s*/y);
    const rest = this.text.slice(this.at);
    throw new InputError(`${problem} at column ${this.at + 1}, ${rest ? `before ${quote(rest)}` : "where it ends"}`);
  }
}
