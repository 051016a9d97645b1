import { nameKey } from "../names.ts";

export const withEitherNumber = (key: string): string[] => [
  key,
  key.replace(/s$/, ""),
  key.replace(/es$/, ""),
  `${key}s`,
];

/** All that an item may be listed as, the likeliest first. */
export function spellingsOf(typed: string): string[] {
  const key = nameKey(typed.replace("&", " and ")).replace("armour", "armor");
  const spellings = [
    key,
    key.replaceAll("-", ""),
    key.split("-").reverse().join("-"),
    key.replace(/s-of-/, "-of-"),
    key.replace(/^(.+)-(\w+?)s?$/, "$2-of-$1"),
    key.replace(/^(?:vial|phial|flask|bottle|jar)s?-of-/, ""),
  ];
  return [typed, ...spellings.flatMap(withEitherNumber)];
}
