// A comma joins a routine, but some attacks that are listed so are never made with the others.

import { type Attack, routinesOf } from "../monster.ts";

/** `3/day`, `once a day` */
export const TIMES_A_DAY = /\b(\d{1,2}|once|twice|thrice) ?(?:\/|(?:times )?(?:per|a) ) ?day\b/i;
const FOLLOWS_OTHERS = /^(?:only )?(?:if|when|after) [^,;]*\bhits?$/i;
const NEEDS_BOTH_HANDS = /bow\b|\bsling\b/i;

const isMadeAlone = ({ name, rider = "" }: Attack): boolean =>
  FOLLOWS_OTHERS.test(rider) || TIMES_A_DAY.test(rider) || NEEDS_BOTH_HANDS.test(name);

export const withoutJoint = ({ joined: _, ...attack }: Attack): Attack => attack;

/** `hug (2d8 if both claws hit)`, `spit (2d6, 1/day)` and a bow each become a choice, after the routine that listed them. */
export function withLonersApart(attacks: readonly Attack[]): Attack[] {
  return routinesOf(attacks).flatMap((routine) => {
    const [first, ...others] = routine.filter((attack) => !isMadeAlone(attack));
    return first ? [withoutJoint(first), ...others, ...routine.filter(isMadeAlone).map(withoutJoint)] : routine;
  });
}
