import type { Attack } from "../../content/monster.ts";
import { distributionOf } from "../../dice/distributions/distribution-of.ts";
import { memoize } from "../../dice/memoize.ts";
import type { Expression } from "../../dice/notation/expression.ts";
import { parseNotation } from "../../dice/notation/parse.ts";
import { fixedNumber } from "../../dice/notation/scoring.ts";
import type { Value } from "../../language/run/values.ts";
import type { Gear } from "../characters/character.ts";
import { SILVER } from "../characters/gear-remarks.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { gearCalled, isCalled } from "./having.ts";
import type { Scene } from "./scene.ts";
import { TrackedThing } from "./tracked-thing.ts";
import type { Tracked } from "./trackers.ts";

/** The sides of the first die in some damage, or 0 if it has none. */
const dieIn = memoize((damage) => {
  const sidesIn = (node: Expression): number => {
    if (node.type === "binary") return sidesIn(node.left) || sidesIn(node.right);
    return node.type === "dice" && node.die.kind === "plain" ? fixedNumber(node.die.sides) || 0 : 0;
  };
  return sidesIn(parseNotation(damage));
});

const mostIn = memoize((damage) => distributionOf(damage).values.at(-1) ?? 0);

/** Something carried, or an attack that is no item, such as a bite. */
export class ItemThing extends TrackedThing {
  readonly holder: Creature;
  readonly gear: Gear | undefined;
  private readonly item: Partial<Gear> & Pick<Attack, "name" | "type" | "rider" | "ignoreArmor">;

  constructor(holder: Creature, item: Gear | Attack, scene: Scene) {
    super("item", `${holder.id}/${item.name}`, scene);
    this.holder = holder;
    this.gear = "count" in item ? item : undefined;
    this.item = item;
  }

  get name(): string {
    return this.item.name;
  }

  /** Its id, a name for it, its rider, or a tag of its entry. Anything with a plus is magic, and a Silvered axe is silver. */
  override has(what: string): number {
    const { content } = this.scene.play;
    if (isFoe(this.holder)) this.scene.peek();
    const tags = [...(content.find(this.item.entry ?? "")?.tags ?? []), (this.gear?.bonus ?? 0) > 0 ? "magic" : ""];
    if (SILVER.test(this.item.name)) tags.push("silver");
    if (this.gear && gearCalled(this.holder, what, content).includes(this.gear)) return 1;
    return Number(
      isCalled(this.item, what) || [...tags, this.item.rider ?? ""].some((name) => isCalled({ name }, what)),
    );
  }

  override goesBy(name: string): boolean {
    return this.has(name) > 0;
  }

  protected own(key: string): Value | undefined {
    const { name, count = 1, slots = 0, damage, missile, equipped, worn = "" } = this.item;
    this.scene.mention(this.holder);
    if (key !== "name" && isFoe(this.holder)) this.scene.peek();
    if (key === "damage") return damage ? Math.max(0, this.scene.play.dice.roll(damage, name)) : 0;
    if (key === "die") return damage ? dieIn(damage) : 0;
    if (key === "most") return damage ? mostIn(damage) : 0;
    const fields: Record<string, Value> = {
      name,
      count,
      worn,
      type: this.item.damageType ?? this.item.type ?? "",
      carried: Number(this.gear !== undefined),
      slots: Math.ceil(slots),
      metal: Number(Boolean(this.item.metal)),
      ignoresarmor: Number(Boolean(this.item.ignoreArmor)),
      missile: Number(Boolean(missile)),
      equipped: Number(equipped ?? !this.gear),
    };
    return Object.hasOwn(fields, key) ? fields[key] : undefined;
  }

  protected setOwn(): boolean {
    return false;
  }

  /** What is no item keeps nothing, so a rule for every weapon passes over a fist. */
  protected holderOf(): Tracked {
    return this.gear ?? {};
  }

  tell(line: string, isSecret = false): void {
    const { play } = this.scene;
    if (this.gear) play.regarding(this.holder, () => play.say(`${this.holder.name}'s ${line}`, isSecret));
  }
}
