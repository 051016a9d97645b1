import { decodeHTMLStrict } from "entities/decode";
import { outsideBrackets } from "../../content/printed/brackets.ts";
import { memoize } from "../../dice/memoize.ts";

// Backslashes belong to the markup, so Markdown's own special characters are kept as character references.

const EMPTY = '""';
const NAMED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;" };
const UNSAFE = /&(?=#?\w+;)|<(?=[a-z/!?])|[^\P{Cc}\n]|[\u2028\u2029\ufeff]|^\s|\s$/giu;
/** Character references to these are read as Windows-1252, so they have to stay as they are. */
const NO_REFERENCE = /[\0\u0080-\u009f]/;
const unsafeOr = memoize((also) => new RegExp(`${UNSAFE.source}|${also}`, "giu"));

/** Any text as one line of Markdown with no HTML of its own. `also` matches what is special where it is going. */
export function encodeText(text: string, also?: RegExp): string {
  if (text === "") return EMPTY;
  if (text === EMPTY) return '&quot;"';
  const special = also ? unsafeOr(also.source) : UNSAFE;
  return text.replace(special, reference).replaceAll("\n", "<br>");
}

export function unescapeInline(written: string): string {
  const text = written.trim();
  return text === EMPTY ? "" : decodeHTMLStrict(text.replace(/<br ?\/?>/gi, "\n"));
}

/** Joins lines that were wrapped in the editor. Two spaces at the end of one keep the break, as in Markdown. */
export function unwrap(lines: readonly string[]): string {
  const joint = (line: string): string => (line.endsWith("  ") ? "<br>" : " ");
  return lines.map((line, at) => line.trim() + (at < lines.length - 1 ? joint(line) : "")).join("");
}

/** Splits `a; b` at the semicolons that are not escaped, in braces, in brackets or in a character reference. */
export function splitList(written: string, separators = ";"): string[] {
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  const outside = outsideBrackets(written);
  for (const { 0: mark, index } of written.matchAll(/\\.|&#?\w+;|[{};,]/g)) {
    if (mark === "{") depth++;
    else if (mark === "}") depth = Math.max(depth - 1, 0);
    else if (depth === 0 && separators.includes(mark) && outside[index] === mark) {
      items.push(written.slice(start, index));
      start = index + 1;
    }
  }
  return [...items, written.slice(start)].map((item) => item.trim()).filter((item) => item !== "");
}

function reference(character: string): string {
  return NO_REFERENCE.test(character) ? character : (NAMED[character] ?? `&#${character.codePointAt(0)};`);
}
