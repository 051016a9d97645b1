// The actions that are open to a player. Nothing that is not listed here, or in a system's repertoire, can be asked for from a seat.

import { sheetOf } from "../campaign/character-sheet.ts";
import { isBomb } from "../content/item.ts";
import { isUnaimed } from "../content/spell.ts";
import type { Character, Gear } from "../engine/characters/character.ts";
import { activeFight, whyUnable } from "../engine/characters/find.ts";
import { lightsCarried } from "../engine/clock/light.ts";
import { entryOf } from "../engine/entry-called.ts";
import type { Table } from "../engine/feature.ts";
import { powersOf } from "../engine/fight/monster-moves.ts";
import { weaponsOf, whyNotWield } from "../engine/fight/weapons.ts";
import type { Prompt } from "../engine/hooks.ts";
import { isAimed } from "../engine/house-rules/invoking.ts";
import { asCastBy, systemOf } from "../engine/magic/caster.ts";
import { canCast } from "../engine/magic/casting.ts";
import { spellKnownTo } from "../engine/magic/known-spells.ts";
import { strengthsOf } from "../engine/magic/pay.ts";
import { REPERTOIRES } from "../modules/repertoires.generated.ts";
import { capitalized } from "../rules/words.ts";
import { plainText } from "../tables/plain-text.ts";
import { anyTargets, canBeMade, type Move, type MoveChoice, optionsFrom, targetsAmong } from "./move.ts";

const rollsOf = ({ name }: Character, ...purposes: string[]): string[] => purposes.map((each) => `${name}'s ${each}`);
const blowsOf = (character: Character): string[] => rollsOf(character, "attack", "damage");

function fighting(table: Table, character: Character): Move[] {
  const fight = activeFight(table.state);
  if (!fight) return [];
  const weapons = weaponsOf(character, table.content).filter((weapon) => !whyNotWield(table, character, weapon));
  const choices = [
    { field: "weapon", label: "With", options: optionsFrom(weapons.map(({ name }) => name)) },
    { field: "target", label: "Target", options: targetsAmong(fight.foes.filter(({ ally }) => !ally)) },
  ];
  return [
    {
      label: "Attack",
      action: "attack",
      given: { who: character.id, routine: true },
      choices,
      rolls: blowsOf(character),
    },
    { group: "More", label: "Pass", action: "pass", given: { who: character.id }, choices: [] },
  ];
}

function casting(table: Table, caster: Character): Move[] {
  const { content, ruleset } = table;
  const measure = systemOf(caster, table)?.measure ?? "";
  return caster.spells.flatMap(({ id, name }): Move[] => {
    const spell = asCastBy(caster, spellKnownTo(caster, id, content), content);
    const paid = { label: measure, options: optionsFrom(strengthsOf(table, caster, spell)) };
    if (paid.options.length === 0) return [];
    const [own] = REPERTOIRES.flatMap(({ strengths }) => strengths?.[id] ?? []);
    const options = (spell.options ?? []).map((text, at) => ({ label: plainText(text, content), value: at + 1 }));
    const several = { least: 0, most: options.length };
    const choices = [
      { field: "dice", ...(own?.(caster) ?? paid) },
      ...(options.length > 0 ? [{ field: "options", label: "Options", options, several }] : []),
      ...(isUnaimed(spell) ? [] : [anyTargets(table)]),
    ];
    const needsLeave = Boolean(ruleset.spells.get(id)?.instead);
    const [given, rolls] = [{ who: caster.id, spell: id }, [name, measure, ...blowsOf(caster)]];
    return [{ group: "Cast", label: name, title: `Cast ${name}`, action: "cast", given, choices, rolls, needsLeave }];
  });
}

function usingPowers(table: Table, user: Character): Move[] {
  return powersOf(user, table.content).flatMap((id): Move[] => {
    const power = table.content.find(id);
    if (power?.kind !== "rule") return [];
    const { name } = power;
    const [given, choices] = [{ who: user.id, power: id }, isAimed(power) ? [anyTargets(table, 1)] : []];
    return [
      {
        group: "Use",
        label: name,
        title: `Use ${name}`,
        action: "power",
        given,
        choices,
        rolls: [name, ...blowsOf(user)],
      },
    ];
  });
}

function usingItem(table: Table, user: Character, gear: Gear): Move[] {
  const { content, ruleset } = table;
  const item = entryOf("item", gear, content);
  const [heals, effect] = [gear.heals ?? item?.heals, gear.casts ?? item?.casts ?? item?.use];
  const verb = heals || effect || (item && isBomb(item)) ? "Use" : ruleset.hooks.verb(gear);
  if (!verb) return [];
  const anyone = anyTargets(table);
  const others = anyone.options.filter(({ value }) => !heals || value !== user.id);
  const targets: MoveChoice = heals
    ? { ...anyone, label: "Or give it to", options: others, several: { least: 0, most: 1 } }
    : anyone;
  const { name } = gear;
  const [given, rolls] = [
    { who: user.id, item: name },
    ["healing", content.find(effect ?? "")?.name ?? name, ...blowsOf(user)],
  ];
  return [
    { group: "Use", label: name, title: `${verb} ${name}`, action: "gear.use", given, choices: [targets], rolls },
  ];
}

function usingGear(table: Table, user: Character): Move[] {
  const lights = lightsCarried(table, [user]).flatMap(({ name, fuel }): Move[] => {
    const given = { who: user.id, item: name };
    return fuel ? [{ group: "Use", label: name, title: `Light ${name}`, action: "light", given, choices: [] }] : [];
  });
  const all = [...lights, ...user.gear.flatMap((gear) => usingItem(table, user, gear))];
  return [...new Map(all.map((move) => [move.title, move])).values()];
}

function saving({ ruleset }: Table, character: Character): Move {
  const options = optionsFrom(ruleset.game.saves.map(({ name }) => name));
  return {
    label: "Save",
    action: "save",
    given: { who: character.id },
    rolls: rollsOf(character, "save"),
    choices: [{ field: "against", label: "Against", options }],
  };
}

function checking(table: Table, character: Character): Move {
  const { abilities, skills } = sheetOf(character, table);
  const options = optionsFrom([...abilities.map(({ key }) => key.toUpperCase()), ...skills.map(({ name }) => name)]);
  const choices = [{ field: "what", label: "Ability or skill", options }];
  const rolls = rollsOf(character, ...options.map(({ label }) => label));
  return { label: "Check", action: "check", given: { who: character.id }, choices, rolls };
}

/** What play is waiting for this character to say. */
export function promptFor(table: Table, character: Character): Prompt | undefined {
  const [decision] = table.state.clock.decisions;
  const own = decision?.who === character.id ? decision : undefined;
  return (
    table.ruleset.hooks.prompt(table, character) ??
    (own && {
      question: own.question,
      answers: own.options.map((answer) => ({ action: "decide", label: capitalized(answer), given: { answer } })),
    })
  );
}

function ownMoves(table: Table, character: Character): Move[] {
  if (character.status === "dead") return [];
  const spells = canCast(character, table) ? casting(table, character) : [];
  if (whyUnable(character)) return [...spells, saving(table, character)];
  return [
    ...fighting(table, character),
    ...spells,
    ...usingPowers(table, character),
    ...usingGear(table, character),
    checking(table, character),
    saving(table, character),
    ...REPERTOIRES.flatMap(({ moves }) => moves?.(table, character) ?? []),
  ];
}

/** `table` is the one that the players know. */
export function movesOf(table: Table, character: Character): Move[] {
  const replies = (promptFor(table, character)?.answers ?? []).map(
    ({ label, action, given = {} }): Move => ({
      label,
      action,
      given,
      choices: [],
      isReply: true,
      rolls: rollsOf(character, label.toLowerCase()),
    }),
  );
  return [...replies, ...ownMoves(table, character).filter(canBeMade)];
}
