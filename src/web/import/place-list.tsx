import { Pencil, Plus, Waypoints } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { monsterCalled } from "../../content/bands.ts";
import { siteCalled, titleOf } from "../../content/places.ts";
import type { Place } from "../../content/site.ts";
import { unreachedIn } from "../../formats/import/sites/faults.ts";
import { faultsInPlace } from "../../formats/pack/check-site.ts";
import { type PlaceTexts, placeTexts } from "../../formats/pack/edit-site.ts";
import { capitalized } from "../../rules/words.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { TextInput } from "../ui/inputs.tsx";
import { openSheet } from "../ui/overlay.tsx";
import { FactList } from "../ui/page.tsx";
import { useShowMore } from "../ui/show-more.tsx";
import { labelOf } from "../ui/words.ts";
import { PlaceEditor, type SiteEditing } from "./place-sheet.tsx";
import { WaysSheet } from "./ways-sheet.tsx";

const SHOWN_AT_FIRST = 30;
const FACTS = ["terrain", "exits", "monsters", "traps", "treasure"];

interface PlaceListProps extends SiteEditing {
  /** A site that a link holds is only looked at until it is kept. */
  readonly isFixed?: boolean;
  actions?(place: Place): ComponentChildren;
  prose?(place: Place): ComponentChildren;
}

/** What is in each place of a site, and whatever it lacks. */
export function PlaceList({ isFixed, actions, prose, ...editing }: PlaceListProps): ComponentChildren {
  const { site, content } = editing;
  const [sought, setSought] = useState("");
  const unreached = useMemo(() => new Set(unreachedIn(site)), [site]);
  const matching = site.places.filter((place) => titleOf(place).toLowerCase().includes(sought.trim().toLowerCase()));
  const [shown, more] = useShowMore(matching, SHOWN_AT_FIRST);
  const edit = (place?: Place): void => openSheet(<PlaceEditor {...editing} place={place} />);

  function factsOf(place: Place): [string, string | undefined][] {
    const monsters = place.monsters?.map((band) => ({
      ...band,
      monster: monsterCalled(band.monster, content)?.name ?? band.monster,
    }));
    const texts = placeTexts({ ...place, monsters });
    const nameOfSite = (written: string, id: string): string => siteCalled(id, content)?.name ?? written;
    const shown: PlaceTexts = {
      ...texts,
      ...(texts.exits && { exits: texts.exits.replace(/^\[\[(.+?)\]\]/gm, nameOfSite) }),
    };
    return FACTS.map((field) => [labelOf(field), shown[field]?.replaceAll("\n", "; ")]);
  }

  function faultsOf(place: Place): string[] {
    const missing = Object.values(faultsInPlace(place, site, content)).flat();
    return [...new Set([...missing, unreached.has(place) && "no way leads here from the entrance"])].flatMap(
      (fault) => fault || [],
    );
  }

  return (
    <div className="stack places">
      {!isFixed && site.type !== "region" && site.places.length > 1 && (
        <Button
          look={unreached.size > 0 ? "primary" : undefined}
          icon={Waypoints}
          className="no-print"
          onClick={() => openSheet(<WaysSheet {...editing} />)}
        >
          Add ways from the map
        </Button>
      )}
      {site.places.length > SHOWN_AT_FIRST && (
        <TextInput type="search" label="Find a place" value={sought} onChange={setSought} />
      )}
      <ul className="list">
        {shown.map((place) => (
          <li key={place.key} aria-label={titleOf(place)}>
            <div className="row tight">
              <strong className="grow">{titleOf(place)}</strong>
              {actions?.(place)}
              {!isFixed && (
                <IconButton
                  icon={Pencil}
                  className="no-print"
                  label={`Edit ${titleOf(place)}`}
                  onClick={() => edit(place)}
                />
              )}
            </div>
            {prose?.(place)}
            <FactList facts={factsOf(place)} />
            {faultsOf(place).map((fault) => (
              <p key={fault} className="warn">
                {capitalized(fault)}
              </p>
            ))}
          </li>
        ))}
      </ul>
      {more}
      {!isFixed && (
        <Button icon={Plus} className="no-print" onClick={() => edit()}>
          Add a place
        </Button>
      )}
    </div>
  );
}
