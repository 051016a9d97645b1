import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { tableOf } from "../../campaign/features.ts";
import type { RuleEntry } from "../../content/rule.ts";
import type { Character, Gear } from "../../engine/characters/character.ts";
import { whyNotOn } from "../../engine/house-rules/actions.ts";
import { capitalized } from "../../rules/words.ts";
import { useContent } from "../data/content.ts";
import { useOpen } from "../data/open-campaign.ts";
import { addOwnEntries, HOUSE_PACK, ownPackOf, replaceOwnEntry, useOwnPacks } from "../data/own-packs.ts";
import { act } from "../play/act.ts";
import { notify } from "../ui/notices.ts";
import { Page } from "../ui/page.tsx";
import { hrefOf, navigate, type Route } from "../ui/route.ts";
import { RuleEditor } from "./rule-editor.tsx";

function showSaved(rule: RuleEntry, pack: string): void {
  const { id, name } = rule;
  navigate(hrefOf(["library", id]), { replace: true });
  const { campaign } = useOpen.getState();
  const isOff = campaign && !whyNotOn(rule, tableOf(campaign.state, useContent.getState()));
  const action = isOff ? { label: "Switch it on", run: () => act("rule.on", { rule: id }) } : undefined;
  notify({ text: `${name} is saved in ${pack}.`, action });
}

async function keep(rule: RuleEntry): Promise<RuleEntry> {
  const [added] = await addOwnEntries(HOUSE_PACK, (idFor) => [{ ...rule, id: idFor(rule.name) }]);
  return added as RuleEntry;
}

const add = async (rule: RuleEntry): Promise<void> => showSaved(await keep(rule), HOUSE_PACK);

/** Something that acts, to be changed into what is meant. */
const firstRuleFor = ({ name, damage }: Gear): RuleEntry => ({
  kind: "rule",
  id: `for ${name}`,
  name: capitalized(/\((.+)\)$/.exec(name)?.[1] ?? name),
  text: "",
  ...(damage ? { when: ["hit"], source: 'hurt target, 1d6, "fire"' } : { when: ["save"], source: "bonus += 1" }),
});

async function addFor(holder: Character, gear: Gear, rule: RuleEntry): Promise<void> {
  const { id } = await keep(rule);
  await act("gear.edit", {
    who: holder.id,
    item: `#${holder.gear.indexOf(gear) + 1}`,
    rules: [...(gear.rules ?? []), id],
  });
  navigate(hrefOf(["play"]), { replace: true });
}

/**
 * `#/write` is a new rule, `#/write?copy=its.id` one that starts from another, `#/write?who=id&item=name` one for an item
 * on a sheet, and `#/write/its.id` one of the user's own.
 */
export function EditorScreen({ path: [, id], query }: Route): ComponentChildren {
  const packs = useOwnPacks();
  const copied = useContent().find(query.get("copy") ?? "");
  const [who, item] = [query.get("who"), query.get("item")];
  const holder = useOpen(({ campaign }) => campaign?.state.characters.find((each) => each.id === who));
  const gear = holder?.gear.find(({ name }) => name === item);
  const original = useMemo(() => gear && firstRuleFor(gear), [gear]);
  if (holder && gear) {
    return (
      <Page title="Write a rule" kicker={`For ${holder.name}'s ${gear.name}`}>
        <RuleEditor key={original?.id} original={original} onSave={(rule) => addFor(holder, gear, rule)} />
      </Page>
    );
  }
  if (id === undefined) {
    return (
      <Page title="Write a rule">
        <RuleEditor key={copied?.id} original={copied?.kind === "rule" ? copied : undefined} onSave={add} />
      </Page>
    );
  }
  const pack = ownPackOf(id, packs);
  const rule = pack?.entries.find((entry) => entry.id === id);
  if (!pack || rule?.kind !== "rule") {
    return (
      <Page title="Not one of your rules">
        <p>None of your packs has a rule called {id}.</p>
      </Page>
    );
  }
  const replace = (edited: RuleEntry): Promise<void> =>
    replaceOwnEntry(pack.name, edited).then(() => showSaved(edited, pack.name));
  return (
    <Page title={rule.name} kicker="Edit a rule">
      <RuleEditor rule={rule} onSave={replace} />
    </Page>
  );
}
