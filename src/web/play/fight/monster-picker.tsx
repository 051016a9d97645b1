import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Content } from "../../../content/content.ts";
import { entriesToOffer, isOfAnotherGame } from "../../../content/nearness.ts";
import { readStatBlock } from "../../../content/printed/read-stat-block.ts";
import { questionsAbout } from "../../../content/printed/two-readings.ts";
import { statBlockLines } from "../../../content/stat-block.ts";
import { memoizeFor } from "../../../dice/memoize.ts";
import { lacksAttack } from "../../../engine/fight/brief.ts";
import { gameOf } from "../../../rules/game/game.ts";
import { capitalized } from "../../../rules/words.ts";
import { useTable } from "../../data/table.ts";
import { TextArea } from "../../ui/inputs.tsx";
import { useShowMore } from "../../ui/show-more.tsx";
import { VERBATIM } from "../../ui/words.ts";
import { usePlayDraft } from "../drafts.ts";

const SHOWN_AT_FIRST = 12;

interface Kind {
  readonly id: string;
  readonly name: string;
  /** Its pack, which tells namesakes apart. */
  readonly from: string;
}

/** The game's own, then the referee's, then those for any game, and last those of other games. */
const kindsIn = memoizeFor((content: Content): Kind[] => {
  const gamePack = content.packOf(gameOf(content).id);
  const ranks: Kind[][] = [[], [], [], []];
  for (const { id, name } of entriesToOffer("monster", content)) {
    const pack = content.packOf(id);
    const rank = pack === gamePack ? 0 : !pack?.bundled ? 1 : isOfAnotherGame(id, content) ? 3 : 2;
    ranks[rank]?.push({ id, name, from: pack?.name ?? "" });
  }
  return ranks.flat();
});

/** Those with every word in their name or id. One that is called just that comes first. */
function matching(kinds: readonly Kind[], typed: string): Kind[] {
  const wanted = typed.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const found = kinds.filter(({ id, name }) => words.every((word) => `${name} ${id}`.toLowerCase().includes(word)));
  const isExact = ({ id, name }: Kind): number => Number(id === wanted || name.toLowerCase() === wanted);
  if (found.length === 0 && wanted.endsWith("s"))
    return matching(kinds, wanted.replace(/ves$/, "f").replace(/e?s$/, ""));
  return found.sort((a, b) => isExact(b) - isExact(a));
}

/** One box that finds a monster by name, or reads one from a book. It gives what `encounter.add` takes. */
export function useMonsterPicker(draftName: string): [monster: string, picker: ComponentChildren] {
  const { content, ruleset } = useTable();
  const [typed, setTyped] = usePlayDraft(`${draftName} typed`, "");
  const [tapped, setTapped] = usePlayDraft(`${draftName} kind`, "");
  const { generators } = ruleset;
  const [printed, found] = useMemo(() => {
    const rolled = [...generators].flatMap(([id, { name }]) =>
      content.find(id)?.kind === "monster" ? [] : { id, name, from: "Rolled" },
    );
    return [readStatBlock(typed), matching([...kindsIn(content), ...rolled], typed)];
  }, [content, generators, typed]);
  const [shown, more] = useShowMore(found, SHOWN_AT_FIRST);
  const chosen = printed ? undefined : (found.find(({ id }) => id === tapped) ?? found[0]);
  const read = printed && ({ ...printed, kind: "monster", id: "" } as const);
  const example = ruleset.game.monstersHaveHitDice
    ? "Orc AC 6, HD 1, axe 1d8, ML 8"
    : "Orc 4 HP, 1 Armor, 12 STR, axe (d8)";
  const picker = (
    <>
      <TextArea
        label="Monster"
        rows={3}
        placeholder={`A name, or a line from a book: ${example}`}
        {...VERBATIM}
        value={typed}
        onChange={setTyped}
      />
      {read ? (
        <div className="boxed" role="status">
          <strong>{read.name || "Monster"}</strong>
          {statBlockLines(read, content).map((line) => (
            <p key={line}>{line}</p>
          ))}
          {questionsAbout(read).map((question) => (
            <p key={question} className="danger">
              {capitalized(question)}.
            </p>
          ))}
          {lacksAttack(read) && <p className="danger">No attack was found. Add one, such as "bite 1d6".</p>}
        </div>
      ) : (
        <div className="monster-list">
          <ul className="list" aria-label="Monsters found">
            {shown.map(({ id, name, from }) => (
              <li key={id}>
                <button
                  type="button"
                  className="list-button"
                  aria-pressed={id === chosen?.id}
                  onClick={() => setTapped(id)}
                >
                  <span className="grow">{name}</span> <span className="faint">{from}</span>
                </button>
              </li>
            ))}
          </ul>
          {more}
          {!chosen && (
            <p className="faint">
              {/^\d/.test(typed.trim())
                ? "That is read as a number and a name, as in 2d4 goblins."
                : "No monster has that name. A stat block needs Hit Dice or hit points."}
            </p>
          )}
        </div>
      )}
    </>
  );
  return [chosen?.id ?? typed, picker];
}
