// Numbers in words, for every reader of counts: `three`, `twenty-five`, `half a dozen`, `a pair of`.

const UNITS = "one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const GROUPS = { pair: 2, couple: 2, trio: 3 };
const DOZEN = 12;

const WORTH = new Map<string, number>([
  ...[...UNITS, ...TEENS].map((word, at) => [word, at + 1] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
  ...Object.entries(GROUPS),
  ["half", 0.5],
]);
const UNIT = UNITS.join("|");

/** The source of a pattern. */
export const NUMBER_WORD = `(?:(?:half a |a half[- ]|a |(?:${UNIT}) )?dozen|(?:${TENS.join("|")})(?:-(?:${UNIT}))?|${TEENS.join("|")}|${UNIT})`;
/** The same for creatures: a pair of ogres is two, where a pair of boots is one thing. */
export const HEADS_IN_WORDS = `(?:${NUMBER_WORD}|(?:a )?(?:${Object.keys(GROUPS).join("|")})(?: of)?)`;

/** What either pattern matched. Nothing, for words with no number in them. */
export function readNumberWord(written: string): number | undefined {
  const words = written.toLowerCase().split(/[ -]/);
  const sum = words.reduce((total, word) => total + (WORTH.get(word) ?? 0), 0);
  return words.includes("dozen") ? (sum || 1) * DOZEN : sum || undefined;
}
