import { Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Comparison, Series } from "../../compendium/compare.ts";
import { useShownContent } from "../data/content.ts";
import { chartsOfSystems } from "../play/systems.tsx";
import { CopyLink } from "../sharing/copy-link.tsx";
import { hrefOfChart } from "../sharing/link.ts";
import { replaceAddress } from "../ui/back.ts";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/inputs.tsx";
import { outcomeOf } from "../ui/notices.ts";
import { Card } from "../ui/page.tsx";
import { hrefOf } from "../ui/route.ts";
import { optionsOf } from "../ui/words.ts";
import { useFigures } from "../work/use-figures.ts";
import { FiguresChart } from "./figures-chart.tsx";
import { FiguresTable } from "./figures-table.tsx";
import { SeriesForm } from "./series-form.tsx";
import { SweepForm } from "./sweep-form.tsx";
import { CUMULATIONS, hrefOfView, MOST_SERIES } from "./view.ts";

const MOST_BARS = 60;

const EXAMPLES = {
  ...Object.fromEntries(Object.entries(chartsOfSystems()).map(([title, chart]) => [title, hrefOfView(chart)])),
  "Advantage on a d20": hrefOf(["odds"], { target: "2d20kh1" }),
};

export function CompareTab({ first }: { readonly first: Comparison }): ComponentChildren {
  const [view, setView] = useState(first);
  const [atOpening] = useState(first);
  const { series } = view;
  const { figures, problem, isBusy } = useFigures(
    { ...view, series: series.filter(({ target }) => target.trim()) },
    MOST_BARS,
  );

  const content = useShownContent();
  const href = useMemo(() => outcomeOf(() => hrefOfChart(view, content)).value ?? hrefOfView(view), [view, content]);
  const change = (changes: Partial<Comparison>): void => setView({ ...view, ...changes });

  useLayoutEffect(() => {
    // Not through the router, which would start this screen afresh at each key.
    if (view !== atOpening || href !== hrefOfView(view)) replaceAddress(href);
  }, [href, view, atOpening]);

  return (
    <>
      <div className="card stack" aria-busy={isBusy}>
        {problem ? (
          <p className="danger chart" role="alert">
            {problem}
          </p>
        ) : (
          <FiguresChart figures={figures} />
        )}
        {!view.sweep && (
          <Segments
            label="The chance of"
            options={optionsOf(CUMULATIONS)}
            value={view.cumulation}
            onChange={(cumulation) => change({ cumulation })}
          />
        )}
      </div>
      <div className="columns">
        <div className="stack no-print">
          {Object.entries(series).map(([key, each], at) => (
            <SeriesForm
              key={key}
              number={at + 1}
              series={each}
              swept={view.sweep?.input}
              onChange={(changed) => change({ series: series.with(at, changed) })}
              onRemove={series.length > 1 ? () => change({ series: series.toSpliced(at, 1) }) : undefined}
            />
          ))}
          <div className="chips">
            <Button
              icon={Plus}
              disabled={series.length >= MOST_SERIES}
              onClick={() => change({ series: [...series, series.at(-1) as Series] })}
            >
              Compare another
            </Button>
            <CopyLink href={() => hrefOfChart(view, content)} />
          </div>
          <SweepForm series={series} sweep={view.sweep} onChange={(sweep) => change({ sweep })} />
          <div className="chips">
            {Object.entries(EXAMPLES).map(([label, href]) => (
              <a key={label} className="button" data-look="quiet" href={href}>
                {label}
              </a>
            ))}
          </div>
        </div>
        {figures && (
          <Card title="The numbers">
            <FiguresTable figures={figures} />
          </Card>
        )}
      </div>
    </>
  );
}
