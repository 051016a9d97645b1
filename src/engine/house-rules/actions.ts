import type { Content } from "../../content/content.ts";
import { STEPS } from "../../content/occasions.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { actsByItself } from "../../content/rule.ts";
import type { Tracker } from "../../content/sheet-entries.ts";
import { InputError } from "../../dice/errors.ts";
import { MAX_INPUT } from "../../language/limits.ts";
import { Mistake } from "../../language/mistake.ts";
import { asText } from "../../language/run/values.ts";
import { fieldKey } from "../../language/syntax/words.ts";
import { scriptOf } from "../../language/text-rule.ts";
import { entry, integer, named } from "../../rules/fields.ts";
import { gameOf } from "../../rules/game/game.ts";
import { toId } from "../../tables/ids.ts";
import { referredTo } from "../../tables/lookup.ts";
import { cancelTimers } from "../clock/advance.ts";
import type { Timer } from "../clock/state.ts";
import type { Table } from "../feature.ts";
import { defineAction, defineFeature, type Play } from "../feature.ts";
import { findNamed } from "../names.ts";
import { orMore, valueAfter } from "../or-more.ts";
import { idsOfRulesOn } from "../ruleset.ts";
import { bearersOf } from "./bearers.ts";
import { worldOf } from "./game-world.ts";
import { rulesCalled } from "./in-force.ts";
import { ruleListeners } from "./listener.ts";
import { runInGame } from "./running.ts";
import { POSTPONED } from "./scene.ts";
import { findTracker } from "./trackers.ts";

const rule = entry("the rule's id or name", "rule");

/** By its id or its name. */
export function ruleCalled(typed: string, content: Content): RuleEntry {
  return content.get("rule", referredTo(toId(typed), content)?.id ?? typed);
}

/** Why a rule cannot be switched on, if it cannot. */
export function whyNotOn(wanted: RuleEntry, { content, ruleset }: Table): string | undefined {
  const { id, name, replaces } = wanted;
  if (ruleset.rulesOn.some((on) => on.id === id) || ruleset.game.rules?.includes(id)) return `${name} is on already`;
  if (!actsByItself(wanted))
    return `${name} has no "when" or "replaces", so nothing would set it off; it is rolled by hand`;
  const { without } = ruleset.game;
  if (Object.hasOwn(without, id) && without[id])
    return `${name} cannot be played in ${ruleset.game.name}: ${without[id]}`;
  const rival = replaces && ruleset.rulesOn.find((other) => other.replaces === replaces);
  if (rival) return `${rival.name} already stands in for ${STEPS[replaces].help}; switch it off first`;
  try {
    scriptOf(wanted, content);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Why a rule would never run if it were on, as things stand. */
export function whyIdle(
  { name, when = [], replaces }: RuleEntry,
  rulesOn: readonly RuleEntry[],
  content: Content,
): string | undefined {
  if (replaces || when.length === 0 || when.some((event) => event !== "hit" && event !== "miss")) return undefined;
  const other = [...rulesOn, ...rulesCalled(gameOf(content).rules, content)].find((on) => on.replaces === "attack");
  return other && `${name} does nothing while ${other.name} is on, since no attack then hits or misses`;
}

/** `who` is a name, "party", or someone's item. */
export function track(play: Play, who: string, { id, name }: Tracker, value: number | string): void {
  const [holder, key] = [worldOf(play).find(who), fieldKey(id)];
  const before = holder.get(key);
  holder.set(key, valueAfter(value, Number(before)));
  if (holder.get(key) === before) play.say(`${asText(holder)}: ${name} stays at ${before}.`, true);
}

function resume(play: Play, { label, facts = {} }: Timer): void {
  const waiting = play.content.find(String(facts.rule));
  const postponed = { rule: String(facts.rule), block: Number(facts.block), names: JSON.parse(String(facts.names)) };
  const fault = waiting?.kind === "rule" ? faultIn(waiting, postponed.block, play) : "it is in no pack any more";
  // Nothing could take the timer away, so a refusal here would stop the clock for good.
  if (fault || waiting?.kind !== "rule") play.say(`${label} was waiting for this moment, but ${fault}.`, true);
  else runInGame(play, waiting, { given: () => undefined, postponed });
}

function faultIn(waiting: RuleEntry, block: number, { content }: Play): string | undefined {
  try {
    return scriptOf(waiting, content).canResume(block) ? undefined : "it has been changed since";
  } catch (error) {
    if (error instanceof Mistake) return `it now has a mistake at line ${error.line}`;
    throw error;
  }
}

export const houseRules = defineFeature({
  listener: ruleListeners,
  timers: { [POSTPONED]: resume },
  actions: [
    defineAction({
      id: "rule.on",
      summary: "switch a house rule on for everyone",
      input: { rule },
      positional: 1,
      example: "my.rule",
      run(play, input) {
        const { state, content } = play;
        const wanted = ruleCalled(input.rule, content);
        const refusal = whyNotOn(wanted, play);
        if (refusal) throw new InputError(refusal);
        if (play.ruleset.game.switches.includes(wanted.id)) delete state.switched[wanted.id];
        else state.rules = [...(state.rules ?? []), wanted.id];
        const rulesOn = [...play.ruleset.rulesOn, wanted];
        play.say(`${wanted.name} is on.`, true);
        const bearers = wanted.replaces ? [] : bearersOf(wanted, play);
        if (bearers.length > 0)
          play.say(
            `It ran by itself for ${bearers.join(", ")}. Now it runs for everyone, and so twice for those.`,
            true,
          );
        for (const { message } of scriptOf(wanted, content).program.doubts) play.say(`Look at ${message}.`, true);
        for (const affected of wanted.replaces === "attack" ? rulesOn : [wanted]) {
          const idle = whyIdle(affected, rulesOn, content);
          if (idle) play.say(`${idle}.`, true);
        }
      },
    }),
    defineAction({
      id: "track",
      summary: "set a tracker of someone, of an item, or of the party",
      input: {
        who: named('a name, "party", or someone\'s item, as Ada/lamp', "party", "creature", "item"),
        tracker: entry("the tracker", "tracker"),
        value: orMore(integer("its new value, or +1 for so many more", { min: -MAX_INPUT, max: MAX_INPUT })),
      },
      positional: 3,
      example: "Heinrich dread 3",
      run: (play, { who, tracker, value }) => track(play, who, findTracker(tracker, play.content), value),
    }),
    defineAction({
      id: "rule.off",
      summary: "switch a house rule off, with whatever it has waiting on the clock",
      input: { rule },
      positional: 1,
      example: "my.rule",
      run({ state, content, say }, input) {
        const [game, meant] = [gameOf(content), referredTo(toId(input.rule), content)];
        if (meant && game.rules?.includes(meant.id))
          throw new InputError(
            `${meant.name} is part of ${game.name}; to switch it off, the game must list it under "switches", and not under "rules"`,
          );
        const on = idsOfRulesOn(state, content).map((id) => ({ id, name: content.find(id)?.name ?? id }));
        const { id, name } = findNamed("rule that is on", on, input.rule);
        if (state.rules?.includes(id)) state.rules = state.rules.filter((other) => other !== id);
        if (game.switches.includes(id)) state.switched[id] = false;
        cancelTimers(state, ({ kind, facts }) => kind === POSTPONED && facts?.rule === id);
        say(`${name} is off.`, true);
      },
    }),
  ],
});
