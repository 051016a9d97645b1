import type { Thing, Value } from "../../language/run/values.ts";
import type { ThingKind } from "../../language/world/vocabulary.ts";
import { kindOfTerrain } from "../../rules/game/terrains.ts";
import { DAY, HOUR, secondsIn } from "../../rules/game/time.ts";
import { openFight } from "../audience.ts";
import { living } from "../characters/find.ts";
import { cancelTimers, handle, schedule } from "../clock/advance.ts";
import { isDark, lightChanged } from "../clock/light.ts";
import { isNight } from "../clock/time.ts";
import type { Play } from "../feature.ts";
import { weatherOf } from "../wilds/state.ts";
import { terrainOf } from "../wilds/terrain.ts";
import type { Scene } from "./scene.ts";
import { TrackedThing } from "./tracked-thing.ts";
import type { Tracked } from "./trackers.ts";

/** Several things, which `for` goes through. */
export class Group extends TrackedThing {
  private readonly list: () => readonly Thing[];

  constructor(kind: ThingKind, scene: Scene, list: () => readonly Thing[]) {
    super(kind, kind, scene);
    this.list = list;
  }

  get name(): string {
    return `The ${this.key}`;
  }

  override members(): readonly Thing[] {
    return this.list();
  }

  override has(what: string): number {
    return this.members().reduce((sum, member) => sum + member.has(what), 0);
  }

  protected own(key: string): Value | undefined {
    if (key !== "size") return undefined;
    // Some of the foes may be hidden.
    if (this.key === "foes") this.scene.mention("secret");
    return this.members().length;
  }

  protected setOwn(_key: string, _value: number): boolean {
    return false;
  }

  protected holderOf(): Tracked | undefined {
    return undefined;
  }

  tell(line: string, isSecret = false): void {
    this.scene.play.say(line, isSecret);
  }
}

export class PartyThing extends Group {
  constructor(scene: Scene) {
    super("party", scene, () => living(scene.play.state).map((character) => scene.thingFor(character)));
  }

  protected override own(key: string): Value | undefined {
    const { state, content } = this.scene.play;
    const { party, clock } = state;
    if (key === "coins") return party.purse;
    if (key === "place") return party.place;
    if (key === "terrain") return kindOfTerrain(terrainOf(this.scene.play) ?? "", content);
    if (key === "weather") return weatherOf(state);
    if (key === "dark") return Number(isDark(this.scene.play));
    if (key === "fighting") return Number(openFight(state) !== undefined);
    const lit = (clock.timers.findLast(({ kind }) => kind === "light")?.due ?? clock.now) - clock.now;
    const byTheClock: Record<string, number> = {
      light: Math.ceil(lit / secondsIn("turn", content)),
      hour: Math.floor((clock.now % DAY) / HOUR),
      day: Math.floor(clock.now / DAY) + 1,
      night: Number(isNight(clock.now)),
    };
    if (!Object.hasOwn(byTheClock, key)) return super.own(key);
    if (key !== "light" || lit > 0) this.scene.stir();
    return byTheClock[key];
  }

  protected override setOwn(key: string, wanted: number): boolean {
    if (key !== "coins" && key !== "light") return false;
    const { play } = this.scene;
    const [before, value] = [this.own(key) as number, Math.max(0, wanted)];
    if (value === before) return true;
    this.changed(key === "coins" ? "coins" : "turns of light", before, value);
    if (key === "coins") play.state.party.purse = value;
    else setLight(play, value * secondsIn("turn", play.content));
    return true;
  }

  protected override whose(what: string): string {
    return `The party's ${what}`;
  }

  protected override holderOf(): Tracked {
    return this.scene.play.state.party;
  }
}

/** The longest light burns for just this long, and no other outlasts it. */
function setLight(play: Play, seconds: number): void {
  const { state } = play;
  const lights = state.clock.timers.filter(({ kind }) => kind === "light");
  const moved = lights.filter((light) => light === lights.at(-1) || light.due > state.clock.now + seconds);
  if (lights.length === 0) {
    schedule(state, seconds, { kind: "light", label: "Light" });
    lightChanged(play);
  }
  for (const light of moved) {
    cancelTimers(state, (timer) => timer === light);
    if (seconds > 0) schedule(state, seconds, light);
    else handle(play, light);
  }
}
