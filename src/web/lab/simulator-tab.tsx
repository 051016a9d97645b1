import { Square, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Campaign } from "../../campaign/campaign.ts";
import { tableOf } from "../../campaign/features.ts";
import { MODULE_FIELDS } from "../../campaign/presets.ts";
import { houseRulesIn } from "../../engine/house-rules/listing.ts";
import { canActInAFight, cautionsOf } from "../../simulate/cautions.ts";
import { describeTally, matchupOf, type SimulateOptions, type Tally } from "../../simulate/simulate.ts";
import { TACTICS } from "../../simulate/tactics.ts";
import { useContent } from "../data/content.ts";
import { loadLanguage } from "../data/language-on-demand.ts";
import { offeredPacks } from "../data/offered-packs.ts";
import { useOpen } from "../data/open-campaign.ts";
import { CopyLink } from "../sharing/copy-link.tsx";
import { replaceAddress } from "../ui/back.ts";
import { Button } from "../ui/button.tsx";
import { FieldsForm, type Typed } from "../ui/fields-form.tsx";
import { Segments, Select } from "../ui/inputs.tsx";
import { outcomeOf, showProblem } from "../ui/notices.ts";
import { Card } from "../ui/page.tsx";
import { hrefOf } from "../ui/route.ts";
import { namedOptions, optionsOf } from "../ui/words.ts";
import { useSimulation } from "../work/use-simulation.ts";
import { FIGHT_COUNTS, type FightView, hrefOfFight } from "./view.ts";
import "./lab.css";

const IN_A_FIGHT = Object.fromEntries(
  Object.entries(MODULE_FIELDS).filter(([slot]) => ["attack", "harm", "saves", "initiative"].includes(slot)),
);

export function SimulatorTab({ first }: { readonly first: FightView }): ComponentChildren {
  const campaign = useOpen((open) => open.campaign);
  if (campaign?.state.fights[0]) return <Simulator campaign={campaign} first={first} />;
  return (
    <>
      <p>The simulator fights a campaign's party against one of its encounters, thousands of times.</p>
      <a className="button" href={hrefOf(["play", "prepare"])}>
        Prepare an encounter
      </a>
    </>
  );
}

function Simulator({ campaign, first }: { readonly campaign: Campaign; readonly first: FightView }): ComponentChildren {
  const { modules, fights: encounters } = campaign.state;
  const names = encounters.map(({ name }) => name);
  const [view, setView] = useState(first);
  const { fights } = view;
  const encounter = names.find((name) => name === view.encounter) ?? names.at(-1) ?? "";
  const other: Typed = { ...modules, ...view.versus };
  const content = useContent();
  const comparable = useMemo(
    () =>
      houseRulesIn(tableOf(campaign.state, content)).filter((each) => !each.isOfTheGame && canActInAFight(each.rule)),
    [campaign.state, content],
  );
  const houseRules = comparable.map(({ rule }) => rule);
  const { rule, isOn } = comparable.find((each) => each.rule.id === view.rule) ?? {};
  const cautions = useMemo(
    () => outcomeOf(() => cautionsOf(matchupOf(campaign, { encounter, packs: offeredPacks() }))).value ?? [],
    [campaign, encounter],
  );
  const [titles, setTitles] = useState<readonly string[]>([]);
  const { tallies, progress, start, cancel } = useSimulation(encounter, [campaign.state, view.versus, rule]);

  function change(changes: Partial<FightView>): void {
    const changed = { ...view, encounter, ...changes };
    setView(changed);
    // Not through the router, which would end a simulation in progress.
    replaceAddress(hrefOfFight(changed));
  }

  function compareWith(typed: Typed): void {
    const differing = Object.entries(typed).filter(([key, value]) => value !== modules[key]);
    change({ versus: Object.fromEntries(differing) });
  }

  async function simulate(): Promise<void> {
    const differences = Object.values(other).filter((value, at) => value !== Object.values(modules)[at]);
    const columns: (SimulateOptions & { title: string })[] = [{ title: "As played" }];
    if (differences.length > 0) columns.push({ title: `With ${differences.join(", ")}`, modules: other });
    if (rule) {
      // Switching it on checks its statements.
      await loadLanguage().catch(showProblem);
      columns.push({ title: `${rule.name} ${isOn ? "off" : "on"}`, rules: { [rule.id]: !isOn } });
    }
    setTitles(columns.map(({ title }) => title));
    void start(
      () => columns.map((column) => matchupOf(campaign, { ...column, encounter, packs: offeredPacks() })),
      fights,
    );
  }

  return (
    <div className="columns">
      <div className="card stack">
        <Select
          label="Encounter"
          options={names.map((name) => ({ value: name, label: name }))}
          value={encounter}
          error={view.encounter && view.encounter !== encounter ? `This campaign has no ${view.encounter}` : undefined}
          onChange={(encounter) => change({ encounter })}
        />
        <Segments
          label="Fights"
          options={optionsOf(FIGHT_COUNTS)}
          value={fights}
          onChange={(fights) => change({ fights })}
        />
        <details open={Object.keys(first.versus).length > 0}>
          <summary>Compare with other modules</summary>
          <FieldsForm fields={IN_A_FIGHT} typed={other} onChange={compareWith} />
        </details>
        {houseRules.length > 0 && (
          <Select
            label="Compare a house rule on and off"
            options={[{ value: "", label: "None" }, ...namedOptions(houseRules)]}
            value={rule?.id ?? ""}
            error={view.rule && !rule ? `There is no house rule ${view.rule} here` : undefined}
            onChange={(rule) => change({ rule })}
          />
        )}
        {progress === undefined ? (
          <Button look="primary" icon={Swords} onClick={simulate}>
            Simulate
          </Button>
        ) : (
          <>
            <progress aria-label="Fights fought" value={progress} />
            <Button icon={Square} onClick={cancel}>
              Cancel
            </Button>
          </>
        )}
        <CopyLink href={() => hrefOfFight({ ...view, encounter })} />
      </div>
      <Card title="How it goes">
        {cautions.map((caution) => (
          <p key={caution} className="warn">
            {caution}
          </p>
        ))}
        {tallies[0]?.fights ? <Tallies titles={titles} tallies={tallies.filter(({ fights }) => fights > 0)} /> : null}
        {!tallies[0]?.fights && <p className="faint">Simulate, and the figures are shown here.</p>}
        <details>
          <summary>How everyone fights</summary>
          <p className="faint">{TACTICS}</p>
        </details>
      </Card>
    </div>
  );
}

function Tallies({
  titles,
  tallies,
}: {
  readonly titles: readonly string[];
  readonly tallies: readonly Tally[];
}): ComponentChildren {
  const columns = tallies.map((tally, at) => ({ title: titles[at], facts: describeTally(tally) }));
  return (
    <table className="table odds-table">
      <thead>
        <tr>
          <th scope="col">Result</th>
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]?.facts.map(([label], row) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map(({ title, facts }) => (
              <td key={title} className="end figure">
                {facts[row]?.[1]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
