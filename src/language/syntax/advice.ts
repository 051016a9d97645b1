// What people bring from plain English and from other languages, and what to write here.

import { nearest } from "../../dice/suggest.ts";
import { DEEDS } from "../world/vocabulary.ts";
import { QUOTES } from "./text.ts";
import { faultInName } from "./words.ts";

/** A pattern, and advice in which `$1` stands for its first group. */
type Slip = readonly [RegExp, string];

const STARTERS = ["if", "else", "while", "repeat", "for", "stop", "say", "secret", "after", ...Object.keys(DEEDS)];

/** By how the line starts. */
const AT_THE_START: readonly Slip[] = [
  [/^save\b/i, 'save gives 1 or 0, so test it, as in: if not save(who, "poison")'],
  [/^check\s*\(/i, 'check gives 1 or 0, so test it, as in: if check(who, "str")'],
  [/^(?:else|elif|elseif)\b/i, "this else has no if above it at the same indent"],
  [/^(end\w*)$/i, 'leave out "$1": a block ends where its indent does'],
  [/^(break|return)\b/i, 'write "stop" to end the rule, in place of "$1"'],
  [/^otherwise\b/i, 'write "else" in place of "otherwise"'],
  [/^(?:print|echo)\b/i, 'write say "…" to show some words'],
  [/^(?:\/\/|\/\*|--|—)/, "a comment starts with #"],
  [/^(?:let|set|var|const)\s+(\w+)/i, "to set a name, write $1 = …"],
  [/^(\w+)\s*([-+])\2/, "write $1 $2= 1"],
  [/^(?:roll\s+)?(\d*d\d[^#]*?)\s*(?:#|$)/i, "give the roll a name, as in total = $1"],
];

/** By what stands where reading stopped. */
const AHEAD: readonly Slip[] = [
  [/^&/, 'write "and"'],
  [/^\|/, 'write "or"'],
  [/^%/, "write mod(a, b) for what is left over"],
  [/^;/, "put each statement on a line of its own"],
  [/^is\s+not\b/i, 'write != for "is not"'],
  [/^(is|equals)\b/i, 'write = for "$1"'],
  [
    /^(?:[^\s=<>!]+\s*[-+]?=|(?:if|else|while|repeat|for|stop|say|secret)\b)/i,
    "put this statement on a line of its own",
  ],
];

/** By the line up to there, with the character at which reading stopped. */
const BEHIND: readonly Slip[] = [
  [/=([<>])$/, "write $1="],
  [/<>$/, 'write != for "is not"'],
  [/count\s*\(.*,\s*[<>≤≥]$/i, "give the faces to count as a range, as in count(dice, 5..6)"],
  [/[\w)]\s*[<>=≤≥]$/, "compare two things at a time, and join them with and"],
  [/^\s*repeat\s+until\b/i, 'write "while not" in place of "repeat until"'],
  [/^\s*else\s+(?!if\b)\w$/i, 'write "else if" before a condition, and put a statement on a line of its own'],
  [new RegExp(`^\\s*(say|secret)\\s+[^${QUOTES}{[(]*$`, "i"), 'put the words in quotes, as in $1 "You have {hp} left"'],
  [new RegExp(`[${QUOTES}]\\s*,$`), 'put it inside the quotes, in braces, as in "You have {hp} left"'],
  [new RegExp(`[${QUOTES}]\\w$`), "a quote inside a text needs a \\ before it"],
  ...Object.entries(DEEDS).map(
    ([deed, { example }]): Slip => [
      new RegExp(`^\\s*${deed}\\s*\\([^()]*,$`, "i"),
      `${deed} takes no brackets, as in ${example}`,
    ],
  ),
];

function adviceIn(slips: readonly Slip[], text: string): string | undefined {
  for (const [pattern, advice] of slips) {
    const groups = pattern.exec(text);
    if (groups) return advice.replace(/\$(\d)/g, (_, at) => groups[Number(at)] ?? "");
  }
  return undefined;
}

/** For a line that could not be read past a place, if the slip there is a known one. */
export function adviceAt(line: string, at: number): string | undefined {
  if (at === line.length) return undefined;
  return adviceIn(AHEAD, line.slice(at)) ?? adviceIn(BEHIND, line.slice(0, at + 1));
}

/** For a line that is no statement at all, and the word that it starts with. */
export function notAStatement(line: string, word: string): string {
  const known = adviceIn(AT_THE_START, line.trim());
  if (known) return known;
  const meant = nearest(word, STARTERS);
  const [, first, second] = /^(\w+)[ -](\w+)\s*[-+]?=/.exec(line.trim()) ?? [];
  // `whlie hp = 0` is a slip of the finger, and `foe hp = 3` is not.
  if (second && !(meant && word.length > 3)) return `a name is one word; write ${first}_${second}`;
  if (meant) return `"${word}" starts no statement; did you mean ${meant}?`;
  return `expected a statement, such as ${word && !faultInName(word) ? word : "total"} = 2d6`;
}
