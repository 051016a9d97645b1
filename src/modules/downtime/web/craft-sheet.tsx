import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type CraftJob, planCraft, quoteCraft } from "../../../compendium/plan-craft.ts";
import { entriesToOffer } from "../../../content/nearness.ts";
import type { Character } from "../../../engine/characters/character.ts";
import { countsAs } from "../../../engine/characters/sheet.ts";
import { formatPercent } from "../../../odds/format.ts";
import { coinName } from "../../../rules/game/game.ts";
import { useContent } from "../../../web/data/content.ts";
import { actAndClose } from "../../../web/play/act.ts";
import { usePlayDraft } from "../../../web/play/drafts.ts";
import { Button } from "../../../web/ui/button.tsx";
import { Chips } from "../../../web/ui/chips.tsx";
import { Check, Segments, Select } from "../../../web/ui/inputs.tsx";
import { outcomeOf } from "../../../web/ui/notices.ts";
import { openSheet } from "../../../web/ui/overlay.tsx";
import { Sheet } from "../../../web/ui/sheet.tsx";
import { namedOptions, numbersFrom, optionsOf } from "../../../web/ui/words.ts";
import { craftingBy } from "../crafting.ts";
import { describePrice } from "../jobs.ts";
import type { CraftActivity } from "../rules/craft.ts";
import { CRAFT_ACTIVITIES, MOST_STEPS, OBOLS_A_SIZE } from "../rules/craft.ts";
import { Purses } from "./price.tsx";
import { RiteSheet } from "./rite-sheet.tsx";

const STEPS = numbersFrom(0, MOST_STEPS);
const GOOD_CHANCE = 0.75;

/** A caster's weeks, with the price and the odds in sight before anything is paid. */
export function CraftSheet({ worker }: { readonly worker: Character }): ComponentChildren {
  const content = useContent();
  const [activity, setActivity] = usePlayDraft<CraftActivity>(
    `craft ${worker.id} activity`,
    worker.magic ? "research" : "potion",
  );
  const [picked, setPicked] = usePlayDraft(`craft ${worker.id} picked`, "");
  const [library, setLibrary] = usePlayDraft(`craft ${worker.id} library`, true);
  const [extras, setExtras] = usePlayDraft(`craft ${worker.id} extras`, { extraWeeks: 0, extraObols: 0 });

  const isKnown = (id: string): boolean => worker.spells.some((known) => known.id === id);
  const spells = entriesToOffer("spell", content).filter(({ id }) => isKnown(id) === (activity === "scroll"));
  const spell = activity === "potion" ? undefined : (spells.find(({ id }) => id === picked) ?? spells[0])?.id;
  const job: CraftJob = useMemo(
    () => ({ activity, library, ...craftingBy(worker, spell, content) }),
    [activity, library, worker, spell, content],
  );
  const plans = useMemo(() => outcomeOf(() => planCraft(job, GOOD_CHANCE, content)), [job, content]);
  const quote = quoteCraft(job, extras.extraWeeks, extras.extraObols, content);

  const book = (): Promise<void> => actAndClose("craft", { who: worker.id, activity, spell, library, ...extras });
  const footer = (
    <Button look="primary" onClick={book}>
      Book {describePrice(quote, content)}: {formatPercent(quote.chance)} flawless
    </Button>
  );
  return (
    <Sheet title={`${worker.name}'s downtime`} footer={footer}>
      <Purses worker={worker} />
      {countsAs(worker, "cleric", content) && (
        <Button onClick={() => openSheet(<RiteSheet cleric={worker} />)}>A cleric's rites</Button>
      )}
      <Segments label="Work" options={optionsOf(CRAFT_ACTIVITIES)} value={activity} onChange={setActivity} />
      {spell && <Select label="Spell" options={namedOptions(spells)} value={spell} onChange={setPicked} />}
      <Check label="With a library" value={library} onChange={setLibrary} />
      <Segments
        label="Extra weeks"
        options={optionsOf(STEPS)}
        value={extras.extraWeeks}
        onChange={(extraWeeks) => setExtras({ ...extras, extraWeeks })}
      />
      <Segments
        label={`Extra ${coinName(content)}`}
        options={optionsOf(STEPS.map((step) => step * OBOLS_A_SIZE))}
        value={extras.extraObols}
        onChange={(extraObols) => setExtras({ ...extras, extraObols })}
      />
      {plans.value ? (
        <Chips
          label={`The cheapest ways to ${formatPercent(GOOD_CHANCE)}`}
          options={plans.value.map((plan, value) => ({ value, label: describePrice(plan, content) }))}
          onTap={(at) => {
            const { extraWeeks, extraObols } = plans.value?.[at] ?? extras;
            setExtras({ extraWeeks, extraObols });
          }}
        />
      ) : (
        <p className="faint">{plans.problem}.</p>
      )}
    </Sheet>
  );
}
