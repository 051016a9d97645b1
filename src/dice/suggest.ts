import { distance } from "fastest-levenshtein";
import { InputError } from "./errors.ts";

const FEW_ENOUGH_TO_LIST = 12;
const LONGEST_ECHO = 60;

/** The known name that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase().slice(0, LONGEST_ECHO);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of known) {
    const slips = distance(wanted, name.toLowerCase());
    if (slips < bestDistance && slips < wanted.length) [best, bestDistance] = [name, slips];
  }
  return best;
}

/** The user's text, cut short and kept to one line, for use in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text);
}

/** An error for a name that is not known, with the nearest one or, where there are few, all of them. */
export function unknownName(what: string, typed: string, known: Iterable<string>): InputError {
  const names = [...known];
  const close = nearest(typed, names);
  const listed = names.length > 0 && names.length <= FEW_ENOUGH_TO_LIST ? `; choose from ${names.join(", ")}` : "";
  return new InputError(`unknown ${what} ${quote(typed)}${close ? `; did you mean ${close}?` : listed}`);
}
