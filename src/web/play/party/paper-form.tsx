import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { factsOf, gearLabel, isTextOnlyItem } from "../../../engine/characters/gear-facts.ts";
import { gearLinesIn } from "../../../engine/characters/gear-list.ts";
import { idleWordsOf } from "../../../engine/characters/gear-remarks.ts";
import { moneyIn } from "../../../engine/characters/money.ts";
import { whyUncounted } from "../../../engine/characters/numbers.ts";
import { readGear } from "../../../engine/characters/read-gear.ts";
import { readCalling } from "../../../engine/characters/read-sheet.ts";
import type { Table } from "../../../engine/feature.ts";
import { classCalled, classesIn } from "../../../rules/game/classes.ts";
import { coinName } from "../../../rules/game/game.ts";
import { trialKey } from "../../../rules/game/trials.ts";
import { capitalized } from "../../../rules/words.ts";
import { useTable } from "../../data/table.ts";
import { Button } from "../../ui/button.tsx";
import type { Typed } from "../../ui/fields-form.tsx";
import { Check, Select, TextArea, TextInput } from "../../ui/inputs.tsx";
import { outcomeOf } from "../../ui/notices.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { namedOptions } from "../../ui/words.ts";
import { actAndClose } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import "./character-sheet.css";

const BLANK: Typed = {};
/** A game whose sheets may have no class gives one of its classes this name. */
const CLASSLESS = "Adventurer";

/** The boxes named "abilities str" and "abilities dex" are the one input `abilities`, as "str 13; dex 9". */
function inputOf(typed: Typed): Typed {
  const input: Record<string, string> = {};
  for (const [box, value] of Object.entries(typed)) {
    const [key = "", part] = box.split(" ");
    if (value.trim()) input[key] = part ? `${input[key] ?? ""}${part} ${value.trim()}; ` : value.trim();
  }
  return input;
}

/** What each piece of gear will be taken for, so that a slip shows before it matters. */
function readingOf(text: string, table: Table): string {
  const readings = gearLinesIn(text, table.content).map((line) => {
    if (moneyIn(line, table.content)) return `${line}: to the purse`;
    const gear = readGear(line, table.content);
    const idle = idleWordsOf(gear, table.content);
    const facts = isTextOnlyItem(gear, table)
      ? "only text"
      : `${factsOf(gear, table)}${idle && `; "${idle}" is only text`}`;
    return `${gearLabel(gear)}${facts && `: ${facts}`}`;
  });
  return readings.join(" · ");
}

export function PaperForm(): ComponentChildren {
  const table = useTable();
  const { content, ruleset } = table;
  const { abilities, saves, armorClass, topLevel, averageScore, lowestScore } = ruleset.game;
  const [typed, setTyped] = usePlayDraft("character from paper", BLANK);
  const classes = useId();
  const bound = (key: string) => ({
    value: typed[key] ?? "",
    onChange: (value: string) => setTyped({ ...typed, [key]: value }),
  });
  const number = (key: string, label: string, placeholder?: string): ComponentChildren => (
    <TextInput
      key={key}
      label={label}
      inputMode={/^(hp|ac|attack)$/.test(key) || (key.startsWith("abilities") && lowestScore < 0) ? "text" : "numeric"}
      placeholder={placeholder}
      {...bound(key)}
    />
  );
  const tick = (key: string, label: string): ComponentChildren => (
    <Check label={label} value={Boolean(typed[key])} onChange={(on) => bound(key).onChange(on ? "true" : "")} />
  );
  const isOnlyNamed = Boolean(typed.class?.trim()) && !classCalled(readCalling(typed.class ?? "")[0], content);
  const ownSaves = saves.filter((save) => !abilities.includes(trialKey(save)));
  const gear = outcomeOf(() => readingOf(typed.gear ?? "", table));
  const usualClass = classCalled(CLASSLESS, content)?.name;
  const given = { ...typed, class: typed.class?.trim() || (usualClass ?? "") };
  const enter = (): Promise<void> =>
    actAndClose("character.enter", inputOf(isOnlyNamed ? given : { ...given, like: "" }));
  return (
    <Sheet
      title="A character from paper"
      place="top"
      footer={
        <Button look="primary" onClick={enter}>
          Join the party
        </Button>
      }
    >
      <p className="faint">Nothing is rolled, and what you leave empty is worked out.</p>
      <div className="row halves">
        <TextInput label="Name" data-autofocus {...bound("name")} />
        <TextInput label="Class" list={classes} placeholder={usualClass} {...bound("class")} />
      </div>
      <datalist id={classes}>
        {classesIn(content).map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      {isOnlyNamed && (
        <Select
          label="With the numbers of"
          help="No pack has that class. Any number can be typed below."
          options={[{ value: "", label: "Ordinary folk" }, ...namedOptions(classesIn(content))]}
          {...bound("like")}
        />
      )}
      <div className="boxes narrow">
        {abilities.map((key) => number(`abilities ${key}`, key.toUpperCase(), String(averageScore)))}
      </div>
      <div className="boxes">
        {number("level", "Level", "1")}
        {topLevel !== 1 && number("xp", "XP")}
        {number("hp", "HP")}
        {!whyUncounted("ac", table) && number("ac", "AC")}
        {!whyUncounted("attack", table) &&
          (armorClass === "descending" ? number("thac0", "THAC0") : number("attack", "Attack"))}
        {number("coins", capitalized(coinName(content)))}
      </div>
      <TextArea
        label="Gear"
        rows={3}
        placeholder="Sword +1, chain mail, Warhammer 1d8, 3 torches"
        help={gear.value}
        error={gear.problem}
        {...bound("gear")}
      />
      <TextInput label="Known spells" placeholder="Sleep, Glitter (level 2)" {...bound("spells")} />
      {ownSaves.length > 0 && (
        <fieldset>
          <legend className="label">Saves</legend>
          <div className="boxes">{ownSaves.map((save) => number(`saves ${trialKey(save)}`, save.name))}</div>
        </fieldset>
      )}
      <TextInput label="Skills" placeholder="Open Locks 25%, Listen 2-in-6" {...bound("skills")} />
      <TextArea label="Notes" rows={2} {...bound("notes")} />
      <div className="row">
        {tick("retainer", "A retainer")}
        {tick("kit", "With the class's kit")}
      </div>
    </Sheet>
  );
}
