import type { Content } from "../../content/content.ts";
import { InputError } from "../../dice/errors.ts";
import { Mistake, type TextPosition } from "../mistake.ts";
import type { Formula } from "../syntax/tree.ts";
import type { Names, ValueKind } from "./names.ts";

type Somewhere = Formula | { readonly at: TextPosition };

/** The mistakes that have been found in a rule so far. */
export class Mistakes {
  readonly mistakes: Mistake[] = [];
  /** What can be run, but cannot be what was meant. */
  readonly doubts: Mistake[] = [];
  /** The statement that is being checked. It stands for anything that has no place of its own. */
  at: TextPosition = { line: 1, column: 1 };

  note(problem: string, where?: Somewhere): void {
    this.mistakes.push(this.placed(problem, where));
  }

  doubt(problem: string, where?: Somewhere): void {
    this.doubts.push(this.placed(problem, where));
  }

  private placed(problem: string, where?: Somewhere): Mistake {
    return new Mistake(problem, where && "at" in where ? where.at : this.at);
  }

  /** What `work` returns; or nothing, and a mistake, if it finds bad input. */
  attempt<T>(work: () => T, where?: Somewhere, prefix = ""): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.note(prefix + error.message, where);
      return undefined;
    }
  }

  /** Whether a check finds nothing, so that one mistake is not followed by others that only come of it. */
  passes(check: () => void): boolean {
    const { length } = this.mistakes;
    check();
    return this.mistakes.length === length;
  }
}

/** What the check of one part of a rule can ask of the rest. */
export interface Checking {
  readonly names: Names;
  readonly content: Content;
  readonly found: Mistakes;
  formula(formula: Formula): void;
  /** Like `formula`, and it must also give this kind of thing. */
  expect(formula: Formula, wanted: ValueKind): void;
}
