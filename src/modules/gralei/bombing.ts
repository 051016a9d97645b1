import type { Content } from "../../content/content.ts";
import { InputError } from "../../dice/errors.ts";
import { isNight } from "../../engine/clock/time.ts";
import type { Play } from "../../engine/feature.ts";
import { defineAction, defineFeature, targets } from "../../engine/feature.ts";
import { burst } from "../../engine/fight/areas.ts";
import { fightOf } from "../../engine/fight/encounters.ts";
import { foeNamed, monsterName } from "../../engine/fight/monster-moves.ts";
import { able, victimsNamed } from "../../engine/fight/named.ts";
import { reveal } from "../../engine/fight/sight.ts";
import type { Creature, Fight, Foe } from "../../engine/fight/state.ts";
import { entry, optional } from "../../rules/fields.ts";
import { GRALEI } from "./state.ts";

export function usableBombs(now: number, foe: Foe, content: Content): string[] {
  return GRALEI.of(foe).bombs.filter((id) => isNight(now) || !content.get("item", id).nightOnly);
}

function dropBomb(
  play: Play,
  fight: Fight,
  foe: Foe,
  victims: readonly Creature[],
  id = usableBombs(play.state.clock.now, foe, play.content)[0],
): void {
  if (!id || !usableBombs(play.state.clock.now, foe, play.content).includes(id))
    throw new InputError(`${foe.name} has no such bomb that it would use now`);
  const bomb = play.content.get("item", id);
  const { bombs } = GRALEI.edit(foe);
  bombs.splice(bombs.indexOf(id), 1);
  reveal(play, fight, foe);
  play.say`${foe} lets fly: ${bomb.name}.`;
  burst(play, bomb, victims);
}

export const bombing = defineFeature({
  hooks: {
    arrive(_play, foe) {
      if (foe.stats.bombs?.length) GRALEI.edit(foe).bombs = [...foe.stats.bombs];
    },
    carried: (foe) => GRALEI.of(foe).bombs,
    takeFrom(foe, isWanted, count) {
      let taken = 0;
      const left = GRALEI.of(foe).bombs.filter((id) => !(taken < count && isWanted(id) && ++taken));
      if (taken > 0) GRALEI.edit(foe).bombs = left;
      return taken || undefined;
    },
    takeTurn(play, fight, foe, caught) {
      if (!GRALEI.isKept(foe) || usableBombs(play.state.clock.now, foe, play.content).length === 0) return undefined;
      dropBomb(play, fight, foe, caught());
      return true;
    },
  },
  actions: [
    defineAction({
      id: "bomb",
      summary: "drop one of a monster's bombs",
      input: {
        who: monsterName,
        targets: targets(),
        bomb: optional(entry("which bomb; its next unless given", "item", { tag: "bomb" })),
      },
      positional: 2,
      example: "shriekdiver Heinrich,Everett",
      run: (play, input) =>
        dropBomb(
          play,
          fightOf(play.state),
          able(foeNamed(play.state, input.who)),
          victimsNamed(play.state, input.targets),
          input.bomb,
        ),
    }),
  ],
});
