// Forms that open in place on a character's sheet, to change who they are, an item or a spell.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { findAction } from "../../../campaign/features.ts";
import { callingOf } from "../../../engine/characters/calling.ts";
import type { Character, Gear, KnownSpell } from "../../../engine/characters/character.ts";
import { isTextOnlyItem } from "../../../engine/characters/gear-facts.ts";
import { leftOf } from "../../../engine/characters/holding.ts";
import { whyUncounted } from "../../../engine/characters/numbers.ts";
import { writeSkill } from "../../../engine/characters/read-sheet.ts";
import { entry, type Fields, optional } from "../../../rules/fields.ts";
import { useTable } from "../../data/table.ts";
import { WriteLink } from "../../editor/write-link.tsx";
import { Button } from "../../ui/button.tsx";
import { FieldsForm, type Typed } from "../../ui/fields-form.tsx";
import { Stepper, TextArea } from "../../ui/inputs.tsx";
import { act } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import { GearRules } from "./gear-rules.tsx";

const UNCHANGED: Typed = {};

interface Changes {
  readonly typed: Typed;
  change(typed: Typed): void;
  /** Takes the action with what was changed. A box that was emptied is given as `emptied`. */
  save(action: string, given: object, emptied: string): Promise<boolean>;
}

/** Only what differs is kept as the draft, so that play can go on changing the rest. */
function useChanges(draft: string, values: Readonly<Record<string, unknown>>): Changes {
  const [changes, setChanges] = usePlayDraft(draft, UNCHANGED);
  const written = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
  const typed = {
    ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, written(value)])),
    ...changes,
  };
  return {
    typed,
    change(next) {
      const keys = Object.keys({ ...typed, ...next }).filter((key) => (next[key] ?? "") !== written(values[key]));
      setChanges(Object.fromEntries(keys.map((key) => [key, next[key] ?? ""])));
    },
    async save(action, given, emptied) {
      const input = Object.entries(changes).map(([key, value]) => [key, value || (key === "name" ? "" : emptied)]);
      if (input.length > 0 && !(await act(action, { ...given, ...Object.fromEntries(input) }))) return false;
      setChanges(UNCHANGED);
      return true;
    },
  };
}

const fieldsOf = (action: string, isWanted: (key: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(findAction(action).input).filter(([key]) => isWanted(key)));

interface EditorProps {
  readonly character: Character;
  onDone(): void;
}

function SaveButton({ save, onDone }: { save(): Promise<boolean>; onDone(): void }): ComponentChildren {
  return (
    <Button look="primary" onClick={async () => (await save()) && onDone()}>
      Save
    </Button>
  );
}

export function CharacterEditor({ character, onDone }: EditorProps): ComponentChildren {
  const { content } = useTable();
  const { id: who, name, notes, title, skills = [], retainer = false } = character;
  const { typed, change, save } = useChanges(`edit ${who}`, {
    ...{ name, notes, retainer, class: callingOf(character, content), like: title && character.class },
    skills: skills.map(writeSkill).join(", "),
  });
  const fields = {
    ...fieldsOf("character.edit", (key) => key !== "who" && key !== "notes"),
    like: optional(entry("a class whose numbers they have", "class")),
  };
  // A borrowed class goes with a new name for it, unless the form has dropped it.
  const given = { who, ...(title && typed.like && typed.class !== title && { like: typed.like }) };
  return (
    <div className="stack inset">
      <FieldsForm fields={fields} typed={typed} onChange={change} />
      <TextArea label="Notes" value={typed.notes ?? ""} onChange={(notes) => change({ ...typed, notes })} />
      <SaveButton save={() => save("character.edit", given, "")} onDone={onDone} />
    </div>
  );
}

export function GearEditor({ character, gear, onDone }: EditorProps & { readonly gear: Gear }): ComponentChildren {
  const table = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const given = { who: character.id, item: `#${character.gear.indexOf(gear) + 1}` };
  const [some, setSome] = usePlayDraft(`some ${character.id} ${gear.name}`, "", gear.count);
  const values: Record<string, unknown> = {
    ...gear,
    armor: gear.armor?.max,
    left: gear.uses && leftOf(gear),
    rules: gear.rules?.join(","),
  };
  const { typed, change, save } = useChanges(`edit ${character.id} ${gear.name}`, values);
  const likely = isTextOnlyItem(gear, table)
    ? ["damage", "worn", "ac", "armor", "heals", "burns", "casts"]
    : [(gear.damage || gear.worn) && "bonus", gear.worn && "ac"];
  const isShown = (key: string): boolean =>
    !(key in given) &&
    key !== "rules" &&
    !whyUncounted(key === "armorWeight" ? "ac" : key, table) &&
    (showsAll || Boolean(typed[key]) || values[key] !== undefined || likely.includes(key));
  const others = table.state.characters.filter((other) => other !== character && other.status !== "dead");
  const part = async (action: string, more = {}): Promise<unknown> =>
    (await act(action, { ...given, count: some.trim() || undefined, ...more })) && onDone();
  return (
    <div className="stack inset no-print">
      <FieldsForm fields={fieldsOf("gear.edit", isShown)} typed={typed} onChange={change} />
      <GearRules value={typed.rules ?? ""} onChange={(rules) => change({ ...typed, rules })} />
      <div className="chips">
        <SaveButton save={() => save("gear.edit", given, "none")} onDone={onDone} />
        {!showsAll && <Button onClick={() => setShowsAll(true)}>More numbers</Button>}
        <WriteLink query={{ who: character.id, item: gear.name }} />
      </div>
      {gear.count > 1 && (
        <Stepper
          label="How many to part with"
          min={1}
          max={gear.count}
          placeholder={String(gear.count)}
          value={some}
          onChange={setSome}
        />
      )}
      <div className="chips">
        {others.map(({ id, name }) => (
          <Button key={id} onClick={() => part("gear.drop", { to: id })}>
            Hand to {name}
          </Button>
        ))}
        <Button look="danger" onClick={() => part("gear.remove")}>
          Remove
        </Button>
      </div>
    </div>
  );
}

export function SpellEditor({
  character,
  spell,
  onDone,
}: EditorProps & { readonly spell: KnownSpell }): ComponentChildren {
  const given = { who: character.id, spell: spell.id };
  const { typed, change, save } = useChanges(`edit ${character.id} spell ${spell.id}`, spell);
  return (
    <div className="stack inset no-print">
      <FieldsForm fields={fieldsOf("spell.learn", (key) => !(key in given))} typed={typed} onChange={change} />
      <div className="chips">
        <SaveButton save={() => save("spell.learn", given, "none")} onDone={onDone} />
        <Button look="danger" onClick={async () => (await act("spell.forget", given)) && onDone()}>
          Remove
        </Button>
      </div>
    </div>
  );
}
