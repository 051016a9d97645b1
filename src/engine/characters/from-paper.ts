// A character who exists already. Nothing is rolled.

import type { Item } from "../../content/item.ts";
import { distributionOf } from "../../dice/distributions/distribution-of.ts";
import { refuse } from "../../dice/errors.ts";
import { flag, integer, level, optional, text } from "../../rules/fields.ts";
import { classOf } from "../../rules/game/classes.ts";
import { hitPointDice } from "../../rules/game/hit-points.ts";
import { readKit } from "../../rules/game/kit.ts";
import { levelForXp, xpForLevel } from "../../rules/game/person.ts";
import { trialKey } from "../../rules/game/trials.ts";
import { initialsOf } from "../../rules/words.ts";
import { defineAction, type Play } from "../feature.ts";
import { defenseOf } from "../glance.ts";
import { awakenMagic, prime } from "../magic/caster.ts";
import { noteSpell } from "../magic/known-spells.ts";
import { spellCalled } from "../magic/spell-called.ts";
import { shown } from "../shapes.ts";
import { callingOf, sayIfOnlyNamed, setClass } from "./calling.ts";
import type { Character } from "./character.ts";
import { fitted } from "./fitted.ts";
import { sayIfHalted } from "./gear.ts";
import { sayIfOnlyText } from "./gear-facts.ts";
import { gearLinesIn } from "./gear-list.ts";
import { fitToLevel } from "./growth.ts";
import { receive } from "./holding.ts";
import { admit, blankCharacter } from "./membership.ts";
import { countOut, moneyIn } from "./money.ts";
import { numbersFor, whyUncounted } from "./numbers.ts";
import {
  EXCEPTIONAL,
  listIn,
  readAbilities,
  readCalling,
  readPool,
  readSaves,
  readSkill,
  spellsIn,
} from "./read-sheet.ts";
import { rollGear } from "./roll-gear.ts";
import { needFor, personOf } from "./sheet.ts";

export const SHARED_FIELDS = {
  like: optional(text("a class whose numbers they have, under their own class's name")),
  skills: optional(text("skills of their own: Open Locks 25%, Listen 2-in-6, Thievery 14+")),
  notes: optional(text("anything else on the sheet, as text")),
};

export const magic = optional(text("a caster's module of magic; the campaign's unless given"));

const number = (help: string, min = 0, max = 1e12) => optional(integer(help, { min, max }));

/** A skill that the class has, on the same dice, is typed over. Any other is the character's own. */
export function setSkills({ content }: Play, character: Character, typed: string): void {
  const usual = classOf(character.class, content).skills ?? [];
  const own = listIn(typed === "none" ? "" : typed)
    .map(readSkill)
    .map((skill) => ({
      ...skill,
      name: usual.find(({ name }) => initialsOf(name) === skill.name)?.name ?? skill.name,
    }));
  for (const skill of [...(character.skills ?? []), ...own]) delete character.overruled[trialKey(skill)];
  character.skills = own.flatMap(({ target, ...skill }) => {
    const same = usual.find((each) => trialKey(each) === trialKey(skill));
    const need = same && needFor(character, same, content);
    if (need?.dice !== needFor(character, skill, content).dice) return skill;
    if (need.target !== target) character.overruled[trialKey(skill)] = target;
    return [];
  });
}

/** A number that the game works out alike is left to it, so that it follows a change of armor or level. */
function keepAsTyped(
  play: Play,
  character: Character,
  typed: readonly (readonly [string, number | undefined])[],
): string[] {
  const numbers = numbersFor(character, play);
  return typed.flatMap(([name, value]) => {
    const worked = numbers.get(name)?.read(character, play);
    if (value === undefined || value === worked) return [];
    numbers.get(name)?.write(character, value, play);
    return `${name} ${value} (${whyUncounted(name, play) ? "unused here" : `not ${worked}`})`;
  });
}

function middlingHitPoints(character: Character, { content }: Play): string {
  const { values } = distributionOf(hitPointDice(personOf(character, content), content));
  return String(Math.max(1, values[Math.floor(values.length / 2)] ?? 1));
}

function outfit(play: Play, character: Character, lines: readonly string[], kit: readonly Item[]): void {
  const { content } = play;
  const written = lines.filter((line) => !moneyIn(line, content)).flatMap((line) => rollGear(play, line));
  for (const gear of [...written, ...kit.map((item) => fitted(item, content))]) receive(character, gear);
}

function faultInAttack(
  attack: number | undefined,
  thac0: number | undefined,
  descendsFrom: number,
): string | undefined {
  if (attack === undefined || thac0 === undefined || attack + thac0 === descendsFrom) return undefined;
  return `THAC0 ${thac0} is an attack bonus of ${descendsFrom - thac0}, not ${attack}; give only one`;
}

export const entering = defineAction({
  id: "character.enter",
  summary: "copy a character from paper, with nothing rolled; what is left out is worked out",
  input: {
    name: text("the character's name"),
    class: text("any class, even one that no pack has, and perhaps its level: Dwarf 3"),
    level: optional(level("their level; what their XP reach unless given", 0)),
    xp: number("their XP"),
    abilities: text("scores in the game's order, or each after its name; average unless given", ""),
    hp: optional(text("hit points, as 9 or 7/9")),
    ac: number("AC, as the game counts it", -100, 100),
    attack: number("attack bonus, before abilities", -100, 100),
    thac0: number("THAC0, in place of the attack bonus", -100, 100),
    saves: text("numbers in the game's order, or each after its name", ""),
    coins: number("their own coins"),
    gear: text('their gear, with commas between: "Sword +1, chain mail, 3 torches"', ""),
    spells: text("their spells, with commas between", ""),
    ...SHARED_FIELDS,
    retainer: flag("they are hired, for a smaller share of XP"),
    kit: flag("give them the class's kit too"),
    magic,
  },
  positional: 2,
  example: 'Wren thief --level 3 --abilities "9 16 12 13 8 11" --hp 9 --gear "short sword, leather, 3 torches"',
  run(play, input) {
    const { state, content, ruleset, say } = play;
    const character = blankCharacter(state, input.name);
    const [calling, written] = readCalling(input.class);
    setClass(character, calling, input.like, content);
    const { caster, kit = [], knowsAllSpells } = classOf(character.class, content);
    character.level = input.level ?? written ?? levelForXp(character.class, 1, input.xp ?? 0, content);
    character.xp = input.xp ?? xpForLevel(character.class, character.level, content);
    for (const ability of ruleset.game.abilities)
      character.abilities[ability] = { score: ruleset.game.averageScore, damage: 0 };
    for (const [ability, { now, max }] of readAbilities(input.abilities, content))
      character.abilities[ability] = { score: max, damage: max - now };
    character.hp = readPool("hp", input.hp ?? middlingHitPoints(character, play));
    if (character.hp.now === 0 && ruleset.game.atZero !== "standing") character.status = "unconscious";
    Object.assign(character, { purse: input.coins ?? 0, retainer: input.retainer || undefined, notes: input.notes });
    const lines = gearLinesIn(input.gear, content);
    const issued = readKit(input.kit ? kit : [], content);
    outfit(play, character, lines, issued.items);
    const spells = spellsIn(input.spells, (name) => Boolean(spellCalled(name, content)));
    if (caster || spells.length > 0 || input.magic) awakenMagic(play, character, input.magic);
    if (input.skills) setSkills(play, character, input.skills);
    const { ac, attack, thac0 } = input;
    refuse(faultInAttack(attack, thac0, ruleset.game.descendsFrom));
    const kept = keepAsTyped(play, character, [
      ...Object.entries({ ac, attack, thac0 }),
      ...readSaves(input.saves, content),
    ]);

    const vitals = [`hp ${shown(character.hp)}`, defenseOf(character, play)].filter(Boolean).join(", ");
    say`${character} joins the party: ${callingOf(character, content)} ${character.level}, ${vitals}.`;
    sayIfOnlyNamed(play, character);
    const money = [...lines.flatMap((line) => moneyIn(line, content) ?? []), ...issued.money];
    if (money.length > 0) character.purse += countOut(play, money);
    if (input.hp === undefined) say("(No hit points were given, so those are the average.)", true);
    if (EXCEPTIONAL.test(input.abilities)) say("(An exceptional score counts as 18. Type over what it adds.)", true);
    if (kept.length > 0) say(`(Kept as typed, and not worked out: ${kept.join(", ")}.)`, true);
    sayIfOnlyText(play, character.gear);
    sayIfHalted(play, character);
    for (const spell of spells) noteSpell(play, character, spell);
    if (knowsAllSpells) prime(play, character);
    fitToLevel(character, play);
    admit(play, character);
  },
});
