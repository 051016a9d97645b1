// A game or a class is checked as it would be played: over all that it extends.

import type { Content } from "../../content/content.ts";
import type { Settings } from "../../content/game.ts";
import { attempt } from "../../dice/attempt.ts";
import { distributionOf } from "../../dice/distributions/distribution-of.ts";
import { refuse } from "../../dice/errors.ts";
import { quote, unknownName } from "../../dice/suggest.ts";
import { inGame } from "../../language/content.ts";
import { faultInName } from "../../language/syntax/words.ts";
import { kebabCase } from "../../rules/fields.ts";
import { abilityCalled, USUAL_ABILITIES } from "../../rules/game/abilities.ts";
import { className, classOf, columnKey, HIGHEST_LEVEL } from "../../rules/game/classes.ts";
import { faultsInTables } from "../../rules/game/format-1-tables.ts";
import type { ValueNamed } from "../../rules/game/formula.ts";
import { figure } from "../../rules/game/formula.ts";
import type { Game } from "../../rules/game/game.ts";
import { DEFAULT_GAME, definitionsIn, gameOf, gamesIn, lineageOf } from "../../rules/game/game.ts";
import { readKit } from "../../rules/game/kit.ts";
import { ordinary, valuesOf } from "../../rules/game/person.ts";
import { needOf } from "../../rules/game/trials.ts";
import { idleSettingsIn } from "./idle-settings.ts";
import type { Reporter } from "./problem.ts";
import type { LocatedEntry } from "./read-entry.ts";

const LEVELS = Array.from({ length: HIGHEST_LEVEL + 1 }, (_, level) => level);

export function checkGame(
  { entry, line, tableLine, propertyLines }: LocatedEntry,
  content: Content,
  report: Reporter,
): void {
  const fault =
    entry.kind === "table" && entry.id.startsWith(`${DEFAULT_GAME}.`) && faultsInTables(content).get(entry.id);
  if (fault) report.error(tableLine, fault);
  if (entry.kind !== "game" && entry.kind !== "class") return;
  const lineOf = (field: string): number => propertyLines.get(field) ?? line;
  if (!report.attempt(lineOf("extends"), () => lineageOf(entry.kind, entry.id, content))) return;
  const listing = gamesIn(content).find(({ classes }) => classes?.includes(entry.id));
  const played = inGame(content, entry.kind === "game" ? entry.id : listing?.id);
  const game = report.attempt(line, () => gameOf(played));
  if (!game) return;
  if (entry.kind === "game") checkNames(game, played, (field, check) => report.attempt(lineOf(field), check));
  const least = entry.kind === "game" ? attempt(() => distributionOf(game.abilityDice).values[0]) : undefined;
  if (least !== undefined && least < game.lowestScore)
    report.warn(
      lineOf("abilityDice"),
      `a score of ${least} would count as ${game.lowestScore}; give lowest-score and average-score`,
    );
  for (const [field, why] of attempt(() => idleSettingsIn(entry, played)) ?? [])
    report.warn(
      field === "levels" ? tableLine : lineOf(field),
      field === "levels" ? why : `${kebabCase(field)}: ${why}`,
    );
  const ids = entry.kind === "class" ? [entry.id] : game.classes;
  for (const id of ids.filter((each) => definitionsIn(content).has(`class ${each}`)))
    report.attempt(tableLine, () => checkNumbers(id, played), className(id, played));
}

function checkNames(game: Game, content: Content, at: (field: keyof Settings, check: () => unknown) => void): void {
  at("classes", () => game.classes.map((id) => lineageOf("class", id, content)));
  at("abilities", () => {
    const unfit = game.abilities.find((name) => !/^[a-z]\w*$/.test(name) || faultInName(name));
    refuse(unfit && `${quote(unfit)} cannot be an ability, since a formula could not name it; use one word`);
    refuse(game.abilities.length === 0 ? "a game needs at least one ability" : undefined);
  });
  at("saves", () => refuse(game.saves.length === 0 ? "a game needs at least one save" : undefined));
  at("reaction", () => content.get("table", game.reaction));
  at("traits", () => game.traits.map((id) => content.get("table", id)));
}

/** Each number must come out at every level, and name nothing that the game does not have. */
function checkNumbers(id: string, content: Content): void {
  const [game, calling] = [gameOf(content), classOf(id, content)];
  const known = [
    ...calling.columns,
    "level",
    "hd",
    ...[...USUAL_ABILITIES, ...game.abilities, ...Object.keys(game.readsAs)].flatMap((name) => [name, `${name}-mod`]),
  ];
  readKit(calling.kit ?? [], content);
  const unknownPrime = calling.prime.find((name) => abilityCalled(name, content) === undefined);
  if (unknownPrime) throw unknownName("ability", unknownPrime, game.abilities);
  for (const level of LEVELS) {
    const usual = valuesOf(ordinary(id, level), content);
    const values: ValueNamed = (name) => {
      if (!known.includes(columnKey(name)))
        throw unknownName(
          "number",
          name,
          known.map((each) => each.replaceAll("-", "_")),
        );
      return usual(name);
    };
    const cells = calling.columns.flatMap((column) =>
      column === "hp" || column === "slots" ? [] : (calling.cell(column, level) ?? []),
    );
    const added = [game.adds, calling.adds].flatMap((adds = {}) => Object.values(adds));
    for (const formula of [...cells, ...added, game.hitPointBonus, ...game.encumbrance]) figure(formula, values);
    for (const trial of [...game.saves, ...(calling.skills ?? [])]) needOf(trial, values);
  }
}
