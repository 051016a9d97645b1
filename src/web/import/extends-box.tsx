// Several games have a Fighter, and the id "fighter" is only the base game's, so a parent is chosen and not typed.
import type { ComponentChildren } from "preact";
import type { ClassEntry, GameEntry } from "../../content/game.ts";
import { definitionsIn, gamesIn } from "../../rules/game/game.ts";
import { useContent } from "../data/content.ts";
import { Select } from "../ui/inputs.tsx";

interface ExtendsBoxProps {
  readonly entry: ClassEntry | GameEntry;
  /** The id of what it extends, or nothing. */
  readonly value: string;
  onChange(value: string): void;
}

export function ExtendsBox({ entry, value, onChange }: ExtendsBoxProps): ComponentChildren {
  const content = useContent();
  const games = gamesIn(content);
  const parents = [...definitionsIn(content).values()]
    .flatMap((definitions) => definitions.slice(-1))
    .filter(({ kind, id }) => kind === entry.kind && id !== entry.id)
    .map(({ kind, id, name }) => {
      const game = kind === "class" && games.find(({ classes }) => classes?.includes(id));
      return { value: id, label: game ? `${game.name}: ${name}` : name };
    });
  const unlisted = value && !parents.some((parent) => parent.value === value) ? [{ value, label: value }] : [];
  return (
    <Select
      label="Extends"
      options={[{ value: "", label: "—" }, ...unlisted, ...parents]}
      value={value}
      onChange={onChange}
    />
  );
}
