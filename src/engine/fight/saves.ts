import type { Trial } from "../../content/game.ts";
import { plainly } from "../../content/printed/numbers.ts";
import { shareOf } from "../../dice/distributions/big.ts";
import { weightedValues } from "../../dice/distributions/distribution.ts";
import { distributionOf } from "../../dice/distributions/distribution-of.ts";
import { memoize } from "../../dice/memoize.ts";
import { withValues } from "../../dice/notation/format.ts";
import { classOf } from "../../rules/game/classes.ts";
import { savesAs } from "../../rules/game/family.ts";
import { valuesOf } from "../../rules/game/person.ts";
import { findSave, isSaveAgainst, USUAL_SAVES } from "../../rules/game/saves.ts";
import type { Need } from "../../rules/game/trials.ts";
import { describeTrial, needOf, passes, trialKey } from "../../rules/game/trials.ts";
import type { Character } from "../characters/character.ts";
import { endConditionsOn } from "../characters/conditions.ts";
import { addedTo, isActing, needFor, personOf } from "../characters/sheet.ts";
import { atDifficulty } from "../difficulty.ts";
import { fire, standIn } from "../events.ts";
import type { Play, Table } from "../feature.ts";
import { showSum } from "../narrator.ts";
import { rollFor } from "../roll-for.ts";
import type { Attempt, SaveResult, SaveStep } from "../steps.ts";
import type { Creature, Foe } from "./state.ts";
import { isFoe } from "./state.ts";

export interface SaveOptions {
  readonly bonus?: number;
  /** The number to reach, in place of the creature's own. */
  readonly dc?: number;
  /** What it was called for as, where that is not the game's own name for it. */
  readonly against?: string;
  /** For a module whose saves depend on how they are faced, and on what. */
  readonly declared?: boolean;
  readonly threat?: string;
  /** What it is against, where armor may help with that, as a helm does with a knockout. */
  readonly danger?: string;
  /** The caller looks at the die itself, as a hazard does. */
  readonly isFaceRead?: boolean;
}

export interface Saved {
  readonly passed: boolean;
  readonly critical: boolean;
  /** As on a d20 on which high is good, whichever way the game's saves go. */
  readonly face: number;
}

const D20 = 20;
/** The order in which stat blocks print five saves. */
const AS_PRINTED = ["poison", "device", "paralysis", "breath", "magic"];

const attemptAt = (need: Need, help: number): Attempt => ({
  need,
  help,
  resultOf: (face) => (passes(face, need, help) ? "success" : "fail"),
});

/** Against another number. A face that was critical still is. */
const attemptWith = ({ help, resultOf }: Attempt, need: Need): Attempt => ({
  need,
  help,
  resultOf: (face) => (resultOf(face) === "critical" ? "critical" : attemptAt(need, help).resultOf(face)),
});

export const BY_THE_GAME: SaveStep = {
  attempt: ({ content }, character, save, { bonus = 0 }) => attemptAt(needFor(character, save, content), bonus),
};

/** By its stat block or, where that has no saves, by the game's word on monsters. */
function needOfFoe({ dice, content, ruleset }: Play, foe: Foe, save: Trial): Need {
  const { stats, hd } = foe;
  const formula = stats.saveUnder || stats.save;
  // Printed saves are numbers from a table, and say nothing of a save that tests an ability.
  const isTabled = !save.test || classOf(ruleset.game.monsterClass, content).columns.includes(trialKey(save));
  const printed = isTabled
    ? stats.saves?.[AS_PRINTED.findIndex((usual) => findSave(usual, content) === save)]
    : undefined;
  const target = formula ? dice.roll(withValues(formula, { hd })) : printed;
  if (target !== undefined) return { dice: "1d20", bonus: 0, isUnder: Boolean(stats.saveUnder), target };
  const { monsterSave, saves } = ruleset.game;
  if (stats.saveAs) return needOf(save, valuesOf({ ...personOf(foe, content), ...savesAs(stats, content) }, content));
  return needFor(foe, saves.find((each) => trialKey(each) === monsterSave) ?? save, content);
}

function attemptOf(table: Table, character: Character, save: Trial, options: SaveOptions): Attempt {
  // A save that the referee has typed holds under any module.
  const step = trialKey(save) in character.overruled ? BY_THE_GAME : table.ruleset.save;
  return step.attempt(table, character, save, options);
}

export function withAdvantage({ dice, isUnder }: Need): string {
  return dice.replace(/^1?(d\d+)$/i, `2$1k${isUnder ? "l" : "h"}1`);
}

const withoutBonus = memoize((written): [called: string, bonus: number] => {
  const [, called = written, bonus = 0] = /^(.+?),? (?:at |with )?\(?([-+]\d{1,2})\)?$/.exec(plainly(written)) ?? [];
  return [called, Number(bonus)];
});

/** By any game's name for it, and with any bonus after that: `poison at +2`. */
export function makeSave(play: Play, creature: Creature, written: string, given: SaveOptions = {}): Saved {
  const [called, added] = withoutBonus(written);
  const save = findSave(called, play.content);
  const against = USUAL_SAVES.find((usual) => usual === called) ?? trialKey(save);
  const facts = fire(play, "save", {
    who: creature,
    against,
    bonus: (given.bonus ?? 0) + added + addedTo("saves", creature, play),
  });
  const replaced = standIn(play, "save", { passed: 0, ...facts });
  if (replaced) {
    const result = replaced().passed === 0 ? "fail" : "success";
    // A hazard reads how badly a save failed from its d20, and such a rule may have thrown none.
    return settleSave(play, creature, result, result === "fail" ? 1 : D20);
  }
  const helps = (danger: string): boolean => danger === given.danger || isSaveAgainst(against, danger, play.content);
  const hasAdvantage = !isFoe(creature) && creature.gear.some((gear) => gear.advantage?.some(helps) && isActing(gear));
  const usual = isFoe(creature)
    ? attemptAt(needOfFoe(play, creature, save), facts.bonus)
    : attemptOf(play, creature, save, Object.assign({}, given, { against, bonus: facts.bonus }));
  const { need, help, resultOf } =
    given.dc === undefined ? usual : attemptWith(usual, atDifficulty(play, usual.need, given.dc));
  const dice = hasAdvantage ? withAdvantage(need) : need.dice;
  const face = rollFor(play, dice, `${creature.name}'s save`, (face) => (given.isFaceRead ? face : resultOf(face)));
  const sum = (): string => `${save.name}: ${describeTrial(face, { ...need, dice }, help)}`;
  return settleSave(play, creature, resultOf(face), need.isUnder && !isFoe(creature) ? D20 + 1 - face : face, sum);
}

function settleSave(play: Play, creature: Creature, result: SaveResult, face: number, sum?: () => string): Saved {
  play.witness?.(result === "fail" ? "fails" : "saves", creature);
  const told = { fail: "fails the save", success: "saves", critical: "saves critically" }[result];
  play.say`${creature} ${told}.`;
  if (sum) showSum(play, sum);
  if (result === "critical") play.say(play.ruleset.hooks.critical(creature, play.content)?.text ?? "");
  endConditionsOn(play, creature, "save");
  return { passed: result !== "fail", critical: result === "critical", face };
}

/** The d20 roll that has the same chance as a character's save, for a rule that makes its own saves. */
export function saveTargetOf(table: Table, character: Character, against: string): number {
  const options = { against, declared: false, bonus: addedTo("saves", character, table) };
  const { need, resultOf } = attemptOf(table, character, findSave(against, table.content), options);
  const faces = distributionOf(need.dice);
  const failing = [...weightedValues(faces)].reduce(
    (sum, [face, weight]) => (resultOf(face) === "fail" ? sum + weight : sum),
    0n,
  );
  return 1 + Math.round(D20 * shareOf(faces.total)(failing));
}

export type Fate = "failed" | "saved" | "spared";

/** One threat to several creatures. */
export interface Faced {
  /** It was a spell, and is no more. */
  readonly isUnravelled: boolean;
  /** Rolls the victim's save, unless the matter is settled already. */
  fateOf(victim: Creature): Fate;
}

export const fateBySave = (play: Play, victim: Creature, against: string, given?: SaveOptions): Fate =>
  makeSave(play, victim, against, given).passed ? "saved" : "failed";

export function faceThreat(play: Play, victims: readonly Creature[], against: string, given?: SaveOptions): Faced {
  const alone = { isUnravelled: false, fateOf: (victim: Creature) => fateBySave(play, victim, against, given) };
  return play.ruleset.hooks.faceThreat(play, victims, against, given) ?? alone;
}
