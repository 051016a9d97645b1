// The numbers of a character's sheet that are read at a glance, and not rolled.

import type { ComponentChildren } from "preact";
import type { Character } from "../../../engine/characters/character.ts";
import { activeFight } from "../../../engine/characters/find.ts";
import { numbersOf, whyUncounted } from "../../../engine/characters/numbers.ts";
import { classOf } from "../../../rules/game/classes.ts";
import { coinName } from "../../../rules/game/game.ts";
import { useTable } from "../../data/table.ts";
import { SheetNumber } from "./numbers.tsx";

interface TilesProps {
  readonly character: Character;
  /** By the name that `set` knows each by. One that the character lacks, or that does nothing here, is left out. */
  readonly labels: Readonly<Record<string, string | false>>;
  readonly className: string;
}

function Tiles({ character, labels, className }: TilesProps): ComponentChildren {
  const table = useTable();
  const initiative = activeFight(table.state)?.initiative[character.id];
  const numbers: Record<string, number | undefined> = { ...numbersOf(character, table), initiative };
  const box = (name: string): ComponentChildren => (
    <SheetNumber creature={character} name={name} value={numbers[name]} />
  );
  return (
    <div className={`tiles ${className}`}>
      {Object.entries(labels).map(([name, label]) => {
        const isPool = numbers[`max-${name}`] !== undefined;
        if (!label || numbers[name] === undefined || whyUncounted(name, table)) return null;
        return (
          <div key={name} className="tile" data-number={name} data-pool={isPool || undefined}>
            <span className="label" aria-hidden>
              {label}
            </span>
            <span className="tile-figures">
              {box(name)}
              {isPool && <span aria-hidden>/</span>}
              {isPool && box(`max-${name}`)}
            </span>
          </div>
        );
      })}
    </div>
  );
}

export function Vitals({ character }: { readonly character: Character }): ComponentChildren {
  const { harm, game, numbers } = useTable().ruleset;
  const ofModules = [...numbers.keys()].filter((name) => !name.startsWith("max-")).map((name) => [name, name]);
  const isDescending = game.armorClass === "descending";
  const labels = {
    hp: harm.label,
    ac: "AC",
    armor: "Armor",
    ward: character.ward > 0 && "Ward",
    ...Object.fromEntries(ofModules),
    attack: !isDescending && "Attack",
    thac0: isDescending && "THAC0",
    speed: "Speed",
    initiative: "Init.",
  };
  return <Tiles character={character} labels={labels} className="vitals" />;
}

export function Standing({
  character,
  nextXp,
}: {
  readonly character: Character;
  readonly nextXp: number | undefined;
}): ComponentChildren {
  const { content } = useTable();
  const hasLevels = classOf(character.class, content).topLevel !== 1 || character.level > 1 || character.xp > 0;
  const labels = {
    level: hasLevels && "Level",
    xp: hasLevels && (nextXp ? `XP of ${nextXp.toLocaleString("en")}` : "XP"),
    purse: coinName(content),
    encumbrance: "Load",
  };
  return (
    <section>
      <h3>Standing</h3>
      <Tiles character={character} labels={labels} className="standing" />
    </section>
  );
}
