// A character's class, which need not be in any pack.

import type { Content } from "../../content/content.ts";
import { InputError } from "../../dice/errors.ts";
import { nearest } from "../../dice/suggest.ts";
import { classCalled, classesIn, className, classOf, findClass } from "../../rules/game/classes.ts";
import { capitalized, initialsOf } from "../../rules/words.ts";
import type { Play } from "../feature.ts";
import { nameKey } from "../names.ts";
import type { Character } from "./character.ts";

/** What their sheet calls their class. */
export const callingOf = (character: Character, content: Content): string =>
  character.title ?? className(character.class, content);

/** The id of the class or, if the game has none such, the name as it was typed. */
export function classMeant(typed: string, content: Content): string {
  if (!nameKey(typed)) throw new InputError("a class needs a name");
  const abbreviated =
    typed.length > 2
      ? []
      : classesIn(content).filter(
          ({ name }) => nameKey(name).startsWith(nameKey(typed)) || initialsOf(name) === typed.toUpperCase(),
        );
  return (
    (classCalled(typed, content) ?? (abbreviated.length === 1 ? abbreviated[0] : undefined))?.id ??
    capitalized(typed.trim())
  );
}

/** A Dwarf Fighter and a Human thief are of the class that their name ends in. */
function classEnding(typed: string, content: Content): string | undefined {
  const words = typed.trim().split(/\s+/);
  return words.map((_, at) => classCalled(words.slice(at).join(" "), content)?.id).find(Boolean);
}

/** With `like`, it has that class's numbers under its own name. */
export function setClass(character: Character, typed: string, like: string | undefined, content: Content): void {
  const meant = classMeant(typed, content);
  character.class = like ? findClass(like, content).id : (classEnding(typed, content) ?? meant);
  character.title = character.class === meant ? undefined : className(meant, content);
}

export function sayIfOnlyNamed({ content, say }: Pick<Play, "content" | "say">, character: Character): void {
  const { title } = character;
  if (title && classEnding(title, content) === character.class)
    say(`(${title} has the numbers of the class ${className(character.class, content)}.)`, true);
  if (!classOf(character.class, content).isOnlyNamed) return;
  const names = classesIn(content).map(({ name }) => name);
  const close = nearest(character.class, names);
  say(
    `(This game has no class ${character.class}${close ? `; did you mean ${close}?` : "."} ${character.name} has the numbers ` +
      `of ordinary folk. Type over any of them, or edit them to be like one of these: ${names.join(", ")}.)`,
    true,
  );
}

/** A class may have been written for another game, or for other modules. */
export function sayIfAddsAreIdle({ state, content, ruleset, say }: Play, character: Character): void {
  const { name, adds = {} } = classOf(character.class, content);
  if (adds.initiative && state.modules.initiative !== "each")
    say(`(What the class ${name} adds to initiative counts only while the module for initiative is each.)`, true);
  if ((adds.ac ?? adds.melee ?? adds.missile) && ruleset.game.attackRoll === "")
    say(`(In this game every attack hits, so what the class ${name} adds to attacks or AC does nothing.)`, true);
}
