import type { Pack } from "../../content/entry.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { InputError } from "../../dice/errors.ts";
import { idMaker } from "../../formats/import/ids.ts";
import { textCodec } from "../../formats/pack/codecs.ts";
import { propertyTexts, readProperties, withProperties } from "../../formats/pack/edit-entry.ts";
import { createContent } from "../../language/content.ts";
import type { Mistake } from "../../language/mistake.ts";
import { readProgram } from "../../language/program.ts";
import { HOUSE_PACK } from "../data/own-packs.ts";
import type { Known } from "./completion.ts";

/** A rule as it is typed. Its properties are texts, by the keys that a pack file gives them. */
export interface RuleDraft extends Pick<RuleEntry, "name" | "text" | "source"> {
  readonly properties: Readonly<Record<string, string>>;
}

/** Its rule lacks the properties that are at fault, and is in its content. */
export interface DraftReading extends Known {
  /** What is wrong with each property that is at fault, by key. */
  readonly faults: Readonly<Record<string, string>>;
  /** With those that it can be run in spite of. */
  readonly mistakes: readonly Mistake[];
  /** The first thing that keeps it from being run. */
  readonly problem?: string;
}

const UNNAMED = "My rule";

export function draftOf(rule: RuleEntry): RuleDraft {
  const lists = {
    inputs: rule.inputs?.map((input) => textCodec.format(input)).join("\n") ?? "",
    results: rule.results?.join(", ") ?? "",
  };
  return { name: rule.name, text: rule.text, source: rule.source, properties: { ...propertyTexts(rule), ...lists } };
}

/** A rule that has no id yet is read with the one that saving it would give it. */
export function readDraft(draft: RuleDraft, savedId: string | undefined, packs: readonly Pack[]): DraftReading {
  const name = draft.name.trim() || UNNAMED;
  const ids = (): string[] => packs.flatMap(({ entries }) => entries.map(({ id }) => id));
  const id = savedId ?? idMaker(HOUSE_PACK, ids())(name);
  const { values, faults } = readProperties("rule", draft.properties);
  const rule: RuleEntry = { ...values, kind: "rule", id, name, text: draft.text, source: draft.source };
  const content = createContent([...packs, { name: HOUSE_PACK, entries: [rule] }]);
  const program = readProgram(rule, content);
  const [fault] = Object.entries(faults);
  // Without its inputs, every use of one would seem a mistake.
  const mistakes = fault ? [] : program.mistakes;
  const blank = draft.source.trim() === "" ? "it has no statements yet" : undefined;
  const problem = fault?.join(": ") ?? mistakes[0]?.message ?? blank;
  return { rule, content, program, faults, mistakes: [...mistakes, ...program.doubts], problem };
}

/** The rule as a pack would hold it. Throws whatever is wrong with it. */
export function finished(draft: RuleDraft, reading: DraftReading): RuleEntry {
  if (reading.problem) throw new InputError(reading.problem);
  const under = reading.content.packs.slice(0, -1);
  return withProperties({ ...reading.rule, name: draft.name.trim() }, draft.properties, under) as RuleEntry;
}
