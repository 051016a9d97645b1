import { expect, it } from "vitest";
import {
  ACTIONS,
  demoCampaign,
  perform,
  readCampaign,
  redo,
  reportOf,
  simulate,
  undo,
  writeCampaign,
} from "../../src/campaign.ts";
import { Generator } from "../../src/dice/rolling/random.ts";
import { bundledContent, InputError } from "../../src/index.ts";

const CHOICES = {
  attack: ["classic", "dodge-block"],
  harm: ["hit-points", "armor", "endurance"],
  saves: ["categories", "single"],
  failures: ["partial", "whole"],
  magic: ["mana", "slots", "lexestins", "drain"],
};
const COMBINATIONS = Object.entries(CHOICES).reduce(
  (all, [slot, options]) => all.flatMap((some) => options.map((option) => ({ ...some, [slot]: option }))),
  [{}],
);

function randomInput({ state }, action, any) {
  const names = [...state.characters, ...state.characters, ...state.fights.flatMap(({ foes }) => foes)].map(
    ({ name }) => name,
  );
  const caster = any(state.characters.filter(({ magic }) => magic));
  const words = {
    who: /caster|wizard/.test(action.input.who?.help) ? [caster?.name] : names,
    target: action.id === "roll" ? ["2d6", "cave.passage"] : names,
    spell: caster?.spells.map(({ id }) => id) ?? [],
    item: ["torch", "ritual-kit", "fae", "potion", "scroll", "sword", "chain"],
    answer: state.clock.decisions[0]?.options ?? [],
    verb: caster?.magic.verbs ?? [],
    nouns: caster?.magic.nouns ?? [],
    targets: names,
    encounter: [undefined],
    weapon: [undefined],
  };
  const inputFor = (key, { control, optional }) => {
    if (optional && any([true, false])) return undefined;
    if (control.type === "entry") return any(bundledContent().all(control.kind)).id;
    if (control.type === "choice") return any(control.choices);
    if (control.type === "integer") return Math.min(control.max, Math.max(control.min, any([0, 1, 1, 2, 3])));
    return control.type === "flag"
      ? any([true, false])
      : any(words[key] ?? (key === "name" || key === "text" ? ["Odo", "mill"] : []));
  };
  return Object.fromEntries(Object.entries(action.input).map(([key, field]) => [key, inputFor(key, field)]));
}

it.each(COMBINATIONS)("plays random actions under %j, and undoes and redoes them all", (modules) => {
  const generator = new Generator(JSON.stringify(modules));
  const any = (options) => options[generator.draw(0, Math.max(0, options.length - 1))];
  const often = ACTIONS.filter(({ id }) =>
    /^(attack|defend|cast|decide|round|fight.start|spell.learn|lexestin)/.test(id),
  );
  const start = demoCampaign(modules);
  let campaign = start;
  let taken = 0;
  for (let seed = 0; seed < 200; seed++) {
    const action = any(any([ACTIONS, often]));
    try {
      campaign = perform(campaign, action.id, randomInput(campaign, action, any), { seed });
      taken++;
    } catch (error) {
      if (!(error instanceof InputError) || error.message.includes("out of range")) throw error;
    }
  }
  expect(taken).toBeGreaterThan(30);
  expect(reportOf(campaign, "referee")).not.toMatch(/undefined|NaN/);
  const times = Array(taken).fill(0);
  const undone = times.reduce((now) => undo(now), readCampaign(writeCampaign(campaign)));
  expect(undone.state).toEqual(start.state);
  expect(times.reduce((now) => redo(now), undone).state).toEqual(campaign.state);
  expect(simulate(start, 20).rounds).toBeGreaterThanOrEqual(20);
});
