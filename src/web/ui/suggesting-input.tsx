import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { TextInput } from "./inputs.tsx";

interface SuggestingProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly help?: string;
  readonly error?: string;
  readonly names: readonly (string | undefined)[];
  onChange(value: string): void;
}

/** A box that takes any text, and offers some names. */
export function SuggestingInput({ names, ...box }: SuggestingProps): ComponentChildren {
  const id = useId();
  return (
    <>
      <TextInput {...box} list={id} />
      <datalist id={id}>{[...new Set(names)].map((name) => name && <option key={name} value={name} />)}</datalist>
    </>
  );
}
