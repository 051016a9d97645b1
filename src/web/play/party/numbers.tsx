import type { ComponentChildren } from "preact";
import { numbersOf, whyUncounted } from "../../../engine/characters/numbers.ts";
import type { Creature } from "../../../engine/fight/state.ts";
import { gameOf } from "../../../rules/game/game.ts";
import { useContent } from "../../data/content.ts";
import { useTable } from "../../data/table.ts";
import { act } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";

interface NumbersProps {
  readonly creature: Creature;
  /** As the action `set` names them. Any that the creature lacks is left out. */
  readonly names: readonly string[];
  readonly initiative?: number;
}

/** Boxes as on a paper sheet. What is typed over a number overrules it. */
export function Numbers({ creature, names, initiative }: NumbersProps): ComponentChildren {
  const table = useTable();
  const numbers: Record<string, number | undefined> = { ...numbersOf(creature, table), initiative };
  return (
    <div className="numbers">
      {names.map(
        (name) =>
          !whyUncounted(name, table) && (
            <SheetNumber key={name} creature={creature} name={name} value={numbers[name]} isLabelled />
          ),
      )}
    </div>
  );
}

interface SheetNumberProps {
  readonly creature: Creature;
  readonly name: string;
  readonly value: number | undefined;
  /** Otherwise its place says what it is, and only a screen reader is told. */
  readonly isLabelled?: boolean;
}

export function SheetNumber({ creature, name, value, isLabelled }: SheetNumberProps): ComponentChildren {
  const { abilities, lowestScore } = gameOf(useContent());
  if (value === undefined) return null;
  return (
    <NumberBox
      draftName={`number ${creature.id} ${name}`}
      label={name.replaceAll("-", " ").replace("encumbrance", "load")}
      hidesLabel={!isLabelled}
      isSigned={["ac", "attack", "initiative", ...(lowestScore < 0 ? abilities : [])].includes(name)}
      onEnter={(typed) => act("set", { who: creature.id, number: name, value: typed, offer: true })}
      value={value}
      isOverruled={"overruled" in creature && (name === "thac0" ? "attack" : name) in creature.overruled}
    />
  );
}

interface NumberBoxProps {
  readonly draftName: string;
  readonly label: string;
  readonly value: number;
  readonly isOverruled?: boolean;
  readonly hidesLabel?: boolean;
  /** A phone's number pad has no minus sign. */
  readonly isSigned?: boolean;
  /** It is left off paper, which goes to the players. */
  readonly isSecret?: boolean;
  /** Is given nothing if the box was emptied. */
  onEnter(typed: string | undefined): Promise<unknown>;
}

export function NumberBox(props: NumberBoxProps): ComponentChildren {
  const { draftName, label, value, isOverruled, hidesLabel, isSigned, isSecret, onEnter } = props;
  const [typed, setTyped] = usePlayDraft<string | undefined>(draftName, undefined, value);

  async function overrule(): Promise<void> {
    if (typed !== undefined && typed !== String(value)) await onEnter(typed.trim() || undefined);
    setTyped(undefined);
  }

  return (
    <label
      className={isSecret ? "no-print" : undefined}
      title={isOverruled ? "Overruled. Empty the box to have it worked out again." : undefined}
    >
      <span className={hidesLabel ? "visually-hidden" : "label"}>{label}</span>
      <input
        className={typed === undefined ? "input figure" : "input figure warn"}
        data-overruled={isOverruled || undefined}
        inputMode={isSigned ? "text" : "numeric"}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={overrule}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </label>
  );
}
