// The words that put a creature somewhere else, or at another time: "the goblins from room 4", "two ogres once lived here".
import { COUNT } from "../../../content/bands.ts";
import { slug } from "../../../tables/ids.ts";
import { anyWordOf, KEY_LABEL } from "./vocabulary.ts";

/** The place whose text is read. */
export interface Whereabouts {
  readonly key: string;
  /** Whether another place has this `placeName`. */
  isOther(name: string): boolean;
  /** Whether an earlier place holds this kind of creature. */
  isMet?(monster: string): boolean;
}

export const placeName = (name: string): string => slug(name).replace(/^the-/, "");

const WHO_LIVE = String.raw`(?: (?:who|that|which) \p{L}+)?`;
/** "The skeletons in 4 can hear", but not "in 4 cages". */
const AFTER_A_KEY = anyWordOf("can, will, may, are, is, have, has, do, and, if, hear, come, arrive, know");
const IN_A_KEYED_PLACE = new RegExp(
  String.raw`^(?:${WHO_LIVE}[^.,;]{0,20}?\b(?:from|in|of) | ?\((?:from |in )?)${KEY_LABEL} ?#?(\w{0,2}\d+[a-z]?)|^${WHO_LIVE} (?:from|in) #?(\d+[a-z]?|[A-Z])(?=$|[.,;)]| ${AFTER_A_KEY}\b)`,
  "iu",
);
const IN_A_NAMED_PLACE = new RegExp(String.raw`^${WHO_LIVE} (?:from the (\p{L}.*)|in the (\p{Lu}.*))`, "u");
const IS_HERE =
  /^(?:(?!never|not|n['’]t)[^.;])*\b(?:are|is|wait|sleep|lurk|hide|stand|sit|rest)s?(?: \p{L}+ing)? here\b/iu;
const IS_NOT_THERE = anyWordOf(String.raw`(?:fear|avoid|shun|dread)s? (?:this|it|coming|the room),
  (?:never|rarely|seldom|won['’]t|(?:will|do|does|dare) not|do(?:es)?n['’]t) (?:come|enter|go|visit|venture)s?,
  once \p{L}+, used to, (?:lived|laired|camped|died|passed) (?:here|through), ha(?:ve|s) (?:left|fled|gone|moved),
  (?:will |may )?(?:arrive|come)s? (?:if|in \d\S*|when|after|running|to investigate), \p{L}+ elsewhere`);
const STAYS_AWAY = new RegExp(String.raw`^(?: ?\([^)]*\))?${WHO_LIVE} ${IS_NOT_THERE}\b`, "iu");
const HEARSAY =
  anyWordOf(`afraid, terrified, scared, fear, warns?, warning, rumou?rs?, tales?, tells?, speaks?, dreams?,
  smells?, stinks?, reeks?, tracks, signs?, footprints, spoor, droppings`);
const TAKES_AN_ABSENTEE = anyWordOf(`${HEARSAY} (?:of|about), fears, hates, draws?, attracts?, alerts?,
  (?:left|made|dug|killed|slain|eaten|abandoned) by`);
/** Up to a count and an adjective stand before its name. */
const IS_SPOKEN_OF = new RegExp(
  String.raw`\b${TAKES_AN_ABSENTEE} (?:the )?(?:${COUNT})(?: (?!and |but )\p{L}+)? $`,
  "iu",
);

/** In "it goes after the three bandits", they are known from another place. */
const IS_A_KNOWN_OBJECT = new RegExp(
  String.raw`\b(?!(?:are|is|here|and|but|by|hide|holds?|contains?)\b)\p{L}+ the (?:${COUNT}) $`,
  "iu",
);

/** `before` and `after` are the words on either side of its name. */
export function isElsewhere(before: string, after: string, place?: Whereabouts, monster = ""): boolean {
  if (place?.isMet?.(monster) && IS_A_KNOWN_OBJECT.test(before)) return true;
  if (IS_SPOKEN_OF.test(before) || STAYS_AWAY.test(after)) return true;
  const [, labelled, key = labelled] = IN_A_KEYED_PLACE.exec(after) ?? [];
  const [, from, within = from] = IN_A_NAMED_PLACE.exec(after) ?? [];
  const words = within?.split(" ") ?? [];
  const isOfAnother = key
    ? key.toLowerCase() !== place?.key.split("-").at(-1)?.toLowerCase()
    : words.some((_, at) => place?.isOther(placeName(words.slice(0, at + 1).join(" "))));
  return isOfAnother && !IS_HERE.test(after);
}
