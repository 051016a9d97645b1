import type { ComponentChildren } from "preact";
import { entriesToOffer } from "../../content/nearness.ts";
import type { Field, Fields } from "../../rules/fields.ts";
import { classesIn } from "../../rules/game/classes.ts";
import { coinName } from "../../rules/game/game.ts";
import { useShownContent } from "../data/content.ts";
import { useOpen } from "../data/open-campaign.ts";
import { Check, type Option, Segments, Select, Stepper, TextInput } from "./inputs.tsx";
import { outcomeOf } from "./notices.ts";
import { thingsToName } from "./things-to-name.ts";
import { labelOf, optionsOf } from "./words.ts";

/** What has been typed or chosen, by key. A key that is absent takes its default, so this suits `parseFields`. */
export type Typed = Readonly<Record<string, string>>;

const MOST_SEGMENTS = 5;

/** What was typed, less any for inputs that an edited rule no longer has. */
export function typedFor(fields: Fields, typed: Typed): Typed {
  return Object.fromEntries(Object.entries(typed).filter(([key]) => Object.hasOwn(fields, key)));
}

interface FieldsFormProps {
  readonly fields: Fields;
  readonly typed: Typed;
  onChange(typed: Typed): void;
}

export function FieldsForm({ fields, typed, onChange }: FieldsFormProps): ComponentChildren {
  const coin = coinName(useShownContent());
  const entries = Object.entries(fields);
  if (entries.length === 0) return null;
  return (
    <div className="fields">
      {entries.map(([key, field]) => {
        const { [key]: value = "", ...others } = typed;
        const change = (next: string): void => onChange(next === "" ? others : { ...others, [key]: next });
        return <FieldInput key={key} label={labelOf(key, coin)} field={field} value={value} onChange={change} />;
      })}
    </div>
  );
}

interface FieldInputProps {
  readonly label: string;
  readonly field: Field<unknown>;
  readonly value: string;
  onChange(value: string): void;
}

function FieldInput({ label, field, value, onChange }: FieldInputProps): ComponentChildren {
  const content = useShownContent();
  const { control, notes } = field;
  const names = control.type === "text" ? control.names : undefined;
  const state = useOpen(({ campaign }) => names && campaign?.state);
  const fallback = String(field.default ?? "");
  const shared = {
    label,
    help: field.help === label.toLowerCase() ? undefined : field.help,
    error: value ? outcomeOf(() => field.parse(value)).problem : undefined,
    onChange,
  };
  const unset: Option[] = fallback === "" ? [{ value: "", label: "—" }] : [];

  if (names && state) {
    const options = [...unset, ...thingsToName(state, content, names)];
    return <Select {...shared} help={undefined} options={options} value={value || fallback} />;
  }
  switch (control.type) {
    case "integer":
      return <Stepper {...shared} min={control.min} max={control.max} value={value} placeholder={fallback} />;
    case "flag":
      return <Check {...shared} value={value === "true"} onChange={(on) => onChange(on ? "true" : "")} />;
    case "choice": {
      const options = [...unset, ...optionsOf(control.choices.map(String))];
      const Choice = options.length <= MOST_SEGMENTS ? Segments : Select;
      const meanings = notes && options.map((option) => `${option.label}: ${notes[option.value]}.`).join("\n");
      return <Choice {...shared} help={meanings ?? shared.help} options={options} value={value || fallback} />;
    }
    case "entry": {
      const listed =
        control.kind === "class"
          ? classesIn(content)
          : entriesToOffer(control.kind, content).filter(({ tags }) => !control.tag || tags?.includes(control.tag));
      const entries = listed.map(({ id, name }) => ({ value: id, label: name }));
      return <Select {...shared} options={[...unset, ...entries]} value={value || fallback} />;
    }
    case "list":
      return <TextInput {...shared} help={`${field.help}; put commas between them`} value={value} />;
    default:
      return <TextInput {...shared} autoCapitalize="off" value={value} placeholder={fallback} />;
  }
}
