import { rollRow } from "../../rules/pack-tables.ts";
import type { Condition } from "../characters/character.ts";
import { addCondition, afflict, conditionOf, conditionsTagged, die } from "../characters/conditions.ts";
import { namedSeconds } from "../clock/duration.ts";
import type { Play } from "../feature.ts";
import { hurt, MISCHANCE } from "../fight/harm.ts";
import type { Creature } from "../fight/state.ts";
import { conditionsCalled } from "../house-rules/having.ts";

/** Rolls on a table of what a spell can do to its caster, whose values and tags say what follows. */
export function sufferMishap(play: Play, caster: Creature, table: string): void {
  const { text, values, tags, fields } = rollRow(play.dice, play.content, table);
  play.say(text);
  if (values.damage) hurt(play, caster, values.damage, MISCHANCE);
  const seconds = namedSeconds(values, play.content);
  const untilSleep = tags.includes("until-sleep");
  if (caster.status === "dead" || !(seconds || untilSleep || tags.includes("lasting"))) return;
  const facts = { ...(tags.includes("silenced") && { silenced: true }), ...(untilSleep && { ends: "sleep" }) };
  const { name } = fields;
  if (name && tags.includes("fatal-twice") && conditionOf(caster, name)) return die(play, caster);
  if (name) addCondition(play, caster, { name, helpless: tags.includes("absent"), facts }, seconds);
  // What the caster has for good must not become something that passes.
  const isNew = ({ name }: Condition): boolean =>
    name !== "silenced" && conditionsCalled(caster, name).every(({ until }) => until !== undefined);
  for (const brought of conditionsTagged(tags, play.content).filter(isNew))
    afflict(play, caster, { ...brought, facts }, seconds);
}
