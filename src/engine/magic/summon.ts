import { monsterCalled } from "../../content/bands.ts";
import type { WorkedSpell } from "../../rules/game/work-out-spell.ts";
import { openFight } from "../audience.ts";
import { addCondition } from "../characters/conditions.ts";
import type { Play } from "../feature.ts";
import { addFoe, engage } from "../fight/rounds.ts";
import { nextName } from "../fight/sight.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import type { Cast } from "./effects.ts";

export function summon(
  play: Play,
  caster: Creature,
  { name, hp, armor, damage }: NonNullable<WorkedSpell["summons"]>,
  { spell, seconds, casting }: Cast,
): void {
  const fight = openFight(play.state);
  if (!fight) {
    addCondition(play, caster, { name, casting }, seconds);
    return play.say(`(With no fight on, ${name} is only noted. It joins no later fight by itself.)`, true);
  }
  const attacks = [{ name: "Bite", damage: damage ?? "0" }];
  const kind = {
    kind: "monster",
    id: "",
    name,
    text: "",
    hd: "1",
    hp: String(hp),
    armor: String(armor),
    attacks,
  } as const;
  const known = spell.summonHp ? undefined : monsterCalled(name, play.content);
  const summoned = addFoe(play, fight, known ?? kind, nextName(fight, name));
  summoned.ally = !isFoe(caster) || caster.ally;
  addCondition(play, summoned, { name: "summoned", facts: { summoned: true }, casting }, seconds);
  engage(play, fight);
}
