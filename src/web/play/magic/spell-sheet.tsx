import type { ComponentChildren } from "preact";
import { Suspense } from "preact/compat";
import { isUnaimed, type Spell } from "../../../content/spell.ts";
import { hitDiceOf } from "../../../engine/characters/sheet.ts";
import type { Creature } from "../../../engine/fight/state.ts";
import { isFoe } from "../../../engine/fight/state.ts";
import { systemOf } from "../../../engine/magic/caster.ts";
import { spellsOf } from "../../../engine/magic/casting.ts";
import { spellKnownTo } from "../../../engine/magic/known-spells.ts";
import { strengthsOf, whyNotPay } from "../../../engine/magic/pay.ts";
import { useTable } from "../../data/table.ts";
import { SpellText } from "../../library/spell-text.tsx";
import { Button } from "../../ui/button.tsx";
import { Chips, toggled } from "../../ui/chips.tsx";
import { Segments, Select } from "../../ui/inputs.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { namedOptions, numbersFrom, optionsOf } from "../../ui/words.ts";
import { actAndClose } from "../act.ts";
import { useChoice } from "../drafts.ts";
import { Targets, useTargets } from "../fight/targets.tsx";
import { formFor } from "../systems.tsx";
import { spellsToList } from "./spells-to-list.ts";
import "../../data/bundled-prose.ts";

export function SpellSheet({ caster }: { readonly caster: Creature }): ComponentChildren {
  const table = useTable();
  const spells = isFoe(caster) ? spellsOf(caster, table) : spellsToList(caster, table);
  const isSpent = (id: string): boolean =>
    !isFoe(caster) &&
    !formFor("spellForms", id) &&
    strengthsOf(table, caster, spellKnownTo(caster, id, table.content)).length === 0;
  const ready = spells.filter(({ id }) => !isSpent(id));
  const [known, setKnown] = useChoice(`cast ${caster.id}`, (ready[0] ?? spells[0])?.id ?? "");
  const spell = known && spellKnownTo(caster, known, table.content);
  const Form = formFor("spellForms", known) ?? CastingForm;
  // A monster that lists no spells has them all.
  const Picker = isFoe(caster) && !caster.stats.spells?.length ? Select : Segments;
  return (
    <Sheet title={`${caster.name} casts`}>
      <Picker
        label="Spell"
        options={namedOptions(ready.length > 0 ? ready : spells)}
        value={known}
        onChange={setKnown}
      />
      {spell && (
        <Suspense fallback={null}>
          <Form key={known} caster={caster} spell={spell} />
        </Suspense>
      )}
    </Sheet>
  );
}

interface CastingProps {
  readonly caster: Creature;
  readonly spell: Spell;
  /** For a blast whose strength is dice that are risked, and not paid for. */
  readonly risks?: readonly number[];
}

export function CastingForm({ caster, spell, risks }: CastingProps): ComponentChildren {
  const table = useTable();
  const strengths = risks ?? strengthsOf(table, caster, spell);
  const [dice, setDice] = useChoice(`cast ${caster.id} ${spell.id} dice`, strengths.at(risks ? -1 : 0) ?? 1);
  const [options, setOptions] = useChoice<readonly number[]>(`cast ${caster.id} ${spell.id} options`, []);
  const inputFor = (targets: readonly string[]) => ({ who: caster.id, spell: spell.id, dice, options, targets });
  const odds = { action: "cast", inputFor };
  const [targets, chips] = useTargets(caster, odds, Boolean(spell.use));
  const cast = (on: readonly string[]): Promise<void> => actAndClose("cast", inputFor(on));

  if (strengths.length === 0)
    return <p>{whyNotPay(table, caster, spell, spell.level ?? 1)}. Magic comes back after 8 hours of rest.</p>;
  return (
    <>
      {(strengths.length > 1 || dice !== spell.level) && (
        <Segments
          label={risks ? "Dice risked" : (systemOf(caster, table)?.measure ?? "")}
          options={optionsOf(strengths)}
          value={dice}
          onChange={setDice}
        />
      )}
      {spell.options && dice > 1 && (
        <Chips
          label={`Pick ${dice - 1} of the options`}
          options={optionsOf(numbersFrom(1, spell.options.length))}
          chosen={options}
          onTap={(option) => setOptions(toggled(options, option))}
        />
      )}
      {spell.area || isUnaimed(spell) || risks ? (
        <>
          {!isUnaimed(spell) && chips}
          <Button look="primary" className="kept-in-sight" onClick={() => cast(isUnaimed(spell) ? [] : targets)}>
            Cast it
          </Button>
        </>
      ) : (
        <Targets actor={caster} withDead={Boolean(spell.use)} odds={odds} onTap={(target) => cast([target])} />
      )}
      <SpellText spell={spell} values={{ dice, level: hitDiceOf(caster) }} />
    </>
  );
}
