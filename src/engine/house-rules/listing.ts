// The house rules as a referee chooses among them.

import type { Content } from "../../content/content.ts";
import { isOfAnotherGame } from "../../content/nearness.ts";
import { EVENTS, STEPS } from "../../content/occasions.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { actsByItself } from "../../content/rule.ts";
import { plainText } from "../../tables/plain-text.ts";
import type { Table } from "../feature.ts";
import { whyIdle, whyNotOn } from "./actions.ts";
import { bearersOf } from "./bearers.ts";

export interface HouseRule {
  readonly rule: RuleEntry;
  /** The first paragraph of its description, as plain text, or else when it runs. */
  readonly sentence: string;
  readonly isOn: boolean;
  /** It is in one of the referee's packs. */
  readonly isOwn: boolean;
  /** Nothing sets it off, so it has no switch. */
  readonly isByHand: boolean;
  /** The game lists it among its `rules`, so it is on and has no switch. */
  readonly isOfTheGame: boolean;
  /** The names of the monsters, items, classes and conditions for which it runs without being switched on. */
  readonly bearers: readonly string[];
  /** Why it cannot be switched on, if it has a switch that is off. */
  readonly refusal?: string;
  /** Why it does nothing, though it is on. */
  readonly warning?: string;
}

/** The bundled rules with this tag are offered. The others are parts of a monster, a potion or another rule. */
const OFFERED = "house-rule";

const isOffered = ({ id, tags }: RuleEntry, content: Content): boolean =>
  !content.packOf(id)?.bundled || (Boolean(tags?.includes(OFFERED)) && !isOfAnotherGame(id, content));

function whenItRuns({ when = [], replaces }: RuleEntry): string {
  if (replaces) return `Decides ${STEPS[replaces].help}.`;
  return when.length > 0 ? `Runs when ${when.map((event) => EVENTS[event].help).join(", or ")}.` : "";
}

/** Any that are on, in the order in which they run, and then the referee's own before the bundled ones. */
export function houseRulesIn(table: Table): HouseRule[] {
  const { content, ruleset } = table;
  const on = ruleset.rulesOn.map(({ id }) => id);
  const listed = content.all("rule").flatMap((rule): HouseRule[] => {
    const isOwn = !content.packOf(rule.id)?.bundled;
    const isOfTheGame = Boolean(ruleset.game.rules?.includes(rule.id));
    const isOn = on.includes(rule.id) || (isOfTheGame && isOwn);
    if (!isOn && (!isOffered(rule, content) || isOfTheGame)) return [];
    const isByHand = !isOn && !actsByItself(rule);
    const [first = ""] = rule.text.split(/\n\s*\n/, 1);
    return [
      {
        rule,
        sentence: plainText(first, content).replace(/\s+/g, " ") || whenItRuns(rule),
        isOn,
        isOfTheGame,
        isOwn,
        isByHand,
        bearers: bearersOf(rule, table),
        refusal: isOn || isByHand ? undefined : whyNotOn(rule, table),
        warning: isOn ? whyIdle(rule, ruleset.rulesOn, content) : undefined,
      },
    ];
  });
  const rank = ({ rule, isOn, isOwn }: HouseRule): number => (isOn ? on.indexOf(rule.id) : on.length + Number(!isOwn));
  return listed.sort((a, b) => rank(a) - rank(b) || a.rule.name.localeCompare(b.rule.name, "en"));
}
