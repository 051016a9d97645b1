import type { Content } from "../../content/content.ts";
import type { Trial } from "../../content/game.ts";
import { attempt } from "../../dice/attempt.ts";
import { unknownName } from "../../dice/suggest.ts";
import { BASE_GAME } from "../credits.ts";
import { cached } from "../data-rows.ts";
import { defineRule } from "../define-rule.ts";
import { choice, level, modifier } from "../fields.ts";
import { abbreviated, abilityCalled } from "./abilities.ts";
import { classField, columnKey, findClass } from "./classes.ts";
import { gameOf, readAs } from "./game.ts";
import type { Person } from "./person.ts";
import { ordinary, valuesOf } from "./person.ts";
import { needOf, passes, trialKey } from "./trials.ts";

/** Those that the bundled spells, hazards and rules call for, which every game must answer. */
export const USUAL_SAVES = ["paralysis", "poison", "breath", "device", "magic"] as const;

/** What other games and books call the saves that come nearest to each. Magic wands are a device, so magic is last. */
const COUNTERPARTS: Readonly<Record<(typeof USUAL_SAVES)[number], RegExp>> = {
  paralysis: /\b(?:paraly|petrif|stone\b|polymorph|str\b)/,
  poison: /\b(?:poison|death|con\b|fort(?:itude)?\b)/,
  breath: /\b(?:breath|blast|dex\b|ref(?:lex)?\b)/,
  device: /\b(?:device|wands?\b|rods?\b|staff|staves)/,
  magic: /\b(?:magic|spell|(?:int|wis|cha|will?)\b)/,
};

/** The save that the game itself means by a name. A usual one that it says nothing of is its first. */
export function ownSave(typed: string, content: Content): Trial {
  const game = gameOf(content);
  const [name, keys] = [columnKey(typed), game.saves.map(trialKey)];
  const isUsual = readAs(name, USUAL_SAVES, game) !== undefined;
  const save = game.saves[keys.indexOf(readAs(name, keys, game) ?? "")] ?? (isUsual ? game.saves[0] : undefined);
  if (!save) throw unknownName("save", typed, keys);
  return save;
}

function usualSaveLike(typed: string): (typeof USUAL_SAVES)[number] | undefined {
  const short = abbreviated(columnKey(typed));
  return USUAL_SAVES.find((usual) => COUNTERPARTS[usual].test(short));
}

/** Like `ownSave`, for a spell or a rule that may have been written for another game. */
export const findSave: (typed: string, content: Content) => Trial = cached((typed: string, content) => {
  const short = abbreviated(columnKey(typed));
  const own = attempt(() => ownSave(typed, content)) ?? attempt(() => ownSave(short, content));
  return own ?? ownSave(usualSaveLike(typed) ?? typed, content);
});

export const savesOfAnyGame = (content: Content): string[] =>
  content.all("game").flatMap(({ saves = [], readsAs = {} }) => [...saves.map(trialKey), ...Object.keys(readsAs)]);

/**
 * Whether a save that was called for by one name is one against another. Death is against poison and the other way
 * about. Poison may call for a STR save, but not every STR save is against poison.
 */
export function isSaveAgainst(called: string, threat: string, content: Content): boolean {
  const [save, other] = [called, threat].map((name) => attempt(() => findSave(name, content)));
  if (!save || save !== other) return false;
  if (abbreviated(columnKey(threat)) === trialKey(save)) return true;
  return !abilityCalled(called, content) && usualSaveLike(called) === usualSaveLike(threat);
}

/** The number of each of the game's saves, by its key. */
export function saveTargets(person: Person, content: Content): Record<string, number> {
  const values = valuesOf(person, content);
  return Object.fromEntries(gameOf(content).saves.map((save) => [trialKey(save), needOf(save, values).target]));
}

export const categorySave = defineRule({
  id: "save.category",
  name: "Five-category save",
  summary:
    "Roll a d20 and meet the number for your class against paralysis, poison, breath, devices or magic. " +
    "It is 2 better every three levels, and never under 2. Death reads as poison, and Law as magic.",
  credit: BASE_GAME,
  rulings: [
    "Anxiety Wizard gives a level-1 Fighter 16/16/16/15/18, worse than the published game does. " +
      "Those numbers serve that blog's examples, and level-0 folk.",
  ],
  input: {
    class: classField(),
    level: level("character level, or 0 for ordinary folk", 0),
    against: choice("what the save is against", [...USUAL_SAVES, "death", "law"]),
    bonus: modifier("added to the roll"),
  },
  run(dice, input, content) {
    const person = ordinary(findClass(input.class, content).id, input.level);
    const need = needOf(findSave(input.against, content), valuesOf(person, content));
    const saved = dice.pick(need.dice, (face) => passes(face, need, input.bonus), `save against ${input.against}`);
    return { saved, target: need.target - need.bonus + (need.isUnder ? input.bonus : -input.bonus) };
  },
  headline: "saved",
  describe: ({ saved, target }, { against }) => `${saved ? "Saved" : "Failed"} against ${against}, needing ${target}.`,
});
