import { ArrowDownToLine, Hand, Shirt } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isBomb } from "../../../content/item.ts";
import type { Character, Gear } from "../../../engine/characters/character.ts";
import { lyingHere } from "../../../engine/characters/gear.ts";
import { factsOf, gearLabel, isTextOnlyItem } from "../../../engine/characters/gear-facts.ts";
import { idleWordsOf } from "../../../engine/characters/gear-remarks.ts";
import { loadOf } from "../../../engine/characters/sheet.ts";
import { entryOf } from "../../../engine/entry-called.ts";
import { readingsOf } from "../../../engine/house-rules/trackers.ts";
import { plural } from "../../../rules/words.ts";
import { useOpen } from "../../data/open-campaign.ts";
import { useTable } from "../../data/table.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { openSheet } from "../../ui/overlay.tsx";
import { act } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import { ItemSheet } from "../fight/use-sheets.tsx";
import { Adder } from "./adder.tsx";
import { GearEditor } from "./editors.tsx";
import { Trackers } from "./trackers.tsx";

const NONE = -1;

export function GearList({ character }: { readonly character: Character }): ComponentChildren {
  const table = useTable();
  const who = character.id;
  const [open, setOpen] = usePlayDraft(`open item ${who}`, NONE);
  const onGround = lyingHere(table);

  /** What is only text opens at once, for the number that it lacks. */
  async function add(item: string): Promise<boolean> {
    if (!(await act("gear.add", { who, item }))) return false;
    const added = useOpen.getState().campaign?.state.characters.find(({ id }) => id === who)?.gear[
      character.gear.length
    ];
    setOpen(
      added && (isTextOnlyItem(added, table) || idleWordsOf(added, table.content)) ? character.gear.length : NONE,
    );
    return true;
  }

  return (
    <section className="gear">
      <h3>Gear: {plural(loadOf(character, table.content).slots, "slot")}</h3>
      <ul className="list things">
        {character.gear.map((gear, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two lines may be alike in everything but their place
          <li key={at} data-open={open === at || undefined}>
            <div className="row tight">
              <Button className="thing" aria-expanded={open === at} onClick={() => setOpen(open === at ? NONE : at)}>
                <span className="visually-hidden no-print">Edit</span> {gearLabel(gear)}{" "}
                <span className="facts-line">{factsOf(gear, table)}</span>
                {isTextOnlyItem(gear, table) && <span className="facts-line no-print">only text</span>}
                {gear.worn && gear.equipped && <span className="facts-line only-print">worn</span>}
              </Button>
              <GearButtons character={character} gear={gear} />
            </div>
            {open === at && <GearEditor character={character} gear={gear} onDone={() => setOpen(NONE)} />}
            <Trackers who={`${who}/${gear.name}`} whose={gear.name} readings={readingsOf(gear, "item", table)} />
          </li>
        ))}
        {Object.entries(onGround).map(([at, { gear }]) => (
          <li key={`ground ${at}`} className="row tight no-print">
            <span className="grow faint">{gear.name} lies here</span>
            <Button
              look="quiet"
              aria-label={`Take ${gear.name}`}
              onClick={() => act("gear.take", { who, item: gear.name })}
            >
              Take
            </Button>
          </li>
        ))}
      </ul>
      <Adder kind="item" label="An item" who={who} onAdd={add} />
    </section>
  );
}

function GearButtons({ character, gear }: { readonly character: Character; readonly gear: Gear }): ComponentChildren {
  const table = useTable();
  const entry = entryOf("item", gear, table.content);
  const input = { who: character.id, item: `#${character.gear.indexOf(gear) + 1}` };
  const hasUse = Boolean(
    entry?.use ?? entry?.casts ?? gear.casts ?? gear.heals ?? entry?.heals ?? (entry && isBomb(entry)),
  );
  const isSpent = gear.count > 1 || gear.uses || gear.facts || !entry;
  const verb = table.ruleset.hooks.verb(gear) ?? (!hasUse && !gear.worn && !gear.damage && isSpent && "Use up");
  const quiet = (word: string, onClick: () => unknown): ComponentChildren => (
    <Button look="quiet" aria-label={`${word} ${gear.name}`} onClick={onClick}>
      {word}
    </Button>
  );
  return (
    <>
      {hasUse && quiet("Use", () => openSheet(<ItemSheet holder={character} gear={gear} />))}
      {gear.burns
        ? quiet("Light", () => act("light", { ...input, item: gear.name }))
        : verb && !hasUse && quiet(verb, () => act("gear.use", input))}
      {(gear.worn || (gear.damage && !gear.radius)) && (
        <IconButton
          icon={gear.worn ? Shirt : Hand}
          label={`Equip ${gear.name}`}
          aria-pressed={Boolean(gear.equipped)}
          onClick={() => act("gear.equip", input)}
        />
      )}
      <IconButton icon={ArrowDownToLine} label={`Drop ${gear.name}`} onClick={() => act("gear.drop", input)} />
    </>
  );
}
