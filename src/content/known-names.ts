// A key is written for the referee, and its headings may say more than the players should know.
import type { Place, Site } from "./site.ts";

/** In brackets, or a count of what is there: `Guardroom: 4 orcs`. */
const ASIDE = /\s*[([][^()[\]]*[)\]]|(?::| [-–—]) \d+(?:d\d+)? .*$/g;
const GIVES_IT_AWAY =
  /\b(?:traps?|trapped|ambush|secret|hidden|concealed|false|fake|decoy|illusions?|illusory|disguised?|invisible|mimics?|cursed|lair)\b/i;

/** Empty if it has no name that they may hear. */
export function knownNameOfPlace({ name, knownAs }: Pick<Place, "name" | "knownAs">): string {
  const bare = name.replace(ASIDE, "").trim();
  return knownAs ?? (GIVES_IT_AWAY.test(bare) ? "" : bare);
}

/** How a way is shut, opened or guarded, and what lies beyond it. */
const UNSEEN_OF_A_WAY =
  /\b(?:keys?|password|(?:un)?locked|stuck|jammed|bolted(?! (?:on)?to)|needle|poison(?:ed)?|alarm(?:ed)?|triggers?|opens (?:if|when|with|only|by|from)|(?:other|far) side|(?:leads?|leading) to|no way back|(?:to|room|area) \d+|DC ?\d+|\d*d\d+|save vs)\b/i;

/** The words of a way that the party can see for itself, and those that are for the referee. */
export function partedWordsOfWay(words = ""): { readonly label?: string; readonly aside?: string } {
  const remarks = words.split(/, |(?<!leads|leading) (?=(?:leading )?to (?:room |area )?\d)/i);
  const isUnseen = (remark: string): boolean =>
    UNSEEN_OF_A_WAY.test(remark) || GIVES_IT_AWAY.test(remark.replace(/trap[ -]door/gi, ""));
  return {
    label: remarks.filter((remark) => !isUnseen(remark)).join(", ") || undefined,
    aside: remarks.filter(isUnseen).join(", ") || undefined,
  };
}

export const knownNameOfSite = ({ name, knownAs }: Site): string => knownAs ?? (name.replace(ASIDE, "").trim() || name);
