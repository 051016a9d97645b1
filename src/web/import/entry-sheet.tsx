import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Pack } from "../../content/entry.ts";
import { ascending } from "../../content/printed/family.ts";
import type { StatBlock } from "../../content/printed/read-stat-block.ts";
import { propertyTexts, withProperties } from "../../formats/pack/edit-entry.ts";
import { propertiesOf } from "../../formats/pack/properties.ts";
import { useContent } from "../data/content.ts";
import { Button } from "../ui/button.tsx";
import { Select, TextArea, TextInput } from "../ui/inputs.tsx";
import { finishSheet } from "../ui/overlay.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { labelOf, VERBATIM } from "../ui/words.ts";
import { BorneRules } from "./borne-rules.tsx";
import { ExtendsBox } from "./extends-box.tsx";
import { FromABook } from "./from-a-book.tsx";
import { TableEditor } from "./table-editor.tsx";
import { WanderingBox, withWanderingId } from "./wandering-box.tsx";

/** The properties that are always offered, with an example of each. Any others that an entry has are shown too. */
const OFFERED: Partial<Record<Entry["kind"], Readonly<Record<string, string>>>> = {
  monster: {
    hd: "4+1",
    hp: "19",
    ac: "14, or 5 [14]",
    armor: "1",
    attacks: "2 claws 1d4, bite 1d8 + poison",
    "attack-bonus": "+4",
    morale: "8",
    saves: "10 11 12 13 14",
    "save-as": "Fighter 4",
    abilities: "STR 14, WIL 8",
    movement: "120' (40')",
    xp: "1,200",
    appearing: "1d6 (2d6)",
    treasure: "C",
    tactics: "Lie in wait; Flee from fire",
  },
  spell: {
    level: "3",
    classes: "witch 3",
    range: "60'",
    duration: "1d6 turns",
    damage: "(@level)d6 fire",
    save: "half",
    healing: "1d6+1",
  },
  item: { cost: "10", slots: "1", damage: "1d8", armor: "1" },
  site: {
    type: "dungeon, cave, town or region",
    "known-as": "what the players call it",
    entrance: "1",
    wandering: "",
    "hours-away": "2",
    land: "forest = 0101-0305",
  },
  condition: { attack: "-2", defense: "-2", helpless: "yes" },
  tracker: { on: "character, party or item", start: "0", max: "10" },
  class: {
    "hit-die": "1d8",
    kit: "sword; shield",
    skills: "Climb: 1d6 <= 2",
    caster: "yes",
  },
  game: {
    coin: "groat, groats",
    "daily-healing": "1d3",
    "at-zero": "save, dead, down or standing",
  },
  rule: { inputs: "level = 1; weapon = 1d6", results: "damage" },
  hazard: {
    save: "poison",
    "full-on": "1-5",
    full: "You die. {#dead}",
    partial: "You take {damage=1d6} damage.",
    saved: "You are unhurt.",
  },
};
const LONG = ["inputs", "land", "attacks", "tactics", "full", "partial", "saved", "skills", "kit"];
/** More would be cut off in a box of one line, which would also drop any line breaks. */
const FITS_A_LINE = /^.{0,20}$/;
/** These are not typed. */
const CHOSEN = ["rules", "picture", "extends"];
const labelOfProperty = (key: string): string => (key.length === 2 && key !== "on" ? key.toUpperCase() : labelOf(key));

/** In a book a lone number under 10 counts down, but a pack's counts up. */
function doubtInAc(typed = ""): string | undefined {
  if (!/^-?\d$/.test(typed.trim())) return undefined;
  const { ac, descendingAc } = ascending({ loneAc: Number(typed) }, undefined);
  return `This is worse than no armor. If it counts down, write ${descendingAc} [${ac}].`;
}

interface EntrySheetProps {
  readonly entry: Entry;
  /** The pack that it is in, whose other entries it may call. */
  readonly pack: Pack;
  /** What its drafts' names start with. */
  readonly draftName: string;
  onSave(entry: Entry): unknown;
}

export function EntrySheet({ entry: first, pack, draftName, onSave }: EntrySheetProps): ComponentChildren {
  const content = useContent();
  const [entry, setEntry] = useDraft(`${draftName} entry`, first);
  const [properties, setProperties] = useDraft(`${draftName} properties`, propertyTexts(first));
  const examples = OFFERED[entry.kind] ?? {};
  const keys = Object.keys({ ...examples, ...properties }).filter((key) => !CHOSEN.includes(key));
  const others = propertiesOf(entry.kind)
    .map(({ key }) => key)
    .filter((key) => !keys.includes(key) && !CHOSEN.includes(key))
    .sort();
  // As they were when the sheet opened, since a box that changed its kind would lose the focus.
  const [long] = useState([...LONG, ...keys.filter((key) => !FITS_A_LINE.test(properties[key] ?? ""))]);

  // Places are edited apart from their site, so a draft may hold old ones.
  const whole = entry.kind === "site" && first.kind === "site" ? { ...entry, places: first.places } : entry;
  const save = (): Promise<boolean> =>
    finishSheet(() => onSave(withProperties(whole, withWanderingId(properties, content), [...content.packs, pack])));

  function takeStatBlock(block: StatBlock): void {
    const { name, text } = block;
    setEntry({ ...entry, name: name || entry.name, text: [entry.text, text].filter(Boolean).join("\n\n") });
    setProperties({ ...properties, ...propertyTexts({ kind: "monster", id: entry.id, ...block }) });
  }

  return (
    <Sheet
      title={first.name || `A new ${first.kind}`}
      place="top"
      footer={
        <Button look="primary" onClick={save}>
          Done
        </Button>
      }
    >
      {entry.kind === "monster" && <FromABook draftName={draftName} onRead={takeStatBlock} />}
      <TextInput label="Name" value={entry.name} onChange={(name) => setEntry({ ...entry, name })} />
      {(entry.kind === "class" || entry.kind === "game") && (
        <ExtendsBox
          entry={entry}
          value={properties.extends ?? ""}
          onChange={(parent) => setProperties({ ...properties, extends: parent })}
        />
      )}
      {entry.kind === "table" && <TableEditor table={entry} pack={pack} onChange={setEntry} />}
      {entry.kind === "rule" && (
        <TextArea
          {...VERBATIM}
          label="Statements"
          rows={8}
          value={entry.source}
          onChange={(source) => setEntry({ ...entry, source })}
        />
      )}
      <div className="fields">
        {keys.map((key) => {
          const Plain = long.includes(key) || properties[key]?.includes("\n") ? TextArea : TextInput;
          const Box = entry.kind === "site" && key === "wandering" ? WanderingBox : Plain;
          return (
            <Box
              key={key}
              label={labelOfProperty(key)}
              placeholder={examples[key] && `e.g. ${examples[key]}`}
              help={entry.kind === "monster" && key === "ac" ? doubtInAc(properties[key]) : undefined}
              value={properties[key] ?? ""}
              onChange={(text) => setProperties({ ...properties, [key]: text })}
            />
          );
        })}
      </div>
      {others.length > 0 && (
        <Select
          label="Add a property"
          options={[{ value: "", label: "—" }, ...others.map((key) => ({ value: key, label: labelOfProperty(key) }))]}
          value=""
          onChange={(key) => setProperties({ ...properties, [key]: "" })}
        />
      )}
      {propertiesOf(entry.kind).some(({ key }) => key === "rules") && (
        <BorneRules
          pack={pack}
          value={properties.rules ?? ""}
          onChange={(rules) => setProperties({ ...properties, rules })}
        />
      )}
      <TextArea label="Description" value={entry.text} onChange={(text) => setEntry({ ...entry, text })} />
    </Sheet>
  );
}
