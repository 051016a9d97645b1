import { Footprints, Tent } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { hexesAround } from "../../../content/hexes.ts";
import { today, WILDS } from "../../../engine/wilds/state.ts";
import { hexOf } from "../../../engine/wilds/terrain.ts";
import { terrainsOf } from "../../../rules/game/terrains.ts";
import { useTable } from "../../data/table.ts";
import { Button } from "../../ui/button.tsx";
import { Check, Segments, Stepper, TextInput } from "../../ui/inputs.tsx";
import { outcomeOf } from "../../ui/notices.ts";
import { openSheet } from "../../ui/overlay.tsx";
import { Card } from "../../ui/page.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { SuggestingInput } from "../../ui/suggesting-input.tsx";
import { optionsOf } from "../../ui/words.ts";
import { act, actAndClose } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import { CampSheet } from "./camp-sheet.tsx";
import { Marching } from "./marching.tsx";

const DIRECTIONS = hexesAround({ col: 0, row: 0 }).map(({ direction }) => direction);
const GOALS = optionsOf(["days", "miles"]);

/** The way on. In a region, the rest is on the card of the hex. */
export function WildsCard(): ComponentChildren {
  const table = useTable();
  const { state, content } = table;
  const isMapped = hexOf(table) !== undefined;
  const [plan, setPlan] = usePlayDraft("travel", {
    terrain: "",
    to: "",
    length: "1",
    goal: "days",
  });
  const field = <K extends keyof typeof plan>(key: K) => ({
    value: plan[key],
    onChange: (value: (typeof plan)[K]) => setPlan({ ...plan, [key]: value }),
  });
  const terrains = outcomeOf(() => terrainsOf(content)).value ?? [];
  const way = isMapped ? { to: plan.to } : { terrain: plan.terrain.trim() || undefined, [plan.goal]: plan.length };
  const overrule = (
    <Button look="quiet" onClick={() => openSheet(<RulingSheet />)}>
      Overrule
    </Button>
  );
  return (
    <Card title="Travel" actions={overrule}>
      {!isMapped && <Marching />}
      <div className="fields">
        {isMapped ? (
          <SuggestingInput
            label="To"
            placeholder="0304, a name, or north"
            names={[...DIRECTIONS, ...(hexOf(table)?.site.places ?? []).map(({ name }) => name)]}
            {...field("to")}
          />
        ) : (
          <>
            <SuggestingInput
              label="Terrain"
              names={terrains}
              placeholder={WILDS.of(state).terrain ?? terrains[0]}
              {...field("terrain")}
            />
            <Stepper label="How many" min={1} {...field("length")} />
            <Segments label="Of" options={GOALS} {...field("goal")} />
          </>
        )}
      </div>
      <div className="chips">
        <Button
          look="primary"
          icon={Footprints}
          disabled={isMapped && plan.to.trim() === ""}
          onClick={() => act("travel", way)}
        >
          Travel
        </Button>
        {isMapped ? (
          <>
            <Button onClick={() => act("go", { place: "town", now: true })}>Stay in a town here</Button>
            <Button onClick={() => act("go", { place: "wilds", now: true })}>Leave the map</Button>
          </>
        ) : (
          <Button icon={Tent} onClick={() => openSheet(<CampSheet />)}>
            Camp
          </Button>
        )}
      </div>
    </Card>
  );
}

function RulingSheet(): ComponentChildren {
  const { state } = useTable();
  const { weather = "", lost = false } = today(state) ?? {};
  const pace = String(WILDS.of(state).orders?.pace ?? "");
  const [ruling, setRuling] = usePlayDraft(`today ${weather} ${lost} ${pace}`, { weather, lost, pace });
  // What is not changed is left to be rolled, if it has not been yet.
  const changed = {
    ...(ruling.weather !== weather && { weather: ruling.weather }),
    ...(ruling.lost !== lost && { lost: ruling.lost }),
    ...(ruling.pace !== pace && { pace: ruling.pace || 0 }),
  };
  const footer = (
    <Button
      look="primary"
      disabled={Object.keys(changed).length === 0}
      onClick={() => actAndClose("travel.set", changed)}
    >
      Save
    </Button>
  );
  return (
    <Sheet title="Overrule" place="top" footer={footer}>
      <TextInput
        label="Weather today"
        placeholder="to be rolled"
        value={ruling.weather}
        onChange={(weather) => setRuling({ ...ruling, weather })}
      />
      <Stepper
        label="Miles a day, as for horses or a boat"
        min={0}
        placeholder="as ruled"
        value={ruling.pace}
        onChange={(pace) => setRuling({ ...ruling, pace })}
      />
      <Check label="The party is lost" value={ruling.lost} onChange={(lost) => setRuling({ ...ruling, lost })} />
    </Sheet>
  );
}
