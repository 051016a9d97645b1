// A pack names a table of wandering monsters by its id, and a referee knows it by its name.
import type { ComponentChildren, ComponentProps } from "preact";
import type { Content } from "../../content/content.ts";
import { tableCalled } from "../../content/table-called.ts";
import { useOwnPacks } from "../data/own-packs.ts";
import { SuggestingInput } from "../ui/suggesting-input.tsx";

type Texts = Readonly<Record<string, string>>;

/** A form's texts, with the id of the table that its box for wandering names. */
export function withWanderingId(texts: Texts, content: Content): Texts {
  const wandering = tableCalled(texts.wandering ?? "", content);
  return wandering ? { ...texts, wandering } : texts;
}

export function WanderingBox(box: Omit<ComponentProps<typeof SuggestingInput>, "names">): ComponentChildren {
  const tables = useOwnPacks().flatMap(({ entries }) => entries.filter(({ kind }) => kind === "table"));
  return (
    <SuggestingInput {...box} placeholder="a table, or none" names={[...tables.map(({ name }) => name), "none"]} />
  );
}
