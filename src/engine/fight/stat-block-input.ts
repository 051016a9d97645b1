import * as z from "zod/mini";
import { readBand, singularOf, withCountFirst } from "../../content/bands.ts";
import { DAMAGE_TYPES } from "../../content/damage.ts";
import { upgradeEntry } from "../../content/format-1.ts";
import { ARMOR_WEIGHTS } from "../../content/item.ts";
import type { Monster } from "../../content/monster.ts";
import { hitPointsListed } from "../../content/printed/hit-dice.ts";
import { readStatBlock } from "../../content/printed/read-stat-block.ts";
import { attempt } from "../../dice/attempt.ts";
import type { Dice } from "../../dice/dice.ts";
import { InputError } from "../../dice/errors.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { capitalized } from "../../rules/words.ts";
import { rollCount } from "../roll-count.ts";
import { attackSchema } from "../shapes.ts";
import { statListsShape } from "./state.ts";

const dice = z.string().check(z.refine(isNotation));
const damageType = z.enum(DAMAGE_TYPES);
const optional = <S extends z.core.$ZodLooseShape>(shape: S) => z.partial(z.object(shape)).shape;

/** Every field that play or a screen reads, since a stat block is copied into the campaign as it is. */
const statBlockSchema = z.looseObject({
  name: z.string(),
  hd: dice,
  attacks: z.array(attackSchema),
  ...optional({
    hp: dice,
    armor: dice,
    moraleDice: dice,
    save: dice,
    saveUnder: dice,
    bombCount: dice,
    breathEvery: dice,
  }),
  ...optional({ ac: z.int(), morale: z.int(), manaDice: z.int(), metal: z.boolean() }),
  ...optional({ id: z.string(), text: z.string(), armorName: z.string(), armorWeight: z.enum(ARMOR_WEIGHTS) }),
  ...statListsShape,
  resists: z.optional(z.array(damageType)),
  immune: z.optional(z.array(damageType)),
  breath: z.optional(z.object({ damage: dice, type: damageType, perDay: z.optional(z.int()) })),
});

/** "Orc: AC 6, HD 1, axe 1d8". Nothing, for what is only a name. */
export function parseBookLine(line: string): Monster | undefined {
  const block = /\s/.test(line) && /\d/.test(line) ? readStatBlock(line) : undefined;
  if (block) return { ...block, kind: "monster", id: "", name: block.name || "Monster" };
  if (!/\b(?:ac|hd|hp|lv)\b:? ?\d|\d ?hp\b/i.test(line)) return undefined;
  throw new InputError('a stat block needs Hit Dice or hit points, and one thing more, as in "Orc: HD 1, AC 6"');
}

/** An adventure's line may count them, as `6 Orcs` or `Orcs (6)`, and give each its hit points. */
export function rollPrinted(dice: Dice, printed: Monster, line: string, count?: number): Monster[] {
  const band = readBand(withCountFirst(printed.name));
  const name = capitalized(band.count === "1" ? band.monster : singularOf(band.monster));
  const many = count ?? rollCount(dice, band.count, band.monster);
  const listed = hitPointsListed(line);
  const kind = band.monster === printed.name ? printed : { ...printed, name };
  return Array.from({ length: many }, (_, at) =>
    listed.length === many && many > 1 ? { ...kind, hp: listed[at] } : kind,
  );
}

/** One stat block, or a list of them, typed as JSON. */
export function parseStatBlocks(json: string): Monster[] {
  const blocks: unknown[] = [attempt(() => JSON.parse(json))].flat();
  const fault = z.array(statBlockSchema).check(z.minLength(1)).safeParse(blocks).error?.issues[0];
  if (!fault) return (blocks as Monster[]).map(upgradeEntry);
  const field = fault.path.slice(1).join(".");
  throw new InputError(
    `a stat block must be JSON with a name, hd and attacks${field && `; its ${field} is missing or cannot be used`}`,
  );
}
