import { Download, Pencil, Printer, Skull } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { sheetOf } from "../../../campaign/character-sheet.ts";
import { exportCharacter } from "../../../campaign/export-character.ts";
import type { Audience } from "../../../engine/audience.ts";
import type { Character } from "../../../engine/characters/character.ts";
import { marksOf } from "../../../engine/glance.ts";
import type { Offer } from "../../../engine/hooks.ts";
import { readingsOf } from "../../../engine/house-rules/trackers.ts";
import { mayHaveMagic } from "../../../engine/magic/known-spells.ts";
import { classesIn, classOf } from "../../../rules/game/classes.ts";
import { slug } from "../../../tables/ids.ts";
import { useTable } from "../../data/table.ts";
import { DiceText } from "../../rolling/live-text.tsx";
import { Button } from "../../ui/button.tsx";
import { Chips } from "../../ui/chips.tsx";
import { download } from "../../ui/download.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { namedOptions } from "../../ui/words.ts";
import { act, actAndClose } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import { PowerButtons } from "../fight/moves.tsx";
import { NotesAbout } from "../journal/table-notes.tsx";
import { RareActions } from "../rare-actions.tsx";
import { FromSystems } from "../systems.tsx";
import { CharacterEditor } from "./editors.tsx";
import { GearList } from "./gear-list.tsx";
import { Abilities, Saves, Skills, Weapons } from "./rollables.tsx";
import { SpellList } from "./spell-list.tsx";
import { Trackers } from "./trackers.tsx";
import { Standing, Vitals } from "./vitals.tsx";
import { offersToAnyone, Wellbeing } from "./wellbeing.tsx";
import "./character-sheet.css";

const MOST_SPELLS_IN_A_COLUMN = 8;

export function CharacterSheet({ id }: { readonly id: string }): ComponentChildren {
  const table = useTable();
  const character = table.state.characters.find((each) => each.id === id);
  if (!character) return null;
  const sheet = sheetOf(character, table);
  const notes = [...character.traits, character.notes ?? ""].filter(Boolean).join("\n");
  const spells = <SpellList character={character} lines={sheet.spells} />;
  const hasManySpells = sheet.spells.length > MOST_SPELLS_IN_A_COLUMN;
  return (
    <Sheet title={`${character.name}, ${sheet.calling}`}>
      <article className="paper" data-status={character.status}>
        <Banners character={character} offers={sheet.offers} />
        <div className="paper-columns">
          <div className="stack">
            <Vitals character={character} />
            <Trackers who={id} readings={readingsOf(character, "character", table)} />
            <div className="stack no-print">
              <Wellbeing creature={character} />
            </div>
            <Abilities character={character} lines={sheet.abilities} />
            <Weapons character={character} lines={sheet.weapons} />
            <Saves character={character} lines={sheet.saves} />
          </div>
          <div className="stack">
            <Skills character={character} lines={sheet.skills} />
            {sheet.powers.length > 0 && character.status !== "dead" && (
              <section className="powers">
                <h3>Powers</h3>
                <div className="chips">
                  <PowerButtons user={character} />
                </div>
                <p className="only-print">{sheet.powers.map(({ name }) => name).join(", ")}</p>
              </section>
            )}
            {!hasManySpells && spells}
            <Standing character={character} nextXp={sheet.nextXp} />
            {notes && (
              <section>
                <h3>Notes</h3>
                <p className="prose">
                  <DiceText text={notes} />
                </p>
              </section>
            )}
          </div>
        </div>
        {hasManySpells && spells}
        <GearList character={character} />
        <div className="stack no-print">
          <NotesAbout name={character.name} />
        </div>
        <Doings character={character} />
      </article>
    </Sheet>
  );
}

/** What the referee must know before anything else on the sheet. */
function Banners({
  character,
  offers,
}: {
  readonly character: Character;
  readonly offers: readonly Offer[];
}): ComponentChildren {
  const table = useTable();
  const { id: who, name, status } = character;
  const marksFor = (audience: Audience): string =>
    marksOf(character, table, audience)
      .filter((mark) => mark !== "dead")
      .join(", ");
  // A printed sheet goes to its player.
  const [marks, printed] = [marksFor("referee"), marksFor("players")];
  return (
    <>
      {status === "dead" && (
        <p className="epitaph">
          <Skull aria-hidden /> {name} is dead.
        </p>
      )}
      {marks && <p className="warn figure no-print">{marks}</p>}
      {printed && <p className="warn figure only-print">{printed}</p>}
      {offers.map(({ action, label }) => (
        <Button key={action} look="primary" onClick={() => act(action, { who })}>
          {label}
        </Button>
      ))}
      {classOf(character.class, table.content).isOnlyNamed && (
        <details className="no-print">
          <summary>No pack has this class, so {name} has the numbers of ordinary folk</summary>
          <Chips
            label="Type over them, or borrow those of a"
            options={namedOptions(classesIn(table.content))}
            onTap={(like) => act("character.edit", { who, like })}
          />
        </details>
      )}
    </>
  );
}

function Doings({ character }: { readonly character: Character }): ComponentChildren {
  const table = useTable();
  const { id: who, name, status } = character;
  const [isEditing, setEditing] = usePlayDraft(`editing ${who}`, false);
  const magic = character.magic ? "Change magic" : mayHaveMagic(character, table.content) && "Give magic";
  const whileAlive = [...offersToAnyone(table), ...(magic ? [{ action: "character.awaken", label: magic }] : [])];
  const offers = [
    ...(status === "dead" ? [] : whileAlive),
    ...table.ruleset.hooks.offers(table, character),
    { action: "character.remove", label: "Delete the character" },
  ];
  const save = (): void =>
    download(`${slug(name) || "character"}.json`, exportCharacter(character, table), "application/json");
  return (
    <div className="stack no-print">
      <div className="chips">
        <Button icon={Pencil} aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
          Edit
        </Button>
        <Button icon={Printer} onClick={() => window.print()}>
          Print
        </Button>
        <Button icon={Download} onClick={save}>
          Export
        </Button>
        <Button onClick={() => actAndClose("character.retire", { who })}>Retire</Button>
      </div>
      {isEditing && <CharacterEditor character={character} onDone={() => setEditing(false)} />}
      <FromSystems at="SheetMoves" character={character} />
      <RareActions label="More" offers={offers} given={{ who }} />
    </div>
  );
}
